"""What every format's reader gives, and how the phrase's and the context's columns are found."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from mwe_lemma.formats.tables import SYNONYMS

HEADER_WITHIN = 50  # rows

Answer = tuple[str, float] | None  # None for a row with no phrase
Names = tuple[str, str]  # of the two new columns


class Wanted(NamedTuple):
    """A column is asked for by its heading, or by its number if there is no header."""

    language: str
    phrase: str | None = None
    context: str | None = None

    @property
    def by_number(self) -> bool:
        return bool(self.phrase and self.phrase.isdigit())

    def columns(self, header: Sequence[Any], path: Path) -> tuple[int, int | None] | None:
        """The places of the phrase and the context, or None if this row isn't the header."""
        names = [str(name or "").strip().lower() for name in header]

        def find(given: str | None, usual: str) -> int | None:
            if given and self.by_number and given.isdigit() and int(given):
                return int(given) - 1
            name = (given or usual).strip().lower()
            places = [place for place, found in enumerate(names) if found == name]
            if not (places or given):
                places = [place for place, found in enumerate(names) if SYNONYMS.get(found) == name]
            if len(places) > 1:
                raise ValueError(
                    f"{path} has {len(places)} columns that may be the {usual}; rename one"
                )
            return places[0] if places else None

        if (phrase := find(self.phrase, "phrase")) is None:
            return None
        if (context := find(self.context, "context")) is None and self.context:
            raise ValueError(f"{path} has no column {self.context!r}")
        return phrase, context

    def among(self, names: Sequence[str], path: Path) -> tuple[int, int | None]:
        """The same, for a format that names all its columns."""
        columns = self.columns(names, path)
        if not columns or max(columns[0], columns[1] or 0) >= len(names):
            raise self.missing(path, names)
        return columns

    def missing(self, path: Path, first_row: Sequence[Any]) -> ValueError:
        found = ", ".join(str(cell) for cell in first_row if cell not in (None, ""))[:200]
        return ValueError(
            f"{path} has no column {self.phrase or 'phrase'!r} (it starts with: {found}); give "
            "--phrase-column a heading, or a number if there is no header, or use --from list"
        )


class Row(NamedTuple):
    number: int
    cells: Any  # a sequence
    original: Any = None  # what the format needs to write the row back as it was


@dataclass
class Sheet:
    path: Path
    kind: str
    header: list[str]
    columns: tuple[int, int | None]
    rows: Iterator[Row]
    layout: Any = None  # the format's own notes, for writing the same format
    size: int | None = None  # rows, if that is known at the start

    def new_names(self) -> Names:
        """A column of the user's is never replaced."""
        taken, number = {name.strip().lower() for name in self.header}, 1
        while taken & set(
            names := tuple(n + f"_{number}" * (number > 1) for n in ("lemma", "confidence"))
        ):
            number += 1
        return names[0], names[1]

    def headings(self) -> list[str]:
        """The header with a distinct name for every column, as JSON and Parquet need."""
        return [
            name if name and name not in self.header[:place] else f"{name or 'column'}_{place + 1}"
            for place, name in enumerate(self.header)
        ]

    def fitted(self, row: Row) -> list[Any]:
        """The row's cells, one under each heading, for writing in another format."""
        if any(cell not in (None, "") for cell in row.cells[len(self.header) :]):
            raise ValueError(
                f"{self.path}, row {row.number}: it has more cells than the header has columns, "
                "which only an output in the same format can keep"
            )
        return [*row.cells, *[None] * len(self.header)][: len(self.header)]


Answered = Iterable[tuple[Row, Answer]]


def cell_text(cell: Any) -> str | None:
    """A value for a format that has only text."""
    if isinstance(cell, list | dict):
        return json.dumps(cell, ensure_ascii=False, default=str)
    return None if cell is None else str(cell)
