"""The Norwegian paper's two ways for a lexicon to overrule the network.

Each gives a place among the word's candidates, or None to leave the choice to the network, which
has seen what the lexicons say.
"""

from collections.abc import Container
from typing import Literal

from mwe_lemma.words.lexicons import OPEN_CLASSES, usable
from mwe_lemma.words.tagger import Guess

LexiconMode = Literal["model_only", "model_lexicon", "model_lexicon_disamb"]


def among_entries(guess: Guess, pos: str, standard: str, known: Container[str]) -> int | None:
    """A new word that the user's lexicon has takes the likeliest of its entries.

    The treebank's forms and its `known` lemmas keep its conventions. Kjem is kome there and komme
    in Apertium, and such differences would cost Nynorsk 1.6 points.
    """
    word, shares = guess.word, guess.shares
    if not (word.is_new and word.finding and word.finding.name == "own" and word.finding.is_whole):
        return None
    if word.lemmas[shares.index(max(shares))] in known:
        return None
    return max(_entries(guess, pos, standard), key=shares.__getitem__, default=None)


def only_entry(guess: Guess, pos: str, standard: str) -> int | None:
    """The lexicon's entry for the form and its part of speech, if it has just one."""
    places = _entries(guess, pos, standard)
    return places[0] if len(places) == 1 else None


def _entries(guess: Guess, pos: str, standard: str) -> list[int]:
    """An entry with no part of speech stands for a noun, a verb or an adjective."""
    if not (finding := guess.word.finding) or finding.match == "guess":
        return []
    fitting = [
        e for e in finding.entries if pos in (e.pos, "") or (not e.pos and pos in OPEN_CLASSES)
    ]
    found = {entry.lemma for entry in usable(fitting, standard)}
    return [place for place, lemma in enumerate(guess.word.lemmas) if lemma in found]


def name_lemma(form: str, tag: str) -> str:
    """A Norwegian name is its own lemma, less the s or apostrophe of a genitive."""
    return form[:-1] if "gen" in tag.split("|") and form[1:].endswith(("s", "S", "'")) else form
