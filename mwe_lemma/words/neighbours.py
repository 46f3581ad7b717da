"""Known words that are spelled nearly like a new one, for languages with no fixed spelling."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from mwe_lemma.languages.language import Language
from mwe_lemma.lexicons.look_up import Entry, TreebankWords
from mwe_lemma.words.groups import Group

_MOST = 5
_SEARCHED = 12  # several of the nearest forms are often one lemma's
_SEARCHED_BY_SOUND = 24
_SHORT = 4  # letters; many words sound like so short a one
_MOST_IF_SHORT, _MOST_IF_LONG = 6, 4
_FOR_EACH_DOUBLING = 0.015  # of a word's occurrences, it counts as so much nearer
_FARTHEST = 0.5  # of the letters
_WEAK = re.compile(r"[aeiouyæøœ\W]|(.)(?=\1)")  # vowels, accents, and the first of a double letter

_distance = Levenshtein.normalized_distance


class Neighbour(NamedTuple):
    entry: Entry
    form: str
    distance: float


class Neighbours:
    """By their spelling."""

    def __init__(self, words: TreebankWords) -> None:
        self._entries: dict[str, dict[str, Entry]] = {}
        for form, entries in words.items():
            for entry in map(Entry._make, entries):
                for known in (form, entry.lemma):
                    self._entries.setdefault(known.lower(), {}).setdefault(entry.lemma, entry)
        self._forms = [form for form in self._entries if any(map(str.isalpha, form))]
        self._keys = [*map(self._key, self._forms)]

    def find(self, word: str) -> list[Neighbour]:
        """Each lemma once, the nearest first."""
        return _distinct(self._nearest(word, _SEARCHED))[:_MOST]

    def _nearest(self, word: str, limit: int) -> list[Neighbour]:
        nearest = process.extract(
            self._key(word), self._keys, scorer=_distance, limit=limit, score_cutoff=_FARTHEST
        )
        return [
            Neighbour(entry, self._forms[place], distance)
            for _, distance, place in nearest
            for entry in self._entries[self._forms[place]].values()
        ]

    def _key(self, word: str) -> str:
        """Dialects and writers differ most in their vowels, so the consonants are counted twice."""
        return f"{word} {_WEAK.sub('', unicodedata.normalize('NFD', word))}"


class SoundNeighbours(Neighbours):
    """By their sounds. Of those that sound alike, one that is spelled alike or frequent wins."""

    def __init__(self, words: TreebankWords, sounds: Callable[[str], str]) -> None:
        self._sounds = sounds
        super().__init__(words)

    def find(self, word: str) -> list[Neighbour]:
        near = [
            Neighbour(entry, form, 0.75 * distance + 0.25 * _distance(word, form))
            for entry, form, distance in self._nearest(word, _SEARCHED_BY_SOUND)
        ]
        near.sort(key=lambda one: one.distance - _FOR_EACH_DOUBLING * one.entry.weight.bit_length())
        return _distinct(near)[: _MOST_IF_SHORT if len(word) <= _SHORT else _MOST_IF_LONG]

    def _key(self, word: str) -> str:
        return super()._key(self._sounds(word))


def neighbours_of(words: TreebankWords, language: Language, groups: Sequence[Group]) -> Neighbours:
    return SoundNeighbours(words, language.sounds) if Group.SOUNDS in groups else Neighbours(words)


def _distinct(neighbours: Iterable[Neighbour]) -> list[Neighbour]:
    found: dict[str, Neighbour] = {}
    for neighbour in neighbours:
        found.setdefault(neighbour.entry.lemma, neighbour)
    return [*found.values()]


def changes(word: str, known: str) -> list[tuple[str, str, str]]:
    """The stretches that differ: each as written, as known, and "$" if it ends the word."""
    spans: list[list[int]] = []
    for step in Levenshtein.opcodes(word, known):
        if step.tag != "equal":
            if not spans or (spans[-1][1], spans[-1][3]) != (step.src_start, step.dest_start):
                spans.append([step.src_start, 0, step.dest_start, 0])
            spans[-1][1], spans[-1][3] = step.src_end, step.dest_end
    return [
        (word[start:end], known[known_start:known_end], "$" if end == len(word) else "")
        for start, end, known_start, known_end in spans
    ]
