"""Polish as it is typed without diacritics: "zolte swiatlo" for "żółte światło"."""

import functools
from itertools import chain, filterfalse
from typing import NamedTuple

from mwe_lemma.languages.frequencies import Levels, read_bands
from mwe_lemma.text.ranks import ABSENT, Ranks

_BARE = dict(zip("ąćęłńóśźżĄĆĘŁŃÓŚŹŻ", "acelnoszzACELNOSZZ", strict=True))
_ENDINGS = ("", "a", "e", "i", "y", "u", "ej", "ych", "ow")
_LONGEST_ENDING, _SHORTEST_STEM = 4, 4


def without_diacritics(text: str) -> str:
    if not text.isascii():
        for letter, bare in _BARE.items():  # many times faster than `translate`
            text = text.replace(letter, bare)
    return text


class Vocabulary(NamedTuple):
    """The frequency list's words, as they are spelled and as they are typed bare."""

    levels: Levels
    spellings: tuple[str, ...]  # the words that have diacritics, the most frequent first
    bare: Ranks  # their places there, by their spelling without diacritics


@functools.cache
def vocabulary() -> Vocabulary:
    bands = read_bands("pl")
    spellings = tuple(filterfalse(str.isascii, chain.from_iterable(bands)))
    bare = without_diacritics("\n".join(spellings)).split("\n")
    return Vocabulary(Levels(bands), spellings, Ranks(bare))


def with_diacritics(word: str) -> list[str]:
    """What a word in lower case may stand for, if that is more usual than the word as it is."""
    if not word.isascii():
        return []
    levels, spellings, bare = vocabulary()
    if (rank := bare.of(word)) == ABSENT:
        return [] if levels.of(word) else _by_stem(word)
    spelling = spellings[rank]
    return _with_last_letters(spelling) if levels.of(spelling) > levels.of(word) else []


def _by_stem(word: str) -> list[str]:
    """A form too rare for the frequency list takes the diacritics of a commoner one."""
    _levels, spellings, bare = vocabulary()
    lengths = range(len(word), max(len(word) - _LONGEST_ENDING, _SHORTEST_STEM) - 1, -1)
    others = [word[:length] + ending for length in lengths for ending in _ENDINGS]
    for place, rank in enumerate(bare.of_each(others).tolist()):
        if rank != ABSENT:
            length = lengths[place // len(_ENDINGS)]
            found = _with_last_letters(spellings[rank][:length] + word[length:])
            return [spelling for spelling in found if spelling != word]
    return []


def _with_last_letters(spelling: str) -> list[str]:
    """An ending's diacritic tells one case from another, so it may be either way."""
    for bare, marked in (("a", "ą"), ("e", "ę"), ("ow", "ów")):
        if spelling.endswith((bare, marked)):
            stem = spelling[: -len(bare)]
            both = dict.fromkeys([spelling, stem + bare, stem + marked])
            return [text for text in both if not text.isascii()]
    return [spelling]
