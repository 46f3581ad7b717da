"""The options and checks that several commands share."""

import argparse
from collections.abc import Iterable
from pathlib import Path
from typing import TypeAlias

import mwe_lemma

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_command(commands: Commands, name: str, summary: str) -> argparse.ArgumentParser:
    return commands.add_parser(
        name, help=summary, description=f"{summary[0].upper()}{summary[1:]}."
    )


def add_model_options(parser: argparse.ArgumentParser) -> None:
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--lang", default="pl", help="an embedded language (default: pl)")
    choice.add_argument("--model", help="a model folder or a Hugging Face hub id")
    parser.add_argument(
        "--overrides", type=Path, metavar="FILE", help="a table of your own forms and lemmas"
    )


def load_model(arguments: argparse.Namespace) -> mwe_lemma.Lemmatizer:
    return mwe_lemma.load(arguments.model or arguments.lang, overrides=arguments.overrides)


def add_recipe_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("recipe", type=Path, metavar="RECIPE.toml")
    parser.add_argument(
        "--data", type=Path, required=True, metavar="DIR", help="where the recipe's paths start"
    )


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path | None]) -> None:
    """Before any work: no output may take the place of an input, a folder or another output."""
    taken = {path.resolve() for path in inputs if path}
    for output in filter(None, outputs):
        if output.resolve() in taken:
            raise ValueError(f"{output} is one of the command's other files; choose another output")
        if output.exists() and not output.is_file():
            raise ValueError(f"{output} is not a file; choose another output")
        taken.add(output.resolve())
