"""`mwe-lemma text`."""

import argparse
import sys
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
from mwe_lemma.formats.conllu import is_conllu, read_conllu
from mwe_lemma.formats.output import whole
from mwe_lemma.formats.text import read_blocks


def register(commands: Commands) -> None:
    parser = add_command(commands, "text", "lemmatise and tag every word of a text, as CoNLL-U")
    parser.add_argument("input", type=Path, metavar="IN", help="a file, or - for standard input")
    parser.add_argument("-o", "--output", type=Path, metavar="OUT", help="default: standard output")
    parser.add_argument(
        "--from",
        dest="source",
        choices=["text", "conllu"],
        help="default: conllu for a name with .conllu or .conll, and otherwise text",
    )
    parser.add_argument("--to", choices=["conllu"], default="conllu")
    add_model_options(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    path, output = arguments.input, arguments.output
    check_outputs([output], [path, arguments.overrides, arguments.lexicon])
    lemmatizer = load_model(arguments)
    if arguments.source == "conllu" or (not arguments.source and is_conllu(path)):
        sentences = annotate_conllu(lemmatizer, read_conllu(path, lemmatizer.language))
    else:
        sentences = annotate_text(lemmatizer, read_blocks(path, lemmatizer.language))
    if output:
        with (
            whole(output) as draft,
            xopen(draft, "wt", encoding="utf-8", newline="\n", threads=0) as file,
        ):
            file.writelines(map(str, sentences))
    else:
        sys.stdout.writelines(map(str, sentences))
