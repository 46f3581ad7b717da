"""`mwe-lemma serve`."""

import argparse
import contextlib
import os
import socket
import sys

from mwe_lemma.cli.options import Commands, add_command, add_model_options, load_model
from mwe_lemma.lemmatizer import Lemmatizer
from mwe_lemma.model_folder import LANGUAGES

KEY_VARIABLE = "MWE_LEMMA_API_KEY"

_PATIENCE = 120  # seconds after SIGTERM, for a client that never sends or reads


def register(commands: Commands) -> None:
    parser = add_command(commands, "serve", "answer over HTTP, with a page to try it on")
    parser.add_argument("--host", default="127.0.0.1", help="default: this machine only")
    parser.add_argument("--port", type=int, default=8000, help="default: 8000; 0 for any free one")
    parser.add_argument(
        "--api-key",
        default=os.environ.get(KEY_VARIABLE),
        help=f"require this key; {KEY_VARIABLE} keeps it out of the list of processes",
    )
    add_model_options(parser, several="all")
    parser.set_defaults(run=_run, extra="serve")


def _run(arguments: argparse.Namespace) -> None:
    import uvicorn

    from mwe_lemma.service.app import create_app

    if arguments.api_key is not None and not arguments.api_key.strip():
        raise ValueError("the API key is empty; give one, or none at all")
    if not 0 <= arguments.port <= 65535:
        raise ValueError("--port is a number from 0 to 65535")
    app = create_app(_load(arguments), arguments.api_key)
    family = socket.AF_INET6 if ":" in arguments.host else socket.AF_INET
    with socket.create_server(
        (arguments.host, arguments.port), family=family, backlog=2048
    ) as listener:
        # Otherwise a reply's body waits 40 ms for the client to acknowledge its header.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        host, port = listener.getsockname()[:2]
        print(
            f"mwe-lemma: serving on http://{f'[{host}]' if ':' in host else host}:{port}/",
            file=sys.stderr,
        )
        # An access log would hold whatever a client put in its address.
        config = uvicorn.Config(
            app, access_log=False, log_level="warning", timeout_graceful_shutdown=_PATIENCE
        )
        with contextlib.suppress(KeyboardInterrupt):  # uvicorn repeats the signal once it is done
            uvicorn.Server(config).run([listener])


def _load(arguments: argparse.Namespace) -> dict[str, Lemmatizer]:
    names = [*(arguments.model or []), *(arguments.lang or [])]
    if len(names) != 1 and (arguments.overrides or arguments.lexicon or arguments.standard):
        raise ValueError("--overrides, --lexicon and --standard are for one --lang or --model")
    served: dict[str, Lemmatizer] = {}
    for lemmatizer in (load_model(arguments, name) for name in names or LANGUAGES):
        if served.setdefault(lemmatizer.language.lower(), lemmatizer) is not lemmatizer:
            raise ValueError(f"two of the models are for {lemmatizer.language}")
    return served
