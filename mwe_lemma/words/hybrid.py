"""Rules with the network: of the network's ten best analyses, the likeliest that rules allow."""

import dataclasses
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import tee

import numpy as np

from mwe_lemma.formats.cg import Cohort, Reading
from mwe_lemma.words.engine import WordEngine
from mwe_lemma.words.lemma import Lemma
from mwe_lemma.words.spelling import plain
from mwe_lemma.words.tagger import Guess
from mwe_lemma.words.upos import refine

BEST = 10

# What the Oslo-Bergen Tagger says of clauses, compounds, spelling and syntax.
_NO_MORPHOLOGY = re.compile(r"<(?!(?:perf|pres)-part>).*|clb|samset|unorm|ufl|fork|.*\+.*")
_NYNORSK = {"eint": "ent", "bu": "be"}


class Hybrid:
    def __init__(self, engine: WordEngine) -> None:
        self._engine = engine
        tags = [(tag or pos).split("|") for pos, tag in engine.settings.tags]
        parts = {_NYNORSK.get(part, part) for tag in tags for part in tag}
        self._parts = {part for part in parts if not _NO_MORPHOLOGY.fullmatch(part)}
        self._analyses = [*map(self.morphology, tags)]  # several tags may be one analysis

    def morphology(self, tags: Iterable[str]) -> frozenset[str]:
        """The tags that count. Traces, valencies and all else that no treebank has don't."""
        return frozenset(_NYNORSK.get(tag, tag) for tag in tags) & self._parts

    def choose(
        self, sentences: Iterable[Sequence[Cohort]]
    ) -> Iterator[list[tuple[Lemma, Reading | None]]]:
        """Each word's answer, with the reading that it came from unless it is the network's."""
        asked, answered = tee(sentences)
        weighed = self._engine.weigh_words([cohort.form for cohort in words] for words in asked)
        for cohorts, words in zip(answered, weighed, strict=True):
            pairs = zip(words, cohorts, strict=True)
            chosen = [self._choose(*word, cohort.readings) for word, cohort in pairs]
            tags, lemmas = zip(*((one.tag or "", one.lemma) for one, _, _ in chosen), strict=True)
            classes = refine(self._engine.settings.tagset, [c for _, c, _ in chosen], tags, lemmas)
            yield [
                (dataclasses.replace(lemma, pos=pos or None), reading)
                for (lemma, _, reading), pos in zip(chosen, classes, strict=True)
            ]

    def _choose(
        self, own: Lemma, guess: Guess, readings: Sequence[Reading]
    ) -> tuple[Lemma, str, Reading | None]:
        settings = self._engine.settings
        assert guess.tag_shares is not None
        allowed = [self.morphology(reading.tags) for reading in readings]
        ranked: dict[frozenset[str], int] = {self._analyses[guess.tag]: guess.tag}
        for number in np.argsort(-guess.tag_shares, kind="stable").tolist():
            if len(ranked) == BEST or not guess.tag_shares[number]:
                break
            if self._analyses[number]:  # punctuation's is empty, as is that of any unknown tag
                ranked.setdefault(self._analyses[number], number)
        best = next((analysis for analysis in ranked if analysis in allowed), None)
        if best is None:
            return own, settings.tags[guess.tag][0], None
        pos, tag = settings.tags[ranked[best]]
        lemmas = dict(zip(guess.word.lemmas, guess.shares, strict=False))
        reading = max(
            (one for one, analysis in zip(readings, allowed, strict=True) if analysis == best),
            key=lambda r: (lemmas.get(_lemma(r), 0), -len(set(tag.split("|")) ^ set(r.tags))),
        )
        answer = dataclasses.replace(own, tag=settings.tag_spellings[own.language].get(tag, tag))
        if own.source != "override":
            lemma = _lemma(reading)
            answer = dataclasses.replace(answer, lemma=lemma, confidence=lemmas.get(lemma, 0.0))
        return answer, pos, reading


def _lemma(reading: Reading) -> str:
    """The tagger writes $ before a punctuation mark."""
    lemma = plain(reading.lemma)
    return lemma[1:] if lemma[:1] == "$" and lemma[1:] and not lemma[1].isalnum() else lemma
