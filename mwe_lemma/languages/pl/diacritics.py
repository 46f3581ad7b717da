"""Polish as it is typed without diacritics: "zolte swiatlo" for "żółte światło"."""

import functools

from mwe_lemma.languages.frequencies import levels
from mwe_lemma.text.ranks import ABSENT, Ranks

_BARE = dict(zip("ąćęłńóśźżĄĆĘŁŃÓŚŹŻ", "acelnoszzACELNOSZZ", strict=True))
_ENDINGS = ("", "a", "e", "i", "y", "u", "ej", "ych", "ow")
_LONGEST_ENDING, _SHORTEST_STEM = 4, 4


def without_diacritics(text: str) -> str:
    if not text.isascii():
        for letter, bare in _BARE.items():  # many times faster than `translate`
            text = text.replace(letter, bare)
    return text


def with_diacritics(word: str) -> list[str]:
    """What a word in lower case may stand for, if that is more usual than the word as it is."""
    if not word.isascii():
        return []
    bare, spellings = _usual_spellings()
    level = levels("pl").of
    if (rank := bare.of(word)) == ABSENT:
        return [] if level(word) else _by_stem(word)
    return _with_last_letters(spellings[rank]) if level(spellings[rank]) > level(word) else []


def _by_stem(word: str) -> list[str]:
    """A form too rare for the frequency list takes the diacritics of a commoner one."""
    bare, spellings = _usual_spellings()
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


@functools.cache
def _usual_spellings() -> tuple[Ranks, tuple[str, ...]]:
    """The words that have diacritics, the most frequent first, and their ranks when bare."""
    lines = levels("pl").beyond_ascii
    return Ranks(without_diacritics(lines).encode().split(b"\n")), tuple(lines.split("\n"))
