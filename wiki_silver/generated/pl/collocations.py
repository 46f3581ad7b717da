"""Nouns with their adjectives as running text has them, to add to the phrase dictionaries."""

import functools
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise, product

from mwe_lemma.languages.frequencies import frequencies
from mwe_lemma.languages.morphology import Reading, parse_tag
from mwe_lemma.languages.pl.sgjp import Sgjp
from wiki_silver.generated.pl.corpus import is_descriptive

_WORD_OR_MARK = re.compile(r"\w+|\S")
_FEWEST_SINGULARS = 2
# A phrase is taken to have no singular if it has so many plurals, and more for each stray singular.
_FEWEST_PLURALS, _PLURALS_A_SINGULAR = 20, 6


def read_collocations(lines: Iterable[str], sgjp: Sgjp) -> Iterator[str]:
    """Nominatives of a noun and its adjective, in the plural only if the text has no singular."""
    bigrams: Counter[tuple[str, str]] = Counter()
    for line in lines:
        bigrams.update(pairwise(_WORD_OR_MARK.findall(line.lower())))

    @functools.cache
    def readings(word: str, pos: str) -> list[Reading]:
        found = sgjp.readings(word)
        return [r for r in found if r.tag.startswith(pos) and r.entry[0].islower() and not r.marked]

    counts: Counter[tuple[str, str, str]] = Counter()
    nominatives: dict[tuple[str, str, str], str] = {}
    for (first, second), count in bigrams.items():
        adjectives = [r for r in readings(second, "adj:") if is_descriptive(r.lemma)]
        adjectives += readings(second, "ppas")
        if not adjectives:
            continue
        parses = {}
        for noun, adjective in product(readings(first, "subst"), adjectives):
            own, other = parse_tag(noun.tag), parse_tag(adjective.tag)
            agree = own.cases & other.cases and own.genders & other.genders
            if agree and own.numbers == other.numbers and not noun.tag.endswith(":pt"):
                parses[noun.lemma, adjective.lemma, min(own.numbers)] = noun, adjective
        if len(parses) == 1:
            [(key, (noun, adjective))] = parses.items()
            counts[key] += count
            if key not in nominatives:
                nominatives[key] = _nominative(noun, adjective, sgjp)

    for (noun_lemma, adjective_lemma, number), count in counts.items():
        singulars = counts[noun_lemma, adjective_lemma, "sg"]
        plurals = counts[noun_lemma, adjective_lemma, "pl"]
        has_no_singular = plurals >= _FEWEST_PLURALS + _PLURALS_A_SINGULAR * singulars
        cited_number = "pl" if has_no_singular else "sg"
        if number == cited_number and count >= _FEWEST_SINGULARS:
            yield nominatives[noun_lemma, adjective_lemma, number]


def _nominative(noun: Reading, adjective: Reading, sgjp: Sgjp) -> str:
    genders = parse_tag(noun.tag).genders
    nouns = [form for form, _ in sgjp.nominatives(noun)]
    nouns.sort(key=lambda form: -frequencies("pl").get(form, 0))  # koszty, not koszta
    adjectives = [
        form for form, tag in sgjp.nominatives(adjective) if parse_tag(tag).genders & genders
    ]
    return " ".join(nouns[:1] + adjectives[:1])
