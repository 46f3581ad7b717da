"""The user's own form → lemma pairs, which win over the model."""

from collections.abc import Mapping
from pathlib import Path

from mwe_lemma.formats.tables import read_pairs
from mwe_lemma.phrases.mention import clean, fold, split
from mwe_lemma.scoring import collapse


class Overrides:
    def __init__(self, pairs: Mapping[str, str]) -> None:
        self._lemmas: dict[str, str] = {}
        for form, lemma in pairs.items():
            if not (isinstance(form, str) and isinstance(lemma, str) and _key(form) and lemma):
                raise ValueError(f"an override pairs two texts, not {form!r} and {lemma!r}")
            if self._lemmas.setdefault(_key(form), lemma) != lemma:
                raise ValueError(f"the overrides give {form!r} two different lemmas")

    def __bool__(self) -> bool:
        return bool(self._lemmas)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Overrides) and self._lemmas == other._lemmas

    def __hash__(self) -> int:
        return hash(frozenset(self._lemmas.items()))

    def apply(self, form: str, lemma: str) -> str | None:
        """The lemma as the overrides have it, or None where they say nothing.

        Inside a longer phrase a pair decides only a word that the model inflects, so that
        Jobsa → Jobs leaves "biografia Jobsa" alone.
        """
        if whole := self._lemmas.get(_key(form)):
            return whole
        old, new = split(clean(form)), split(lemma)
        if len(old) != len(new):
            return None
        own = {
            place: found
            for place in range(1, len(old), 2)
            if fold(old[place]) != fold(new[place])
            and (found := self._lemmas.get(_key(old[place])))
        }
        return "".join(own.get(place, piece) for place, piece in enumerate(new)) if own else None


def _key(form: str) -> str:
    return collapse(clean(form)).replace("’", "'")


def read_overrides(path: Path) -> dict[str, str]:
    """A table of form and lemma. With a header, they may be any two of its columns."""
    pairs: dict[str, str] = {}
    for line, cells in read_pairs(path, {2: ("phrase", "lemma")}):
        if pairs.setdefault(_key(cells["phrase"]), cells["lemma"]) != cells["lemma"]:
            raise ValueError(f"{path}, line {line}: {cells['phrase']!r} already has another lemma")
    return pairs
