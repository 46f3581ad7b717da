"""The task's index and submissions: phrase id, document id, form and lemma, with no header."""

import csv
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from mwe_lemma.formats.delimited import Delimited
from mwe_lemma.formats.header import count_titles
from mwe_lemma.formats.output import whole
from mwe_lemma.formats.text import read_lines
from mwe_lemma.languages.pl import POLISH
from mwe_lemma.text.spelling import collapse

INDEX_FILE = "index.tsv"

Key = tuple[str, str]


class IndexRow(NamedTuple):
    phrase_id: str
    document_id: str
    form: str
    lemma: str = ""


def key(phrase_id: str, document_id: str) -> Key:
    """What identifies a phrase, also after a spreadsheet has dropped the leading zeros."""
    return phrase_id.lstrip("0"), document_id.lstrip("0")


def read_index(path: Path, *, lemmas: bool = True) -> list[IndexRow]:
    """With `lemmas=False` the fourth column is left alone, and needn't be there."""
    names = IndexRow._fields[: 4 if lemmas else 3]
    rows: dict[Key, IndexRow] = {}
    text = Delimited(read_lines(path, POLISH.code_page), path)
    titles = count_titles(text.top(), _starts_with_ids, len(names))
    for line, written, _ in islice(text.rows(strict=True), titles, None):
        cells = [cell.strip() for cell in written]
        if not any(cells):
            continue
        if len(cells) < len(names) or any(cells[4:]):
            raise ValueError(
                f"{path}, line {line}: {len(cells)} columns instead of {', '.join(names)}"
            )
        row = IndexRow(*cells[: len(names)])
        if rows.setdefault(key(row.phrase_id, row.document_id), row) != row:
            raise ValueError(f"{path}, line {line}: phrase {row.phrase_id} has two different rows")
    if not rows:
        raise ValueError(f"{path} has no rows of {', '.join(names)}")
    return list(rows.values())


def _starts_with_ids(written: Sequence[str]) -> bool:
    cells = [cell.strip() for cell in written]
    if len(cells) > 2 and cells[1].isdigit() and cells[2]:  # even if its first id is damaged
        return True
    return " " not in cells[0] and any(map(str.isdigit, cells[0])) and any(cells[1:2])


def write_index(path: Path, rows: Iterable[IndexRow]) -> None:
    """One line a row, quoted as the task's own index is."""
    with whole(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, delimiter="\t", lineterminator="\n")
        writer.writerows(map(collapse, row) for row in rows)
