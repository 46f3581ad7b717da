"""`mwe-lemma train` and `mwe-lemma export`."""

import argparse
from pathlib import Path

from export.card import Figures, NameFigures, WordFigures
from mwe_lemma import languages
from mwe_lemma.cli.options import Commands, add_command, add_encoding_option
from mwe_lemma.evaluation.name_scores import NameScores
from mwe_lemma.evaluation.phrase_scores import Scores
from mwe_lemma.evaluation.phrases import read_examples
from mwe_lemma.formats.conllu import is_conllu
from mwe_lemma.formats.output import check_writable


def register(commands: Commands) -> None:
    parser = add_command(commands, "train", "train a model by a recipe; rerun it to resume")
    parser.add_argument(
        "recipe", type=Path, metavar="RECIPE", help="a .toml recipe, or just a .conllu treebank"
    )
    parser.add_argument("--data", type=Path, metavar="DIR", help="where a recipe's paths start")
    parser.add_argument("--lang", help="a treebank's language code (default: und)")
    _add_output(parser)
    add_encoding_option(parser)
    parser.set_defaults(run=_train)

    parser = add_command(commands, "export", "make a quantised model folder of a T5 checkpoint")
    parser.add_argument("checkpoint", help="a folder or a Hugging Face hub id")
    _add_output(parser)
    add_encoding_option(parser)
    parser.add_argument(
        "--examples", type=Path, metavar="FILE", help="context, phrase and lemma to measure it on"
    )
    parser.add_argument("--fp32", action="store_true", help="don't quantise")
    parser.add_argument(
        "--context-words",
        type=int,
        metavar="N",
        help="for a checkpoint trained elsewhere with <c> (default: bare phrases)",
    )
    parser.set_defaults(run=_export)


def _add_output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="MODEL", help="the folder to write"
    )


def _train(arguments: argparse.Namespace) -> None:
    from_treebank = is_conllu(arguments.recipe)
    if from_treebank and arguments.data:
        raise ValueError("a .conllu file takes no --data")
    if not from_treebank and (arguments.lang or not arguments.data):
        raise ValueError("a recipe needs --data, the folder where its paths start, and no --lang")
    check_writable(arguments.output)
    from mwe_lemma.training.run import train, train_treebank

    if from_treebank:
        _report(train_treebank(arguments.recipe, arguments.lang or "und", arguments.output))
    else:
        _report(train(arguments.recipe, arguments.data, arguments.output))


def _export(arguments: argparse.Namespace) -> None:
    if (arguments.context_words or 0) < 0:
        raise ValueError("--context-words can't be negative")
    path = Path(arguments.checkpoint)
    is_local = (
        path.exists() or arguments.checkpoint.count("/") > 1 or arguments.checkpoint[:1] in "./"
    )
    if is_local and not (path / "config.json").is_file():
        raise ValueError(
            f"{path} could not be loaded: it has no config.json; `train` leaves its checkpoint in "
            "MODEL.checkpoints/*/best"
        )
    check_writable(arguments.output)
    examples = arguments.examples
    held_out = {examples.name: read_examples(examples, languages.DEFAULT.code)} if examples else {}
    from export.t5 import export_t5

    options = {"int8": not arguments.fp32, "context_words": arguments.context_words}
    _report(export_t5(arguments.checkpoint, arguments.output, held_out, **options))


def _report(figures: Figures | WordFigures | NameFigures) -> None:
    for data, variants in figures.items():
        for variant, scores in variants.items():
            if isinstance(scores, Scores):
                print(f"{data}, {variant}: Score {scores.score:.2f} on {scores.phrases} phrases")
            elif isinstance(scores, NameScores):
                print(f"{data}, {variant}: F1 {scores.f1:.2f} on {scores.gold} mentions")
            else:
                found = (
                    f"{group.lemma:.2f} on {name} words ({group.words})"
                    for name, group in scores.items()
                    if group.lemma is not None
                )
                print(f"{data}, {variant}: lemma accuracy", ", ".join(found))
