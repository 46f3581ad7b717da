"""Excel's workbooks.

Written again, a workbook is copied part by part, and two cells are added to each row of one
sheet's XML. A library's rewrite would lose charts, comments and the results of formulas.
"""

import io
import re
import shutil
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterator
from datetime import datetime, time
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any, NamedTuple
from xml.sax.saxutils import escape

import openpyxl
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.utils import get_column_letter

from mwe_lemma.formats.sheets.sheet import HEADER_WITHIN, Answered, Names, Row, Sheet, Wanted

_MOST_ROWS, _MOST_COLUMNS, _LONGEST_CELL = 1_048_576, 16_384, 32_767
_ZEROS = re.compile("00+")
_ROW_END = re.compile(r"(</(?:\w+:)?row>)")
_ROW = re.compile(r"<(\w+:)?row\b([^>]*)>")
_NUMBER = re.compile(r"""\br=["'](\d+)""")
_EXTENT = re.compile(r'<(?:\w+:)?dimension\b[^>]*/>| spans="[^"]*"')  # hints that would be wrong


class _Layout(NamedTuple):
    part: str
    header_row: int


def read(path: Path, kind: str | None, wanted: Wanted) -> Sheet:
    """The first sheet that has the phrase's column, starting with the one that was open."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of styles and extensions, which are copied anyway
            content = path.read_bytes()
            book, formulas = (
                openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=results)
                for results in (True, False)
            )
        sheets = sorted(book.worksheets, key=lambda sheet: sheet is not book.active)
        tops = [list(islice(_rows(path, sheet), HEADER_WITHIN)) for sheet in sheets]
    except Exception as error:  # from the archive, the XML parser or the reader
        raise ValueError(f"{path} is not a whole XLSX workbook") from error
    for sheet, top in zip(sheets, tops, strict=True):
        for row in top:
            if any(row.cells) and (columns := wanted.columns(row.cells, path)):
                start = row.number - wanted.by_number
                # The new columns go beyond the widest row, which may be wider than the header.
                written = formulas[sheet.title]
                shapes = Counter(
                    (len(cells), any(str(cell)[:1] == "=" for cell in cells))
                    for _, cells, _ in _rows(path, written)
                )
                names = [] if wanted.by_number else ["" if c is None else str(c) for c in row.cells]
                header = names + [""] * (max(shapes)[0] - len(names))
                if len(header) + 2 > _MOST_COLUMNS or max(columns[0], columns[1] or 0) >= len(
                    header
                ):
                    raise ValueError(f"{path} has {len(header)} columns, which doesn't fit")
                rows = _rows(path, sheet)
                if any(has_formula for _, has_formula in shapes):
                    rows = map(_or_formulas, rows, _rows(path, written))
                rows = islice(rows, start, None)
                layout = _Layout(sheet._worksheet_path, 0 if wanted.by_number else start)
                return Sheet(path, "xlsx", header, columns, rows, layout, shapes.total() - start)
    raise wanted.missing(path, next((row.cells for row in chain(*tops) if row.cells), []))


def _rows(path: Path, sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs write a wrong one
    try:
        for number, cells in enumerate(sheet.iter_rows(), 1):
            yield Row(number, [*map(_value, cells)])
    except Exception as error:
        raise ValueError(f"{path} is not a whole XLSX workbook") from error


def _value(cell: Any) -> Any:
    """What the cell shows, where its format is part of that: 00950, or a date with no hour."""
    value = cell.value
    if isinstance(value, int) and _ZEROS.fullmatch(cell.number_format):
        return str(value).zfill(len(cell.number_format))
    return value.date() if isinstance(value, datetime) and value.time() == time() else value


def _or_formulas(results: Row, formulas: Row) -> Row:
    """A formula that no spreadsheet has worked out yet stands for itself."""
    pairs = zip(results.cells, formulas.cells, strict=True)
    return results._replace(cells=[formula if value is None else value for value, formula in pairs])


def write(path: Path, kind: str, sheet: Sheet, names: Names, rows: Answered) -> None:
    if sheet.kind != kind:
        return _write_new(path, sheet, names, rows)
    added = chain(
        [(sheet.layout.header_row, names)], ((row.number, answer) for row, answer in rows if answer)
    )
    with (
        zipfile.ZipFile(sheet.path) as old,
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for part in old.infolist():
            with (
                old.open(part) as source,
                new.open(part.filename, "w", force_zip64=part.file_size > 1 << 29) as target,
            ):
                if part.filename == sheet.layout.part:
                    target.writelines(map(str.encode, _extended(source, len(sheet.header), added)))
                else:
                    shutil.copyfileobj(source, target)


def _extended(source: IO[bytes], width: int, added: Iterator[tuple[int, Any]]) -> Iterator[str]:
    letters = get_column_letter(width + 1), get_column_letter(width + 2)
    text, held, number = io.TextIOWrapper(source, "utf-8", newline=""), "", 0
    due, values = next(added)
    while block := text.read(1 << 18):
        *pieces, held = _ROW_END.split(held + block)
        for row, end in zip(pieces[::2], pieces[1::2], strict=True):
            for start in (starts := list(_ROW.finditer(row))):  # empty rows close themselves
                number = int(found[1]) if (found := _NUMBER.search(start[2])) else number + 1
            while due < number:
                due, values = next(added, (_MOST_ROWS + 1, None))
            cells = ""
            if due == number:
                prefix = starts[-1][1] or ""
                cells = "".join(
                    _cell(prefix, f"{c}{number}", v) for c, v in zip(letters, values, strict=True)
                )
            yield _EXTENT.sub("", row[: starts[-1].end()]) + row[starts[-1].end() :] + cells + end
    yield held


def _cell(prefix: str, place: str, value: str | float) -> str:
    if isinstance(value, float):
        return f'<{prefix}c r="{place}"><{prefix}v>{value:.4f}</{prefix}v></{prefix}c>'
    text = f'<{prefix}t xml:space="preserve">{escape(_legal(value))}</{prefix}t>'
    return f'<{prefix}c r="{place}" t="inlineStr"><{prefix}is>{text}</{prefix}is></{prefix}c>'


def _legal(text: str) -> str:
    """XML has no control characters; Excel reads this escape as the character."""
    return str(ILLEGAL_CHARACTERS_RE.sub(lambda found: f"_x{ord(found[0]):04X}_", text))


def _write_new(path: Path, sheet: Sheet, names: Names, rows: Answered) -> None:
    book = openpyxl.Workbook(write_only=True)
    page = book.create_sheet()

    def cell(value: Any) -> Any:
        # Excel's numbers have 15 digits, and a longer id must not be rounded.
        if (
            value is None
            or isinstance(value, float)
            or (isinstance(value, int) and abs(value) < 10**15)
        ):
            return value
        if len(text := _legal(str(value))) > _LONGEST_CELL:
            raise ValueError(
                f"{sheet.path} has a cell of over {_LONGEST_CELL} characters, which XLSX can't hold"
            )
        made = WriteOnlyCell(page, text)
        made.data_type = "s"  # not a formula, whatever it starts with
        return made

    try:
        page.append([*map(cell, [*sheet.headings(), *names])])
        for number, (row, answer) in enumerate(rows, 2):
            if number > _MOST_ROWS:
                raise ValueError(f"{sheet.path} has over {_MOST_ROWS} rows, which XLSX can't hold")
            added = (answer[0], round(answer[1], 4)) if answer else ()
            page.append([*map(cell, [*sheet.fitted(row), *added])])
    finally:
        book.save(path)  # it also ends the library's own temporary file
