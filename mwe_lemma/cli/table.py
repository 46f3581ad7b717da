"""`mwe-lemma table`."""

import argparse
from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from mwe_lemma import languages
from mwe_lemma.annotation.table import answer_rows
from mwe_lemma.annotation.tasks import Inflecting, Lemmatising, Task
from mwe_lemma.cli.options import (
    Commands,
    add_column_options,
    add_command,
    add_inflection_options,
    add_jobs_option,
    add_model_options,
    check_outputs,
    chosen_columns,
    chosen_jobs,
    load_model,
    output_draft,
    own_files,
    tell,
)
from mwe_lemma.formats import sheets
from mwe_lemma.formats.sheets.sheet import Answered, Sheet
from mwe_lemma.formats.text import STANDARD_STREAM
from mwe_lemma.lemmatizer import Lemmatizer

_MOST_REPORTS = 20


def register(commands: Commands) -> None:
    parser = add_command(
        commands, "table", "add each phrase's lemma, or its form in a case, to a table"
    )
    parser.add_argument("input", type=Path, metavar="IN", help="a file, or - for standard input")
    parser.add_argument("output", type=Path, metavar="OUT", help="a file, or - for standard output")
    add_column_options(parser, replace(Lemmatising.columns, optional=["context", "gender"]))
    written = [kind for kind in sheets.FORMATS if kind != "list"]
    parser.add_argument(
        "--from", dest="source", choices=sheets.FORMATS, help="default: by its name or content"
    )
    parser.add_argument("--to", choices=written, help="default: by its name, or as the input")
    add_jobs_option(parser)
    parser.add_argument(
        "--number",
        choices=["keep", "singular", "plural"],
        default="keep",
        help="singular merges Polish keywords, and plural is for --case",
    )
    add_inflection_options(parser, "inflect base forms into this case, instead of lemmatising")
    add_model_options(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    path, output = arguments.input, arguments.output
    if output != STANDARD_STREAM:
        check_outputs([output], [path, *own_files(arguments)])
    jobs = chosen_jobs(arguments)
    kind = arguments.to or sheets.output_kind(output)
    _check_options(arguments)
    lemmatizer = load_model(arguments)
    task = _task(arguments, lemmatizer)
    columns = chosen_columns(arguments, task.columns)
    faults = 0

    def answer(sheet: Sheet) -> Answered:
        where = f"{sheet.name}, " if len(book.sheets) > 1 else ""

        def report(row: int, fault: str) -> None:
            nonlocal faults
            faults += 1
            if faults <= _MOST_REPORTS:
                tell(f"{where}row {row} is not {task.done}: {fault}")

        heading = sheet.header[sheet.places["phrase"]]
        if not columns.choice("phrase") and not columns.is_own_heading(heading):
            tell(f"{where}the phrases are those under {heading!r}")
        if (names := sheet.new_names())[0] != task.answer_name:
            tell(f"{where}the new columns are {' and '.join(names)}")
        rows = answer_rows(task, sheet, jobs, report)
        with tqdm(rows, total=sheet.size, unit=" rows", unit_scale=True, delay=2) as shown:
            yield from shown

    code_page = languages.find(lemmatizer.language).code_page
    with (
        sheets.open_book(path, arguments.source, columns, code_page) as book,
        output_draft(output) as draft,
    ):
        for sheet in book.sheets:
            sheet.answer_name = task.answer_name
        own_kind = book.sheets[0].kind
        kind = kind or ("tsv" if own_kind == "list" else own_kind)
        left_out = sheets.write_book(draft, kind, book, answer)
    if left_out:
        tell(f"these sheets are not {task.done}: {', '.join(left_out)}")
    if faults:
        tell(f"rows not {task.done}, with confidence 0: {faults}")


def _check_options(arguments: argparse.Namespace) -> None:
    if arguments.case:
        if arguments.number == "singular" or arguments.context_column:
            raise ValueError("--number singular and --context-column are not for --case")
    elif arguments.number == "plural" or arguments.gender or arguments.gender_column:
        raise ValueError("--number plural, --gender and --gender-column need --case")


def _task(arguments: argparse.Namespace, lemmatizer: Lemmatizer) -> Task:
    if arguments.case:
        return Inflecting(lemmatizer, arguments.case, arguments.number, arguments.gender)
    return Lemmatising(lemmatizer, arguments.number)
