"""A recipe: everything that decides which model comes out, in a TOML file."""

import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import pydantic
from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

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
    shares: dict[str, PositiveFloat] = Field(min_length=1)


class Silver(_Section):
    generated: Generated | None = None
    files: list[Path] = []
    files_share: Share = 0.5  # where there is generated silver too


class Source(_Section):
    name: str
    credit: str
    licence: str


class _Recipe(_Section):
    language: Literal["pl"]
    seed: NonNegativeInt
    batch_size: PositiveInt
    gold: Gold
    silver: Silver = Silver()
    sources: dict[str, Source] = {}


class Network(_Section):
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


class CompactRecipe(_Recipe):
    kind: Literal["compact"]
    weight_decay: NonNegativeFloat
    without_sgjp: Share
    network: Network
    stages: list[CompactStage] = Field(min_length=1)


class T5Stage(_Section):
    data: Literal["silver", "gold"]
    examples: PositiveInt | None = None  # a sample of this size instead of all
    epochs: PositiveFloat
    learning_rate: PositiveFloat
    evaluations: PositiveInt  # on the tuning split, each with a checkpoint


class T5Recipe(_Recipe):
    kind: Literal["t5"]
    base: str
    context_words: NonNegativeInt
    accumulation: PositiveInt = 1
    dropout: Share = 0.1
    bf16: bool = False
    stages: list[T5Stage] = Field(min_length=1)


Recipe = CompactRecipe | T5Recipe
_RECIPE: pydantic.TypeAdapter[Recipe] = pydantic.TypeAdapter(
    Annotated[Recipe, Field(discriminator="kind")]
)


def read_recipe(path: Path) -> Recipe:
    try:
        return _RECIPE.validate_python(_read_tables(path, ()))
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
    return dict(_merge(_read_tables(parent, (*extending, path.resolve())), tables))


def _merge(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: _merge(old.get(key), value) for key, value in new.items()}
    return new
