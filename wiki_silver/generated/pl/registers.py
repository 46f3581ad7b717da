"""The state registers' lists of names."""

import gzip
from pathlib import Path


def read_register(path: Path) -> list[list[str]]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [line.rstrip("\r\n").split("\t") for line in lines if line.strip()]


def read_names(path: Path) -> list[str]:
    """The first column's plain names."""
    names = (row[0] for row in read_register(path))
    return [name for name in names if len(name) > 2 and name.isalpha()]
