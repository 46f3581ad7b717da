"""The training run as a list of shards, each made from the seed and its number alone."""

import gc
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from torch.utils.data import Dataset

from mwe_lemma import languages
from mwe_lemma.languages import Language
from mwe_lemma.languages.morphology import Morphology
from mwe_lemma.languages.word_lists import WordLists
from mwe_lemma.phrases.compact.constraints import allows
from mwe_lemma.phrases.compact.inputs import Encoder, Item, arrays, batches
from mwe_lemma.phrases.compact.settings import (
    GROUPS_WITH_DICTIONARY,
    GROUPS_WITHOUT_DICTIONARY,
    Group,
    Settings,
)
from mwe_lemma.runtime.collector import collection_paused
from mwe_lemma.text.mentions import Example
from mwe_lemma.text.rewrites import learn, learn_alternations
from mwe_lemma.text.spelling import clean, fold
from mwe_lemma.text.split import split_words
from mwe_lemma.training.compact.network import ROUND
from mwe_lemma.training.gold_checks import word_pairs
from mwe_lemma.training.recipe.phrases import CompactRecipe
from mwe_lemma.training.silver import Silver
from wiki_silver.generated.noise import respell, vary_context

NO_CASING = -100  # the first letter can't change, so there is nothing to learn

_SHARD = 40_000  # examples; enough to fill batches of every common length
_REWRITE_SAMPLE = 400_000
_BLOCK = 128  # code points; most scripts fill one or two such blocks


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


def _settings(recipe: CompactRecipe, pairs: Sequence[tuple[str, str]]) -> Settings:
    language = languages.find(recipe.language)
    alphabet = recipe.alphabet
    if alphabet is None and recipe.language not in languages.LANGUAGES:
        alphabet = language.alphabet + _script_of(form for form, _ in pairs)
    groups = GROUPS_WITH_DICTIONARY if language.morphology() else GROUPS_WITHOUT_DICTIONARY
    if recipe.network.next_nouns and Group.NOMINATIVES in groups:
        groups |= {Group.NEXT_NOUNS}
    return Settings(
        left_words=recipe.network.left_words,
        right_words=recipe.network.right_words,
        groups=groups,
        grammar_rows=recipe.network.grammar_rows,
        spelling_rows=recipe.network.spelling_rows,
        alternations=None if language.morphology() else learn_alternations(pairs),
        alphabet=alphabet,
        frequency_list=recipe.frequency_list,
    )


def _script_of(words: Iterable[str]) -> str:
    """Their letters beyond Latin-1, and those near them in Unicode, which the data may lack."""
    blocks = {ord(letter) // _BLOCK for letter in set("".join(words)) if letter.isalpha()} - {0, 1}
    letters = (chr(block * _BLOCK + place) for block in sorted(blocks) for place in range(_BLOCK))
    return "".join(letter for letter in letters if letter.isalpha() and not letter.isupper())


class Shards(Dataset[list[Batch]]):
    def __init__(
        self,
        recipe: CompactRecipe,
        gold: Sequence[Example],
        silver: Silver,
        lists: WordLists,
    ) -> None:
        self.plan = plan(recipe)
        self._recipe = recipe
        self.language = languages.find(recipe.language)
        self._gold = gold
        # A lemma's hundreds of rows would outweigh all that silver says of its homographs.
        counts = Counter(example.lemma for example in gold)
        self._gold_weights = [*accumulate(counts[example.lemma] ** -0.5 for example in gold)]
        self._silver = silver
        count = min(_REWRITE_SAMPLE, sum(shard.examples for shard in self.plan))
        gold_share = max(0.15, min(shard.gold_share for shard in self.plan))
        sample = self._sample(count, gold_share, Random(f"{recipe.seed} rewrites"))
        pairs = [
            pair for own in map(word_pairs, sample) for pair in own if pair[0][0] == pair[1][0]
        ]
        self.rewrites = learn(pairs)
        self.settings = _settings(recipe, pairs)
        self.language = self.settings.applied_to(self.language)
        self.lists = lists
        morphology = self.language.morphology()
        self._dropped_share = recipe.without_sgjp if morphology else 0.0
        self._with_morphology = self.encoder(morphology, cached_words=600_000)
        self._without_morphology = self.encoder(None, cached_words=100_000)

    def encoder(self, morphology: Morphology | None, cached_words: int = 30_000) -> Encoder:
        return Encoder(
            settings=self.settings,
            rewrites=self.rewrites,
            lists=self.lists,
            language=self.language,
            morphology=morphology,
            cached_words=cached_words,
        )

    def _sample(self, count: int, gold_share: float, random: Random) -> Iterator[Example]:
        def pick() -> Example:
            if random.random() < gold_share:
                return random.choices(self._gold, cum_weights=self._gold_weights)[0]
            return self._silver.example(random)

        for _ in range(count):
            example = vary_context(pick(), lambda: pick().mention, random)
            yield respell(example, self.language, random)

    def __len__(self) -> int:
        return len(self.plan)

    @collection_paused()
    def __getitem__(self, number: Any) -> list[Batch]:
        shard, random = self.plan[number], Random(f"{self._recipe.seed} {number}")
        drawn = [
            (example, random.random() < self._dropped_share)
            for example in self._sample(shard.examples, shard.gold_share, random)
        ]
        kept = self._with_morphology.encode([e.mention for e, dropped in drawn if not dropped])
        bare = self._without_morphology.encode([e.mention for e, dropped in drawn if dropped])
        encoded = {False: iter(kept), True: iter(bare)}
        items, labels = [], []
        for example, dropped in drawn:
            item = next(encoded[dropped])
            if label := _label(item, example.lemma, self.language):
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


def _label(item: Item, lemma: str, language: Language) -> tuple[Sequence[int], int] | None:
    """Each word's right candidate and the casing; None if the search can't give the lemma."""
    words = split_words(clean(lemma)).words
    if not words or len(words) != len(item.choices):
        return None
    path = []
    for word, choices in zip(words, item.choices, strict=True):
        wanted, texts = fold(word), list(choices.texts)
        if item.lacks_diacritics:
            wanted, *texts = map(language.without_diacritics, [wanted, *texts])
        if wanted not in texts:
            return None
        path.append(texts.index(wanted))
    if not allows(item, path):
        return None
    if not item.is_recasable:
        return path, NO_CASING
    return path, int(item.phrase.words[0][0].isupper() != words[0][0].isupper())
