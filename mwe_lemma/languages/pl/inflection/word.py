"""One word, with all that SGJP and the word lists say of it."""

import functools
import re
from collections import defaultdict
from typing import NamedTuple

from mwe_lemma.languages import word_lists
from mwe_lemma.languages.frequencies import frequencies
from mwe_lemma.languages.inflection import CASES, Forms
from mwe_lemma.languages.morphology import Reading, parse_tag
from mwe_lemma.languages.pl import endings
from mwe_lemma.languages.pl.inflection.evidence import Evidence
from mwe_lemma.languages.pl.phrase_words import ADJECTIVES
from mwe_lemma.languages.pl.sgjp import Sgjp
from mwe_lemma.languages.word_lists import WordLists

_LATIN = re.compile(r"[a-zß-öø-žșț]{1,50}(?:’[a-zß-öø-ž]{1,50})?")
_USUAL_IN_ENGLISH = 3  # of the grades in `WordLists`


class Noun(NamedTuple):
    """One way to decline a word."""

    forms: Forms
    number: str
    gender: str
    evidence: Evidence
    reading: Reading | None = None
    variants: tuple[Forms, ...] = ()  # as sędzi beside sędziego

    def is_a(self, name_class: str) -> bool:
        return self.reading is not None and name_class in self.reading.name

    @property
    def is_common(self) -> bool:
        return self.reading is not None and self.reading.is_common

    @property
    def is_declined(self) -> bool:
        return len(set(self.forms)) > 1

    @property
    def use(self) -> float:
        """How frequent its own forms are, as a level of `frequencies`."""
        return sum(map(level, self.forms[1:3] + self.forms[4:6])) / 4


def level(word: str) -> int:
    return frequencies("pl").get(word, 0)


def undeclined(word: str, gender: str, evidence: Evidence, number: str = "sg") -> Noun:
    return Noun((word,) * len(CASES), number, gender, evidence)


class Word:
    """`text` is folded."""

    def __init__(self, text: str, sgjp: Sgjp, lists: WordLists) -> None:
        self.text, self._sgjp = text, sgjp
        self.is_latin = bool(_LATIN.fullmatch(text))
        self.readings = sgjp.readings(text)
        self.marks = lists.marks(text)
        self.is_common = any(reading.is_common for reading in self.readings)
        self.classes = {parse_tag(r.tag).pos for r in self.readings if not r.marked}

    @property
    def english(self) -> int:
        return self.marks & word_lists.ENGLISH

    @property
    def is_english(self) -> bool:
        """Whether it is usual in English, and no commoner in Polish."""
        return self.english >= _USUAL_IN_ENGLISH and level(self.text) < 100 + 55 * self.english

    @functools.cached_property
    def nouns(self) -> list[Noun]:
        """The nouns that it is the nominative of, the most used first."""
        return self.nouns_in("nom")

    def nouns_in(self, case: str) -> list[Noun]:
        found = []
        for reading in self.readings:
            tag = parse_tag(reading.tag)
            if tag.pos not in ("subst", "ger") or case not in tag.cases:
                continue
            for number in sorted(tag.numbers, reverse=True):
                if noun := self.noun(reading, number):
                    found.append(noun if case != "nom" else self._as_given(noun))
        if len(found) > 1:
            found.sort(key=lambda noun: (bool(noun.reading and noun.reading.marked), -noun.use))
        return found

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
            if number != "sg" or not self.text.endswith("e"):
                return None
            return Noun(endings.neuter(self.text), number, gender, Evidence.DICTIONARY, reading)
        options: dict[str, list[tuple[bool, bool, bool, int, str]]] = defaultdict(list)
        for form, other in self._sgjp.forms(reading.entry):
            tag = parse_tag(other.tag)
            if tag.pos == "subst" and number in tag.numbers and gender in tag.genders:
                folded = form.lower()
                is_fixed = len(tag.cases) == len(CASES)  # ZUS beside ZUS-u
                is_other_word = other.entry != reading.entry
                for case in tag.cases:
                    rank = is_other_word, other.marked, is_fixed, -level(folded)
                    options[case].append((*rank, folded))
        options.setdefault("voc", options["nom"])
        if not all(options[case] for case in CASES):
            return None
        ranked = [[option[-1] for option in sorted(options[case])] for case in CASES]
        rows = [
            tuple(forms[min(row, len(forms) - 1)] for forms in ranked)
            for row in range(max(map(len, ranked)))
        ]
        return Noun(rows[0], number, gender, Evidence.DICTIONARY, reading, tuple(rows[1:]))

    def has(self, case: str, *classes: str) -> bool:
        """Whether it is in that case as a word in use, surnames aside."""
        return any(
            (tag := parse_tag(reading.tag)).pos in classes
            and case in tag.cases
            and len(tag.cases) < len(CASES)
            and not reading.marked
            and reading.name != "nazwisko"
            for reading in self.readings
        )

    @functools.cached_property
    def adjective_readings(self) -> list[Reading]:
        found = [reading for reading in self.readings if parse_tag(reading.tag).pos in ADJECTIVES]
        return sorted(found, key=lambda reading: (reading.marked, reading.tag[:3] != "adj"))

    def as_adjective(self, number: str, gender: str, case: str = "nom") -> Reading | None:
        for reading in self.adjective_readings:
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
        if (number, forms[0]) == ("sg", "ta"):
            forms[CASES.index("acc")] = "tę"
        return *forms, forms[0]

    def numeral_forms(self, reading: Reading, gender: str) -> list[Forms]:
        """The usual forms first: those with one case of their own, pięcioma before pięciu."""
        is_collective = reading.tag.endswith(":col")
        options: dict[str, list[tuple[bool, int, int, int, str]]] = defaultdict(list)
        for form, other in self._sgjp.forms(reading.entry):
            tag = parse_tag(other.tag)
            fits = gender in tag.genders or is_collective
            if tag.pos == "num" and fits and other.tag.endswith(":col") == is_collective:
                for case in tag.cases:
                    rank = other.marked, len(tag.cases), len(tag.genders), -level(form)
                    options[case].append((*rank, form))
        ranked = [[option[-1] for option in sorted(options[case])] or [self.text] for case in CASES]
        for case in ("nom", "voc") if gender == "m1" else ("nom", "acc", "voc"):
            ranked[CASES.index(case)] = [self.text]
        return [
            tuple(forms[min(row, len(forms) - 1)] for forms in ranked)
            for row in range(max(map(len, ranked)))
        ]
