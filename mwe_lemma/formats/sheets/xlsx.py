"""Excel's workbooks: reading them, and making one of another format's table."""

import io
import math
import pickle
import re
import warnings
import zlib
from collections.abc import Iterator, Sequence
from datetime import datetime, time
from itertools import chain, islice
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.cell import WriteOnlyCell
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.cell_range import CellRange

from mwe_lemma.formats.columns import Columns, Places, filled
from mwe_lemma.formats.delimited import join_cells
from mwe_lemma.formats.header import HEADER_WITHIN, DataAboveHeader, Header, Row, find_header
from mwe_lemma.formats.sheets.sheet import (
    Answered,
    Book,
    Formula,
    Records,
    Schema,
    Sheet,
    cell_text,
    flat,
)
from mwe_lemma.formats.sheets.xlsx_xml import Layout, legal_text, merged_ranges

_MOST_ROWS, _LONGEST_CELL = 1_048_576, 32_767
_MOST_DIGITS = 15  # of Excel's numbers
_TEXT_WIDTH, _NUMBER_WIDTH = 32, 12  # of a column, in characters
_PACKED_ROWS = 1000
_ZEROS = re.compile("00+")


def read(path: Path, kind: str | None, columns: Columns, code_page: str | None) -> Book:
    """The sheets that have the phrase's column, the visible ones first."""
    results, formulas = _load(path)
    book = Book([])
    faults: list[ValueError] = []
    first_rows: list[Row] = []
    for page in sorted(results.worksheets, key=lambda page: page.sheet_state != "visible"):
        top = list(islice(_rows(path, page), max(HEADER_WITHIN, columns.header_row or 0)))
        if not (first := next((row for row in top if filled(row.cells)), None)):
            continue
        first_rows.append(first)
        if columns.by_number and book.sheets:  # a number says nothing of what a sheet holds
            book.skipped.append(page.title)
            continue
        try:
            header = find_header(top, columns, path)
        except ValueError as error:
            if not (isinstance(error, DataAboveHeader) or columns.header_row):
                raise
            faults.append(error)
            header = None
        if header:
            book.sheets.append(_sheet(path, page, formulas[page.title], header))
        else:
            book.skipped.append(page.title)
    if book.sheets:
        return book
    if not first_rows:
        raise ValueError(f"{path} has no {columns.required[0]}s")
    raise faults[0] if faults else columns.missing(path, first_rows[0].cells)


def sheets_as_text(path: Path) -> Iterator[tuple[str, Iterator[str]]]:
    """Each sheet's name, and its rows as lines with a tab after every cell."""
    results, formulas = _load(path)

    def line(row: Row) -> str:
        for cell in row.cells:
            if isinstance(cell, Formula):
                raise ValueError(f"{path}: {cell.fault}")
        texts = (" ".join((cell_text(cell) or "").split()) for cell in row.cells)
        return join_cells(texts, "\t") + "\t\n"

    for page in results.worksheets:
        rows = map(_or_formulas, _rows(path, page), _rows(path, formulas[page.title]))
        yield page.title, map(line, rows)


def _load(path: Path) -> tuple[Any, Any]:
    """The workbook with its formulas' results, and with the formulas themselves."""
    content = path.read_bytes()
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of styles and extensions, which are copied anyway
            return (
                openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True),
                openpyxl.load_workbook(io.BytesIO(content), read_only=True),
            )
    except Exception as error:  # from the archive, the XML parser or the reader
        raise ValueError(f"{path} is not a whole XLSX workbook") from error


def _sheet(path: Path, results: Any, formulas: Any, header: Header) -> Sheet:
    first_row = header.row.number if header.row else header.start + 1
    used: set[int] = set()  # the columns with a value; a cell with only a style is free
    has_formulas, last_row = False, header.start
    kept = _PackedRows()  # parsing them again would take half as long as lemmatising them
    for row in _rows(path, formulas):
        kept.append(row)
        if row.number < first_row:
            continue
        used.update(place for place, cell in enumerate(row.cells) if cell not in (None, ""))
        has_formulas = has_formulas or any(isinstance(cell, Formula) for cell in row.cells)
        last_row = row.number
    width = max(used) + 1
    if max(header.places.values()) >= width:
        raise ValueError(f"{path} has only {width} columns")

    names = [""] * width
    for place, cell in enumerate(header.row.cells[:width] if header.row else []):
        names[place] = "" if cell is None else str(cell)
    last_named = max(chain(header.places.values(), (p for p, name in enumerate(names) if name)))
    rows = iter(kept)
    if has_formulas:
        rows = map(_or_formulas, _rows(path, results), rows)
    layout = Layout(
        part=results._worksheet_path,
        first_row=first_row,
        has_header=header.row is not None,
        taken=used | set(range(last_named + 1)),
        merged=merged_ranges(path, results._worksheet_path),
    )
    rows = _merged_down(islice(rows, header.start, None), layout.merged, header.places)
    return Sheet(
        path=path,
        kind="xlsx",
        header=names,
        places=header.places,
        rows=rows,
        name=results.title,
        layout=layout,
        size=last_row - header.start,
    )


