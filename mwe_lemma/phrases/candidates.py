"""What a word of a phrase may become in the lemma."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from mwe_lemma.words.rewrites import Rewrites, difference, rewrite
from mwe_lemma.words.sgjp import Reading, Sgjp, parse_tag
from mwe_lemma.words.spelling import fold

MOST_CANDIDATES = 12

# Initials, numbers, addresses, identifiers and other scripts are copied.
_DECLINABLE = re.compile(r"[a-zß-öø-ž][a-zß-öø-ž\d’-]{0,48}[a-zß-öø-ž]")
_AFTER_ACRONYM = ("", "-a", "-e", "-i", "-y")


@dataclass(slots=True)
class Candidate:
    """A folded word with the evidence for it."""

    text: str
    rarity: int | None = None  # of the suffix rewrite that gives it
    sources: list[tuple[Reading, str]] = field(default_factory=list)  # with the nominative's tag
    known_as: Sequence[Reading] = ()  # its own readings, where SGJP lacks the form


def candidates(
    word: str, readings: Sequence[Reading], rewrites: Rewrites, sgjp: Sgjp | None
) -> list[Candidate]:
    """The word itself, then its nominatives from SGJP, then its suffix rewrites."""
    folded = fold(word)
    found = {folded: Candidate(folded)}
    if len(folded) != len(word) or not _DECLINABLE.fullmatch(folded):
        return list(found.values())

    def candidate(text: str) -> Candidate:
        return found.get(text) or found.setdefault(text, Candidate(text))

    for reading in readings:
        tag = parse_tag(reading.tag)
        if sgjp and tag.cases:
            nominatives = sgjp.nominatives(reading)
            # Nations go to the singular and lone adjectives to the masculine.
            if tag.pos in ("subst", "adj") and all(
                form != reading.lemma for form, _ in nominatives
            ):
                nominatives.append((reading.lemma, "lemma"))
            for form, nominative_tag in nominatives:
                candidate(form.lower()).sources.append((reading, nominative_tag))
    if word.islower() and readings and all(_is_verb(reading) for reading in readings):
        return list(found.values())  # no ending makes a noun of "poszedł"
    if acronym := folded.rpartition("-")[0]:
        candidate(acronym)
    for text, rarity in rewrite(rewrites, folded):
        if acronym and text.removeprefix(acronym) not in _AFTER_ACRONYM:
            continue  # poecie → poeta, but there is no LOT-ta
        rewritten = candidate(text)
        rewritten.rarity = rarity
        if sgjp and not readings:
            rewritten.known_as = sgjp.readings(text)
    return list(found.values())[:MOST_CANDIDATES]


def _is_verb(reading: Reading) -> bool:
    return reading.tag.startswith(("praet", "cond", "inf", "imps", "pcon", "pant"))


def spell(word: str, candidate: str) -> str:
    """The candidate in the word's own capitals and apostrophes: McDonaldzie → McDonald."""
    cut, added = difference(fold(word), candidate)
    stem = word[: len(word) - cut]
    if word.isupper():
        return stem + added.upper()
    return stem + added if stem or word.islower() else added.capitalize()


def is_recasable(word: str) -> bool:
    """Whether the first letter may change its case. Not so in ZUS, iPhone or McDonald."""
    return word[1:].islower() and word.isalpha() and bool(_DECLINABLE.fullmatch(word.lower()))


def recase(pieces: Sequence[str]) -> list[str]:
    """Change the case of a split phrase's first letter, and lower a compound as a whole."""
    changed = list(pieces)
    changed[1] = changed[1][0].swapcase() + changed[1][1:]
    for place in range(3, len(changed), 2):
        if changed[place - 1] != "-" or changed[1][0].isupper() or not is_recasable(changed[place]):
            break
        changed[place] = changed[place].lower()  # Warmińsko-Mazurskiego → warmińsko-mazurski
    return changed
