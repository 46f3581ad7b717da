"""An endless supply of silver examples: phrases of each kind, set in real slots of that kind."""

from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate
from pathlib import Path
from random import Random

from mwe_lemma.phrases.mention import Example, Mention
from mwe_lemma.words.sgjp import Sgjp
from wiki_silver.generated.acronyms import acronym
from wiki_silver.generated.corpus import Corpus, Slot
from wiki_silver.generated.declension import (
    CASES,
    GENITIVE,
    LOCATIVE,
    Decliner,
    Forms,
    fixed,
    join,
    title_case,
)
from wiki_silver.generated.dictionaries import read_units
from wiki_silver.generated.people import People
from wiki_silver.generated.places import Places

_INSTITUTIONS = (
    "Uniwersytet Akademia Szkoła Instytut Muzeum Teatr Biblioteka Fundacja Stowarzyszenie Związek "
    "Towarzystwo Komitet Komisja Rada Urząd Zarząd Sąd Bank Klub Zespół Ośrodek Centrum Szpital "
    "Ministerstwo Wydział Partia Liga Festiwal Nagroda Zakłady Kościół Pułk Dom Izba Agencja"
).split()
# Nouns that carry the case for a name in the nominative: "w firmie Microsoft".
_CLASSIFIERS = (
    "firma spółka zespół grupa klub marka system program serwis portal gra film serial album "
    "magazyn tygodnik samolot samochód statek hotel projekt model wytwórnia stacja sieć"
).split()
_PLACE_CLASSIFIERS = "gmina wieś miejscowość miasto stan hrabstwo prowincja jezioro rzeka".split()
_FOREIGN_WORDS = (
    "of the The and for de la & in New World Group Club City International Open".split()
)
_STREET_LEADS = [("przy", "loc"), ("na", "loc"), ("z", "gen"), ("wzdłuż", "gen"), ("w", "acc")]
_MEASURES = "letni letni osobowy metrowy minutowy procentowy dniowy piętrowy calowy".split()
_QUOTES = ["„{}”", '"{}"', '„{}"']


