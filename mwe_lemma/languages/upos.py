"""Universal parts of speech for the tags of other traditions."""

import functools
import re

from mwe_lemma.languages import LANGUAGES
from mwe_lemma.languages.tagset import UD, by_word

UPOS = frozenset(
    "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split()
)
TAGSETS = {UD.name: UD} | {own.tagset.name: own.tagset for own in LANGUAGES.values()}

# The first part of an Apertium tag, or a class's name in English.
_ANY_LANGUAGE = by_word(
    ADJ="adjective",
    ADP="pr preposition",
    ADV="preadv adverb",
    CCONJ="cnjcoo conjunction",
    DET="predet determiner",
    INTJ="ij interjection",
    NOUN="n",
    NUM="numeral",
    PRON="prn rel pronoun",
    PROPN="np",
    PUNCT="sent cm lpar rpar guio lquot rquot apos",
    SCONJ="cnjsub cnjadv",
    VERB="v vblex vbser vbmod vbhaver",
)
# A user's table doesn't say which tagset it has, so all are tried.
_CLASSES = _ANY_LANGUAGE | {
    first: pos for tagset in TAGSETS.values() for first, pos in tagset.classes.items()
}
_PARTS = re.compile(r"[|:.\s]+")


@functools.lru_cache(maxsize=4096)
def part_of_speech(tag: str) -> str:
    """The UPOS that a tag alone suggests, or "" for a tag of an unknown tradition."""
    first, *rest = _PARTS.split(tag.strip().lower())
    if first == "subst" and "prop" in rest:
        return "PROPN"
    if first in _CLASSES:
        return _CLASSES[first]
    if first.startswith("<"):
        return "PUNCT"
    return first.upper() if first.upper() in UPOS else ""
