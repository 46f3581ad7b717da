"""The `mwe-lemma` command."""

import argparse
import io
import logging
import signal
import sys
from collections.abc import Sequence
from importlib import metadata

from mwe_lemma.cli import evaluate, lexicon, phrase, poleval, serve, silver, table, text, train


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="mwe-lemma", description="The dictionary form of a phrase or word in context."
    )
    parser.add_argument("--version", action="version", version=metadata.version("mwe-lemma"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in (phrase, table, text, serve, evaluate, lexicon, poleval, silver, train):
        command.register(commands)
    arguments = parser.parse_args(argv)

    logging.basicConfig(format="mwe-lemma: %(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape", newline="\n")
    # By default SIGTERM would leave an output's draft behind.
    handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        arguments.run(arguments)
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        return 0
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except ValueError as error:
        return _fail(str(error))
    except ModuleNotFoundError as error:
        extra = getattr(arguments, "extra", "train")
        return _fail(f"this command needs {error.name}; install mwe-lemma with its `{extra}` extra")
    except KeyboardInterrupt:
        return 130
    finally:
        signal.signal(signal.SIGTERM, handler)
    return 0


def _fail(message: str) -> int:
    print(f"mwe-lemma: error: {message}", file=sys.stderr)
    return 1
