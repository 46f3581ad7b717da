"""The public calls."""

import dataclasses
import functools
import gc
import operator
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import repeat
from pathlib import Path
from typing import Any, NamedTuple, get_args

from mwe_lemma import arguments, model_folder
from mwe_lemma.arguments import Errors
from mwe_lemma.engines import open_engine, open_word_engine
from mwe_lemma.model_folder import ModelFolder, open_folder
from mwe_lemma.overrides import Overrides, read_overrides
from mwe_lemma.phrases.by_words import rank_by_words
from mwe_lemma.phrases.mention import Mention, Ranking, Text
from mwe_lemma.phrases.number import Number, in_singular
from mwe_lemma.words import sgjp
from mwe_lemma.words.choice import LexiconMode
from mwe_lemma.words.engine import DEFAULT_MODE, LEXICON_MODES, WordEngine
from mwe_lemma.words.lemma import Lemma
from mwe_lemma.words.lexicon_file import OwnLexicon, read_lexicon


class _Options(NamedTuple):
    model: str | Path  # a language or a hub id finds its model on another machine too
    threads: int
    overrides: Overrides
    lexicon: OwnLexicon | None
    lexicon_mode: LexiconMode
    standard: str | None


class Lemmatizer:
    """What `load` returns. It may be shared between threads and pickled for other processes."""

    def __init__(self, folder: ModelFolder, options: _Options) -> None:
        self.language = options.standard or folder.language
        self._folder, self._options, self._overrides = folder, options, options.overrides
        self._engine = None if folder.kind == "words" else open_engine(folder, options.threads)
        if self._engine is None or options.standard:
            self.word_engine  # noqa: B018 - a fault is to show now, not at the first call

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (self._options,)

    @functools.cached_property
    def word_engine(self) -> WordEngine:
        """Beside a model of Polish phrases, it is the embedded one, loaded at its first use."""
        folder = open_folder(model_folder.POLISH_WORDS) if self._engine else self._folder
        _, threads, overrides, lexicon, mode, standard = self._options
        own = overrides.get if overrides else None
        return open_word_engine(folder, threads, standard, lexicon, mode, own)

    def lemmatize_phrases(
        self,
        phrases: Iterable[tuple[str, str]],
        *,
        n_best: int = 1,
        number: Number = "keep",
        errors: Errors = "raise",
    ) -> list[Lemma]:
        """Lemmatise pairs of the text to a phrase's left, which may be empty, and the phrase."""
        mentions = [Mention.after(*arguments.pair(*item)) for item in enumerate(phrases)]
        return self.lemmatize_mentions(mentions, n_best=n_best, number=number, errors=errors)

    def lemmatize_spans(
        self,
        text: str,
        spans: Iterable[tuple[int, int]],
        *,
        n_best: int = 1,
        number: Number = "keep",
        errors: Errors = "raise",
    ) -> list[Lemma]:
        """Lemmatise each `text[start:end]`, reading the text around it. Spans may nest."""
        if not isinstance(text, str):
            raise TypeError(f"the text must be a string, not {type(text).__name__}")
        bounds = [arguments.offsets(place, span) for place, span in enumerate(spans)]
        mentions: dict[int, Mention] = {}
        whole = Text(text)
        for place, (start, end) in enumerate(bounds):
            if 0 <= start <= end <= len(text):
                if arguments.is_answerable(
                    f"phrase {place}", text[start : start + 30], end - start, errors
                ):
                    mentions[place] = whole.mention(start, end)
            elif errors == "raise":
                raise ValueError(
                    f"span {place}, ({start}, {end}), is out of range: it needs "
                    f"0 <= start <= end <= {len(text)}, the length of the text"
                )
        lemmas = iter(
            self.lemmatize_mentions(
                [*mentions.values()], n_best=n_best, number=number, errors=errors
            )
        )
        return [
            dataclasses.replace(
                next(lemmas)
                if place in mentions
                else self._kept(text[max(start, 0) : max(end, 0)]),
                start=start,
                end=end,
            )
            for place, (start, end) in enumerate(bounds)
        ]

    def lemmatize_mentions(
        self,
        mentions: Sequence[Mention],
        *,
        n_best: int = 1,
        number: Number = "keep",
        errors: Errors = "raise",
    ) -> list[Lemma]:
        """What the two calls above share, for the project's own commands."""
        n_best = arguments.n_best(n_best, errors)
        if number not in get_args(Number):
            raise ValueError(f"number must be 'keep' or 'singular', not {number!r}")
        answerable = [
            arguments.is_answerable(f"phrase {place}", phrase, len(phrase), errors)
            for place, (_, phrase, *_) in enumerate(mentions)
        ]
        asked = [mention for mention, fits in zip(mentions, answerable, strict=True) if fits]
        rankings: Iterator[tuple[Ranking, str | None]]
        if self._engine:
            ranked = self._engine.rank(asked, n_best)
            if number == "singular":
                ranked = map(in_singular, ranked, asked, repeat(sgjp.required("the singular")))
            rankings = zip(ranked, repeat(None))
        else:
            rankings = rank_by_words(self.word_engine, asked, n_best)
        return [
            self._lemma(phrase, *next(rankings)) if fits else self._kept(phrase)
            for (_, phrase, *_), fits in zip(mentions, answerable, strict=True)
        ]

    def lemmatize_words(
        self, sentences: Iterable[Sequence[str]], *, n_best: int = 1, errors: Errors = "raise"
    ) -> list[list[Lemma]]:
        """Lemmatise and tag sentences that are already cut into words."""
        return _collect(self.stream_words(sentences, n_best=n_best, errors=errors))

    def lemmatize_text(
        self, text: str, *, n_best: int = 1, errors: Errors = "raise"
    ) -> list[list[Lemma]]:
        """Cut a text into sentences and words, and lemmatise and tag those. No text is refused."""
        if not isinstance(text, str):
            raise TypeError(f"the text must be a string, not {type(text).__name__}")
        return _collect(self.stream_text([text], n_best=arguments.n_best(n_best, errors)))

    def stream_words(
        self, sentences: Iterable[Sequence[str]], *, n_best: int = 1, errors: Errors = "raise"
    ) -> Iterator[list[Lemma]]:
        """`lemmatize_words` for more sentences than memory holds."""
        n_best = arguments.n_best(n_best, errors)
        forms = (arguments.forms(number, words, errors) for number, words in enumerate(sentences))
        return self.word_engine.analyse_words(forms, n_best)

    def stream_text(self, pieces: Iterable[str], *, n_best: int = 1) -> Iterator[list[Lemma]]:
        """`lemmatize_text` for a text that comes in pieces of any size, such as a file's lines."""
        return self.word_engine.analyse_text(pieces, arguments.n_best(n_best, "raise"))

    def _kept(self, form: str) -> Lemma:
        return Lemma(form, form, 0.0, (), "kept", self.language)

    def _lemma(self, form: str, ranking: Ranking, language: str | None) -> Lemma:
        (lemma, confidence), *others = ranking
        if self._overrides and (own := self._overrides.apply(form, lemma)):
            return Lemma(form, own, 1.0, (), "override", language or self.language)
        return Lemma(form, lemma, confidence, tuple(others), "model", language or self.language)


