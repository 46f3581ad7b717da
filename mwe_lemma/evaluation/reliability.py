"""How far an answer's confidence can be acted on."""

from collections.abc import Iterable
from itertools import accumulate

from mwe_lemma.lemma import Lemma
from mwe_lemma.text.spelling import collapse

_BINS = 10


class Reliability:
    def __init__(self, pairs: Iterable[tuple[str, Lemma]]) -> None:
        """Pairs of the gold lemma and the answer."""
        self._answers = sorted(
            ((answer.confidence, collapse(gold), collapse(answer.lemma)) for gold, answer in pairs),
            key=lambda answer: -answer[0],
        )

    def calibration_error(self) -> float:
        """The mean gap between confidence and exact accuracy, over ten bins of equal width."""
        gaps = [0.0] * _BINS
        for confidence, gold, lemma in self._answers:
            gaps[min(int(confidence * _BINS), _BINS - 1)] += confidence - (gold == lemma)
        return sum(map(abs, gaps)) / len(self._answers)

    def curve(self) -> list[tuple[float, float]]:
        """For the 1, 2, 3… most confident answers: their least confidence, and their AccCI."""
        right = accumulate(int(gold.lower() == lemma.lower()) for _, gold, lemma in self._answers)
        return [
            (answer[0], 100 * count / number)
            for number, (answer, count) in enumerate(zip(self._answers, right, strict=True), 1)
        ]

    def at(self, coverage: float) -> tuple[float, float]:
        return self.curve()[max(round(coverage * len(self._answers)) - 1, 0)]
