"""The options of every command that uses a model."""

import argparse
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
