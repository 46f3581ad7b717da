"""An epoch's batches: single sentences, as a treebank gives them, and runs, as raw text does."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mwe_lemma.runtime.graph import Arrays
from mwe_lemma.runtime.pieces import Pieces
from mwe_lemma.training.words.corpus import IGNORED, Corpus
from mwe_lemma.words.settings import WordSettings

_RUN = 48  # tokens
_LONGEST = 128  # tokens of a single sentence
_STANDARD_GIVEN = 0.5
_STOP_DROPPED = 0.1  # headlines, queries and phrases have no full stop
# Raw text's layouts: the chance of a new line before a sentence, after a headline, and anywhere.
_LAYOUTS = np.array([[0, 0, 0], [0, 0, 0], [1, 1, 0], [0.25, 1, 0], [0.1, 1, 0.085]])
_WRAPPED = np.array([[0, 0, 0.1], [0.1, 1, 0.18]])


class Batch(NamedTuple):
    inputs: Arrays
    targets: Arrays


class Batches:
    def __init__(
        self,
        corpus: Corpus,
        settings: WordSettings,
        pieces: Pieces | None,
        *,
        wrapped: bool,
    ) -> None:
        """With `wrapped`, more of the runs have lines that end anywhere."""
        self._layouts = np.concatenate([_LAYOUTS, _WRAPPED]) if wrapped else _LAYOUTS
        self._corpus, self._pieces = corpus, pieces
        tags, standards = settings.tags, settings.standards
        words = [word for sentence in corpus.sentences for word in sentence.words]
        numbers = {tag: number for number, tag in enumerate(tags)}
        classes = {pos: n for n, pos in enumerate(sorted({pos for pos, _ in tags})) if pos}
        ends = corpus.starts + corpus.lengths - 1
        headlines = ends[[sentence.headline for sentence in corpus.sentences]]
        everywhere = np.arange(len(words))
        self._after_headline = np.isin(everywhere - 1, headlines)
        self._starts = np.isin(everywhere, corpus.starts)
        self._stops = np.array([word.form == "." for word in words])
        written = [standards.index(sentence.standard) for sentence in corpus.sentences]
        self._targets: Mapping[str, NDArray[Any]] = {
            "tags": np.array([numbers.get((word.pos, word.tag), IGNORED) for word in words]),
            "classes": np.array([classes.get(word.pos, IGNORED) for word in words]),
            "ends": np.isin(everywhere, ends).astype(np.float32),
            "standards": np.repeat(written, corpus.lengths),
        }

    def plan(
        self, sentences: NDArray[np.int64], size: int, chance: np.random.Generator
    ) -> list[NDArray[np.int64]]:
        """The sentences' tokens, as batches of about `size` whose rows are all of one length."""
        starts, lengths = self._corpus.starts[sentences], self._corpus.lengths[sentences]
        # Neighbours stay together, so that a run reads as text does.
        blocks = (np.arange(len(sentences)) + chance.integers(8)) // 8
        alone = (chance.random(blocks[-1] + 1) < 0.5)[blocks] & (lengths <= _LONGEST)
        order = np.argsort(chance.permutation(blocks[-1] + 1)[blocks], kind="stable")
        order = order[~alone[order]]
        offsets = np.cumsum(lengths[order]) - lengths[order]
        stream = np.repeat(starts[order] - offsets, lengths[order]) + np.arange(
            lengths[order].sum()
        )
        groups = [stream[: len(stream) // _RUN * _RUN].reshape(-1, _RUN)]

        dropped = self._stops[starts + lengths - 1] & (
            chance.random(len(sentences)) < _STOP_DROPPED
        )
        lengths = np.maximum(lengths - dropped, 1)
        for length in np.unique(lengths[alone]):
            groups.append(starts[alone & (lengths == length)][:, None] + np.arange(length))
        batches = [
            batch
            for rows in groups
            if rows.size
            for batch in np.array_split(
                chance.permutation(rows), min(len(rows), math.ceil(rows.size / size))
            )
        ]
        return [batches[place] for place in chance.permutation(len(batches))]

    def make(
        self, plan: Sequence[NDArray[np.int64]], chance: np.random.Generator
    ) -> Iterator[Batch]:
        corpus = self._corpus
        shares = np.array([lexicon_set.share for lexicon_set in corpus.lexicon_sets])
        for places in plan:
            shown = chance.choice(len(shares), (len(places), 1), p=shares / shares.sum())
            words, tokens = np.unique(corpus.tokens[shown, places], return_inverse=True)
            slots = corpus.arrays["slots"][words]
            filled = slots >= 0
            targets = {name: values[places] for name, values in self._targets.items()}
            targets["lemmas"] = corpus.lemmas[shown, places]
            written = targets["standards"]
            given = (written == written[:, :1]).all(1) & (
                chance.random(len(places)) < _STANDARD_GIVEN
            )
            standard = np.where(given, written[:, 0] + 1, 0)
            written[given] = IGNORED
            inputs = {
                "words": corpus.arrays["words"][words],
                "candidates": corpus.arrays["candidates"][slots[filled]],
                "slots": np.where(filled, filled.cumsum().reshape(slots.shape) - 1, -1),
                "tokens": tokens.reshape(places.shape),
                "lines": self._lines(places, chance),
                "standard": standard,
            }
            inputs = {name: array.astype(np.int32) for name, array in inputs.items()}
            if self._pieces:
                inputs |= self._pieces.arrays([[corpus.forms[p] for p in row] for row in places])
            yield Batch(inputs, targets)

    def _lines(self, places: NDArray[np.int64], chance: np.random.Generator) -> NDArray[np.bool_]:
        starts = self._starts[places]
        sentence, headline, anywhere = chance.choice(self._layouts, len(places)).T[:, :, None]
        odds = np.where(self._after_headline[places], headline, starts * sentence + anywhere)
        lines: NDArray[np.bool_] = chance.random(places.shape) < odds
        lines[:, 0] = starts[:, 0]
        return lines
