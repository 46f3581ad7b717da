"""Adding two columns to a workbook's sheets.

The workbook is copied part by part, and cells are added to the rows in its sheets' XML. A
library's rewrite would lose charts, comments and the results of formulas.
"""

import io
import re
import shutil
import zipfile
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import IO, NamedTuple
from xml.sax.saxutils import escape

from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.utils import column_index_from_string, get_column_letter
from openpyxl.worksheet.cell_range import CellRange

from mwe_lemma.formats.sheets.sheet import Answered, Sheet

Values = tuple[str, str | float]  # of a row's two new cells

_MOST_COLUMNS = 16_384
_BLOCK = 1 << 18
_NEEDS_ZIP64 = 1 << 29  # bytes of a part that may outgrow the plain format
_NARROWEST, _NEW_WIDTH = 3, 20  # characters

_ROW_END = re.compile(r"</(?:\w+:)?row>")
_ROW = re.compile(r"<(?P<prefix>\w+:)?row\b(?P<attributes>[^>]*)>")
_CELL = re.compile(r"<(?:\w+:)?c\b(?P<attributes>[^>]*?)(?:/>|>.*?</(?:\w+:)?c>)", re.DOTALL)
_COLUMN = re.compile(r"<(?P<tag>(?:\w+:)?col)\b(?P<attributes>[^>]*?)(?:/>|>\s*</(?P=tag)>)")
_MERGED = re.compile(r"""<(?:\w+:)?mergeCell\b[^>]*\bref=["']([A-Z]+\d+:[A-Z]+\d+)["']""")
_ATTRIBUTE = re.compile(r"""([\w:]+)=["']([^"']*)["']""")
_NUMBER = re.compile(r"""\br=["'](\d+)""")
_LETTERS = re.compile(r"""\br=["']([A-Z]+)""")
_EXTENT = re.compile(r'<(?:\w+:)?dimension\b[^>]*/>| spans="[^"]*"')  # hints that would be wrong


class Layout(NamedTuple):
    part: str  # the sheet's file in the archive
    first_row: int  # the header's, if there is one
    has_header: bool
    taken: set[int]  # the columns that the table has, from 0
    merged: list[CellRange]


