"""A batch of forms and their candidates, each with a bag of features that is filled by columns."""

from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import chain
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from mwe_lemma.runtime.ordering import stable_order
from mwe_lemma.text.hashing import Hashes, Integers, Strings, hashes, hashes_of_each
from mwe_lemma.text.spelling import shape
from mwe_lemma.words.candidates import Candidates

Keys = NDArray[np.uint32]  # the hashes of features' names
Index = Callable[[Keys], NDArray[np.int32]]  # their rows in the network's table, or 0

NOBODY = -1  # a feature that is added to this bag is dropped

_Item = TypeVar("_Item")


class Bags:
    def __init__(self, count: int) -> None:
        self._all = np.arange(count)
        self._owners: list[Integers] = []
        self._keys: list[Keys] = []

    def add(self, *features: Keys, to: Integers | None = None) -> None:
        """Each of the `features` has a key for every bag, or for each bag that `to` lists."""
        owners = self._all if to is None else to
        self._owners.append(owners.repeat(len(features)))
        self._keys.append(np.array(features).T.ravel())

    def add_where(self, condition: NDArray[np.bool_], *features: Keys) -> None:
        self.add(*features, to=np.where(condition, self._all, NOBODY))

    def rows(self, index: Index, width: int) -> NDArray[np.int32]:
        """Each bag's first `width` distinct features that have a row, padded with zeros."""
        owners = np.concatenate(self._owners)
        order = stable_order(owners)[np.count_nonzero(owners == NOBODY) :]
        owners, keys = owners[order], np.concatenate(self._keys)[order]
        # In the order of their keys they are quick to look up, and a bag's repeats are neighbours.
        order = stable_order(keys)
        keys, numbers = keys[order], np.zeros(len(keys), np.int32)
        numbers[order] = index(keys)
        bags = owners[order]
        numbers[order[1:][(keys[1:] == keys[:-1]) & (bags[1:] == bags[:-1])]] = 0
        counts = np.bincount(owners[numbers > 0], minlength=len(self._all))
        rows = np.zeros((len(counts), counts.max(initial=width)), np.int32)
        rows[np.arange(rows.shape[1]) < counts[:, None]] = numbers[numbers > 0]
        return rows[:, :width]


class Batch:
    def __init__(self, candidates: Sequence[Candidates]) -> None:
        self.candidates = candidates
        self.forms = [own.form for own in candidates]
        self.lowers = [*map(str.lower, self.forms)]
        self.form_hashes, self.kinds = hashes_of_each(self.forms, [*map(_kind, self.forms)])
        # The candidates of all the forms, one after another, and the place of each one's form.
        self.lemmas, self.owners = flattened([own.lemmas for own in candidates])
        self.folded = [*map(str.lower, self.lemmas)]
        self.lemma_hashes = hashes(self.lemmas)
        self.lower_strings, self.folded_strings = Strings(self.lowers), Strings(self.folded)

        self.of_spelling, self.of_word = Bags(len(self.forms)), Bags(len(self.forms))
        self.of_candidate = Bags(len(self.lemmas))

        pairs = _pairs(self.owners, self.lemma_hashes)
        self._order = pairs.argsort()
        self._pairs = pairs[self._order]

    def find(self, owners: Integers, lemmas: Hashes) -> Integers:
        """The place of each lemma among the candidates, if it is one of its owner's, or NOBODY."""
        pairs = _pairs(owners, lemmas)
        places = np.minimum(self._pairs.searchsorted(pairs), len(self._pairs) - 1)
        return np.where(self._pairs[places] == pairs, self._order[places], NOBODY)


def flattened(groups: Sequence[Collection[_Item]]) -> tuple[list[_Item], Integers]:
    """The groups' items, and the place of each one's group."""
    sizes = np.fromiter(map(len, groups), np.intp, len(groups))
    return [*chain.from_iterable(groups)], np.arange(len(groups)).repeat(sizes)


def flags(values: Iterable[Any]) -> NDArray[np.bool_]:
    return np.fromiter(values, np.bool_)


def integers(values: Iterable[int]) -> Integers:
    return np.fromiter(values, np.intp)


def bit_lengths(values: NDArray[Any]) -> Integers:
    _, exponents = np.frexp(values)
    return np.asarray(exponents)


def _pairs(owners: Integers, lemmas: Hashes) -> NDArray[np.uint64]:
    """The owner is in the highest bits, so that neighbours in a batch stay near each other."""
    return owners.astype(np.uint64) << np.uint64(48) | lemmas.values >> np.uint64(16)


def _kind(form: str) -> str:
    return shape(form) if form.isalpha() or any(map(str.isalnum, form)) else "mark"
