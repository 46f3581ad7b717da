"""How often a language uses each word in lower case, by `wordfreq`'s lists.

A word's level is 100 × log10 of its uses in a billion words, so it runs from 100 to 750, and a word
that is 100 above another is ten times as frequent. A word that the list lacks has the level 0.
"""

import functools
import gzip
from collections.abc import Sequence
from importlib.util import find_spec
from itertools import chain
from pathlib import Path

import msgpack
import numpy as np

from mwe_lemma.text.ranks import Ranks

_HIGHEST_LEVEL = 900  # of the list's first band; each further band is one lower


class Levels:
    """The list as a table to look words up in. It takes a tenth of a dict's memory."""

    def __init__(self, bands: Sequence[Sequence[str]] = ()) -> None:
        self._ranks = Ranks(list(chain.from_iterable(bands)))
        levels = _HIGHEST_LEVEL - np.arange(len(bands), dtype=np.int16)
        by_rank = levels.repeat([len(band) for band in bands])
        self._by_rank = np.append(by_rank, np.int16(0))  # the last is for the rank ABSENT

    def of(self, word: str) -> int:
        return self._by_rank.item(self._ranks.of(word))

    def of_each(self, words: Sequence[str]) -> list[int]:
        found: list[int] = self._by_rank[self._ranks.of_each(words)].tolist()
        return found


@functools.cache
def levels(language: str) -> Levels:
    return Levels(read_bands(language))


@functools.cache
def frequencies(language: str) -> dict[str, int]:
    """The words themselves, the most frequent first, each with its level."""
    return {
        word: _HIGHEST_LEVEL - place
        for place, band in enumerate(read_bands(language))
        for word in band
    }


def read_bands(language: str) -> list[list[str]]:
    """The words of each level, from the highest level down.

    Importing `wordfreq` takes longer than reading a list, so only its files are used.
    """
    package = find_spec("wordfreq")
    if package is None or package.origin is None:
        raise ModuleNotFoundError("No module named 'wordfreq'", name="wordfreq")
    folder = Path(package.origin).with_name("data")
    for size in ("large", "small"):
        if (path := folder / f"{size}_{language}.msgpack.gz").is_file():
            _header, *bands = msgpack.unpackb(gzip.decompress(path.read_bytes()))
            return list(bands)
    raise ValueError(f"wordfreq has no frequency list named {language!r}")
