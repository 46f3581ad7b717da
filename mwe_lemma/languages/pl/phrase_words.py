"""A lemma's words, with what SGJP says that each can be in the nominative."""

import re
from collections.abc import Sequence

from mwe_lemma.languages.morphology import Reading, parse_tag
from mwe_lemma.languages.pl.diacritics import with_diacritics
from mwe_lemma.languages.pl.sgjp import Sgjp
from mwe_lemma.text.spelling import fold
from mwe_lemma.text.split import Split

NOUNS, ADJECTIVES = ("subst", "depr", "ger"), ("adj", "ppas", "pact")

_CONJUNCTIONS = ("i", "oraz", "lub", "albo")
_FIRST_HALF = re.compile(r"(?i).|.*[o\d]")


class PhraseWords:
    """A place past the last word has no readings, and is nothing."""

    def __init__(self, phrase: Split, sgjp: Sgjp) -> None:
        self.words, self.gaps = phrase
        may_lack_diacritics = phrase.text.isascii()
        self.spellings, self._readings = [], []
        for word in self.words:
            spelling = fold(word)
            readings = sgjp.readings(spelling)
            if may_lack_diacritics and not any(reading.is_common for reading in readings):
                restored = {other: sgjp.readings(other) for other in with_diacritics(spelling)}
                if found := [reading for own in restored.values() for reading in own]:
                    spelling, readings = next(iter(restored)), found
            self.spellings.append(spelling)
            self._readings.append(readings)
        self.lacks_diacritics = self.spellings != [fold(word) for word in self.words]

    def __len__(self) -> int:
        return len(self.words)

    def readings(self, place: int) -> list[Reading]:
        return self._readings[place] if place < len(self) else []

    def nominatives(self, place: int, classes: Sequence[str], number: str) -> list[Reading]:
        return [
            reading
            for reading in self.readings(place)
            if (tag := parse_tag(reading.tag)).pos in classes
            and "nom" in tag.cases
            and number in tag.numbers
        ]

    def genders(self, place: int, classes: Sequence[str], number: str = "pl") -> set[str]:
        common = [r for r in self.nominatives(place, classes, number) if r.entry[0].islower()]
        return {gender for reading in common for gender in parse_tag(reading.tag).genders}

    def is_common(self, place: int) -> bool:
        return any(reading.is_common for reading in self.readings(place))

    def is_noun(self, place: int) -> bool:
        return any(r.is_common and r.tag.startswith(NOUNS) for r in self.readings(place))

    def is_indeclinable(self, place: int) -> bool:
        cases = [parse_tag(r.tag).cases for r in self.readings(place) if r.is_common]
        return any({"nom", "inst"} <= own for own in cases)

    def is_conjunction(self, place: int) -> bool:
        return place < len(self) and self.spellings[place] in _CONJUNCTIONS

    def is_in_address(self, place: int) -> bool:
        """Whether a dot joins it to a neighbour, or a slash to such a word: sklep.pl/buty."""
        while place > 0 and self.gaps[place] == "/":
            place -= 1
        joins = self.gaps[max(place, 1) : min(place + 2, len(self))]
        return "." in joins

    def is_first_half(self, place: int) -> bool:
        """As in polsko-czeskie, 3-letnie or e-maile."""
        is_joined = place + 1 < len(self) and self.gaps[place + 1] == "-"
        return is_joined and bool(_FIRST_HALF.fullmatch(self.words[place]))
