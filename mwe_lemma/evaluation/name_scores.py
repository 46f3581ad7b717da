"""Precision and recall of the names that were found."""

from collections.abc import Iterable, Set
from typing import NamedTuple

TypedSpan = tuple[int, int, str]

SCORED_KINDS = ("PER", "ORG", "LOC")  # those that every corpus and every peer has


class NameScores(NamedTuple):
    right: int
    found: int
    gold: int

    @property
    def precision(self) -> float:
        return 100 * self.right / max(self.found, 1)

    @property
    def recall(self) -> float:
        return 100 * self.right / max(self.gold, 1)

    @property
    def f1(self) -> float:
        return 200 * self.right / max(self.found + self.gold, 1)


def score_sets(texts: Iterable[tuple[Set[object], Set[object]]]) -> NameScores:
    """From what was found in each text, and its gold."""
    right = all_found = all_gold = 0
    for found, gold in texts:
        right += len(found & gold)
        all_found += len(found)
        all_gold += len(gold)
    return NameScores(right, all_found, all_gold)


def scored_spans(
    found: Iterable[TypedSpan], gold: Set[TypedSpan]
) -> tuple[set[TypedSpan], set[TypedSpan]]:
    """People, organisations and places. What the gold calls a product or an event doesn't count."""
    left_out = {span[:2] for span in gold if span[2] not in SCORED_KINDS}
    own = {span for span in found if span[2] in SCORED_KINDS and span[:2] not in left_out}
    return own, {span for span in gold if span[2] in SCORED_KINDS}
