"""The user's own form → lemma pairs, which win over the model."""

from collections.abc import Mapping
from pathlib import Path

from mwe_lemma import languages
from mwe_lemma.formats.text import read_blocks
from mwe_lemma.text.spelling import clean, collapse, fold
from mwe_lemma.text.split import Split, split_words


class Overrides:
    def __init__(self, pairs: Mapping[str, str]) -> None:
        if not isinstance(pairs, Mapping):
            raise TypeError(f"overrides are a mapping or a file's path, not {type(pairs).__name__}")
        self._lemmas: dict[str, str] = {}
        for form, lemma in pairs.items():
            are_texts = isinstance(form, str) and isinstance(lemma, str)
            if not are_texts or not _key(form) or not lemma:
                raise ValueError(f"an override pairs two texts, not {form!r} and {lemma!r}")
            if self._lemmas.setdefault(_key(form), lemma) != lemma:
                raise ValueError(f"the overrides give {form!r} two different lemmas")
        self._most_words = max((len(split_words(form).words) for form in self._lemmas), default=0)

    def __bool__(self) -> bool:
        return bool(self._lemmas)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Overrides) and self._lemmas == other._lemmas

    def __hash__(self) -> int:
        return hash(frozenset(self._lemmas.items()))

    def as_dict(self) -> dict[str, str]:
        return dict(self._lemmas)

    def get(self, form: str) -> str | None:
        return self._lemmas.get(_key(form))

    def apply(self, form: str, lemma: str) -> str | None:
        """The lemma as the overrides have it, or None where they say nothing.

        Inside a longer phrase a pair decides only words that the model inflects, so that
        Jobsa → Jobs leaves "biografia Jobsa" alone.
        """
        if whole := self.get(form):
            return whole
        given, answered = split_words(clean(form)), split_words(lemma)
        if len(given.words) != len(answered.words):
            return None
        result = answered.gaps[0]
        applied = False
        start = 0
        while start < len(given.words):
            end, own_lemma = self._longest_match(given, start)
            if own_lemma and fold(given.between(start, end)) != fold(answered.between(start, end)):
                result += own_lemma
                applied = True
            else:
                result += answered.words[start]
                end = start + 1
            result += answered.gaps[end]
            start = end
        return result if applied else None

    def _longest_match(self, phrase: Split, start: int) -> tuple[int, str | None]:
        """The end and the lemma of the longest form that begins with the word at `start`."""
        for end in range(min(len(phrase.words), start + self._most_words), start, -1):
            if lemma := self.get(phrase.between(start, end)):
                return end, lemma
        return start, None


def _key(form: str) -> str:
    return collapse(clean(form)).replace("’", "'")


def read_overrides(path: Path, language: str) -> dict[str, str]:
    """A table of form and lemma. With a header, they may be any two of its columns."""
    from mwe_lemma.formats.tables import read_pairs

    pairs: dict[str, str] = {}
    blocks = read_blocks(path, languages.find(language).code_page)
    for line, cells in read_pairs(path, blocks, {2: ("phrase", "lemma")}):
        if pairs.setdefault(_key(cells["phrase"]), cells["lemma"]) != cells["lemma"]:
            raise ValueError(f"{path}, line {line}: {cells['phrase']!r} already has another lemma")
    return pairs
