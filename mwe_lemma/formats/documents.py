"""A user's texts: plain files, folders of them, pipes, and a column of a table."""

import math
import os
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from mwe_lemma.formats import sheets
from mwe_lemma.formats.columns import Columns, filled
from mwe_lemma.formats.header import Row
from mwe_lemma.formats.sheets.sheet import Formula, Sheet
from mwe_lemma.formats.text import read_blocks

TEXTS = Columns(
    required=["text"],
    optional=["id"],
    synonyms=dict.fromkeys("tekst treść tresc content body".split(), "text"),
    chosen={},
    has_prose=True,
)
LONGEST_PART = 100_000  # characters

_PROSE_SUFFIXES = {".txt", ".md"}
_MARKUP_SUFFIXES = {".html", ".htm", ".xml", ".rtf"}
# Where a long text is cut, the least likely to be inside a name first.
_BREAKS = (
    re.compile(r"\n\r?\n"),
    re.compile(r"[.!?](?<=\w{5}.)\r?\n"),  # not after an initial or an abbreviation
    re.compile(r"[.!?](?<=\w{5}.) "),
    re.compile(r"[,;]\s"),
    re.compile(r"\b[a-z]\w{3,}+\s(?=[a-z])"),  # between two words in lower case
    re.compile(r"\n"),
    re.compile(r"\s"),
)


class Document(NamedTuple):
    file: str
    row: int | None = None  # in a table
    id: str | None = None


class Part(NamedTuple):
    """A whole document, or a stretch of a long one."""

    document: Document
    start: int
    text: str


@dataclass(frozen=True, kw_only=True)
class Reader:
    kind: str | None  # "text" or a table's format, if the user has named it
    columns: Columns
    code_page: str | None

    def parts(self, path: Path, name: str, report: Callable[[str], None]) -> Iterator[Part]:
        """`name` is what the user calls the file. `report` is told of what it passes over."""
        kind = self.kind or sheets.named_kind(Path(name))
        suffixes = {suffix.lower() for suffix in Path(name).suffixes[-2:]}
        if not kind and suffixes & _MARKUP_SUFFIXES:
            raise ValueError(f"{name} has markup; save it as plain text, or give --from text")
        if not kind and not self.columns.choice("text"):
            kind = "text" if suffixes & _PROSE_SUFFIXES else sheets.shown_kind(path) or "text"
        elif not kind and suffixes & _PROSE_SUFFIXES and not self._has_header(path):
            kind = "text"
        if kind == "text":
            yield from _cut(Document(name), read_blocks(path, self.code_page))
            return
        with sheets.open_book(path, kind, self.columns, self.code_page) as book:
            if book.skipped:
                report(f"{name}: these sheets have no column of texts: {', '.join(book.skipped)}")
            for sheet in book.sheets:
                file = f"{name}, {sheet.name}" if len(book.sheets) > 1 else name
                yield from _cells(sheet, file, report)

    def _has_header(self, path: Path) -> bool:
        """Excel saves a table with tabs as .txt."""
        try:
            with sheets.open_book(path, None, self.columns, self.code_page):
                return True
        except ValueError:
            return False


def files_in(folder: Path, report: Callable[[OSError], None]) -> Iterator[Path]:
    """At any depth, in order, without hidden files and those that Office and Windows leave."""
    for parent, folders, names in os.walk(folder, onerror=report):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        for name in sorted(names):
            if not name.startswith((".", "~$")) and name not in ("Thumbs.db", "desktop.ini"):
                yield Path(parent, name)


def _cells(sheet: Sheet, file: str, report: Callable[[str], None]) -> Iterator[Part]:
    for row in sheet.rows:
        text = _cell(sheet, row, "text")
        if fault := _fault(sheet, row, text):
            report(f"{file}, row {row.number} is left out: {fault}")
        elif text is not None:
            own_id = _cell(sheet, row, "id")
            document = Document(file, row.number, None if own_id is None else _as_text(own_id))
            yield from _cut(document, [_as_text(text)])


def _cell(sheet: Sheet, row: Row, name: str) -> Any:
    """NaN is how pandas writes a missing value."""
    cell = sheet.cell(row, name)
    return None if isinstance(cell, float) and math.isnan(cell) else cell


def _as_text(cell: Any) -> str:
    """JSON may hold half of an emoji, which no other format can."""
    return str(cell).encode(errors="replace").decode()


def _fault(sheet: Sheet, row: Row, text: Any) -> str | None:
    if isinstance(text, Formula):
        return text.fault
    if isinstance(text, list | dict | bytes):
        return "its cell is not text"
    if filled(row.cells[len(sheet.header) :]):
        return "it has more cells than the header has columns"
    return sheet.fault(row) if sheet.fault else None


def _cut(document: Document, blocks: Iterable[str]) -> Iterator[Part]:
    start, held = 0, ""
    for block in blocks:
        held += block
        taken = 0
        while len(held) - taken > LONGEST_PART:
            end = _last_break(held, taken + LONGEST_PART // 2, taken + LONGEST_PART)
            yield Part(document, start + taken, held[taken:end])
            taken = end
        start, held = start + taken, held[taken:]
    if held.strip():
        yield Part(document, start, held)


def _last_break(text: str, earliest: int, latest: int) -> int:
    for mark in _BREAKS:
        if ends := [found.end() for found in mark.finditer(text, earliest, latest)]:
            return ends[-1]
    return latest
