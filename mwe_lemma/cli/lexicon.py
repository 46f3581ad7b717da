"""`mwe-lemma lexicon build`."""

import argparse
from itertools import chain
from pathlib import Path

from mwe_lemma.cli.options import (
    Commands,
    add_column_options,
    add_command,
    add_encoding_option,
    check_outputs,
    chosen_columns,
)
from mwe_lemma.lexicons.lexicon_file import OwnLexicon, read_lexicon
from mwe_lemma.lexicons.sources import ENTRIES


def register(commands: Commands) -> None:
    group = add_command(commands, "lexicon", "your own lexicon, for the word-level models")
    actions = group.add_subparsers(required=True, metavar="ACTION")
    parser = add_command(actions, "build", "make one compact file that loads at once")
    parser.add_argument(
        "sources",
        type=Path,
        nargs="+",
        metavar="SOURCE",
        help="Norsk ordbank's archive or folder, or a table of form, lemma and part of speech",
    )
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT")
    parser.add_argument(
        "--lang", default="", help="for a table in the language's Windows code page"
    )
    add_encoding_option(parser)
    add_column_options(parser, ENTRIES)
    parser.set_defaults(run=_build)


def _build(arguments: argparse.Namespace) -> None:
    check_outputs([arguments.output], arguments.sources)
    columns = chosen_columns(arguments, ENTRIES)
    lexicon, *others = [read_lexicon(path, arguments.lang, columns) for path in arguments.sources]
    if others:
        lexicon = OwnLexicon.of(chain(lexicon.rows(), *(other.rows() for other in others)))
    lexicon.write(arguments.output)
    print(f"entries {len(lexicon)}\nbytes {arguments.output.stat().st_size}")
