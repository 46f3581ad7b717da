"""Reading a recipe, with those that it extends."""

import os
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import pydantic
from pydantic import Field

from mwe_lemma.training.recipe.names import NameRecipe
from mwe_lemma.training.recipe.phrases import PhraseRecipe
from mwe_lemma.training.recipe.words import WordRecipe

Recipe = PhraseRecipe | WordRecipe | NameRecipe
_RECIPE: pydantic.TypeAdapter[Recipe] = pydantic.TypeAdapter(
    Annotated[Recipe, Field(discriminator="kind")]
)


def read_recipe(path: Path, changes: dict[str, Any] | None = None) -> Recipe:
    try:
        return _RECIPE.validate_python(_read_tables(path, ()) | (changes or {}))
    except pydantic.ValidationError as error:
        faults = [_describe(fault) for fault in error.errors()]
        raise ValueError(f"{path} is not a valid recipe: {'; '.join(faults)}") from error


def _describe(fault: Mapping[str, Any]) -> str:
    key = ".".join(str(part) for part in fault["loc"][1:])  # the first part is the recipe's kind
    return f"{key}: {fault['msg']}" if key else str(fault["msg"])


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
