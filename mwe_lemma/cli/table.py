"""`mwe-lemma table`."""

import argparse
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tqdm import tqdm

from mwe_lemma import languages
from mwe_lemma.annotation.table import answer_rows
from mwe_lemma.cli.options import (
    Commands,
    add_column_options,
    add_command,
    add_model_options,
    add_number_option,
    check_outputs,
    chosen_columns,
    load_model,
)
from mwe_lemma.formats import sheets
from mwe_lemma.formats.output import whole
from mwe_lemma.formats.sheets.sheet import PHRASES, Answered, Sheet
from mwe_lemma.formats.text import STANDARD_STREAM
from mwe_lemma.runtime.pool import cores

_MOST_REPORTS = 20


def register(commands: Commands) -> None:
    parser = add_command(commands, "table", "add the columns lemma and confidence to a table")
    parser.add_argument("input", type=Path, metavar="IN", help="a file, or - for standard input")
    parser.add_argument("output", type=Path, metavar="OUT", help="a file, or - for standard output")
    add_column_options(parser, PHRASES)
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
    jobs = cores() if arguments.jobs is None else arguments.jobs
    if jobs < 1:
        raise ValueError("--jobs must be at least 1")
    kind = arguments.to or sheets.output_kind(output)
    columns = chosen_columns(arguments, PHRASES)
    lemmatizer = load_model(arguments)
    faults = 0

    def answer(sheet: Sheet) -> Answered:
        where = f"{sheet.name}, " if len(book.sheets) > 1 else ""

        def report(row: int, fault: str) -> None:
            nonlocal faults
            faults += 1
            if faults <= _MOST_REPORTS:
                _tell(f"{where}row {row} is not lemmatised: {fault}")

        heading = sheet.header[sheet.places["phrase"]]
        if not columns.choice("phrase") and not columns.is_own_heading(heading):
            _tell(f"{where}the phrases are those under {heading!r}")
        if (names := sheet.new_names())[0] != "lemma":
            _tell(f"{where}the new columns are {' and '.join(names)}")
        rows = answer_rows(lemmatizer, sheet, arguments.number, jobs, report)
        with tqdm(rows, total=sheet.size, unit=" rows", unit_scale=True, delay=2) as shown:
            yield from shown

    code_page = languages.find(lemmatizer.language).code_page
    with (
        sheets.open_book(path, arguments.source, columns, code_page) as book,
        _target(output) as draft,
    ):
        own_kind = book.sheets[0].kind
        kind = kind or ("tsv" if own_kind == "list" else own_kind)
        left_out = sheets.write_book(draft, kind, book, answer)
    if left_out:
        _tell(f"these sheets are not lemmatised: {', '.join(left_out)}")
    if faults:
        _tell(f"rows not lemmatised, with confidence 0: {faults}")


def _tell(message: str) -> None:
    print(f"\rmwe-lemma: {message}", file=sys.stderr)  # over the progress bar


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
