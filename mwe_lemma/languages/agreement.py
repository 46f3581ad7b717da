"""The terms in which a language says how a phrase's words must agree."""

import functools
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from mwe_lemma.languages.morphology import Reading, parse_tag

_CASES = ("nom", "gen", "dat", "acc", "inst", "loc", "voc")
_NUMBERS, _GENDERS = ("sg", "pl"), ("m1", "m2", "m3", "f", "n")

# A set of cells of the paradigm, each a case, a number and a gender, as the bits of an integer.
Cells = int
_CELLS = {cell: 1 << bit for bit, cell in enumerate(product(_CASES, _NUMBERS, _GENDERS))}


class Grammar(NamedTuple):
    """What a word can be."""

    noun: Cells = 0
    adjective: Cells = 0
    common_noun: bool = False
    surname: bool = False
    only_nominal: bool = False  # it is no verb, adverb or the like, and no name from abroad
    frequent: bool = False  # a rare form may be spelled like some name that no list has


class Bond(NamedTuple):
    """Of two neighbours: which of them, by changing, obliges both to be nominatives that agree."""

    left: bool = False
    right: bool = False


def cells_in(case: str) -> Cells:
    return sum(_CELLS[cell] for cell in product([case], _NUMBERS, _GENDERS))


@functools.cache
def cells(tag: str) -> Cells:
    parsed = parse_tag(tag)
    every = product(parsed.cases, parsed.numbers, parsed.genders)
    return sum(_CELLS.get(cell, 0) for cell in every)


def nominative_cells(sources: Iterable[tuple[Reading, str]]) -> Cells:
    """The cells in which a candidate is the nominative of its word."""
    found = 0
    for reading, nominative_tag in sources:
        found |= _nominative_cells(reading.tag, nominative_tag)
    return found


@functools.cache
def _nominative_cells(tag: str, nominative_tag: str) -> Cells:
    own, nominative = parse_tag(tag), parse_tag(nominative_tag)
    every = product(["nom"], own.numbers & nominative.numbers, own.genders & nominative.genders)
    return sum(_CELLS.get(cell, 0) for cell in every)
