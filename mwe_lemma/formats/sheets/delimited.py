"""CSV, TSV and plain lists. Written again, each row keeps its own text, with cells added."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from xopen import xopen

from mwe_lemma.formats.columns import Columns, filled
from mwe_lemma.formats.delimited import NO_SEPARATOR, Delimited, decimal, join_cells
from mwe_lemma.formats.header import Header, Row
from mwe_lemma.formats.sheets.sheet import (
    Answer,
    Answered,
    Book,
    Records,
    Schema,
    Sheet,
    cell_text,
    flat,
)
from mwe_lemma.formats.tables import as_text
from mwe_lemma.formats.text import read_lines


class _Layout(NamedTuple):
    separator: str
    newline: str
    encoding: str
    above: list[str]  # the title and empty rows
    header: Row | None


def read(path: Path, kind: str | None, columns: Columns, code_page: str | None) -> Book:
    encodings: list[str] = []
    text = Delimited(read_lines(path, code_page, encodings.append), path, columns)
    top = [row for row in text.top() if filled(row.cells)]
    if not top:
        raise ValueError(f"{path} has no {columns.required[0]}s")
    header = None if kind == "list" else text.find_header(columns)
    if header is None:
        if kind != "list" and (columns.chosen or _is_table(top, text.separator, kind)):
            raise columns.missing(path, top[0].cells, ", or use --from list")
        return Book([_list(text, kind, columns, columns.required[0], 0)])

    headings = header.row.cells if header.row else [""] * max(len(row.cells) for row in top)
    if max(header.places.values()) >= len(headings):
        raise ValueError(f"{path} has only {len(headings)} columns")
    if len(headings) == 1:
        return Book([_list(text, kind, columns, headings[0], header.start)])
    return Book([_table(text, header, headings, encodings)])


def _is_table(top: Sequence[Row], separator: str, kind: str | None) -> bool:
    if kind:  # even with one column, as its first cell may be a heading
        return True
    cut = sum(len(row.cells) > 1 for row in top)
    is_mostly_cut = 2 * cut > len(top)
    # A list's phrases may have commas, but most don't.
    return is_mostly_cut and (separator != "," or cut > 1)


def _list(text: Delimited, kind: str | None, columns: Columns, heading: str, start: int) -> Sheet:
    """One phrase a row. Only a file that is named as CSV has quoting."""
    text.separator = NO_SEPARATOR
    rows: Iterator[Row]
    if kind == "csv":
        rows = (Row(row.number, row.cells or [""]) for row in text.rows())
    else:
        rows = (Row(number, [line.rstrip("\r\n")]) for number, line in enumerate(text.lines(), 1))
    above = [row.cells[0] for row in islice(rows, start)]
    return Sheet(
        path=text.source,
        kind="list",
        header=[heading],
        places={columns.required[0]: 0},
        rows=rows,
        layout=above[:-1],  # the title
    )


def _table(text: Delimited, header: Header, headings: list[str], encodings: list[str]) -> Sheet:
    # Excel reads UTF-8 only after a BOM, which other programs dislike.
    if encodings == ["utf_16"]:
        encoding = "utf-16"
    elif text.newline == "\r\n" or text.separator == ";" or encodings not in ([], ["utf_8"]):
        encoding = "utf-8-sig"
    else:
        encoding = "utf-8"
    rows = text.rows()
    above = [row.original for row in islice(rows, header.start)]
    if header.row:
        above.pop()
    return Sheet(
        path=text.source,
        kind="tsv" if text.separator == "\t" else "csv",
        header=headings,
        places=header.places,
        rows=rows,
        layout=_Layout(text.separator, text.newline, encoding, above, header.row),
    )


def write(path: Path, kind: str, sheet: Sheet, rows: Answered) -> None:
    if sheet.kind == kind:
        encoding, lines = sheet.layout.encoding, _extended_lines(sheet, rows)
    elif kind == "csv":
        encoding, lines = "utf-8-sig", _new_lines(sheet, rows, ",")
    else:
        encoding, lines = "utf-8", _new_lines(sheet, rows, "\t")
    with xopen(path, "wt", encoding=encoding, newline="", threads=0) as file:
        file.writelines(lines)


def write_records(path: Path, kind: str, schema: Schema, records: Records) -> None:
    encoding, separator = ("utf-8-sig", ",") if kind == "csv" else ("utf-8", "\t")
    with xopen(path, "wt", encoding=encoding, errors="replace", newline="", threads=0) as file:
        file.write(join_cells(schema, separator) + "\n")
        for record in records:
            file.write(join_cells((_written(flat(value)) for value in record), separator) + "\n")


def _new_lines(sheet: Sheet, rows: Answered, separator: str) -> Iterator[str]:
    if sheet.kind == "list":
        yield from (join_cells([_written(title)], separator) + "\n" for title in sheet.layout)
    yield join_cells(map(_written, [*sheet.headings(), *sheet.new_names()]), separator) + "\n"
    for row, answer in rows:
        cells = [*map(_written, sheet.fitted(row)), *_added(answer, separator)]
        yield join_cells(cells, separator) + "\n"


def _extended_lines(sheet: Sheet, rows: Answered) -> Iterator[str]:
    layout, width = sheet.layout, len(sheet.header)
    separator = layout.separator

    def extended(row: Row, added: Sequence[str]) -> str:
        if len(row.cells) > width:  # its extra cells make room
            return join_cells([*row.cells[:width], *added, *row.cells[width:]], separator)
        padding = separator * (width - len(row.cells) + 1)
        return str(row.original.rstrip("\r\n") + padding + join_cells(added, separator))

    yield from (line.rstrip("\r\n") + layout.newline for line in layout.above)
    if layout.header:
        yield extended(layout.header, sheet.new_names()) + layout.newline
    for row, answer in rows:
        if row.original.strip():
            yield extended(row, _added(answer, separator)) + layout.newline
        else:
            yield row.original


def _added(answer: Answer, separator: str) -> list[str]:
    if answer is None:
        return ["", ""]
    lemma, confidence = answer
    return [_written(lemma), decimal(f"{confidence:.4f}", separator)]


def _written(cell: Any) -> str:
    if not isinstance(cell, str):
        return cell_text(cell) or ""
    return cell if cell.startswith("'") else as_text(cell)  # with a ' it is text already
