"""A recipe: everything that decides which model comes out, in one TOML file."""

import tomllib
from pathlib import Path
from typing import Literal

import pydantic
from pydantic import Field, PositiveFloat, PositiveInt


class _Section(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(extra="forbid", frozen=True)


class Gold(_Section):
    """Paths are relative to the data folder."""

    poleval: Path
    train_on_tuning: bool = False
    slavicner: Path | None = None
    slavicner_held_out: list[str] = []


class Silver(_Section):
    text: Path
    dictionaries: Path
    names: Path
    shares: dict[str, PositiveFloat] = Field(min_length=1)


class Network(_Section):
    grammar_width: PositiveInt
    spelling_width: PositiveInt
    context_width: PositiveInt
    phrase_width: PositiveInt
    dropout: float = Field(ge=0, lt=1)
    spelling_dropout: float = Field(ge=0, lt=1)


class Stage(_Section):
    name: str
    examples: PositiveInt
    gold_share: float = Field(ge=0, le=1)
    learning_rate: tuple[PositiveFloat, pydantic.NonNegativeFloat]  # at its start and at its end


class Source(_Section):
    name: str
    credit: str
    licence: str


class Recipe(_Section):
    kind: Literal["compact"]
    language: Literal["pl"]
    seed: int
    batch_size: PositiveInt
    weight_decay: pydantic.NonNegativeFloat
    without_sgjp: float = Field(ge=0, le=1)
    gold: Gold
    silver: Silver
    network: Network
    stages: list[Stage] = Field(min_length=1)
    sources: list[Source] = []


def read_recipe(path: Path) -> Recipe:
    try:
        return Recipe.model_validate(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except pydantic.ValidationError as error:
        faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
        raise ValueError(f"{path} is not a valid recipe: {'; '.join(faults)}") from error
    except ValueError as error:
        raise ValueError(f"{path} is not TOML in UTF-8: {error}") from error
