"""Kinds of example that a common noun heads, and lone adjectives."""

from random import Random

from mwe_lemma.phrases.mention import Example
from wiki_silver.generated.declension import GENITIVE, Forms, fixed, join, title_case
from wiki_silver.generated.stock import Stock, fill, fill_tail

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
    if chance < 0.1 and number == "pl" and gender not in ("", "m1"):
        return fill(random, slot, [_numeral(random, gender), noun])
    if 0.1 < chance < 0.14 and number == "sg":
        participle = stock.adjective(random.choice(_PARTICIPLES), number, gender)
        governed = fixed(random.choice(stock.units)[0][random.choice([GENITIVE, 3, 3])])
        return fill(random, slot, [noun, participle, governed] if participle else [noun])
    if chance > 0.92:
        measure = stock.decliner.known(random.choice(_MEASURES), "adj", number, gender, "pos")
        attribute = measure and join(str(random.randint(2, 120)), measure, between="-")
    else:
        attribute = stock.attribute(random, number, gender, compounds=0.25)
    parts = [attribute, noun][:: random.choice([1, -1])] if attribute else [noun]
    if random.random() < 0.15 and (second := stock.attribute(random, number, gender, 0.0)):
        parts.append(second)
    if random.random() < 0.25:
        parts.append(fixed(_genitive(stock, random)))
    forms = join(*filter(None, parts))
    return fill(random, slot, [title_case(forms) if random.random() < 0.25 else forms])


def _genitive(stock: Stock, random: Random) -> str:
    return _head(stock, random, random.choice(["sg", "pl"]))[GENITIVE]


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
        lemma *= lemma.endswith("ki") or random.random() < (0.15 if lemma[-2] in "wn" else 0.4)
    number = "pl" if random.random() < 0.25 else "sg"
    noun, gender = stock.any_noun(random, "noun", number)
    if not (forms := stock.adjective(lemma, number, gender)):
        return random.choice(seen)
    if random.random() < 0.4 and gender != "m1":  # Posła Piwowskiego has a surname
        forms, noun = title_case(forms), title_case(noun)
    place = random.randrange(2)
    parts = [noun, forms] if place else [forms, noun]
    return fill(random, stock.slot(random, number), parts, place, place + 1)._replace(lemma=lemma)


def pair(stock: Stock, random: Random) -> Example:
    """Two heads, which both inflect."""
    chance, number = random.random(), random.choice(["sg", "sg", "pl"])
    if chance < 0.25:
        kind, heads = "place", [stock.places.place(random) for _ in range(2)]
    elif chance < 0.4:
        kind, heads = "man", [join(*stock.people.name(random, g)) for g in ("f", "m1")]
    else:
        kind, heads = number, [_head(stock, random, number) for _ in range(2)]
        heads = list(map(title_case, heads)) if chance < 0.6 else heads
    return fill(random, stock.slot(random, kind), [join(*heads, between=" i ")])


def _head(stock: Stock, random: Random, number: str) -> Forms:
    noun, gender = stock.any_noun(random, "noun", number)
    attribute = stock.attribute(random, number, gender, 0.0) if random.random() < 0.4 else None
    return join(*[attribute or "", noun][:: random.choice([1, -1])])


def nation(stock: Stock, random: Random) -> Example:
    forms, gender = stock.any_noun(random, "nation", "pl")
    slot = random.choice(stock.corpus.slots["pl"])
    if random.random() < 0.25 and (attribute := stock.attribute(random, "pl", gender, 0.0)):
        parts = [attribute, forms][:: random.choice([1, -1])]
        return fill(random, slot, parts)  # it keeps its number
    readings = stock.decliner.nominative_readings(forms[0], "subst")
    lemmas = [r.lemma for r in readings if r.lemma in stock.nations]
    return fill(random, slot, [forms])._replace(lemma=lemmas[0] if lemmas else forms[0])


def _numeral(random: Random, gender: str) -> Forms:
    """The numerals that agree with their noun. SGJP's entries mix in the collective ones."""
    two, with_two = ("dwie", "dwiema") if gender == "f" else ("dwa", "dwoma")
    return random.choice(
        [
            (two, "dwóch", "dwóm", two, with_two, "dwóch"),
            ("trzy", "trzech", "trzem", "trzy", "trzema", "trzech"),
            ("cztery", "czterech", "czterem", "cztery", "czterema", "czterech"),
        ]
    )
