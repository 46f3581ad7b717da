"""`mwe-lemma silver`."""

import argparse
from pathlib import Path

from mwe_lemma.cli.options import Commands, add_command, add_encoding_option, check_outputs


def register(commands: Commands) -> None:
    group = add_command(commands, "silver", "make silver training data")
    subcommands = group.add_subparsers(required=True, metavar="COMMAND")
    parser = add_command(subcommands, "build", "turn Wikipedia's links into phrases and lemmas")
    parser.add_argument(
        "source",
        type=Path,
        metavar="DUMP",
        help="a MediaWiki dump or links.tsv, plain or compressed",
    )
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.jsonl")
    parser.add_argument(
        "--dropped",
        type=Path,
        metavar="FILE.jsonl",
        help="write each dropped pair, with its filter",
    )
    parser.add_argument(
        "--paper", action="store_true", help="only the five filters: titles as they are, no context"
    )
    parser.add_argument("--krnnt", metavar="URL", help="take parts of speech from this server")
    parser.add_argument(
        "--timeout", type=float, default=60, metavar="SECONDS", help="for KRNNT (default: 60)"
    )
    parser.add_argument(
        "--jobs", type=int, metavar="N", help="processes (default: one a core, up to 12)"
    )
    add_encoding_option(parser)
    parser.set_defaults(run=_build)


def _build(arguments: argparse.Namespace) -> None:
    from wiki_silver.links.build import Options, build_silver

    check_outputs([arguments.output, arguments.dropped], [arguments.source])
    if arguments.jobs is not None and arguments.jobs < 1:
        raise ValueError("--jobs must be at least 1")
    options = Options(arguments.paper, arguments.krnnt, arguments.timeout, arguments.jobs)
    report = build_silver(arguments.source, arguments.output, arguments.dropped, options)
    print(f"links\t{report.links}")
    for name, count in report.dropped.items():
        print(f"dropped: {name}\t{count}")
    print(f"kept\t{report.kept}")
    if report.broken:
        print(f"broken pages or lines, skipped\t{report.broken}")
