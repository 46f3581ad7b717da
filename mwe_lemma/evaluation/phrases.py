"""Measuring a lemmatiser on a file of context, phrase and lemma."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from mwe_lemma import languages
from mwe_lemma.arguments import Number
from mwe_lemma.engines import Engine
from mwe_lemma.evaluation.phrase_scores import Scores, score_phrases
from mwe_lemma.evaluation.reliability import Reliability
from mwe_lemma.formats.examples import read_triples
from mwe_lemma.lemma import Lemma
from mwe_lemma.lemmatizer import Lemmatizer
from mwe_lemma.text.mentions import Example, Mention, last_words
from mwe_lemma.text.spelling import clean, collapse

CONTEXT_LENGTHS = (0, 1, 2, 3, 4, 6, 9, 16)
ERROR_COLUMNS = ("context", "phrase", "lemma", "answer", "confidence")

_LONGEST = 5  # words; longer phrases are too few to tell apart


def read_examples(path: Path, language: str) -> list[Example]:
    return [
        as_example(*triple) for triple in read_triples(path, languages.find(language).code_page)
    ]


def best_lemmas(engine: Engine, examples: Sequence[Example]) -> list[str]:
    rankings = engine.rank([example.mention for example in examples])
    return [lemma for (lemma, _confidence), *_others in rankings]


def measure(engine: Engine, examples: Sequence[Example]) -> Scores:
    gold = (example.lemma for example in examples)
    return score_phrases(zip(gold, best_lemmas(engine, examples), strict=True))


def as_example(context: str, phrase: str, lemma: str) -> Example:
    return Example(Mention.after(context, phrase), clean(lemma))


class Evaluation:
    def __init__(
        self,
        lemmatizer: Lemmatizer,
        examples: Sequence[Example],
        number: Number = "keep",
        context_words: int | None = None,
    ) -> None:
        mentions = [example.mention for example in examples]
        if context_words is not None:
            mentions = [
                Mention.after(last_words(m.left, context_words), m.phrase) for m in mentions
            ]
        answers = lemmatizer.lemmatize_mentions(mentions, number=number, errors="keep")
        self._answered = list(zip(examples, answers, strict=True))

    def scores(self) -> Scores:
        return _score(self._answered)

    def reliability(self) -> Reliability:
        return Reliability((example.lemma, answer) for example, answer in self._answered)

    def by_length(self) -> dict[str, Scores]:
        return self.by_kind([_length(answer.form) for _, answer in self._answered])

    def by_kind(self, kinds: Sequence[str]) -> dict[str, Scores]:
        """`kinds` has one for each example."""
        groups: dict[str, list[tuple[Example, Lemma]]] = {}
        for kind, answered in zip(kinds, self._answered, strict=True):
            groups.setdefault(kind, []).append(answered)
        return {kind: _score(groups[kind]) for kind in sorted(groups)}

    def errors(self) -> Iterator[list[str]]:
        """Rows of ERROR_COLUMNS, the most confident first."""
        for (mention, lemma), answer in sorted(self._answered, key=lambda p: -p[1].confidence):
            if collapse(lemma) != collapse(answer.lemma):
                texts = mention.left, mention.phrase, lemma, answer.lemma
                yield [*map(collapse, texts), f"{answer.confidence:.4f}"]


def _length(phrase: str) -> str:
    words = max(len(phrase.split()), 1)
    return f"{_LONGEST}+" if words >= _LONGEST else str(words)


def _score(answered: Sequence[tuple[Example, Lemma]]) -> Scores:
    return score_phrases((example.lemma, answer.lemma) for example, answer in answered)
