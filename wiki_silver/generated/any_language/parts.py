"""A phrase as its words that decline and the text that stays between them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from wiki_silver.generated.any_language.lexemes import Agreement, Endings, Lexeme
from wiki_silver.generated.any_language.tags import NAMES, NOMINATIVE, Kind

Casing = Callable[[str], str]

_CAPITALISED = frozenset([*NAMES, Kind.NATION])
_LONGEST_LINK = 2  # letters, as in Ростов-на-Дону


def capital(text: str) -> str:
    return text[:1].title() + text[1:]


def as_name(text: str) -> str:
    if "-" not in text:
        return capital(text)
    first, *middle, last = text.split("-")
    links = [piece if len(piece) <= _LONGEST_LINK else capital(piece) for piece in middle]
    return "-".join([capital(first), *links, capital(last)])


def casing_of(word: str) -> Casing:
    if len(word) > 1 and word.isupper():
        return str.upper
    return as_name if word[0].isupper() else str.lower


class Word(NamedTuple):
    """A lexeme in one number and gender."""

    stem: str
    endings: Endings
    agreement: Agreement
    casing: Casing

    @classmethod
    def of(cls, lexeme: Lexeme, agreement: Agreement) -> "Word":
        casing: Casing = as_name if lexeme.paradigm.kind in _CAPITALISED else str.lower
        return cls(lexeme.stem, lexeme.paradigm.endings(agreement), agreement, casing)

    def cased(self, casing: Casing) -> "Word":
        return Word(self.stem, self.endings, self.agreement, casing)


Part = Word | str  # a string has its own spaces


def spaced(*groups: Sequence[Part]) -> list[Part]:
    parts: list[Part] = []
    for group in groups:
        if parts and group:
            parts.append(" ")
        parts += group
    return parts


def capitalised(parts: Sequence[Part]) -> list[Part]:
    first, *rest = parts
    if isinstance(first, str):
        return [capital(first), *rest]
    return [first.cased(as_name) if first.casing is str.lower else first, *rest]


def has_case(parts: Iterable[Part], case: str) -> bool:
    return all(isinstance(part, str) or case in part.endings for part in parts)


def decline(parts: Iterable[Part], case: str, levels: Mapping[str, int], random: Random) -> str:
    """Of a case's several forms, the frequent ones are likelier, and a nominative is the first.

    A word that lacks the case stays in the nominative.
    """
    text = ""
    for part in parts:
        if isinstance(part, str):
            text += part
            continue
        stem, endings = part.stem, part.endings.get(case) or part.endings[NOMINATIVE]
        if len(endings) == 1:
            text += part.casing(stem + endings[0])
            continue
        drawn = endings if case == NOMINATIVE else random.choices(endings, k=3)
        text += part.casing(max((stem + end for end in drawn), key=lambda f: levels.get(f, 0)))
    return text
