"""A lexicon of one lemma for a form in each written standard, as a table of the forms' hashes.

It loads in a thirtieth of the time that its words would take, and they can't be read from it. The
price is that one unknown word in a thousand is taken for a known one. The treebank's own words,
which are the frequent ones, are checked, and the few that would be mistaken are listed.
"""

import json
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from mwe_lemma.lexicons.look_up import Entry
from mwe_lemma.text.rewrites import difference

_SPREAD = 1024  # possible hashes for each form
_BUCKET_BITS = 12  # a search starts among the hashes that differ only in so many last bits

# For each standard that has a form: the letters cut, the letters added, and the standard.
# A form's kind is the place of these among all the distinct ones; 0 is for a form that has none.
_Edits = tuple[tuple[int, str, str], ...]


class HashedLexicon:
    def __init__(self, path: Path) -> None:
        with np.load(path) as stored:
            self._range = int(stored["range"])
            hashes = np.cumsum(_joined(stored["gaps"]), dtype=np.uint32)
            self._kinds = np.append(_joined(stored["kinds"]), np.uint32(0)).data
            self._edits, self._mistaken = json.loads(stored["tables"].tobytes())
        self._classes = [
            " ".join([standard for cut, added, standard in edits if not (cut or added)])
            for edits in self._edits
        ]
        buckets = np.arange(0, self._range, 1 << _BUCKET_BITS, dtype=np.uint32)
        self._starts = np.append(hashes.searchsorted(buckets), len(hashes)).data
        self._hashes = np.append(hashes, np.uint32(self._range)).data  # a search ends here

    def entries(self, form: str) -> Sequence[Entry]:
        key = crc32(form.encode()) % self._range
        bucket = key >> _BUCKET_BITS
        place = bisect_left(self._hashes, key, self._starts[bucket], self._starts[bucket + 1])
        kind = self._mistaken.get(form, self._kinds[place] if self._hashes[place] == key else 0)
        if not kind:
            return ()
        return [
            Entry(form[: len(form) - cut] + added, "", "", standard)
            for cut, added, standard in self._edits[kind]
            if cut < len(form) + len(added)
        ]

    def lemma_classes(self, lemmas: Sequence[str]) -> list[str]:
        keys = np.fromiter(map(crc32, map(str.encode, lemmas)), np.uint32) % self._range
        order = keys.argsort()  # neighbouring searches share most of their steps
        places = np.empty_like(order)
        places[order] = np.searchsorted(self._hashes, keys[order])
        kinds = np.where(np.take(self._hashes, places) == keys, np.take(self._kinds, places), 0)
        return [self._classes[kind] for kind in map(self._mistaken.get, lemmas, kinds.tolist())]


def write_hashed(
    path: Path, lemmas: Mapping[str, Mapping[str, str]], checked: Iterable[str]
) -> None:
    """`lemmas` has each written standard's lemma for a form. No `checked` word is mistaken."""
    edits: dict[str, _Edits] = {}
    for standard, own in lemmas.items():
        for form, lemma in own.items():
            edits[form] = (*edits.get(form, ()), (*difference(form, lemma), standard))
    by_frequency = [(), *(own for own, _ in Counter(edits.values()).most_common())]
    kinds = {own: number for number, own in enumerate(by_frequency)}
    possible = min(_SPREAD * len(edits), 2**32 - 1)
    by_hash: dict[int, int] = {}
    for form, own_edits in edits.items():
        by_hash.setdefault(crc32(form.encode()) % possible, kinds[own_edits])
    mistaken = {
        word: kind
        for word in checked
        if (kind := kinds[edits.get(word, ())]) != by_hash.get(crc32(word.encode()) % possible, 0)
    }
    hashes, numbers = np.array(sorted(by_hash.items())).T
    np.savez_compressed(
        path,
        range=possible,
        gaps=_by_byte(np.diff(hashes, prepend=0)),
        kinds=_by_byte(numbers),
        tables=np.frombuffer(json.dumps([by_frequency, mistaken]).encode(), np.uint8),
    )


def _by_byte(numbers: NDArray[np.int64]) -> NDArray[np.uint8]:
    """A row for each byte of the numbers, the lowest first: so they compress better."""
    shifts = range(0, int(numbers.max()).bit_length(), 8)
    return np.array([(numbers >> shift).astype(np.uint8) for shift in shifts])


def _joined(rows: NDArray[np.uint8]) -> NDArray[np.uint32]:
    numbers = np.zeros(rows.shape[1], np.uint32)
    for row in rows[::-1]:
        numbers <<= 8
        numbers |= row
    return numbers
