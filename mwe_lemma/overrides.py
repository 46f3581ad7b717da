"""The user's own form → lemma pairs, which win over the model."""

from collections.abc import Mapping
from pathlib import Path

from mwe_lemma.formats.tables import Row, read_rows
from mwe_lemma.phrases.mention import clean, fold, split
from mwe_lemma.scoring import collapse

_FORM_HEADINGS = {"form", "phrase", "forma", "fraza"}
_LEMMA_HEADINGS = {"lemma", "lemat"}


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
    rows, columns = _below_header(read_rows(path, 2))
    pairs: dict[str, str] = {}
    for line, cells in rows:
        if columns is None and any(cells[2:]):
            raise ValueError(
                f"{path}, line {line}: more than two columns need a header: form, lemma"
            )
        form, lemma = ("".join(cells[place : place + 1]) for place in columns or (0, 1))
        if not form or not lemma:
            raise ValueError(f"{path}, line {line}: expected a form and its lemma, in two columns")
        if pairs.setdefault(_key(form), lemma) != lemma:
            raise ValueError(f"{path}, line {line}: {form!r} already has another lemma")
    return pairs


def _below_header(rows: list[Row]) -> tuple[list[Row], tuple[int, int] | None]:
    for number, (_, cells) in enumerate(rows):
        names = [cell.lower() for cell in cells]
        forms, lemmas = _FORM_HEADINGS.intersection(names), _LEMMA_HEADINGS.intersection(names)
        if forms and lemmas:
            return rows[number + 1 :], (names.index(min(forms)), names.index(min(lemmas)))
    return rows, None
