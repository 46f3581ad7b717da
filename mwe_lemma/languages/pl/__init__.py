"""Polish: its dictionary, declension, agreement, singular and inflection."""

from collections.abc import Iterable, Sequence

from mwe_lemma.languages.agreement import Bond, Grammar
from mwe_lemma.languages.frequencies import Levels
from mwe_lemma.languages.inflection import Inflector
from mwe_lemma.languages.language import Language, Singulariser
from mwe_lemma.languages.morphology import Morphology, Reading
from mwe_lemma.languages.name_rules import NameRules
from mwe_lemma.languages.noun_phrases import NounPhraseFinder
from mwe_lemma.languages.pl import agreement, diacritics, numerals, sgjp, singular
from mwe_lemma.languages.pl.name_rules import PolishNames
from mwe_lemma.languages.pl.nkjp import NKJP
from mwe_lemma.languages.pl.noun_phrases import noun_phrases
from mwe_lemma.languages.pl.raw_text import POLISH_TEXT
from mwe_lemma.languages.word_lists import WordLists

_VERBS = ("praet", "cond", "inf", "imps", "pcon", "pant")


class _Polish(Language):
    def levels(self) -> Levels:
        return diacritics.vocabulary().levels

    def morphology(self, needed_for: str = "") -> Morphology | None:
        return sgjp.required(needed_for) if needed_for else sgjp.installed()

    def singulariser(self, lists: WordLists) -> Singulariser:
        return singular.Singulariser(sgjp.required("the singular"), lists)

    def inflector(self, lists: WordLists) -> Inflector:
        from mwe_lemma.languages.pl import inflection

        return inflection.Inflector(sgjp.required("inflecting a phrase or a known name"), lists)

    def name_rules(self, morphology: Morphology | None) -> NameRules:
        return PolishNames(morphology) if morphology else NameRules()

    def noun_phrase_finder(self) -> NounPhraseFinder:
        return noun_phrases

    def with_diacritics(self, word: str, is_known: bool) -> list[str]:
        spellings = diacritics.with_diacritics(word)
        other_cases = (word[:-1] + "ą", word[:-1] + "ę") if is_known else ()  # prace is no pracę
        return [spelling for spelling in spellings if spelling not in other_cases]

    def without_diacritics(self, text: str) -> str:
        return diacritics.without_diacritics(text)

    def is_verb(self, reading: Reading) -> bool:
        return reading.tag.startswith(_VERBS)

    def counted(self, words: Sequence[str]) -> list[bool]:
        return numerals.counted(words)

    def grammar(self, word: str, readings: Iterable[Reading], listed_name: bool) -> Grammar:
        return agreement.grammar(word, readings, listed_name)

    def head_must_change(self, left: str, right: str, grammars: Sequence[Grammar]) -> bool:
        return agreement.head_must_change(left, right, grammars)

    def bonds(
        self, words: Sequence[str], gaps: Sequence[str], grammars: Sequence[Grammar]
    ) -> list[Bond]:
        return agreement.bonds(words, gaps, grammars)


POLISH = _Polish(
    code="pl",
    name="Polish",
    example=(
        "Donald Tusk rozmawiał w Brukseli z Angelą Merkel o przyszłości Unii Europejskiej. "
        "Zdaniem Tuska UE potrzebuje Wielkiej Brytanii."
    ),
    code_page="cp1250",
    frequency_list="pl",
    phrase_model="pl",
    word_model="pl-words",
    name_model="pl-names",
    has_inflector=True,
    tagset=NKJP,
    text_rules=POLISH_TEXT,
    morphology_name="sgjp",
    morphology_package="morfeusz2",
    lexicon_columns={"forma": "form", "lemat": "lemma"},
    case_endings={
        "a": ("y", "i", "ą", "ę"),
        "o": ("a", "u", "em", "owi"),
        "e": ("ego", "ach", "u", "e'a"),
        "y": ("ego", "ów", "ach", "y'ego"),
        "i": ("iego", "ów", "ach", "im"),
        "ów": ("owa", "owie", "owem", "om"),
        "": ("a", "u", "em", "owi"),
    },
    endings_after_acronym=("-a", "-e", "-i", "-y"),
)
