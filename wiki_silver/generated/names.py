"""Kinds of example that name people and places."""

from random import Random

from mwe_lemma.phrases.mention import Example
from wiki_silver.generated.acronyms import acronym
from wiki_silver.generated.corpus import Slot
from wiki_silver.generated.declension import CASES, GENITIVE, Forms, fixed, title_case
from wiki_silver.generated.stock import Stock, fill, fill_tail

PLACE_CLASSIFIERS = (
    "gmina wieś miejscowość miasto stan hrabstwo prowincja jezioro rzeka wyspa powiat dzielnica "
    "region dystrykt stacja"
).split()
_STREET_LEADS = [("przy", "loc"), ("na", "loc"), ("z", "gen"), ("wzdłuż", "gen"), ("w", "acc")]
_PARTS = "region rejon dolina dorzecze wybrzeże dzielnica centrum okręg obszar".split()
_PLURAL_ENDINGS = "ch", "m", "ch", "mi", "ch"
_KIN = [
    ("państwo", "państwa", "państwu", "państwa", "państwem", "państwu"),
    ("bracia", "braci", "braciom", "braci", "braćmi", "braciach"),
]
_FAMILIES = "ród rodzina dynastia plemię pałac".split()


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


def family(stock: Stock, random: Random) -> Example:
    """A family, or a people that SGJP lacks, goes to the singular as nations do."""
    surname = stock.people.surname(random, "m1", foreign=random.random() < 0.6)
    if surname[0].endswith(("ski", "cki")):
        return _adjectival_family(stock, random, surname[0])
    stem = surname[GENITIVE].removesuffix("a")
    if not surname[GENITIVE].endswith("a") or surname[0].endswith(("a", "o")):
        return fill(random, stock.slot(random, "man"), [surname])
    forms = tuple(stem + ending for ending in ("owie", "ów", "om", "ów", "ami", "ach"))
    slot = random.choice(stock.corpus.slots["pl"])
    if random.random() < 0.2:  # Rugianami
        stem += random.choice(["ian", "an", "jan"])
        genitive = random.choice(["", "ów"])
        forms = tuple(stem + end for end in ("ie", genitive, "om", genitive, "ami", "ach"))
        return fill(random, slot, [forms])._replace(lemma=stem + "in")
    if random.random() < 0.3:
        head = stock.noun(random.choice(_FAMILIES))
        return fill_tail(random, stock.slot(random, "sg"), head, forms, GENITIVE)._replace(
            lemma=surname[0]
        )
    return fill(random, slot, [forms])._replace(lemma=surname[0])


def _adjectival_family(stock: Stock, random: Random, surname: str) -> Example:
    forms = surname[:-2] + "cy", *(surname + e for e in _PLURAL_ENDINGS)
    slot = random.choice(stock.corpus.slots["pl"])
    if random.random() < 0.4:
        return fill(random, slot, [random.choice(_KIN), forms])
    return fill(random, slot, [forms])._replace(lemma=surname)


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
    if random.random() < 0.6:
        lead, case = random.choice(_STREET_LEADS[:2] if random.random() < 0.7 else _STREET_LEADS)
        left = slot.left.rstrip().rpartition(" ")[0]
        slot = Slot(f"{left} {lead} ", slot.right, CASES.index(case))
    parts = stock.places.street(random)
    if random.random() < 0.4:
        parts.append(fixed(str(random.randint(1, 120)) + random.choice(["", "", "", "a", "/3"])))
    return fill(random, slot, parts, random.randrange(2), random.choice([2, len(parts)]))
