"""Known words that are spelled nearly like a new one, for languages with no fixed spelling."""

import functools
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from mwe_lemma.languages.language import Language
from mwe_lemma.lexicons.look_up import Entry, TreebankWords
from mwe_lemma.runtime.ordering import least_in_rows
from mwe_lemma.words.groups import Group

_MOST = 5
_SHORT = 4  # letters; many words sound like so short a one
_MOST_IF_SHORT, _MOST_IF_LONG = 6, 4
_FOR_EACH_DOUBLING = 0.015  # of a word's occurrences, it counts as so much nearer
_BLOCK = 256  # words whose distances to all the known ones are held at once
_VOWELS = "aeiouyàáâäåæèéêëìíîïòóôöøùúûü"
_WEAK = re.compile(r"[aeiouyæøœ\W]|(.)(?=\1)")  # vowels, accents, and the first of a double letter

_distance = Levenshtein.normalized_distance
_Nearest = list[tuple[str, float]]  # known forms, each with its distance


class Neighbour(NamedTuple):
    entry: Entry
    form: str
    distance: float


class Neighbours:
    """By their spelling."""

    _searched = 12  # several of the nearest forms are often one lemma's

    def __init__(self, words: TreebankWords) -> None:
        self._entries: dict[str, dict[str, Entry]] = {}
        for form, entries in words.items():
            for entry in entries:
                for known in (form, entry.lemma):
                    self._entries.setdefault(known.lower(), {}).setdefault(entry.lemma, entry)
        forms: dict[str, list[str]] = {}
        for form in self._entries:
            if any(map(str.isalpha, form)):
                forms.setdefault(self._key(form), []).append(form)
        self._keys, self._forms = [*forms], [*forms.values()]
        self._lengths = np.array([len(key) for key in self._keys], np.int16)

    def find(self, words: Sequence[str]) -> Iterator[list[Neighbour]]:
        """For each word, each lemma once, the nearest first."""
        for start in range(0, len(words), _BLOCK):
            block = words[start : start + _BLOCK]
            yield from map(self._chosen, block, self._nearest(block))

    def _nearest(self, words: Sequence[str]) -> list[_Nearest]:
        keys = [*map(self._key, words)]
        # Many keys at a time are ten times as fast: they share the processor's vector registers.
        edits = process.cdist(keys, self._keys, scorer=Levenshtein.distance, dtype=np.int16)
        lengths = np.array([len(key) for key in keys], np.int16)
        # At least half of the longer key's letters must be the same.
        near = np.flatnonzero(edits <= np.maximum.outer(lengths // 2, self._lengths // 2))
        rows, known = np.divmod(near, len(self._keys))
        distances = edits.ravel()[near] / np.maximum(
            lengths[rows], self._lengths[known], dtype=float
        )
        kept = least_in_rows(rows, distances, self._searched)
        nearest: list[_Nearest] = [[] for _ in words]
        for row, place, distance in zip(
            rows[kept].tolist(), known[kept].tolist(), distances[kept].tolist(), strict=True
        ):
            if len(own := nearest[row]) < self._searched:
                for form in self._forms[place]:
                    own.append((form, distance))
        return nearest

    def _chosen(self, word: str, nearest: _Nearest) -> list[Neighbour]:
        near = (
            (entry, form, distance)
            for form, distance in nearest
            for entry in self._entries[form].values()
        )
        return _distinct(near, _MOST)

    def _key(self, word: str) -> str:
        """Dialects and writers differ most in their vowels, so the consonants are counted twice."""
        return f"{word} {_WEAK.sub('', unicodedata.normalize('NFD', word))}"


class SoundNeighbours(Neighbours):
    """By their sounds. Of those that sound alike, one that is spelled alike or frequent wins."""

    _searched = 24

    def __init__(self, words: TreebankWords, sounds: Callable[[str], str]) -> None:
        self._sounds = sounds
        super().__init__(words)

    def _chosen(self, word: str, nearest: _Nearest) -> list[Neighbour]:
        near, costs = [], []
        for form, by_sound in nearest[: self._searched]:
            distance = 0.75 * by_sound + 0.25 * _distance(word, form)
            for entry in self._entries[form].values():
                near.append((entry, form, distance))
                costs.append(distance - _FOR_EACH_DOUBLING * entry.weight.bit_length())
        order = sorted(range(len(near)), key=costs.__getitem__)
        most = _MOST_IF_SHORT if len(word) <= _SHORT else _MOST_IF_LONG
        return _distinct(map(near.__getitem__, order), most)

    def _key(self, word: str) -> str:
        return super()._key(self._sounds(word))


def neighbours_of(words: TreebankWords, language: Language, groups: Sequence[Group]) -> Neighbours:
    return SoundNeighbours(words, language.sounds) if Group.SOUNDS in groups else Neighbours(words)


def _distinct(near: Iterable[tuple[Entry, str, float]], most: int) -> list[Neighbour]:
    found: dict[str, Neighbour] = {}
    for entry, form, distance in near:
        if entry.lemma not in found:
            found[entry.lemma] = Neighbour(entry, form, distance)
            if len(found) == most:
                break
    return [*found.values()]


def distances(words: Sequence[str], others: Sequence[str]) -> NDArray[np.int32]:
    """The edits between each word and the other at its place."""
    return process.cpdist(words, others, scorer=Levenshtein.distance, dtype=np.int32)


def changes(word: str, known: str) -> list[str]:
    """The stretches that differ, as in "oe>u", with a "$" after one that ends the word."""
    found = []
    start = known_start = 0
    for end, known_end, size in Levenshtein.editops(word, known).as_matching_blocks():
        if start != end or known_start != known_end:
            mark = "$" if end == len(word) else ""
            found.append(f"{word[start:end]}>{known[known_start:known_end]}{mark}")
        start, known_start = end + size, known_end + size
    return found


@functools.lru_cache(1 << 13)
def vowels_and_consonants(change: str) -> str:
    """A change by the kinds of its first letters: "VV>V" for "oe>u"."""
    sides = change.removesuffix("$").split(">", 1)
    kinds = ("".join("V" if one in _VOWELS else "C" for one in side[:3]) for side in sides)
    return ">".join(kinds) + ("$" if change.endswith("$") else "")
