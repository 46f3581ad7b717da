"""Whether a candidate is a word in use: in the language at large, and in the phrase's own text.

SGJP lacks Darfur, but a frequency list has "darfur" and "darfurem" and no "darfura". In the same
way, "Biden" elsewhere in a text settles "Bidena".
"""

import functools
from array import array
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from zlib import crc32

from mwe_lemma.languages import Language
from mwe_lemma.languages.frequencies import Levels
from mwe_lemma.languages.word_lists import ENGLISH, NAMES
from mwe_lemma.phrases.compact.candidates import Candidate, Word
from mwe_lemma.phrases.compact.settings import Group
from mwe_lemma.text.spelling import clean
from mwe_lemma.text.split import split_words

ROWS = 8191
_NO_FEATURE = array("i", [0]).tobytes()
NOT_IN_TEXT = 2 * _NO_FEATURE  # what `in_text` gives a candidate that the text says nothing of


def count_words(passage: str) -> Counter[str]:
    return Counter(split_words(clean(passage).replace("’", "'")).words)


def in_language(
    words: Sequence[Word],
    candidates: Sequence[Sequence[Candidate]],
    groups: frozenset[Group],
    levels: Levels,
    language: Language,
) -> Iterator[bytes]:
    """For each word, the features of its candidates, of which the word itself is the first."""
    cases = iter(_cases_in_use(words, candidates, levels, language))
    marked = _unlisted
    if Group.WORD_LISTS in groups:
        marked = _in_registers
    elif Group.NOMINATIVES in groups:
        marked = _in_paradigms
    for word, own in zip(words, candidates, strict=True):
        itself, best = own[0], max([candidate.level for candidate in own])
        lower, known = word.text.islower(), bool(word.readings)
        rows: list[bytes] = []
        for candidate in own:
            level, same = candidate.level, candidate is itself
            lead = (level - itself.level + 15) // 30 if level and itself.level else 0
            rows += (
                _level(level // 40, same, lower, known),
                _lead(lead, level > 0, itself.level > 0, level == best, same, known),
                next(cases),
                marked(candidate.marks, itself.marks, same, lower, known),
            )
        yield b"".join(rows)


def _cases_in_use(
    words: Sequence[Word],
    candidates: Sequence[Sequence[Candidate]],
    levels: Levels,
    language: Language,
) -> list[bytes]:
    """For each candidate that is in doubt, which of its other cases the frequency list has."""
    rows: list[bytes] = []
    doubts = []
    for word, own in zip(words, candidates, strict=True):
        for candidate in own:
            if not word.readings or (candidate.level and not word.text.islower()):
                ending, forms = language.other_cases(_as_listed(candidate))
                doubts.append((len(rows), _as_listed(own[0]), candidate.level, ending, forms))
            rows.append(_NO_FEATURE)
    found = iter(levels.of_each([form for *_, forms in doubts for form in forms]))
    for place, itself, level, ending, forms in doubts:
        least = max(level - 200, 0)
        shown = [next(found) > least and form != itself for form in forms]
        rows[place] = _feature("cases", ending, level > 0, *shown)
    return rows


def _as_listed(candidate: Candidate) -> str:
    return (candidate.spelling or candidate.text).replace("’", "'")


@functools.cache
def _level(grade: int, same: bool, lower: bool, known: bool) -> bytes:
    return _feature("level", grade, same, lower, known)


@functools.cache
def _lead(lead: int, *facts: bool) -> bytes:
    return _feature("lead", max(-6, min(lead, 6)), *facts)


def _unlisted(marks: int, own_marks: int, same: bool, lower: bool, known: bool) -> bytes:
    return b""


@functools.lru_cache(1 << 14)
def _in_registers(marks: int, own_marks: int, same: bool, lower: bool, known: bool) -> bytes:
    """English writes a name in its base form, and so do the registers."""
    english = _feature("english", marks & ENGLISH, own_marks & ENGLISH, same, lower, known)
    registers = marks & NAMES
    return english + (
        _feature("listed", registers, same, lower, known) if registers else _NO_FEATURE
    )


@functools.lru_cache(1 << 14)
def _in_paradigms(marks: int, own_marks: int, same: bool, lower: bool, known: bool) -> bytes:
    return _feature("marks", marks, same, lower) + _feature(
        "from marks", own_marks, marks > 0, same
    )


def in_text(
    word: str, texts: Sequence[str], counts: Mapping[str, int], language: Language
) -> bytes:
    """Only forms with the word's own capital count: "atomy" says nothing of a cinema, Atom."""
    texts = [word[:1] + text[1:].replace("’", "'") for text in texts]
    capital = not word.islower()
    rows = []
    for place, text in enumerate(texts):
        same = place == 0
        mentions = counts.get(text, 0)
        others = min(max(mentions - 1, 0) if same else mentions, 2)
        lowered = capital and text.lower() in counts
        ending, forms = language.other_cases(text)
        shown = [form != texts[0] and form in counts for form in forms]
        rows.append(
            _feature("met", others, lowered, same, capital) if others or lowered else _NO_FEATURE
        )
        rows.append(
            _feature("met in", ending, same, capital, *shown) if any(shown) else _NO_FEATURE
        )
    return b"".join(rows)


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
def _feature(*parts: str | int) -> bytes:
    """Its row of the table, as int32."""
    name = " ".join(part if isinstance(part, str) else str(int(part)) for part in parts)
    return array("i", [crc32(name.encode()) % (ROWS - 1) + 1]).tobytes()
