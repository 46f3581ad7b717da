"""Files of context, phrase and lemma: JSON Lines or a table."""

import io
import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from mwe_lemma.formats.columns import Columns, Places, heading
from mwe_lemma.formats.tables import Record, is_workbook, read_pairs
from mwe_lemma.formats.text import read_text

EXAMPLES = Columns(required=["phrase", "lemma"], optional=["context"])

_LAYOUTS = {2: ("phrase", "lemma"), 3: ("context", "phrase", "lemma")}

Triple = tuple[str, str, str]


def read_triples(path: Path, code_page: str | None) -> list[Triple]:
    return [as_triple(record) for record in read_example_records(path, code_page, EXAMPLES)]


def as_triple(record: Record) -> Triple:
    return record.cells.get("context", ""), record.cells["phrase"], record.cells["lemma"]


def read_example_records(path: Path, code_page: str | None, columns: Columns) -> list[Record]:
    text = "" if is_workbook(path) else read_text(path, code_page)
    if text.lstrip().startswith(("{", "[")):
        records = list(_read_json_lines(path, text, columns))
    else:
        records = list(read_pairs(path, [text], _LAYOUTS, columns))
    if not records:
        raise ValueError(f"{path} has no phrases")
    return records


def _read_json_lines(path: Path, text: str, columns: Columns) -> Iterator[Record]:
    known: dict[tuple[str, ...], Places | None] = {}  # most lines have the same members
    # A member that an option names, such as the context, may be in only some of the objects.
    optional = [columns.choice(name) for name in columns.optional if columns.choice(name)]
    optional = [choice for choice in optional if not choice.isdecimal()]
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        if not line.strip():
            continue
        try:
            members = json.loads(line)
        except (ValueError, RecursionError):
            members = None
        if not isinstance(members, dict):
            raise _not_an_example(path, number)
        names, values = tuple(members), [*members.values(), *[None] * len(optional)]
        if names not in known:
            absent = _absent(optional, names)
            known[names] = columns.places([*names, *absent], Path(f"{path}, line {number}"))
        places = known[names]
        if places is None or max(places.values()) >= len(values):
            raise _not_an_example(path, number)
        cells = {name: values[place] for name, place in places.items()}
        texts = cells["phrase"], cells["lemma"], cells.get("context") or ""
        if not all(isinstance(cell, str) for cell in texts):
            raise _not_an_example(path, number)
        yield Record(number, {name: "" if c is None else str(c) for name, c in cells.items()})
    if absent := _absent(optional, [name for names in known for name in names]):
        raise ValueError(f"{path} has no column {absent[0]!r}")


def _absent(wanted: Sequence[str], names: Sequence[str]) -> list[str]:
    headings = set(map(heading, names))
    return [name for name in dict.fromkeys(wanted) if heading(name) not in headings]


def _not_an_example(path: Path, line: int) -> ValueError:
    return ValueError(
        f"{path}, line {line}: expected a JSON object with the texts phrase, lemma and, if there "
        "is any, context"
    )
