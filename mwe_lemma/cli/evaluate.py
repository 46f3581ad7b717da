"""`mwe-lemma evaluate`."""

import argparse
from collections.abc import Mapping
from pathlib import Path

from mwe_lemma.cli.options import (
    Commands,
    add_command,
    add_model_options,
    check_outputs,
    load_model,
)
from mwe_lemma.evaluation import CONTEXT_LENGTHS, ERROR_COLUMNS, Evaluation, read_examples
from mwe_lemma.formats.tables import write_table
from mwe_lemma.scoring import Scores


def register(commands: Commands) -> None:
    parser = add_command(commands, "evaluate", "score a model on context, phrase and lemma")
    parser.add_argument("examples", type=Path, metavar="FILE", help="JSON Lines or a table")
    add_model_options(parser)
    parser.add_argument("--errors", type=Path, metavar="OUT.tsv", help="write the wrong answers")
    parser.add_argument("--sweep", action="store_true", help="score each length of context too")
    parser.add_argument("--plot", type=Path, metavar="OUT.png", help="draw that sweep")
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    check_outputs([arguments.errors, arguments.plot], [arguments.examples, arguments.overrides])
    if arguments.plot:
        from mwe_lemma.training.plot import plot_sweep  # first, in case matplotlib is missing
    examples, lemmatizer = read_examples(arguments.examples), load_model(arguments)
    evaluation = Evaluation(lemmatizer, examples)
    print_scores(evaluation.scores())
    print(f"with context {sum(bool(example.mention.left.strip()) for example in examples)}")
    print_table("words", evaluation.by_length())
    if arguments.errors:
        write_table(arguments.errors, ERROR_COLUMNS, evaluation.errors())
    if arguments.sweep or arguments.plot:
        sweep = {str(n): Evaluation(lemmatizer, examples, n).scores() for n in CONTEXT_LENGTHS}
        print_table("context", sweep)
        if arguments.plot:
            plot_sweep(sweep, arguments.plot)


def print_scores(scores: Scores) -> None:
    print(f"AccCS {scores.case_sensitive:.2f}\nAccCI {scores.case_insensitive:.2f}")
    print(f"Score {scores.score:.2f}\nphrases {scores.phrases}")


def print_table(heading: str, rows: Mapping[str, Scores]) -> None:
    print(f"\n{heading:10} {'phrases':>8} {'AccCS':>7} {'AccCI':>7} {'Score':>7}")
    for name, row in rows.items():
        print(
            f"{name:10} {row.phrases:8} {row.case_sensitive:7.2f} {row.case_insensitive:7.2f} "
            f"{row.score:7.2f}"
        )
