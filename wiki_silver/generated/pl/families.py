"""Surnames in the plural: couples, siblings, families, and the peoples that look like them."""

from random import Random

from mwe_lemma.languages.pl.declension import GENITIVE, Forms, adjective, fixed, join, title_case
from mwe_lemma.text.mentions import Example
from wiki_silver.generated.pl.stock import Stock, fill, fill_tail

_KIN = ["państwo", "państwo", "państwo", "brat", "małżonek", "pan"]
_FAMILIES = "ród rodzina dynastia plemię pałac".split()
_ENDINGS = ("owie", "ów", "om", "ów", "ami", "ach")


def couple(stock: Stock, random: Random) -> Example:
    """People who share a surname keep its plural: państwo Nowakowie, u Kowalskich → Kowalscy."""
    surname = stock.people.surname(random, "m1", foreign=random.random() < 0.12)
    slot = random.choice(stock.corpus.slots["pl"])
    chance = random.random()
    if chance < 0.12:
        sisters = stock.decliner.known("siostra", "subst", "pl", "f") or fixed("")
        is_adjective = surname[0].endswith("ki")
        name = adjective(surname[0] + "e", "pl", "f") if is_adjective else fixed(surname[0])
        return fill(random, slot, [sisters, name])
    plural = _plural(stock, surname)
    if chance < 0.5:
        kin = stock.decliner.known(random.choice(_KIN), "subst", "pl", "m1") or fixed("")
        return fill(random, slot, [title_case(kin) if random.random() < 0.3 else kin, plural])
    if chance < 0.75:
        genders = random.choice([("f", "m1"), ("f", "m1"), ("m1", "f"), ("m1", "m1")])
        firsts = [stock.people.first_name(random, gender, False) for gender in genders]
        return fill(random, slot, [join(*firsts, between=" i "), plural])
    if chance < 0.82:
        head = stock.noun(random.choice(_FAMILIES))
        return fill(random, stock.slot(random, "sg"), [head, fixed(plural[GENITIVE])])
    polish = stock.people.surname(random, "m1", foreign=False)
    return fill(random, slot, [_plural(stock, polish)])


def family(stock: Stock, random: Random) -> Example:
    """A dynasty, or a people that SGJP lacks, goes to the singular as nations do."""
    after_head = random.random() < 0.3
    surname = stock.people.surname(random, "m1", foreign=not after_head or random.random() < 0.4)
    plural = _plural(stock, surname)
    if after_head:
        head = stock.noun(random.choice(_FAMILIES))
        example = fill_tail(random, stock.slot(random, "sg"), head, plural, GENITIVE)
        return example._replace(lemma=surname[0])
    if random.random() < 0.3:
        surname = stock.people.foreign_man(stock.vocabulary.exotic_name(random))
        plural = _plural(stock, surname)
    if not plural[0].endswith("owie") or surname[0].endswith(("a", "o")):
        return fill(random, stock.slot(random, "man"), [surname])
    slot = random.choice(stock.corpus.slots["pl"])
    if random.random() < 0.25:  # Rugianami
        stem = plural[0].removesuffix("owie") + random.choice(["ian", "an", "jan"])
        genitive = random.choice(["", "ów"])
        forms = tuple(stem + end for end in ("ie", genitive, "om", genitive, "ami", "ach"))
        return fill(random, slot, [forms])._replace(lemma=stem + "in")
    return fill(random, slot, [plural])._replace(lemma=surname[0])


def _plural(stock: Stock, surname: Forms) -> Forms:
    name = surname[0]
    if name.endswith(("ski", "cki", "dzki")):
        nominative = name[:-2] + ("y" if name.endswith(("cki", "dzki")) else "cy")
        return nominative, *(name + ending for ending in ("ch", "m", "ch", "mi", "ch"))
    if name.endswith(("a", "o")) and len(set(surname)) > 1:
        return tuple(name[:-1] + ending for ending in _ENDINGS)
    if surname[GENITIVE].endswith("a") and surname[GENITIVE] != name:
        return tuple(surname[GENITIVE][:-1] + ending for ending in _ENDINGS)
    return stock.decliner.known(name, "subst", "pl", "m1") or fixed(name)
