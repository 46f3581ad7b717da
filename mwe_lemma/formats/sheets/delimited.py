"""CSV, TSV and plain lists. Written again, each row keeps its own text, with cells added."""

import csv
import re
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from xopen import xopen

from mwe_lemma.formats.sheets.sheet import (
    HEADER_WITHIN,
    Answered,
    Names,
    Row,
    Sheet,
    Wanted,
    cell_text,
)
from mwe_lemma.formats.tables import SEPARATORS, as_text, from_text
from mwe_lemma.formats.text import read_lines

_LONGEST_RECORD = 2000  # lines; a quote that stays open longer is a stray one
_LONGEST_CELL = 1 << 26
_NEEDS_QUOTES = re.compile('["\r\n]')


class _Layout(NamedTuple):
    separator: str
    newline: str
    encoding: str
    above: list[str]  # the title and empty rows
    header: str | None


def read(path: Path, kind: str | None, wanted: Wanted) -> Sheet:
    csv.field_size_limit(_LONGEST_CELL)
    encodings: list[str] = []
    lines = read_lines(path, wanted.language, encodings.append)
    top = list(islice(lines, HEADER_WITHIN))
    if not (filled := [line for line in top if line.strip()]):
        raise ValueError(f"{path} has no phrases")
    separators = sorted(SEPARATORS, key=lambda mark: -sum(mark in line for line in filled))
    found = None if kind == "list" else _find_header(path, top, separators, wanted)
    if found is None:
        is_table = 5 * sum(separators[0] in line for line in filled) > 4 * len(filled)
        if not kind and separators[0] == ",":  # a list's phrases may have commas, but not so evenly
            is_table = len(filled) > 1 and {line.count(",") for line in filled} == {
                filled[0].count(",") or -1
            }
        if kind != "list" and (wanted.phrase or is_table):
            raise wanted.missing(path, filled[0].strip().split(separators[0]))
        listed = _listed(chain(top, lines), quoted=kind == "csv")
        return Sheet(path, "list", ["phrase"], (0, None), listed)

    separator, place, header, columns = found
    if len(header) == 1:  # one column has no separator, so its commas are text
        return Sheet(
            path,
            "list",
            header,
            columns,
            _listed(chain(top[place + 1 :], lines), kind == "csv", place + 2),
        )
    newline = "\r\n" if top[0].endswith("\r\n") else "\n"
    # Excel reads UTF-8 only after a BOM, which other programs dislike.
    is_excels = newline == "\r\n" or separator == ";" or encodings not in ([], ["utf_8"])
    encoding = "utf-16" if encodings == ["utf_16"] else "utf-8-sig" if is_excels else "utf-8"
    layout = _Layout(
        separator, newline, encoding, top[:place], None if wanted.by_number else top[place]
    )
    start = place + (not wanted.by_number)
    rows = _records(chain(top[start:], lines), separator, len(header), start + 1)
    return Sheet(path, "tsv" if separator == "\t" else "csv", header, columns, rows, layout)


def _find_header(
    path: Path, top: Sequence[str], separators: Sequence[str], wanted: Wanted
) -> tuple[str, int, list[str], tuple[int, int | None]] | None:
    found = []
    for place, line in enumerate(top):
        for separator in separators if line.strip() else ():
            cells = next(csv.reader([line], delimiter=separator))
            if columns := wanted.columns(cells, path):
                header = [""] * len(cells) if wanted.by_number else cells
                if max(columns[0], columns[1] or 0) >= len(cells):
                    raise ValueError(f"{path}, line {place + 1}: it has only {len(cells)} columns")
                if len(cells) > 1 or wanted.by_number:
                    return separator, place, header, columns
                found.append((separator, place, header, columns))
    # A lone "forma" further down is a word of a list, and a lone "Phrase" may be a title.
    return next((one for one in found if not "".join(top[: one[1]]).strip() or wanted.phrase), None)


