"""Phrases with several heads, which all inflect: lists and appositions."""

from random import Random

from mwe_lemma.languages.pl.declension import GENITIVE, LOCATIVE, Forms, fixed, join, title_case
from mwe_lemma.text.mentions import Example
from wiki_silver.generated.pl.common_phrases import noun_phrase
from wiki_silver.generated.pl.organisations import institution
from wiki_silver.generated.pl.stock import Stock, fill

_LAST_LINKS = [" i "] * 9 + [" oraz "] * 3 + [" lub "] * 2 + [", ", ", ", " albo ", " czy ", " a "]
_ORDINALS = "I II III IV V IX XII 1 2".split()


def series(stock: Stock, random: Random) -> Example:
    kind = random.choice(["place", "place", "man", "organisation", "sg", "sg", "pl"])
    length = random.choice([2, 2, 2, 3, 3, 3, 4, 5])
    *others, last = (_member(stock, random, kind) for _ in range(length))
    forms = join(join(*others, between=", "), last, between=random.choice(_LAST_LINKS))
    if kind in ("sg", "pl") and random.random() < 0.2:
        forms = title_case(forms)
    return fill(random, stock.slot(random, kind), [forms])


def _member(stock: Stock, random: Random, kind: str) -> Forms:
    if kind == "place":
        return stock.places.place(random, well_known=0.8)
    if kind == "man":
        return join(*stock.people.name(random, random.choice(["m1", "m1", "f"])))
    if kind == "organisation":
        return stock.foreign_name(random) if random.random() < 0.6 else institution(stock, random)
    return noun_phrase(stock, random, kind if random.random() < 0.75 else "sg")


def apposition(stock: Stock, random: Random) -> Example:
    chance = random.random()
    if chance < 0.35:
        return fill(random, stock.slot(random, "sg"), [_numbered_parts(stock, random)])
    slot = stock.slot(random, "organisation")
    if chance < 0.6:  # a firm's legal form is declined with it, or left in the nominative
        legal_form = random.choice(stock.legal_forms)
        name = stock.foreign_name(random) if chance < 0.5 else institution(stock, random)
        kept = random.random() < 0.3
        return fill(random, slot, [name, fixed(legal_form[0]) if kept else legal_form])
    if chance < 0.85:  # a body and its department
        seat = "w " + stock.places.place(random)[LOCATIVE] if random.random() < 0.6 else ""
        ordinal = random.choice(_ORDINALS) if random.random() < 0.6 else ""
        body, part = (
            join(institution(stock, random), seat),
            join(ordinal, institution(stock, random)),
        )
        return fill(
            random, slot, [join(body, part, between=", " if random.random() < 0.8 else " ")]
        )
    nouns = [stock.any_noun(random, "usual noun", "sg")[0] for _ in range(2)]
    slot = stock.slot(random, "sg")
    may_be_tail = nouns[1][slot.case] == nouns[1][GENITIVE] or nouns[0][0].endswith(("nie", "cie"))
    if may_be_tail:
        number = str(random.randint(1, 200)) if random.random() < 0.5 else ""
        return fill(random, slot, [join(nouns[0], nouns[1][GENITIVE], number)])
    return fill(random, slot, [join(*nouns, between=random.choice(" -"))])  # samochodem pułapką


def _numbered_parts(stock: Stock, random: Random) -> Forms:
    """Such as "tom 2 rozdział 7", at times with the genitive of the whole."""
    parts: list[Forms | str] = []
    for _ in range(random.choice([1, 2, 2, 3])):
        noun, _gender = stock.any_noun(random, random.choice(["numbered", "usual noun"]), "sg")
        parts += [noun, str(random.randint(1, 30)) + random.choice(["", "", "", "a"])]
    if random.random() < 0.3:
        parts.append(noun_phrase(stock, random, "sg")[GENITIVE])
    return join(*parts)
