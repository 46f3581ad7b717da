"""Running the service in this process."""

import contextlib
import gc
import signal
import socket
import sys
from functools import partial

import uvicorn
from fastapi import FastAPI

from mwe_lemma.service.board import Board
from mwe_lemma.service.connections import LimitedConnection, make_room

_KEEP_ALIVE = 5  # seconds between a reply and the next request
_SHUTDOWN = 120  # seconds after SIGTERM, to finish what was accepted

# Up to four times this many connections are open before the cap on them takes hold. With the cap,
# that stays below the usual limit on a process's files.
_BACKLOG = 100
_OPEN_FILES = 1024


def tune_process() -> None:
    # A short request gives up the interpreter dozens of times, and waits this long to get it back.
    sys.setswitchinterval(0.001)
    gc.freeze()  # as after each load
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


class Server(uvicorn.Server):
    def __init__(self, app: FastAPI, board: Board) -> None:
        config = uvicorn.Config(
            app,
            http=partial(LimitedConnection, board),  # type: ignore[arg-type]
            ws="none",
            workers=board.workers,  # by which uvicorn shares a socket on Windows
            backlog=_BACKLOG,
            timeout_keep_alive=_KEEP_ALIVE,
            timeout_graceful_shutdown=_SHUTDOWN,
            access_log=False,  # it would hold whatever a client put in its address
            log_level="error",  # any client could fill a disk with warnings of malformed requests
        )
        super().__init__(config)
        self._board = board

    async def on_tick(self, counter: int) -> bool:
        if not self.should_exit:
            self.keep_house()
        return await super().on_tick(counter)

    def keep_house(self) -> None:
        """It is called ten times a second."""
        make_room(self.server_state.connections, self._board)  # for another worker's clients

    def run_until_signal(self, listener: socket.socket) -> None:
        """Returns after SIGTERM, SIGHUP or Ctrl-C, once what was accepted is answered."""
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # nohup
            signal.signal(signal.SIGHUP, self.handle_exit)  # uvicorn handles the other two
        with contextlib.suppress(KeyboardInterrupt):  # uvicorn repeats the signal once it is done
            self.run([listener])
