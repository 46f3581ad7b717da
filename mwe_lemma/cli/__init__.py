"""The `mwe-lemma` command."""

import argparse
import io
import logging
import os
import sys
from collections.abc import Sequence
from importlib import metadata

from mwe_lemma.cli import (
    evaluate,
    inflect,
    lexicon,
    names,
    phrase,
    poleval,
    serve,
    silver,
    table,
    terms,
    text,
    train,
)
from mwe_lemma.formats.text import reading_as
from mwe_lemma.runtime.pool import signals_as_interrupts

# As a shell reports SIGINT and SIGPIPE.
_INTERRUPTED, _READER_LEFT = 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="mwe-lemma", description="The dictionary form of a phrase or word in context."
    )
    parser.add_argument("--version", action="version", version=metadata.version("mwe-lemma"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for_users = (phrase, inflect, names, terms, table, text, serve)
    for module in (*for_users, evaluate, lexicon, poleval, silver, train):
        module.register(commands)
    arguments = parser.parse_args(argv)

    logging.basicConfig(format="mwe-lemma: %(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape", newline="\n")
    try:
        with signals_as_interrupts(), reading_as(getattr(arguments, "encoding", None)):
            arguments.run(arguments)
            print(end="", flush=True)  # a full disk must be known before the status is
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        _drop_unwritten_output()
        return _READER_LEFT
    except OSError as error:
        _drop_unwritten_output()
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except ValueError as error:
        return _fail(str(error))
    except ModuleNotFoundError as error:
        extra = getattr(arguments, "extra", "train")
        command = f'pip install "mwe-lemma[{extra}]"'
        return _fail(f"this command needs {error.name}; install it with: {command}")
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0


def _drop_unwritten_output() -> None:
    """Otherwise Python tries it again as it exits, and prints that failure too."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(message: str) -> int:
    print(f"mwe-lemma: error: {message}", file=sys.stderr)
    return 1
