"""Text tables as records of named cells, and tables written for people."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from mwe_lemma.formats.columns import Columns, Places, filled
from mwe_lemma.formats.delimited import Delimited, join_cells
from mwe_lemma.formats.header import Row, check_no_header
from mwe_lemma.formats.output import whole
from mwe_lemma.formats.text import ZIP_START, read_lines, split_lines

Layouts = Mapping[int, Sequence[str]]  # the columns of a table with no header, by their number

PAIRS = Columns(required=["phrase", "lemma"])

_FORMULA = re.compile(r"'*[=+\-@]")  # a spreadsheet runs such a cell unless ' precedes it
_SIGNED = re.compile(r"[+-][\d\s.,]*%?")  # an amount or a telephone number


class Record(NamedTuple):
    line: int
    cells: dict[str, str]


class HeadedTable(NamedTuple):
    """A short table, with all that it takes to write it again."""

    separator: str
    above: list[Row]
    header: Row
    places: Places
    rows: list[Row]
    records: list[Record]


def read_headed(path: Path, columns: Columns, code_page: str | None) -> HeadedTable:
    text = Delimited(read_lines(path, code_page), path)
    header = text.find_header(columns)
    if header is None or header.row is None:
        raise ValueError(f"{path} has no header row with the columns {', '.join(columns.required)}")
    rows = list(text.rows(strict=True))
    above, below = rows[: header.start - 1], rows[header.start :]
    records = list(_records(path, below, header.places, header.row, len(header.row.cells)))
    return HeadedTable(text.separator, above, header.row, header.places, below, records)


def read_pairs(
    path: Path, blocks: Iterable[str], layouts: Layouts, columns: Columns = PAIRS
) -> Iterator[Record]:
    """Rows of a form and its lemma: by a header, or else in the layout for the table's width."""
    for text in read_tables(path, blocks, columns):
        yield from _pairs(text, layouts, columns)


def read_tables(path: Path, blocks: Iterable[str], columns: Columns) -> Iterator[Delimited]:
    """Each sheet of a workbook, or else the one table whose text is `blocks`."""
    if not is_workbook(path):
        yield Delimited(split_lines(blocks), path, columns)
        return
    from mwe_lemma.formats.sheets.merged import unmerged_sheets  # openpyxl is slow to import

    for name, lines in unmerged_sheets(path):
        yield Delimited(lines, Path(f"{path}, sheet {name!r}"), columns)


def is_workbook(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(ZIP_START)) == ZIP_START


def _pairs(text: Delimited, layouts: Layouts, columns: Columns) -> Iterator[Record]:
    path = text.source
    top = [row for row in text.top() if filled(row.cells)]
    if not top:
        return
    if header := text.find_header(columns):
        rows = islice(text.rows(strict=True), header.start, None)
        width = len(header.row.cells) if header.row else None
        records = _records(path, rows, header.places, header.row, width)
    else:
        places = _places_by_width(path, top, layouts, columns)
        records = _records(path, text.rows(strict=True), places, None, len(places))
    form, lemma = columns.required
    for record in records:
        if not (record.cells[form] and record.cells[lemma]):
            raise ValueError(f"{path}, line {record.line}: expected both a {form} and its lemma")
        yield record


def _places_by_width(path: Path, top: Sequence[Row], layouts: Layouts, columns: Columns) -> Places:
    if columns.chosen:
        raise columns.missing(path, top[0].cells)
    # The narrowest layout that holds the first row, or else one that holds them all.
    widths = [_width(row.cells) for row in top]
    width = max(widths) if max(widths) <= max(layouts) else widths[0]
    fitting = [size for size in layouts if size >= width]
    if not fitting:
        raise ValueError(f"{path} has {width} columns, so it needs a header; {columns.advice()}")
    places = {name: place for place, name in enumerate(layouts[min(fitting)])}
    if not (columns.is_data and columns.is_data(top[0].cells)):
        check_no_header(top, places, columns, path)
    return places


def _records(
    path: Path, rows: Iterable[Row], places: Places, header: Row | None, width: int | None
) -> Iterator[Record]:
    headings = [cell.strip() for cell in header.cells] if header else None
    padding = [""] * (max(places.values()) + 1)
    for row in rows:
        cells = [cell.strip() for cell in row.cells]
        if not any(cells):
            continue
        # Files joined end to end repeat their header, each with its BOM.
        cells[0] = cells[0].lstrip("\ufeff")
        if cells == headings:
            continue
        if width and any(cells[width:]):
            limit = f"under {width} headings" if header else f"and more than {width} need a header"
            raise ValueError(f"{path}, line {row.number}: {_width(cells)} cells, {limit}")
        cells += padding
        yield Record(row.number, {name: from_text(cells[place]) for name, place in places.items()})


def _width(cells: Sequence[str]) -> int:
    return max((place for place, cell in enumerate(cells, 1) if cell.strip()), default=0)


def as_text(cell: str) -> str:
    """The cell so that a spreadsheet shows it, and doesn't run it."""
    return f"'{cell}" if _FORMULA.match(cell) and not _SIGNED.fullmatch(cell) else cell


def from_text(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell


def separator_for(path: Path) -> str:
    """Commas for a `.csv`, and otherwise tabs."""
    if path.suffix.lower() in (".xlsx", ".xls", ".ods", ".parquet"):
        raise ValueError(f"{path} would be a text table; name it .csv or .tsv")
    return "," if path.suffix.lower() == ".csv" else "\t"


def write_table(path: Path, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    separator = separator_for(path)
    write_rows(path, (join_cells(map(as_text, row), separator) for row in (header, *rows)))


def write_rows(path: Path, rows: Iterable[str]) -> None:
    """With the BOM by which Excel knows UTF-8."""
    with whole(path) as draft, draft.open("w", encoding="utf-8-sig", newline="") as file:
        file.writelines(row.rstrip("\r\n") + "\r\n" for row in rows)
