"""A key that all the forms of a word share, by which a name is found from its mention."""

import re

from mwe_lemma.languages.pl.diacritics import without_diacritics

# What changes inside a word: tydzień and tygodnia, Białystok and Białegostoku, kozioł and kozła.
_IRREGULAR = {
    **{"tygodn": "tydn", "egost": "yst", "emust": "yst", "ymst": "yst", "ksiaze": "ksiec"},
    **{"imieni": "imi", "io": "", "ch": "s", "x": "ks"},
}
# Consonants that alternate become one: Praga and Pradze, Polska and Polsce.
_ALIKE = bytes.maketrans(b"ktd", b"ccg")
_MOBILE = b"aeijzh"
_ENDING = re.compile(rb"[ouywmgs]+(?![^ \n])")


def stems(text: str) -> str:
    """It takes a long list of names at once, so each step is one pass over the whole text."""
    text = without_diacritics(text).replace("’", "")
    for irregular, regular in _IRREGULAR.items():
        text = text.replace(irregular, regular)
    letters = text.encode(errors="replace").translate(_ALIKE, _MOBILE)
    return _ENDING.sub(b"", letters).decode()
