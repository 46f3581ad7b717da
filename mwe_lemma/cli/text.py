"""`mwe-lemma text`."""

import argparse
import re
import sys
from itertools import chain
from pathlib import Path

from xopen import xopen

from mwe_lemma.annotation import annotate_conllu, annotate_text
from mwe_lemma.cli.options import (
    Commands,
    add_command,
    add_model_options,
    check_outputs,
    load_model,
)
from mwe_lemma.formats.conllu import is_conllu, parse
from mwe_lemma.formats.output import whole
from mwe_lemma.formats.text import read_blocks, split_lines

_WORD_LINE = re.compile(r"\A(?:\s*#.*\n)*\s*1(?:-\d+)?(?:\t[^\t\n]*){9}$", re.MULTILINE)


def register(commands: Commands) -> None:
    parser = add_command(commands, "text", "lemmatise and tag every word of a text, as CoNLL-U")
    parser.add_argument("input", type=Path, metavar="IN", help="a file, or - for standard input")
    parser.add_argument("-o", "--output", type=Path, metavar="OUT", help="default: standard output")
    parser.add_argument(
        "--from",
        dest="source",
        choices=["text", "conllu"],
        help="default: by its name or its first lines",
    )
    parser.add_argument("--to", choices=["conllu"], default="conllu")
    add_model_options(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    path, output = arguments.input, arguments.output
    check_outputs([output], [path, arguments.overrides, arguments.lexicon])
    lemmatizer = load_model(arguments)
    blocks = read_blocks(path, lemmatizer.language)
    blocks = chain([start := next(blocks)], blocks)
    if arguments.source == "conllu" or (
        not arguments.source and (is_conllu(path) or _WORD_LINE.search(start))
    ):
        sentences = annotate_conllu(lemmatizer, parse(split_lines(blocks), str(path)))
    else:
        sentences = annotate_text(lemmatizer, blocks)
    if output:
        with (
            whole(output) as draft,
            xopen(draft, "wt", encoding="utf-8", newline="\n", threads=0) as file,
        ):
            file.writelines(map(str, sentences))
    else:
        sys.stdout.writelines(map(str, sentences))
