"""Polish as it is typed without diacritics: "zolte swiatlo" for "żółte światło"."""

import functools

from mwe_lemma.languages.frequencies import frequencies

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
    levels = frequencies("pl")
    spelling = _usual_spellings().get(word)
    if spelling is None:
        return _by_stem(word) if word not in levels else []
    return _with_last_letters(spelling) if levels[spelling] > levels.get(word, 0) else []


def _by_stem(word: str) -> list[str]:
    """A form too rare for the frequency list takes the diacritics of a commoner one."""
    spellings = _usual_spellings()
    for length in range(len(word), max(len(word) - _LONGEST_ENDING, _SHORTEST_STEM) - 1, -1):
        for ending in _ENDINGS:
            if other := spellings.get(word[:length] + ending):
                found = _with_last_letters(other[:length] + word[length:])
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
def _usual_spellings() -> dict[str, str]:
    """For each bare spelling, the most frequent word with diacritics that has it."""
    rarest_first = [word for word in reversed(frequencies("pl")) if not word.isascii()]
    bare = without_diacritics("\n".join(rarest_first)).split("\n")
    return dict(zip(bare, rarest_first, strict=True))
