"""The `mwe-lemma` command."""

import argparse
import io
import logging
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from mwe_lemma.formats.text import reading_as
from mwe_lemma.runtime.pool import collect_garbage_seldom, signals_as_interrupts

# As a shell reports SIGINT and SIGPIPE.
_INTERRUPTED, _READER_LEFT = 130, 141
# Each has a module of its name, but for `export`, which is in that of `train`.
_COMMANDS = (
    *["phrase", "inflect", "names", "terms", "table", "text", "serve"],
    *["evaluate", "lexicon", "poleval", "silver", "train"],
)


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parse(sys.argv[1:] if argv is None else argv)
    if "jobs" in arguments:
        collect_garbage_seldom()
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


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="mwe-lemma", description="The dictionary form of a phrase or word in context."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    if argv and argv[0] in _COMMANDS:  # then the others needn't be imported
        wanted: Sequence[str] = argv[:1]
    else:
        from importlib import metadata

        parser.add_argument("--version", action="version", version=metadata.version("mwe-lemma"))
        wanted = _COMMANDS
    for name in wanted:
        import_module(f"{__name__}.{name}").register(commands)
    return parser.parse_args(argv)


def _drop_unwritten_output() -> None:
    """Otherwise Python tries it again as it exits, and prints that failure too."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(message: str) -> int:
    print(f"mwe-lemma: error: {message}", file=sys.stderr)
    return 1
