"""Whether a candidate is a word in use: in the language at large, and in the phrase's own text.

SGJP lacks Darfur, but a frequency list has "darfur" and "darfurem" and no "darfura". In the same
way, "Biden" elsewhere in a text settles "Bidena".
"""

import functools
from array import array
from collections import Counter
from collections.abc import Mapping, Sequence
from zlib import crc32

from mwe_lemma.languages import Language
from mwe_lemma.languages.word_lists import ENGLISH, NAMES
from mwe_lemma.text.spelling import clean
from mwe_lemma.text.split import split_words

ROWS = 8191
IN_TEXT = 2  # features of a candidate


def count_words(passage: str) -> Counter[str]:
    return Counter(split_words(clean(passage).replace("’", "'")).words)


def in_language(
    word: str, texts: Sequence[str], known: bool, levels: Mapping[str, int], language: Language
) -> list[list[int]]:
    """Features for each of the word's candidates, of which the word itself is the first."""
    texts = texts if word.isalpha() else [text.replace("’", "'") for text in texts]
    found = [levels.get(text, 0) for text in texts]
    own, best, lower = found[0], max(found), word.islower()
    rows = []
    for place, (text, level) in enumerate(zip(texts, found, strict=True)):
        same = place == 0
        lead = max(-6, min((level - own + 15) // 30, 6)) if level and own else 0
        cases = 0
        if not known or (level and not lower):
            ending, forms = language.other_cases(text)
            least = max(level - 200, 0)
            shown = [form != texts[0] and levels.get(form, 0) > least for form in forms]
            cases = _row("cases", ending, level > 0, *shown)
        rows.append(
            [
                _row("level", level // 40, same, lower, known),
                _row("lead", lead, level > 0, own > 0, level == best, same, known),
                cases,
            ]
        )
    return rows


def in_lists(word: str, marks: Sequence[int], known: bool) -> list[list[int]]:
    """English writes a name in its base form, and so do the registers."""
    lower, own_english = word.islower(), marks[0] & ENGLISH
    rows = []
    for place, mark in enumerate(marks):
        same, english, registers = place == 0, mark & ENGLISH, mark & NAMES
        rows.append(
            [
                _row("english", english, own_english, same, lower, known),
                _row("listed", registers, same, lower, known) if registers else 0,
            ]
        )
    return rows


def in_text(
    word: str, texts: Sequence[str], counts: Mapping[str, int], language: Language
) -> bytes:
    """Only forms with the word's own capital count: "atomy" says nothing of a cinema, Atom."""
    texts = [word[:1] + text[1:].replace("’", "'") for text in texts]
    capital = not word.islower()
    rows = array("i")
    for place, text in enumerate(texts):
        same = place == 0
        mentions = counts.get(text, 0)
        others = min(max(mentions - 1, 0) if same else mentions, 2)
        lowered = capital and text.lower() in counts
        ending, forms = language.other_cases(text)
        shown = [form != texts[0] and form in counts for form in forms]
        rows.append(_row("met", others, lowered, same, capital) if others or lowered else 0)
        rows.append(_row("met in", ending, same, capital, *shown) if any(shown) else 0)
    return rows.tobytes()


def witnessed(
    word: str, texts: Sequence[str], counts: Mapping[str, int], language: Language
) -> list[int]:
    """The candidates of which the text has a form that no rival can have, as Arkoną of Arkona."""
    names = [word[:1] + text[1:] for text in texts]
    forms = [
        [form for form in language.other_cases(name)[1] if form in counts and form not in names]
        for name in names
    ]
    claims = Counter(form for own in forms for form in own)
    return [place for place, own in enumerate(forms) if any(claims[form] == 1 for form in own)]


@functools.cache
def _row(*feature: str | int) -> int:
    name = " ".join(part if isinstance(part, str) else str(int(part)) for part in feature)
    return crc32(name.encode()) % (ROWS - 1) + 1
