"""The public calls."""

import dataclasses
import functools
import operator
import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

from mwe_lemma import model_folder
from mwe_lemma.engines import open_engine
from mwe_lemma.lemma import Lemma
from mwe_lemma.overrides import Overrides, read_overrides
from mwe_lemma.phrases.mention import Mention, Ranking

MAX_PHRASE_LENGTH = 1000  # characters; PolEval's longest phrase, a statute's title, has 287
_MOST_ANSWERS = 100

Errors = Literal["raise", "keep"]


class Lemmatizer:
    """What `load` returns. It may be shared between threads and pickled for other processes."""

    def __init__(self, model: str | os.PathLike[str], threads: int, overrides: Overrides) -> None:
        folder = model_folder.open_folder(model_folder.locate(model))
        self.language = folder.language
        self._engine = open_engine(folder, threads)
        self._overrides = overrides
        # A language or a hub id finds its model on another machine too; a path must be absolute.
        self._arguments = folder.path if folder.path == Path(model).resolve() else model, threads

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (*self._arguments, self._overrides)

    def lemmatize_phrases(
        self, phrases: Iterable[tuple[str, str]], *, n_best: int = 1, errors: Errors = "raise"
    ) -> list[Lemma]:
        """Lemmatise pairs of the text to a phrase's left, which may be empty, and the phrase."""
        mentions = []
        for number, pair in enumerate(phrases):
            is_row = isinstance(pair, Iterable) and not isinstance(pair, str | Mapping)
            match tuple(pair) if is_row else None:
                case (str(context), str(phrase)):
                    mentions.append(Mention.after(context, phrase))
                case _:
                    raise TypeError(
                        f"item {number} is not two strings, (context, phrase): {pair!r:.80}"
                    )
        return self.lemmatize_mentions(mentions, n_best=n_best, errors=errors)

    def lemmatize_spans(
        self,
        text: str,
        spans: Iterable[tuple[int, int]],
        *,
        n_best: int = 1,
        errors: Errors = "raise",
    ) -> list[Lemma]:
        """Lemmatise each `text[start:end]`, reading the words on both sides. Spans may nest."""
        if not isinstance(text, str):
            raise TypeError(f"the text must be a string, not {type(text).__name__}")
        bounds = [_offsets(number, span) for number, span in enumerate(spans)]
        mentions: dict[int, Mention] = {}
        for number, (start, end) in enumerate(bounds):
            if 0 <= start <= end <= len(text):
                if _is_answerable(number, text[start : start + 30], end - start, errors):
                    mentions[number] = Mention.at(text, start, end)
            elif errors == "raise":
                raise ValueError(
                    f"span {number}, ({start}, {end}), is out of range: it needs "
                    f"0 <= start <= end <= {len(text)}, the length of the text"
                )
        lemmas = iter(self.lemmatize_mentions([*mentions.values()], n_best=n_best, errors=errors))
        return [
            dataclasses.replace(
                next(lemmas)
                if number in mentions
                else self._kept(text[max(start, 0) : max(end, 0)]),
                start=start,
                end=end,
            )
            for number, (start, end) in enumerate(bounds)
        ]

    def lemmatize_mentions(
        self, mentions: Sequence[Mention], *, n_best: int = 1, errors: Errors = "raise"
    ) -> list[Lemma]:
        """What the two calls above share, for the project's own commands."""
        if operator.index(n_best) < 1:
            raise ValueError(f"n_best must be at least 1, not {n_best}")
        if errors not in ("raise", "keep"):
            raise ValueError(f"errors must be 'raise' or 'keep', not {errors!r}")
        answerable = [
            _is_answerable(number, phrase, len(phrase), errors)
            for number, (_, phrase, _) in enumerate(mentions)
        ]
        asked = [mention for mention, fits in zip(mentions, answerable, strict=True) if fits]
        rankings = self._engine.rank(asked, min(n_best, _MOST_ANSWERS))
        return [
            self._lemma(phrase, next(rankings)) if fits else self._kept(phrase)
            for (_, phrase, _), fits in zip(mentions, answerable, strict=True)
        ]

    def _kept(self, form: str) -> Lemma:
        return Lemma(form, form, 0.0, (), "kept", self.language)

    def _lemma(self, form: str, ranking: Ranking) -> Lemma:
        (lemma, confidence), *others = ranking
        if self._overrides and (own := self._overrides.apply(form, lemma)):
            return Lemma(form, own, 1.0, (), "override", self.language)
        return Lemma(form, lemma, confidence, tuple(others), "model", self.language)


def _offsets(number: int, span: tuple[int, int]) -> tuple[int, int]:
    try:
        start, end = map(operator.index, span)
    except (TypeError, ValueError):
        raise TypeError(f"span {number} is not two integers, (start, end): {span!r:.80}") from None
    return start, end


def _is_answerable(number: int, phrase: str, length: int, errors: Errors) -> bool:
    if length > MAX_PHRASE_LENGTH and errors == "raise":
        raise ValueError(
            f"phrase {number} ({phrase[:30]!r}…) is too long: it has {length} characters, "
            f"and the limit is {MAX_PHRASE_LENGTH}"
        )
    return length <= MAX_PHRASE_LENGTH


def load(
    model: str | os.PathLike[str] = "pl",
    *,
    threads: int = 1,
    overrides: Mapping[str, str] | str | os.PathLike[str] | None = None,
) -> Lemmatizer:
    """Load an embedded language, a model folder or a model on the Hugging Face hub.

    `overrides` are your own form → lemma pairs, as a mapping or as a table's path.
    """
    if operator.index(threads) < 1:
        raise ValueError(f"threads must be at least 1, not {threads}")
    if isinstance(overrides, str | os.PathLike):
        overrides = read_overrides(Path(overrides))
    return Lemmatizer(model, threads, Overrides(overrides or {}))


@functools.lru_cache(maxsize=4)
def _unpickle(model: str | Path, threads: int, overrides: Overrides) -> Lemmatizer:
    """A process pool unpickles its lemmatiser with every task, which must not load it anew."""
    return Lemmatizer(model, threads, overrides)


_default = functools.cache(load)


def lemmatize_phrase(context: str, phrase: str, *, language: str = "pl") -> str:
    """The dictionary form of `phrase`. `context` is the text to its left, and may be empty."""
    return _default(language).lemmatize_phrases([(context, phrase)])[0].lemma
