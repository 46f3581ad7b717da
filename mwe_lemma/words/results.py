"""From the network's guesses to the words' results. Each step takes many sentences at once."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, pairwise, repeat

import numpy as np

from mwe_lemma.languages.tagset import UD
from mwe_lemma.languages.upos import TAGSETS
from mwe_lemma.lemma import Lemma, lemmas_of
from mwe_lemma.lexicons.modes import LexiconMode
from mwe_lemma.text.spelling import clean, plain
from mwe_lemma.text.tokeniser import LONGEST_TOKEN
from mwe_lemma.words import choice
from mwe_lemma.words.guesses import Guess, Guesses
from mwe_lemma.words.settings import WordSettings
from mwe_lemma.words.vocabulary import Vocabulary

# Given a guess, its part of speech and the standard, the place of the lemma that a lexicon demands.
_Overrule = Callable[[Guess, str, str], int | None]


class Results:
    def __init__(
        self,
        settings: WordSettings,
        vocabulary: Vocabulary,
        *,
        standard: str | None,
        mode: LexiconMode,
        overrides: Callable[[str], str | None] | None,
    ) -> None:
        self._standards, self._standard = settings.standards, standard
        self._seen, self._vocabulary = settings.words, vocabulary
        self._mode, self._overrides = mode, overrides
        self.overrule: _Overrule | None = None
        if mode == "model_lexicon":
            self.overrule = choice.only_entry
        elif vocabulary.sources.own is not None:
            self.overrule = partial(choice.among_entries, known=self._seen.lemmas)
        self.tagset = TAGSETS[settings.tagset]
        # A treebank without features may still have a few, such as ExtPos.
        with_features = sum("=" in tag for _, tag in settings.tags)
        has_features = self.tagset is not UD or 2 * with_features > len(settings.tags)
        self.features = self.tagset.features if has_features else _no_features
        self._foreign = {name: {*self._seen.foreign_lemmas(name)} for name in settings.standards}
        self._classes = [pos for pos, _ in settings.tags]
        self._tags = {  # as each standard writes them
            name: [spellings.get(tag, tag) for _, tag in settings.tags]
            for name, spellings in settings.tag_spellings.items()
        }

    def of(self, guesses: Guesses, lengths: Sequence[int], n_best: int) -> list[list[Lemma]]:
        """The results of sentences of these lengths."""
        sentences = [slice(*ends) for ends in pairwise(accumulate(lengths, initial=0))]
        standards: list[str] = []
        tags: list[str] = []
        for own, length in zip(sentences, lengths, strict=True):
            standard = self._standard or self._detect_standard(guesses, own)
            standards += [standard] * length
            tags += map(self._tags[standard].__getitem__, guesses.tags[own])
        guesses, lemmas, confidences = self._choose(guesses, standards)
        rough = [self._classes[tag] for tag in guesses.tags]
        classes: list[str] = []
        for own in sentences:
            classes += self.tagset.refine(rough[own], tags[own], lemmas[own])

        words = guesses.words
        forms = [token.form for token in guesses.tokens]
        results = lemmas_of(
            len(forms),
            form=forms,
            lemma=lemmas,
            confidence=confidences,
            alternatives=_alternatives(guesses, lemmas, n_best - 1),
            source=map(dict.get, [word.sources for word in words], lemmas, repeat("model")),
            language=standards,
            pos=[pos or None for pos in classes],
            tag=[tag or pos or None for pos, tag in zip(classes, tags, strict=True)],
            start=[token.start for token in guesses.tokens],
            end=[token.end for token in guesses.tokens],
            features=map(self.features, forms, lemmas, classes, tags),
        )
        for place, (form, word) in enumerate(zip(forms, words, strict=True)):
            if self._overrides or form != word.lemmas[0] or len(form) > LONGEST_TOKEN:
                results[place] = self._corrected(results[place], word.lemmas[0])
        return [results[own] for own in sentences]

    def _detect_standard(self, guesses: Guesses, sentence: slice) -> str:
        scores = np.reshape(guesses.standards[sentence], (-1, len(self._standards)))
        return self._standards[int(scores.sum(0, np.float64).argmax())]

    def _choose(
        self, guesses: Guesses, standards: Sequence[str]
    ) -> tuple[Guesses, list[str], list[float]]:
        """Each word's lemma and its probability, where a lexicon or the standard may overrule."""
        pairs = zip(guesses.words, guesses.best, strict=True)
        lemmas = [word.lemmas[best] for word, best in pairs]
        confidences, changed = [*guesses.confidences], {}
        for place, standard in enumerate(standards):
            foreign = self._foreign[standard]
            if not self.overrule and lemmas[place] not in foreign:
                continue
            guess = guesses.at(place)
            lemma, confidence = self._by_lexicon(guess, standard)
            if lemma in foreign:
                pos = self._classes[guess.tag]
                revised = choice.in_standard(guess, pos, standard, self._seen, foreign)
                if revised is not guess:
                    changed[place] = revised
                    lemma, confidence = self._by_lexicon(revised, standard)
            lemmas[place], confidences[place] = lemma, confidence
        return guesses.with_guesses(changed), lemmas, confidences

    def _by_lexicon(self, guess: Guess, standard: str) -> tuple[str, float]:
        lemmas, pos = guess.word.lemmas, self._classes[guess.tag]
        if pos == "PROPN" and self._mode == "model_lexicon":
            name = self.tagset.name_lemma(lemmas[0], self._tags[standard][guess.tag])
            if name is not None:
                return name, guess.by_lemma().get(name, 0.0)
        place = self.overrule(guess, pos, standard) if self.overrule else None
        if place is None:
            return lemmas[guess.best], guess.confidence
        return lemmas[place], float(guess.shares[place])

    def _corrected(self, result: Lemma, first_candidate: str) -> Lemma:
        """For a word that the user overrides, or that the network read in another spelling."""
        form, lemma = result.form, result.lemma
        if self._overrides:
            own = _overridden(self._overrides, self._vocabulary.joined(form), lemma)
            if own:
                return replace(
                    result, lemma=own, confidence=1.0, alternatives=(), source="override"
                )
        if len(form) > LONGEST_TOKEN:
            return replace(result, lemma=form, confidence=0.0, source="kept")
        if lemma != form and lemma == first_candidate and lemma == plain(form):
            return replace(result, lemma=clean(form) or form)  # it keeps its own apostrophes
        return result


def _no_features(form: str, lemma: str, pos: str, tag: str) -> str | None:
    return None


def _overridden(overrides: Callable[[str], str | None], form: str, lemma: str) -> str | None:
    """At a sentence's start, Bilene is still the user's bilene."""
    own = overrides(form)
    if not own and lemma.islower():
        return overrides(form.lower())
    return own


def _alternatives(
    guesses: Guesses, lemmas: Sequence[str], most: int
) -> Iterator[tuple[tuple[str, float], ...]]:
    def besides(guess: Guess, chosen: str) -> tuple[tuple[str, float], ...]:
        others = (pair for pair in guess.by_lemma().items() if pair[0] != chosen)
        return tuple(sorted(others, key=lambda pair: -pair[1])[:most])

    return map(besides, guesses.each(), lemmas) if most else repeat(())
