"""Declining words through the six cases: by SGJP, or like a name with the same ending."""

import functools
from collections import defaultdict
from collections.abc import Iterable, Sequence
from zlib import crc32

from mwe_lemma.languages.morphology import Reading, parse_tag
from mwe_lemma.languages.pl import endings
from mwe_lemma.languages.pl.sgjp import Sgjp
from mwe_lemma.text.rewrites import difference

CASES = ("nom", "gen", "dat", "acc", "inst", "loc")
GENITIVE, LOCATIVE = CASES.index("gen"), CASES.index("loc")

# A word or phrase in each of CASES. The first is its lemma.
Forms = tuple[str, ...]


def fixed(text: str) -> Forms:
    return (text,) * len(CASES)


def join(*parts: Forms | str, between: str = " ") -> Forms:
    """Parts side by side. A string is a part that doesn't inflect, and may be empty."""
    rows = [fixed(part) if isinstance(part, str) else part for part in parts if part]
    return tuple(map(between.join, zip(*rows, strict=True)))


def title_case(forms: Forms) -> Forms:
    """As in the name of an institution: Związek Pracodawców i Kupców."""
    return tuple(
        " ".join(
            word if place and len(word) < 4 else word[:1].upper() + word[1:]
            for place, word in enumerate(form.split(" "))
        )
        for form in forms
    )


def adjective(nominative: str, number: str, gender: str) -> Forms:
    """An adjective, from its nominative. Not for the masculine personal plural."""
    return endings.adjective(nominative, number, gender)[: len(CASES)]


def masculine(nominative: str, number: str, genitive_ending: str) -> Forms:
    """A thing's name that ends in a consonant and keeps its stem, as loanwords do."""
    if number == "pl":
        plural = endings.plural_nominative(nominative, as_spelled=True)
        forms = endings.plural(plural, nominative, nominative + "ów", as_spelled=True)
    else:
        animate = genitive_ending == "a"
        forms = endings.masculine(
            nominative, nominative, genitive_ending, animate=animate, as_spelled=True
        )
    return forms[: len(CASES)]


class Decliner:
    def __init__(self, sgjp: Sgjp) -> None:
        self.sgjp = sgjp
        self.known = functools.lru_cache(200_000)(self._known)
        self.noun = functools.lru_cache(200_000)(self._noun)
        self.numeral = functools.cache(self._numeral)
        self._forms = functools.lru_cache(16)(sgjp.forms)  # asked for once for each gender

    def _known(
        self, lemma: str, pos: str, number: str, gender: str, rest: str = ""
    ) -> Forms | None:
        """SGJP's forms, from the first entry that has them all. `rest` is a tag's last field."""
        entries: dict[str, dict[str, str]] = defaultdict(dict)
        for form, reading in sorted(self._forms(lemma), key=lambda f: _usual_first(f[1], number)):
            tag = parse_tag(reading.tag)
            fits = tag.pos == pos and number in tag.numbers and gender in tag.genders
            if fits and (not rest or tag.rest[-1:] == (rest,)):
                for case in tag.cases:
                    # ZUS may stay as it is in any case, but the forms to learn from are ZUS-u etc.
                    if entries[reading.entry].get(case, lemma) == lemma:
                        entries[reading.entry][case] = form
        for forms in entries.values():
            if all(case in forms for case in CASES):
                return tuple(forms[case] for case in CASES)
        return None

    def _numeral(self, lemma: str, gender: str) -> Forms:
        """The cardinal's forms, not the collective's. Of men, the one that governs: dwóch."""
        forms: dict[str, str] = {}
        for form, reading in sorted(self.sgjp.forms(lemma), key=lambda pair: pair[1].marked):
            tag = parse_tag(reading.tag)
            is_collective = reading.tag.endswith(":col")
            agrees_with_men = gender == "m1" and "nom" in tag.cases and ":congr" in reading.tag
            if (
                tag.pos == "num"
                and gender in tag.genders
                and not (is_collective or agrees_with_men)
            ):
                for case in tag.cases:
                    forms.setdefault(case, form)
        return tuple(forms.get(case, lemma) for case in CASES)

    def _noun(self, word: str) -> tuple[Forms, str, str] | None:
        """The forms, number and gender of a noun in the nominative, a place name if it is one."""
        for reading in sorted(self.nominative_readings(word, "subst"), key=_place_first):
            tag = parse_tag(reading.tag)
            number, gender = max(tag.numbers), min(tag.genders)
            forms = self.known(reading.entry, "subst", number, gender)
            if forms and forms[0].lower() == word.lower():
                return (title_case(forms) if word[0].isupper() else forms), number, gender
        return None

    def nominative_readings(self, word: str, *parts_of_speech: str) -> list[Reading]:
        return [
            reading
            for reading in self.sgjp.readings(word.lower())
            if (tag := parse_tag(reading.tag)).pos in parts_of_speech and "nom" in tag.cases
        ]

    def agrees(self, word: str, number: str, gender: str) -> bool:
        """Whether the word is an adjective that can go with such a noun in the nominative."""
        tags = [parse_tag(r.tag) for r in self.nominative_readings(word, "adj", "ppas", "pact")]
        return any(number in tag.numbers and gender in tag.genders for tag in tags)


def _usual_first(reading: Reading, number: str) -> tuple[bool, bool]:
    """Polak is a surname too, whose plural is Polakowie."""
    return reading.marked, number == "pl" and "pospolita" not in reading.name


def _place_first(reading: Reading) -> tuple[bool, bool, bool]:
    return "geograficzn" not in reading.name, "pospolita" not in reading.name, reading.marked


class Analogy:
    """Declines a name that SGJP lacks like one that it has, of the same list and ending."""

    _TRIES = 30

    def __init__(
        self, decliner: Decliner, names: Iterable[str], genders: Sequence[str], number: str = "sg"
    ) -> None:
        self._number = number
        self._decliner = decliner
        self._genders = genders
        self._by_ending: dict[str, list[str]] = defaultdict(list)
        for name in names:
            for length in (1, 2, 3):
                self._by_ending[name[-length:]].append(name)
        self._models = functools.cache(self._find_models)

    def decline(self, name: str) -> Forms:
        if forms := self._look_up(name):
            return forms
        for length in (3, 2, 1):
            if len(name) > length and (models := self._models(name[-length:])):
                edits = models[crc32(name.encode()) % len(models)]
                return tuple(name[: len(name) - cut] + added for cut, added in edits)
        return fixed(name)

    def _look_up(self, name: str) -> Forms | None:
        found = (
            self._decliner.known(name, "subst", self._number, gender) for gender in self._genders
        )
        return next(filter(None, found), None)

    def _find_models(self, ending: str) -> list[list[tuple[int, str]]]:
        names = self._by_ending.get(ending, [])
        declined = filter(None, map(self._look_up, names[:: len(names) // self._TRIES + 1]))
        models = [[difference(forms[0], form) for form in forms] for forms in declined]
        return [edits for edits in models if all(cut <= len(ending) for cut, _ in edits)]
