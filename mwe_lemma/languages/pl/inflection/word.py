"""One word, with all that SGJP and the word lists say of it."""

import functools
import re
from collections import defaultdict
from collections.abc import Mapping

from mwe_lemma.languages import word_lists
from mwe_lemma.languages.inflection import CASES, Forms
from mwe_lemma.languages.morphology import Reading, parse_tag
from mwe_lemma.languages.pl import endings
from mwe_lemma.languages.pl.inflection.evidence import Evidence
from mwe_lemma.languages.pl.inflection.noun import (
    FIRST_NAME,
    PLACE,
    SURNAME,
    Noun,
    genitive_level,
    level,
)
from mwe_lemma.languages.pl.phrase_words import ADJECTIVES
from mwe_lemma.languages.pl.sgjp import Sgjp
from mwe_lemma.languages.word_lists import WordLists

_LATIN = re.compile(r"[a-zß-öø-žșț]{1,50}(?:’[a-zß-öø-ž]{1,50})?")
_USUAL_IN_ENGLISH = 3  # of the grades in `WordLists`
_PLURAL_LAG, _OTHER_WORD = 250, 150  # levels of `frequencies`
_REGISTERS = {"m1": word_lists.MANS_NAME, "f": word_lists.WOMANS_NAME}

# A case's forms, each after the key by which it is ranked.
_Ranked = list[tuple[tuple[int, ...], str]]


