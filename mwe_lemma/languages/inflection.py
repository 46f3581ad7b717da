"""What a language's inflection can tell: a phrase's forms, from its base form."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol, get_args

Case = Literal["nom", "gen", "dat", "acc", "inst", "loc", "voc"]
Gender = Literal["m", "f"]
InflectionSource = Literal["lexicon", "rule", "kept"]

CASES: tuple[Case, ...] = get_args(Case)

# A word or phrase in one case after another, from the nominative on.
Forms = tuple[str, ...]


class Paradigm(NamedTuple):
    forms: Forms  # in each of CASES
    confidences: tuple[float, ...]
    source: InflectionSource


class Inflector(Protocol):
    def paradigm(self, phrase: str, *, plural: bool, gender: Gender | None) -> Paradigm: ...

    def variants(self, name: str) -> list[Sequence[Forms]]:
        """For each word of a name, folded, every way in which people decline it there."""

    def stems(self, text: str) -> str:
        """Folded words, cut down to what all their forms share. Spaces and line breaks stay."""

    def respelled(self, word: str) -> str | None:
        """A spelling of a folded form that has its base's stem, if its own may have another."""

    def possible_bases(self, word: str, bases: Sequence[str]) -> set[str]:
        """Of folded words with its stem, those that a word may be a form of. It is a quick test."""

    def is_common(self, word: str) -> bool:
        """Whether a folded word is an ordinary one, and so may be no name."""

    def introduces_person(self, word: str) -> bool:
        """Whether a folded word is a title or a first name."""

    def may_be_genitive(self, word: str) -> bool:
        """By its ending alone."""

    def may_govern(self, word: str) -> bool:
        """Whether a folded word, such as a preposition, sets the case of those after it."""
