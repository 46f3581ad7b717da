"""A recipe's silver: generated phrases, files such as `silver build` writes, or both."""

from dataclasses import replace
from pathlib import Path
from random import Random

from mwe_lemma import languages
from mwe_lemma.evaluation.phrases import read_examples
from mwe_lemma.text.mentions import Example
from mwe_lemma.training import polish_silver
from mwe_lemma.training.any_language_silver import make_stock
from mwe_lemma.training.recipe.phrases import CompactRecipe, PhraseRecipe
from wiki_silver.generated.any_language.kinds import make_generator
from wiki_silver.generated.any_language.stock import Stock
from wiki_silver.generated.generator import Generator


class Silver:
    def __init__(self, recipe: PhraseRecipe, data: Path) -> None:
        silver = recipe.silver
        self.from_files = [
            example
            for path in silver.files
            for example in read_examples(data / path, recipe.language)
        ]
        self._files_share = silver.files_share if silver.files else 0.0
        self.generator: Generator | None = None
        self.stock: Stock | None = None  # of `any_language`
        if silver.generated:
            self.generator = polish_silver.make_generator(silver.generated, data)
        if silver.any_language:
            language = languages.find(recipe.language)
            if isinstance(recipe, CompactRecipe) and recipe.frequency_list:
                language = replace(language, frequency_list=recipe.frequency_list)
            self.stock = make_stock(silver.any_language, language, data)
            self.generator = make_generator(self.stock, silver.any_language.shares)

    def example(self, random: Random) -> Example:
        if self.generator and random.random() >= self._files_share:
            return self.generator.example(random)
        if not self.from_files:
            raise ValueError("a stage of the recipe trains on silver, but the recipe names none")
        return random.choice(self.from_files)
