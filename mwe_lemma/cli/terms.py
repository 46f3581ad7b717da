"""`mwe-lemma terms`."""

import argparse
from collections.abc import Iterator

from mwe_lemma.annotation.collection import collect_terms
from mwe_lemma.arguments import TOP_TERMS
from mwe_lemma.cli.documents import add_document_options, tabulate
from mwe_lemma.cli.options import Commands, add_command, chosen_jobs, load_model
from mwe_lemma.formats.documents import Part
from mwe_lemma.formats.sheets.sheet import Records, Schema

_TERMS: Schema = {"term": str, "count": int, "score": float, "forms": tuple}


def register(commands: Commands) -> None:
    parser = add_command(commands, "terms", "list the key phrases of texts, in their base forms")
    parser.add_argument(
        "--top",
        type=int,
        default=TOP_TERMS,
        metavar="N",
        help=f"how many of the best (default: {TOP_TERMS}; 0 for all)",
    )
    add_document_options(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    if arguments.top < 0:
        raise ValueError("--top is a number of terms, or 0 for all")
    jobs = chosen_jobs(arguments)
    lemmatizer = load_model(arguments)
    lemmatizer.find_terms([])  # a model that has none is to say so before any reading

    def records(parts: Iterator[Part]) -> Records:
        for term in collect_terms(lemmatizer, parts, jobs, arguments.top or None):
            yield term.lemma, term.count, round(term.score, 2), term.forms

    tabulate(arguments, lemmatizer.language, _TERMS, records)
