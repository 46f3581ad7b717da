"""Rules with the network: of the network's ten best analyses, the likeliest that rules allow."""

import functools
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, chain, islice, tee

import numpy as np

from mwe_lemma.formats.cg import Cohort, Reading
from mwe_lemma.languages.upos import TAGSETS, part_of_speech
from mwe_lemma.lemma import Lemma, Source
from mwe_lemma.text.spelling import plain
from mwe_lemma.words.engine import WordEngine
from mwe_lemma.words.guesses import Guess

BEST = 10

# A treebank in any of the tagsets may have been trained on as it is, so all of them count.
_NO_MORPHOLOGY = re.compile(
    "|".join(tagset.not_morphology for tagset in TAGSETS.values() if tagset.not_morphology)
)
_SYNONYMS = {part: usual for own in TAGSETS.values() for part, usual in own.synonyms.items()}
_UNKNOWN = "ukjent"
_QUOTED = re.compile(r"""["'«“„‘](\w.*)["'»”“’]""")
_CACHE = 1 << 12  # readings' tags
_SAMPLE, _FEWEST = 20, 3  # the sentences that show a stream's tagset, and the words that it takes


class Hybrid:
    def __init__(self, engine: WordEngine) -> None:
        self._engine = engine
        tags = [(tag or pos).split("|") for pos, tag in engine.settings.tags]
        self._known = {*chain(*tags), *_SYNONYMS}
        parts = {_SYNONYMS.get(part, part) for part in chain(*tags)}
        self._parts = {part for part in parts if not _NO_MORPHOLOGY.fullmatch(part)}
        self._morphology_of = functools.lru_cache(_CACHE)(self.morphology)
        self._analyses = [*map(self.morphology, tags)]  # several tags may be one analysis

    def morphology(self, tags: Iterable[str]) -> frozenset[str]:
        """The tags that count. Traces, valencies and all else that no treebank has don't."""
        return frozenset(_SYNONYMS.get(tag, tag) for tag in tags) & self._parts

    def choose(
        self, sentences: Iterable[Sequence[Cohort]], *, checks_tags: bool = True
    ) -> Iterator[list[tuple[Lemma, Reading | None]]]:
        """Each word's answer, with the reading that it came from unless it is the network's.

        `checks_tags` is for a stream's start, which shows whether it is of the model's language.
        """
        asked, answered = tee(self._checked(sentences) if checks_tags else sentences)
        forms = ([form for cohort in cohorts for form in _words(cohort)] for cohorts in asked)
        for cohorts, words in zip(answered, self._engine.weigh_words(forms), strict=True):
            ends = accumulate(len(_words(cohort)) for cohort in cohorts)
            pairs = zip(ends, cohorts, strict=True)
            chosen = [self._choose(*words[end - 1], cohort) for end, cohort in pairs]
            classes = self._engine.tagset.refine(
                [pos for _, pos, _ in chosen],
                [answer.tag or "" for answer, _, _ in chosen],
                [answer.lemma for answer, _, _ in chosen],
            )
            yield [
                (self._with_class(answer, pos), reading)
                for (answer, _, reading), pos in zip(chosen, classes, strict=True)
            ]

    def _checked(self, sentences: Iterable[Sequence[Cohort]]) -> Iterator[Sequence[Cohort]]:
        """With another language's tags no reading could win, and all would be replaced."""
        rest = iter(sentences)
        start = list(islice(rest, _SAMPLE))
        tagged = [
            any(self.morphology(reading.tags) for reading in cohort.readings)
            for cohort in chain(*start)
            if cohort.form.isalpha() and any({*r.tags} - {_UNKNOWN} for r in cohort.readings)
        ]
        if len(tagged) >= _FEWEST and sum(tagged) < len(tagged) / 2:
            standards = " and ".join(self._engine.settings.standards)
            raise ValueError(f"the stream's tags are not those of {standards}; give its --lang")
        return chain(start, rest)

    def _choose(
        self, own: Lemma, guess: Guess, cohort: Cohort
    ) -> tuple[Lemma, str, Reading | None]:
        """`own` and `guess` are of the token's last word: på grunn av is a preposition like av."""
        settings, form = self._engine.settings, cohort.form
        bare = _unquoted(form)
        is_expression = own.form != bare
        if is_expression:
            theirs = self._engine.overrides and self._engine.overrides(bare)
            source: Source = "override" if theirs else "model"
            own = replace(own, lemma=theirs or bare, source=source)
        if own.form != form:
            own = replace(own, form=form)
        allowed = [self._morphology_of(tuple(reading.tags)) for reading in cohort.readings]
        lemmas = guess.by_lemma()
        best = next((tag for tag in self._ranked(guess) if self._analyses[tag] in allowed), None)
        if best is not None:
            pos, tag = settings.tags[best]
            pairs = zip(cohort.readings, allowed, strict=True)
            fitting = [reading for reading, analysis in pairs if analysis == self._analyses[best]]
            reading = _likeliest(fitting, lemmas, tag)
        elif allowed and (is_expression or _is_mark(cohort)):  # the treebank has no such token
            reading = cohort.readings[0]
            tag = "|".join(part for part in reading.tags if part in self._known)
            pos = part_of_speech(tag)
        else:
            return own, settings.tags[guess.tag][0], None
        spelled = settings.tag_spellings[own.language].get(tag, tag) or None
        lemma, confidence = own.lemma, own.confidence
        if own.source != "override" and not reading.parts:  # else its lemma is a part's
            lemma = _lemma(reading)
            confidence = lemmas.get(lemma, 0.0)
        if (spelled, lemma, confidence) != (own.tag, own.lemma, own.confidence):  # seldom
            own = replace(own, tag=spelled, lemma=lemma, confidence=confidence)
        return own, pos, reading

    def _with_class(self, answer: Lemma, pos: str) -> Lemma:
        features = self._engine.features(answer.form, answer.lemma, pos, answer.tag or "")
        if (pos or None, features) == (answer.pos, answer.features):
            return answer
        return replace(answer, pos=pos or None, features=features)

    def _ranked(self, guess: Guess) -> Iterator[int]:
        """The likeliest tag of each of the ten best analyses. The first is mostly enough."""
        assert guess.tag_shares is not None
        yield guess.tag
        seen = {self._analyses[guess.tag]}
        for number in np.argsort(-guess.tag_shares, kind="stable").tolist():
            if len(seen) == BEST or not guess.tag_shares[number]:
                break
            # Punctuation's is empty, as is that of any unknown tag. "Ukjent" is no analysis either.
            if (analysis := self._analyses[number]) not in seen and analysis - {_UNKNOWN}:
                seen.add(analysis)
                yield number


