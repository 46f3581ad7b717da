"""The user's list of known names, from a program or from a table."""

from collections.abc import Iterable, Mapping
from itertools import islice
from pathlib import Path

from mwe_lemma.formats import sheets
from mwe_lemma.formats.columns import Columns, filled
from mwe_lemma.formats.delimited import NO_SEPARATOR, Delimited
from mwe_lemma.formats.tables import from_text
from mwe_lemma.formats.text import read_lines

_HEADINGS = ("names", "nazwa", "nazwy", "imię i nazwisko", "lemma", "lemat", "phrase", "fraza")
_COLUMNS = Columns(required=["name"], synonyms=dict.fromkeys(_HEADINGS, "name"))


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
    """One name a line, or the column of a table that is headed as names."""
    kind = sheets.named_kind(path)
    if kind in (None, "csv", "tsv", "list"):
        names = _read_text(path, code_page, has_quoting=kind == "csv")
    else:
        with sheets.open_book(path, kind, _COLUMNS, code_page) as book:
            names = [
                name
                for sheet in book.sheets
                for row in sheet.rows
                for name in filled(row.cells[sheet.places["name"] :][:1])
            ]
    if not names:
        raise ValueError(f"{path} has no names")
    return names


def _read_text(path: Path, code_page: str | None, has_quoting: bool) -> list[str]:
    text = Delimited(read_lines(path, code_page), path)
    top = [row for row in text.top() if filled(row.cells)]
    column = start = 0
    if header := text.find_header(_COLUMNS):
        column, start = header.places["name"], header.start
    elif 2 * sum(len(filled(row.cells)) > 1 for row in top) > len(top):
        if has_quoting or text.separator != ",":
            raise _COLUMNS.missing(path, top[0].cells)
        text.separator = NO_SEPARATOR
    elif not all(len(row.cells) > 1 for row in top) or not has_quoting:
        text.separator = NO_SEPARATOR  # a comma is part of a name
    cells = (row.cells[column : column + 1] for row in islice(text.rows(), start, None))
    return [from_text(name) for cell in cells for name in filled(cell)]
