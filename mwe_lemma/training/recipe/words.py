"""The keys of a recipe for words."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self

import pydantic
from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from mwe_lemma.languages.upos import TAGSETS
from mwe_lemma.lexicons.builtin import PACKAGES
from mwe_lemma.training.recipe.sections import Section, Share, Source
from mwe_lemma.words.groups import Group
from mwe_lemma.words.settings import Paradigm


class Table(Section):
    path: Path
    standard: str | None = None


class Memory(Section):
    rows: PositiveInt = 65_521
    width: PositiveInt = 24
    epochs: PositiveInt = 6
    forms_per_lemma: PositiveInt = 3


class WordNetwork(Section):
    features: PositiveInt = 60_000  # at most
    feature_width: PositiveInt = 64
    width: PositiveInt = 96
    layers: PositiveInt = 2
    head_width: PositiveInt = 160
    dropout: Share = 0.3
    feature_dropout: float = Field(default=0.2, ge=0, lt=1)


class Encoder(Section):
    name: str
    revision: str | None = None
    trust_remote_code: bool = False
    pace: PositiveFloat = 0.02  # its learning rate, as a share of the recipe's
    freeze_embeddings: bool = False  # a multilingual encoder's are most of its weights


class Speller(Section):
    width: PositiveInt = Field(default=96, multiple_of=2)
    dropout: Share = 0.25
    epochs: PositiveInt = 10
    # Pairs to train on before the treebank's.
    extra: list[Literal["tables", "historical", "silver"]] = []
    extra_pairs: PositiveInt = 40_000
    extra_epochs: PositiveInt = 2
    weight: Share = 0.25  # beside the joint network's, in the combined paradigm


class Historical(Section):
    path: Path
    words: PositiveInt = 100_000  # a sample of about this size
    classes: dict[str, str] = {}  # the UPOS of the tags that start with each key
    spellings: dict[re.Pattern[str], str] = {}  # what its lemmas have today, replaced in turn


class Raw(Section):
    path: Path
    words: PositiveInt = 100_000


class Variation(Section):
    """The shares of the sentences that are also trained on as people type them."""

    capitals: Share = 0.015
    title_case: Share = 0  # of the short ones
    lower_case: Share = 0
    lower_start: Share = 0
    no_diacritics: Share = 0
    wrapped: bool = False  # whether more of the text has lines that end anywhere


class Names(Section):
    path: Path  # IOB
    labels: list[str] = Field(min_length=1)  # their starts


class Generated(Section):
    sentences: PositiveInt
    vocabulary: PositiveInt = 200_000  # how many of wordfreq's words are drawn on


class Writers(Section):
    copies: PositiveInt
    # Spellings that the treebank's writers don't show, by a regular expression with no groups.
    habits: dict[str, Annotated[list[str], Field(min_length=1)]] = {}
    habits_share: Share = 0.4
    words: dict[str, Annotated[list[str], Field(min_length=1)]] = {}  # those writers' own
    invented_share: Share = 0  # of the rare words, which get other letters in each copy

    @pydantic.field_validator("habits")
    @classmethod
    def _are_patterns(cls, habits: dict[str, list[str]]) -> dict[str, list[str]]:
        for pattern in habits:
            try:
                groups = re.compile(pattern).groups
            except re.error as error:
                raise ValueError(f"{pattern!r} is no regular expression: {error}") from error
            if groups:
                raise ValueError(f"{pattern!r} has a group; write it as (?:…)")
        return habits


class WordStage(Section):
    data: list[Literal["gold", "silver", "historical"]] = Field(default=["gold"], min_length=1)
    dialect: str | None = None
    share: float = Field(default=1, gt=0, le=1)  # of those sentences, spread evenly
    epochs: PositiveInt = 12
    learning_rate: PositiveFloat = 0.003  # at its start; it falls to 0


class WordRecipe(Section):
    kind: Literal["words"]
    language: str = Field(pattern=r"^[\w-]+$")
    name: str | None = None  # the language's, for the card
    licence: str | None = None
    treebanks: dict[str, Path] = Field(min_length=1)  # by written standard
    evaluation: dict[str, Table] = {}
    dialects: list[str] = []
    tagset: str = "ud"
    tag_parts: dict[str, dict[str, str]] = {}  # a standard's own words for the parts of tags
    lexicon: str | None = None
    tables: list[Table] = []
    compounds: bool = True
    neighbours: bool = False
    groups: list[Group] = []
    paradigm: Paradigm = "joint"
    tagger: Literal["classifier", "seq2seq"] = "classifier"
    tags: bool = True
    held_out: float = Field(default=0, ge=0, le=0.5)  # the treebank's share for measuring only
    join_clitics: bool = False
    respelling: str | None = None  # the comment that has each sentence in another spelling
    writers: Writers | None = None
    variation: Variation = Variation()
    generated: Generated | None = None
    names: Names | None = None
    plural_lemmas: dict[str, str] = {}  # for the plural of each of these nouns
    historical: Historical | None = None
    raw: Raw | None = None
    speller: Speller = Speller()
    # For cutting raw text, besides those that the treebank shows.
    abbreviations: list[str] = []
    clitics: list[str] = []
    contractions: dict[str, list[str]] = {}
    encoder: Encoder | None = None
    network: WordNetwork = WordNetwork()
    memory: Memory = Memory()
    seed: NonNegativeInt = 1
    batch_size: PositiveInt = 256  # tokens
    stages: list[WordStage] = Field(default=[WordStage()], min_length=1)
    weight_decay: NonNegativeFloat = 0.05
    bf16: bool = False
    sources: dict[str, Source] = {}

    @pydantic.model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.tagset not in TAGSETS:
            raise ValueError(f"`tagset` is one of {', '.join(TAGSETS)}, not {self.tagset!r}")
        if self.lexicon not in (None, *PACKAGES):
            raise ValueError(f"`lexicon` is one of {', '.join(PACKAGES)}, not {self.lexicon!r}")
        for table in [*self.tables, *self.evaluation.values()]:
            if table.standard not in (None, *self.treebanks):
                raise ValueError(f"there is no treebank for the standard {table.standard!r}")
        used = {name for stage in self.stages for name in stage.data} | set(self.speller.extra)
        for name, key in ("silver", "raw"), ("historical", "historical"), ("tables", "tables"):
            if name in used and not getattr(self, key):
                raise ValueError(f"training on {name} needs `{key}`")
        if self.writers and not self.respelling:
            raise ValueError("`writers` needs `respelling`")
        if self.generated and self.tagset != "nkjp":
            raise ValueError('`generated` needs `tagset = "nkjp"`')
        if self.plural_lemmas and self.tagset != "nkjp":
            raise ValueError('`plural_lemmas` needs `tagset = "nkjp"`')
        if unknown := {stage.dialect for stage in self.stages} - {None, *self.dialects}:
            raise ValueError(f"{unknown.pop()!r} is not one of `dialects`")
        return self