class Generator:
    def __init__(
        self, text: Path, dictionaries: Path, names: Path, shares: Mapping[str, float], sgjp: Sgjp
    ) -> None:
        """`shares` weighs the kinds of example; see `kinds`."""
        self._decliner = Decliner(sgjp)
        self.corpus = Corpus(text, sgjp)
        self._units = list(read_units(dictionaries, self._decliner))
        self._people = People(names, self.corpus.names, self._decliner)
        self._places = Places(names, self.corpus.names["place"], self._decliner)
        self.kinds: dict[str, Callable[[Random], Example]] = {
            "text_phrase": lambda random: random.choice(self.corpus.phrases["common"]),
            "text_name": lambda random: random.choice(self.corpus.phrases["name"]),
            "text_noun": lambda random: random.choice(self.corpus.phrases["noun"]),
            "text_adjective": lambda random: random.choice(self.corpus.phrases["adjective"]),
            "text_other": lambda random: random.choice(self.corpus.phrases["other"]),
            "dictionary": self._dictionary_unit,
            "attribute": self._noun_with_attribute,
            "pair": self._pair,
            "nation": self._nation,
            "person": self._person,
            "place": self._place,
            "street": self._street,
            "organisation": self._organisation,
            "foreign": self._foreign,
            "acronym": self._acronym,
        }
        if unknown := shares.keys() - self.kinds.keys():
            raise ValueError(f"no silver of kind {min(unknown)!r}; use {', '.join(self.kinds)}")
        self._makers = [self.kinds[kind] for kind in shares]
        self._weights = list(accumulate(shares.values()))

    def example(self, random: Random) -> Example:
        return random.choices(self._makers, cum_weights=self._weights)[0](random)

    def _slot(self, random: Random, kind: str) -> Slot:
        # The slots of one kind are few, and would be learned by heart if no others were used.
        return random.choice(self.corpus.slots["sg" if random.random() < 0.2 else kind])

    def _dictionary_unit(self, random: Random) -> Example:
        forms, number = random.choice(self._units)
        if number == "pl" and random.random() < 0.5:  # as in texts, where most are singular
            forms, number = random.choice(self._units)
        kind = "organisation" if forms[0][0].isupper() and number == "sg" else number
        return _fill(random.choice(self.corpus.slots[kind]), [forms])

    def _noun_with_attribute(self, random: Random) -> Example:
        """Mostly with a compound, which the tagged text has few of: polsko-czeskiej granicy."""
        number = "pl" if random.random() < 0.3 else "sg"
        slot = random.choice(self.corpus.slots[number])
        noun, gender = self._common_noun(random, "noun", number)
        chance = random.random()
        if chance < 0.25 and number == "pl" and gender not in ("", "m1"):
            return _fill(slot, [_numeral(random, gender), noun])
        if chance > 0.8:
            measure = self._decliner.known(random.choice(_MEASURES), "adj", number, gender, "pos")
            attribute = measure and join(str(random.randint(2, 120)), measure, between="-")
        else:
            attribute = self._attribute(random, number, gender, compounds=0.7)
        if not attribute:
            return _fill(slot, [noun])
        return _fill(slot, [attribute, noun] if random.random() < 0.6 else [noun, attribute])

    def _pair(self, random: Random) -> Example:
        """Two heads, which both inflect."""
        chance, number = random.random(), random.choice(["sg", "sg", "pl"])
        if chance < 0.25:
            kind, pair = "place", [self._places.place(random) for _ in range(2)]
        elif chance < 0.4:
            kind, pair = "man", [join(*self._people.name(random, g)) for g in ("f", "m1")]
        else:
            kind, pair = number, [self._common_noun(random, "noun", number)[0] for _ in range(2)]
            pair = list(map(title_case, pair)) if chance < 0.6 else pair
        return _fill(self._slot(random, kind), [join(*pair, between=" i ")])

    def _nation(self, random: Random) -> Example:
        forms, gender = self._common_noun(random, "nation", "pl")
        slot = random.choice(self.corpus.slots["pl"])
        if random.random() < 0.15 and (attribute := self._attribute(random, "pl", gender, 0.0)):
            return _fill(slot, [attribute, forms])  # a phrase keeps its number
        readings = self._decliner.nominative_readings(forms[0], "subst")
        lemmas = [r.lemma for r in readings if r.lemma in self.corpus.names["nation"]]
        return _fill(slot, [forms])._replace(lemma=lemmas[0] if lemmas else forms[0])

    def _common_noun(self, random: Random, kind: str, number: str) -> tuple[Forms, str]:
        lemma = random.choice(self.corpus.names[kind])
        for gender in ("m1", "f", "m2") if kind == "nation" else ("f", "n", "m3", "m2", "m1"):
            if forms := self._decliner.known(lemma, "subst", number, gender):
                return forms, gender
        return fixed(lemma), ""

    def _person(self, random: Random) -> Example:
        gender = "m1" if random.random() < 0.7 else "f"
        slot = self._slot(random, "man" if gender == "m1" else "woman")
        name = self._people.name(random, gender)
        titles = [self._people.title(random, gender)] if random.random() < 0.3 else []
        if titles and not titles[0][0].endswith(".") and random.random() < 0.25:
            of = self._places.place(random) if random.random() < 0.6 else acronym(random)
            titles.append(fixed(of[GENITIVE]))  # prezydenta Francji Jacques'a Chiraca
        parts = [*titles, *name]
        chance = random.random()
        if chance < 0.4:
            start = random.randrange(len(titles), len(parts))
            return _fill(slot, parts, start, start + 1)
        return _fill(slot, parts, 0 if chance < 0.65 else len(titles))

    def _place(self, random: Random) -> Example:
        slot, place = self._slot(random, "place"), self._places.place(random)
        if random.random() < 0.1:
            parts = [self._noun(random.choice(_PLACE_CLASSIFIERS)), fixed(place[0])]
            return _fill(slot, parts, random.randrange(2))
        return _fill(slot, [place])

    def _street(self, random: Random) -> Example:
        slot = random.choice(self.corpus.slots["place"])
        if random.random() < 0.6:
            lead, case = random.choice(
                _STREET_LEADS[:2] if random.random() < 0.7 else _STREET_LEADS
            )
            left = slot.left.rstrip().rpartition(" ")[0]
            slot = Slot(f"{left} {lead} ", slot.right, CASES.index(case))
        parts = self._places.street(random)
        if random.random() < 0.4:
            parts.append(
                fixed(str(random.randint(1, 120)) + random.choice(["", "", "", "a", "/3"]))
            )
        return _fill(slot, parts, random.randrange(2), random.choice([2, len(parts)]))

    def _organisation(self, random: Random) -> Example:
        if random.random() < 0.3:
            name = title_case(random.choice(self._units)[0])
        else:
            name = self._institution(random)
        tails = [self._tail(random) for _ in range(random.choice([0, 1, 1, 1, 2]))]
        return _fill(self._slot(random, "organisation"), [join(name, *tails)])

    def _institution(self, random: Random) -> Forms:
        found = self._decliner.noun(word := random.choice(_INSTITUTIONS))
        if not found:
            return fixed(word)
        name, number, gender = found
        for side in ("before", "after"):
            if random.random() < 0.4 and (
                attribute := self._attribute(random, number, gender, 0.12)
            ):
                attribute = tuple(map(str.title, attribute))  # Mazursko-Podlaski
                name = join(attribute, name) if side == "before" else join(name, attribute)
        return name

    def _attribute(
        self, random: Random, number: str, gender: str, compounds: float
    ) -> Forms | None:
        forms = self._decliner.known(
            random.choice(self.corpus.adjectives), "adj", number, gender, "pos"
        )
        if forms and random.random() < compounds:
            half = random.choice(self.corpus.adjectives)[:-1] + "o"
            return join(half, forms, between="-")
        return forms

    def _tail(self, random: Random) -> str:
        """Words after an institution's head that never change."""
        unit, other = (title_case(random.choice(self._units)[0]) for _ in range(2))
        chance = random.random()
        if chance < 0.25:
            return unit[GENITIVE]
        if chance < 0.35:
            return f"{unit[GENITIVE].split()[0]} i {other[GENITIVE]}"
        if chance < 0.55:
            return "w " + self._places.place(random)[LOCATIVE]
        if chance < 0.7:
            person = join(*self._people.name(random, random.choice(["m1", "m1", "f"])))
            return random.choice(["im. ", "im. ", "imienia ", ""]) + person[GENITIVE]
        if chance < 0.82:
            return random.choice(_QUOTES).format(unit[0])
        if chance < 0.92:  # Rada Sopotu, but Radio Sopot
            return self._places.place(random)[GENITIVE if chance < 0.87 else 0]
        return random.choice(
            [f"nr {random.randint(1, 99)}", "S.A.", "sp. z o.o.", acronym(random)[0]]
        )

    def _foreign(self, random: Random) -> Example:
        words = [self._foreign_word(random) for _ in range(random.choice([1, 1, 1, 2, 2, 3]))]
        if len(words) > 1 and random.random() < 0.4:
            words.insert(random.randrange(len(words)), random.choice(_FOREIGN_WORDS))
        is_place = random.random() < 0.5
        slot = self._slot(random, "place" if is_place else "organisation")
        if random.random() < 0.35:
            noun = self._noun(random.choice(_PLACE_CLASSIFIERS if is_place else _CLASSIFIERS))
            return _fill(slot, [noun, fixed(" ".join(words))], random.randrange(2))
        if len(words) == 1 or random.random() < 0.15:
            return _fill(slot, [join(*words[:-1], self._places.foreign_place(random, words[-1]))])
        return _fill(slot, [fixed(" ".join(words))])

    def _foreign_word(self, random: Random) -> str:
        seen = random.random() < 0.3
        return random.choice(self.corpus.names["foreign"] if seen else self._people.foreign)

    def _acronym(self, random: Random) -> Example:
        return _fill(self._slot(random, "organisation"), [acronym(random)])

    def _noun(self, word: str) -> Forms:
        found = (self._decliner.known(word, "subst", "sg", gender) for gender in ("m3", "f", "n"))
        return next(filter(None, found), fixed(word))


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


def _fill(slot: Slot, parts: Sequence[Forms], start: int = 0, end: int | None = None) -> Example:
    """Put the parts in the slot. Those outside `start` to `end` become context."""
    end = len(parts) if end is None else end
    left = slot.left + "".join(part[slot.case] + " " for part in parts[:start])
    right = "".join(" " + part[slot.case] for part in parts[end:]) + slot.right
    phrase = join(*parts[start:end])
    return Example(Mention(left, phrase[slot.case], right), phrase[0])
