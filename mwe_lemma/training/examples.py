"""A recipe's gold and silver, as an endless seeded stream of examples."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from mwe_lemma.phrases.mention import Example
from mwe_lemma.phrases.sgjp import Sgjp
from mwe_lemma.training import slavicner
from mwe_lemma.training.recipe import Recipe
from poleval.gold import read_gold
from poleval.split import side
from poleval.streets import relabel_street
from wiki_silver.generated.generator import Generator
from wiki_silver.generated.noise import respell, vary_context


class Examples:
    def __init__(self, recipe: Recipe, data: Path, sgjp: Sgjp) -> None:
        self.held_out = read_gold(data / recipe.gold.poleval)
        gold = self.held_out.pop("training")
        if recipe.gold.train_on_tuning:
            gold += self.held_out.pop("tuning")
        if recipe.gold.slavicner:
            folder = data / recipe.gold.slavicner
            for topic in slavicner.topics(folder):
                if topic not in recipe.gold.slavicner_held_out:
                    gold += slavicner.read_topic(folder, topic, sgjp)
        # Checked after relabelling too, which may turn a lemma into a held-out one.
        self.gold = [
            relabelled
            for example, relabelled in zip(gold, map(relabel_street, gold), strict=True)
            if not {side(example.lemma), side(relabelled.lemma)} & self.held_out.keys()
        ]
        if not self.gold:
            raise ValueError(f"{data / recipe.gold.poleval} has no phrase on the training side")
        silver = recipe.silver
        paths = data / silver.text, data / silver.dictionaries, data / silver.names
        self._silver = Generator(*paths, silver.shares, sgjp)

    def sample(self, count: int, gold_share: float, random: Random) -> Iterator[Example]:
        for _ in range(count):
            is_gold = random.random() < gold_share
            example = random.choice(self.gold) if is_gold else self._silver.example(random)
            yield respell(vary_context(example, self._silver.corpus.sentences, random), random)
