"""`mwe-lemma inflect`."""

import argparse
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import get_args

from xopen import xopen

from mwe_lemma import languages
from mwe_lemma.annotation.table import answer_rows
from mwe_lemma.annotation.tasks import ListingSynonyms
from mwe_lemma.arguments import InflectedNumber
from mwe_lemma.cli.options import (
    Commands,
    add_column_options,
    add_command,
    add_inflection_options,
    add_model_options,
    check_outputs,
    chosen_columns,
    load_model,
    output_draft,
    own_files,
)
from mwe_lemma.formats.sheets.sheet import Book, Sheet
from mwe_lemma.formats.text import STANDARD_STREAM
from mwe_lemma.languages.inflection import CASES
from mwe_lemma.phrases.name_list import open_names
from mwe_lemma.runtime.pool import cores


def register(commands: Commands) -> None:
    parser = add_command(commands, "inflect", "print the forms of a name or phrase")
    given = parser.add_mutually_exclusive_group(required=True)
    given.add_argument("phrase", nargs="?", help="a base form")
    given.add_argument(
        "--synonyms",
        type=Path,
        metavar="NAMES",
        help="write the forms of a list or table of names as Solr's synonyms; - for standard input",
    )
    add_inflection_options(parser, "print this form alone (default: all seven)")
    parser.add_argument("--number", choices=get_args(InflectedNumber), default="keep")
    add_model_options(parser)
    synonyms = parser.add_argument_group("with --synonyms")
    synonyms.add_argument(
        "-o", "--output", type=Path, metavar="OUT", help="default: standard output"
    )
    add_column_options(synonyms, ListingSynonyms.columns)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    columns = chosen_columns(arguments, ListingSynonyms.columns)
    if arguments.synonyms is not None:
        if arguments.case:
            raise ValueError("--synonyms writes every case; `table --case` writes one")
        _write_synonyms(arguments)
    elif arguments.output or columns != ListingSynonyms.columns:
        raise ValueError("-o and the columns' options are for --synonyms")
    else:
        _print_forms(arguments)


def _print_forms(arguments: argparse.Namespace) -> None:
    inflect = partial(
        load_model(arguments).inflect_phrases, number=arguments.number, gender=arguments.gender
    )
    if arguments.case:
        [result] = inflect([arguments.phrase], arguments.case)
        print(result.form)
    else:
        for case in CASES:
            [result] = inflect([arguments.phrase], case)
            print(f"{case}\t{result.form}\t{result.confidence:.4f}")
    if result.source == "kept":
        _tell("this phrase can't be inflected, so it is unchanged")


def _write_synonyms(arguments: argparse.Namespace) -> None:
    path, output = arguments.synonyms, arguments.output or STANDARD_STREAM
    if output != STANDARD_STREAM:
        check_outputs([output], [path, *own_files(arguments)])
    lemmatizer = load_model(arguments)
    task = ListingSynonyms(lemmatizer, arguments.number, arguments.gender)
    columns = chosen_columns(arguments, task.columns)
    code_page = languages.find(lemmatizer.language).code_page
    with open_names(path, columns, code_page) as book:
        lines = list(_lines(task, book))
    if not lines:
        raise ValueError(f"{path} has no names")
    with output_draft(output) as draft, xopen(draft, "wb", threads=0) as file:
        file.writelines(line.encode() for line in dict.fromkeys(lines))
    if book.skipped:
        _tell(f"these sheets are not read: {', '.join(book.skipped)}")
    if unchanging := lines.count(""):
        _tell(f"names with only one form, which get no line: {unchanging}")


def _lines(task: ListingSynonyms, book: Book) -> Iterator[str]:
    """A file of synonyms has no place to mark a faulty row, so one stops the run."""

    def refuse(sheet: Sheet, row: int, fault: str) -> None:
        where = f"sheet {sheet.name!r}, " if sheet.name else ""
        raise ValueError(f"{sheet.path}, {where}row {row}: {fault}")

    for sheet in book.sheets:
        for _, answer in answer_rows(task, sheet, cores(), partial(refuse, sheet)):
            if answer:
                line, _confidence = answer
                yield line


def _tell(message: str) -> None:
    print(f"mwe-lemma: {message}", file=sys.stderr)
