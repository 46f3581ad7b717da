"""What lexicons say about a form: their own entries, or those of a compound's last part."""

import functools
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

from mwe_lemma.languages.pl import sgjp
from mwe_lemma.languages.upos import part_of_speech

Builtin = Literal["simplemma", "sgjp"]
# "guess" is a compound whose first part the lexicon doesn't know.
Match = Literal["exact", "recased", "compound", "guess", "none"]

OPEN_CLASSES = frozenset({"NOUN", "VERB", "ADJ"})
RESPELLED = "respelled"  # the standard of a treebank's words as their writers spelled them
_SHORTEST_FIRST, _SHORTEST_LAST = 2, 3  # øl|glass, barne|bok
_LINKS = "se"  # inntekt|s|skatt, barn|e|hage


class Entry(NamedTuple):
    lemma: str
    pos: str = ""  # UPOS, where the lexicon has parts of speech
    tag: str = ""
    standard: str = ""  # the written standard, where it is for one only
    weight: int = 0  # how often a treebank has it
    outdated: bool = False


# Each form's entries, which may be plain tuples: the garbage collector stops visiting those.
TreebankWords = Mapping[str, Sequence[tuple[str, str, str, str, int, bool]]]


class Lexicon(Protocol):
    def entries(self, form: str) -> Sequence[Entry]: ...

    def lemma_class(self, lemma: str) -> str:
        """What the lexicon knows the lemma as, or "" if it doesn't."""


class TreebankLexicon:
    """The words that a model was trained on, each with its likeliest entry first."""

    def __init__(self, forms: TreebankWords) -> None:
        self._forms = forms
        classes: dict[str, set[str]] = {}
        for rows in forms.values():
            for lemma, pos, _, standard, *_ in rows:
                classes.setdefault(lemma, set()).add(pos + standard)
        self.lemmas = {lemma: " ".join(sorted(found)) for lemma, found in classes.items()}

    def entries(self, form: str) -> Sequence[Entry]:
        return [*map(Entry._make, rows)] if (rows := self._forms.get(form)) else ()

    def lemma_class(self, lemma: str) -> str:
        return self.lemmas.get(lemma, "")


class _Simplemma:
    """One lemma for a form in each written standard, with no part of speech."""

    def __init__(self, standards: Sequence[str]) -> None:
        from simplemma.strategies import DefaultDictionaryFactory

        factory = DefaultDictionaryFactory()
        self._lookups = [(name, factory.get_dictionary(name).get) for name in standards]
        self._standards_of = functools.lru_cache(4096)(  # a word's forms share their candidates
            lambda lemma: " ".join([name for name, get in self._lookups if get(lemma) == lemma])
        )

    def entries(self, form: str) -> Sequence[Entry]:
        return [Entry(lemma, "", "", name) for name, get in self._lookups if (lemma := get(form))]

    def lemma_class(self, lemma: str) -> str:
        return self._standards_of(lemma)


class _Sgjp:
    def __init__(self, dictionary: sgjp.Sgjp) -> None:
        self._dictionary = dictionary

    def entries(self, form: str) -> Sequence[Entry]:
        """SGJP ignores capitals, so a form in lower case finds the names too."""
        return [
            Entry(found.lemma, part_of_speech(found.tag), found.tag, outdated=found.marked)
            for found in self._dictionary.readings(form.replace("'", "’"))
        ]

    def lemma_class(self, lemma: str) -> str:
        return ""  # it has every form of its lemmas, so its entries say all


@functools.cache
def builtin(name: Builtin, standards: tuple[str, ...]) -> Lexicon | None:
    """A lexicon from a dependency, or None on a platform that lacks it."""
    if name == "simplemma":
        return _Simplemma(standards)
    return None if (dictionary := sgjp.installed()) is None else _Sgjp(dictionary)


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
    if start and (heads := _heads(lexicon, end.lower())):
        starts = dict.fromkeys([start.lower(), start])  # Tv-serien, but Oslo-området
        return "compound", [_join(first + hyphen, head) for first in starts for head in heads]
    return _split(lexicon, lower) if compounds else ("none", ())


def _split(lexicon: Lexicon, word: str) -> tuple[Match, Sequence[Entry]]:
    """A compound inflects as its last part does, and the longest such part is the likeliest."""
    guess: list[Entry] = []
    for cut in range(_SHORTEST_FIRST, len(word) - _SHORTEST_LAST + 1):
        if heads := _heads(lexicon, word[cut:]):
            first = word[:cut]
            entries = [_join(first, head) for head in heads]
            if lexicon.entries(first) or (first[-1] in _LINKS and lexicon.entries(first[:-1])):
                return "compound", entries
            guess = guess or entries
    return "guess" if guess else "none", guess


def _heads(lexicon: Lexicon, form: str) -> list[Entry]:
    return [entry for entry in lexicon.entries(form) if not entry.pos or entry.pos in OPEN_CLASSES]


def _join(first: str, head: Entry) -> Entry:
    return Entry(first + head.lemma, *head[1:])


def usable(entries: Sequence[Entry], standard: str) -> list[Entry]:
    """A written standard's entries, in today's spelling where there is one.

    Nynorsk texts borrow from Bokmål and seldom the other way, so only Nynorsk falls back.
    """
    own = [entry for entry in entries if entry.standard in ("", standard) or not standard]
    if not own and standard == "nn":
        own = [entry for entry in entries if entry.standard == "nb"]
    current = {entry.pos for entry in own if not entry.outdated}
    return [entry for entry in own if not entry.outdated or entry.pos not in current]
