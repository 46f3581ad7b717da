"""`mwe-lemma poleval`."""

import argparse
import sys
from pathlib import Path

from mwe_lemma.cli.options import Commands, add_command, add_model_options, load_model
from poleval import submission
from poleval.documents import document_files
from poleval.index import INDEX_FILE, read_index, write_index


def register(commands: Commands) -> None:
    group = add_command(commands, "poleval", "work with PolEval 2019 task 2")
    subcommands = group.add_subparsers(required=True, metavar="COMMAND")

    parser = add_command(subcommands, "submit", "lemmatise every phrase of a task folder")
    parser.add_argument("folder", type=Path, metavar="DIR", help="XML documents, index.tsv or both")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.tsv")
    add_model_options(parser)
    parser.set_defaults(run=_submit)

    parser = add_command(subcommands, "score", "print a submission's AccCS, AccCI and Score")
    parser.add_argument("gold", type=Path, metavar="GOLD.tsv")
    parser.add_argument("answers", type=Path, metavar="OUT.tsv")
    parser.add_argument(
        "--split", choices=["validation", "tuning"], help="score only this part of the gold"
    )
    parser.set_defaults(run=_score)


def _submit(arguments: argparse.Namespace) -> None:
    folder, output = arguments.folder, arguments.output
    inputs = [*document_files(folder), folder / INDEX_FILE, arguments.overrides]
    if output.resolve() in {path.resolve() for path in inputs if path}:
        raise ValueError(f"{output} is one of the inputs; choose another output")
    write_index(output, submission.answer(folder, load_model(arguments)))


def _score(arguments: argparse.Namespace) -> None:
    gold, answers = read_index(arguments.gold), read_index(arguments.answers)
    groups, missing = submission.score(gold, answers, arguments.split)
    whole = groups.pop("all")
    print(f"AccCS {whole.case_sensitive:.2f}\nAccCI {whole.case_insensitive:.2f}")
    print(f"Score {whole.score:.2f}\nphrases {whole.phrases}")
    for name, scores in groups.items():
        print(
            f"{name}: {scores.score:.2f} ({scores.case_sensitive:.2f} with case, "
            f"{scores.case_insensitive:.2f} without) on {scores.phrases}"
        )
    if missing:
        print(f"mwe-lemma: {missing} phrases have no answer and count as wrong", file=sys.stderr)
