"""A text's stretches between white space, from pieces of any size."""

import enum
from collections.abc import Iterable, Iterator

import regex

LONGEST_TOKEN = 1000  # characters; a longer run without a space is cut
INVISIBLE = "\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff"

_SPACE = r"\s\x00-\x1f\x7f"
_RUN = regex.compile(
    rf"([{_SPACE}{INVISIBLE}]*+)([^{_SPACE}]{{1,{LONGEST_TOKEN}}}+)|[{_SPACE}{INVISIBLE}]++"
)
_BREAK = regex.compile("\r\n|[\n\r\x0b\x85\u2028]")
_LONGEST_SPACE = 200  # characters; no more of it is remembered


class Gap(enum.IntEnum):
    """What stands before a token."""

    NONE = 0
    SPACE = 1
    LINE = 2
    PARAGRAPH = 3  # the network reads nothing across it


Run = tuple[str, Gap, int, str]  # its text, the gap before it, its offset, and that gap's text

_GAPS, _SPACED = tuple(Gap), Gap.SPACE


def runs(blocks: Iterable[str], line_gap: Gap) -> Iterator[Run]:
    """`line_gap` is what a single line break counts as."""
    held, offset, breaks, spaces = "", 0, 2, ""
    for block, is_last in _with_last(blocks):
        text, held = held + block, ""
        for found in _RUN.finditer(text):
            space, run = found.groups()
            if space == " " and not (breaks or spaces) and (end := found.end()) < len(text):
                yield run, _SPACED, offset + end - len(run), space  # most runs
                continue
            if run is None:
                space, run = found[0], ""
            if found.end() == len(text) and not is_last:
                # It may go on in the next block, as may a \r.
                held, run = run, ""
                if not held and space.endswith("\r"):
                    held, space = "\r", space[:-1]
            spaces = (spaces + space)[:_LONGEST_SPACE]
            breaks += len(_BREAK.findall(space))
            if "\u2029" in space:  # the paragraph separator
                breaks += 2
            if run:
                if "\f" in spaces:  # a page's end is one break, with its line's or alone
                    breaks = max(breaks, 1)
                gap = _GAPS[min(breaks, 2) + 1] if spaces or breaks else Gap.NONE
                yield run, line_gap if gap is Gap.LINE else gap, offset + found.start(2), spaces
                breaks, spaces = 0, ""
        offset += len(text) - len(held)


def _with_last(blocks: Iterable[str]) -> Iterator[tuple[str, bool]]:
    for block in blocks:
        yield block, False
    yield "", True
