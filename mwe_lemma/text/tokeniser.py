"""Raw text → words with offsets, cut as the language's treebank cuts them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import regex

from mwe_lemma.text import hyphenation
from mwe_lemma.text.addresses import ADDRESS
from mwe_lemma.text.runs import INVISIBLE, LONGEST_TOKEN, Gap, Run, runs
from mwe_lemma.text.spelling import plain

__all__ = ["LONGEST_TOKEN", "Conventions", "Gap", "Token", "Tokeniser", "WordClass"]

WordClass = Callable[[str], str]  # a word's usual UPOS, "X" if that isn't known, "" for no word

_LETTERS = rf"\w++(?:[{INVISIBLE}]++\w++)*+"
# A run has white space only where a word is hyphenated across lines.
_TOKEN = regex.compile(
    rf"""
      (?P<address> {ADDRESS} )
    | (?P<dotted> (?:\p{{L}}{{1,4}}\.){{2,}}+ s?+ (?![\w-]) )                  # bl.a., f.eks.
    | (?P<word> {_LETTERS}
        (?: [{INVISIBLE}]*+
            (?: [-‐]?\s++-? | [-‐‑'’´`&·] | \.- | \.(?=\p{{Ll}}) | (?<=\d)[.,:/](?=\d) )
            {_LETTERS} )*+ )
    | \.{{2,}} | -{{2,}} | §+ | (?![\s{INVISIBLE}])\X
    """,
    regex.VERBOSE,
)
_ORDINAL = regex.compile(r"\d{1,3}")
_ELISION = regex.compile(r"(?<=['’´`])|(?=[-‐‑'’´`])")
_INNER_STOP = regex.compile(r"\.(?=\p{Ll})")
_FIRST_WORD = regex.compile(r"\w+'?|.?")
_LONGEST_ENDING = 4  # letters, of a domain or a file's name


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
    def __init__(
        self,
        conventions: Conventions,
        word_class: WordClass = lambda word: "",
        is_contraction: Callable[[str, str, str, WordClass], bool] = lambda *_: True,
    ) -> None:
        """`is_contraction` is given a word, and those before and after it."""
        self._conventions = conventions
        self._word_class = word_class
        self._is_contraction = is_contraction
        self._abbreviations = frozenset(conventions.abbreviations)
        self._proclitics = frozenset(conventions.proclitics)
        self._enclitics = frozenset(conventions.enclitics)

    def tokens(self, blocks: Iterable[str], line_gap: Gap = Gap.LINE) -> Iterator[Token]:
        """The text may come in pieces of any size. A contraction's words share its offsets."""
        contractions = self._conventions.contractions
        remaining = runs(blocks, line_gap)
        following = next(remaining, None)
        form = ""
        while following:
            (run, gap, start, _), following = following, next(remaining, None)
            if run.isalpha() and not contractions:  # most words
                yield tuple.__new__(Token, (run, gap, start, start + len(run)))
                continue
            while run[-1] in hyphenation.HYPHENS and following and self._goes_on(run, following):
                run, following = run + following[3] + following[0], next(remaining, None)
            after = following[0] if following and following[1] != Gap.PARAGRAPH else ""
            for left, right in [(0, len(run))] if run.isalpha() else self._cut(run, gap, after):
                before, form = form, run[left:right]
                if contractions and plain(form).lower() in contractions:
                    for word in self._expanded(form, before, run[right:] or after):
                        yield Token(word, gap, start + left, start + right)
                        gap = Gap.NONE
                else:
                    yield tuple.__new__(Token, (form, gap, start + left, start + right))
                    gap = Gap.NONE

    def _goes_on(self, run: str, following: Run) -> bool:
        """Whether the word that a run ends with is hyphenated across lines."""
        text, gap, _, space = following
        if gap is not Gap.LINE or len(run) + len(space) + len(text) > LONGEST_TOKEN:
            return False
        first = hyphenation.FIRST_HALF.fullmatch(run.rpartition("\n")[2].lstrip())
        second = hyphenation.SECOND_HALF.match(text)
        if not (first and second and hyphenation.LINE_BREAK.fullmatch(space)):
            return False
        word = plain(second[1]).lower()
        # Neither olje- og gassfelt nor dona-me is one word, but katal-og is.
        is_apart = self._word_class(word) == "CCONJ" or f"-{word}" in self._enclitics
        return not is_apart or bool(self._word_class(plain(first[1]) + word))

    def _expanded(self, form: str, before: str, rest: str) -> list[str]:
        word, before, rest = (plain(text).lower() for text in (form, before, rest))
        after = _FIRST_WORD.findall(rest)[0]
        if not self._is_contraction(word, before, after, self._word_class):
            return [form]
        first, *others = self._conventions.contractions[word]
        return [first.capitalize() if form[0].isupper() else first, *others]

    def _cut(self, run: str, gap: Gap, after: str) -> Iterator[tuple[int, int]]:
        if run[-1] == "," and run[:-1].isalpha() and run.islower():  # the commonest by far
            yield from [(0, len(run) - 1), (len(run) - 1, len(run))]
            return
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
                if "." in found[0]:
                    end = found.start() + self._first_word_length(found[0])
                if self._joins_previous(run, start, end, gap, after):
                    end += 1
                yield from self._without_clitics(run, start, end)
            else:
                yield start, end

    def _first_word_length(self, text: str) -> int:
        """kwiaty.bardzo lacks a space, while f.eks, 1.plass and spiegel.de are words."""
        first, *others = parts = _INNER_STOP.split(text)
        if not others or f"{text.lower()}." in self._abbreviations:
            return len(text)
        lengths = [len(part) for part in parts]
        is_abbreviation = min(lengths) == 1 and max(lengths) <= 3
        is_compound = _ORDINAL.fullmatch(first) or "-" in others[0]  # Finn.no-annonsen
        # Gascon es.hlama has a stop inside it, and like an address, a short part.
        is_address = (
            (lengths[-1] <= _LONGEST_ENDING or lengths[0] <= 3)
            and f"{first.lower()}." not in self._abbreviations
            and not first.isdigit()
            and not (self._word_class(others[-1]) and (self._word_class(first) or lengths[-1] > 2))
        )
        return len(text) if is_abbreviation or is_compound or is_address else len(first)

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
