"""A user's table in any format: read row by row, and written again with columns added."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from xopen import xopen

from mwe_lemma.formats.sheets.sheet import Sheet, Wanted
from mwe_lemma.formats.text import DAMAGED, STANDARD_STREAM

# Each format's module, which has `read(path, kind, wanted)` and `write(path, kind, sheet, ...)`.
# They are imported at need, as pyarrow and openpyxl take longer than a small table does.
FORMATS = {
    **dict.fromkeys(["csv", "tsv", "list"], "delimited"),
    **{"jsonl": "json_lines", "parquet": "parquet", "xlsx": "xlsx"},
}
_SUFFIXES = {"ndjson": "jsonl", "json": "jsonl", "tab": "tsv", "pq": "parquet", "xlsm": "xlsx"}
_STARTS = {b"PK\3\4": "xlsx", b"PAR1": "parquet", b"{": "jsonl", b"\xef\xbb\xbf{": "jsonl"}
_OTHER_SPREADSHEETS = ".xls", ".ods", ".numbers", ".xlsb"


def module(kind: str) -> Any:
    return import_module(f"{__name__}.{FORMATS[kind]}")


def named_kind(path: Path) -> str | None:
    if path.suffix.lower() in _OTHER_SPREADSHEETS:
        raise ValueError(f"{path} is in a format that is not supported; use .xlsx or .csv")
    names = (suffix[1:].lower() for suffix in reversed(path.suffixes[-2:]))
    return next((_SUFFIXES.get(n, n) for n in names if _SUFFIXES.get(n, n) in FORMATS), None)


@contextmanager
def open_sheet(path: Path, kind: str | None, wanted: Wanted) -> Iterator[Sheet]:
    """A pipe is copied to a temporary file first, since Parquet and XLSX are read from the end."""
    with TemporaryDirectory() as scratch:
        kind = kind or named_kind(path)
        if path == STANDARD_STREAM or path.is_fifo() or path.is_char_device():
            with (copy := Path(scratch, "input")).open("wb") as file:
                shutil.copyfileobj(
                    sys.stdin.buffer if path == STANDARD_STREAM else path.open("rb"), file
                )
            path = copy
        try:
            with xopen(path, "rb", threads=0) as file:
                start = file.read(64).lstrip()
        except DAMAGED as error:
            raise ValueError(f"{path} is truncated or damaged") from error
        kind = kind or next((k for s, k in _STARTS.items() if start.startswith(s)), None)
        try:
            yield module(kind or "tsv").read(path, kind, wanted)
        except ValueError as error:
            raise ValueError(
                str(error).replace(str(Path(scratch, "input")), "the input")
            ) from error
