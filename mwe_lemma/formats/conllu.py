"""CoNLL-U, read and written without losing a line."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from mwe_lemma.formats.text import read_lines

ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC = range(10)

_OTHER_ID = re.compile(r"\d+[-.]\d+")  # a multi-word token or an empty node


class Sentence(NamedTuple):
    line: int
    rows: list[list[str]]  # a comment is a row of one cell
    words: list[list[str]]  # those of the rows that are words

    def comment(self, name: str) -> str | None:
        for row in self.rows:
            key, _, value = row[0].partition("=")
            if len(row) == 1 and key[1:].strip() == name:
                return value.strip()
        return None

    def __str__(self) -> str:
        return "".join("\t".join(row) + "\n" for row in self.rows) + "\n"


def is_conllu(path: Path) -> bool:
    return any(suffix.lower().startswith(".conll") for suffix in path.suffixes)


def read_conllu(path: Path, code_page: str | None) -> Iterator[Sentence]:
    return parse(read_lines(path, code_page), str(path))


def parse(lines: Iterable[str], source: str, first_line: int = 1) -> Iterator[Sentence]:
    sentence = None
    for number, line in enumerate(lines, first_line):
        line = line.rstrip("\r\n").lstrip("\ufeff")
        if not line.strip():
            if sentence:
                yield sentence
            sentence = None
            continue
        sentence = sentence or Sentence(number, [], [])
        if line.startswith("#"):  # a spreadsheet pads it with tabs
            sentence.rows.append([line.rstrip("\t")])
            continue
        cells = line.split("\t")
        if fault := _fault(cells, len(sentence.words) + 1):
            raise ValueError(f"{source}, line {number}: {fault}")
        sentence.rows.append(cells)
        if cells[ID].isdigit():
            sentence.words.append(cells)
    if sentence:
        yield sentence


def _fault(cells: list[str], expected: int) -> str | None:
    if len(cells) != 10:
        return f"CoNLL-U has 10 columns with tabs between them, and this line has {len(cells)}"
    if cells[ID] != str(expected) and not _OTHER_ID.fullmatch(cells[ID]):
        hint = "; a sentence must end with an empty line" if cells[ID] == "1" else ""
        return f"the ID is {cells[ID][:20]!r} where {expected} is due{hint}"
    if not cells[FORM].strip():
        return "the form is empty"
    return None
