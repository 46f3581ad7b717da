"""Tagged sentences from CoNLL-U."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple


class Token(NamedTuple):
    form: str
    lemma: str
    tag: str  # XPOS
    space_after: bool


def read_sentences(lines: Iterable[str], source: str) -> Iterator[list[Token]]:
    """Each sentence's words, without multi-word tokens and empty nodes."""
    sentence: list[Token] = []
    for number, line in enumerate(lines, 1):
        if not line.strip():
            if sentence:
                yield sentence
            sentence = []
        elif not line.startswith("#"):
            cells = line.rstrip("\r\n").split("\t")
            if len(cells) != 10:
                raise ValueError(f"{source}, line {number}: {len(cells)} columns instead of 10")
            if cells[0].isdigit():
                sentence.append(
                    Token(cells[1], cells[2], cells[4], "SpaceAfter=No" not in cells[9])
                )
    if sentence:
        yield sentence
