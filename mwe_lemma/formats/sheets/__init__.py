"""A user's table in any format: read row by row, and written again with columns added."""

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from xopen import xopen

from mwe_lemma.formats.columns import Columns
from mwe_lemma.formats.sheets.sheet import Answered, Book, Records, Schema, Sheet
from mwe_lemma.formats.text import DAMAGED, STANDARD_STREAM, ZIP_START

# Each format's module, with `read`, `write` and `write_records`. They are imported at need, as
# pyarrow and openpyxl take longer than a small table does.
FORMATS = {
    **dict.fromkeys(["csv", "tsv", "list"], "delimited"),
    **{"jsonl": "json_lines", "parquet": "parquet", "xlsx": "xlsx"},
}
_SUFFIXES = {"ndjson": "jsonl", "json": "jsonl", "tab": "tsv", "pq": "parquet", "xlsm": "xlsx"}
_STARTS = {ZIP_START: "xlsx", b"PAR1": "parquet", b"{": "jsonl", b"\xef\xbb\xbf{": "jsonl"}
_OTHER_SPREADSHEETS = ".xls", ".ods", ".numbers", ".xlsb"


def named_kind(path: Path) -> str | None:
    if path.suffix.lower() in _OTHER_SPREADSHEETS:
        raise ValueError(f"{path} is in a format that is not supported; use .xlsx or .csv")
    for suffix in reversed(path.suffixes[-2:]):  # the last may be a compression's
        name = suffix[1:].lower()
        if (kind := _SUFFIXES.get(name, name)) in FORMATS:
            return kind
    return None


def output_kind(path: Path) -> str | None:
    if ".json" in [suffix.lower() for suffix in path.suffixes[-2:]]:
        raise ValueError(
            f"{path} would hold JSON Lines, which is not JSON; name it .jsonl, or give --to jsonl"
        )
    return named_kind(path)


@contextmanager
def open_book(
    path: Path, kind: str | None, columns: Columns, code_page: str | None
) -> Iterator[Book]:
    """A pipe is copied to a temporary file first, since Parquet and XLSX are read from the end."""
    with TemporaryDirectory() as scratch:
        kind = kind or named_kind(path)
        copy = Path(scratch, "input")
        if path == STANDARD_STREAM or path.is_fifo() or path.is_char_device():
            pipe = sys.stdin.buffer if path == STANDARD_STREAM else path.open("rb")
            with copy.open("wb") as file:
                shutil.copyfileobj(pipe, file)
            path = copy
        try:
            kind = kind or shown_kind(path)
            book = _module(kind or "tsv").read(path, kind, columns, code_page)
            for sheet in book.sheets:
                columns.check_loose_heading(sheet.header, sheet.places, path)
            yield book
        except ValueError as error:
            raise ValueError(str(error).replace(str(copy), "the input")) from error


def write_book(path: Path, kind: str, book: Book, answer: Callable[[Sheet], Answered]) -> list[str]:
    """Returns the names of the sheets that have values and got no lemmas."""
    first, *others = book.sheets
    if kind == first.kind == "xlsx":
        from mwe_lemma.formats.sheets.xlsx_xml import extend_workbook

        extend_workbook(path, book.sheets, answer)
        return book.skipped
    _module(kind).write(path, kind, first, answer(first))
    return [sheet.name for sheet in others] + book.skipped


def write_records(path: Path, kind: str, schema: Schema, records: Records) -> None:
    _module(kind).write_records(path, kind, schema, records)


def shown_kind(path: Path) -> str | None:
    try:
        with xopen(path, "rb", threads=0) as file:
            start = file.read(64).lstrip()
    except DAMAGED as error:
        raise ValueError(f"{path} is truncated or damaged") from error
    return next((kind for mark, kind in _STARTS.items() if start.startswith(mark)), None)


def _module(kind: str) -> Any:
    if kind == "parquet" and find_spec("pyarrow") is None:
        raise ValueError('Parquet needs pyarrow; install it with: pip install "mwe-lemma[parquet]"')
    return import_module(f"{__name__}.{FORMATS[kind]}")
