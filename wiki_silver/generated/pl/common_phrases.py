"""Kinds of example that a common noun heads, and lone adjectives."""

from random import Random

from mwe_lemma.languages.pl.declension import GENITIVE, Forms, fixed, join, title_case
from mwe_lemma.text.mentions import Example
from wiki_silver.generated.pl.stock import Stock, fill, fill_tail

_MEASURES = "letni letni osobowy metrowy minutowy procentowy dniowy piętrowy calowy".split()
_PARTICIPLES = (
    "ustanawiający dotyczący określający regulujący wspierający zmieniający tworzący posiadający "
    "obejmujący prowadzący skazujący"
).split()


def dictionary_unit(stock: Stock, random: Random) -> Example:
    forms, number = random.choice(stock.units)
    if number == "pl" and random.random() < 0.5:  # as in texts, where most are singular
        forms, number = random.choice(stock.units)
    kind = "organisation" if forms[0][0].isupper() and number == "sg" else number
    return fill(random, random.choice(stock.corpus.slots[kind]), [forms])


def noun_with_attribute(stock: Stock, random: Random) -> Example:
    """Often with a compound, which the tagged text has few of: polsko-czeskiej granicy."""
    number = "pl" if random.random() < 0.3 else "sg"
    slot = random.choice(stock.corpus.slots[number])
    noun, gender = stock.any_noun(random, "noun", number)
    chance = random.random()
    if chance < 0.04 and number == "sg":
        participle = stock.adjective(random.choice(_PARTICIPLES), number, gender)
        governed = fixed(random.choice(stock.units)[0][random.choice([GENITIVE, 3, 3])])
        return fill(random, slot, [noun, participle, governed] if participle else [noun])
    if chance > 0.9:
        if chance > 0.95 and stock.words["man"]:
            noun, gender = stock.any_noun(random, "man", number)
        measure = stock.decliner.known(random.choice(_MEASURES), "adj", number, gender, "pos")
        attribute = measure and join(str(random.randint(2, 120)), measure, between="-")
    else:
        attribute = stock.attribute(random, number, gender, compounds=0.25)
    parts = random.sample([attribute, noun], 2) if attribute else [noun]
    if random.random() < 0.15 and (second := stock.attribute(random, number, gender, 0.0)):
        parts.append(second)
    if random.random() < 0.25:
        parts.append(fixed(_genitive(stock, random)))
    forms = join(*filter(None, parts))
    return fill(random, slot, [title_case(forms) if random.random() < 0.25 else forms])


def _genitive(stock: Stock, random: Random) -> str:
    return noun_phrase(stock, random, random.choice(["sg", "pl"]))[GENITIVE]


def noun_with_name(stock: Stock, random: Random) -> Example:
    """The name stays in the genitive: gazu Fermiego, powstaniu Chmielnickiego."""
    number = "pl" if random.random() < 0.15 else "sg"
    noun, gender = stock.any_noun(random, "noun", number)
    chance = random.random()
    if chance < 0.45:
        name = join(*stock.people.name(random, "m1" if chance < 0.38 else "f")[-2:])
    else:
        name = stock.places.place(random) if chance < 0.8 else stock.foreign_name(random)
    slot = stock.slot(random, number)
    if slot.case == GENITIVE and gender != "f" and stock.decliner.agrees(name[0], "sg", "m3"):
        return noun_with_attribute(stock, random)  # Uniwersytetu Warszawskiego has no patron
    if gender == "m1" and number == "sg" and chance < 0.38 and " " in name[0]:
        return fill(random, slot, [noun, name])  # one man: kucharza Jana Nowaka
    if gender in ("", "m1") or random.random() < 0.5:
        return fill_tail(
            random, slot, title_case(noun) if random.random() < 0.4 else noun, name, GENITIVE
        )
    return fill(random, slot, [noun, fixed(name[GENITIVE])])


def lone_adjective(stock: Stock, random: Random) -> Example:
    """It goes to the masculine and to lower case, also from inside a name: Poczty [Polskiej]."""
    seen = stock.corpus.phrases["adjective"]
    lemma = random.choice(seen).lemma.lower() if random.random() < 0.5 else ""
    while not lemma:
        lemma = random.choice(stock.words["adjective"])
        share = 1.0 if lemma.endswith("ki") else 0.15 if lemma[-2] in "wn" else 0.4
        if random.random() >= share:
            lemma = ""
    number = "pl" if random.random() < 0.25 else "sg"
    noun, gender = stock.any_noun(random, "noun", number)
    if not (forms := stock.adjective(lemma, number, gender)):
        return random.choice(seen)
    # Posła Piwowskiego has a surname, and a lone Polska is nearly always the country.
    is_place = forms[0].capitalize() in stock.places_in_text
    if random.random() < (0.04 if is_place else 0.4) and gender != "m1":
        forms, noun = title_case(forms), title_case(noun)
    place = random.randrange(2)
    parts = [noun, forms] if place else [forms, noun]
    return fill(random, stock.slot(random, number), parts, place, place + 1)._replace(lemma=lemma)


def noun_phrase(stock: Stock, random: Random, number: str) -> Forms:
    """A noun, often with an adjective before or after it."""
    noun, gender = stock.any_noun(random, random.choice(["noun", "usual noun"]), number)
    attribute = stock.attribute(random, number, gender, 0.0) if random.random() < 0.5 else None
    return join(*random.sample([attribute or "", noun], 2))


def nation(stock: Stock, random: Random) -> Example:
    forms, gender = stock.any_noun(random, "nation", "pl")
    slot = random.choice(stock.corpus.slots["pl"])
    if random.random() < 0.25 and (attribute := stock.attribute(random, "pl", gender, 0.0)):
        parts = random.sample([attribute, forms], 2)
        return fill(random, slot, parts)  # it keeps its number
    readings = stock.decliner.nominative_readings(forms[0], "subst")
    lemmas = [r.lemma for r in readings if r.lemma in stock.nations]
    return fill(random, slot, [forms])._replace(lemma=lemmas[0] if lemmas else forms[0])
