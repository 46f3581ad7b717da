"""Cutting a stream of tokens into the windows that the network reads, which bound its memory."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import groupby, islice
from typing import NamedTuple, TypeVar

from mwe_lemma.text.tokeniser import Gap, Token

_WINDOW, _MARGIN = 192, 12  # tokens; a window answers for all but the margins at its cuts

_Item = TypeVar("_Item")

# Words that are given have no offsets, so equal ones can share a token.
_after_space = lru_cache(1 << 14)(partial(Token, gap=Gap.SPACE))


class Window(NamedTuple):
    tokens: list[Token]
    # How many of its first and of its last tokens another window answers for.
    before: int
    after: int


def sentence_windows(forms: Sequence[str]) -> Iterator[Window]:
    tokens = [*map(_after_space, forms)]
    if tokens:
        tokens[0] = Token(forms[0], Gap.PARAGRAPH)
    return _windows(tokens)


def text_windows(tokens: Iterable[Token]) -> Iterator[Window]:
    paragraphs, starts_paragraph = 0, Gap.PARAGRAPH

    def paragraph_number(token: Token) -> int:
        nonlocal paragraphs
        paragraphs += token.gap is starts_paragraph
        return paragraphs

    for _, paragraph in groupby(tokens, paragraph_number):
        yield from _windows(paragraph)


def _windows(paragraph: Iterable[Token]) -> Iterator[Window]:
    remaining = iter(paragraph)
    held, before = [*islice(remaining, _WINDOW + 1)], 0
    while len(held) > _WINDOW:
        yield Window(held[:_WINDOW], before, _MARGIN)
        held, before = held[_WINDOW - 2 * _MARGIN :], _MARGIN
        held += islice(remaining, _WINDOW + 1 - len(held))
    if held:
        yield Window(held, before, 0)


def chunks(
    items: Iterable[_Item], size_of: Callable[[_Item], int], least: int
) -> Iterator[list[_Item]]:
    """Runs of items, each of at least this size, but for the last."""
    chunk, size = [], 0
    for item in items:
        chunk.append(item)
        size += size_of(item) or 1
        if size >= least:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk
