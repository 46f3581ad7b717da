"""The word-level engine: sentences of words, each with its lemma and its tag."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import accumulate, chain, groupby, pairwise, repeat
from typing import TypeVar

import numpy as np

from mwe_lemma import languages
from mwe_lemma.languages.tagset import UD
from mwe_lemma.languages.upos import TAGSETS
from mwe_lemma.lemma import Lemma, lemmas_of
from mwe_lemma.lexicons.look_up import Lexicon
from mwe_lemma.lexicons.modes import DEFAULT_MODE, LexiconMode
from mwe_lemma.runtime.collector import collection_paused
from mwe_lemma.text.spelling import clean, plain
from mwe_lemma.text.tokeniser import LONGEST_TOKEN, Gap, Token, Tokeniser
from mwe_lemma.words import choice
from mwe_lemma.words.candidates import Sources
from mwe_lemma.words.forms import Forms
from mwe_lemma.words.guesses import Guess, Guesses
from mwe_lemma.words.neighbours import neighbours_of
from mwe_lemma.words.paradigms import revise
from mwe_lemma.words.sentences import SentenceSplitter
from mwe_lemma.words.settings import WordSettings
from mwe_lemma.words.speller import Speller
from mwe_lemma.words.tagger import Network, Tagger, Window, windows
from mwe_lemma.words.true_case import TrueCase
from mwe_lemma.words.vocabulary import Vocabulary

_READ_AHEAD = 16_384  # tokens

_Item = TypeVar("_Item")

# Given a guess, its part of speech and the standard, the place of the lemma that a lexicon demands.
_Overrule = Callable[[Guess, str, str], int | None]


class WordEngine:
    def __init__(
        self,
        network: Network,
        settings: WordSettings,
        *,
        speller: Speller | None = None,
        standard: str | None = None,
        builtin: Lexicon | None = None,
        own: Lexicon | None = None,
        mode: LexiconMode = DEFAULT_MODE,
        overrides: Callable[[str], str | None] | None = None,
    ) -> None:
        """Without a `standard`, each sentence's is detected."""
        self.settings = settings
        self.overrides = overrides
        self.tagset = TAGSETS[settings.tagset]
        # A treebank without features may still have a few, such as ExtPos.
        with_features = sum("=" in tag for _, tag in settings.tags)
        has_features = self.tagset is not UD or 2 * with_features > len(settings.tags)
        self.features = self.tagset.features if has_features else _no_features
        self.seen = settings.words
        self._speller = speller
        self._mode = mode
        self._standard = standard
        if not standard and len(settings.standards) == 1:
            self._standard = settings.standards[0]
        self._foreign = {name: {*self.seen.foreign_lemmas(name)} for name in settings.standards}
        self._classes = [pos for pos, _ in settings.tags]
        self._tags = {  # as each standard writes them
            name: [spellings.get(tag, tag) for _, tag in settings.tags]
            for name, spellings in settings.tag_spellings.items()
        }
        self._overrule = self._overruling(own)
        rules = languages.find(settings.standards[0]).text_rules
        self._vocabulary = vocabulary = Vocabulary(self._sources(builtin, own), rules)
        conventions = settings.conventions
        if not rules.has_clitics:
            conventions = conventions._replace(proclitics=(), enclitics=())
        self.tokeniser = Tokeniser(conventions, vocabulary.word_class, rules.is_contraction)
        self._splitter = SentenceSplitter(settings.tags, self.tagset, rules)
        forms = Forms(network.forms, settings, vocabulary, overruled=self._overrule is not None)
        self._tagger = Tagger(network, forms, TrueCase(vocabulary.sources))

    def _overruling(self, own: Lexicon | None) -> _Overrule | None:
        if self._mode == "model_lexicon":
            return choice.only_entry
        if self._mode == "model_only" or own is None:
            return None
        return partial(choice.among_entries, known=self.seen.lemmas)

    def _sources(self, builtin: Lexicon | None, own: Lexicon | None) -> Sources:
        settings = self.settings
        reads_lexicons = self._mode != "model_only"
        language = languages.find(settings.standards[0])
        return Sources(
            language=language,
            groups=settings.groups,
            rules=settings.rules,
            compounds=settings.compounds,
            seen=self.seen,
            builtin=builtin if reads_lexicons else None,
            own=own if reads_lexicons else None,
            neighbours=neighbours_of(settings.words, language, settings.groups)
            if settings.neighbours
            else None,
        )

    def analyse_words(
        self, sentences: Iterable[Sequence[str]], n_best: int = 1
    ) -> Iterator[list[Lemma]]:
        """Each sentence is read by itself."""
        for chunk in _chunks(sentences, len, _READ_AHEAD):
            yield from self._analyse_given(chunk, n_best, all_tags=False)[0]

    def weigh_words(
        self, sentences: Iterable[Sequence[str]]
    ) -> Iterator[list[tuple[Lemma, Guess]]]:
        """Each word's answer, with the probabilities of all its lemmas and tags."""
        for chunk in _chunks(sentences, len, _READ_AHEAD):
            results, guesses = self._analyse_given(chunk, 1, all_tags=True)
            yield from ([*zip(words, guesses, strict=False)] for words in results)

    @collection_paused()
    def _analyse_given(
        self, sentences: Sequence[Sequence[str]], n_best: int, all_tags: bool
    ) -> tuple[list[list[Lemma]], Iterator[Guess]]:
        cut = [window for forms in sentences for window in windows(_tokens(forms))]
        if not cut:
            return [[] for _ in sentences], iter(())
        guesses = self._guess(cut, all_tags)
        return self._analyse(guesses, [*map(len, sentences)], n_best), guesses.each()

    def analyse_text(
        self,
        blocks: Iterable[str],
        n_best: int = 1,
        *,
        sentence_per_line: bool = False,
        read_ahead: int | None = None,
    ) -> Iterator[list[Lemma]]:
        """`read_ahead` is how many tokens are batched at a time."""
        if read_ahead is not None and read_ahead < 1:
            raise ValueError(f"read_ahead must be at least 1, not {read_ahead}")
        tokens = self.tokeniser.tokens(blocks, Gap.PARAGRAPH if sentence_per_line else Gap.LINE)
        cut = chain.from_iterable(map(windows, _paragraphs(tokens)))
        chunks = _chunks(cut, lambda window: len(window.tokens), read_ahead or _READ_AHEAD)
        guesses = chain.from_iterable(self._guess(chunk, all_tags=False).each() for chunk in chunks)
        sentences = self._splitter.split(guesses, paragraphs_only=sentence_per_line)
        return (self._analyse(Guesses.of(words), [len(words)], n_best)[0] for words in sentences)

    @collection_paused()
    def _guess(self, cut: Sequence[Window], all_tags: bool) -> Guesses:
        number = self.settings.standards.index(self._standard) + 1 if self._standard else 0
        guesses = self._tagger.guess(cut, standard=number, all_tags=all_tags)
        if self._speller and self.settings.paradigm != "joint":
            return revise(guesses, self.settings, self._speller)
        return guesses

    def _analyse(self, guesses: Guesses, lengths: Sequence[int], n_best: int) -> list[list[Lemma]]:
        """The results of sentences of these lengths. Each step takes all their words at once."""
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
            if self.overrides or form != word.lemmas[0] or len(form) > LONGEST_TOKEN:
                results[place] = self._corrected(results[place], word.lemmas[0])
        return [results[own] for own in sentences]

    def _detect_standard(self, guesses: Guesses, sentence: slice) -> str:
        scores = np.reshape(guesses.standards[sentence], (-1, len(self.settings.standards)))
        return self.settings.standards[int(scores.sum(0, np.float64).argmax())]

    def _choose(
        self, guesses: Guesses, standards: Sequence[str]
    ) -> tuple[Guesses, list[str], list[float]]:
        """Each word's lemma and its probability, where a lexicon or the standard may overrule."""
        pairs = zip(guesses.words, guesses.best, strict=True)
        lemmas = [word.lemmas[best] for word, best in pairs]
        confidences, changed = [*guesses.confidences], {}
        for place, standard in enumerate(standards):
            foreign = self._foreign[standard]
            if not self._overrule and lemmas[place] not in foreign:
                continue
            guess = guesses.at(place)
            lemma, confidence = self._by_lexicon(guess, standard)
            if lemma in foreign:
                pos = self._classes[guess.tag]
                changed[place] = choice.in_standard(guess, pos, standard, self.seen, foreign)
                lemma, confidence = self._by_lexicon(changed[place], standard)
            lemmas[place], confidences[place] = lemma, confidence
        return guesses.with_guesses(changed), lemmas, confidences

    def _by_lexicon(self, guess: Guess, standard: str) -> tuple[str, float]:
        lemmas, pos = guess.word.lemmas, self._classes[guess.tag]
        if pos == "PROPN" and self._mode == "model_lexicon":
            name = self.tagset.name_lemma(lemmas[0], self._tags[standard][guess.tag])
            if name is not None:
                return name, guess.by_lemma().get(name, 0.0)
        place = self._overrule(guess, pos, standard) if self._overrule else None
        if place is None:
            return lemmas[guess.best], guess.confidence
        return lemmas[place], float(guess.shares[place])

    def _corrected(self, result: Lemma, first_candidate: str) -> Lemma:
        """For a word that the user overrides, or that the network read in another spelling."""
        form, lemma = result.form, result.lemma
        if self.overrides:
            own = _overridden(self.overrides, self._vocabulary.joined(form), lemma)
            if own:
                return replace(
                    result, lemma=own, confidence=1.0, alternatives=(), source="override"
                )
        if len(form) > LONGEST_TOKEN:
            return replace(result, lemma=form, confidence=0.0, source="kept")
        if lemma != form and lemma == first_candidate and lemma == plain(form):
            return replace(result, lemma=clean(form) or form)  # it keeps its own apostrophes
        return result


def _chunks(
    items: Iterable[_Item], size_of: Callable[[_Item], int], least: int
) -> Iterator[list[_Item]]:
    chunk, size = [], 0
    for item in items:
        chunk.append(item)
        size += size_of(item) or 1
        if size >= least:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


def _paragraphs(tokens: Iterable[Token]) -> Iterator[Iterator[Token]]:
    count = 0

    def number(token: Token) -> int:
        nonlocal count
        count += token.gap is paragraph
        return count

    paragraph = Gap.PARAGRAPH
    return (own for _, own in groupby(tokens, number))


_after_space = lru_cache(1 << 14)(partial(Token, gap=Gap.SPACE))


def _tokens(forms: Sequence[str]) -> list[Token]:
    """A sentence that was given as words. They have no offsets, so equal ones share a token."""
    tokens = [*map(_after_space, forms)]
    if tokens:
        tokens[0] = Token(forms[0], Gap.PARAGRAPH)
    return tokens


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
