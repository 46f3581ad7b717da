"""A word as a stem and a paradigm of endings, which thousands of words share."""

import functools
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from os.path import commonprefix
from typing import NamedTuple

from wiki_silver.generated.any_language.tags import (
    ACCUSATIVE,
    FEMININE,
    GENITIVE,
    MASCULINE,
    MODIFIERS,
    NAMES,
    NOMINATIVE,
    PERSONAL_NAMES,
    PLURAL,
    SINGULAR,
    VOCATIVE,
    Kind,
    Tag,
)

Endings = Mapping[str, Sequence[str]]  # by case; a case may have several


class Agreement(NamedTuple):
    """What a noun demands of its adjectives, besides the case."""

    number: str
    gender: str
    animate: bool


class Cell(NamedTuple):
    """An ending, and where it serves. A feature that is empty or None doesn't matter to it."""

    ending: str
    number: str
    case: str
    gender: str = ""
    animate: bool | None = None

    def serves(self, agreement: Agreement) -> bool:
        return (
            self.number in ("", agreement.number)
            and self.gender in ("", agreement.gender or MASCULINE)
            and self.animate in (None, agreement.animate)
        )


@dataclass(frozen=True, eq=False)
class Paradigm:
    kind: Kind
    gender: str  # a noun's own
    animate: bool
    cells: tuple[Cell, ...]
    _columns: dict[Agreement, Endings] = field(default_factory=dict, repr=False)

    def endings(self, agreement: Agreement) -> Endings:
        """Empty where there is no nominative."""
        if (found := self._columns.get(agreement)) is None:
            found = self._columns[agreement] = self._column(agreement)
        return found

    def _column(self, agreement: Agreement) -> Endings:
        column: dict[str, list[str]] = defaultdict(list)
        for cell in self.cells:
            if cell.serves(agreement) and cell.ending not in column[cell.case]:
                column[cell.case].append(cell.ending)
        if NOMINATIVE not in column:
            return {}
        # Some dictionaries list the accusatives of people and of things without saying which.
        if len(accusatives := column.get(ACCUSATIVE, ())) > 1:
            like = column.get(GENITIVE if agreement.animate else NOMINATIVE, ())
            column[ACCUSATIVE] = [end for end in accusatives if end in like] or list(accusatives)
        return dict(column)

    def distinct_endings(self, agreement: Agreement) -> list[str]:
        return list(dict.fromkeys(chain.from_iterable(self.endings(agreement).values())))

    @functools.cached_property
    def agreements(self) -> list[Agreement]:
        """One for each number that it has."""
        both = (Agreement(number, self.gender, self.animate) for number in (SINGULAR, PLURAL))
        return [agreement for agreement in both if self.endings(agreement)]

    @functools.cached_property
    def lemma_ending(self) -> str:
        return self.endings(self.agreements[0])[NOMINATIVE][0]

    @functools.cached_property
    def all_endings(self) -> list[str]:
        return list(dict.fromkeys(cell.ending for cell in self.cells))

    @functools.cached_property
    def usual_endings(self) -> list[str]:
        return list(dict.fromkeys(cell.ending for cell in self.cells if cell.case != VOCATIVE))

    def as_kind(self, kind: Kind, gender: str | None = None) -> "Paradigm":
        gender = self.gender if gender is None else gender
        return paradigm(kind, gender, self.animate or kind in PERSONAL_NAMES, self.cells)


@functools.cache
def paradigm(kind: Kind, gender: str, animate: bool, cells: tuple[Cell, ...]) -> Paradigm:
    """Equal paradigms are one object. A name with a singular needs no plural."""
    singular = tuple(cell for cell in cells if cell.number == SINGULAR)
    if kind in NAMES and singular != cells and any(cell.case == NOMINATIVE for cell in singular):
        return paradigm(kind, gender, animate, singular)
    return Paradigm(kind, gender, animate, cells)


class Lexeme(NamedTuple):
    stem: str
    paradigm: Paradigm

    @property
    def lemma(self) -> str:
        return self.stem + self.paradigm.lemma_ending

    @property
    def forms(self) -> list[str]:
        return [self.stem + ending for ending in self.paradigm.all_endings]


def lexemes_of(rows: Iterable[tuple[str, Tag]], cases: Sequence[str]) -> Iterator[Lexeme]:
    """From the forms of one dictionary entry, which may hold a man's surname and a woman's."""
    groups: dict[tuple[Kind, str], list[tuple[str, Tag]]] = defaultdict(list)
    for form, tag in rows:
        if tag.kind and tag.case in cases:
            groups[tag.kind, tag.series].append((form, tag))
        elif tag.kind and tag.indeclinable and not tag.case:
            groups[tag.kind, tag.series] += [(form, tag._replace(case=case)) for case in cases]
    for (kind, _), group in groups.items():
        for lexeme in _nouns(kind, group) if kind not in MODIFIERS else [_modifier(kind, group)]:
            numbers = [agreement.number for agreement in lexeme.paradigm.agreements]
            if SINGULAR in numbers or (numbers and kind not in PERSONAL_NAMES):
                yield lexeme


def _modifier(kind: Kind, rows: Sequence[tuple[str, Tag]]) -> Lexeme:
    cells = [Cell(form, tag.number, tag.case, tag.gender, tag.animate) for form, tag in rows]
    return lexeme_of(kind, "", False, cells)


def _nouns(kind: Kind, rows: Sequence[tuple[str, Tag]]) -> Iterator[Lexeme]:
    classes = dict.fromkeys((tag.gender, bool(tag.animate)) for _, tag in rows if tag.gender)
    if not classes:
        genders = (MASCULINE, FEMININE) if kind in PERSONAL_NAMES else ("",)
        classes = dict.fromkeys((gender, bool(rows[0][1].animate)) for gender in genders)
    for gender, animate in classes:
        cells = [
            Cell(form, tag.number, tag.case)
            for form, tag in rows
            if tag.gender in ("", gender) and tag.animate in (None, animate)
        ]
        yield lexeme_of(kind, gender, animate, cells)


def lexeme_of(kind: Kind, gender: str, animate: bool, forms: Sequence[Cell]) -> Lexeme:
    """From cells that hold whole forms."""
    stem = commonprefix([cell.ending for cell in forms])  # noqa: RUF071, these are no paths
    cells = dict.fromkeys(Cell(cell.ending[len(stem) :], *cell[1:]) for cell in forms)
    return Lexeme(stem, paradigm(kind, gender, animate, tuple(cells)))
