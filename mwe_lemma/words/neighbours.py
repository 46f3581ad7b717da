"""Known words that are spelled nearly like a new one, for languages with no fixed spelling."""

import functools
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from mwe_lemma.languages.language import Language
from mwe_lemma.lexicons.look_up import Entry, TreebankWords
from mwe_lemma.runtime.ordering import least_in_rows, ranks_in_rows
from mwe_lemma.words.groups import Group

_MOST = 5
_SHORT = 4  # letters; many words sound like so short a one
_MOST_IF_SHORT, _MOST_IF_LONG = 6, 4
_FOR_EACH_DOUBLING = 0.015  # of a word's occurrences, it counts as so much nearer
_BLOCK = 128  # words whose distances to all the known ones are held at once
_VOWELS = "aeiouyàáâäåæèéêëìíîïòóôöøùúûü"
_WEAK = re.compile(r"[aeiouyæøœ\W]|(.)(?=\1)")  # vowels, accents, and the first of a double letter

_Places = NDArray[np.intp]
_Distances = NDArray[np.float64]


class Neighbour(NamedTuple):
    entry: Entry
    form: str
    distance: float


class _Groups:
    """Items that are numbered one group after another."""

    def __init__(self, groups: Sequence[Collection[object]]) -> None:
        self._sizes = np.array([len(group) for group in groups], np.intp)
        self._starts = self._sizes.cumsum() - self._sizes

    def items(self, groups: _Places) -> tuple[_Places, _Places]:
        """The items of some groups, and for each the place of its group among those."""
        places = np.arange(len(groups)).repeat(self._sizes[groups])
        return self._starts[groups][places] + ranks_in_rows(places), places


class Neighbours:
    """By their spelling. A known form has a key, by which it is found, and an entry for a lemma."""

    _searched = 12  # several of the nearest forms are often one lemma's

    def __init__(self, words: TreebankWords) -> None:
        entries: dict[str, dict[str, Entry]] = {}
        for form, own in words.items():
            for entry in own:
                for known in (form, entry.lemma):
                    entries.setdefault(known.lower(), {}).setdefault(entry.lemma, entry)
        forms: dict[str, list[str]] = {}
        for form in entries:
            if any(map(str.isalpha, form)):
                forms.setdefault(self._key(form), []).append(form)

        self._keys = [*forms]
        self._lengths = np.array([len(key) for key in forms], np.int16)
        self._forms = [form for own in forms.values() for form in own]
        self._entries = [entry for form in self._forms for entry in entries[form].values()]
        ages = {form: age for age, form in enumerate(entries)}
        self._ages = np.array([ages[form] for form in self._forms], np.intp)  # they break ties
        self._forms_of_key = _Groups([*forms.values()])
        self._entries_of_form = _Groups([entries[form] for form in self._forms])
        numbers: dict[str, int] = {}
        lemmas = [numbers.setdefault(entry.lemma, len(numbers)) for entry in self._entries]
        self._lemmas = np.array(lemmas, np.intp)

    def find(self, words: Sequence[str]) -> Iterator[list[Neighbour]]:
        """For each word, each lemma once, the nearest first."""
        for start in range(0, len(words), _BLOCK):
            yield from self._find(words[start : start + _BLOCK])

    def _find(self, words: Sequence[str]) -> list[list[Neighbour]]:
        rows, forms, distances = self._nearest_forms(words)
        entries, places = self._entries_of_form.items(forms)
        costs = self._costs(distances[places], entries)
        order = least_in_rows(rows[places], costs, len(costs))
        entries, places = entries[order], places[order]
        pairs = rows[places] * len(self._entries) + self._lemmas[entries]
        firsts = np.sort(np.unique(pairs, return_index=True)[1])  # of each word's lemmas
        entries, places = entries[firsts], places[firsts]
        is_kept = ranks_in_rows(rows[places]) < np.array([*map(self._most, words)])[rows[places]]
        entries, places = entries[is_kept], places[is_kept]

        found: list[list[Neighbour]] = [[] for _ in words]
        columns = rows[places], entries, forms[places], distances[places]
        for row, entry, form, distance in zip(*[own.tolist() for own in columns], strict=True):
            found[row].append(Neighbour(self._entries[entry], self._forms[form], distance))
        return found

    def _nearest_forms(self, words: Sequence[str]) -> tuple[_Places, _Places, _Distances]:
        """Pairs of a word and a known form, each with its distance."""
        keys = [*map(self._key, words)]
        # Many keys at a time are ten times as fast: they share the processor's vector registers.
        edits = process.cdist(keys, self._keys, scorer=Levenshtein.distance, dtype=np.int16)
        lengths = np.array([len(key) for key in keys], np.int16)
        # At least half of the longer key's letters must be the same.
        near = np.flatnonzero((edits <= lengths[:, None] // 2) | (edits <= self._lengths // 2))
        rows, known = np.divmod(near, len(self._keys))
        longer = np.maximum(lengths[rows], self._lengths[known], dtype=float)
        distances = edits.ravel()[near] / longer
        kept = least_in_rows(rows, distances, self._searched)
        forms, places = self._forms_of_key.items(known[kept])
        by_age = self._ages[forms].argsort()
        forms, kept = forms[by_age], kept[places[by_age]]
        searched = least_in_rows(rows[kept], distances[kept], self._searched)
        return rows[kept[searched]], forms[searched], distances[kept[searched]]

    def _costs(self, distances: _Distances, entries: _Places) -> _Distances:
        return distances

    def _most(self, word: str) -> int:
        return _MOST

    def _key(self, word: str) -> str:
        """Dialects and writers differ most in their vowels, so the consonants are counted twice."""
        return f"{word} {_WEAK.sub('', unicodedata.normalize('NFD', word))}"


class SoundNeighbours(Neighbours):
    """By their sounds. Of those that sound alike, one that is spelled alike or frequent wins."""

    _searched = 24

    def __init__(self, words: TreebankWords, sounds: Callable[[str], str]) -> None:
        self._sounds = sounds
        super().__init__(words)
        doublings = np.array([entry.weight.bit_length() for entry in self._entries])
        self._rarities: _Distances = _FOR_EACH_DOUBLING * (doublings.max(initial=0) - doublings)

    def _nearest_forms(self, words: Sequence[str]) -> tuple[_Places, _Places, _Distances]:
        rows, forms, by_sound = super()._nearest_forms(words)
        by_spelling = process.cpdist(
            [words[row] for row in rows.tolist()],
            [self._forms[form] for form in forms.tolist()],
            scorer=Levenshtein.normalized_distance,
            dtype=np.float64,
        )
        return rows, forms, 0.75 * by_sound + 0.25 * by_spelling

    def _costs(self, distances: _Distances, entries: _Places) -> _Distances:
        return distances + self._rarities[entries]

    def _most(self, word: str) -> int:
        return _MOST_IF_SHORT if len(word) <= _SHORT else _MOST_IF_LONG

    def _key(self, word: str) -> str:
        return super()._key(self._sounds(word))


def neighbours_of(words: TreebankWords, language: Language, groups: Sequence[Group]) -> Neighbours:
    return SoundNeighbours(words, language.sounds) if Group.SOUNDS in groups else Neighbours(words)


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
