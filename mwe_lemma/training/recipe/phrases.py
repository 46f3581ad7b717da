"""The keys of a recipe for phrases, on either engine."""

from pathlib import Path
from typing import Literal, Self

import pydantic
from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from mwe_lemma.languages.pl import POLISH
from mwe_lemma.training.recipe.any_language import AnyLanguage
from mwe_lemma.training.recipe.sections import Section, Share, Source
from poleval.versions import Version


class GoldSources(Section):
    """Paths start at the data folder, but `decisions` starts at the recipe's own."""

    files: list[Path] = []
    tuning: list[Path] = []  # held out, to choose checkpoints and to calibrate
    validation: list[Path] = []  # held out, to measure on
    poleval: Path | None = None
    version: Version = "1.2"
    decisions: Path | None = None
    train_on_tuning: bool = False
    # The Polish paper's data as it is. Otherwise the rows that its filters drop are trained on
    # too, and street names are relabelled.
    as_in_paper: bool = False
    slavicner: Path | None = None
    slavicner_held_out: list[str] = []  # topics that are neither trained nor measured on
    slavicner_tuning: list[str] = []
    slavicner_validation: list[str] = []
    runormas: list[Path] = []  # a sixteenth of their texts are for tuning
    runormas_validation: dict[str, Path] = {}  # by their names in the card

    @pydantic.model_validator(mode="after")
    def _is_complete(self) -> Self:
        if not (self.files or self.poleval or self.slavicner or self.runormas):
            raise ValueError("there is no gold to train on; give `files`")
        if self.version == "1.3" and not self.decisions:
            raise ValueError("version 1.3 needs `decisions`")
        return self


class Generated(Section):
    text: Path
    dictionaries: Path
    names: Path
    raw: list[Path] = []  # running text: more slots, and the phrases that have no singular
    vocabulary: NonNegativeInt = 0  # how many of the most frequent words are drawn on too
    shares: dict[str, PositiveFloat] = Field(min_length=1)


class SilverSources(Section):
    generated: Generated | None = None
    any_language: AnyLanguage | None = None
    files: list[Path] = []
    files_share: Share = 0.5  # where there is generated silver too

    @pydantic.model_validator(mode="after")
    def _has_one_generator(self) -> Self:
        if self.generated and self.any_language:
            raise ValueError("give `generated`, which is Polish, or `any_language`, but not both")
        return self


class _PhraseRecipe(Section):
    language: str = Field(pattern="^[a-z][a-z0-9_-]*$")
    seed: NonNegativeInt
    batch_size: PositiveInt
    gold: GoldSources
    silver: SilverSources = SilverSources()
    sources: dict[str, Source] = {}

    @pydantic.model_validator(mode="after")
    def _sources_are_in_its_language(self) -> Self:
        has_polish_data = self.gold.poleval or self.silver.generated
        if has_polish_data and self.language != POLISH.code:
            raise ValueError(
                "`gold.poleval` and `silver.generated` are Polish data; "
                f"for {self.language}, give `gold.files` and `silver.files`"
            )
        return self


class Network(Section):
    left_words: PositiveInt = 4
    right_words: PositiveInt = 2
    next_nouns: bool = False  # look the words after an adjective up in the word lists
    grammar_rows: int = Field(32_749, ge=2)  # of the two tables of hashed features
    spelling_rows: int = Field(131_071, ge=2)
    grammar_width: PositiveInt
    spelling_width: PositiveInt
    context_width: PositiveInt
    phrase_width: PositiveInt = Field(multiple_of=2)
    dropout: Share
    spelling_dropout: Share


class CompactStage(Section):
    name: str
    examples: PositiveInt
    gold_share: Share
    learning_rate: tuple[PositiveFloat, NonNegativeFloat]  # at its start and at its end


class CompactRecipe(_PhraseRecipe):
    kind: Literal["compact"]
    # For a language that has no folder in `languages`.
    alphabet: str | None = None  # its letters in lower case; by default, those of the data
    frequency_list: str | None = None  # wordfreq's name for it
    weight_decay: NonNegativeFloat
    without_sgjp: Share = 0.1  # trained without the language's dictionary, if it has one
    bf16: bool = False
    network: Network
    stages: list[CompactStage] = Field(min_length=1)


class T5Stage(Section):
    data: Literal["silver", "gold"]
    examples: PositiveInt | None = None  # a sample of this size instead of all
    epochs: PositiveFloat
    learning_rate: PositiveFloat
    evaluations: PositiveInt  # on the tuning split, each with a checkpoint


class T5Recipe(_PhraseRecipe):
    kind: Literal["t5"]
    base: str
    context_words: NonNegativeInt
    accumulation: PositiveInt = 1
    dropout: Share = 0.1
    bf16: bool = False
    stages: list[T5Stage] = Field(min_length=1)


PhraseRecipe = CompactRecipe | T5Recipe
