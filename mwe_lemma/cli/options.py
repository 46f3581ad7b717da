"""The options and checks that several commands share."""

import argparse
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Literal, TypeAlias, get_args

import mwe_lemma
from mwe_lemma.arguments import Number
from mwe_lemma.formats.columns import Columns, Multiline
from mwe_lemma.formats.output import check_writable, whole
from mwe_lemma.formats.text import STANDARD_STREAM
from mwe_lemma.languages import DEFAULT, LANGUAGES
from mwe_lemma.languages.inflection import CASES, Gender
from mwe_lemma.lexicons.modes import DEFAULT_MODE, LEXICON_MODES
from mwe_lemma.runtime.pool import cores

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_command(commands: Commands, name: str, summary: str) -> argparse.ArgumentParser:
    return commands.add_parser(
        name, help=summary, description=f"{summary[0].upper()}{summary[1:]}."
    )


def add_model_options(
    parser: argparse.ArgumentParser, several: Literal["seeds", "all"] | None = None
) -> None:
    languages, model = ", ".join(LANGUAGES), "a model folder or a Hugging Face hub id"
    if several == "all":
        on_demand = f"default: {languages}, each loaded at its first request"
        parser.add_argument("--lang", action="append", help=f"repeatable ({on_demand})")
        parser.add_argument("--model", action="append", help=f"{model}; repeatable")
    else:
        choice = parser.add_mutually_exclusive_group()
        choice.add_argument(
            "--lang", default=DEFAULT.code, help=f"{languages} (default: {DEFAULT.code})"
        )
        choice.add_argument(
            "--model",
            action="append" if several else "store",
            help=f"{model}; repeat it for seeds" if several else model,
        )
    parser.add_argument("--revision", help="with a hub id: its branch, tag or commit")
    parser.add_argument("--standard", help="with --model: a written standard, such as nn")
    parser.add_argument(
        "--overrides", type=Path, metavar="FILE", help="a table of your own forms and lemmas"
    )
    parser.add_argument(
        "--known-names",
        type=Path,
        metavar="FILE",
        help="your own base forms, which every form of one gets as its lemma",
    )
    parser.add_argument("--lexicon", type=Path, metavar="FILE", help="your own lexicon, for words")
    parser.add_argument(
        "--lexicon-mode",
        choices=LEXICON_MODES,
        default=DEFAULT_MODE,
        help="how lexicons are used (default: the last)",
    )
    add_encoding_option(parser)


def add_encoding_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--encoding",
        metavar="NAME",
        help="of text files that aren't UTF-8, such as iso-8859-2 (default: Windows' code page)",
    )


def add_column_options(parser: argparse._ActionsContainer, columns: Columns) -> None:
    for name in (*columns.required, *columns.optional):
        parser.add_argument(
            f"--{name}-column",
            metavar="NAME",
            help=f"a heading, or a number if there is no header (default: {name})",
        )
    parser.add_argument(
        "--header-row", type=int, metavar="N", help="the header's row, below any title; 0 for none"
    )
    parser.add_argument(
        "--multiline",
        choices=get_args(Multiline),
        help="what lines between two quotes are, where that is in doubt",
    )


def chosen_columns(arguments: argparse.Namespace, columns: Columns) -> Columns:
    """`columns`, as the options of `add_column_options` have them."""
    if arguments.header_row is not None and arguments.header_row < 0:
        raise ValueError("--header-row counts from 1")
    names = (*columns.required, *columns.optional)
    options = {name: getattr(arguments, f"{name}_column") for name in names}
    chosen = {name: choice for name, choice in options.items() if choice is not None}
    columns = replace(
        columns, chosen=chosen, header_row=arguments.header_row, multiline=arguments.multiline
    )
    if columns.header_row == 0 and not columns.by_number:
        raise ValueError(f"with --header-row 0, give --{names[0]}-column a number")
    return columns


def add_jobs_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--jobs", type=int, metavar="N", help="processes (default: one a core)")


def chosen_jobs(arguments: argparse.Namespace) -> int:
    jobs: int = cores() if arguments.jobs is None else arguments.jobs
    if jobs < 1:
        raise ValueError("--jobs must be at least 1")
    return jobs


def add_number_option(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--number",
        choices=get_args(Number),
        default="keep",
        help="singular merges Polish keywords: kampanii wyborczych → kampania wyborcza",
    )


def add_inflection_options(parser: argparse._ActionsContainer, case_help: str) -> None:
    parser.add_argument("--case", choices=CASES, help=case_help)
    parser.add_argument(
        "--gender", choices=get_args(Gender), help="of a person whose name doesn't show it"
    )


def own_files(arguments: argparse.Namespace) -> list[Path | None]:
    """The files that `add_model_options` names."""
    return [arguments.overrides, arguments.known_names, arguments.lexicon]


def load_model(arguments: argparse.Namespace, model: str | None = None) -> mwe_lemma.Lemmatizer:
    if model is None:
        model = arguments.lang if arguments.model is None else arguments.model
    return mwe_lemma.load(
        model,
        revision=arguments.revision,
        overrides=arguments.overrides,
        known_names=arguments.known_names,
        lexicon=arguments.lexicon,
        lexicon_mode=arguments.lexicon_mode,
        standard=arguments.standard,
    )


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path | None]) -> None:
    """Before any work: no output may take the place of an input, a folder or another output."""
    taken = {path.resolve() for path in inputs if path}
    for output in filter(None, outputs):
        if output.resolve() in taken:
            raise ValueError(f"{output} is one of the command's other files; choose another output")
        if output.exists() and not output.is_file():
            raise ValueError(f"{output} is not a file; choose another output")
        check_writable(output)
        taken.add(output.resolve())


@contextmanager
def output_draft(output: Path) -> Iterator[Path]:
    """Where to write an output. A pipe too gets the whole of it or nothing."""
    if output != STANDARD_STREAM:
        with whole(output) as draft:
            yield draft
        return
    with tempfile.TemporaryDirectory() as scratch:
        yield Path(scratch, "output")
        with Path(scratch, "output").open("rb") as file:
            shutil.copyfileobj(file, sys.stdout.buffer)


def tell(message: str) -> None:
    print(f"\rmwe-lemma: {message}", file=sys.stderr)  # over the progress bar