def _likeliest(readings: Sequence[Reading], lemmas: Mapping[str, float], tag: str) -> Reading:
    """The reading with the likeliest lemma, and of those the one whose tags are nearest."""
    if len(readings) == 1:
        return readings[0]
    parts = set(tag.split("|"))

    def merit(reading: Reading) -> tuple[float, int]:
        differences = parts ^ set(reading.tags)
        return lemmas.get(_lemma(reading), 0), -len(differences)

    return max(readings, key=merit)


def _words(cohort: Cohort) -> list[str]:
    """The tagger makes one token of "i dag", where the treebank has two."""
    form = _unquoted(cohort.form)
    words = form.split()
    return words if len(words) > 1 else [form]


def _unquoted(form: str) -> str:
    """The tagger keeps a single quoted word as one token, «Dagbladet», with the word's readings."""
    found = _QUOTED.fullmatch(form)
    return found[1] if found else form


def _is_mark(cohort: Cohort) -> bool:
    """The | after a headline, or a symbol such as &, which the treebank tags by its use."""
    if cohort.form == "|":
        return True
    return "symb" in cohort.readings[0].tags and not any(map(str.isalnum, cohort.form))


def _lemma(reading: Reading) -> str:
    """The tagger writes $ before a punctuation mark."""
    lemma = plain(reading.lemma).replace("\\\\", "\\")
    return lemma[1:] if lemma[:1] == "$" and lemma[1:] and not lemma[1].isalnum() else lemma
