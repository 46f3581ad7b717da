"""A recipe's silver: generated phrases, files such as `silver build` writes, or both."""

from functools import partial
from pathlib import Path
from random import Random

from mwe_lemma.evaluation.phrases import read_examples
from mwe_lemma.formats.text import read_text
from mwe_lemma.languages.pl import sgjp
from mwe_lemma.text.mentions import Example
from mwe_lemma.training.recipe import phrases as recipe
from wiki_silver.generated.generator import Generator
from wiki_silver.generated.pl.kinds import KINDS
from wiki_silver.generated.pl.stock import Stock


class Silver:
    def __init__(self, silver: recipe.Silver, data: Path) -> None:
        self.from_files = [
            example for path in silver.files for example in read_examples(data / path, "pl")
        ]
        self._files_share = silver.files_share if silver.files else 0.0
        self.generator = None
        if own := silver.generated:
            paths = data / own.text, data / own.dictionaries, data / own.names
            raw = (line for path in own.raw for line in read_text(data / path, "pl").splitlines())
            stock = Stock(*paths, own.vocabulary, sgjp.required("generating silver"), raw)
            kinds = {name: partial(make, stock) for name, make in KINDS.items()}
            self.generator = Generator(kinds, own.shares)

    def example(self, random: Random) -> Example:
        if self.generator and random.random() >= self._files_share:
            return self.generator.example(random)
        if not self.from_files:
            raise ValueError("a stage of the recipe trains on silver, but the recipe names none")
        return random.choice(self.from_files)
