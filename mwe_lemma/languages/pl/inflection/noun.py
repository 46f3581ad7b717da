"""One way to decline a word."""

from typing import NamedTuple

from mwe_lemma.languages.inflection import CASES, Forms
from mwe_lemma.languages.morphology import Reading
from mwe_lemma.languages.pl.diacritics import vocabulary
from mwe_lemma.languages.pl.inflection.evidence import Evidence

# SGJP's classes of names, by a part of what it calls them.
FIRST_NAME, SURNAME, PLACE, COMMON = "imię", "nazwisko", "geograficzna", "pospolita"


class Noun(NamedTuple):
    forms: Forms  # folded
    number: str
    gender: str
    evidence: Evidence
    reading: Reading | None = None  # None for a guess
    variants: tuple[Forms, ...] = ()  # as sędzi beside sędziego
    use: float = 0  # how frequent its forms are, as a level of `frequencies`

    def is_a(self, name_class: str) -> bool:
        return self.reading is not None and name_class in self.reading.name

    @property
    def is_common(self) -> bool:
        return self.reading is not None and self.reading.is_common

    @property
    def is_only_surname(self) -> bool:
        return self.reading is not None and self.reading.name == SURNAME

    @property
    def is_declined(self) -> bool:
        return self.forms.count(self.forms[0]) < len(self.forms)

    @property
    def is_adjectival(self) -> bool:
        return self.forms[2].endswith(("ej", "emu", "ym", "im")) and self.is_declined


def undeclined(word: str, gender: str, evidence: Evidence, number: str = "sg") -> Noun:
    return Noun((word,) * len(CASES), number, gender, evidence)


def level(word: str) -> int:
    """Its level in `frequencies`, or 0."""
    return vocabulary().levels.of(word.replace("’", "'"))


def genitive_level(genitive: str) -> int:
    """For choosing between -a and -u. After some consonants, most forms in -u are locatives."""
    is_locative_too = genitive.endswith(("ku", "gu", "hu", "lu", "ju", "czu", "szu", "rzu", "cu"))
    return max(level(genitive) - 70, 1) if is_locative_too and level(genitive) else level(genitive)


def is_attested(forms: Forms) -> bool:
    """Whether writers decline a foreign word so: Timesa is nearly as frequent as Times."""
    nominative, genitive, *_ = forms
    return genitive != nominative and level(genitive) > max(level(nominative) - 130, 0)