def extend_workbook(
    path: Path, sheets: Sequence[Sheet], answer: Callable[[Sheet], Answered]
) -> None:
    by_part = {sheet.layout.part: sheet for sheet in sheets}
    with (
        zipfile.ZipFile(sheets[0].path) as old,
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for part in old.infolist():
            with (
                old.open(part) as source,
                new.open(part.filename, "w", force_zip64=part.file_size > _NEEDS_ZIP64) as target,
            ):
                if sheet := by_part.get(part.filename):
                    column = _free_column(sheet)
                    pieces = _extended(source, column, _new_values(sheet, answer(sheet)))
                    target.writelines(piece.encode() for piece in pieces)
                else:
                    shutil.copyfileobj(source, target)


def legal_text(text: str) -> str:
    """XML has no control characters; Excel reads this escape as the character."""
    return str(ILLEGAL_CHARACTERS_RE.sub(lambda found: f"_x{ord(found[0]):04X}_", text))


def _new_values(sheet: Sheet, rows: Answered) -> Iterator[tuple[int, Values]]:
    if sheet.layout.has_header:
        yield sheet.layout.first_row, sheet.new_names()
    yield from ((row.number, answer) for row, answer in rows if answer)


def merged_ranges(path: Path, part: str) -> list[CellRange]:
    """openpyxl doesn't give them for a sheet that it reads row by row."""
    with zipfile.ZipFile(path) as archive, archive.open(part) as source:
        [after_rows] = [piece for piece, is_row in _pieces(source) if not is_row]
    return [CellRange(reference) for reference in _MERGED.findall(after_rows)]


def _free_column(sheet: Sheet) -> int:
    """The number of the first of two columns with no values, and no merged range to hide ours."""
    taken = {place + 1 for place in sheet.layout.taken}
    for merged in sheet.layout.merged:
        if merged.max_row >= sheet.layout.first_row:
            taken.update(range(merged.min_col, merged.max_col + 1))
    for column in range(1, _MOST_COLUMNS):
        if column not in taken and column + 1 not in taken:
            return column
    raise ValueError(f"{sheet.path}: the sheet {sheet.name!r} has no room for two more columns")


def _pieces(source: IO[bytes]) -> Iterator[tuple[str, bool]]:
    """The XML, cut after each row. The last piece is the only one that ends in no row."""
    text, held = io.TextIOWrapper(source, "utf-8", newline=""), ""
    while block := text.read(max(_BLOCK, len(held))):
        held += block
        start = 0
        for end in _ROW_END.finditer(held):
            yield held[start : end.end()], True
            start = end.end()
        held = held[start:]
    yield held, False


def _extended(source: IO[bytes], column: int, new: Iterator[tuple[int, Values]]) -> Iterator[str]:
    number, due = 0, next(new, None)
    for piece, is_row in _pieces(source):
        if not is_row:
            yield piece
            continue
        is_first = number == 0
        for start in _ROW.finditer(piece):  # empty rows close themselves, so there may be several
            given = _NUMBER.search(start["attributes"])
            number = int(given[1]) if given else number + 1
        cells_end = piece.rindex("<")
        opening, cells = piece[: start.end()], piece[start.end() : cells_end]
        if is_first:
            opening = _COLUMN.sub(lambda found: _shown(found, column), opening)
        while due and due[0] < number:
            due = next(new, None)
        if due and due[0] == number:
            prefix = start["prefix"] or ""
            added = (
                _cell(prefix, f"{get_column_letter(place)}{number}", value)
                for place, value in enumerate(due[1], column)
            )
            cells = _inserted(cells, column, "".join(added))
        yield _EXTENT.sub("", opening) + cells + piece[cells_end:]
    for _ in new:  # to its end, so that its workers and its progress bar end too
        pass


def _inserted(cells: str, column: int, added: str) -> str:
    """Cells must be in order. Empty ones that have only a style give way to the new two."""
    end_of_earlier, start_of_later, place = 0, 0, 0
    for cell in _CELL.finditer(cells):
        letters = _LETTERS.search(cell["attributes"])
        place = column_index_from_string(letters[1]) if letters else place + 1
        if place > column + 1:
            break
        start_of_later = cell.end()
        if place < column:
            end_of_earlier = cell.end()
    return cells[:end_of_earlier] + added + cells[start_of_later:]


def _shown(columns: re.Match[str], column: int) -> str:
    """A range of columns, cut so that the new two are not hidden with the rest."""
    attributes = dict(_ATTRIBUTE.findall(columns["attributes"]))
    first, last = int(attributes["min"]), int(attributes["max"])
    is_narrow = float(attributes.get("width", _NEW_WIDTH)) < _NARROWEST
    is_hidden = is_narrow or attributes.get("hidden") in ("1", "true")
    if not is_hidden or last < column or first > column + 1:
        return columns[0]

    def element(start: int, end: int, settings: dict[str, str]) -> str:
        named = chain(settings.items(), [("min", str(start)), ("max", str(end))])
        written = " ".join(f'{name}="{value}"' for name, value in dict(named).items())
        return f"<{columns['tag']} {written}/>" if start <= end else ""

    visible = {"width": str(_NEW_WIDTH), "customWidth": "1"}
    return (
        element(first, column - 1, attributes)
        + element(max(first, column), min(last, column + 1), visible)
        + element(column + 2, last, attributes)
    )


def _cell(prefix: str, place: str, value: str | float) -> str:
    if isinstance(value, float):
        return f'<{prefix}c r="{place}"><{prefix}v>{value:.4f}</{prefix}v></{prefix}c>'
    text = f'<{prefix}t xml:space="preserve">{escape(legal_text(value))}</{prefix}t>'
    return f'<{prefix}c r="{place}" t="inlineStr"><{prefix}is>{text}</{prefix}is></{prefix}c>'
