"""A recipe: everything that decides which model comes out, in a TOML file."""

import os
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import pydantic
from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from mwe_lemma.words.lexicons import Builtin
from mwe_lemma.words.settings import Paradigm
from mwe_lemma.words.upos import Tagset
from poleval.versions import Version

Share = Annotated[float, Field(ge=0, le=1)]


class _Section(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(extra="forbid", frozen=True)


class Gold(_Section):
    """Paths start at the data folder, but `decisions` starts at the recipe's own."""

    poleval: Path
    version: Version = "1.2"
    decisions: Path | None = None
    train_on_tuning: bool = False
    # The paper's data as it is. Otherwise the rows that its filters drop are trained on too,
    # and street names are relabelled.
    as_in_paper: bool = False
    slavicner: Path | None = None
    slavicner_held_out: list[str] = []

    @pydantic.model_validator(mode="after")
    def _reviewed(self) -> Self:
        if self.version == "1.3" and not self.decisions:
            raise ValueError("version 1.3 needs `decisions`")
        return self


class Generated(_Section):
    text: Path
    dictionaries: Path
    names: Path
    vocabulary: NonNegativeInt = 0  # how many of the most frequent words are drawn on too
    shares: dict[str, PositiveFloat] = Field(min_length=1)


class Silver(_Section):
    generated: Generated | None = None
    files: list[Path] = []
    files_share: Share = 0.5  # where there is generated silver too


class Source(_Section):
    name: str
    credit: str
    licence: str


class _PhraseRecipe(_Section):
    language: Literal["pl"]
    seed: NonNegativeInt
    batch_size: PositiveInt
    gold: Gold
    silver: Silver = Silver()
    sources: dict[str, Source] = {}


class Network(_Section):
    left_words: PositiveInt = 4
    grammar_width: PositiveInt
    spelling_width: PositiveInt
    context_width: PositiveInt
    phrase_width: PositiveInt = Field(multiple_of=2)
    dropout: Share
    spelling_dropout: Share


class CompactStage(_Section):
    name: str
    examples: PositiveInt
    gold_share: Share
    learning_rate: tuple[PositiveFloat, NonNegativeFloat]  # at its start and at its end


class CompactRecipe(_PhraseRecipe):
    kind: Literal["compact"]
    weight_decay: NonNegativeFloat
    without_sgjp: Share
    bf16: bool = False
    network: Network
    stages: list[CompactStage] = Field(min_length=1)


class T5Stage(_Section):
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


class Table(_Section):
    path: Path
    standard: str | None = None


class Memory(_Section):
    rows: PositiveInt = 65_521
    width: PositiveInt = 24
    epochs: PositiveInt = 6
    forms_per_lemma: PositiveInt = 3


class WordNetwork(_Section):
    features: PositiveInt = 60_000  # at most
    feature_width: PositiveInt = 64
    width: PositiveInt = 96
    layers: PositiveInt = 2
    head_width: PositiveInt = 160
    dropout: Share = 0.3
    feature_dropout: float = Field(default=0.2, ge=0, lt=1)


class Encoder(_Section):
    name: str
    revision: str | None = None
    trust_remote_code: bool = False
    pace: PositiveFloat = 0.02  # its learning rate, as a share of the recipe's


class Speller(_Section):
    width: PositiveInt = Field(default=96, multiple_of=2)
    dropout: Share = 0.25
    epochs: PositiveInt = 10
    # Pairs to train on before the treebank's.
    extra: list[Literal["tables", "historical", "silver"]] = []
    extra_pairs: PositiveInt = 40_000
    extra_epochs: PositiveInt = 2
    weight: Share = 0.25  # beside the joint network's, in the combined paradigm


class Historical(_Section):
    path: Path
    words: PositiveInt = 100_000  # a sample of about this size
    classes: dict[str, str] = {}  # the UPOS of the tags that start with each key


class Raw(_Section):
    path: Path
    words: PositiveInt = 100_000


class WordStage(_Section):
    data: list[Literal["gold", "silver", "historical"]] = Field(default=["gold"], min_length=1)
    dialect: str | None = None
    epochs: PositiveInt = 12
    learning_rate: PositiveFloat = 0.003  # at its start; it falls to 0


class WordRecipe(_Section):
    kind: Literal["words"]
    language: str = Field(pattern=r"^[\w-]+$")
    name: str | None = None  # the language's, for the card
    licence: str | None = None
    treebanks: dict[str, Path] = Field(min_length=1)  # by written standard
    evaluation: dict[str, Table] = {}
    dialects: list[str] = []
    tagset: Tagset = "ud"
    tag_parts: dict[str, dict[str, str]] = {}  # a standard's own words for the parts of tags
    lexicon: Builtin | None = None
    tables: list[Table] = []
    compounds: bool = True
    neighbours: bool = False
    paradigm: Paradigm = "joint"
    tagger: Literal["classifier", "seq2seq"] = "classifier"
    tags: bool = True
    held_out: float = Field(
        default=0, ge=0, le=0.5
    )  # the share of the treebank that is only measured on
    join_clitics: bool = False
    respelling: str | None = None  # the comment that has each sentence in another spelling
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
        for table in [*self.tables, *self.evaluation.values()]:
            if table.standard not in (None, *self.treebanks):
                raise ValueError(f"there is no treebank for the standard {table.standard!r}")
        used = {name for stage in self.stages for name in stage.data} | set(self.speller.extra)
        for name, key in ("silver", "raw"), ("historical", "historical"), ("tables", "tables"):
            if name in used and not getattr(self, key):
                raise ValueError(f"training on {name} needs `{key}`")
        if unknown := {stage.dialect for stage in self.stages} - {None, *self.dialects}:
            raise ValueError(f"{unknown.pop()!r} is not one of `dialects`")
        return self


PhraseRecipe = CompactRecipe | T5Recipe
Recipe = PhraseRecipe | WordRecipe
_RECIPE: pydantic.TypeAdapter[Recipe] = pydantic.TypeAdapter(
    Annotated[Recipe, Field(discriminator="kind")]
)


def read_recipe(path: Path, changes: dict[str, Any] | None = None) -> Recipe:
    try:
        return _RECIPE.validate_python(_read_tables(path, ()) | (changes or {}))
    except pydantic.ValidationError as error:
        faults = (f"{'.'.join(map(str, f['loc'][1:]))}: {f['msg']}" for f in error.errors())
        raise ValueError(f"{path} is not a valid recipe: {'; '.join(faults)}") from error


def _read_tables(path: Path, extending: tuple[Path, ...]) -> dict[str, Any]:
    """`extends` names a recipe that this one changes. Tables are merged, and all else replaced."""
    if path.resolve() in extending:
        raise ValueError(f"{path} extends itself")
    try:
        tables = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except ValueError as error:
        raise ValueError(f"{path} is not TOML in UTF-8: {error}") from error
    if "extends" not in tables:
        return tables
    parent = path.parent / str(tables.pop("extends"))
    inherited = _read_tables(parent, (*extending, path.resolve()))
    if isinstance(gold := inherited.get("gold"), dict) and "decisions" in gold:
        gold["decisions"] = os.path.relpath(parent.parent / str(gold["decisions"]), path.parent)
    return dict(_merge(inherited, tables))


def _merge(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: _merge(old.get(key), value) for key, value in new.items()}
    return new
