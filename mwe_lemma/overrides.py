"""The user's own form → lemma pairs, which win over the model."""

from collections.abc import Mapping
from pathlib import Path

from mwe_lemma.formats.tables import read_pairs
from mwe_lemma.formats.text import read_text
from mwe_lemma.phrases.mention import split
from mwe_lemma.words.spelling import clean, collapse, fold


class Overrides:
    def __init__(self, pairs: Mapping[str, str]) -> None:
        if not isinstance(pairs, Mapping):
            raise TypeError(f"overrides are a mapping or a file's path, not {type(pairs).__name__}")
        self._lemmas: dict[str, str] = {}
        for form, lemma in pairs.items():
            if not (isinstance(form, str) and isinstance(lemma, str) and _key(form) and lemma):
                raise ValueError(f"an override pairs two texts, not {form!r} and {lemma!r}")
            if self._lemmas.setdefault(_key(form), lemma) != lemma:
                raise ValueError(f"the overrides give {form!r} two different lemmas")
        self._most_pieces = max((len(split(form)) for form in self._lemmas), default=0)

    def __bool__(self) -> bool:
        return bool(self._lemmas)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Overrides) and self._lemmas == other._lemmas

    def __hash__(self) -> int:
        return hash(frozenset(self._lemmas.items()))

    def get(self, form: str) -> str | None:
        return self._lemmas.get(_key(form))

    def apply(self, form: str, lemma: str) -> str | None:
        """The lemma as the overrides have it, or None where they say nothing.

        Inside a longer phrase a pair decides only words that the model inflects, so that
        Jobsa → Jobs leaves "biografia Jobsa" alone.
        """
        if whole := self.get(form):
            return whole
        old, new = split(clean(form)), split(lemma)
        if len(old) != len(new):
            return None
        result, start, applied = [new[0]], 1, False
        while start < len(old):
            end, found = self._longest_match(old, start)
            if found and fold("".join(old[start:end])) != fold("".join(new[start:end])):
                result += [found, new[end]]
                start, applied = end + 1, True
            else:
                result += new[start : start + 2]
                start += 2
        return "".join(result) if applied else None

    def _longest_match(self, pieces: list[str], start: int) -> tuple[int, str | None]:
        for end in reversed(range(start + 1, min(len(pieces), start + self._most_pieces), 2)):
            if found := self._lemmas.get(_key("".join(pieces[start:end]))):
                return end, found
        return start, None


def _key(form: str) -> str:
    return collapse(clean(form)).replace("’", "'")


def read_overrides(path: Path, language: str) -> dict[str, str]:
    """A table of form and lemma. With a header, they may be any two of its columns."""
    pairs: dict[str, str] = {}
    for line, cells in read_pairs(path, read_text(path, language), {2: ("phrase", "lemma")}):
        if pairs.setdefault(_key(cells["phrase"]), cells["lemma"]) != cells["lemma"]:
            raise ValueError(f"{path}, line {line}: {cells['phrase']!r} already has another lemma")
    return pairs
