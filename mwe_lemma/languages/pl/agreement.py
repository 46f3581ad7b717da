"""What Polish grammar demands of a lemma, where SGJP knows the words.

A phrase's head goes to the nominative, and words that agree in the phrase agree in the lemma. The
rules hold only where a phrase can be read in no other way; the network decides the rest.
"""

import re
from collections.abc import Iterable, Sequence

from mwe_lemma.languages.agreement import Bond, Grammar, cells, cells_in
from mwe_lemma.languages.morphology import Reading, parse_tag
from mwe_lemma.languages.pl.diacritics import vocabulary

_NOUNS, _ADJECTIVES = ("subst", "ger"), ("adj", "ppas", "pact")
_FREQUENT = 280  # a level of `frequencies`: about once in two million words
_CONJUNCTIONS = frozenset("i oraz lub albo czy a".split())
# A genitive after these may be a patron's, and then stays: na Armii Krajowej, im. Orła Białego.
_BEFORE_PATRON = re.compile(
    r"(?i)(?:\b(?:ul|al|pl|os|im|pw|na|przy|r[óo]g|rogu|i)|"
    r"\b(?:ulic|ale[ij]|plac|rond|osiedl|skwer|imieni|wezwani)\w*)\W*$"
)
_OPENING_QUOTE = re.compile(r"[„“\"«‚']\s*$")

_NOMINATIVE, _GENITIVE = cells_in("nom"), cells_in("gen")


def grammar(word: str, readings: Iterable[Reading], listed_name: bool) -> Grammar:
    """`listed_name` says that the word as it stands is a name or an English word."""
    noun = adjective = 0
    common_noun = surname = False
    only_nominal, lower = not listed_name, word.islower()
    for reading in readings:
        pos, is_name = parse_tag(reading.tag).pos, reading.entry[0].isupper()
        if pos in _ADJECTIVES:
            adjective |= cells(reading.tag)
        elif pos not in _NOUNS:
            only_nominal &= pos in ("depr", "adjp")
        else:
            noun |= cells(reading.tag)
            common_noun |= reading.is_common
            surname |= is_name and not lower and "nazwisko" in reading.name
    may_be_acronym = word.isupper() and len(word) <= 4
    frequent = vocabulary().levels.of(word.lower()) >= _FREQUENT and not may_be_acronym
    return Grammar(noun, adjective, common_noun, surname, only_nominal, frequent)


def head_must_change(left: str, right: str, grammars: Sequence[Grammar]) -> bool:
    """Whether the first word, with this text on its sides, can't be the lemma's."""
    head = grammars[0]
    agreed = 0
    if len(grammars) > 1 and not head.common_noun:
        agreed = head.adjective & (grammars[1].noun | grammars[1].adjective)
    own = agreed or head.noun | head.adjective
    if not own or not head.only_nominal or not (agreed or head.frequent):
        return False
    if own & _NOMINATIVE or _OPENING_QUOTE.search(left[-3:]):
        return False
    is_address = bool(_BEFORE_PATRON.search(left[-20:])) or any(map(str.isdigit, right[:24]))
    return not (own & _GENITIVE and is_address)


def bonds(words: Sequence[str], gaps: Sequence[str], grammars: Sequence[Grammar]) -> list[Bond]:
    """A bond for each word but the first. `gaps[n]` stands before `words[n]`."""
    found = []
    before_head = True
    for place in range(1, len(words)):
        left, right = grammars[place - 1], grammars[place]
        before_head = before_head and bool(left.adjective) and not left.common_noun
        is_listed = before_head and gaps[place] == ", " and words[place].islower()
        if is_listed and left.adjective & right.adjective:
            found.append(Bond(left=True, right=True))  # dużym, jasnym pokoju
        elif not gaps[place].isspace():
            found.append(Bond())
        elif before_head and left.adjective & right.noun and not right.adjective:
            found.append(Bond(left=True, right=True))  # Wielką Brytanią
        elif (left.noun | left.adjective) & right.adjective:
            if not before_head and _may_open_a_tail(place, words, gaps, grammars):
                found.append(Bond())
            else:
                may_be_name = right.surname or (
                    words[place - 1].islower() and words[place].istitle()
                )
                is_attribute = right.only_nominal and not right.common_noun and not may_be_name
                found.append(Bond(left=is_attribute, right=not right.surname))  # Sądu Najwyższego
        else:
            found.append(Bond())
    return found


def _may_open_a_tail(
    place: int, words: Sequence[str], gaps: Sequence[str], grammars: Sequence[Grammar]
) -> bool:
    """Whether an adjective may belong to what follows it: Prezesa [Naczelnego] Sądu."""
    if not grammars[place].adjective & _GENITIVE or place + 1 == len(words):
        return False
    word, following = words[place + 1], grammars[place + 1]
    if not gaps[place + 1].isspace() or word.lower() in _CONJUNCTIONS:
        return True
    if following.noun or following.adjective:
        return bool(grammars[place].adjective & (following.noun | following.adjective))
    return len(word) > 3
