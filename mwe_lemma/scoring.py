"""PolEval's measures for phrase lemmas."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Scores:
    """Accuracies in per cent, with white space collapsed."""

    phrases: int
    case_sensitive: float
    case_insensitive: float

    @property
    def score(self) -> float:
        return 0.2 * self.case_sensitive + 0.8 * self.case_insensitive


def collapse(text: str) -> str:
    """Single spaces, and one encoding of each letter."""
    return unicodedata.normalize("NFC", " ".join(text.split()))


def score_phrases(pairs: Iterable[tuple[str, str]]) -> Scores:
    """Score pairs of the gold lemma and the answer."""
    collapsed = [(collapse(gold), collapse(answer)) for gold, answer in pairs]
    if not collapsed:
        raise ValueError("there are no phrases to score")
    exact = sum(gold == answer for gold, answer in collapsed)
    loose = sum(gold.lower() == answer.lower() for gold, answer in collapsed)
    return Scores(len(collapsed), 100 * exact / len(collapsed), 100 * loose / len(collapsed))
