"""The kinds of Polish silver, by the names that recipes give them."""

from collections.abc import Callable
from random import Random

from mwe_lemma.text.mentions import Example
from wiki_silver.generated.pl import (
    common_phrases,
    families,
    keywords,
    names,
    organisations,
    quantities,
    series,
)
from wiki_silver.generated.pl.stock import Stock

Kind = Callable[[Stock, Random], Example]


def _from_text(kind: str) -> Kind:
    return lambda stock, random: random.choice(stock.corpus.phrases[kind])


KINDS: dict[str, Kind] = {
    "text_phrase": _from_text("common"),
    "text_name": _from_text("name"),
    "text_noun": _from_text("noun"),
    "text_adjective": _from_text("adjective"),
    "text_other": _from_text("other"),
    "dictionary": common_phrases.dictionary_unit,
    "attribute": common_phrases.noun_with_attribute,
    "noun_with_name": common_phrases.noun_with_name,
    "adjective": common_phrases.lone_adjective,
    "pair": series.series,
    "apposition": series.apposition,
    "quantity": quantities.quantity,
    "keyword": keywords.keyword,
    "goods": keywords.goods,
    "homograph": keywords.homograph,
    "brand": keywords.brand,
    "nation": common_phrases.nation,
    "person": names.person,
    "exotic": names.exotic,
    "woman": names.woman,
    "couple": families.couple,
    "family": families.family,
    "place": names.place,
    "street": names.street,
    "organisation": organisations.organisation,
    "club": organisations.club,
    "foreign": organisations.foreign,
    "acronym": organisations.lone_acronym,
}
