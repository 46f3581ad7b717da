"""`mwe-lemma serve`."""

import argparse
import os
import sys
from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

import mwe_lemma
from mwe_lemma.cli.options import Commands, add_command, add_model_options, load_model, own_files
from mwe_lemma.languages import LANGUAGES

if TYPE_CHECKING:
    from mwe_lemma.service.served import Model

KEY_VARIABLE = "MWE_LEMMA_API_KEY"


def register(commands: Commands) -> None:
    parser = add_command(commands, "serve", "answer over HTTP, with a page to try it on")
    parser.add_argument("--host", default="127.0.0.1", help="default: this machine only")
    parser.add_argument("--port", type=int, default=8000, help="default: 8000; 0 for any free one")
    parser.add_argument(
        "--api-key",
        default=os.environ.get(KEY_VARIABLE),
        help=f"require this key; {KEY_VARIABLE} keeps it out of the list of processes",
    )
    parser.add_argument(
        "--workers",
        type=int,
        default=1,
        metavar="N",
        help="processes, each with its own models (default: 1)",
    )
    add_model_options(parser, several="all")
    parser.set_defaults(run=_run, extra="serve")


def _run(arguments: argparse.Namespace) -> None:
    from mwe_lemma.service.workers import serve

    if arguments.api_key is not None and not arguments.api_key.strip():
        raise ValueError("the API key is empty; give one, or none at all")
    if not 0 <= arguments.port <= 65535:
        raise ValueError("--port is a number from 0 to 65535")
    if arguments.workers < 1:
        raise ValueError("--workers must be at least 1")
    serve(
        _models(arguments),
        key=arguments.api_key,
        host=arguments.host,
        port=arguments.port,
        workers=arguments.workers,
        announce=lambda address: print(f"mwe-lemma: serving on {address}", file=sys.stderr),
    )


def _models(arguments: argparse.Namespace) -> Mapping[str, "Model"]:
    names = [*(arguments.model or []), *(arguments.lang or [])]
    if len(names) != 1 and (any(own_files(arguments)) or arguments.standard):
        raise ValueError(
            "--overrides, --known-names, --lexicon and --standard are for one --lang or --model"
        )
    if len(names) != 1 and arguments.revision:
        raise ValueError("--revision is for one --model")
    if not names:
        mode = arguments.lexicon_mode
        return {code: partial(mwe_lemma.load, code, lexicon_mode=mode) for code in LANGUAGES}
    served: dict[str, mwe_lemma.Lemmatizer] = {}
    for name in names:
        lemmatizer = load_model(arguments, name)
        language = lemmatizer.language.lower()
        if language in served:
            raise ValueError(f"two of the models are for {lemmatizer.language}")
        served[language] = lemmatizer
    return served
