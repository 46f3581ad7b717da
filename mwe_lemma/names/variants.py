"""The ways in which one name is written."""

import functools
import re
from collections.abc import Mapping

from mwe_lemma.text.spelling import clean, fold

_WORD = re.compile(r"[\w+#&]+(?:’\w+)*")
_LONGEST_ACRONYM = 8
_IN_CAPITALS = 0.4  # what a short word in capitals counts for: it may be NATO, or a headline's ŁÓDŹ


@functools.lru_cache(1 << 14)
def name_key(name: str) -> str:
    """What is left without letter case, quotes, hyphens and the kind of apostrophe."""
    folded = fold(clean(name))
    return " ".join(_WORD.findall(folded)) or folded


def is_acronym(name: str) -> bool:
    """As UE, PiS and NS2 are."""
    capitals = sum(map(str.isupper, name))
    return name.isalnum() and len(name) <= _LONGEST_ACRONYM and capitals >= max(2, len(name) / 2)


def acronyms(name: str) -> set[str]:
    """The keys of what a name of several words may be shortened to: PiS, and MSZ or MEN."""
    words = _WORD.findall(name)
    if len(words) < 2:
        return set()
    long_words = [word for word in words if len(word) > 2 or not word.islower()]
    capitalised = [word for word in words if not word.islower()]
    initials = {
        "".join(word[0] for word in own).lower() for own in (words, long_words, capitalised)
    }
    return {acronym for acronym in initials if len(acronym) > 1}


def usual_spelling(counts: Mapping[str, int]) -> str:
    """The commonest, but not that of a headline in capitals or of a careless writer."""

    def rank(name: str) -> tuple[bool, bool, float]:
        is_shouted = name.isupper() and not is_acronym(name)
        weight = _IN_CAPITALS if name.isupper() else 1
        return not name.islower(), not is_shouted, weight * counts[name]

    return max(counts, key=rank)
