"""From a link's target to its text's lemma.

A title always starts with a capital, and has the article's number, not the text's:
[[Metropolia globalna|metropolii globalnych]] should teach "metropolie globalne".
"""

from mwe_lemma.languages.morphology import Reading, parse_tag
from mwe_lemma.languages.pl.sgjp import Sgjp
from mwe_lemma.text.capitals import is_recasable, recase, spell
from mwe_lemma.text.spelling import fold
from mwe_lemma.text.split import split_words
from wiki_silver.links.taggers import plausible_readings
from wiki_silver.links.wikitext import Link

DIFFERENT_WORD = "different word"

_NUMBERS = frozenset({"sg", "pl"})


def lemma_of(link: Link, sgjp: Sgjp) -> str | None:
    """None where a word of the text is no form of the title's word in its place."""
    phrase, titled = split_words(link.phrase), split_words(link.lemma).words
    words = phrase.words
    if len(words) != len(titled):
        return None
    lemmas = {
        place: fold(titled[place])
        for place in range(len(words))
        if fold(words[place]) != fold(titled[place])
    }
    shared: dict[int, list[Reading]] = {}
    text_numbers = title_numbers = _NUMBERS
    for place, lemma in lemmas.items():
        old, new = sgjp.readings(fold(words[place])), sgjp.readings(lemma)
        if old and new:
            new = [reading for reading in new if "nom" in parse_tag(reading.tag).cases]
            shared[place] = [r for r in old if any(_same_word(r, other) for other in new)]
            if not shared[place]:
                return None
            text_numbers &= _numbers(shared[place])
            title_numbers &= _numbers([r for r in new if any(_same_word(r, o) for o in old)])

    if not text_numbers & title_numbers:
        if len(text_numbers) != 1 or len(shared) != len(lemmas):
            return None
        for place, readings in shared.items():
            if not (nominative := _nominative(readings, text_numbers, _genders(shared), sgjp)):
                return None
            lemmas[place] = nominative
    for place, lemma in lemmas.items():
        words[place] = spell(words[place], lemma)
    return recase(phrase) if _has_sentence_capital(link, sgjp) else phrase.text


def _same_word(first: Reading, second: Reading) -> bool:
    one, other = parse_tag(first.tag), parse_tag(second.tag)
    return (first.entry, one.pos, one.rest) == (second.entry, other.pos, other.rest)


def _numbers(readings: list[Reading]) -> frozenset[str]:
    return frozenset().union(*(parse_tag(reading.tag).numbers for reading in readings))


def _genders(shared: dict[int, list[Reading]]) -> frozenset[str]:
    """The head's: that of the first noun which changes, a common one if it can be."""
    for readings in shared.values():
        tags = [parse_tag(r.tag) for r in readings if r.entry[0].islower()]
        tags = tags or [parse_tag(r.tag) for r in readings]
        if all(tag.pos != "adj" for tag in tags) and tags[0].pos in ("subst", "ger"):
            return tags[0].genders
    return frozenset()


def _nominative(
    readings: list[Reading], numbers: frozenset[str], genders: frozenset[str], sgjp: Sgjp
) -> str | None:
    found = [
        fold(form)
        for reading in sorted(readings, key=lambda r: (r.entry[0].isupper(), r.marked))
        if parse_tag(reading.tag).numbers & numbers
        for form, tag in sgjp.nominatives(reading)
        if parse_tag(tag).genders & genders
    ]
    return found[0] if found else None


def _has_sentence_capital(link: Link, sgjp: Sgjp) -> bool:
    """Whether the text's capital comes from its place, or is the title's own in [[Bare link]]."""
    first = split_words(link.phrase).words[0]
    if link.phrase.capitalize() != link.phrase or not is_recasable(first):
        return False  # Morza Bałtyckiego is a name
    if link.context and not link.context.endswith((".", "!", "?")):
        return False
    is_name = any(reading.entry[0].isupper() for reading in plausible_readings(sgjp, first))
    return link.lemma[0].islower() or (bool(sgjp.readings(fold(first))) and not is_name)
