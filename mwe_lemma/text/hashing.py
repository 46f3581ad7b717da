"""Hashes of many strings at once, and of their parts, without making those strings.

The hash is a polynomial in the code points. So a part's hash follows from two running sums, and
the hash of joined strings from theirs, each by a few operations on whole arrays.
"""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.integer]

_BASE = 0x9E3779B97F4A7C15  # it belongs to the format of word models
_INVERSE = pow(_BASE, -1, 2**64)
_LEAST_NUMBER, _GREATEST_NUMBER = -99, 99


@dataclass(slots=True)
class Hashes:
    """It stands for an array of strings."""

    values: NDArray[np.uint64]
    powers: NDArray[np.uint64]  # the base to each string's length

    def __getitem__(self, places: Integers | slice) -> "Hashes":
        return Hashes(self.values[places], self.powers[places])

    def where(self, condition: NDArray[np.bool_], otherwise: "Hashes") -> "Hashes":
        values = np.where(condition, self.values, otherwise.values)
        return Hashes(values, np.where(condition, self.powers, otherwise.powers))


class Strings:
    def __init__(self, strings: Sequence[str]) -> None:
        self.lengths = np.fromiter(map(len, strings), np.intp, len(strings))
        self._starts = self.lengths.cumsum() - self.lengths
        joined = "".join(strings).encode("utf-32-le", "surrogatepass")
        self._codes = np.frombuffer(joined, "<u4")
        self._powers, self._inverses = _powers(len(self._codes))
        self._sums = np.zeros(len(self._codes) + 1, np.uint64)
        (self._codes * self._powers[1 : len(self._sums)]).cumsum(out=self._sums[1:])

    def parts(
        self, starts: Integers | int, ends: Integers, of: Integers | slice = slice(None)
    ) -> Hashes:
        """As `string[start:end]`, with both inside it, for all strings or for those at `of`."""
        offsets = self._starts[of]
        starts, ends = offsets + starts, offsets + ends
        values = (self._sums[ends] - self._sums[starts]) * self._inverses[starts]
        return Hashes(values, self._powers[ends - starts])

    def whole(self) -> Hashes:
        return self.parts(0, self.lengths)

    def first(self, count: Integers | int) -> Hashes:
        return self.parts(0, np.minimum(self.lengths, count))

    def last(self, count: Integers | int) -> Hashes:
        return self.parts(np.maximum(self.lengths - count, 0), self.lengths)

    def shared_starts(self, others: "Strings", places: Integers) -> Integers:
        """How many first letters each string shares with the one at its place among the others."""
        shared = np.minimum(self.lengths, others.lengths[places])
        strings = np.arange(len(shared)).repeat(shared)
        letters = np.arange(len(strings)) - (shared.cumsum() - shared)[strings]
        own = self._codes[self._starts[strings] + letters]
        differs = own != others._codes[others._starts[places][strings] + letters]
        np.minimum.at(shared, strings[differs], letters[differs])
        return shared


def hashes(strings: Sequence[str]) -> Hashes:
    return Strings(strings).whole()


def hashes_of_each(*columns: Sequence[str]) -> list[Hashes]:
    """For columns of one length. Short ones take as long together as each would alone."""
    joined, size = hashes([*chain.from_iterable(columns)]), len(columns[0])
    return [joined[place * size : (place + 1) * size] for place in range(len(columns))]


def keys(template: str, *columns: Hashes | Integers | NDArray[np.bool_]) -> NDArray[np.uint32]:
    """The 32-bit hash of `template.format(*row)` for each row. Numbers have at most two digits."""
    *literals, last = _literals(template)
    values = last.values
    for literal, column in zip(reversed(literals), reversed(columns), strict=True):
        written = column if isinstance(column, Hashes) else _written(column)
        values = written.values + written.powers * values
        values *= literal.powers
        values += literal.values
    return (values >> np.uint64(32)).astype(np.uint32)


@functools.cache
def _literals(template: str) -> list[Hashes]:
    """With no dimensions, which NumPy is quickest to broadcast."""
    literals = [hashes([literal]) for literal in template.split("{}")]
    return [Hashes(one.values.reshape(()), one.powers.reshape(())) for one in literals]


def _written(column: Integers | NDArray[np.bool_]) -> Hashes:
    strings = _FLAGS if column.dtype == np.bool_ else _NUMBERS
    return strings[column.astype(np.intp, copy=False)]


def _powers(length: int) -> tuple[NDArray[np.uint64], NDArray[np.uint64]]:
    """Those of the base and of its inverse, at least up to `length`."""
    if length < len(_USUAL_POWERS[0]):
        return _USUAL_POWERS
    return _powers_of(_BASE, length), _powers_of(_INVERSE, length)


def _powers_of(base: int, highest: int) -> NDArray[np.uint64]:
    factors = np.full(highest + 1, base, np.uint64)
    factors[0] = 1
    return factors.cumprod()


_USUAL_POWERS = _powers_of(_BASE, 1 << 16), _powers_of(_INVERSE, 1 << 16)
_FLAGS = hashes(["False", "True"])
# A negative number is a place counted from the end.
_NUMBERS = hashes([str(n) for n in (*range(_GREATEST_NUMBER + 1), *range(_LEAST_NUMBER, 0))])
