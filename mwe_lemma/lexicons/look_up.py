"""What lexicons say about a form: their own entries, or those of a compound's last part."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

from mwe_lemma.languages import find

# "guess" is a compound whose first part the lexicon doesn't know.
Match = Literal["exact", "recased", "compound", "guess", "none"]

OPEN_CLASSES = frozenset({"NOUN", "VERB", "ADJ"})
RESPELLED = "respelled"  # the standard of a treebank's words as their writers spelled them
_SHORTEST_FIRST, _SHORTEST_LAST = 2, 3  # øl|glass, barne|bok
# What may join a compound's parts. Every model with `compounds` was trained with these.
_LINKS = "se"  # inntekt|s|skatt, barn|e|hage


class Entry(NamedTuple):
    lemma: str
    pos: str = ""  # UPOS, where the lexicon has parts of speech
    tag: str = ""
    standard: str = ""  # the written standard, where it is for one only
    weight: int = 0  # how often a treebank has it
    outdated: bool = False


TreebankWords = Mapping[str, Sequence[Entry]]  # by form


class Lexicon(Protocol):
    def entries(self, form: str) -> Sequence[Entry]: ...

    def lemma_classes(self, lemmas: Sequence[str]) -> list[str]:
        """What the lexicon knows each lemma as, or "" if it doesn't."""


def look_up(lexicon: Lexicon, form: str, compounds: bool) -> tuple[Match, Sequence[Entry]]:
    lower = form.lower()
    entries = lexicon.entries(form)
    if form != lower:  # at a sentence's start, a name and a common word look alike
        others = [lower] if form == form.capitalize() else [lower, form.capitalize()]
        more = [entry for other in others for entry in lexicon.entries(other)]
        if more:
            return "exact" if entries else "recased", [*entries, *more]
    if entries:
        return "exact", entries
    start, hyphen, end = form.rpartition("-")
    if start and (heads := _heads(lexicon.entries(end.lower()))):
        starts = dict.fromkeys([start.lower(), start])  # Tv-serien, but Oslo-området
        return "compound", [_join(first + hyphen, head) for first in starts for head in heads]
    return _split(lexicon, lower) if compounds else ("none", ())


def _split(lexicon: Lexicon, word: str) -> tuple[Match, Sequence[Entry]]:
    """A compound inflects as its last part does, and the longest such part is the likeliest."""
    guess: list[Entry] = []
    for cut in range(_SHORTEST_FIRST, len(word) - _SHORTEST_LAST + 1):
        if (last := lexicon.entries(word[cut:])) and (heads := _heads(last)):
            first = word[:cut]
            entries = [_join(first, head) for head in heads]
            if lexicon.entries(first) or (first[-1] in _LINKS and lexicon.entries(first[:-1])):
                return "compound", entries
            guess = guess or entries
    return "guess" if guess else "none", guess


def _heads(entries: Sequence[Entry]) -> list[Entry]:
    return [entry for entry in entries if not entry.pos or entry.pos in OPEN_CLASSES]


def _join(first: str, head: Entry) -> Entry:
    return Entry(first + head.lemma, *head[1:])


def usable(entries: Sequence[Entry], standard: str) -> list[Entry]:
    """A written standard's entries, or those that it borrows, in today's spelling if any are."""
    own = [entry for entry in entries if entry.standard in ("", standard) or not standard]
    if not own and (lender := find(standard).borrows_from):
        own = [entry for entry in entries if entry.standard == lender]
    current = {entry.pos for entry in own if not entry.outdated}
    return [entry for entry in own if not entry.outdated or entry.pos not in current]
