"""`mwe-lemma table`."""

import argparse
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tqdm import tqdm

from mwe_lemma.cli.options import (
    Commands,
    add_command,
    add_model_options,
    add_number_option,
    check_outputs,
    load_model,
)
from mwe_lemma.formats import sheets
from mwe_lemma.formats.output import whole
from mwe_lemma.formats.sheets.sheet import Wanted
from mwe_lemma.formats.text import STANDARD_STREAM
from mwe_lemma.table import answer_rows

_MOST_REPORTS = 20


def register(commands: Commands) -> None:
    parser = add_command(commands, "table", "add the columns lemma and confidence to a table")
    parser.add_argument("input", type=Path, metavar="IN", help="a file, or - for standard input")
    parser.add_argument("output", type=Path, metavar="OUT", help="a file, or - for standard output")
    for name in ("phrase", "context"):
        parser.add_argument(
            f"--{name}-column",
            metavar="NAME",
            help=f"a heading, or a number if there is no header (default: {name})",
        )
    written = [kind for kind in sheets.FORMATS if kind != "list"]
    parser.add_argument(
        "--from", dest="source", choices=sheets.FORMATS, help="default: by its name or content"
    )
    parser.add_argument("--to", choices=written, help="default: by its name, or as the input")
    parser.add_argument("--jobs", type=int, metavar="N", help="processes (default: one a core)")
    add_number_option(parser)
    add_model_options(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    path, output = arguments.input, arguments.output
    if output != STANDARD_STREAM:
        check_outputs([output], [path, arguments.overrides, arguments.lexicon])
    if (jobs := _cores() if arguments.jobs is None else arguments.jobs) < 1:
        raise ValueError("--jobs must be at least 1")
    kind, lemmatizer = arguments.to or sheets.named_kind(output), load_model(arguments)
    wanted = Wanted(lemmatizer.language, arguments.phrase_column, arguments.context_column)
    kept = 0

    def report(row: int, fault: str) -> None:
        nonlocal kept
        if (kept := kept + 1) <= _MOST_REPORTS:
            print(f"\rmwe-lemma: row {row} is not lemmatised: {fault}", file=sys.stderr)

    with sheets.open_sheet(path, arguments.source, wanted) as sheet, _target(output) as draft:
        names = sheet.new_names()
        if names[0] != "lemma":
            print(f"mwe-lemma: the new columns are {' and '.join(names)}", file=sys.stderr)
        kind = kind or ("tsv" if sheet.kind == "list" else sheet.kind)
        rows = answer_rows(lemmatizer, sheet, arguments.number, jobs, report)
        with tqdm(rows, total=sheet.size, unit=" rows", unit_scale=True, delay=2) as shown:
            sheets.module(kind).write(draft, kind, sheet, names, iter(shown))
    if kept:
        print(f"mwe-lemma: rows not lemmatised, with confidence 0: {kept}", file=sys.stderr)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _target(output: Path) -> Iterator[Path]:
    """A pipe too gets the whole table or none of it."""
    if output != STANDARD_STREAM:
        with whole(output) as draft:
            yield draft
        return
    with tempfile.TemporaryDirectory() as scratch:
        yield Path(scratch, "output")
        with Path(scratch, "output").open("rb") as file:
            shutil.copyfileobj(file, sys.stdout.buffer)
