"""The training run as a list of shards, each made from the seed and its number alone."""

import gc
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from torch.utils.data import Dataset

from mwe_lemma.phrases.candidates import is_recasable
from mwe_lemma.phrases.inputs import Encoder, Item, arrays, batches
from mwe_lemma.phrases.mention import Example, split
from mwe_lemma.phrases.settings import Settings
from mwe_lemma.training.compact.network import ROUND
from mwe_lemma.training.recipe.phrases import CompactRecipe
from mwe_lemma.training.silver import Silver
from mwe_lemma.words.rewrites import learn
from mwe_lemma.words.sgjp import Sgjp
from mwe_lemma.words.spelling import clean, fold
from wiki_silver.generated.noise import respell, vary_context

NO_CASING = -100  # the first letter can't change, so there is nothing to learn

_SHARD = 40_000  # examples; enough to fill batches of every common length
_REWRITE_SAMPLE = 400_000


class Batch(NamedTuple):
    inputs: dict[str, NDArray[np.int32]]
    choices: NDArray[np.int64]
    casings: NDArray[np.int64]


class Shard(NamedTuple):
    stage: str
    examples: int
    gold_share: float
    learning_rates: tuple[float, float]


def plan(recipe: CompactRecipe) -> list[Shard]:
    shards = []
    for stage in recipe.stages:
        for start in range(0, stage.examples, _SHARD):
            end = min(start + _SHARD, stage.examples)
            first, last = np.interp([start, end], [0, stage.examples], stage.learning_rate).tolist()
            shards.append(Shard(stage.name, end - start, stage.gold_share, (first, last)))
    return shards


def _word_pairs(example: Example) -> Iterator[tuple[str, str]]:
    forms, lemmas = (
        split(fold(clean(text)))[1::2] for text in (example.mention.phrase, example.lemma)
    )
    if len(forms) == len(lemmas):
        yield from (pair for pair in zip(forms, lemmas, strict=True) if pair[0][0] == pair[1][0])


class Shards(Dataset[list[Batch]]):
    def __init__(
        self, recipe: CompactRecipe, gold: Sequence[Example], silver: Silver, sgjp: Sgjp
    ) -> None:
        self.plan = plan(recipe)
        self._recipe = recipe
        self._gold = gold
        # A lemma's hundreds of rows would outweigh all that silver says of its homographs.
        counts = Counter(example.lemma for example in gold)
        self._gold_weights = [*accumulate(counts[example.lemma] ** -0.5 for example in gold)]
        self._silver = silver
        count = min(_REWRITE_SAMPLE, sum(shard.examples for shard in self.plan))
        gold_share = max(0.15, min(shard.gold_share for shard in self.plan))
        sample = self._sample(count, gold_share, Random(f"{recipe.seed} rewrites"))
        self.rewrites = learn(pair for example in sample for pair in _word_pairs(example))
        self.settings = Settings(recipe.network.left_words, reads_usage=True)
        self._with_sgjp = Encoder(self.settings, self.rewrites, sgjp, cached_words=600_000)
        self._without_sgjp = Encoder(self.settings, self.rewrites, None, cached_words=100_000)

    def _sample(self, count: int, gold_share: float, random: Random) -> Iterator[Example]:
        def pick() -> Example:
            if random.random() < gold_share:
                return random.choices(self._gold, cum_weights=self._gold_weights)[0]
            return self._silver.example(random)

        for _ in range(count):
            yield respell(vary_context(pick(), lambda: pick().mention, random), random)

    def __len__(self) -> int:
        return len(self.plan)

    def __getitem__(self, number: Any) -> list[Batch]:
        shard, random = self.plan[number], Random(f"{self._recipe.seed} {number}")
        items, labels = [], []
        for example in self._sample(shard.examples, shard.gold_share, random):
            dropped = random.random() < self._recipe.without_sgjp
            item = (self._without_sgjp if dropped else self._with_sgjp).encode(example.mention)
            if label := _label(item, example.lemma):
                items.append(item)
                labels.append(label)
        found = [
            Batch(
                _rounded(arrays([items[place] for place in places])),
                np.array([labels[place][0] for place in places]),
                np.array([labels[place][1] for place in places]),
            )
            for batch in batches(items, self._recipe.batch_size)
            for places in [batch[: len(batch) // 8 * 8] or batch]  # fewer shapes
        ]
        random.shuffle(found)
        gc.freeze()  # walking the word caches again and again would take a third of the time
        return found


def _rounded(inputs: dict[str, NDArray[np.int32]]) -> dict[str, NDArray[np.int32]]:
    return inputs | {
        name: np.pad(inputs[name], ((0, -len(inputs[name]) % ROUND), (0, 0)))
        for name in ("words", "candidates", "usage")
    }


def _label(item: Item, lemma: str) -> tuple[Sequence[int], int] | None:
    """Each word's right candidate and the casing; None if the candidates can't give the lemma."""
    words = split(clean(lemma))[1::2]
    try:
        choices = [c.texts.index(fold(word)) for c, word in zip(item.choices, words, strict=True)]
    except ValueError:
        return None
    if not words or not is_recasable(item.pieces[1]):
        return choices, NO_CASING
    return choices, int(item.pieces[1][0].isupper() != words[0][0].isupper())