class Word:
    """`text` is folded. What is "listed" is so in SGJP, and what is "registered" in a register."""

    def __init__(self, text: str, sgjp: Sgjp, lists: WordLists) -> None:
        self.text, self._sgjp = text, sgjp
        self.is_latin = bool(_LATIN.fullmatch(text))
        self.readings = sgjp.readings(text)
        self.is_common = any(reading.is_common for reading in self.readings)
        self.classes = {parse_tag(r.tag).pos for r in self.readings if not r.marked}
        self.is_function_word = not self.classes.isdisjoint({"comp", "conj", "prep"})
        self.adjectives = sorted(
            (reading for reading in self.readings if parse_tag(reading.tag).pos in ADJECTIVES),
            key=lambda reading: (reading.marked, not reading.tag.startswith("adj")),
        )
        if any(reading.marked for reading in self.adjectives) and self.common_use:
            # Umowa is no form of a forgotten adjective.
            self.adjectives = [reading for reading in self.adjectives if not reading.marked]
        marks = lists.marks(text)
        self.english = marks & word_lists.ENGLISH
        # Usual in English, and no commoner in Polish.
        self.is_english = (
            self.english >= _USUAL_IN_ENGLISH and level(text) < 100 + 55 * self.english
        )
        self.is_locality = bool(marks & word_lists.LOCALITY) and not self.is_english
        self.is_registered_surname = bool(marks & word_lists.SURNAME)
        self.registered_genders = {own for own, mark in _REGISTERS.items() if marks & mark}

    @property
    def lemmas(self) -> set[str]:
        return {reading.lemma.lower() for reading in self.readings}

    @property
    def is_nominative(self) -> bool:
        return self.has("nom", "subst", *ADJECTIVES)

    def is_a(self, name_class: str) -> bool:
        return any(noun.is_a(name_class) for noun in self.nouns)

    @functools.cached_property
    def listed_genders(self) -> set[str]:
        """Those of the first names that it is."""
        names = (noun for noun in self.nouns if noun.is_a(FIRST_NAME) and noun.number == "sg")
        return {noun.gender for noun in names} & _REGISTERS.keys()

    @property
    def first_name_genders(self) -> set[str]:
        return self.listed_genders or self.registered_genders

    @property
    def is_surname(self) -> bool:
        return self.is_registered_surname or self.is_a(SURNAME)

    @property
    def is_place(self) -> bool:
        return self.is_locality or self.is_a(PLACE)

    @property
    def is_title_of_both(self) -> bool:
        """Whether it is a man's and a woman's alike: profesor, sędzia."""
        genders = {noun.gender for noun in self.nouns if noun.is_common and noun.number == "sg"}
        return {"m1", "f"} <= genders

    @functools.cached_property
    def is_mostly_name(self) -> bool:
        """SGJP has warszawa as a car too. Unlike łódź, such a word is hardly used in the plural."""
        common = [r for r in self.readings if r.is_common and not r.tag.startswith("ger")]
        if not all(reading.tag.startswith("subst:sg") for reading in common):
            return False
        plurals = filter(None, (self.noun(reading, "pl") for reading in common))
        most = max((level(form) for noun in plurals for form in noun.forms[4:6]), default=0)
        is_name = self.is_english or any(reading.entry[0].isupper() for reading in self.readings)
        return is_name and most < level(self.text) - _PLURAL_LAG

    @property
    def common_use(self) -> float:
        """How frequent it is as an ordinary noun, and not as an adjective."""
        uses = (noun.use for noun in self.nouns if noun.is_common and not noun.is_adjectival)
        return max(uses, default=0)

    @functools.cached_property
    def is_genitive(self) -> bool:
        """Whether it may be a noun's genitive, and so open a tail."""
        return self.has("gen", "subst", "ger")

    def has(self, case: str, *classes: str) -> bool:
        """Whether it is in that case as a declined word in use, surnames aside."""
        return any(
            (tag := parse_tag(reading.tag)).pos in classes
            and case in tag.cases
            and len(tag.cases) < len(CASES)
            and not reading.marked
            and reading.name != SURNAME
            for reading in self.readings
        )

    @functools.cached_property
    def nouns(self) -> list[Noun]:
        """The nouns that it is the nominative of, the most used first."""
        nouns = [self._as_given(noun) for noun in self._nouns_in("nom")]
        things = {noun.reading.entry for noun in nouns if noun.reading and noun.gender == "m3"}
        return [
            _as_thing(noun) if noun.reading and noun.reading.entry in things else noun
            for noun in nouns
        ]

    @functools.cached_property
    def genitives(self) -> list[Noun]:
        """The declined nouns that it is the genitive of."""
        return [noun for noun in self._nouns_in("gen") if noun.is_declined]

    def _nouns_in(self, case: str) -> list[Noun]:
        found: list[Noun] = []
        for reading in sorted(self.readings, key=lambda reading: reading.marked):
            tag = parse_tag(reading.tag)
            if tag.pos in ("subst", "ger") and case in tag.cases:
                numbers = sorted(tag.numbers, reverse=True)
                found += filter(None, (self.noun(reading, number) for number in numbers))
        return sorted(found, key=lambda noun: (not noun.is_common, -noun.use))

    def _as_given(self, noun: Noun) -> Noun:
        """Of two nominatives, profesorzy and profesorowie, the one that was given stays."""
        usual = noun.forms[0]
        if usual == self.text:
            return noun
        return noun._replace(forms=tuple(self.text if f == usual else f for f in noun.forms))

    def noun(self, reading: Reading, number: str) -> Noun | None:
        """A noun's reading in one of the numbers, if it has that."""
        own = parse_tag(reading.tag)
        gender = max(own.genders)
        if own.pos == "ger":
            forms = endings.neuter(self.text[:-1] + "e")
            gerund = Noun(forms, "sg", "n", Evidence.DICTIONARY, reading, use=level(forms[4]))
            return gerund if number == "sg" else None
        if len(own.cases) == len(CASES):
            return Noun((self.text,) * len(CASES), number, gender, Evidence.DICTIONARY, reading)

        options: dict[str, _Ranked] = defaultdict(list)
        instrumental = 0  # of the singular, which tells rynek from rynka in "rynki"
        for form, other in self._sgjp.forms(reading.entry):
            tag = parse_tag(other.tag)
            if tag.pos != "subst" or gender not in tag.genders or other.entry != reading.entry:
                continue
            folded, is_fixed = form.lower(), len(tag.cases) == len(CASES)  # ZUS beside ZUS-u
            if number in tag.numbers:
                frequency = genitive_level(folded) if "gen" in tag.cases else level(folded)
                if reading.entry[0].isupper() and frequency > level(self.text) + _OTHER_WORD:
                    frequency = 0  # Tych is far more often a pronoun than a form of Tychy
                if reading.lemma.isupper():
                    frequency = "-" in form  # PI-cie, not Picie
                option = (other.marked, is_fixed, -frequency), folded
                for case in tag.cases:
                    options[case].append(option)
            elif "inst" in tag.cases and number == "pl":
                instrumental = level(folded) + 1
        options.setdefault("voc", options["nom"])
        if not all(options[case] for case in CASES):
            return None
        if reading.entry[0].isupper():
            self._keep_to_one_stem(options, reading)
        forms, *variants = _rows(options)
        levels = [level(forms[CASES.index(case)]) for case in ("gen", "inst", "loc")]
        use = (sum(levels) + (instrumental or levels[1])) / 4
        return Noun(forms, number, gender, Evidence.DICTIONARY, reading, tuple(variants), use)

    def _keep_to_one_stem(self, options: dict[str, _Ranked], reading: Reading) -> None:
        """Kozioł has Kozła and Kozioła. The other cases follow the one that is taken."""
        start = reading.lemma.lower()[:-1]
        if len({form.startswith(start) for _, form in options["gen"]}) == 1:
            return
        is_plural = self.text != reading.lemma.lower() and ":pl:nom" in reading.tag
        is_whole = (self.text if is_plural else min(options["gen"])[1]).startswith(start)
        for case, ranked in options.items():
            options[case] = [
                ((*rank[:-1], form.startswith(start) != is_whole, rank[-1]), form)
                for rank, form in ranked
            ]

    def as_adjective(self, number: str, gender: str, case: str = "nom") -> Reading | None:
        for reading in self.adjectives:
            tag = parse_tag(reading.tag)
            if case in tag.cases and number in tag.numbers and gender in tag.genders:
                return reading
        return None

    def adjective_forms(self, reading: Reading, number: str, gender: str) -> Forms:
        """The forms of one of its readings as an adjective, in any number and gender."""
        tag = parse_tag(reading.tag)
        is_given = "nom" in tag.cases and number in tag.numbers and gender in tag.genders
        is_regular = tag.pos != "adj" or reading.lemma.endswith(("y", "i"))  # not ten or mój
        if is_given and is_regular and (number, gender) != ("pl", "m1") and self.text[-1] in "aeiy":
            return endings.adjective(self.text, number, gender)
        wanted = reading._replace(tag=":".join([tag.pos, number, "nom", gender, *tag.rest]))
        forms = []
        for case in CASES[:-1]:
            found = [form.lower() for form, _ in self._sgjp.in_case(wanted, case)]
            forms.append(max(found, key=level, default=self.text))
        if is_given:
            forms = [self.text if form == forms[0] else form for form in forms]
        if forms[0] == "ta":
            forms[CASES.index("acc")] = "tę"
        return *forms, forms[0]

    def numeral_forms(self, reading: Reading, gender: str) -> list[Forms]:
        """The usual forms first: those with one case of their own, pięcioma before pięciu."""
        is_collective = reading.tag.endswith(":col")
        options: dict[str, _Ranked] = {case: [] for case in CASES}
        for form, other in self._sgjp.forms(reading.entry):
            tag = parse_tag(other.tag)
            fits = gender in tag.genders or is_collective
            if tag.pos == "num" and fits and other.tag.endswith(":col") == is_collective:
                rank = other.marked, len(tag.cases), len(tag.genders), -level(form)
                for case in tag.cases:
                    options[case].append((rank, form))
        staying = ("nom", "voc") if gender == "m1" else ("nom", "acc", "voc")
        for case in CASES:
            if case in staying or not options[case]:
                options[case] = [((), self.text)]
        return _rows(options)


def _as_thing(noun: Noun) -> Noun:
    """Speech treats a laptop as it does an animal, and writing doesn't: mam nowy laptop."""
    if (noun.number, noun.gender) != ("sg", "m2"):
        return noun
    forms = (*noun.forms[:3], noun.forms[0], *noun.forms[4:])
    return noun._replace(forms=forms, gender="m3", variants=(noun.forms, *noun.variants))


def _rows(options: Mapping[str, _Ranked]) -> list[Forms]:
    """The best form of each case, then the second best, and so on."""
    ranked = [[form for _, form in sorted(options[case])] for case in CASES]
    return [
        tuple(forms[min(row, len(forms) - 1)] for forms in ranked)
        for row in range(max(map(len, ranked)))
    ]
