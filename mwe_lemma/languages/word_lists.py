"""Which lists have a word: the state registers, English, the phrase dictionaries.

Only hashes are stored, so the lists can't be read back, and about one word in 6,000 is taken for
another.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from mwe_lemma.text.spelling import utf8

# A word's marks are one byte. Its lowest bits say how frequent the word is in English, 0 to 7.
ENGLISH, LOCALITY, SURNAME, MANS_NAME, WOMANS_NAME, DICTIONARY_PHRASE = 7, 8, 16, 32, 64, 128
NAMES = LOCALITY | SURNAME | MANS_NAME | WOMANS_NAME
# Where a model has no dictionary at run time, the byte says what the word is a nominative of: a
# noun in the singular by its gender, a plural, an adjective, a name. OBLIQUE says that it is also,
# or only, another case.
MASCULINE, FEMININE, NEUTER, PLURAL, ADJECTIVE, PROPER, INDECLINABLE = 1, 2, 4, 8, 16, 32, 64
OBLIQUE = 128

_USUAL_IN_ENGLISH = 3


class WordLists:
    def __init__(self, hashes: NDArray[np.uint32], marks: NDArray[np.uint8]) -> None:
        """The hashes are sorted."""
        self._hashes, self._marks = hashes.data, marks.data

    @classmethod
    def of(cls, entries: Iterable[tuple[str, int]]) -> "WordLists":
        """From folded words with their marks. A word may come several times."""
        marks: dict[int, int] = {}
        for word, mark in entries:
            key = _hash(word)
            marks[key] = marks.get(key, 0) | mark
        hashes = sorted(marks)
        return cls(np.array(hashes, np.uint32), np.array([marks[key] for key in hashes], np.uint8))

    @classmethod
    def read(cls, path: Path) -> "WordLists":
        with np.load(path, allow_pickle=False) as stored:
            return cls(stored["steps"].cumsum(dtype=np.uint32), stored["marks"])

    def write(self, path: Path) -> None:
        """The steps between sorted hashes take half the room of the hashes."""
        steps = np.diff(np.asarray(self._hashes), prepend=np.uint32(0))
        np.savez_compressed(path, steps=steps, marks=np.asarray(self._marks))

    def __len__(self) -> int:
        return len(self._hashes)

    def marks(self, word: str) -> int:
        key = _hash(word)
        place = bisect_left(self._hashes, key)
        found = place < len(self._hashes) and self._hashes[place] == key
        return self._marks[place] if found else 0

    def marks_of_each(self, words: Sequence[str]) -> list[int]:
        if not self:
            return [0] * len(words)
        hashes, marks = np.asarray(self._hashes), np.asarray(self._marks)
        keys = np.fromiter(map(crc32, utf8(words)), np.uint32, len(words))
        places = hashes[:-1].searchsorted(keys)
        found: list[int] = np.where(hashes[places] == keys, marks[places], 0).tolist()
        return found


def is_name_or_english(marks: int) -> bool:
    return bool(marks & NAMES) or marks & ENGLISH >= _USUAL_IN_ENGLISH


def _hash(word: str) -> int:
    return crc32(word.encode(errors="surrogatepass"))
