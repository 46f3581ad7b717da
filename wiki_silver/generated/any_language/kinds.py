"""The kinds of silver, by the names that recipes give them."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random

from mwe_lemma.text.mentions import Example
from wiki_silver.generated.any_language import (
    addresses,
    common_phrases,
    organisations,
    people,
    places,
)
from wiki_silver.generated.any_language.stock import Stock
from wiki_silver.generated.generator import Generator

_FROM_TEXT = {
    "text_phrase": 5,
    "text_noun": 3,
    "text_adjective": 0.5,
    "text_verb": 0,
    "text_other": 0.3,
}
_MADE: dict[str, tuple[Callable[[Stock, Random], Example], float]] = {
    "moved_phrase": (common_phrases.moved_phrase, 11),
    "noun_phrase": (common_phrases.noun_phrase, 8),
    "noun": (common_phrases.noun, 6),
    "adjective": (common_phrases.adjective, 1.5),
    "first_adjective": (common_phrases.first_adjective, 0),
    "series": (common_phrases.series, 1.5),
    "nation": (common_phrases.nation, 2.5),
    "person": (people.person, 24),
    "possessive": (people.possessive, 0.4),
    "place": (places.place, 14),
    "street": (addresses.street, 2.5),
    "listed_person": (addresses.listed_person, 3),
    "listed_phrase": (addresses.listed_phrase, 1.5),
    "organisation": (organisations.organisation, 9),
    "event": (organisations.event, 2),
    "brand": (organisations.brand, 6),
    "foreign": (organisations.foreign, 4),
    "acronym": (organisations.acronym, 1.2),
}
SHARES: Mapping[str, float] = _FROM_TEXT | {name: share for name, (_, share) in _MADE.items()}


def make_generator(stock: Stock, shares: Mapping[str, float]) -> Generator:
    """`shares` change the default ones. A kind that the sources have nothing for is left out."""
    kinds: dict[str, Callable[[Random], Example]] = {
        name: partial(make, stock) for name, (make, _) in _MADE.items()
    }
    for name, examples in stock.corpus.examples.items():
        kinds[f"text_{name}"] = partial(Random.choice, seq=examples)
    if not stock.corpus.phrases:
        del kinds["moved_phrase"]
    if not stock.vocabulary.latin:
        del kinds["foreign"]
    if not stock.words.possessive:
        del kinds["possessive"]
    if not stock.words.streets:
        del kinds["street"]
    wanted = {**SHARES, **shares}
    if not (possible := {name: share for name, share in wanted.items() if share and name in kinds}):
        raise ValueError("`shares` leave no kind of silver that these sources can give")
    return Generator(kinds, possible)
