"""Known words that are spelled nearly like a new one, for languages with no fixed spelling."""

import re
import unicodedata
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from mwe_lemma.lexicons.look_up import Entry, TreebankWords

_MOST = 5
_SEARCHED = 12  # several of the nearest forms are often one lemma's
_FARTHEST = 0.5  # of the letters
_WEAK = re.compile(r"[aeiouyæøœ\W]|(.)(?=\1)")  # vowels, accents, and the first of a double letter


class Neighbour(NamedTuple):
    entry: Entry
    form: str
    distance: float


class Neighbours:
    def __init__(self, words: TreebankWords) -> None:
        self._entries: dict[str, dict[str, Entry]] = {}
        for form, entries in words.items():
            for entry in map(Entry._make, entries):
                for known in (form, entry.lemma):
                    self._entries.setdefault(known.lower(), {}).setdefault(entry.lemma, entry)
        self._forms = [form for form in self._entries if any(map(str.isalpha, form))]
        self._keys = [*map(_key, self._forms)]

    def find(self, word: str) -> list[Neighbour]:
        """Each lemma once, the nearest first."""
        nearest = process.extract(
            _key(word),
            self._keys,
            scorer=Levenshtein.normalized_distance,
            limit=_SEARCHED,
            score_cutoff=_FARTHEST,
        )
        found: dict[str, Neighbour] = {}
        for _, distance, place in nearest:
            for lemma, entry in self._entries[form := self._forms[place]].items():
                found.setdefault(lemma, Neighbour(entry, form, distance))
        return [*found.values()][:_MOST]


def _key(word: str) -> str:
    """Dialects and writers differ most in their vowels, so the consonants are counted twice."""
    return f"{word} {_WEAK.sub('', unicodedata.normalize('NFD', word))}"


def changes(word: str, known: str) -> list[tuple[str, str, str]]:
    """The stretches that differ: each as written, as known, and "$" if it ends the word."""
    spans: list[list[int]] = []
    for step in Levenshtein.opcodes(word, known):
        if step.tag != "equal":
            if not spans or (spans[-1][1], spans[-1][3]) != (step.src_start, step.dest_start):
                spans.append([step.src_start, 0, step.dest_start, 0])
            spans[-1][1], spans[-1][3] = step.src_end, step.dest_end
    return [
        (word[start:end], known[known_start:known_end], "$" if end == len(word) else "")
        for start, end, known_start, known_end in spans
    ]
