"""`mwe-lemma poleval`."""

import argparse
import logging
from pathlib import Path

from mwe_lemma.cli import options
from mwe_lemma.cli.evaluate import print_scores, print_table
from mwe_lemma.cli.options import Commands, add_command, check_outputs
from poleval import submission
from poleval.decisions import read_decisions
from poleval.documents import document_files
from poleval.gold import read_gold
from poleval.index import INDEX_FILE, key, read_index, write_index
from poleval.versions import VERSIONS, make_version, write_split

_log = logging.getLogger("mwe_lemma")


def register(commands: Commands) -> None:
    group = add_command(commands, "poleval", "work with PolEval 2019 task 2")
    subcommands = group.add_subparsers(required=True, metavar="COMMAND")

    parser = add_command(subcommands, "submit", "lemmatise every phrase of a task folder")
    parser.add_argument("folder", type=Path, metavar="DIR", help="XML documents, index.tsv or both")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.tsv")
    options.add_number_option(parser)
    options.add_model_options(parser)
    parser.set_defaults(run=_submit)

    parser = add_command(subcommands, "score", "print a submission's AccCS, AccCI and Score")
    parser.add_argument("gold", type=Path, metavar="GOLD.tsv")
    parser.add_argument("answers", type=Path, metavar="OUT.tsv")
    parser.add_argument(
        "--split", choices=["validation", "tuning"], help="score only this part of the gold"
    )
    options.add_encoding_option(parser)
    parser.set_defaults(run=_score)

    parser = add_command(subcommands, "prepare", "write the Polish paper's dataset versions")
    parser.add_argument("folder", type=Path, metavar="DIR", help="XML documents and index.tsv")
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="OUT", help="gets a folder per version"
    )
    parser.add_argument("--version", choices=VERSIONS, help="only this one")
    parser.add_argument("--decisions", type=Path, metavar="SHEET", help="a review, for version 1.3")
    options.add_encoding_option(parser)
    parser.set_defaults(run=_prepare)

    parser = add_command(subcommands, "review", "list where cross-validated models and gold differ")
    parser.add_argument("recipe", type=Path, metavar="RECIPE.toml")
    parser.add_argument(
        "--data", type=Path, required=True, metavar="DIR", help="where the recipe's paths start"
    )
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        required=True,
        metavar="SHEET.tsv",
        help="all that it has is kept",
    )
    parser.add_argument("--folds", type=int, default=2, metavar="K", help="(default: 2)")
    parser.add_argument("--validation", action="store_true", help="review the validation side too")
    options.add_encoding_option(parser)
    parser.set_defaults(run=_review)


def _submit(arguments: argparse.Namespace) -> None:
    folder = arguments.folder
    check_outputs(
        [arguments.output], [*document_files(folder), folder / INDEX_FILE, arguments.overrides]
    )
    rows = submission.answer(folder, options.load_model(arguments), arguments.number)
    write_index(arguments.output, rows)


def _score(arguments: argparse.Namespace) -> None:
    gold, answers = read_index(arguments.gold), read_index(arguments.answers)
    groups, missing = submission.score(gold, answers, arguments.split)
    if missing == groups["all"].phrases:
        raise ValueError(
            f"{arguments.answers} answers none of the gold's phrases; the columns of both are "
            "phrase id, document id, form and lemma"
        )
    print_scores(groups.pop("all"))
    if groups:
        print_table("", groups)
    if missing:
        _log.warning("%d phrases have no answer and count as wrong", missing)


def _prepare(arguments: argparse.Namespace) -> None:
    decisions = read_decisions(arguments.decisions) if arguments.decisions else None
    possible = [version for version in VERSIONS if version != "1.3" or decisions is not None]
    phrases = read_gold(arguments.folder)
    made = {
        version: make_version(phrases, version, decisions)
        for version in ([arguments.version] if arguments.version else possible)
    }
    names = "train.jsonl", "validation.jsonl"
    check_outputs([arguments.output / version / name for version in made for name in names], [])
    for version, (training, validation) in made.items():
        write_split(arguments.output / version / "train.jsonl", training)
        write_split(arguments.output / version / "validation.jsonl", validation)
        print(f"{version}: {len(training)} training and {len(validation)} validation phrases")
    if decisions is not None and "1.3" in made:
        ids = {
            found
            for p in phrases
            if p.passes_filters
            for found in (key(p.id, ""), key(p.id, p.document_id))
        }
        applied = [lemma for phrase, lemma in decisions.items() if phrase in ids]
        dropped = applied.count(None)
        print(f"1.3: {len(applied) - dropped} corrected and {dropped} dropped")
        if outside := len(decisions) - len(applied):
            print(f"1.3: {outside} more decided among the rows that only recipes train on")


def _review(arguments: argparse.Namespace) -> None:
    from mwe_lemma.training.run import review_gold

    sheet = arguments.output
    if sheet.suffix.lower() not in (".csv", ".tsv", ".txt"):
        raise ValueError(
            f"the sheet is a text table, so its name ends in .tsv or .csv, not {sheet}"
        )
    check_outputs([sheet], [arguments.recipe])
    waiting = review_gold(
        arguments.recipe, arguments.data, sheet, arguments.folds, arguments.validation
    )
    print(f"{waiting} rows of {sheet} await a verdict")