def _collect(sentences: Iterator[list[Lemma]]) -> list[list[Lemma]]:
    """The garbage collector waits: it would spend a tenth of the time finding no cycle in these."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        return list(sentences)
    finally:
        if was_enabled:
            gc.enable()


def load(
    model: str | os.PathLike[str] = "pl",
    *,
    threads: int = 1,
    overrides: Mapping[str, str] | str | os.PathLike[str] | None = None,
    lexicon: str | os.PathLike[str] | None = None,
    lexicon_mode: LexiconMode = DEFAULT_MODE,
    standard: str | None = None,
) -> Lemmatizer:
    """Load an embedded language, a model folder or a model on the Hugging Face hub.

    `overrides` are your own form → lemma pairs, as a mapping or as a table's path. `lexicon` and
    `lexicon_mode` are for words. `standard` fixes a model folder's written standard.
    """
    if operator.index(threads) < 1:
        raise ValueError(f"threads must be at least 1, not {threads}")
    if lexicon_mode not in LEXICON_MODES:
        raise ValueError(f"lexicon_mode is one of {', '.join(LEXICON_MODES)}, not {lexicon_mode!r}")
    folder = open_folder(model_folder.locate(model))
    name = folder.path if folder.path == Path(model).expanduser().resolve() else os.fspath(model)
    if isinstance(name, str) and name.lower() in set(model_folder.LANGUAGES) - {folder.language}:
        standard = standard or name.lower()
    if isinstance(overrides, str | os.PathLike):
        overrides = read_overrides(Path(overrides), folder.language)
    own = None if lexicon is None else read_lexicon(Path(lexicon), folder.language)
    options = _Options(name, threads, Overrides(overrides or {}), own, lexicon_mode, standard)
    return Lemmatizer(folder, options)


@functools.lru_cache(maxsize=4)
def _unpickle(options: _Options) -> Lemmatizer:
    """A process pool unpickles its lemmatiser with every task, which must not load it anew."""
    return Lemmatizer(open_folder(model_folder.locate(options.model)), options)


_default = functools.cache(load)


def lemmatize_phrase(
    context: str, phrase: str, *, language: str = "pl", number: Number = "keep"
) -> str:
    """The dictionary form of `phrase`. `context` is the text to its left, and may be empty."""
    return _default(language).lemmatize_phrases([(context, phrase)], number=number)[0].lemma
