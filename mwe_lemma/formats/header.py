"""Telling a table's header from its title and from its data."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from mwe_lemma.formats.columns import Columns, Places, filled, heading

HEADER_WITHIN = 50  # rows

_SHORT_WORD = 3  # letters
_NOTE = re.compile(r"# .*|.*:|[^:]+: .*")  # "# exported", "Author:" and "Date: 1 May"
_OTHER_SEPARATOR = re.compile(r"\S[\t;|]\S")  # in a row from a file of another kind
_GENERATED = re.compile(r".*_.*|(?:col|column|kolumna|kolonne|field|var|v) ?\d+", re.IGNORECASE)


class Row(NamedTuple):
    number: int  # as the user's editor or spreadsheet shows it
    cells: Any  # a sequence
    original: Any = None  # what the format needs to write the row back as it was


class Header(NamedTuple):
    row: Row | None  # None where the columns were given by number, and there is no header
    places: Places
    start: int  # how many rows come before the data


class DataAboveHeader(ValueError):
    """What looks like a header may be a cell of data, or would cost the rows above it."""


def find_header(top: Sequence[Row], columns: Columns, source: Path) -> Header | None:
    """The first of a table's top rows that names the columns, if nothing above it can be data."""
    if columns.by_number and columns.header_row is None:
        columns = replace(columns, header_row=_known_header_row(top, columns, source))
    if columns.header_row or columns.by_number:
        return _given_header(top, columns, source)
    found: Header | None = None
    for index, row in enumerate(top[:HEADER_WITHIN]):
        above = top[:index]
        is_alone = len(filled(row.cells)) == 1
        if is_alone and (found or _is_in_a_list(row, above, columns)):
            continue
        data = _first_data(row, above, columns)
        if found and data:
            break
        if (places := columns.places(row.cells, source)) is None:
            continue
        if data:
            raise _data_above(data, row, columns, source)
        found = Header(row, places, index + 1)
        if not is_alone:  # a lone "Phrase" may be the title above a header
            break
    return found


def count_titles(top: Sequence[Row], is_data: Callable[[Sequence[str]], bool], width: int) -> int:
    """For a table with fixed columns: how many rows are its title and a header of any words."""
    has_header = False
    for index, row in enumerate(top):
        is_full = len(filled(row.cells)) >= width
        if is_data(row.cells) or (is_full and has_header):
            return index
        has_header |= is_full
    return len(top)


def check_no_header(top: Sequence[Row], places: Places, columns: Columns, source: Path) -> None:
    """Before forms and lemmas are taken by their places: the first row must be such a pair.

    A form resembles its lemma, and two headings in any language seldom resemble each other.
    """
    first, *rest = [row for row in top if filled(row.cells)]
    where = f"{source}, line {first.number}"
    cells = [*first.cells, "", ""]
    form, lemma = (cells[places[name]].strip() for name in columns.required)
    is_pair = _resemble(form, lemma)
    known = [cell.strip() for cell in first.cells if columns.is_heading(cell)]
    if known and not is_pair:  # forma → forma is a pair
        raise ValueError(
            f"{where}: {known[0]!r} looks like a heading, but a header needs both "
            f"`{columns.required[0]}` and `{columns.required[1]}`; {columns.advice()}"
        )
    if len(filled(first.cells)) == 1 and any(len(filled(row.cells)) > 1 for row in rest):
        raise ValueError(
            f"{where}: expected both a {columns.required[0]} and its lemma; if this is a title, "
            f"it needs a header below it: {', '.join(columns.required)}"
        )
    pairs_below = sum(any(_resemble(*pair) for pair in pairwise(row.cells)) for row in rest)
    if form and lemma and not is_pair and 2 * pairs_below >= max(len(rest), 1):
        raise ValueError(
            f"{where}: {form!r} and {lemma!r} may be headings or a form and its lemma; "
            f"{columns.advice()}"
        )


def _known_header_row(top: Sequence[Row], columns: Columns, source: Path) -> int:
    """With columns by number the first row is data (0), unless its headings are known."""
    rows = [row for row in top[:HEADER_WITHIN] if filled(row.cells)]
    first_wide = [row for row in rows if len(filled(row.cells)) > 1][:1]
    for row in first_wide + rows[:1]:
        known = {heading(cell): cell for cell in filled(row.cells) if columns.is_heading(cell)}
        if len(known) > 1:
            return row.number
        for cell in known.values():
            raise ValueError(
                f"{source}, row {row.number}: {cell!r} looks like a heading; give "
                f"--header-row {row.number} if it is one, or --header-row 0 if it is data"
            )
    return 0


def _given_header(top: Sequence[Row], columns: Columns, source: Path) -> Header | None:
    for index, row in enumerate(top):
        if not filled(row.cells) or columns.header_row not in (0, row.number):
            continue
        if (places := columns.places(row.cells, source)) is None:
            raise columns.missing(source, row.cells)
        return Header(row, places, index + 1) if columns.header_row else Header(None, places, index)
    if columns.header_row:
        raise ValueError(f"{source} has no header in row {columns.header_row}")
    return None


def _is_in_a_list(row: Row, above: Sequence[Row], columns: Columns) -> bool:
    """A lone "forma" right below another phrase is a phrase too."""
    is_below_a_phrase = bool(above) and len(filled(above[-1].cells)) == 1
    return is_below_a_phrase and not columns.is_own_heading(filled(row.cells)[0])


def _first_data(header: Row, above: Sequence[Row], columns: Columns) -> Row | None:
    """The first row above a header that can be data, and so is not a title or a note."""
    width = len(filled(header.cells))
    is_set_apart = bool(above) and not filled(above[-1].cells)
    for row in above:
        if not (cells := filled(row.cells)):
            continue
        if columns.is_data:
            is_title = not columns.is_data(row.cells)
        elif _OTHER_SEPARATOR.search(cells[0]):
            is_title = False
        elif width == 1:
            is_named = columns.is_own_heading(filled(header.cells)[0])
            is_title = is_set_apart and len(cells) == 1 and is_named
        else:
            is_narrow = len(cells) == 1 or (is_set_apart and len(cells) < width)
            is_title = is_narrow or bool(_NOTE.fullmatch(cells[0]))
        if not is_title:
            return row
    return None


def _data_above(data: Row, header: Row, columns: Columns, source: Path) -> DataAboveHeader:
    if columns.chosen is None:
        return DataAboveHeader(
            f"{source}, line {header.number}: this looks like a header, but line {data.number} "
            "above it can be data; move the header to the top, or remove what is above it"
        )
    more = f"; if row {header.number} is the header, give --header-row {header.number}"
    if len(filled(header.cells)) == len(filled(data.cells)) == 1:
        return DataAboveHeader(
            f"{source}: row {data.number} may be a title or a phrase{more}, and otherwise "
            f"--{columns.required[0]}-column 1"
        )
    return DataAboveHeader(*columns.missing(source, data.cells, more).args)


def _resemble(form: str, lemma: str) -> bool:
    """Whether they start alike, word for word: Łodzi and Łódź, or gikk and gå."""
    if _GENERATED.fullmatch(form.strip()):
        return form == lemma
    first, second = (unicodedata.normalize("NFD", text).lower().split() for text in (form, lemma))
    if not first or len(first) != len(second):
        return False
    return all(map(_start_alike, first, second))


def _start_alike(form: str, lemma: str) -> bool:
    """A short word's second letter may change: psa and pies."""
    letters = 1 if min(len(form), len(lemma)) <= _SHORT_WORD else 2
    return form[:letters] == lemma[:letters]
