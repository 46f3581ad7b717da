"""Polish people in a text: their gender, couples, and the streets that are named after them."""

import re
from collections.abc import Sequence

from mwe_lemma.languages.inflection import Gender
from mwe_lemma.languages.morphology import Morphology, Reading, parse_tag
from mwe_lemma.languages.name_rules import NameRules
from mwe_lemma.text.spelling import fold

_FIRST_NAME, _SURNAME = "imię", "nazwisko"
_MASCULINE_ENDINGS = ("a", "u", "owi", "em", "ie", "ego", "im", "ym")
_OFFICE = r"(?: (?:minister|premier|prezydent|prezes|poseł|senator|doktor|dr|profesor|prof \.))?"
_MR = re.compile(rf"\bpan(?:a|u|em)?{_OFFICE}$")
_MRS = re.compile(rf"\bpani(?:ą)?{_OFFICE}$")
_STREET = re.compile(
    r"(?<!\S)(?:(?P<abbreviation>ul|al|pl|os) \."
    r"|ulic[aąeęy]|ale(?:ja|ję|ją|je|i|jach|jami)|(?:plac|skwer|bulwar)(?:u|em|ze)?"
    r"|ron(?:do|da|dzie|dem)|osiedl(?:e|a|u|em))"
    r"(?: (?:im|gen|marsz|ks|kard|bp|św|prof|dr|płk|mjr|kpt)(?: \.)?"
    r"| imienia| generała| marszałka| księdza| kardynała| prezydenta| króla| królowej)*$"
)
# For surnames that the dictionary lacks: a plural's ending, its cases and the nominative's ending.
_PLURALS = [
    *[
        (stem + ending, cases, nominative)
        for stem, nominative in (("sk", "scy"), ("ck", "ccy"), ("dzk", "dzcy"))
        for ending, cases in (("ich", {"gen", "acc", "loc"}), ("im", {"dat"}), ("imi", {"inst"}))
    ],
    ("cy", {"nom"}, "cy"),
    ("owie", {"nom"}, "owie"),
    ("ów", {"gen", "acc"}, "owie"),
    ("om", {"dat"}, "owie"),
    ("ami", {"inst"}, "owie"),
    ("ach", {"loc"}, "owie"),
]


class PolishNames(NameRules):
    def __init__(self, morphology: Morphology) -> None:
        self._morphology = morphology

    def gender(self, before: Sequence[str], words: Sequence[str], lemma: str) -> Gender | None:
        """A woman's name declines only if it ends in -a, so Nowakiem is a man."""
        last, base = fold(words[-1]), fold(lemma)
        if not base.endswith(("a", last)) and last.endswith(_MASCULINE_ENDINGS):
            return "m"
        if len(words) > 1:
            first_names = self._readings(base.partition(" ")[0], _FIRST_NAME, "sg", "nom")
            genders = {gender for own in first_names for gender in parse_tag(own.tag).genders}
            if genders in ({"m1"}, {"f"}):
                return "f" if "f" in genders else "m"
        title = " ".join(before).lower()
        if _MRS.search(title):
            return "f"
        return "m" if _MR.search(title) else None

    def couple(self, words: Sequence[str]) -> str | None:
        """The first names are in one case, and the surname is in that case's plural."""
        if len(words) != 4 or words[1].lower() not in ("i", "oraz"):
            return None
        first, link, second, surname = words
        for case in ("nom", "gen", "dat", "acc", "inst", "loc"):
            one, other = (self._readings(own, _FIRST_NAME, "sg", case) for own in (first, second))
            if one and other and (plural := self._plural(surname, case)):
                lemma = f"{one[0].lemma} {link} {other[0].lemma} {plural}"
                return lemma.upper() if surname.isupper() else lemma
        return None

    def _plural(self, surname: str, case: str) -> str | None:
        """Its nominative, if it can only be a plural in this case. The last part of two decides."""
        start, hyphen, last = surname.rpartition("-")
        if self._readings(last, _SURNAME, "sg", case):
            return None
        plurals = self._readings(last, _SURNAME, "pl", case)
        if plurals and case == "nom":
            return surname
        if start:
            start = self._plural(start, case) or start
        for reading in sorted(plurals, key=lambda own: "m1" not in parse_tag(own.tag).genders):
            for form, _ in self._morphology.nominatives(reading):
                return start + hyphen + form.capitalize()
        for ending, cases, nominative in _PLURALS:
            if case in cases and last.lower().endswith(ending):
                return start + hyphen + last[: -len(ending)] + nominative
        return None

    def street_words(self, before: Sequence[str], words: Sequence[str]) -> int:
        """After a whole word, the name must be in the genitive: not "Wyszedł na ulicę Jan"."""
        street = _STREET.search(" ".join(before).lower())
        if street and (street["abbreviation"] or self._is_genitive(words)):
            return len(street[0].split())
        return 0

    def _is_genitive(self, words: Sequence[str]) -> bool:
        if self._readings(words[0], _FIRST_NAME, "sg", "gen"):
            return True
        if self._readings(words[0], _FIRST_NAME, "sg", "nom"):
            return False
        genitives = self._readings(words[-1], _SURNAME, "sg", "gen")
        return any("nom" not in parse_tag(own.tag).cases for own in genitives)

    def _readings(self, word: str, name: str, number: str, case: str) -> list[Reading]:
        return [
            reading
            for reading in self._morphology.readings(fold(word))
            if name in reading.name.split("|")
            and number in parse_tag(reading.tag).numbers
            and case in parse_tag(reading.tag).cases
        ]
