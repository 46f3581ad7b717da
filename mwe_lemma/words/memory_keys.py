"""The hashes under which the network's memory knows a candidate. They are part of the format."""

import functools
import struct
from collections.abc import Sequence
from itertools import repeat
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

# A lemma has two hashes as a whole, and those of its endings, which its compounds share.
_ENDINGS = np.array([2, 3, 4, 5, 6, 8])  # bytes
LEMMA_HASHES, EDIT_HASHES = 2 + len(_ENDINGS), 3

_UNSIGNED = 2**31 - 1  # ONNX has few operators for unsigned integers

# A CRC is linear: that of some bytes is that of as many zeros, with a term for each byte.
_PLACES = range(_ENDINGS.max())  # counted from the end
_OF_ZEROS = np.array(
    [
        [crc32(bytes(size), seed) for seed in range(len(_ENDINGS))]
        for size in range(len(_PLACES) + 1)
    ]
)
_TERMS = np.array(
    [[crc32(bytes([byte]) + bytes(place)) for byte in range(256)] for place in _PLACES], np.uint32
)
_TERMS ^= _TERMS[:, :1].copy()


def memory_keys(
    forms: Sequence[str], lemmas: Sequence[str], stems: Sequence[int]
) -> NDArray[np.int32]:
    """A row for each pair of a form in lower case and a lemma: its lemma's hashes, then its edit's.

    `stems` says how many first letters the two share, in lower case.
    """
    encoded = [*map(str.encode, lemmas)]
    edits = [
        _edit_hashes(form[stem:], lemma.lower()[stem:], form[stem - 1 : stem], form[-3:])
        for form, lemma, stem in zip(forms, lemmas, stems, strict=True)
    ]
    columns = (
        np.fromiter(map(crc32, encoded, repeat(11)), np.uint32),
        np.fromiter([crc32(lemma[::-1], 12) for lemma in encoded], np.uint32),
        _ending_hashes(encoded),
        np.frombuffer(b"".join(edits), np.uint32).reshape(-1, EDIT_HASHES),
    )
    return (np.column_stack(columns) & _UNSIGNED).astype(np.int32)


def _ending_hashes(lemmas: Sequence[bytes]) -> NDArray[np.uint32]:
    """`crc32(lemma[-length:], seed)` for each of `_ENDINGS`, with the seeds 0, 1, 2 and so on."""
    lengths = np.fromiter(map(len, lemmas), np.intp, len(lemmas))
    text, ends = np.frombuffer(b"\0" + b"".join(lemmas), np.uint8), lengths.cumsum()
    places = np.array(_PLACES)[:, None]
    last_bytes = text[np.where(places < lengths, ends - places, 0)]
    terms = np.bitwise_xor.accumulate(_TERMS[places, last_bytes])[_ENDINGS - 1]
    sizes = np.minimum(lengths[:, None], _ENDINGS)
    hashes: NDArray[np.uint32] = terms.T ^ _OF_ZEROS[sizes, range(len(_ENDINGS))].astype(np.uint32)
    return hashes


@functools.lru_cache(1 << 14)
def _edit_hashes(cut: str, added: str, before: str, ending: str) -> bytes:
    seed = crc32(f"{cut}>{added}".encode())
    return struct.pack(
        "3I", seed, crc32(before.encode(), seed + 1), crc32(ending.encode(), seed + 2)
    )
