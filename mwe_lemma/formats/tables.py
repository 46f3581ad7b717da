"""Delimited text files, as editors and spreadsheets save and open them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from mwe_lemma.formats.output import whole
from mwe_lemma.formats.text import read_lines, read_text

SEPARATORS = "\t;,|"
_SAMPLE = 200  # lines from which a long table's separator is found
_QUOTED = re.compile('"((?:[^"]|"")+)"')
_FORMULA = re.compile(r"'*[=+\-@]")  # a spreadsheet runs such a cell unless ' precedes it
_SIGNED = re.compile(r"[+-][\d\s.,]*%?")  # an amount or a telephone number
SYNONYMS = {
    **dict.fromkeys(["form", "forma", "fraza"], "phrase"),
    "lemat": "lemma",
    **dict.fromkeys(["kontekst", "left context", "left_context"], "context"),
}


class Row(NamedTuple):
    line: int
    cells: list[str]


class Record(NamedTuple):
    line: int
    cells: dict[str, str]


def read_rows(path: Path, columns: int, text: str | None = None) -> list[Row]:
    """The rows that aren't empty, cut by the separator that gives most of them `columns` cells."""
    text = read_text(path, "pl") if text is None else text
    # Programs often write tabs with no quoting, so that a quote is just a character.
    lines = enumerate(io.StringIO(text, newline=None), 1)
    unquoted = [Row(number, line.split("\t")) for number, line in lines], True
    readings = [*(_parse(text, separator) for separator in SEPARATORS), unquoted]
    best, is_whole = max(
        readings, key=lambda r: (sum(len(row.cells) >= columns for row in r[0]), r[1])
    )
    if not is_whole:
        line = best[-1].line + 1 if best else 1
        raise ValueError(f'{path}, line {line}: a quoted cell does not end at its closing "')
    stripped = (Row(line, [cell.strip() for cell in cells]) for line, cells in best)
    return [row for row in stripped if any(row.cells)]


def stream_rows(path: Path, language: str) -> Iterator[Row]:
    """A long table's rows. With tabs, a row is a line, and a lone quote is just a character."""
    lines = read_lines(path, language)
    top = list(islice(lines, _SAMPLE))
    separator = max(SEPARATORS, key=lambda mark: sum(mark in line for line in top))
    if separator == "\t":
        for number, line in enumerate(chain(top, lines), 1):
            cells = [cell.strip() for cell in line.split("\t")]
            if '"' in line:
                cells = [unquote(cell) for cell in cells]
            if any(cells):
                yield Row(number, cells)
        return
    reader = csv.reader(chain(top, lines), delimiter=separator, strict=True, skipinitialspace=True)
    try:
        for cells in reader:
            if any(cells := [cell.strip() for cell in cells]):
                yield Row(reader.line_num, cells)
    except csv.Error as error:
        raise ValueError(f"{path}, line {reader.line_num}: {error}") from error


def unquote(cell: str) -> str:
    return found[1].replace('""', '"') if (found := _QUOTED.fullmatch(cell)) else cell


def _parse(text: str, separator: str) -> tuple[list[Row], bool]:
    """The rows, and whether they are all of them or stop at a stray quote."""
    reader, rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=True), []
    try:
        for cells in reader:
            rows.append(Row(reader.line_num, cells))
    except csv.Error:
        return rows, False
    return rows, True


def read_records(path: Path, required: Sequence[str]) -> list[Record]:
    """The rows below the header, which must name the `required` columns."""
    records = _below_header(
        path, read_rows(path, max(2, len(required))), required, {"lemat": "lemma"}
    )
    if records is None:
        raise ValueError(f"{path} has no header row with the columns {', '.join(required)}")
    return records


def read_pairs(path: Path, text: str, layouts: Mapping[int, Sequence[str]]) -> list[Record]:
    """Rows of `phrase` and `lemma`: by a header, or else in the layout for their width."""
    rows = read_rows(path, 2, text)
    records = _below_header(path, rows, ["phrase", "lemma"], SYNONYMS)
    if records is None:
        for line, cells in rows[:1]:
            if known := [cell for cell in cells if cell.lower() in (*SYNONYMS, *SYNONYMS.values())]:
                raise ValueError(
                    f"{path}, line {line}: {known[0]!r} looks like a heading, but a header needs "
                    "both `phrase` and `lemma`"
                )
        width = max((len(cells) for _, cells in map(_trim, rows)), default=2)
        if (names := layouts.get(max(width, 2))) is None:
            raise ValueError(f"{path} has {width} columns, so it needs a header: phrase, lemma")
        records = [_record(path, row, names) for row in rows]
    for line, named in records:
        if not named["phrase"] or not named["lemma"]:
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
            # Files joined end to end repeat their header.
            return [_record(path, row, names) for row in rows[number + 1 :] if row.cells != cells]
    return None


def _trim(row: Row) -> Row:
    filled = max(place for place, cell in enumerate(row.cells, 1) if cell)
    return Row(row.line, row.cells[:filled])


def _record(path: Path, row: Row, names: Sequence[str]) -> Record:
    line, cells = _trim(row)
    if len(cells) > len(names):
        raise ValueError(f"{path}, line {line}: {len(cells)} cells under {len(names)} headings")
    texts = map(from_text, cells)
    return Record(line, dict.fromkeys(names, "") | dict(zip(names, texts, strict=False)))


def as_text(cell: str) -> str:
    """The cell so that a spreadsheet shows it, and doesn't run it."""
    return f"'{cell}" if _FORMULA.match(cell) and not _SIGNED.fullmatch(cell) else cell


def from_text(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell


def write_table(path: Path, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Commas for a `.csv` and otherwise tabs, with the BOM by which Excel knows UTF-8."""
    if path.suffix.lower() in (".xlsx", ".xls", ".ods", ".parquet"):
        raise ValueError(f"{path} would be a text table; name it .csv or .tsv")
    separator = "," if path.suffix.lower() == ".csv" else "\t"
    with whole(path) as draft, draft.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=separator).writerows(
            map(as_text, row) for row in (header, *rows)
        )
