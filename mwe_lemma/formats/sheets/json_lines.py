"""JSON Lines. Written again, each object keeps its own text, with two members added."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from xopen import xopen

from mwe_lemma.formats.columns import Columns
from mwe_lemma.formats.header import Row
from mwe_lemma.formats.sheets.sheet import Answered, Book, Records, Schema, Sheet, named_places
from mwe_lemma.formats.text import read_lines


def read(path: Path, kind: str | None, columns: Columns, code_page: str | None) -> Book:
    """It reads the file twice, because any line may bring a new column."""
    names: dict[str, Any] = {}
    size = 0
    for _, _, members in _objects(path, code_page):
        names |= members
        size += 1
    if not size:
        raise ValueError(f"{path} has no {columns.required[0]}s")
    header = list(names)
    places = named_places(columns, header, path)
    rows = (
        Row(number, [members.get(name) for name in header], line)
        for number, line, members in _objects(path, code_page)
    )

    def fault(row: Row) -> str | None:
        place = places[columns.required[0]]
        name = header[place]
        is_absent = row.cells[place] is None and name not in json.loads(row.original)
        return f"it has no member {name!r}" if is_absent else None

    sheet = Sheet(
        path=path, kind="jsonl", header=header, places=places, rows=rows, size=size, fault=fault
    )
    return Book([sheet])


def _objects(path: Path, code_page: str | None) -> Iterator[tuple[int, str, dict[str, Any]]]:
    for number, line in enumerate(read_lines(path, code_page), 1):
        if line.strip():
            try:
                members = json.loads(line)
            except (ValueError, RecursionError):
                members = None
            if not isinstance(members, dict):
                raise ValueError(f"{path}, line {number}: JSON Lines has one whole object a line")
            yield number, line.strip(), members


def write(path: Path, kind: str, sheet: Sheet, rows: Answered) -> None:
    headings, names = sheet.headings(), sheet.new_names()
    with _open(path) as file:
        for row, answer in rows:
            if sheet.kind == kind:
                text = row.original
            else:
                members = dict(zip(headings, sheet.fitted(row), strict=True))
                text = json.dumps(members, ensure_ascii=False, default=str)
            values = (answer[0], round(answer[1], 4)) if answer else (None, None)
            added = json.dumps(dict(zip(names, values, strict=True)), ensure_ascii=False)
            file.write(_joined(text, added) + "\n")


def write_records(path: Path, kind: str, schema: Schema, records: Records) -> None:
    with _open(path) as file:
        for record in records:
            members = dict(zip(schema, record, strict=True))
            file.write(json.dumps(members, ensure_ascii=False) + "\n")


def _open(path: Path) -> IO[str]:
    """A lone surrogate is written as its JSON escape."""
    return xopen(path, "wt", encoding="utf-8", errors="backslashreplace", newline="\n", threads=0)


def _joined(first: str, second: str) -> str:
    """Two objects' texts as one object's."""
    is_empty = not first[1:-1].strip()
    return second if is_empty else f"{first[:-1]}, {second[1:]}"
