"""`mwe-lemma text`."""

import argparse
import re
import sys
from itertools import chain
from pathlib import Path

from xopen import xopen

from mwe_lemma import languages
from mwe_lemma.cli.options import (
    Commands,
    add_command,
    add_jobs_option,
    add_model_options,
    check_outputs,
    chosen_jobs,
    load_model,
    own_files,
)
from mwe_lemma.formats import cg, conllu
from mwe_lemma.formats.output import whole
from mwe_lemma.formats.text import STANDARD_STREAM, read_blocks

_WORD_LINE = re.compile(r"\A(?:\s*#.*\n)*\s*1(?:-\d+)?(?:\t[^\t\n]*){9}\r?$", re.MULTILINE)


def register(commands: Commands) -> None:
    parser = add_command(commands, "text", "lemmatise and tag every word of a text")
    parser.add_argument("input", type=Path, metavar="IN", help="a file, or - for standard input")
    parser.add_argument("-o", "--output", type=Path, metavar="OUT", help="default: standard output")
    parser.add_argument(
        "--from",
        dest="source",
        choices=["text", "conllu", "cg"],
        help="default: by its name or its first lines",
    )
    parser.add_argument(
        "--to",
        choices=["conllu", "cg"],
        help="default: by its name, or else cg for cg input and conllu for the rest",
    )
    parser.add_argument(
        "--sentence-per-line", action="store_true", help="in raw text, each line is one sentence"
    )
    add_jobs_option(parser)
    add_model_options(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    from mwe_lemma.annotation.running_text import Annotator

    path, output = arguments.input, arguments.output
    if output == STANDARD_STREAM:
        output = None
    check_outputs([output], [path, *own_files(arguments)])
    jobs = chosen_jobs(arguments)
    lemmatizer = load_model(arguments)
    lemmatizer.lemmatize_words([])  # a language with no model of words is to say so at once
    blocks = read_blocks(path, languages.find(lemmatizer.language).code_page)
    blocks = chain([start := next(blocks)], blocks)
    source = arguments.source or _named_format(path) or _shown_format(start)
    target = arguments.to or _named_format(output) or ("cg" if source == "cg" else "conllu")
    annotator = Annotator(
        lemmatizer=lemmatizer,
        name=str(path),
        source=source,
        target=target,
        sentence_per_line=arguments.sentence_per_line,
    )
    written = annotator.annotate(blocks, jobs)
    if output:
        with (
            whole(output) as draft,
            xopen(draft, "wt", encoding="utf-8", newline="\n", threads=0) as file,
        ):
            file.writelines(written)
    else:
        sys.stdout.writelines(written)


def _named_format(path: Path | None) -> str | None:
    if path and conllu.is_conllu(path):
        return "conllu"
    return "cg" if path and cg.is_cg(path) else None


def _shown_format(start: str) -> str:
    if _WORD_LINE.search(start):
        return "conllu"
    return "cg" if cg.COHORT.search(start) else "text"
