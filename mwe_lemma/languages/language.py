"""All that the engines may know of a language. Each language's folder fills in what it has."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Protocol

from mwe_lemma.languages.agreement import Bond, Grammar
from mwe_lemma.languages.frequencies import Levels, frequencies, levels
from mwe_lemma.languages.inflection import Inflector
from mwe_lemma.languages.morphology import Morphology, Reading
from mwe_lemma.languages.name_rules import NameRules
from mwe_lemma.languages.noun_phrases import NounPhraseFinder
from mwe_lemma.languages.raw_text import TextRules
from mwe_lemma.languages.tagset import UD, Tagset
from mwe_lemma.languages.word_lists import WordLists
from mwe_lemma.text.mentions import Mention, Ranking

# A script's letters in lower case, as a regular expression's class.
LATIN = "a-zß-öø-ž"
CYRILLIC = "а-џґ"


class Singulariser(Protocol):
    def rank(self, ranking: Ranking, mention: Mention, overridden: Callable[[str], str]) -> Ranking:
        """The lemmas in the singular. `overridden` applies the user's overrides to a lemma."""


class LexiconRow(NamedTuple):
    place: str  # its file and line, for a message
    form: str
    lemma: str
    tag: str
    standard: str
    outdated: bool = False


@dataclass(frozen=True, kw_only=True, eq=False)
class Language:
    """The fields are its data. The methods are its rules, and by default there are none."""

    code: str
    name: str
    example: str = ""  # a sentence or two, which the service's page starts with
    code_page: str | None = None  # in which Windows saves its text
    alphabet: str = LATIN  # of the words that may decline in its texts
    frequency_list: str | None = None  # wordfreq's name for it
    # The embedded models' folders. Without a phrase model, a phrase is taken word by word.
    phrase_model: str | None = None
    word_model: str | None = None
    name_model: str | None = None
    first_format: int = 1  # older model folders were trained without these rules
    has_inflector: bool = False
    # By a nominative's ending, the endings of its other cases. They tell Arkona from Arkon.
    case_endings: Mapping[str, Sequence[str]] = field(default_factory=dict)
    endings_after_acronym: Sequence[str] = ()  # that may stay in a nominative, as in GMO-y
    endings_after_number: Sequence[str] = ()  # of an ordinal's nominatives, as in 138-й
    tagset: Tagset = UD  # of its treebanks
    text_rules: TextRules = field(default_factory=TextRules)
    # What a recipe for words calls its morphology as a lexicon, and the package that brings it.
    morphology_name: str | None = None
    morphology_package: str = ""
    borrows_from: str | None = None  # the written standard whose entries serve where it has none
    # In a user's lexicon: its words for the columns, and for the written standards ("" is all).
    lexicon_columns: Mapping[str, str] = field(default_factory=dict)
    standard_names: Mapping[str, str] = field(default_factory=dict)

    def frequencies(self) -> Mapping[str, int]:
        return frequencies(self.frequency_list) if self.frequency_list else {}

    def levels(self) -> Levels:
        return levels(self.frequency_list) if self.frequency_list else Levels()

    def other_cases(self, nominative: str) -> tuple[str, list[str]]:
        """The word's kind of ending, and forms that would show it to be a nominative."""
        ending = nominative[-2:] if nominative[-2:] in self.case_endings else nominative[-1:]
        if ending not in self.case_endings:
            ending = ""
        stem = nominative.removesuffix(ending)
        return ending, [stem + other for other in self.case_endings.get(ending, ())]

    def morphology(self, needed_for: str = "") -> Morphology | None:
        """Its dictionary of inflection, if it has one on this platform.

        With `needed_for`, a dictionary that only this platform lacks is an error.
        """
        return None

    def read_lexicon(self, path: Path) -> Iterator[LexiconRow] | None:
        """The rows of a lexicon that is published in a format of its own, if `path` is one."""
        return None

    def singulariser(self, lists: WordLists) -> Singulariser | None:
        return None

    def inflector(self, lists: WordLists) -> Inflector | None:
        return None

    def name_rules(self, morphology: Morphology | None) -> NameRules:
        return NameRules()

    def noun_phrase_finder(self) -> NounPhraseFinder | None:
        """It reads the tags of the language's own `tagset`."""
        return None

    def with_diacritics(self, word: str, is_known: bool) -> list[str]:
        """What a folded word may stand for, where people type without diacritics.

        `is_known` says that the dictionary has the word as it stands too.
        """
        return []

    def without_diacritics(self, text: str) -> str:
        return text

    def sounds(self, word: str) -> str:
        """What all the spellings of a word in lower case share, where writers have no norm."""
        return word

    def normalised(self, word: str) -> str:
        """A guess at how the lemmas' norm spells a writer's word in lower case."""
        return word

    def is_verb(self, reading: Reading) -> bool:
        """Whether it is of a verb form that no noun or name is spelled like."""
        return False

    def counted(self, words: Sequence[str]) -> list[bool]:
        """For each word of a phrase, whether a numeral may put its lemma in the genitive."""
        return [False] * len(words)

    def grammar(self, word: str, readings: Iterable[Reading], listed_name: bool) -> Grammar:
        """`listed_name` says that the word as it stands is a name or an English word."""
        return Grammar()

    def head_must_change(self, left: str, right: str, grammars: Sequence[Grammar]) -> bool:
        """Whether a phrase's first word, with this text on its sides, can't be the lemma's."""
        return False

    def bonds(
        self, words: Sequence[str], gaps: Sequence[str], grammars: Sequence[Grammar]
    ) -> list[Bond]:
        """A bond for each word but the first. `gaps[n]` stands before `words[n]`."""
        return []
