"""Kinds of example that name people and places."""

from random import Random

from mwe_lemma.languages.pl.declension import CASES, GENITIVE, Forms, fixed, title_case
from mwe_lemma.text.mentions import Example
from wiki_silver.generated.pl.acronyms import acronym
from wiki_silver.generated.pl.corpus import Slot
from wiki_silver.generated.pl.stock import Stock, fill

PLACE_CLASSIFIERS = (
    "gmina wieś miejscowość miasto stan hrabstwo prowincja jezioro rzeka wyspa powiat dzielnica "
    "region dystrykt stacja"
).split()
_STREET_LEADS = [("przy", "loc"), ("na", "loc"), ("z", "gen"), ("wzdłuż", "gen"), ("w", "acc")]
_PARTS = "region rejon dolina dorzecze wybrzeże dzielnica centrum okręg obszar".split()


def person(stock: Stock, random: Random) -> Example:
    gender = "m1" if random.random() < 0.7 else "f"
    slot = stock.slot(random, "man" if gender == "m1" else "woman")
    name = stock.people.name(random, gender)
    titles = [stock.people.title(random, gender)] if random.random() < 0.3 else []
    if titles and not titles[0][0].endswith(".") and random.random() < 0.3:
        titles.append(fixed(_domain(stock, random)))  # prezydenta Francji Jacques'a Chiraca
        titles = list(map(title_case, titles)) if random.random() < 0.25 else titles
    parts = [*titles, *name]
    chance = random.random()
    if chance < 0.4:
        start = random.randrange(len(titles), len(parts))
        return fill(random, slot, parts, start, start + 1)
    return fill(random, slot, parts, 0 if chance < 0.65 else len(titles))


def _domain(stock: Stock, random: Random) -> str:
    chance = random.random()
    if chance < 0.4:
        return stock.places.place(random)[GENITIVE]
    if chance < 0.65:
        return acronym(random)[GENITIVE]
    unit = random.choice(stock.units)[0][GENITIVE]
    return unit if chance < 0.8 else stock.any_noun(random, "noun", "sg")[0][GENITIVE]


def woman(stock: Stock, random: Random) -> Example:
    """A sentence's subject, often with a name that is also a man's genitive: Bogusława."""
    first = stock.people.first_name(random, "f", foreign=False)
    if random.random() < 0.7:
        first = stock.people.name_like_a_mans(random)
    name = [first, stock.people.surname(random, "f", foreign=False)]
    role = stock.noun(random.choice(stock.words["woman"] or ["pani"]))
    titles = random.choice([[], [role], [role], [stock.people.title(random, "f")]])
    slot = stock.slot(random, "woman")
    if random.random() < 0.6 and stock.words["feminine verb"]:
        verb = random.choice(stock.words["feminine verb"])
        thing = stock.any_noun(random, "usual noun", "sg")[0][CASES.index("acc")]
        slot = Slot(f"{thing.capitalize()} {verb} ", random.choice([". ", ", ", ""]), 0)
    return fill(random, slot, [*titles, *name], random.choice([0, len(titles), len(titles)]))


def exotic(stock: Stock, random: Random) -> Example:
    """A name that no list has. Only its ending and its context can tell whether it is inflected."""
    first, last = (stock.vocabulary.exotic_name(random) for _ in range(2))
    kind = random.choice(["man", "man", "woman", "place", "place", "place", "organisation"])
    slot = stock.slot(random, kind)
    if slot.case and random.random() < 0.3:  # such names are mostly listed or introduced
        slot = stock.slot(random, kind)
    if kind in ("man", "woman"):
        gender = "m1" if kind == "man" else "f"
        decline = stock.people.foreign_man if kind == "man" else stock.people.womans
        given = stock.people.first_name(random, gender, True) if random.random() < 0.6 else None
        parts = [given or decline(first), decline(last)]
        return fill(random, slot, parts, *random.choice([(0, 2), (0, 2), (0, 1), (1, 2)]))
    if random.random() < 0.3:
        noun = stock.noun(random.choice(PLACE_CLASSIFIERS))
        return fill(random, slot, [noun, fixed(last)], random.choice([0, 1, 1]))
    name = stock.places.foreign_place(random, last)
    return fill(random, slot, [fixed(f"{first} {last}") if random.random() < 0.2 else name])


def place(stock: Stock, random: Random) -> Example:
    slot, name = stock.slot(random, "place"), stock.places.place(random)
    chance = random.random()
    if chance < 0.13:  # mostly "nad rzeką Wisła", but also "nad rzeką Wisłą"
        noun = stock.noun(random.choice(PLACE_CLASSIFIERS))
        return fill(
            random, slot, [noun, fixed(name[0]) if chance < 0.1 else name], random.randrange(2)
        )
    if chance < 0.16:
        return fill(random, slot, [stock.noun(random.choice(_PARTS)), fixed(name[GENITIVE])])
    if chance < 0.2:
        return fill(random, slot, _district(stock, random))
    return fill(random, slot, [name])


def _district(stock: Stock, random: Random) -> list[Forms]:
    """The adjective agrees with the abbreviated noun too: woj. olsztyńskie, pow. olsztyński."""
    word, gender = random.choice([("województwo", "n"), ("powiat", "m3")])
    lemma = max(random.choices(stock.words["adjective"], k=8), key=lambda a: a.endswith("ki"))
    noun = fixed(word[:3] + ".") if random.random() < 0.6 else stock.noun(word)
    return [noun, stock.adjective(lemma, "sg", gender) or fixed(lemma)]


def street(stock: Stock, random: Random) -> Example:
    slot = random.choice(stock.corpus.slots["place"])
    after_preposition = random.random() < 0.6
    if after_preposition:
        lead, case = random.choice(_STREET_LEADS[:2] if random.random() < 0.7 else _STREET_LEADS)
        left = slot.left.rstrip().rpartition(" ")[0]
        slot = Slot(f"{left} {lead} ", slot.right, CASES.index(case))
    parts = stock.places.street(random)
    if random.random() < 0.4:
        parts.append(fixed(str(random.randint(1, 120)) + random.choice(["", "", "", "a", "/3"])))
        if after_preposition and random.random() < 0.35:  # the number shows that it is a street
            return fill(random, slot, parts[1:])
    return fill(random, slot, parts, random.randrange(2), random.choice([2, len(parts)]))
