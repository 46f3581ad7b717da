"""`mwe-lemma names`."""

import argparse
from collections.abc import Iterator
from functools import partial

from mwe_lemma.annotation.collection import collect_mentions, collect_names
from mwe_lemma.cli.documents import add_document_options, tabulate
from mwe_lemma.cli.options import Commands, add_command, chosen_jobs, load_model
from mwe_lemma.formats.documents import Part
from mwe_lemma.formats.sheets.sheet import Records, Schema
from mwe_lemma.lemmatizer import Lemmatizer

_NAMES: Schema = {"name": str, "kind": str, "count": int, "documents": int, "forms": tuple}
_MENTIONS: Schema = {
    "file": str,
    "row": int,
    "id": str,
    "start": int,
    "end": int,
    "form": str,
    "lemma": str,
    "name": str,
    "kind": str,
    "confidence": float,
}


def register(commands: Commands) -> None:
    parser = add_command(commands, "names", "list the names in texts, in their base forms")
    parser.add_argument(
        "--mentions", action="store_true", help="a row for each mention, with its offsets"
    )
    add_document_options(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    jobs = chosen_jobs(arguments)
    lemmatizer = load_model(arguments)
    lemmatizer.find_names("")  # a model that has no finder is to say so before any reading
    schema, records = (_MENTIONS, _mentions) if arguments.mentions else (_NAMES, _names)
    tabulate(arguments, lemmatizer.language, schema, partial(records, lemmatizer, jobs))


def _names(lemmatizer: Lemmatizer, jobs: int, parts: Iterator[Part]) -> Records:
    for name in collect_names(lemmatizer, parts, jobs):
        yield name.lemma, name.kind, name.count, name.documents, name.forms


def _mentions(lemmatizer: Lemmatizer, jobs: int, parts: Iterator[Part]) -> Records:
    for document, name, mention in collect_mentions(lemmatizer, parts, jobs):
        place = *document, mention.start, mention.end
        yield *place, mention.form, mention.lemma, name.lemma, name.kind, round(name.confidence, 4)
