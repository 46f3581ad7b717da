"""The filters and the lemma-disjoint split of the Polish paper's dataset version 1.2."""

import re
import zlib
from typing import Literal

from mwe_lemma.text.spelling import collapse

Side = Literal["training", "tuning", "validation"]

_DIGIT_OR_INITIALS = re.compile(r"\d|[A-ZĄĆĘŁŃÓŚŹŻ]\. [A-ZĄĆĘŁŃÓŚŹŻ]")


def passes_filters(form: str, lemma: str) -> bool:
    """No digit, no initials like `A. B`, and the same words by their first two characters."""
    if _DIGIT_OR_INITIALS.search(form) or _DIGIT_OR_INITIALS.search(lemma):
        return False
    starts = [[word[:2] for word in text.lower().split()] for text in (form, lemma)]
    return starts[0] == starts[1]


def lemma_key(lemma: str) -> str:
    return collapse(lemma).lower()


def side(lemma: str) -> Side:
    """A fifth of the lemmas are for validation, and an eighth of the others for tuning."""
    rest, fifth = divmod(zlib.crc32(lemma_key(lemma).encode()), 5)
    if fifth == 0:
        return "validation"
    return "tuning" if rest % 8 == 0 else "training"
