"""A recipe's silver: generated phrases, files such as `silver build` writes, or both."""

from pathlib import Path
from random import Random

from mwe_lemma.evaluation.phrases import read_examples
from mwe_lemma.text.mentions import Example
from mwe_lemma.training.polish_silver import make_generator
from mwe_lemma.training.recipe.phrases import PhraseRecipe


class Silver:
    def __init__(self, recipe: PhraseRecipe, data: Path) -> None:
        silver = recipe.silver
        self.from_files = [
            example
            for path in silver.files
            for example in read_examples(data / path, recipe.language)
        ]
        self._files_share = silver.files_share if silver.files else 0.0
        self.generator = make_generator(silver.generated, data) if silver.generated else None

    def example(self, random: Random) -> Example:
        if self.generator and random.random() >= self._files_share:
            return self.generator.example(random)
        if not self.from_files:
            raise ValueError("a stage of the recipe trains on silver, but the recipe names none")
        return random.choice(self.from_files)
