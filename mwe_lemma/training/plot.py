"""Accuracy against the length of the context, as in the Polish paper's figure 3."""

from collections.abc import Mapping
from pathlib import Path

from matplotlib.figure import Figure

from mwe_lemma.formats.output import whole
from mwe_lemma.scoring import Scores


def plot_sweep(sweep: Mapping[str, Scores], path: Path) -> None:
    """The picture's format follows the path's ending."""
    figure = Figure(figsize=(6, 3.6), layout="constrained")
    axes = figure.subplots()
    for name, field in (
        ("AccCI", "case_insensitive"),
        ("Score", "score"),
        ("AccCS", "case_sensitive"),
    ):
        axes.plot(
            list(sweep), [getattr(scores, field) for scores in sweep.values()], "o-", label=name
        )
    axes.set(xlabel="words of left context", ylabel="per cent")
    axes.grid(alpha=0.3)
    axes.legend()
    with whole(path) as draft:
        figure.savefig(draft, format=path.suffix[1:] or "png", dpi=120)
