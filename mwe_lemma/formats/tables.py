"""Delimited text files, as editors and spreadsheets save them."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import charset_normalizer

# Left to choose among all encodings, the detector misreads a third of short cp1250 files.
_ENCODINGS = ["utf_8", "utf_16", "cp1250"]
_SEPARATORS = "\t;,|"


class Row(NamedTuple):
    line: int
    cells: list[str]


def read_rows(path: Path, columns: int) -> list[Row]:
    """The rows that aren't empty, cut by the separator that gives most of them `columns` cells."""
    decoded = charset_normalizer.from_bytes(
        path.read_bytes(), cp_isolation=_ENCODINGS, threshold=1.0
    ).best()
    if decoded is None:
        raise ValueError(f"{path} is not text in UTF-8, UTF-16 or Windows-1250")
    text = str(decoded)
    try:
        readings = [list(_split(text, separator)) for separator in _SEPARATORS]
    except csv.Error as error:
        raise ValueError(f"{path} is not a table: {error}") from error
    return max(readings, key=lambda rows: sum(len(row.cells) >= columns for row in rows))


def _split(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
    for row in reader:
        cells = [cell.strip() for cell in row]
        if any(cells):
            yield Row(reader.line_num, cells)
