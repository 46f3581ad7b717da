"""`mwe-lemma train`."""

import argparse
from pathlib import Path

from mwe_lemma.cli.options import Commands, add_command


def register(commands: Commands) -> None:
    parser = add_command(commands, "train", "train a model by a recipe; rerun it to resume")
    parser.add_argument("recipe", type=Path, metavar="RECIPE.toml")
    parser.add_argument(
        "--data", type=Path, required=True, metavar="DIR", help="where the recipe's paths start"
    )
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="MODEL", help="the folder to write"
    )
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    from mwe_lemma.training.run import train

    for data, variants in train(arguments.recipe, arguments.data, arguments.output).items():
        for variant, scores in variants.items():
            print(f"{data}, {variant}: Score {scores.score:.2f} on {scores.phrases} phrases")
