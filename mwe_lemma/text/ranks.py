"""A word's place in a long list, from an index that is far quicker to build than a dict."""

from bisect import bisect_left
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

ABSENT = -1

# A key is a word's hash with its rank in place of the lowest bits. The 42 bits that are left take
# one word in ten million for another.
_RANKS = 1 << 22
_LAST_KEY = np.iinfo(np.int64).max  # so that every search ends on a key


class Ranks:
    """It belongs to one process, as Python's hashes do."""

    def __init__(self, words: Sequence[str]) -> None:
        """A word that comes twice has its first place."""
        keys = _lowest_keys(words) + np.arange(len(words))
        self._keys = np.append(np.sort(keys), _LAST_KEY)
        self._as_integers = self._keys.data

    def of(self, word: str) -> int:
        lowest = hash(word) & -_RANKS
        rank = self._as_integers[bisect_left(self._as_integers, lowest)] - lowest
        return rank if rank < _RANKS else ABSENT

    def of_each(self, words: Sequence[str]) -> NDArray[np.int64]:
        lowest = _lowest_keys(words)
        found = self._keys[self._keys.searchsorted(lowest)]
        return np.where(found & -_RANKS == lowest, found - lowest, ABSENT)


def _lowest_keys(words: Sequence[str]) -> NDArray[np.int64]:
    return np.fromiter(map(hash, words), np.int64, len(words)) & -_RANKS
