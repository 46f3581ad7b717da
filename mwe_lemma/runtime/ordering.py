"""Putting the items of many short rows in order, all at once."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def stable_order(values: NDArray[np.integer]) -> NDArray[np.int64]:
    """A stable `argsort` of 32-bit values. Sorting them joined to their places is far quicker."""
    return np.sort(values.astype(np.int64) << 31 | np.arange(len(values))) & (2**31 - 1)


def least_in_rows(rows: NDArray[np.intp], costs: NDArray[Any], most: int) -> NDArray[np.intp]:
    """The places of each row's `most` least costs, where each cost comes with its row's number.

    They are in the order of the rows, then of the costs, then of the places. No cost is negative.
    """
    order = stable_order(np.abs(costs, dtype=np.float32).view(np.int32))  # its bits sort as it does
    order = order[stable_order(rows[order])]
    return order.compress(ranks_in_rows(rows[order]) < most)


def ranks_in_rows(rows: NDArray[np.integer]) -> NDArray[np.intp]:
    """Each item's place in its row, where the rows' numbers are in order."""
    counts = np.bincount(rows)
    starts: NDArray[np.intp] = counts.cumsum() - counts
    return np.arange(len(rows)) - starts.repeat(counts)
