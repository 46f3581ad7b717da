"""The word-level engine: sentences of words, each with its lemma and its tag."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import make_dataclass
from functools import partial
from itertools import islice, tee

from mwe_lemma import languages
from mwe_lemma.languages.tagset import UD
from mwe_lemma.languages.upos import TAGSETS
from mwe_lemma.lemma import Lemma
from mwe_lemma.lexicons.builtin import builtin
from mwe_lemma.lexicons.look_up import Lexicon, TreebankLexicon
from mwe_lemma.lexicons.modes import DEFAULT_MODE, LexiconMode
from mwe_lemma.text.spelling import clean, plain
from mwe_lemma.text.tokeniser import LONGEST_TOKEN, Gap, Token, Tokeniser
from mwe_lemma.words import choice
from mwe_lemma.words.candidates import Sources
from mwe_lemma.words.neighbours import neighbours_of
from mwe_lemma.words.paradigms import revise
from mwe_lemma.words.sentences import SentenceSplitter
from mwe_lemma.words.settings import WordSettings
from mwe_lemma.words.speller import Speller
from mwe_lemma.words.tagger import Guess, Network, Tagger
from mwe_lemma.words.vocabulary import Vocabulary

_READ_AHEAD = 16_384  # tokens

# A frozen dataclass takes four times as long to fill, so a word's result is frozen afterwards.
_Unfrozen = make_dataclass("_Unfrozen", Lemma.__slots__, slots=True)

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
        self.seen = TreebankLexicon(settings.words)
        self._speller = speller
        self._mode = mode
        self._standard = standard
        if not standard and len(settings.standards) == 1:
            self._standard = settings.standards[0]
        self._foreign = choice.foreign_lemmas(settings.words, settings.standards)
        self._overrule = self._overruling(own)
        rules = languages.find(settings.standards[0]).text_rules
        self._vocabulary = vocabulary = Vocabulary(self._sources(own), rules)
        conventions = settings.conventions
        if not rules.has_clitics:
            conventions = conventions._replace(proclitics=(), enclitics=())
        self.tokeniser = Tokeniser(conventions, vocabulary.word_class, rules.is_contraction)
        self._splitter = SentenceSplitter(settings.tags, self.tagset, rules)
        self._tagger = Tagger(network, settings, vocabulary, overruled=self._overrule is not None)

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
        language = languages.find(settings.standards[0])
        return Sources(
            language=language,
            groups=settings.groups,
            rules=settings.rules,
            compounds=settings.compounds,
            seen=self.seen,
            builtin=builtin(name, tuple(settings.standards)) if name else None,
            own=own if reads_lexicons else None,
            neighbours=neighbours_of(settings.words, language, settings.groups)
            if settings.neighbours
            else None,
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
        guesses = self._guess(tokens, all_tags, _READ_AHEAD)
        return ([*islice(guesses, len(forms))] for forms in counted)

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
        guesses = self._guess(tokens, all_tags=False, read_ahead=read_ahead or _READ_AHEAD)
        sentences = self._splitter.split(guesses, paragraphs_only=sentence_per_line)
        return (self._analyse(sentence, n_best) for sentence in sentences)

    def _guess(self, tokens: Iterable[Token], all_tags: bool, read_ahead: int) -> Iterator[Guess]:
        number = self.settings.standards.index(self._standard) + 1 if self._standard else 0
        guesses = self._tagger.guess(
            tokens, standard=number, all_tags=all_tags, read_ahead=read_ahead
        )
        if not self._speller or self.settings.paradigm == "joint":
            return guesses
        return revise(
            guesses,
            settings=self.settings,
            seen=self.seen,
            speller=self._speller,
            read_ahead=read_ahead,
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
        results, overrides, features_of = [], self.overrides, self.features
        for guess, lemma, share, pos, tag in words:
            form, _, start, end = guess.token
            word = guess.word
            source = word.sources.get(lemma, "model")
            others = _alternatives(guess, lemma)[: n_best - 1] if n_best > 1 else ()
            features = features_of(form, lemma, pos, tag)
            if overrides and (own := _overridden(overrides, self._vocabulary.joined(form), lemma)):
                lemma, share, others, source = own, 1.0, (), "override"
            elif len(form) > LONGEST_TOKEN:
                lemma, share, source = form, 0.0, "kept"
            elif lemma != form and lemma == word.lemmas[0] and lemma == plain(form):
                lemma = clean(form) or form  # an unchanged word keeps its own apostrophes
            about = standard, pos or None, tag or pos or None, start, end, features
            result = _Unfrozen(form, lemma, share, others, source, *about)
            result.__class__ = Lemma
            results.append(result)
        return results


def _no_features(form: str, lemma: str, pos: str, tag: str) -> str | None:
    return None


def _overridden(overrides: Callable[[str], str | None], form: str, lemma: str) -> str | None:
    """At a sentence's start, Bilene is still the user's bilene."""
    own = overrides(form)
    if not own and lemma.islower():
        return overrides(form.lower())
    return own


def _alternatives(guess: Guess, chosen: str) -> tuple[tuple[str, float], ...]:
    pairs = zip(guess.word.lemmas, guess.shares, strict=False)
    return tuple(sorted((pair for pair in pairs if pair[0] != chosen), key=lambda pair: -pair[1]))
