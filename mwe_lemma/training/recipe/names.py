"""The keys of a recipe for a name finder."""

from pathlib import Path
from typing import Literal

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from mwe_lemma.training.recipe.sections import Section, Share, Source


class Corpus(Section):
    format: Literal["slavicner", "kpwr", "nkjp"]
    path: Path  # a file in IOB, or a topic's folder of SlavicNER's annotations
    share: Share = 1.0  # of its windows that an epoch takes


class NameNetwork(Section):
    class_width: PositiveInt = 64
    spelling_width: PositiveInt = 64
    width: PositiveInt = 112
    layers: PositiveInt = 2
    dropout: Share = 0.2
    spelling_dropout: Share = 0.3  # of forms, which are then known by their classes alone


class NameRecipe(Section):
    kind: Literal["names"]
    language: Literal["pl"]
    corpora: list[Corpus] = Field(min_length=1)
    evaluation: dict[str, Corpus] = {}
    network: NameNetwork = NameNetwork()
    seed: NonNegativeInt = 1
    epochs: PositiveInt = 6
    batch_size: PositiveInt = 2048  # tokens
    learning_rate: PositiveFloat = 0.005  # at its start; it falls to 0
    weight_decay: NonNegativeFloat = 0.05
    without_names: Share = 0.3  # of the windows that have no name, those that an epoch takes
    swapped_names: Share = 0.15  # of a text's names, those that an epoch replaces with others
    bf16: bool = False
    sources: dict[str, Source] = {}
