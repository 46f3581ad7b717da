"""`mwe-lemma phrase`."""

import argparse

from mwe_lemma.cli.options import (
    Commands,
    add_command,
    add_model_options,
    add_number_option,
    load_model,
)


def register(commands: Commands) -> None:
    parser = add_command(commands, "phrase", "print the lemma of one phrase")
    parser.add_argument("phrase")
    parser.add_argument("--context", default="", help="the text to the left of the phrase")
    parser.add_argument(
        "--n-best", type=int, metavar="N", help="print up to N lemmas, each with its confidence"
    )
    add_number_option(parser)
    add_model_options(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    n_best = 1 if arguments.n_best is None else arguments.n_best
    pair = arguments.context, arguments.phrase
    [result] = load_model(arguments).lemmatize_phrases(
        [pair], n_best=n_best, number=arguments.number
    )
    if arguments.n_best is None:
        print(result.lemma)
    else:
        for lemma, confidence in [(result.lemma, result.confidence), *result.alternatives]:
            print(f"{lemma}\t{confidence:.4f}")
