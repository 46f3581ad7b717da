"""One spelling for what is typed or typeset in several ways."""

import re
import unicodedata
from collections.abc import Sequence

# Joiners (U+200C, U+200D) stay: emoji and Persian are spelled with them.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
_HYPHEN = re.compile("[\u2010\u2011]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")  # as text copied from a PDF has them
_APOSTROPHE = re.compile("['‘´`ʼ]")
_STRESS = re.compile("(?i)(?<=[аеёиоуыэюяєії])\u0301")  # as encyclopaedias mark it: Москве́
_UNUSUAL = re.compile("[^\0-\x9f¡-¬®-žЀ-ґ–—‘’“”„…]")  # anything that cleaning might change
_CYRILLIC = re.compile("[а-ґ]")
# A Latin letter typed for the Cyrillic one that looks the same: Росiя, Джoнсон.
_LOOK_ALIKE = re.compile("(?<=[а-ґ])[aceiopxy]+(?![a-z])|(?<![a-z])[aceiopxy](?=[а-ґ])")
_AS_CYRILLIC = str.maketrans("aceiopxy", "асеіорху")
_ROMAN = re.compile("[IVXL]+")


def clean(text: str) -> str:
    """Undo what typesetting and file systems do to text: NFD, soft hyphens, special spaces."""
    if not _UNUSUAL.search(text):
        return text
    plain = _HYPHEN.sub("-", _SPACE.sub(" ", _INVISIBLE.sub("", text)))
    plain = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), plain)
    return unicodedata.normalize("NFC", _STRESS.sub("", plain))


def collapse(text: str) -> str:
    """Single spaces, and one encoding of each letter."""
    return unicodedata.normalize("NFC", " ".join(text.split()))


def plain(word: str) -> str:
    """A word as the word-level models and lexicons spell it: clean, with straight apostrophes."""
    if word.isalpha() and (word.isascii() or max(word) < "\u0180"):
        return word
    return _APOSTROPHE.sub("'", clean(word).replace("’", "'")).encode(errors="replace").decode()


def fold(text: str) -> str:
    """Lower case, with every apostrophe written as SGJP writes it, and ё as е."""
    lower = text.lower()
    if not lower.isalpha() or "ʼ" in lower:
        lower = _APOSTROPHE.sub("’", lower)
    if lower.isascii() or not _CYRILLIC.search(lower):
        return lower
    return _LOOK_ALIKE.sub(lambda found: found[0].translate(_AS_CYRILLIC), lower).replace("ё", "е")


def utf8(words: Sequence[str]) -> list[bytes]:
    """Each word's bytes, all in one call. No word holds a line break."""
    return "\n".join(words).encode(errors="surrogatepass").split(b"\n") if words else []


def shape(word: str) -> str:
    if not word:
        return "none"
    if not word.isalpha() and any(map(str.isdigit, word)):
        return "number" if word.isdigit() else "code"
    if word.isupper():
        return "roman" if _ROMAN.fullmatch(word) else "upper"
    if word.islower():
        return "lower"
    return "title" if word[1:].islower() else f"mixed {word[0].isupper()} {word[-1].isupper()}"
