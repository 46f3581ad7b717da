"""Quick ways to tell which base forms a word may be a form of, without inflecting them."""

import re
from collections.abc import Sequence

from mwe_lemma.languages.pl.diacritics import without_diacritics

# What changes inside a word: tydzień and tygodnia, Białystok and Białegostoku, kozioł and kozła.
_IRREGULAR = {
    **{"ksiazek": "ksiazk", "ojciec": "ojc", "rr": "r"},
    **{"tygodn": "tydn", "egost": "yst", "emust": "yst", "ymst": "yst", "ksiaze": "ksiec"},
    **{"imieni": "imi", "hugon": "hug", "otton": "ott", "brunon": "brun"},
    **{"ypospol": "pospol", "io": "", "ch": "s", "x": "ks"},
}
# Any other letter's bytes become plain consonants, so that they don't end a word.
_PLAIN = bytes(range(128)) + b"bflnpqrv" * 16
# Consonants that alternate become one: Praga and Pradze, Polska and Polsce.
_ALIKE = bytes.maketrans(b"ktd", b"ccg")
_MOBILE = b"aeijzh"
_LETTERS_OF_ENDINGS = re.compile(rb"[ouywmgs]++(?![^ \n])")

_ENDING = r"(?:i?(?:[aeiouy]|owi|[eoy]?m|[ayi]?mi|[ay]?ch|ow|ej|e?go|e?mu)?)"
_CONSONANT = "[^aeiouy ]"
# Where a form parts from its base: what the base has from there on, a space, and what the form has.
_CHANGES = re.compile(
    "|".join(
        [
            f"(?:i?[eiouy]|j[eo]|[iy][ijy]|um|owie) {_ENDING}",  # Jerzy, Jerzego
            "(?:[ij]?a|[aiy][jy]a) i?(?:[aeiouy]|ej|om|ami|ach|ow|ego|emu)?",  # Anna, Anny
            f" n?{_ENDING}",  # Jan, Jana
            f"{_CONSONANT}{{0,2}}[aoe]? (?:ci?|d?zi?|k?si|sz|i)e",  # Praga, Pradze
            f"z?i?[aeo]({_CONSONANT}{{1,3}}) e?\\1{_ENDING}",  # Marek, Marka
            # miasto, mieście
            "[ao](?:st[ao]? esc|s es|d[ao]? edz|t[ao]? ec|zd[ao]? ezdz|r[ao]? erz|l el)i?e",
            f"i?e{_CONSONANT} {_CONSONANT}{{1,2}}i?e",  # Kacper, Kacprze
            f"({_CONSONANT})[aeiy] i?e\\2",  # Łomianki, Łomianek
            f"e({_CONSONANT})[aeiy] a\\3",  # Dęby, Dąb
            f"(?:x|c[aeoy]?|i|e[tc][aoe]|d?z[iy]) (?:ks?|t|d|g|at|[sc]?z){_ENDING}?",  # Polacy
            "[a-z]{1,3}[iy] [a-z]{0,3}(?:[iy](?:ch|mi?)|ow|om|ami|ach)",  # drodzy, drogich
        ]
    )
)
_MOST_CHANGED = 5  # letters at the end of a base
_IRREGULAR_BASE = re.compile(
    "ystok|ystaw|pospolit|dzien|ksiadz|ksiaze|imie|bog$|ojciec|jezus|pieniadz|niemcy|wlochy|wegry"
)


def stems(text: str) -> str:
    """It takes a long list of names at once, so each step is one pass over the whole text."""
    text = without_diacritics(text).replace("’", "")
    for irregular, regular in _IRREGULAR.items():
        text = text.replace(irregular, regular)
    # As a capital, each word's first letter escapes what follows.
    letters = text.encode(errors="replace").translate(_PLAIN).title()
    return _LETTERS_OF_ENDINGS.sub(b"", letters.translate(_ALIKE, _MOBILE)).decode()


def possible_bases(word: str, bases: Sequence[str]) -> set[str]:
    """Of folded words that have its stem. One with other signs than letters always may be."""
    word = without_diacritics(word)
    spellings = without_diacritics("\n".join(bases)).split("\n")
    # Only these second letters may come of a change: las and lesie, lew and lwa.
    may_differ = word[1:2] not in ("a", "i", "o", "u", "y") or len(word) < 4
    return {
        base
        for base, bare in zip(bases, spellings, strict=False)
        if not base.isalpha() or ((may_differ or bare[:2] == word[:2]) and _may_be_form(word, bare))
    }


def _may_be_form(word: str, base: str) -> bool:
    shared = 0
    for own, other in zip(word, base, strict=False):
        if own != other:
            break
        shared += 1
    if len(base) - shared <= _MOST_CHANGED:
        # The shared letters may reach into the ending: Hugo, Hugowi.
        for cut in range(shared, max(shared - 3, 0), -1):
            if _CHANGES.fullmatch(f"{base[cut:]} {word[cut:]}"):
                return True
    return shared > 1 and bool(_IRREGULAR_BASE.search(base))
