"""Raw text → words with offsets, cut as the language's treebank cuts them."""

import enum
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import regex

from mwe_lemma.text.spelling import plain

LONGEST_TOKEN = 1000  # characters; a longer run without a space is cut

_INVISIBLE = "\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff"
_SPACE = r"\s\x00-\x1f\x7f"
_RUN = regex.compile(
    rf"([{_SPACE}{_INVISIBLE}]*+)([^{_SPACE}]{{1,{LONGEST_TOKEN}}}+)|[{_SPACE}{_INVISIBLE}]++"
)
_BREAK = regex.compile("\r\n|[\n\r\x0b\x0c\x85\u2028]")
_LETTERS = rf"\w[\w{_INVISIBLE}]*+"
_TOKEN = regex.compile(
    rf"""
      (?P<address> (?:https?://|www\.|(?<![\w.+-])[\w.+-]++@(?=\w)) \S*[\w/] )
    | (?P<dotted> (?:\p{{L}}{{1,4}}\.){{2,}}+ s?+ (?![\w-]) )                  # bl.a., f.eks.
    | (?P<word> {_LETTERS}
        (?: (?: [-‐‑'’´`&·] | \.- | \.(?=\p{{Ll}}) | (?<=\d)[.,:/](?=\d) ) {_LETTERS} )*+ )
    | \.{{2,}} | -{{2,}} | §+ | (?![{_INVISIBLE}])\X
    """,
    regex.VERBOSE,
)
_ORDINAL = regex.compile(r"\d{1,3}")
_ELISION = regex.compile(r"(?<=['’´`])|(?=[-‐‑'’´`])")


class Gap(enum.IntEnum):
    """What stands before a token."""

    NONE = 0
    SPACE = 1
    LINE = 2
    PARAGRAPH = 3  # the network reads nothing across it


class Token(NamedTuple):
    form: str
    gap: Gap
    start: int | None = None
    end: int | None = None


class Conventions(NamedTuple):
    """A treebank's habits. Its words are in lower case here."""

    abbreviations: Sequence[str] = ()  # they keep their full stop; if any do, initials do
    ordinals: bool = False  # 17. mai
    open_hyphens: bool = False  # olje- og gassfelt
    genitives: bool = False  # Paulus'
    proclitics: Sequence[str] = ()  # l'
    enclitics: Sequence[str] = ()  # -se, 'n
    contractions: Mapping[str, Sequence[str]] = {}  # del → de, lo


