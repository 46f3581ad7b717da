"""The results of the calls."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import repeat
from typing import Literal

from mwe_lemma.languages.inflection import Case, InflectionSource

Source = Literal["model", "lexicon", "compound", "override", "known", "kept"]
NameKind = Literal["PER", "ORG", "LOC", "PRO", "EVT"]


@dataclass(frozen=True, slots=True)
class Lemma:
    form: str
    """The phrase or word as it was given; empty for a missing phrase that was kept."""
    lemma: str
    confidence: float
    """The model's probability of `lemma`; 1 for the user's own, and 0 for a kept item."""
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
    features: str | None = None
    """A word's UD features, as in `Case=Gen|Number=Sing`; None if the model knows no features."""


_SETTERS = {field: getattr(Lemma, field).__set__ for field in Lemma.__slots__}


def lemmas_of(count: int, **columns: Iterable[object]) -> list[Lemma]:
    """So many results at once, from a column of values for each field.

    A frozen dataclass's constructor calls each slot's setter from Python, at three times the cost.
    """
    results = [*map(object.__new__, repeat(Lemma, count))]
    for field, setter in _SETTERS.items():
        deque(map(setter, results, columns[field]), maxlen=0)
    return results


@dataclass(frozen=True, slots=True)
class Inflection:
    lemma: str
    """The base form as it was given; empty for a missing phrase that was kept."""
    form: str
    case: Case
    confidence: float
    """The chance that `form` is right; 0 for a kept item."""
    source: InflectionSource
    """`"lexicon"` if the dictionary has each word that changes, `"rule"` if an ending decided, and
    `"kept"` for what can't be inflected and is returned unchanged."""


@dataclass(frozen=True, slots=True)
class Name:
    lemma: str
    """The fullest base form that the text has: `Donald Tusk`, also for the mention `Tuska`."""
    kind: NameKind
    """A person, an organisation, a place, a product or an event."""
    confidence: float
    """The model's probability that it is a name, and of this kind."""
    mentions: tuple[Lemma, ...]
    """In the text's order. Each has `start` and `end`, and its own base form as its `lemma`."""


@dataclass(frozen=True, slots=True)
class NameCount:
    """A name in a collection of texts."""

    lemma: str
    kind: NameKind
    count: int
    """Its mentions."""
    documents: int
    """The texts that mention it."""
    forms: tuple[str, ...]
    """The ways in which it is written, the most frequent first."""
