"""The plots that `evaluate` draws. A picture's format follows its path's ending."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from mwe_lemma.evaluation.phrase_scores import Scores
from mwe_lemma.evaluation.reliability import Reliability
from mwe_lemma.formats.output import whole

_MEASURES = {"AccCI": "case_insensitive", "Score": "score", "AccCS": "case_sensitive"}


def plot_sweep(sweep: Mapping[str, Scores], path: Path) -> None:
    """Accuracy against the length of the context, as in the Polish paper's figure 3."""
    with _plot(path, "words of left context", "per cent") as axes:
        for name, field in _MEASURES.items():
            axes.plot([*sweep], [getattr(row, field) for row in sweep.values()], "o-", label=name)
        axes.legend()


def plot_coverage(reliability: Reliability, path: Path) -> None:
    accuracies = [accuracy for _, accuracy in reliability.curve()]
    coverages = 100 * np.arange(1, len(accuracies) + 1) / len(accuracies)
    start = len(accuracies) // 20  # before that, one error moves the curve by whole points
    with _plot(path, "most confident answers, per cent", "right ignoring case, per cent") as axes:
        axes.plot(coverages[start:], accuracies[start:])


@contextmanager
def _plot(path: Path, across: str, up: str) -> Iterator[Axes]:
    figure = Figure(figsize=(6, 3.6), layout="constrained")
    axes = figure.subplots()
    axes.set(xlabel=across, ylabel=up)
    axes.grid(alpha=0.3)
    yield axes
    with whole(path) as draft:
        figure.savefig(draft, format=path.suffix[1:] or "png", dpi=120)
