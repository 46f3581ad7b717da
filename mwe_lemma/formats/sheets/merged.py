"""A workbook's sheets as text, in which a cell that is merged over rows stands in each of them."""

import io
import warnings
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import openpyxl
from openpyxl.worksheet.cell_range import CellRange

from mwe_lemma.formats.sheets.xlsx import sheets_as_text
from mwe_lemma.formats.sheets.xlsx_xml import merged_ranges


def unmerged_sheets(path: Path) -> Iterator[tuple[str, Iterator[str]]]:
    sheets = list(sheets_as_text(path))  # it refuses a damaged file
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of styles and extensions
        book = openpyxl.load_workbook(io.BytesIO(path.read_bytes()), read_only=True)
    for name, lines in sheets:
        yield name, _copied_down(lines, merged_ranges(path, book[name]._worksheet_path))


def _copied_down(lines: Iterator[str], merged: list[CellRange]) -> Iterator[str]:
    starting = defaultdict(list)
    for cells in merged:
        starting[cells.min_row].append(cells)
    held: dict[int, tuple[int, str]] = {}  # for a column: a range's last row, and its text
    for number, line in enumerate(lines, 1):
        row = dict(enumerate(line.removesuffix("\t\n").split("\t"), 1))
        held = {column: own for column, own in held.items() if number <= own[0]}
        for cells in starting.get(number, ()):
            held[cells.min_col] = cells.max_row, row.get(cells.min_col, "")
        row |= {column: text for column, (_, text) in held.items()}
        yield "\t".join(row.get(column, "") for column in range(1, max(row) + 1)) + "\t\n"