class _PackedRows:
    """Rows that are held in about as much memory as their workbook takes on disk."""

    def __init__(self) -> None:
        self._packed: list[bytes] = []
        self._latest: list[Row] = []

    def append(self, row: Row) -> None:
        self._latest.append(row)
        if len(self._latest) == _PACKED_ROWS:
            self._packed.append(zlib.compress(pickle.dumps(self._latest), 1))
            self._latest = []

    def __iter__(self) -> Iterator[Row]:
        for packed in self._packed:
            yield from pickle.loads(zlib.decompress(packed))
        yield from self._latest


def _merged_down(rows: Iterator[Row], merged: list[CellRange], places: Places) -> Iterator[Row]:
    """A phrase or a context that is merged over several rows belongs to each of them."""
    last_rows = {(cells.min_row, cells.min_col - 1): cells.max_row for cells in merged}
    held: dict[int, tuple[int, Any]] = {}  # for a column: a range's last row, and its value
    for row in rows:
        for place in places.values():
            last_row, value = held.get(place, (0, None))
            if row.number <= last_row:
                row.cells.extend([None] * (place + 1 - len(row.cells)))
                row.cells[place] = value
            elif (row.number, place) in last_rows and place < len(row.cells):
                held[place] = last_rows[row.number, place], row.cells[place]
        yield row


def _rows(path: Path, page: Any) -> Iterator[Row]:
    page.reset_dimensions()  # some programs write a wrong one
    try:
        for number, cells in enumerate(page.iter_rows(), 1):
            yield Row(number, [_value(cell) for cell in cells])
    except Exception as error:
        raise ValueError(f"{path} is not a whole XLSX workbook") from error


def _value(cell: Any) -> Any:
    """What the cell shows, where its format is part of that: 00950, or a date with no hour."""
    value = cell.value
    if cell.data_type == "f":
        formula = Formula(getattr(value, "text", value) or "=")  # an array formula is an object
        formula.cell = cell.coordinate
        return formula
    if value is None:
        return "" if cell.data_type == "str" else None  # "str" is a formula's result
    if isinstance(value, int) and _ZEROS.fullmatch(cell.number_format):
        return str(value).zfill(len(cell.number_format))
    return value.date() if isinstance(value, datetime) and value.time() == time() else value


def _or_formulas(results: Row, formulas: Row) -> Row:
    """A formula that no spreadsheet has worked out yet stands for itself."""
    pairs = zip(results.cells, formulas.cells, strict=True)
    return results._replace(cells=[formula if value is None else value for value, formula in pairs])


def write(path: Path, kind: str, sheet: Sheet, rows: Answered) -> None:
    def records() -> Records:
        for row, answer in rows:
            added = (answer[0], round(answer[1], 4)) if answer else ()
            yield (*sheet.fitted(row), *added)

    _write_workbook(path, [*sheet.headings(), *sheet.new_names()], records(), str(sheet.path))


def write_records(path: Path, kind: str, schema: Schema, records: Records) -> None:
    widths = [_TEXT_WIDTH if own in (str, tuple) else _NUMBER_WIDTH for own in schema.values()]
    flattened = ([flat(value) for value in record] for record in records)
    _write_workbook(path, list(schema), flattened, "the output", widths)


def _write_workbook(
    path: Path, header: Sequence[str], records: Records, subject: str, widths: Sequence[int] = ()
) -> None:
    """`subject` is what an error calls the table."""
    book = openpyxl.Workbook(write_only=True)
    page = book.create_sheet()
    for number, width in enumerate(widths, 1):
        page.column_dimensions[get_column_letter(number)].width = width

    def cell(value: Any) -> Any:
        if value is None or _is_excels_number(value):
            return value
        if len(text := legal_text(cell_text(value) or "")) > _LONGEST_CELL:
            raise ValueError(
                f"{subject} has a cell of over {_LONGEST_CELL} characters, which XLSX can't hold"
            )
        made = WriteOnlyCell(page, text)
        made.data_type = "s"  # not a formula, whatever it starts with
        return made

    try:
        page.append([cell(name) for name in header])
        for number, record in enumerate(records, 2):
            if number > _MOST_ROWS:
                raise ValueError(f"{subject} has over {_MOST_ROWS} rows, which XLSX can't hold")
            page.append([cell(value) for value in record])
    finally:
        book.save(path)  # it also ends the library's own temporary file


def _is_excels_number(value: Any) -> bool:
    """A long id must not be rounded, and Excel has no NaN."""
    if isinstance(value, int):
        return bool(abs(value) < 10**_MOST_DIGITS)
    return isinstance(value, float) and math.isfinite(value)
