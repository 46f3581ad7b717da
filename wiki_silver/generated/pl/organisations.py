"""Kinds of example that name institutions, clubs, firms, products and works."""

from random import Random

from mwe_lemma.languages.pl.declension import GENITIVE, LOCATIVE, Forms, fixed, join, title_case
from mwe_lemma.text.mentions import Example
from wiki_silver.generated.pl.acronyms import acronym
from wiki_silver.generated.pl.names import PLACE_CLASSIFIERS
from wiki_silver.generated.pl.stock import Stock, fill

_INSTITUTIONS = (
    "Uniwersytet Akademia Szkoła Instytut Muzeum Teatr Biblioteka Fundacja Stowarzyszenie Związek "
    "Towarzystwo Komitet Komisja Rada Urząd Zarząd Sąd Bank Klub Zespół Ośrodek Centrum Szpital "
    "Ministerstwo Wydział Partia Liga Festiwal Nagroda Zakłady Kościół Pułk Dom Izba Agencja "
    "Republika Księstwo Ogród Park Dywizja Brygada Orkiestra Program Traktat Forum Zjazd Święto"
).split()
# Nouns that carry the case for a name in the nominative: "w firmie Microsoft".
_CLASSIFIERS = (
    "firma spółka zespół grupa klub marka system program serwis portal gra film serial album "
    "magazyn tygodnik samolot samochód statek hotel projekt model wytwórnia stacja sieć silnik "
    "kino festiwal satelita pakiet plik format piosenka powieść"
).split()
_QUOTES = ["„{}”", '"{}"', '„{}"']
_ORDINALS = "1 2 4 12 36 148 1. 3. II III IV XIV XXV".split()


def organisation(stock: Stock, random: Random) -> Example:
    if random.random() < 0.3:
        name = title_case(random.choice(stock.units)[0])
    else:
        name = institution(stock, random)
    ordinal = random.choice(_ORDINALS) if random.random() < 0.05 else ""
    tails = [_tail(stock, random) for _ in range(random.choice([0, 1, 1, 1, 2]))]
    return fill(random, stock.slot(random, "organisation"), [join(ordinal, name, *tails)])


def institution(stock: Stock, random: Random) -> Forms:
    found = stock.decliner.noun(word := random.choice(_INSTITUTIONS))
    if not found:
        return fixed(word)
    name, number, gender = found
    if random.random() < 0.08 and (
        many := stock.decliner.known(word.lower(), "subst", "pl", gender)
    ):
        name, number = title_case(many), "pl"
    for side in ("before", "after"):
        if random.random() < 0.4 and (attribute := stock.attribute(random, number, gender, 0.12)):
            attribute = tuple(map(str.title, attribute))  # Mazursko-Podlaski
            name = join(attribute, name) if side == "before" else join(name, attribute)
            if side == "after" and random.random() < 0.15:
                last = stock.attribute(random, number, gender, 0.0) or attribute
                name = join(
                    name, title_case(last), between=random.choice([" i ", " i ", ", ", " "])
                )
    return name


def _tail(stock: Stock, random: Random) -> str:
    """Words after an institution's head that never change."""
    unit, other = (title_case(random.choice(stock.units)[0]) for _ in range(2))
    chance = random.random()
    if chance < 0.25:
        return unit[GENITIVE]
    if chance < 0.35:
        return f"{unit[GENITIVE].split()[0]} i {other[GENITIVE]}"
    if chance < 0.55:
        return "w " + stock.places.place(random)[LOCATIVE]
    if chance < 0.7:
        person = join(*stock.people.name(random, random.choice(["m1", "m1", "f"])))
        return random.choice(["im. ", "im. ", "imienia ", ""]) + person[GENITIVE]
    if chance < 0.82:
        return random.choice(_QUOTES).format(unit[0])
    if chance < 0.92:  # Rada Sopotu, but Radio Sopot
        return stock.places.place(random)[GENITIVE if chance < 0.87 else 0]
    return random.choice([f"nr {random.randint(1, 99)}", "S.A.", "sp. z o.o.", acronym(random)[0]])


def club(stock: Stock, random: Random) -> Example:
    """Its town stays in the nominative: Śląska Wrocław."""
    chance = random.random()
    if chance < 0.4:
        name = title_case(stock.any_noun(random, "noun", "sg")[0])
    else:
        name = stock.places.place(random) if chance < 0.6 else stock.foreign_name(random)
    town = stock.places.place(random) if chance < 0.85 else stock.foreign_name(random)
    slot, parts = stock.slot(random, "organisation"), [name, fixed(town[0])]
    if random.random() < 0.12:
        return fill(random, slot, [fixed(acronym(random)[0]), name])  # FC Barcelony
    return fill(random, slot, parts, *random.choice([(0, 2), (0, 2), (0, 2), (0, 1), (1, 2)]))


def foreign(stock: Stock, random: Random) -> Example:
    is_place = random.random() < 0.5
    slot = stock.slot(random, "place" if is_place else "organisation")
    name = stock.foreign_name(random)
    chance = random.random()
    if chance < 0.2:
        words = stock.vocabulary.foreign_words(random, random.choice([1, 2, 2, 2, 3, 3, 4, 5]))
        declined = words[-1][-1] not in "aeiouy" and len(words) < 4 and random.random() < 0.15
        last = stock.people.foreign_man(words[-1]) if random.random() < 0.5 else None
        last = last or stock.places.foreign_place(random, words[-1], declined=True)
        name = join(*words[:-1], last if declined else words[-1])  # Internet Explorerem
    elif chance < 0.35:
        first = stock.foreign_name(random)[0] if chance < 0.32 else acronym(random)[0]
        name = join(first, name if random.random() < 0.3 else name[0])
    elif chance < 0.4:
        model = random.choice(
            [str(random.randint(1, 500)), *stock.vocabulary.foreign_words(random, 1)]
        )
        name = join(name, model)  # Nokii 3310
    if random.random() < 0.25:
        noun = stock.noun(random.choice(PLACE_CLASSIFIERS if is_place else _CLASSIFIERS))
        return fill(random, slot, [noun, fixed(name[0])], random.randrange(2))
    return fill(random, slot, [name])


def lone_acronym(stock: Stock, random: Random) -> Example:
    loan = random.choice(stock.words["loan"] or stock.words["foreign"]).upper()
    name = fixed(loan) if len(loan) <= 5 else acronym(random)  # NASA is no genitive
    return fill(random, stock.slot(random, "organisation"), [name])
