"""The user's list of known names, from a program or from a table."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from mwe_lemma.formats import sheets
from mwe_lemma.formats.columns import Columns, Places, filled
from mwe_lemma.formats.delimited import Delimited
from mwe_lemma.formats.sheets.sheet import Book
from mwe_lemma.formats.tables import from_text
from mwe_lemma.formats.text import read_lines

_HEADINGS = ("names", "nazwa", "nazwy", "imię i nazwisko", "lemma", "lemat", "phrase", "fraza")


class _NameColumns(Columns):
    def check_loose_heading(self, header: Sequence[str], places: Places, source: Path) -> None:
        """No heading of names is loose, and a plain list has no column of that name to check."""


_COLUMNS = _NameColumns(required=["name"], synonyms=dict.fromkeys(_HEADINGS, "name"))


def checked_names(names: Iterable[str]) -> tuple[str, ...]:
    """Each name once, on one line."""
    if (
        isinstance(names, bytes | Mapping)
        or hasattr(type(names), "columns")
        or not isinstance(names, Iterable)
    ):
        raise TypeError(f"known_names are a list or a file's path, not {type(names).__name__}")
    found = list(names)
    for place, name in enumerate(found):
        if not isinstance(name, str):
            raise TypeError(f"known name {place} is not a string: {name!r:.80}")
    return tuple(dict.fromkeys(filter(None, (" ".join(name.split()) for name in found))))


def read_names(path: Path, code_page: str | None) -> list[str]:
    with open_names(path, _COLUMNS, code_page) as book:
        names = [
            from_text(name)
            for sheet in book.sheets
            for row in sheet.rows
            for name in filled(row.cells[sheet.places.get("name", 0) :][:1])
        ]
    if not names:
        raise ValueError(f"{path} has no names")
    return names


def open_names(path: Path, columns: Columns, code_page: str | None) -> AbstractContextManager[Book]:
    """One name a line, or the column of a table that is headed as names."""
    kind = sheets.named_kind(path)
    if path.is_file() and (kind or sheets.shown_kind(path)) in (None, "csv", "tsv"):
        kind = _text_kind(path, kind, columns, code_page)
    return sheets.open_book(path, kind, columns, code_page)


def _text_kind(path: Path, kind: str | None, columns: Columns, code_page: str | None) -> str | None:
    """A file named as a table needs a header. In any other, a comma is part of a name."""
    text = Delimited(read_lines(path, code_page), path, columns)
    if not (top := [row for row in text.top() if filled(row.cells)]):
        raise ValueError(f"{path} has no names")
    if text.find_header(columns):
        return kind
    is_cut = 2 * sum(len(filled(row.cells)) > 1 for row in top) > len(top)
    if kind or columns.chosen or (is_cut and text.separator != ","):
        raise columns.missing(path, top[0].cells, ", or name a plain list .txt")
    return "list"
