"""Counting a collection's noun phrases, and ranking them as terms.

The score is a C-value: log2 of a phrase's length, times the occurrences in which it stands by
itself. Those are the ones where it is whole, less those inside its commonest longer term.
"""

import heapq
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mwe_lemma.languages.noun_phrases import LINK, NounPhraseFinder, TaggedWord
from mwe_lemma.lemma import Lemma
from mwe_lemma.text.hyphenation import unbroken
from mwe_lemma.text.spelling import clean

_FEWEST_LINKED = 3  # occurrences, before a preposition or a conjunction is believed
_FIRM_LINK = 0.5  # the share of a side's occurrences that have the other side too
_LEAST_WHOLE = 0.25  # of its occurrences; a phrase with fewer is the start of other phrases

Key = tuple[str, ...]


class Form(NamedTuple):
    text: str
    context: str
    is_singular: bool


class RankedPhrase(NamedTuple):
    score: float
    forms: Counter[Form]


class TermCounts:
    """Counts made apart, as in several processes, can be added up."""

    def __init__(self, find_phrases: NounPhraseFinder) -> None:
        self._find_phrases = find_phrases
        self._all: Counter[Key] = Counter()
        self._whole: Counter[Key] = Counter()
        self._forms: Counter[tuple[Key, Form]] = Counter()

    def add_sentence(self, sentence: Sequence[Lemma]) -> None:
        words = [_tagged(word) for word in sentence]
        for phrase in self._find_phrases(words):
            key = phrase.key
            self._all[key] += 1
            if len(key) > 1 and not _is_link(key[0]) and not _is_link(key[-1]):
                self._whole[key] += phrase.is_whole
                text = _spelling(words, phrase.start, phrase.end)
                self._forms[key, Form(text, phrase.context, phrase.is_singular)] += 1

    def add(self, other: "TermCounts") -> None:
        self._all.update(other._all)
        self._whole.update(other._whole)
        self._forms.update(other._forms)

    def best(self, top: int | None) -> list[RankedPhrase]:
        scores = self._scores()
        keys = heapq.nlargest(top or len(scores), scores, key=scores.__getitem__)
        ranked = {key: RankedPhrase(scores[key], Counter()) for key in keys}
        for (key, form), count in self._forms.items():
            if key in ranked:
                ranked[key].forms[form] = count
        return list(ranked.values())

    def _scores(self) -> dict[Key, float]:
        unfinished = self._unfinished()
        standing = {}
        for key, count in self._whole.items():
            whole = count - unfinished[key]
            if whole >= _LEAST_WHOLE * self._all[key] and self._links_hold(key):
                standing[key] = whole
        nested: Counter[Key] = Counter()
        for key, whole in standing.items():
            for part in _inner_phrases(key):
                nested[part] = max(nested[part], whole)
        return {
            key: math.log2(sum(not _is_link(word) for word in key)) * (whole - nested[key])
            for key, whole in standing.items()
            if whole > nested[key]
        }

    def _unfinished(self) -> Counter[Key]:
        """How often each phrase goes on with a link that it mostly has: minister właściwy do."""
        found: Counter[Key] = Counter()
        for key, count in self._all.items():
            if _is_link(key[-1]) and self._is_firm(count, key[:-1]):
                found[key[:-1]] += count
        return found

    def _links_hold(self, key: Key) -> bool:
        count = self._all[key]
        return all(
            self._is_firm(count, key[:place]) or self._is_firm(count, key[place:])
            for place, word in enumerate(key)
            if _is_link(word)
        )

    def _is_firm(self, count: int, side: Key) -> bool:
        return count >= _FEWEST_LINKED and count >= _FIRM_LINK * self._all[side]


def _is_link(word: str) -> bool:
    return word.startswith(LINK)


def _inner_phrases(key: Key) -> Iterable[Key]:
    """Those that were counted as whole inside it, since they end where it does or at a link."""
    ends = [place for place, word in enumerate(key) if _is_link(word)] + [len(key)]
    parts = (key[start:end] for end in ends for start in range(end - 1))
    return (part for part in parts if part != key)


def _tagged(word: Lemma) -> TaggedWord:
    form = word.form
    if not form.isalpha():
        form = clean(unbroken(form, lambda left, right: "-" in word.lemma))
    return TaggedWord(form, word.lemma, word.pos or "", word.tag or "")


def _spelling(words: Sequence[TaggedWord], start: int, end: int) -> str:
    """A common word's lone capital is mostly that of a sentence or a heading, so it goes."""
    text = " ".join(word.form for word in words[start:end])
    if words[start].lemma.islower() and text[1:].islower():
        return text.lower()
    return text
