"""The word-level engine: sentences of words, each with its lemma and its tag."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain

from mwe_lemma import languages
from mwe_lemma.lemma import Lemma
from mwe_lemma.lexicons.look_up import Lexicon
from mwe_lemma.lexicons.modes import DEFAULT_MODE, LexiconMode
from mwe_lemma.runtime.collector import collection_paused
from mwe_lemma.text.tokeniser import Gap, Tokeniser
from mwe_lemma.words.candidates import Sources
from mwe_lemma.words.forms import Forms
from mwe_lemma.words.guesses import Guess, Guesses
from mwe_lemma.words.neighbours import neighbours_of
from mwe_lemma.words.paradigms import revise
from mwe_lemma.words.results import Results
from mwe_lemma.words.sentences import SentenceSplitter
from mwe_lemma.words.settings import WordSettings
from mwe_lemma.words.speller import Speller
from mwe_lemma.words.tagger import Network, Tagger
from mwe_lemma.words.true_case import TrueCase
from mwe_lemma.words.vocabulary import Vocabulary
from mwe_lemma.words.windows import Window, chunks, sentence_windows, text_windows

_READ_AHEAD = 16_384  # tokens
_RESULTS_AT_ONCE = 256  # words of raw text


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
        self.seen = settings.words
        self._speller = speller
        if not standard and len(settings.standards) == 1:
            standard = settings.standards[0]
        self._standard_number = settings.standards.index(standard) + 1 if standard else 0
        rules = languages.find(settings.standards[0]).text_rules
        if mode == "model_only":
            builtin = own = None
        vocabulary = Vocabulary(self._sources(builtin, own), rules)
        self._results = results = Results(
            settings, vocabulary, standard=standard, mode=mode, overrides=overrides
        )
        self.tagset, self.features = results.tagset, results.features
        conventions = settings.conventions
        if not rules.has_clitics:
            conventions = conventions._replace(proclitics=(), enclitics=())
        self.tokeniser = Tokeniser(conventions, vocabulary.word_class, rules.is_contraction)
        self._splitter = SentenceSplitter(settings.tags, self.tagset, rules)
        forms = Forms(network.forms, settings, vocabulary, overruled=results.overrule is not None)
        self._tagger = Tagger(network, forms, TrueCase(vocabulary.sources))

    def _sources(self, builtin: Lexicon | None, own: Lexicon | None) -> Sources:
        settings = self.settings
        language = languages.find(settings.standards[0])
        return Sources(
            language=language,
            groups=settings.groups,
            rules=settings.rules,
            compounds=settings.compounds,
            seen=self.seen,
            builtin=builtin,
            own=own,
            neighbours=neighbours_of(settings.words, language, settings.groups)
            if settings.neighbours
            else None,
        )

    def analyse_words(
        self, sentences: Iterable[Sequence[str]], n_best: int = 1
    ) -> Iterator[list[Lemma]]:
        """Each sentence is read by itself."""
        for chunk in chunks(sentences, len, _READ_AHEAD):
            yield from self._analyse_given(chunk, n_best, all_tags=False)[0]

    def weigh_words(
        self, sentences: Iterable[Sequence[str]]
    ) -> Iterator[list[tuple[Lemma, Guess]]]:
        """Each word's answer, with the probabilities of all its lemmas and tags."""
        for chunk in chunks(sentences, len, _READ_AHEAD):
            results, guesses = self._analyse_given(chunk, 1, all_tags=True)
            yield from ([*zip(words, guesses, strict=False)] for words in results)

    @collection_paused()
    def _analyse_given(
        self, sentences: Sequence[Sequence[str]], n_best: int, all_tags: bool
    ) -> tuple[list[list[Lemma]], Iterator[Guess]]:
        cut = [window for forms in sentences for window in sentence_windows(forms)]
        if not cut:
            return [[] for _ in sentences], iter(())
        guesses = self._guess(cut, all_tags)
        return self._results.of(guesses, [*map(len, sentences)], n_best), guesses.each()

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
        read_ahead = read_ahead or _READ_AHEAD
        tokens = self.tokeniser.tokens(blocks, Gap.PARAGRAPH if sentence_per_line else Gap.LINE)
        cuts = chunks(text_windows(tokens), lambda window: len(window.tokens), read_ahead)
        guesses = chain.from_iterable(self._guess(cut, all_tags=False).each() for cut in cuts)
        sentences = self._splitter.split(guesses, paragraphs_only=sentence_per_line)
        groups = chunks(sentences, len, min(read_ahead, _RESULTS_AT_ONCE))
        return chain.from_iterable(self._analyse_found(group, n_best) for group in groups)

    @collection_paused()
    def _analyse_found(self, sentences: Sequence[list[Guess]], n_best: int) -> list[list[Lemma]]:
        guesses = Guesses.of([*chain.from_iterable(sentences)])
        return self._results.of(guesses, [*map(len, sentences)], n_best)

    @collection_paused()
    def _guess(self, cut: Sequence[Window], all_tags: bool) -> Guesses:
        guesses = self._tagger.guess(cut, standard=self._standard_number, all_tags=all_tags)
        if self._speller and self.settings.paradigm != "joint":
            return revise(guesses, self.settings, self._speller)
        return guesses
