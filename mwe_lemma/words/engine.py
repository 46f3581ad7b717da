"""The word-level engine: sentences of words, each with its lemma and its tag."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice, tee

from mwe_lemma.languages.upos import TAGSETS
from mwe_lemma.lemma import Lemma
from mwe_lemma.lexicons.builtin import builtin
from mwe_lemma.lexicons.look_up import Lexicon, TreebankLexicon
from mwe_lemma.lexicons.modes import DEFAULT_MODE, LexiconMode
from mwe_lemma.text.spelling import clean, plain
from mwe_lemma.text.tokeniser import LONGEST_TOKEN, Gap, Token, Tokeniser
from mwe_lemma.words import choice
from mwe_lemma.words.candidates import Sources
from mwe_lemma.words.neighbours import Neighbours
from mwe_lemma.words.paradigms import revise
from mwe_lemma.words.sentences import split_sentences
from mwe_lemma.words.settings import WordSettings
from mwe_lemma.words.speller import Speller
from mwe_lemma.words.tagger import Guess, Network, Tagger

_READ_AHEAD = 16_384  # tokens

# Given a guess, its part of speech and the standard, the place of the lemma that a lexicon demands.
_Overrule = Callable[[Guess, str, str], int | None]


class WordEngine:
    """`read_ahead` is how many tokens are batched at a time. With fewer, answers start sooner."""

    def __init__(
        self,
        network: Network,
        settings: WordSettings,
        *,
        speller: Speller | None = None,
        standard: str | None = None,
        own: Lexicon | None = None,
        mode: LexiconMode = DEFAULT_MODE,
        overrides: Callable[[str], str | None] | None = None,
    ) -> None:
        """Without a `standard`, each sentence's is detected."""
        self.settings = settings
        self.overrides = overrides
        self.read_ahead = _READ_AHEAD
        self.tagset = TAGSETS[settings.tagset]
        self.tokeniser = Tokeniser(settings.conventions)
        self.seen = TreebankLexicon(settings.words)
        self._speller = speller
        self._mode = mode
        self._standard = standard
        if not standard and len(settings.standards) == 1:
            self._standard = settings.standards[0]
        self._lower_case_tags = [pos not in self.tagset.capitalised for pos, _ in settings.tags]
        self._foreign = choice.foreign_lemmas(settings.words, settings.standards)
        self._overrule = self._overruling(own)
        sources = self._sources(own)
        self._tagger = Tagger(network, settings, sources, overruled=self._overrule is not None)

    def _overruling(self, own: Lexicon | None) -> _Overrule | None:
        if self._mode == "model_lexicon":
            return choice.only_entry
        if self._mode == "model_only" or own is None:
            return None
        return partial(choice.among_entries, known=self.seen.lemmas)

    def _sources(self, own: Lexicon | None) -> Sources:
        settings = self.settings
        reads_lexicons = self._mode != "model_only"
        name = settings.lexicon if reads_lexicons else None
        return Sources(
            rules=settings.rules,
            compounds=settings.compounds,
            seen=self.seen,
            builtin=builtin(name, tuple(settings.standards)) if name else None,
            own=own if reads_lexicons else None,
            neighbours=Neighbours(settings.words) if settings.neighbours else None,
        )

    def analyse_words(
        self, sentences: Iterable[Sequence[str]], n_best: int = 1
    ) -> Iterator[list[Lemma]]:
        guessed = self._sentences(sentences, all_tags=False)
        return (self._analyse(guesses, n_best) for guesses in guessed)

    def weigh_words(
        self, sentences: Iterable[Sequence[str]]
    ) -> Iterator[list[tuple[Lemma, Guess]]]:
        """Each word's answer, with the probabilities of all its lemmas and tags."""
        for guesses in self._sentences(sentences, all_tags=True):
            yield [*zip(self._analyse(guesses, 1), guesses, strict=True)]

    def _sentences(
        self, sentences: Iterable[Sequence[str]], all_tags: bool
    ) -> Iterator[list[Guess]]:
        """Each sentence is read by itself."""
        read, counted = tee(sentences)
        tokens = (
            Token(form, Gap.SPACE if place else Gap.PARAGRAPH)
            for forms in read
            for place, form in enumerate(forms)
        )
        guesses = self._guess(tokens, all_tags)
        return ([*islice(guesses, len(forms))] for forms in counted)

    def analyse_text(self, blocks: Iterable[str], n_best: int = 1) -> Iterator[list[Lemma]]:
        guesses = self._guess(self.tokeniser.tokens(blocks), all_tags=False)
        sentences = split_sentences(guesses, self._lower_case_tags)
        return (self._analyse(sentence, n_best) for sentence in sentences)

    def _guess(self, tokens: Iterable[Token], all_tags: bool) -> Iterator[Guess]:
        number = self.settings.standards.index(self._standard) + 1 if self._standard else 0
        guesses = self._tagger.guess(
            tokens, standard=number, all_tags=all_tags, read_ahead=self.read_ahead
        )
        if not self._speller or self.settings.paradigm == "joint":
            return guesses
        return revise(
            guesses,
            settings=self.settings,
            seen=self.seen,
            speller=self._speller,
            read_ahead=self.read_ahead,
        )

    def _analyse(self, sentence: Sequence[Guess], n_best: int) -> list[Lemma]:
        if not sentence:
            return []
        standard = self._standard or self._detect_standard(sentence)
        classes, tags = self._tags(sentence, standard)
        lemmas, shares = self._best(sentence, classes, tags, standard)
        if not self._foreign[standard].isdisjoint(lemmas):
            sentence = self._in_standard(sentence, classes, lemmas, standard)
            lemmas, shares = self._best(sentence, classes, tags, standard)
        classes = self.tagset.refine(classes, tags, lemmas)
        words = zip(sentence, lemmas, shares, classes, tags, strict=True)
        return self._results(words, standard, n_best)

    def _detect_standard(self, sentence: Sequence[Guess]) -> str:
        by_standard = zip(*[guess.standards for guess in sentence], strict=True)
        totals = [sum(scores) for scores in by_standard]
        return self.settings.standards[totals.index(max(totals))]

    def _tags(
        self, sentence: Sequence[Guess], standard: str
    ) -> tuple[Sequence[str], Sequence[str]]:
        """Each word's part of speech, and its tag as the standard writes it."""
        classes, tags = zip(*[self.settings.tags[guess.tag] for guess in sentence], strict=True)
        if spellings := self.settings.tag_spellings[standard]:
            return classes, [spellings.get(tag, tag) for tag in tags]
        return classes, tags

    def _in_standard(
        self,
        sentence: Sequence[Guess],
        classes: Sequence[str],
        lemmas: Sequence[str],
        standard: str,
    ) -> list[Guess]:
        foreign = self._foreign[standard]
        revised = list(sentence)
        for place, (guess, pos, lemma) in enumerate(zip(sentence, classes, lemmas, strict=True)):
            if lemma in foreign:
                revised[place] = choice.in_standard(guess, pos, standard, self.seen, foreign)
        return revised

    def _best(
        self, sentence: Sequence[Guess], classes: Sequence[str], tags: Sequence[str], standard: str
    ) -> tuple[list[str], list[float]]:
        """Each word's lemma, and its probability."""
        if self._overrule is None:
            lemmas = [guess.word.lemmas[guess.best] for guess in sentence]
            return lemmas, [guess.shares[guess.best] for guess in sentence]
        chosen = [
            self._by_lexicon(self._overrule, guess, pos, tag, standard)
            for guess, pos, tag in zip(sentence, classes, tags, strict=True)
        ]
        return [lemma for lemma, _ in chosen], [share for _, share in chosen]

    def _by_lexicon(
        self, overrule: _Overrule, guess: Guess, pos: str, tag: str, standard: str
    ) -> tuple[str, float]:
        lemmas, shares = guess.word.lemmas, guess.shares
        if pos == "PROPN" and self._mode == "model_lexicon":
            name = self.tagset.name_lemma(lemmas[0], tag)
            if name is not None:
                return name, shares[lemmas.index(name)] if name in lemmas else 0.0
        place = overrule(guess, pos, standard)
        if place is None:
            place = guess.best
        return lemmas[place], shares[place]

    def _results(
        self, words: Iterable[tuple[Guess, str, float, str, str]], standard: str, n_best: int
    ) -> list[Lemma]:
        """Each word comes with its chosen lemma, probability, part of speech and tag."""
        results, overrides = [], self.overrides
        for guess, lemma, share, pos, tag in words:
            form, _, start, end = guess.token
            word = guess.word
            source = word.sources.get(lemma, "model")
            others = _alternatives(guess, lemma)[: n_best - 1] if n_best > 1 else ()
            if overrides and (own := _overridden(overrides, form, lemma)):
                lemma, share, others, source = own, 1.0, (), "override"
            elif len(form) > LONGEST_TOKEN:
                lemma, share, source = form, 0.0, "kept"
            elif lemma != form and lemma == word.lemmas[0] and lemma == plain(form):
                lemma = clean(form) or form  # an unchanged word keeps its own apostrophes
            about = standard, pos or None, tag or pos or None, start, end
            results.append(Lemma(form, lemma, share, others, source, *about))
        return results


def _overridden(overrides: Callable[[str], str | None], form: str, lemma: str) -> str | None:
    """At a sentence's start, Bilene is still the user's bilene."""
    own = overrides(form)
    if not own and lemma.islower():
        return overrides(form.lower())
    return own


def _alternatives(guess: Guess, chosen: str) -> tuple[tuple[str, float], ...]:
    pairs = zip(guess.word.lemmas, guess.shares, strict=False)
    return tuple(sorted((pair for pair in pairs if pair[0] != chosen), key=lambda pair: -pair[1]))
