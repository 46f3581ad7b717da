"""Cutting running text into chunks that are each analysed alone.

The cuts depend on the input alone, so the output is the same for any number of processes.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from mwe_lemma.formats.cg import Cohort
from mwe_lemma.lemmatizer import Lemmatizer

WORDS = 16_000  # or lines, in a chunk
CHARACTERS = 100_000

_LINE_END = r"(?>\r\n|[\r\n])"
_LINE_BREAK = re.compile(_LINE_END)
_EMPTY_LINE = re.compile(rf"{_LINE_END}[ \t]*{_LINE_END}")
_EXCERPTS = (2_000, 20_000)  # characters; the second has more words than any sentence
_MARGIN = 300  # characters; nearer an excerpt's edge, the model lacks context


class Passage(NamedTuple):
    text: str
    offset: int
    is_last: bool


class Lines(NamedTuple):
    lines: list[str]
    first: int  # the first one's number in its file


class Cohorts(NamedTuple):
    sentences: list[list[Cohort]]
    is_first: bool


def passages(
    lemmatizer: Lemmatizer, blocks: Iterable[str], sentence_per_line: bool
) -> Iterator[Passage]:
    """Raw text is cut between paragraphs, which the network never reads across."""
    paragraph_end = _LINE_BREAK if sentence_per_line else _EMPTY_LINE

    def sentence_starts(excerpt: str) -> list[int]:
        sentences = lemmatizer.lemmatize_text(excerpt, sentence_per_line=sentence_per_line)
        return [sentence[0].start or 0 for sentence in sentences]

    held, offset = "", 0
    for block in blocks:
        held += block
        while len(held) > 2 * CHARACTERS:
            beyond = held[CHARACTERS : 2 * CHARACTERS]
            found = paragraph_end.search(beyond)
            cut = CHARACTERS + (found.end() if found else _sentence_start(beyond, sentence_starts))
            yield Passage(held[:cut], offset, is_last=False)
            held, offset = held[cut:], offset + cut
    yield Passage(held, offset, is_last=True)


def _sentence_start(text: str, sentence_starts: Callable[[str], list[int]]) -> int:
    """Where to cut a paragraph that is longer than a chunk. Only the model knows its sentences."""
    for length in _EXCERPTS:
        for start in sentence_starts(text[:length]):
            if _MARGIN <= start <= length - _MARGIN:
                return start
    # It has hardly any words here, so any space will do.
    space = re.search(r"\s", text)
    return space.end() if space else 0


def conllu_lines(lines: Iterable[str]) -> Iterator[Lines]:
    """They are left for the workers to parse, or reading would keep those waiting."""
    held: list[str] = []
    first = 1
    for line in lines:
        held.append(line)
        if len(held) >= WORDS and line.isspace():
            yield Lines(held, first)
            held, first = [], first + len(held)
    if held:
        yield Lines(held, first)


def cg_sentences(sentences: Iterable[list[Cohort]]) -> Iterator[Cohorts]:
    held: list[list[Cohort]] = []
    words, is_first = 0, True
    for sentence in sentences:
        held.append(sentence)
        words += len(sentence)
        if words >= WORDS:
            yield Cohorts(held, is_first)
            held, words, is_first = [], 0, False
    if held:
        yield Cohorts(held, is_first)
