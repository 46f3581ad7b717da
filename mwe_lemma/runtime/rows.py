"""Rows of feature numbers, kept as bytes until a batch joins them into one array."""

from array import array
from collections.abc import Iterable

_ITEM_SIZE = array("I").itemsize


def pack(features: Iterable[int], width: int) -> bytes:
    """The first `width` distinct features as int32, padded with zeros."""
    size = _ITEM_SIZE * width
    distinct = array("I", list(dict.fromkeys(features)))  # "I" fills faster than "i"
    return distinct.tobytes().ljust(size, b"\0")[:size]
