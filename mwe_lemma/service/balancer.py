"""Spreading long-lived connections over the workers.

Whichever worker wakes first accepts all the connections that are waiting, so a client's whole pool
often lands on one. That one ends some after their replies, and the client opens them anew.
"""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mwe_lemma.service.board import Board


class Balancer:
    def __init__(self, app: ASGIApp, board: Board) -> None:
        self._app = app
        self._board = board

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_or_part(message: Message) -> None:
            # A refusal may come before the body is read, and closing then could lose it.
            if message.get("status") == 200 and self._board.is_crowded:
                message["headers"] = [*message["headers"], (b"connection", b"close")]
            await send(message)

        await self._app(scope, receive, send_or_part)
