"""The result of every call."""

from dataclasses import dataclass
from typing import Literal

Source = Literal["model", "lexicon", "compound", "override", "kept"]


@dataclass(frozen=True, slots=True)
class Lemma:
    form: str
    """The phrase or word as it was given; empty for a missing phrase that was kept."""
    lemma: str
    confidence: float
    """The model's probability of `lemma`; 1 for an override and 0 for a kept item."""
    alternatives: tuple[tuple[str, float], ...]
    """The next best lemmas with their confidences: at most `n_best - 1`."""
    source: Source
    """`"kept"` marks an item that `errors="keep"` returned unchanged."""
    language: str
    pos: str | None = None
    """A word's UPOS."""
    tag: str | None = None
    """A word's full tag in the treebank's own terms."""
    start: int | None = None
    end: int | None = None
