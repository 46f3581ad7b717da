"""Delimited text, as editors, programs and spreadsheets write it. Each row keeps its own text."""

import csv
import io
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from mwe_lemma.formats.columns import Columns, Multiline, filled
from mwe_lemma.formats.header import Header, Row, find_header

SEPARATORS = "\t;,|"  # the likelier first, as commas are common in text
NO_SEPARATOR = "\0"  # for a table of one column; no text has it

_SAMPLE = 200  # lines, from which the separator and the header are found
_LONGEST_ROW = 2000  # lines; a quote that stays open longer is a stray one
_LONGEST_CELL = 1 << 26
_QUOTED = re.compile(r'\s*"((?:[^"]|"")+)"\s*')
_NEEDS_QUOTES = re.compile('["\r\n]')


class Dialect(NamedTuple):
    separator: str
    width: int = 2  # how many cells most rows have
    newline: str = "\n"
    is_padded: bool = False  # whether spaces follow the separators
    multiline: Multiline | None = None


class Delimited:
    """A text's top rows may be looked at under any separator, before all are read under one."""

    def __init__(self, lines: Iterable[str], source: Path, columns: Columns | None = None) -> None:
        csv.field_size_limit(_LONGEST_CELL)
        self.source = source
        self._multiline = columns.multiline if columns else None
        self._has_prose = columns is not None and columns.has_prose
        self._has_options = columns is not None and columns.chosen is not None
        self._rest = iter(lines)
        self._top = list(islice(self._rest, _SAMPLE))
        self.newline = "\r\n" if self._top and self._top[0].endswith("\r\n") else "\n"
        # The separators, by the number of rows that each cuts.
        self._separators = sorted(SEPARATORS, key=self._rows_cut_by, reverse=True)
        self.separator = self._separators[0]

    def top(self, separator: str | None = None) -> list[Row]:
        return list(_rows(iter(self._top), self._dialect(separator or self.separator), None))

    def find_header(self, columns: Columns) -> Header | None:
        """It settles the separator too, as a header may have cells that the rows leave out."""
        if columns.by_number:
            return find_header(self.top(), columns, self.source)
        if columns.header_row:
            line = "".join(self._top[columns.header_row - 1 : columns.header_row])
            self.separator = next((s for s in self._separators if s in line), NO_SEPARATOR)
            return find_header(self.top(), columns, self.source)
        for separator in self._separators:
            top = self.top(separator)
            header = find_header(top, columns, self.source)
            if header and header.row and _heads_a_table(header, top):
                is_one_column = len(header.row.cells) == 1  # then its commas are text
                self.separator = NO_SEPARATOR if is_one_column else separator
                return header
        return None

    def rows(self, *, strict: bool = False) -> Iterator[Row]:
        """All rows, once. A quote that is never closed is text, or with `strict` a fault."""
        source = self.source if strict else None
        dialect = self._dialect(self.separator)
        for row in _rows(self.lines(), dialect, source):
            if not dialect.multiline and '"' in row.original:
                self._check_is_one_row(row, dialect)
            yield row

    def _check_is_one_row(self, row: Row, dialect: Dialect) -> None:
        lines = list(io.StringIO(row.original, newline=""))
        if not _look_like_rows(lines, dialect):
            return
        advice = "remove the quote or the line break"
        if self._has_options:
            advice = "give --multiline cell or --multiline rows"
        raise ValueError(
            f"{self.source}, lines {row.number} to {row.number + len(lines) - 1}: these may be "
            f'one quoted cell, or rows that have a stray "; {advice}'
        )

    def lines(self) -> Iterator[str]:
        return chain(self._top, self._rest)

    def _dialect(self, separator: str) -> Dialect:
        cut = [line for line in self._top if separator in line]
        whole_rows = [line for line in cut if '"' not in line] or cut[:1]
        widths = Counter(line.count(separator) + 1 for line in whole_rows)
        width = widths.most_common(1)[0][0] if widths else 2
        is_padded = 2 * sum(f"{separator} " in line for line in whole_rows) > len(whole_rows)
        multiline = self._multiline
        if not multiline and self._has_prose and separator != "\t":  # tabs often have no quoting
            multiline = "cell"
        return Dialect(separator, width, self.newline, is_padded, multiline)

    def _rows_cut_by(self, separator: str) -> int:
        """Less those with a broken quote, which is how another separator's quoting looks."""
        rows = self.top(separator)
        cut = [row for row in rows if len(row.cells) > 1]
        if separator == "\t":
            return len(cut)
        return sum(not any(cell.count('"') % 2 for cell in row.cells) for row in cut)


