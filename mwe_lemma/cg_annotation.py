"""Lemmas and tags as a Constraint Grammar stream, with one reading for each word."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import tee

from mwe_lemma.formats.cg import SENTENCE_END, Cohort, Reading
from mwe_lemma.lemmatizer import Lemmatizer
from mwe_lemma.words.hybrid import Hybrid
from mwe_lemma.words.lemma import Lemma
from mwe_lemma.words.spelling import collapse


def as_cohorts(sentences: Iterable[Sequence[Lemma]]) -> Iterator[Cohort]:
    for words in sentences:
        for place, word in enumerate(words, 1):
            cohort = Cohort.of(word.form)
            cohort.readings = [_reading(word, place == len(words))]
            yield cohort


def disambiguate(lemmatizer: Lemmatizer, sentences: Iterable[Sequence[Cohort]]) -> Iterator[Cohort]:
    """A chosen reading keeps all its tags, and every line that is no reading stays."""
    asked, answered = tee(sentences)
    for cohorts, words in zip(answered, Hybrid(lemmatizer.word_engine).choose(asked), strict=True):
        for cohort, (word, reading) in zip(cohorts, words, strict=True):
            if reading and word.source == "override":
                reading = reading._replace(lemma=collapse(word.lemma))
            cohort.readings = [reading or _reading(word, cohort.is_marked_last)]
            yield cohort


def _reading(word: Lemma, is_last: bool) -> Reading:
    mark = "$" if word.pos == "PUNCT" else ""
    tags = word.tag.split("|") if word.tag else []
    return Reading(mark + collapse(word.lemma), tags + [SENTENCE_END] * is_last)
