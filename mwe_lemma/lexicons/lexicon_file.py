"""The user's own lexicon, and the compact file that holds it."""

import struct
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path

import marisa_trie

from mwe_lemma.formats.columns import Columns
from mwe_lemma.formats.output import whole
from mwe_lemma.lexicons.look_up import Entry
from mwe_lemma.lexicons.sources import ENTRIES, Row, read_source
from mwe_lemma.text.rewrites import difference

FORMAT_VERSION = 1

_MAGIC = b"mwe-lemma lexicon\n"
_HEADER = struct.Struct(f"<{len(_MAGIC)}sII")  # then the format version and the trie's CRC-32


class OwnLexicon:
    """A trie of lines: form, letters cut, letters added, UPOS, written standard, outdated."""

    def __init__(self, trie: bytes) -> None:
        self._bytes = trie
        self._trie = marisa_trie.Trie().frombytes(trie)

    @classmethod
    def of(cls, rows: Iterable[Row]) -> "OwnLexicon":
        return cls(marisa_trie.Trie(map(_line, rows)).tobytes())

    def __len__(self) -> int:
        return len(self._trie)

    def __reduce__(self) -> tuple[type["OwnLexicon"], tuple[bytes]]:
        return OwnLexicon, (self._bytes,)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, OwnLexicon) and self._bytes == other._bytes

    def __hash__(self) -> int:
        return hash(self._bytes)

    def entries(self, form: str) -> Sequence[Entry]:
        # The trie's order depends on all its other words; an answer must not.
        return [_row(line)[1] for line in sorted(self._trie.keys(f"{form}\t"))]

    def lemma_classes(self, lemmas: Sequence[str]) -> list[str]:
        return [*map(self._lemma_class, lemmas)]

    def _lemma_class(self, lemma: str) -> str:
        lines = self._trie.keys(f"{lemma}\t0\t\t")
        return " ".join(sorted({line.split("\t")[3] or "X" for line in lines}))

    def rows(self) -> Iterable[Row]:
        return map(_row, self._trie.iterkeys())

    def write(self, path: Path) -> None:
        with whole(path) as draft:
            header = _HEADER.pack(_MAGIC, FORMAT_VERSION, zlib.crc32(self._bytes))
            draft.write_bytes(header + self._bytes)


def _line(row: Row) -> str:
    form, entry = row
    cut, added = difference(form, entry.lemma)
    age = "old" if entry.outdated else ""
    return f"{form}\t{cut}\t{added}\t{entry.pos}\t{entry.standard}\t{age}"


def _row(line: str) -> Row:
    form, cut, added, pos, standard, outdated = line.split("\t")
    lemma = form[: len(form) - int(cut)] + added
    return form, Entry(lemma, pos, "", standard, 0, bool(outdated))


def read_lexicon(path: Path, language: str, columns: Columns = ENTRIES) -> OwnLexicon:
    """A built lexicon, or anything that one can be built from."""
    if path.is_file():
        with path.open("rb") as file:
            if (header := file.read(_HEADER.size)).startswith(_MAGIC):
                return OwnLexicon(_checked(path, header, file.read()))
    if not (lexicon := OwnLexicon.of(read_source(path, language, columns))):
        raise ValueError(f"{path} has no entries")
    return lexicon


def _checked(path: Path, header: bytes, trie: bytes) -> bytes:
    _, version, checksum = _HEADER.unpack(header.ljust(_HEADER.size, b"\0"))
    if version > FORMAT_VERSION:
        raise ValueError(
            f"the lexicon {path} has format version {version}, and this release reads up to "
            f"{FORMAT_VERSION}; upgrade mwe-lemma"
        )
    if not trie or zlib.crc32(trie) != checksum:
        raise ValueError(f"the lexicon {path} is damaged; copy or build it again")
    return trie
