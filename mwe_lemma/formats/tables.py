"""Delimited text files, as editors and spreadsheets save and open them."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import charset_normalizer

from mwe_lemma.formats.output import whole

# Left to choose among all encodings, the detector misreads a third of short cp1250 files.
_ENCODINGS = ["utf_8", "utf_16", "cp1250"]
_SEPARATORS = "\t;,|"
_FORMULA = re.compile(r"'*[=+\-@]")  # a spreadsheet runs such a cell unless ' precedes it
_SYNONYMS = {
    **dict.fromkeys(["form", "forma", "fraza"], "phrase"),
    "lemat": "lemma",
    "kontekst": "context",
}


class Row(NamedTuple):
    line: int
    cells: list[str]


class Record(NamedTuple):
    line: int
    cells: dict[str, str]


def decode(content: bytes, path: Path) -> charset_normalizer.CharsetMatch:
    decoded = charset_normalizer.from_bytes(content, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if decoded is None:
        raise ValueError(f"{path} is not text in UTF-8, UTF-16 or Windows-1250")
    return decoded


def read_rows(path: Path, columns: int) -> list[Row]:
    """The rows that aren't empty, cut by the separator that gives most of them `columns` cells."""
    text = str(decode(path.read_bytes(), path))
    readings = []
    for separator in _SEPARATORS:
        with suppress(csv.Error):
            reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=True)
            readings.append([Row(reader.line_num, cells) for cells in reader])
    # Programs often write tabs with no quoting, so that a quote is just a character.
    lines = enumerate(io.StringIO(text, newline=None), 1)
    readings.append([Row(number, line.split("\t")) for number, line in lines])
    best = max(readings, key=lambda rows: sum(len(row.cells) >= columns for row in rows))
    stripped = (Row(line, [cell.strip() for cell in cells]) for line, cells in best)
    return [row for row in stripped if any(row.cells)]


def read_records(path: Path, required: Sequence[str]) -> list[Record]:
    """The rows below the header, which must name the `required` columns."""
    records = _below_header(path, read_rows(path, max(2, len(required))), required, {})
    if records is None:
        raise ValueError(f"{path} has no header row with the columns {', '.join(required)}")
    return records


def read_pairs(path: Path, layouts: Mapping[int, Sequence[str]]) -> list[Record]:
    """Rows of `phrase` and `lemma`: by a header, or else in the layout for their width."""
    rows = read_rows(path, 2)
    records = _below_header(path, rows, ["phrase", "lemma"], _SYNONYMS)
    if records is None:
        width = max((len(cells) for _, cells in map(_trim, rows)), default=2)
        if (names := layouts.get(max(width, 2))) is None:
            raise ValueError(f"{path} has {width} columns, so it needs a header: phrase, lemma")
        records = [_record(path, row, names) for row in rows]
    for line, cells in records:
        if not cells["phrase"] or not cells["lemma"]:
            raise ValueError(f"{path}, line {line}: expected both a phrase and its lemma")
    return records


def _below_header(
    path: Path, rows: Sequence[Row], required: Sequence[str], synonyms: Mapping[str, str]
) -> list[Record] | None:
    for number, (line, cells) in enumerate(rows):
        lowered = [cell.lower() for cell in cells]
        names = [n if synonyms.get(n) in lowered else synonyms.get(n, n) for n in lowered]
        if set(required) <= set(names):
            names = [name or f"column {place}" for place, name in enumerate(names, 1)]
            if twice := [name for name in names if names.count(name) > 1]:
                raise ValueError(f"{path}, line {line}: two columns are named {twice[0]!r}")
            return [_record(path, row, names) for row in rows[number + 1 :]]
    return None


def _trim(row: Row) -> Row:
    filled = max(place for place, cell in enumerate(row.cells, 1) if cell)
    return Row(row.line, row.cells[:filled])


def _record(path: Path, row: Row, names: Sequence[str]) -> Record:
    line, cells = _trim(row)
    if len(cells) > len(names):
        raise ValueError(f"{path}, line {line}: {len(cells)} cells under {len(names)} headings")
    texts = [cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell for cell in cells]
    return Record(line, dict.fromkeys(names, "") | dict(zip(names, texts, strict=False)))


def write_table(path: Path, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Commas for a `.csv` and otherwise tabs, with the BOM by which Excel knows UTF-8."""
    separator = "," if path.suffix.lower() == ".csv" else "\t"
    with whole(path) as draft, draft.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=separator).writerows(
            [f"'{cell}" if _FORMULA.match(cell) else cell for cell in row]
            for row in (header, *rows)
        )