class Tokeniser:
    def __init__(self, conventions: Conventions) -> None:
        self._conventions = conventions
        self._abbreviations = frozenset(conventions.abbreviations)
        self._proclitics = frozenset(conventions.proclitics)
        self._enclitics = frozenset(conventions.enclitics)

    def tokens(self, blocks: Iterable[str]) -> Iterator[Token]:
        """The text may come in pieces of any size. A contraction's words share its offsets."""
        contractions = self._conventions.contractions
        runs = _runs(blocks)
        following = next(runs, None)
        while following:
            (run, gap, start), following = following, next(runs, None)
            if run.isalpha() and not contractions:  # most words
                yield tuple.__new__(Token, (run, gap, start, start + len(run)))
                continue
            after = following[0] if following and following[1] != Gap.PARAGRAPH else ""
            for left, right in [(0, len(run))] if run.isalpha() else self._cut(run, gap, after):
                form = run[left:right]
                if contractions and (words := contractions.get(plain(form).lower())):
                    first = words[0].capitalize() if form[0].isupper() else words[0]
                    for word in [first, *words[1:]]:
                        yield Token(word, gap, start + left, start + right)
                        gap = Gap.NONE
                else:
                    yield Token(form, gap, start + left, start + right)
                    gap = Gap.NONE

    def _cut(self, run: str, gap: Gap, after: str) -> Iterator[tuple[int, int]]:
        end = 0
        while found := _TOKEN.search(run, end):
            start, end = found.span()
            if found.lastgroup == "dotted" and not self._abbreviations:
                if run[end - 1] == ".":
                    end -= 1
            elif self._joins_next(run, start, end):
                found = _TOKEN.match(run, end) or found
                end = found.end()
            if found.lastgroup == "word":
                if self._joins_previous(run, start, end, gap, after):
                    end += 1
                yield from self._without_clitics(run, start, end)
            else:
                yield start, end

    def _joins_next(self, run: str, start: int, end: int) -> bool:
        """Whether a mark belongs to the word after it: bokomtaler og -titler, 'n."""
        if run[start:end] not in "-'’´`" or not run[end : end + 1].islower():
            return False
        if run[start] == "-" and self._conventions.open_hyphens:
            return start == 0
        word = _TOKEN.match(run, end)
        return bool(word and plain(run[start : word.end()]).lower() in self._enclitics)

    def _joins_previous(self, run: str, start: int, end: int, gap: Gap, after: str) -> bool:
        """Whether the mark after a word belongs to it."""
        word, mark, rest = run[start:end], run[end : end + 1], run[end + 1 :]
        if mark == "." and rest[:1] != ".":
            if _ORDINAL.fullmatch(word):
                goes_on = (rest or after)[:1].islower() or rest[:1] in ("-", "–", ",")
                return self._conventions.ordinals and (goes_on or (gap >= Gap.LINE and bool(after)))
            is_initial = len(word) == 1 and word.isupper() and bool(rest or after)
            known = f"{word.lower()}." in self._abbreviations
            return known or (is_initial and bool(self._abbreviations))
        if mark == "-":
            return self._conventions.open_hyphens and rest[:1] in ("", ",", "/")
        if mark and mark in "'’´`":
            if plain(word + mark).lower() in self._proclitics:
                return True
            is_name = word[0].isupper() and word[-1] in "sxzS" and run[0] not in "'‘"
            return self._conventions.genitives and is_name and not rest
        return False

    def _without_clitics(self, run: str, start: int, end: int) -> Iterator[tuple[int, int]]:
        cuts = [start, end]
        if self._proclitics or self._enclitics:
            inner = [cut.start() for cut in _ELISION.finditer(run, start + 1, end - 1)]
            if end - start > 2 and run[end - 2] in "'’´`":
                inner.append(end - 1)
            for cut in inner:
                if plain(run[cuts[-2] : cut]).lower() in self._proclitics:
                    cuts.insert(-1, cut)
            stem = len(cuts) - 1
            for cut in reversed(inner):
                if cut > cuts[stem - 1] and plain(run[cut : cuts[stem]]).lower() in self._enclitics:
                    cuts.insert(stem, cut)
        return zip(cuts, cuts[1:], strict=False)  # noqa: RUF007


def _runs(blocks: Iterable[str]) -> Iterator[tuple[str, Gap, int]]:
    """The stretches between white space, each with the gap before it and its offset."""
    held, offset, breaks, spaced = "", 0, 2, False
    for block, is_last in _with_last(blocks):
        text, held = held + block, ""
        for found in _RUN.finditer(text):
            space, run = found.groups()
            if space == " " and not breaks and (end := found.end()) < len(text):  # most runs
                yield run, _SPACED, offset + end - len(run)
                spaced = False
                continue
            if run is None:
                space, run = found[0], ""
            if found.end() == len(text) and not is_last:
                # It may go on in the next block, as may a \r.
                held, run = run, ""
                if not held and space.endswith("\r"):
                    held, space = "\r", space[:-1]
            if space == " ":
                spaced = True
            elif space:
                spaced = True
                breaks += len(_BREAK.findall(space))
                if "\u2029" in space:  # the paragraph separator
                    breaks += 2
            if run:
                gap = _GAPS[min(breaks, 2) + 1] if spaced or breaks else Gap.NONE
                yield run, gap, offset + found.start(2)
                breaks, spaced = 0, False
        offset += len(text) - len(held)


_GAPS, _SPACED = tuple(Gap), Gap.SPACE


def _with_last(blocks: Iterable[str]) -> Iterator[tuple[str, bool]]:
    for block in blocks:
        yield block, False
    yield "", True
