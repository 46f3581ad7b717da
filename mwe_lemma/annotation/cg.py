"""Lemmas and tags as a Constraint Grammar stream, with one reading for each word."""

import re
from collections.abc import Iterable, Iterator, Sequence

from mwe_lemma.formats.cg import SENTENCE_END, Cohort, Reading
from mwe_lemma.lemma import Lemma
from mwe_lemma.text.hyphenation import without_breaks
from mwe_lemma.text.spelling import collapse

_SYNTAX = re.compile(r"@.+|#\d+(?:->|→)\d+|(?:ID|R):.+")  # functions, dependencies and relations


def as_cohorts(sentences: Iterable[Sequence[Lemma]]) -> Iterator[Cohort]:
    for words in sentences:
        for place, word in enumerate(words, 1):
            cohort = Cohort.of(without_breaks(word.form, word.lemma))
            marks = [SENTENCE_END] if place == len(words) else []
            cohort.readings = [_reading(word, marks)]
            yield cohort


def disambiguate(
    sentences: Iterable[Sequence[Cohort]], chosen: Iterable[Sequence[tuple[Lemma, Reading | None]]]
) -> Iterator[Cohort]:
    """A chosen reading keeps all its tags, and every line that is no reading stays."""
    for cohorts, words in zip(sentences, chosen, strict=True):
        for cohort, (word, reading) in zip(cohorts, words, strict=True):
            if reading and word.source == "override":
                reading = reading._replace(lemma=_written(word))
            cohort.readings = [reading or _reading(word, _lasting(cohort))]
            yield cohort


def _lasting(cohort: Cohort) -> list[str]:
    """What the rules say of the word's place in its sentence, whichever reading it has."""
    first = cohort.readings[0].tags if cohort.readings else []
    shared = [tag for tag in first if all(tag in reading.tags for reading in cohort.readings)]
    tags = [tag for tag in shared if _SYNTAX.fullmatch(tag)]
    return [*tags, SENTENCE_END] if cohort.is_marked_last else tags


def _reading(word: Lemma, more: list[str]) -> Reading:
    mark = "$" if word.pos == "PUNCT" else ""
    tags = word.tag.split("|") if word.tag else []
    return Reading(mark + _written(word), tags + more)


def _written(word: Lemma) -> str:
    return collapse(word.lemma).replace("\\", "\\\\")
