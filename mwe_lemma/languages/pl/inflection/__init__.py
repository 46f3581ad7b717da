"""A Polish phrase in each of the seven cases, from its base form."""

import functools
import math
from collections.abc import Sequence

from mwe_lemma.languages.inflection import CASES, Forms, Gender, Paradigm
from mwe_lemma.languages.pl.inflection import parts, stems
from mwe_lemma.languages.pl.inflection.evidence import Evidence
from mwe_lemma.languages.pl.inflection.phrase import Phrase
from mwe_lemma.languages.pl.inflection.word import Word
from mwe_lemma.languages.pl.sgjp import Sgjp
from mwe_lemma.languages.word_lists import WordLists
from mwe_lemma.text.spelling import clean

_WORDS_KEPT, _PHRASES_KEPT = 30_000, 2_000
_BY_RULE = {
    *(Evidence.REGULAR, Evidence.SURNAME, Evidence.FOREIGN_NAME, Evidence.PLACE, Evidence.LOAN),
    *(Evidence.UNDECLINED, Evidence.FOREIGN_PHRASE),
}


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
        phrase = Phrase(clean(name), self._look_up, plural=False, gender=None)
        parts.decline_phrase(phrase)
        return phrase.variants()

    def stems(self, text: str) -> str:
        return stems.stems(text)

    def is_common(self, word: str) -> bool:
        return self._look_up(word).is_common

    def may_govern(self, word: str) -> bool:
        return not self._look_up(word).classes.isdisjoint({"prep", "pact", "ppas", "ger"})