def _heads_a_table(header: Header, top: Sequence[Row]) -> bool:
    """In a list, "forma, kształt" is a phrase, and the phrases above it are no titles."""
    assert header.row
    has_title = any(filled(row.cells) for row in top[: header.start - 1])
    if not has_title or len(header.places) > 1 or len(header.row.cells) == 1:
        return True
    below = [row for row in top[header.start :] if filled(row.cells)]
    return 2 * sum(len(row.cells) > 1 for row in below) > len(below)


def _rows(lines: Iterator[str], dialect: Dialect, strict_source: Path | None) -> Iterator[Row]:
    separator, number = dialect.separator, 1
    ahead: deque[str] = deque()  # lines that were read in search of a closing quote

    def looking_ahead(line: str) -> Iterator[str]:
        yield line
        for place in range(_LONGEST_ROW):
            if place == len(ahead):
                ahead.extend(islice(lines, 1))
            if place == len(ahead):
                return
            yield ahead[place]

    while line := ahead.popleft() if ahead else next(lines, ""):
        cells, taken = line.rstrip("\r\n").split(separator), 1
        if '"' in line:
            parsed, length = _parse(looking_ahead(line), separator, _is_padded(line, separator))
            spanned = [line, *islice(ahead, length - 1)]
            if parsed is not None and not _swallows_cells(parsed, spanned, dialect):
                cells, taken = parsed, length
                line += "".join(ahead.popleft() for _ in range(length - 1))
            elif separator == "\t" or all(map(_is_whole, cells)):
                cells = [_unquoted(cell) for cell in cells]
            elif strict_source and dialect.multiline != "rows":
                raise ValueError(
                    f'{strict_source}, line {number}: a quoted cell does not end at its closing "'
                )
            else:  # written back as it is, it would swallow the cells after it
                line = join_cells(cells, separator)
        yield Row(number, cells, line)
        number += taken


def _parse(lines: Iterator[str], separator: str, is_padded: bool) -> tuple[list[str] | None, int]:
    """The first row's cells, if its quoting is sound, and the number of its lines."""
    reader = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=is_padded)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return None, 1


def _is_padded(line: str, separator: str) -> bool:
    """Whether a space stands between a separator and an opening quote: "w", "Łodzi"."""
    outside_quotes = (separator + line).split('"')[:-1:2]
    return any(text.endswith(" ") and text.rstrip(" ")[-1:] == separator for text in outside_quotes)


def _swallows_cells(parsed: Sequence[str], lines: Sequence[str], dialect: Dialect) -> bool:
    """Programs often write tabs with no quoting, so two stray quotes are not one long cell."""
    if dialect.multiline and len(lines) > 1:
        return dialect.multiline == "rows"
    if dialect.separator != "\t":
        return False
    are_whole_rows = all(line.count("\t") + 1 >= dialect.width for line in lines)
    return are_whole_rows and (len(lines) > 1 or len(parsed) < dialect.width)


def _look_like_rows(lines: Sequence[str], dialect: Dialect) -> bool:
    """Whether most lines of a quoted row have as many cells as a row has.

    A spreadsheet ends a cell's lines with LF and its rows with CRLF, and prose has a space after
    its commas.
    """
    if len(lines) == 1 or not lines[0].endswith(dialect.newline):
        return False
    if dialect.separator == NO_SEPARATOR:
        return True
    separator = dialect.separator
    texts = [line for line in lines if line.strip()]
    if not dialect.is_padded:
        texts = [text.replace(f"{separator} ", "") for text in texts]
    return 2 * sum(text.count(separator) + 1 >= dialect.width for text in texts) > len(texts)


def _is_whole(cell: str) -> bool:
    """Whether it has no quote to open it, or is quoted with spaces around."""
    return not cell.lstrip().startswith('"') or bool(_QUOTED.fullmatch(cell))


def _unquoted(cell: str) -> str:
    found = _QUOTED.fullmatch(cell)
    return found[1].replace('""', '"') if found else cell


def join_cells(cells: Iterable[str], separator: str) -> str:
    return separator.join(_quoted(cell, separator) for cell in cells)


def _quoted(cell: str, separator: str) -> str:
    if separator in cell or _NEEDS_QUOTES.search(cell):
        return '"' + cell.replace('"', '""') + '"'
    return cell


def decimal(number: str, separator: str) -> str:
    """Where semicolons separate cells, commas separate decimals."""
    return number.replace(".", ",") if separator == ";" else number
