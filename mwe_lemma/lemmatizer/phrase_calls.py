"""The calls that lemmatise phrases."""

import dataclasses
import functools
from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from mwe_lemma import arguments
from mwe_lemma.arguments import Errors, Number, PhraseItem
from mwe_lemma.languages.language import Singulariser
from mwe_lemma.lemma import Lemma, Source
from mwe_lemma.lemmatizer.loaded import LoadedModel
from mwe_lemma.text.mentions import Mention, Ranking, Text


class PhraseCalls(LoadedModel):
    def lemmatize_phrases(
        self,
        phrases: Iterable[PhraseItem],
        *,
        n_best: int = 1,
        number: Number = "keep",
        errors: Errors = "raise",
    ) -> list[Lemma]:
        """Lemmatise bare phrases, or pairs of the text to a phrase's left and the phrase.

        A context of None or NaN is empty. Such a phrase is an error, unless `errors="keep"`.
        """
        pairs = arguments.pairs(phrases, errors)
        mentions = [Mention.after(*pair) for pair in pairs if pair is not None]
        lemmas = iter(
            self.lemmatize_mentions(mentions, n_best=n_best, number=number, errors=errors)
        )
        return [self._kept("") if pair is None else next(lemmas) for pair in pairs]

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
        whole = Text(text)
        mentions = {
            place: whole.mention(start, end)
            for place, (start, end) in enumerate(bounds)
            if arguments.is_answerable_span(place, text, start, end, errors)
        }
        lemmas = self.lemmatize_mentions(
            list(mentions.values()), n_best=n_best, number=number, errors=errors
        )
        answers = dict(zip(mentions, lemmas, strict=True))
        results = []
        for place, (start, end) in enumerate(bounds):
            if place in answers:
                result = answers[place]
            else:
                result = self._kept(text[max(start, 0) : max(end, 0)])
            results.append(dataclasses.replace(result, start=start, end=end))
        return results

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
            arguments.is_answerable(f"phrase {place}", mention.phrase, len(mention.phrase), errors)
            for place, mention in enumerate(mentions)
        ]
        asked = [mention for mention, fits in zip(mentions, answerable, strict=True) if fits]
        rankings = self._rank(asked, n_best, number)
        results = []
        for mention, fits in zip(mentions, answerable, strict=True):
            if fits:
                ranking, standard = next(rankings)
                results.append(self._lemma(mention.phrase, ranking, standard, n_best))
            else:
                results.append(self._kept(mention.phrase))
        return results

    def _rank(
        self, mentions: Sequence[Mention], n_best: int, number: Number
    ) -> Iterator[tuple[Ranking, str | None]]:
        """Each mention's lemmas, with its written standard if the model detects one."""
        if self._engine is None:
            from mwe_lemma.phrases.by_words import rank_by_words

            return rank_by_words(self.word_engine, mentions, n_best)
        rankings = self._engine.rank(mentions, n_best)
        if number == "singular":
            rankings = map(self._in_singular, rankings, mentions)
        return ((ranking, None) for ranking in rankings)

    @functools.cached_property
    def _singulariser(self) -> Singulariser:
        if (singulariser := self._rules.singulariser(self._word_lists)) is None:
            raise self._lacking("singular of phrases", lambda own: own.has_inflector)
        return singulariser

    def _in_singular(self, ranking: Ranking, mention: Mention) -> Ranking:
        def overridden(lemma: str) -> str:
            return (self._overrides and self._overrides.apply(mention.phrase, lemma)) or lemma

        plural, confidence = ranking[0]
        if own := self._overrides.get(plural):  # it holds for the phrase in every case
            return [(own, confidence)]
        return self._singulariser.rank(ranking, mention, overridden)

    def _kept(self, form: str) -> Lemma:
        return Lemma(form, form, 0.0, (), "kept", self.language)

    def _lemma(self, form: str, ranking: Ranking, standard: str | None, n_best: int) -> Lemma:
        (lemma, confidence), *others = ranking
        language = standard or self.language
        source: Source = "model"
        if self._known and (names := self._known.apply(form, lemma, confidence)):
            (lemma, confidence), *others = names[:n_best]
            source = "known"
        if self._overrides and (own := self._overrides.apply(form, lemma)):
            return Lemma(form, own, 1.0, (), "override", language)
        return Lemma(form, lemma, confidence, tuple(others), source, language)
