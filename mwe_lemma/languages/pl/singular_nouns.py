"""Which singular a plural noun has, if it has one, and how likely that is."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from mwe_lemma.languages.morphology import Reading, parse_tag
from mwe_lemma.languages.pl.diacritics import vocabulary
from mwe_lemma.languages.pl.sgjp import Sgjp
from mwe_lemma.languages.word_lists import ENGLISH, WordLists

# SGJP lists these as nouns without a singular, but so it does prace and usługi. The singular of
# these is another word: wybory are elections, and wybór is a choice.
_OWN_MEANING = frozenset(
    "akta dane lody media mistrzostwa organy pieniądze stosunki studia święta targi wybory zapasy "
    "zawody".split()
)
_LOAN_PLURAL = re.compile(
    r"([^\W\d_]{3,})(?:’[yie]|(?<=[kg])i|(?<=[bdfhmnprstvwxz])y|(?<=[cljzh])e)"
)
_FEMININE_STEM = re.compile(r".*(?:(?:ar|ów|er|an|cz|sz|l)k|nic)")  # wkrętarki, frytkownice


class Singular(NamedTuple):
    word: str
    gender: str
    evidence: float = 0.0  # log10 of its odds beside the plural's other singulars


class SingularNouns:
    def __init__(self, sgjp: Sgjp, lists: WordLists) -> None:
        self._sgjp, self._lists, self._levels = sgjp, lists, vocabulary().levels

    def of_known(self, plurals: Sequence[Reading], given: Sequence[Reading]) -> list[Singular]:
        """`given` are the readings of the text's own form: "listów" is no form of lista."""
        entries = {reading.entry for reading in given}
        found: dict[tuple[str, str], float] = {}
        for noun in plurals:
            if noun.entry[0].isupper() or noun.tag.endswith(":pt"):
                continue
            tag = parse_tag(noun.tag)
            word, gender = noun.lemma, "m1" if tag.pos == "depr" else min(tag.genders)
            if tag.pos == "ger":
                word = self.nominative(noun, gender)
            evidence = self.use(noun) / 200
            evidence -= 6 * (noun.entry not in entries) + 3 * noun.marked + (tag.pos != "subst")
            found[word, gender] = max(evidence, found.get((word, gender), -math.inf))
        return [Singular(word, gender, evidence) for (word, gender), evidence in found.items()]

    def chance_of_no_singular(self, word: str, plurals: Sequence[Reading], singular: str) -> float:
        """Where SGJP has both, a plural that is far commoner than its singular is its own word."""
        if word in _OWN_MEANING:
            return 0.95
        own = [reading for reading in plurals if reading.tag.endswith(":pt") and not reading.marked]
        nouns = [reading for reading in plurals if reading.lemma == singular]
        if not own or not nouns:
            return 0.0
        if all(noun.marked for noun in nouns):
            return 0.97
        lead = self._level(word) - self._level(singular)
        many, one = (self._instrumental(nouns[0], number) for number in ("pl", "sg"))
        lead += many - one if many else lead
        return 1 / (1 + math.exp((170 - lead) / 40))

    def of_unknown(self, word: str, agreed: bool) -> tuple[list[Singular], float]:
        """A loan's singulars, and the chance that it is no plural or has none.

        `agreed` says that an adjective in the plural stands beside it.
        """
        if not (plural := _LOAN_PLURAL.fullmatch(word)):
            return [], 1.0
        stem = plural[1]
        masculine = max(self._level(stem), 40 * self._english(stem))
        feminine = 0 if "’" in word else self._level(stem + "a")
        looks_feminine = bool(_FEMININE_STEM.fullmatch(stem))
        singulars = [
            Singular(stem, "m3", masculine / 100 + (0 if looks_feminine else 1.5)),
            Singular(stem + "a", "f", feminine / 100 + (1.5 if looks_feminine else 0)),
        ]
        if stem.endswith("s") and self.is_english(stem) and self.is_english(stem[:-1]):
            return singulars, 0.85  # a Polish plural of an English one: chipsy
        if "’" in word:
            return singulars, 0.02
        if self._english(word) > self._english(stem):  # hobby, online
            return singulars, 0.6 if agreed else 0.97
        is_in_use = max(masculine, feminine) > max(self._level(word) - 100, 0)
        return singulars, 0.04 if is_in_use else 0.15 if agreed else 0.4

    def as_given(self, word: str) -> Singular | None:
        """A user's own lemma with its gender, or None if it is a plural."""
        tags = [parse_tag(r.tag) for r in self._sgjp.readings(word) if r.tag.startswith("subst")]
        nominatives = [tag for tag in tags if "nom" in tag.cases]
        if not nominatives:
            return Singular(word, {"a": "f", "o": "n", "e": "n"}.get(word[-1], "m3"))
        genders = [min(tag.genders) for tag in nominatives if "sg" in tag.numbers]
        return Singular(word, genders[0]) if genders else None

    def is_english(self, word: str) -> bool:
        return self._english(word) >= 3

    def use(self, noun: Reading) -> int:
        """The lemma alone would mislead: kart is a form of karta too, and kartem is not."""
        return self._level(noun.lemma) + self._instrumental(noun, "sg")

    def nominative(self, reading: Reading, gender: str) -> str:
        """An adjective or a gerund in the nominative singular."""
        pos, _number, _case, _gender, *rest = reading.tag.split(":")
        wanted = reading._replace(tag=":".join([pos, "sg", "nom", gender, *rest]))
        forms = (form for form, _ in self._sgjp.nominatives(wanted))
        return max(forms, key=lambda form: form[-1] in "aeiy", default="")  # pilny, not pilen

    def _instrumental(self, noun: Reading, number: str) -> int:
        forms = self._sgjp.forms(noun.entry)
        return max((self._level(f) for f, own in forms if f":{number}:inst" in own.tag), default=0)

    def _level(self, word: str) -> int:
        return self._levels.of(word)

    def _english(self, word: str) -> int:
        return self._lists.marks(word) & ENGLISH
