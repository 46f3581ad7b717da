"""Slots for names in raw text, where SGJP leaves no doubt about a name's case.

The tagged text has few of the encyclopedia's and the newspaper's ways to bring in a name.
"""

import functools
import re
from collections import Counter
from collections.abc import Iterable, Iterator

from mwe_lemma.languages.morphology import parse_tag
from mwe_lemma.languages.pl.declension import CASES
from mwe_lemma.languages.pl.sgjp import Sgjp
from poleval.streets import follows_street_word
from wiki_silver.generated.pl.corpus import Slot

_CAPITALISED_RUN = re.compile(r"(?<![\w-])[A-ZĆŁŚŹŻ][\w-]+(?: [A-ZĆŁŚŹŻ][\w-]+)*")
_CONTEXT = 60  # characters
_MOST_OF_A_NAME = 25


def read_name_slots(lines: Iterable[str], sgjp: Sgjp) -> Iterator[tuple[str, Slot]]:
    """Each slot with its kind: man, woman or place."""

    @functools.cache
    def parses(word: str) -> frozenset[tuple[str, str]]:
        """Each kind and case that the word may be. A common word may be anything."""
        readings = sgjp.readings(word.lower())
        if any(reading.is_common for reading in readings):
            return frozenset()
        found = set()
        for reading in readings:
            tag = parse_tag(reading.tag)
            is_place = "geograficzna" in reading.name
            if tag.pos == "subst" and ("sg" in tag.numbers or reading.tag.endswith(":pt")):
                kind = "man" if "m1" in tag.genders else "place" if is_place else "woman"
                found |= {(kind, case) for case in tag.cases - {"voc"}}
        return frozenset(found)

    seen: Counter[str] = Counter()
    for line in lines:
        for run in _CAPITALISED_RUN.finditer(line):
            shared = frozenset.intersection(*map(parses, run[0].split()))
            if shared == {("man", "gen"), ("man", "acc")}:  # a man's are alike
                shared = frozenset({("man", "gen")})
            left = line[max(0, run.start() - _CONTEXT) : run.start()]
            if len(shared) == 1 and not follows_street_word(left):
                seen[run[0]] += 1
                [(kind, case)] = shared
                if seen[run[0]] <= _MOST_OF_A_NAME:
                    yield kind, Slot(left, line[run.end() :][:_CONTEXT], CASES.index(case))
