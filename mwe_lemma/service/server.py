"""Running the service in this process."""

import contextlib
import gc
import signal
import socket
import sys
from collections.abc import Iterable

import uvicorn
from fastapi import FastAPI

from mwe_lemma import Lemmatizer
from mwe_lemma.service import abilities
from mwe_lemma.service.connections import LimitedConnection

_KEEP_ALIVE = 5  # seconds between a reply and the next request
_SHUTDOWN = 120  # seconds after SIGTERM, to finish what was accepted

# Up to four times this many connections are open before the cap on them takes hold. With the cap,
# that stays below the usual limit on a process's files.
_BACKLOG = 100
_OPEN_FILES = 1024


def prepare(lemmatizers: Iterable[Lemmatizer]) -> None:
    """Set up this whole process so that no request waits long for another."""
    for lemmatizer in lemmatizers:
        lemmatizer.lemmatize_phrases(["a"])  # some models and dictionaries load at their first use
        abilities.why_no_inflection(lemmatizer)
        abilities.why_no_names(lemmatizer)
        if not abilities.why_no_words(lemmatizer):
            lemmatizer.lemmatize_text("a")
    # A short request gives up the interpreter dozens of times, and waits this long to get it back.
    sys.setswitchinterval(0.001)
    gc.freeze()  # a full collection would stop every thread while it walked the dictionaries
    _allow_open_files()


def _allow_open_files() -> None:
    """macOS allows 256 until it is asked for more."""
    if sys.platform != "win32":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < _OPEN_FILES <= ceiling:
            resource.setrlimit(resource.RLIMIT_NOFILE, (_OPEN_FILES, ceiling))


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family)
    # Otherwise a reply's body waits 40 ms for the client to acknowledge its header.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    if listener.family == socket.AF_INET6:
        host = f"[{host}]"
    return f"http://{host}:{port}/"


def configure(app: FastAPI) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        http=LimitedConnection,
        ws="none",
        backlog=_BACKLOG,
        timeout_keep_alive=_KEEP_ALIVE,
        timeout_graceful_shutdown=_SHUTDOWN,
        access_log=False,  # it would hold whatever a client put in its address
        log_level="error",  # any client could fill a disk with warnings of malformed requests
    )
    return uvicorn.Server(config)


def run(app: FastAPI, listener: socket.socket) -> None:
    """Returns after SIGTERM, SIGHUP or Ctrl-C, once what was accepted is answered."""
    server = configure(app)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # nohup
        signal.signal(signal.SIGHUP, server.handle_exit)  # uvicorn handles the other two
    with contextlib.suppress(KeyboardInterrupt):  # uvicorn repeats the signal once it is done
        server.run([listener])
