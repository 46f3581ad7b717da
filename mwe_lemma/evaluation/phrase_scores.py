"""PolEval's and RuNormAS's measures for phrase lemmas."""

from collections.abc import Iterable
from dataclasses import dataclass

from mwe_lemma.text.spelling import collapse


@dataclass(frozen=True)
class Scores:
    """Accuracies in per cent, with white space collapsed."""

    phrases: int
    case_sensitive: float
    case_insensitive: float

    @property
    def score(self) -> float:
        return 0.2 * self.case_sensitive + 0.8 * self.case_insensitive


def score_phrases(pairs: Iterable[tuple[str, str]]) -> Scores:
    """Score pairs of the gold lemma and the answer."""
    collapsed = [(collapse(gold), collapse(answer)) for gold, answer in pairs]
    if not collapsed:
        raise ValueError("there are no phrases to score")
    exact = sum(gold == answer for gold, answer in collapsed)
    loose = sum(gold.lower() == answer.lower() for gold, answer in collapsed)
    return Scores(len(collapsed), 100 * exact / len(collapsed), 100 * loose / len(collapsed))


def runormas_accuracy(pairs: Iterable[tuple[str, str]], *, exact: bool) -> float:
    """RuNormAS's measure, in which ё is е. Unless `exact`, it ignores case and spaces too."""

    def key(text: str) -> str:
        text = text.replace("ё", "е").replace("Ё", "Е")
        return text if exact else "".join(text.lower().split())

    verdicts = [key(gold) == key(answer) for gold, answer in pairs]
    return 100 * sum(verdicts) / len(verdicts)
