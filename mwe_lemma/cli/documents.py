"""What `names` and `terms` share: documents in, and a new table out."""

import argparse
import shutil
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tqdm import tqdm

from mwe_lemma import languages
from mwe_lemma.cli.options import (
    add_column_options,
    add_jobs_option,
    add_model_options,
    check_outputs,
    chosen_columns,
    output_draft,
    own_files,
    tell,
)
from mwe_lemma.formats import sheets
from mwe_lemma.formats.documents import TEXTS, Part, Reader, files_in
from mwe_lemma.formats.sheets.sheet import Records, Schema
from mwe_lemma.formats.text import STANDARD_STREAM

_MOST_REPORTS = 20  # for one file


def add_document_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "inputs",
        nargs="+",
        type=Path,
        metavar="IN",
        help="a text file, a table with a column of texts, a folder, or - for standard input",
    )
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        default=STANDARD_STREAM,
        metavar="OUT",
        help="default: standard output",
    )
    parser.add_argument(
        "--from",
        dest="source",
        choices=["text", *sheets.FORMATS],
        help="default: by its name or content; list takes each line for a document",
    )
    written = [kind for kind in sheets.FORMATS if kind != "list"]
    parser.add_argument("--to", choices=written, help="default: by its name, or tsv")
    add_column_options(parser, TEXTS)
    add_jobs_option(parser)
    add_model_options(parser)


def tabulate(
    arguments: argparse.Namespace,
    language: str,
    schema: Schema,
    records_of: Callable[[Iterator[Part]], Records],
) -> None:
    """Write what `records_of` makes of the inputs. If some can't be read, it fails afterwards."""
    output = arguments.output
    if output != STANDARD_STREAM:
        check_outputs([output], [*arguments.inputs, *own_files(arguments)])
    kind = arguments.to or sheets.output_kind(output) or "tsv"
    columns = chosen_columns(arguments, TEXTS)
    code_page = languages.find(language).code_page
    reader = Reader(kind=arguments.source, columns=columns, code_page=code_page)
    with TemporaryDirectory() as scratch:
        inputs = _Inputs(reader, output, own_files(arguments), Path(scratch))
        for path in arguments.inputs:
            inputs.add(path)
        if not inputs.readable:
            cause = "no file could be read" if inputs.unreadable else "there is no file to read"
            raise ValueError(cause)
        with output_draft(output) as draft:
            sheets.write_records(draft, kind, schema, records_of(inputs.parts()))
    if inputs.unreadable:
        raise ValueError(
            f"files that could not be read: {inputs.unreadable}; "
            f"the output has the other {len(inputs.readable)}"
        )


class _File(NamedTuple):
    path: Path  # for a pipe, its copy
    name: str
    characters: int


class _Inputs:
    """Each file is read through before the work starts, so that it counts whole or not at all."""

    def __init__(self, reader: Reader, output: Path, own: list[Path | None], scratch: Path) -> None:
        self.readable: list[_File] = []
        self.unreadable = 0
        self._reader, self._scratch = reader, scratch
        self._output = output.resolve()
        self._seen = {path.resolve() for path in own if path}

    def add(self, path: Path) -> None:
        if path != STANDARD_STREAM and path.is_dir():
            for file in files_in(path, lambda error: self._refuse(error.filename, error.strerror)):
                if file.is_file() or not file.exists():  # a broken link is to be named
                    self._add_file(file)
        else:
            self._add_file(path)

    def parts(self) -> Iterator[Part]:
        total = sum(file.characters for file in self.readable)
        with tqdm(total=total, unit=" characters", unit_scale=True, delay=2) as progress:
            for file in self.readable:
                for part in self._reader.parts(file.path, file.name, report=lambda _: None):
                    yield part
                    progress.update(len(part.text))

    def _add_file(self, given: Path) -> None:
        if given.resolve() in self._seen:
            return
        self._seen.add(given.resolve())
        is_output = given != STANDARD_STREAM and given.resolve() == self._output
        name = str(given).encode(errors="replace").decode()
        path = given
        notes: list[str] = []
        try:
            path = self._rereadable(given)
            characters = sum(len(p.text) for p in self._reader.parts(path, name, notes.append))
        except OSError as error:
            self._refuse(name, error.strerror or str(error))
        except ValueError as error:
            if not is_output:  # which an earlier run has left in the folder
                self._refuse(name, str(error).replace(str(path), name))
        else:
            if is_output:
                raise ValueError(f"{name} is one of the inputs; choose another output")
            self.readable.append(_File(path, name, characters))
            for note in notes[:_MOST_REPORTS]:
                tell(note)
            if len(notes) > _MOST_REPORTS:
                tell(f"{name}: {len(notes) - _MOST_REPORTS} more rows are left out")

    def _rereadable(self, path: Path) -> Path:
        if path != STANDARD_STREAM and not path.is_fifo() and not path.is_char_device():
            return path
        copy = self._scratch / str(len(self._seen))
        pipe = sys.stdin.buffer if path == STANDARD_STREAM else path.open("rb")
        with copy.open("wb") as file:
            shutil.copyfileobj(pipe, file)
        return copy

    def _refuse(self, name: str, cause: str | None) -> None:
        self.unreadable += 1
        tell(cause if cause and cause.startswith(name) else f"{name}: {cause}")
