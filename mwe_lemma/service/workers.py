"""The service's processes. The first starts the others, replaces any that dies, and stops them."""

import asyncio
import logging
import multiprocessing
import os
import pickle
import shutil
import socket
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress

from fastapi import FastAPI

from mwe_lemma.runtime import pool
from mwe_lemma.service import metrics, server
from mwe_lemma.service.app import create_app
from mwe_lemma.service.board import Board
from mwe_lemma.service.served import Model

_log = logging.getLogger("mwe_lemma")


def serve(
    models: Mapping[str, Model],
    *,
    key: str | None,
    host: str,
    port: int,
    workers: int,
    announce: Callable[[str], None],
) -> None:
    """`announce` is told the address once all the workers are ready. A signal ends the service."""
    board = Board(workers)
    with ExitStack() as stack:
        if workers > 1:
            stack.enter_context(metrics.shared_counts())
        app = _prepared(models, key, board)
        listener = stack.enter_context(server.listen(host, port))
        others = [_Worker(place, models, key, board, listener) for place in range(1, workers)]
        for worker in others:
            stack.callback(worker.kill)
            worker.start()
        for worker in others:
            worker.wait_until_ready()
        announce(server.address(listener))
        _First(app, board, others).run_until_signal(listener)


def _prepared(models: Mapping[str, Model], key: str | None, board: Board) -> FastAPI:
    app = create_app(models, key, board=board)
    for language in app.state.served.values():
        language.prepare()
    server.tune_process()
    return app


class _Worker:
    """Another process, as the first sees it. It stops when its pipe is closed."""

    def __init__(
        self,
        place: int,
        models: Mapping[str, Model],
        key: str | None,
        board: Board,
        listener: socket.socket,
    ) -> None:
        self._place, self._board = place, board
        # The models are unpickled by hand, so that a fault is reported and is no traceback.
        self._arguments = place, pickle.dumps(models), key, board, listener
        self._running = ExitStack()

    def start(self) -> None:
        self._is_ready = False
        self._process, self._pipe = self._running.enter_context(
            pool.spawned(_work, *self._arguments)
        )

    def wait_until_ready(self) -> None:
        try:
            fault = self._pipe.recv()
        except (EOFError, OSError):
            fault = "it was killed, perhaps for lack of memory; try fewer --workers"
        if fault:
            raise OSError(f"a worker could not start: {fault}")
        self._is_ready = True

    def keep_running(self) -> None:
        if not self._is_ready:
            if self._pipe.poll():
                self.wait_until_ready()
        elif not self.is_running():
            _log.error("a worker has ended, and another takes its place")
            self.kill()
            self.start()

    def is_running(self) -> bool:
        return self._process.is_alive()

    def stop(self) -> None:
        self._pipe.close()

    def kill(self) -> None:
        self._running.close()
        self._board.clear(self._place)


class _First(server.Server):
    def __init__(self, app: FastAPI, board: Board, others: list[_Worker]) -> None:
        super().__init__(app, board)
        self._others = others
        self._fault: OSError | None = None

    def keep_house(self) -> None:
        super().keep_house()
        try:
            for worker in self._others:
                worker.keep_running()
        except OSError as fault:
            self._fault, self.should_exit = fault, True

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for worker in self._others:
            worker.stop()
        await super().shutdown(sockets)
        # A second Ctrl-C forces the exit.
        while any(worker.is_running() for worker in self._others) and not self.force_exit:
            await asyncio.sleep(0.05)
        if self._fault:
            raise self._fault


class _Other(server.Server):
    def __init__(self, app: FastAPI, board: Board, pipe: pool.Pipe) -> None:
        super().__init__(app, board)
        self._pipe = pipe

    def keep_house(self) -> None:
        super().keep_house()
        try:
            is_closed = self._pipe.poll()
        except OSError:  # as Windows reports it
            is_closed = True
        self.should_exit |= is_closed


def _work(
    place: int,
    models: bytes,
    key: str | None,
    board: Board,
    listener: socket.socket,
    pipe: pool.Pipe,
) -> None:
    logging.basicConfig(format="mwe-lemma: %(message)s")
    board.take(place)
    with suppress(ConnectionError):  # the first process has gone
        try:
            app = _prepared(pickle.loads(models), key, board)
        except (OSError, ValueError) as fault:
            pipe.send(str(fault))
            return
        pipe.send(None)
        _Other(app, board, pipe).run([listener])
    first = multiprocessing.parent_process()
    if first and not first.is_alive():  # it was killed, and so could not clean up
        shutil.rmtree(os.environ[metrics.FOLDER_VARIABLE], ignore_errors=True)
