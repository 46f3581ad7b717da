"""Where a lexicon or the written standard overrules the network, which has seen both."""

from collections.abc import Container

from mwe_lemma.lexicons.look_up import OPEN_CLASSES, Lexicon, look_up, usable
from mwe_lemma.words.guesses import Guess


def among_entries(guess: Guess, pos: str, standard: str, known: Container[str]) -> int | None:
    """A new word that the user's lexicon has takes the likeliest of its entries.

    The treebank's forms and its `known` lemmas keep its conventions. Kjem is kome there and komme
    in Apertium, and such differences would cost Nynorsk 1.6 points.
    """
    word, shares = guess.word, guess.shares.tolist()
    finding = word.finding
    if not (word.is_new and finding and finding.name == "own" and finding.has_word):
        return None
    if word.lemmas[guess.best] in known:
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


def in_standard(
    guess: Guess, pos: str, standard: str, seen: Lexicon, foreign: Container[str]
) -> Guess:
    """Er is være in Bokmål, even in a sentence that the network takes for Nynorsk."""
    shares, best = guess.by_lemma(), guess.word.lemmas[guess.best]
    _, entries = look_up(seen, guess.word.lemmas[0], compounds=False)
    own = {e.lemma for e in entries if (e.standard, e.pos) == (standard, pos)}
    others = [lemma for lemma in shares if lemma in own and lemma not in foreign]
    # Only a lemma that the treebank gives this very form in the other standard is replaced.
    if not (others and any(e.lemma == best and e.standard != standard for e in entries)):
        return guess
    shares[max(others, key=shares.__getitem__)] += shares[best]
    shares[best] = 0.0
    return guess.with_shares(shares)
