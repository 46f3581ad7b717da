"""What every format's reader gives, and what its writer takes."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from mwe_lemma.formats.columns import Columns, Places
from mwe_lemma.formats.header import Row

PHRASES = Columns(required=["phrase"], optional=["context"], chosen={})

Answer = tuple[str, float] | None  # None for a row with no phrase
Answered = Iterable[tuple[Row, Answer]]

# For a table of the project's own: each column's heading and type, which is str, int, float or
# tuple (of strings). Any cell may be None.
Schema = Mapping[str, type]
Records = Iterable[Sequence[Any]]


class Formula(str):
    """The source of a formula that no spreadsheet has worked out yet."""

    cell: str  # such as C5

    @property
    def fault(self) -> str:
        return f"the formula in {self.cell} has no result yet; open the workbook and save it"


@dataclass(kw_only=True)
class Sheet:
    path: Path
    kind: str
    header: list[str]
    places: Places
    rows: Iterator[Row]
    name: str = ""  # in a workbook
    answer_name: str = "lemma"  # of the first new column
    layout: Any = None  # the format's own notes, for writing the same format
    size: int | None = None  # rows, if that is known at the start
    fault: Callable[[Row], str | None] | None = None  # why the format gives a row no phrase

    def cell(self, row: Row, name: str) -> Any:
        """The row's value in one of the columns that were sought, if it has one."""
        place = self.places.get(name)
        return row.cells[place] if place is not None and place < len(row.cells) else None

    def new_names(self) -> tuple[str, str]:
        """Those of the two new columns. A column of the user's is never replaced."""
        taken = {name.strip().lower() for name in self.header}
        names, number = (self.answer_name, "confidence"), 1
        while taken.intersection(names):
            number += 1
            names = f"{self.answer_name}_{number}", f"confidence_{number}"
        return names

    def headings(self) -> list[str]:
        """The header with a distinct name for every column, as JSON and Parquet need."""
        names: list[str] = []
        for number, name in enumerate(self.header, 1):
            is_distinct = name and name not in names
            names.append(name if is_distinct else f"{name or 'column'}_{number}")
        return names

    def fitted(self, row: Row) -> list[Any]:
        """The row's cells, one under each heading, for writing in another format."""
        width = len(self.header)
        if any(cell not in (None, "") for cell in row.cells[width:]):
            raise ValueError(
                f"{self.path}, row {row.number}: it has more cells than the header has columns, "
                "which only an output in the same format can keep"
            )
        cells = list(row.cells[:width])
        return cells + [None] * (width - len(cells))


@dataclass
class Book:
    """A file's sheets with phrases. Only a workbook may have several."""

    sheets: list[Sheet]
    skipped: list[str] = field(default_factory=list)  # the names of the others that aren't empty


def named_places(columns: Columns, names: Sequence[str], path: Path) -> Places:
    """For a format that names all its columns."""
    places = replace(columns, header_row=1).places(names, path)
    if not places or max(places.values()) >= len(names):
        raise columns.missing(path, names)
    return places


def cell_text(cell: Any) -> str | None:
    """A value for a format that has only text."""
    if isinstance(cell, list | dict):
        return json.dumps(cell, ensure_ascii=False, default=str)
    return None if cell is None else str(cell)


def flat(value: Any) -> Any:
    """A record's value for a format that has no lists."""
    return "; ".join(value) if isinstance(value, tuple) else value
