"""Closing connections that are idle, stalled or too many.

uvicorn's own options time only the pause between two requests, and count connections without
closing any. So its `http` option is given this protocol, which adds those two things to its own.
"""

import asyncio
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol

from mwe_lemma.service.board import Board

CLIENT_SECONDS = 30.0  # to send a whole request, or to take more of a reply
MOST_CONNECTIONS = 500


class LimitedConnection(H11Protocol):
    def __init__(self, board: Board, **options: Any) -> None:
        super().__init__(**options)
        self._board = board

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_timer()
        make_room(self.connections, self._board)

    def on_response_complete(self) -> None:
        self._timer.cancel()
        self._start_timer()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        super().connection_lost(exc)
        self._board.connections[self._board.place] = len(self.connections)

    def _start_timer(self) -> None:
        self._unsent = self.transport.get_write_buffer_size()
        self._timer = self.loop.call_later(CLIENT_SECONDS, self._time_is_up)

    def _time_is_up(self) -> None:
        is_taking_reply = self.transport.get_write_buffer_size() < self._unsent
        if is_taking_reply or self._awaits_answer():
            self._start_timer()
        else:
            self._drop()

    def _awaits_answer(self) -> bool:
        """Whether the client has done its part, and the next move is the service's."""
        request = self.cycle
        if request is None or request.more_body or request.response_complete:
            return False
        return not self.flow.write_paused

    def _claim_to_stay(self) -> tuple[bool, float]:
        """The longest idle goes first, and one with a reply on its way goes last."""
        return self.transport.get_write_buffer_size() > 0, self._timer.when()

    def _drop(self) -> None:
        self.connections.discard(self)  # now, as more may arrive before uvicorn hears of it
        self.transport.abort()  # `close` would wait until the client had read everything


def make_room(connections: set[Any], board: Board) -> None:
    """An idle connection gives way to a new one, so a crowd of them locks nobody out.

    Of several workers, only those that have more than their share close any.
    """
    share = MOST_CONNECTIONS // board.workers
    while True:
        board.connections[board.place] = len(connections)
        if len(connections) <= share or sum(board.connections) <= MOST_CONNECTIONS:
            return
        idle = [connection for connection in connections if not connection._awaits_answer()]
        if not idle:
            return
        min(idle, key=LimitedConnection._claim_to_stay)._drop()
