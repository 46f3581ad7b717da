"""Whether a candidate is a word in use: in Polish at large, and in the phrase's own text.

SGJP lacks Darfur, but a frequency list has "darfur" and "darfurem" and no "darfura". In the same
way, "Biden" elsewhere in a text settles "Bidena".
"""

import functools
from array import array
from collections import Counter
from collections.abc import Mapping, Sequence
from zlib import crc32

from mwe_lemma.phrases.mention import split
from mwe_lemma.words.spelling import clean

ROWS = 8191
IN_LANGUAGE, IN_TEXT = 3, 2  # features of a candidate

# By a nominative's ending, endings of its other cases. They tell Arkona from Arkon.
_OTHER_CASES = {
    "a": ("y", "i", "ą", "ę"),
    "o": ("a", "u", "em", "owi"),
    "e": ("ego", "ach", "u", "e'a"),
    "y": ("ego", "ów", "ach", "y'ego"),
    "i": ("iego", "ów", "ach", "im"),
    "ów": ("owa", "owie", "owem", "om"),
    "": ("a", "u", "em", "owi"),
}


@functools.cache
def frequencies() -> dict[str, int]:
    """Words in lower case, each with 100 × log10 of its uses in a billion words: 100 to 750."""
    import wordfreq

    levels: dict[str, int] = {}
    for rank, words in enumerate(wordfreq.get_frequency_list("pl", "large")):
        levels.update(dict.fromkeys(words, 900 - rank))
    return levels


def count_words(passage: str) -> Counter[str]:
    return Counter(split(clean(passage).replace("’", "'"))[1::2])


def other_cases(nominative: str) -> tuple[str, list[str]]:
    """The word's kind of ending, and forms that would show it to be a nominative."""
    ending = "ów" if nominative.endswith("ów") else nominative[-1:]
    ending = ending if ending in _OTHER_CASES else ""
    stem = nominative.removesuffix(ending)
    return ending, [stem + other for other in _OTHER_CASES[ending]]


def in_language(word: str, texts: Sequence[str], known: bool, levels: Mapping[str, int]) -> bytes:
    """A row for each of the word's candidates, of which the word itself is the first."""
    texts = texts if word.isalpha() else [text.replace("’", "'") for text in texts]
    found = [levels.get(text, 0) for text in texts]
    own, best, lower = found[0], max(found), word.islower()
    rows = []
    for place, (text, level) in enumerate(zip(texts, found, strict=True)):
        lead = max(-6, min((level - own + 15) // 30, 6)) if level and own else 0
        rows.append(_row("level", level // 40, not place, lower, known))
        rows.append(_row("lead", lead, level > 0, own > 0, level == best, not place, known))
        if known and (lower or not level):
            rows.append(0)
        else:
            (ending, forms), least = other_cases(text), max(level - 200, 0)
            shown = [form != texts[0] and levels.get(form, 0) > least for form in forms]
            rows.append(_row("cases", ending, level > 0, *shown))
    return array("i", rows).tobytes()


def in_text(word: str, texts: Sequence[str], counts: Mapping[str, int]) -> bytes:
    """Only forms with the word's own capital count: "atomy" says nothing of a cinema, Atom."""
    texts = [word[:1] + text[1:].replace("’", "'") for text in texts]
    capital = not word.islower()
    rows = array("i")
    for place, text in enumerate(texts):
        others = min(max(counts.get(text, 0) - (not place), 0), 2)
        lowered = capital and text.lower() in counts
        ending, forms = other_cases(text)
        shown = [form != texts[0] and form in counts for form in forms]
        rows.append(_row("met", others, lowered, not place, capital) if others or lowered else 0)
        rows.append(_row("met in", ending, not place, capital, *shown) if any(shown) else 0)
    return rows.tobytes()


@functools.cache
def _row(*feature: str | int) -> int:
    name = " ".join(part if isinstance(part, str) else str(int(part)) for part in feature)
    return crc32(name.encode()) % (ROWS - 1) + 1
