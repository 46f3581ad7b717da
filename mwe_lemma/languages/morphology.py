"""What a dictionary of inflection can tell: a form's readings, and a lemma's forms."""

import functools
from typing import NamedTuple, Protocol

_DECLINED = frozenset({"subst", "depr", "adj", "pact", "ppas", "ger", "num"})


class Tag(NamedTuple):
    """A tag in NKJP's notation, which packs alternatives into one: `subst:sg:dat.loc:f`."""

    pos: str
    numbers: frozenset[str] = frozenset()
    cases: frozenset[str] = frozenset()
    genders: frozenset[str] = frozenset()
    rest: tuple[str, ...] = ()  # degree, or aspect and negation


@functools.cache
def parse_tag(tag: str) -> Tag:
    pos, *fields = tag.split(":")
    if pos not in _DECLINED or len(fields) < 3:
        return Tag(pos)
    numbers, cases, genders = (frozenset(field.split(".")) for field in fields[:3])
    rest = () if pos in ("subst", "depr", "num") else tuple(fields[3:])
    return Tag(pos, numbers, cases, genders, rest)


class Reading(NamedTuple):
    entry: str  # the lemma with its homonym mark, as in `kot:Sm2`
    tag: str
    name: str  # the name classes, as in `imię|nazwisko`
    marked: bool  # old, rare or regional

    @property
    def lemma(self) -> str:
        return self.entry.partition(":")[0]

    @property
    def is_common(self) -> bool:
        """Whether it is of an ordinary word in use, and not of a name or a rare word."""
        return self.entry[0].islower() and not self.marked


class Morphology(Protocol):
    def readings(self, word: str) -> list[Reading]:
        """Every reading of a folded word as a whole, proper names included."""

    def forms(self, entry: str) -> list[tuple[str, Reading]]:
        """Every form of an entry, or of all the entries of a bare lemma."""

    def nominatives(self, reading: Reading) -> list[tuple[str, str]]:
        """The reading's nominatives in its own number and gender, each with its tag."""

    def in_case(self, reading: Reading, case: str) -> list[tuple[str, str]]:
        """The same for any case."""
