"""The hashes under which the network's memory knows a candidate. They are part of the format."""

import functools
import struct
from collections.abc import Sequence
from itertools import repeat
from operator import itemgetter
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

# The bytes of a lemma that are hashed, each with its seed. The first two are the whole lemma's,
# and those of its endings are the same for its compounds.
_PARTS = [(slice(None), 11), (slice(None, None, -1), 12)]
_PARTS += [(slice(-length, None), seed) for seed, length in enumerate([2, 3, 4, 5, 6, 8])]
LEMMA_HASHES, EDIT_HASHES = len(_PARTS), 3

_UNSIGNED = 2**31 - 1  # ONNX has few operators for unsigned integers


def memory_keys(
    forms: Sequence[str], lemmas: Sequence[str], stems: Sequence[int]
) -> NDArray[np.int32]:
    """A row for each pair of a form in lower case and a lemma: its lemma's hashes, then its edit's.

    `stems` says how many first letters the two share, in lower case.
    """
    encoded = [*map(str.encode, lemmas)]
    keys = np.empty((len(lemmas), LEMMA_HASHES + EDIT_HASHES), np.uint32)
    for column, (part, seed) in enumerate(_PARTS):
        hashes = map(crc32, map(itemgetter(part), encoded), repeat(seed))
        keys[:, column] = np.fromiter(hashes, np.uint32, len(lemmas))
    edits = [
        _edit_hashes(form[stem:], lemma.lower()[stem:], form[stem - 1 : stem], form[-3:])
        for form, lemma, stem in zip(forms, lemmas, stems, strict=True)
    ]
    keys[:, LEMMA_HASHES:] = np.frombuffer(b"".join(edits), np.uint32).reshape(-1, EDIT_HASHES)
    return (keys & _UNSIGNED).astype(np.int32)


@functools.lru_cache(1 << 14)
def _edit_hashes(cut: str, added: str, before: str, ending: str) -> bytes:
    seed = crc32(f"{cut}>{added}".encode())
    return struct.pack(
        "3I", seed, crc32(before.encode(), seed + 1), crc32(ending.encode(), seed + 2)
    )