def _listed(lines: Iterator[str], quoted: bool, first: int = 1) -> Iterator[Row]:
    if quoted:
        return (
            Row(number, [from_text("\t".join(cells))])
            for number, cells, _ in _records(lines, "\0", 1, first)
        )
    return (Row(number, [line.rstrip("\r\n")]) for number, line in enumerate(lines, first))


def _records(lines: Iterator[str], separator: str, width: int, number: int) -> Iterator[Row]:
    """Programs often write tabs with no quoting, so a quote that CSV can't account for is text."""
    ahead: deque[str] = deque()

    def looking_ahead() -> Iterator[str]:
        for place in range(_LONGEST_RECORD):
            if place == len(ahead):
                ahead.extend(islice(lines, 1))
            if place == len(ahead):
                return
            yield ahead[place]

    while line := ahead[0] if ahead else next(lines, ""):
        cells, taken = line.rstrip("\r\n").split(separator), 1
        if '"' in line:
            ahead.extend([] if ahead else [line])
            reader = csv.reader(looking_ahead(), delimiter=separator, strict=True)
            try:
                parsed = next(reader)
            except csv.Error:
                if separator != "\t":  # written back as it is, it would swallow the new cells
                    ahead[0] = separator.join(_quoted(cell, separator) for cell in cells)
            else:
                # Two stray quotes in whole rows of their own are not one long cell.
                parts = islice(ahead, reader.line_num)
                if (
                    reader.line_num == 1
                    or separator != "\t"
                    or any(p.count("\t") < width - 1 for p in parts)
                ):
                    cells, taken = parsed, reader.line_num
        text = "".join(ahead.popleft() for _ in range(taken)) if ahead else line
        yield Row(number, [*map(from_text, cells)] if "'" in text else cells, text)
        number += taken


def write(path: Path, kind: str, sheet: Sheet, names: Names, rows: Answered) -> None:
    same = sheet.kind == kind
    separator, encoding = ("\t", "utf-8") if kind != "csv" else (",", "utf-8-sig")
    layout = sheet.layout if same else _Layout(separator, "\n", encoding, [], None)

    def line(cells: Sequence[str]) -> str:
        return layout.separator.join(_quoted(cell, layout.separator) for cell in cells)

    def extended(text: str, cells: Sequence[str], added: Sequence[str]) -> str:
        if len(cells) > len(sheet.header):  # its extra cells make room
            return line(
                [
                    *map(as_text, cells[: len(sheet.header)]),
                    *added,
                    *map(as_text, cells[len(sheet.header) :]),
                ]
            )
        return (
            text.rstrip("\r\n")
            + layout.separator * (len(sheet.header) - len(cells) + 1)
            + line(added)
        )

    with xopen(path, "wt", encoding=layout.encoding, newline="", threads=0) as file:
        file.writelines(layout.above)
        if not same:
            file.write(line([*map(as_text, sheet.headings()), *names]) + layout.newline)
        elif layout.header:
            file.write(extended(layout.header, sheet.header, names) + layout.newline)
        for row, answer in rows:
            added = ["", ""]
            if answer:  # where semicolons separate cells, commas separate decimals
                confidence = f"{answer[1]:.4f}"
                added = [
                    as_text(answer[0]),
                    confidence.replace(".", ",") if layout.separator == ";" else confidence,
                ]
            if not same:
                file.write(line([*map(_written, sheet.fitted(row)), *added]) + layout.newline)
            elif row.original.strip():
                file.write(extended(row.original, row.cells, added) + layout.newline)
            else:
                file.write(row.original)


def _quoted(cell: str, separator: str) -> str:
    return (
        '"' + cell.replace('"', '""') + '"'
        if separator in cell or _NEEDS_QUOTES.search(cell)
        else cell
    )


def _written(cell: Any) -> str:
    return as_text(cell) if isinstance(cell, str) else cell_text(cell) or ""
