"""A Polish phrase in each of the seven cases, from its base form."""

import functools
import math
from collections.abc import Sequence
from typing import get_args

from mwe_lemma.languages.inflection import CASES, Forms, Gender, Paradigm
from mwe_lemma.languages.pl.inflection import parts, stems
from mwe_lemma.languages.pl.inflection.evidence import Evidence
from mwe_lemma.languages.pl.inflection.noun import level
from mwe_lemma.languages.pl.inflection.phrase import Phrase
from mwe_lemma.languages.pl.inflection.word import Word
from mwe_lemma.languages.pl.sgjp import Sgjp
from mwe_lemma.languages.word_lists import WordLists
from mwe_lemma.text.spelling import clean

_WORDS_KEPT, _PHRASES_KEPT = 30_000, 2_000
_FREQUENT = 280  # a level of `frequencies`
_BY_RULE = {
    *(Evidence.REGULAR, Evidence.SURNAME, Evidence.FOREIGN_NAME, Evidence.PLACE, Evidence.LOAN),
    *(Evidence.UNDECLINED, Evidence.FOREIGN_PHRASE),
}
# With these, a name may be a man's or a woman's after all.
_MAY_BE_A_PERSON = {Evidence.GENDER, Evidence.REGISTER, Evidence.FOREIGN_PHRASE}
_NO_GENITIVE = ("ą", "ę", "em", "owi", "ie", "ce", "ze", "om", "ami", "ach", "im", "ym", "emu")


class Inflector:
    """Safe to share between threads."""

    def __init__(self, sgjp: Sgjp, lists: WordLists) -> None:
        self._look_up = functools.lru_cache(_WORDS_KEPT)(lambda text: Word(text, sgjp, lists))
        self._paradigm = functools.lru_cache(_PHRASES_KEPT)(self._find_paradigm)

    def paradigm(self, phrase: str, *, plural: bool, gender: Gender | None) -> Paradigm:
        return self._paradigm(phrase, plural, gender)

    def _find_paradigm(self, text: str, plural: bool, gender: Gender | None) -> Paradigm:
        phrase = Phrase(clean(text), self._look_up, plural=plural, gender=gender)
        if not parts.decline_phrase(phrase):
            return Paradigm((text,) * len(CASES), (0.0,) * len(CASES), "kept")
        chance = math.prod(evidence.chance for evidence in set(phrase.evidence))
        confidences = (chance if plural else 1.0, *[chance] * (len(CASES) - 1))
        is_by_rule = not _BY_RULE.isdisjoint(phrase.evidence)
        return Paradigm(phrase.forms(), confidences, "rule" if is_by_rule else "lexicon")

    def variants(self, name: str) -> list[Sequence[Forms]]:
        phrase = self._declined(name, None)
        variants = phrase.variants()
        if not phrase.evidence or not _MAY_BE_A_PERSON.isdisjoint(phrase.evidence):
            for gender in get_args(Gender):
                more = self._declined(name, gender).variants()
                variants = [[*own, *other] for own, other in zip(variants, more, strict=True)]
        return variants

    def _declined(self, name: str, gender: Gender | None) -> Phrase:
        phrase = Phrase(clean(name), self._look_up, plural=False, gender=gender)
        parts.decline_phrase(phrase)
        return phrase

    def stems(self, text: str) -> str:
        return stems.stems(text)

    def respelled(self, word: str) -> str | None:
        return word[:-3] + "cie" if word.endswith("sie") else None  # Smisie, Brusie

    def possible_bases(self, word: str, bases: Sequence[str]) -> set[str]:
        found = stems.possible_bases(word, bases)
        if found and level(word) > _FREQUENT and (lemmas := self._look_up(word).lemmas):
            # A frequent word is what SGJP says it is, and no form of another word that it has.
            others = [self._look_up(base) for base in found if base.isalpha()]
            unrelated = (own for own in others if own.is_nominative and not own.lemmas & lemmas)
            found -= {own.text for own in unrelated}
        return found

    def is_common(self, word: str) -> bool:
        found = self._look_up(word)
        if not found.is_common:
            return found.is_english and not found.readings and not found.first_name_genders
        is_brand = not any(own.lemma.islower() for own in found.readings)  # mBank
        return not (is_brand or found.is_mostly_name)

    def introduces_person(self, word: str) -> bool:
        found = self._look_up(word)
        is_title = any(noun.gender == "m1" and noun.is_common for noun in found.nouns)
        return is_title or bool(found.first_name_genders) or word == "pani"

    def may_be_genitive(self, word: str) -> bool:
        return not word.endswith(_NO_GENITIVE)

    def may_govern(self, word: str) -> bool:
        return not self._look_up(word).classes.isdisjoint({"prep", "pact", "ppas", "ger"})
