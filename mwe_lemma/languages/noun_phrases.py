"""The terms in which a language says where a sentence's noun phrases are."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple


class TaggedWord(NamedTuple):
    form: str
    lemma: str
    pos: str
    tag: str


class NounPhrase(NamedTuple):
    start: int  # in words
    end: int
    # One item for each word, the same in every case and number. See `LINK`.
    key: tuple[str, ...]
    is_whole: bool  # False for a part of a phrase, which is only counted
    is_singular: bool = True
    context: str = ""  # a word that governs its case, for the phrase model to read before it


# It starts the key of a preposition or a conjunction. Grammar can't tell whether what follows one
# belongs to the phrase, so that is left to the counts.
LINK = "+"

NounPhraseFinder = Callable[[Sequence[TaggedWord]], Iterable[NounPhrase]]
