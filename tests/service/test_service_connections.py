import contextlib
import logging
import socket
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from running_service import HeldModel, in_a_thread, wait_for_unanswered, wait_until

from mwe_lemma.service import connections
from mwe_lemma.service.app import create_app

HEAD = b"POST /v1/text HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\n"
HELD = {"phrases": [{"phrase": "held"}]}


@pytest.fixture
def model():
    return HeldModel()


@pytest.fixture
def client(model):
    app = create_app({"pl": model})
    app.get("/large")(lambda: "a" * 30_000_000)  # more than a socket's buffers hold
    errors = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = errors.append
    with in_a_thread(app) as client:
        logging.getLogger("uvicorn.error").addHandler(handler)
        yield client
        model.let_go()
    logging.getLogger("uvicorn.error").removeHandler(handler)
    assert errors == []


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(connections, "CLIENT_SECONDS", 0.5)


def connect(client):
    return socket.create_connection(("127.0.0.1", client.base_url.port), timeout=20)


def read_until_closed(connection):
    size = 0
    with contextlib.suppress(ConnectionError):
        while received := connection.recv(1 << 16):
            size += len(received)
    return size


@pytest.mark.parametrize(
    "sent",
    [b"", HEAD, HEAD + b'Content-Length: 99\r\n\r\n{"text"'],
    ids=["nothing", "half a head", "half a body"],
)
def test_an_idle_or_stalled_connection_is_closed(impatient, client, sent):
    with connect(client) as connection:
        connection.sendall(sent)
        assert read_until_closed(connection) == 0


def test_a_request_that_trickles_in_is_closed(impatient, client):
    with connect(client) as connection, pytest.raises(ConnectionError):
        connection.sendall(HEAD + b"Content-Length: 99999\r\n\r\n")
        wait_until(lambda: connection.sendall(b" "))


def test_a_client_that_takes_no_reply_is_closed(impatient, client):
    def is_held_by_the_service(connection):
        own_sockets = psutil.Process().net_connections()
        return any(own.raddr == connection.getsockname() for own in own_sockets)

    with connect(client) as connection:
        connection.sendall(b"GET /large HTTP/1.1\r\nHost: a\r\n\r\n")
        assert connection.recv(12) == b"HTTP/1.1 200"
        wait_until(lambda: not is_held_by_the_service(connection))
        assert read_until_closed(connection) < 30_000_000


def test_a_client_that_awaits_its_answer_is_not_closed(impatient, client, model):
    with ThreadPoolExecutor() as pool:
        reply = pool.submit(client.post, "/v1/phrases", json=HELD)
        wait_until(lambda: model.calls)
        with connect(client) as later:
            assert read_until_closed(later) == 0  # so the earlier one's time has passed too
        model.let_go()
        assert reply.result().json() == {"results": ["held"]}


def test_past_the_cap_the_longest_idle_give_way(client, model, monkeypatch):
    monkeypatch.setattr(connections, "MOST_CONNECTIONS", 10)
    with ThreadPoolExecutor() as pool, contextlib.ExitStack() as stack:
        reply = pool.submit(client.post, "/v1/phrases", json=HELD)
        wait_for_unanswered(client, 1)
        idle = [stack.enter_context(connect(client)) for _ in range(30)]
        assert [read_until_closed(connection) for connection in idle[:21]] == [0] * 21
        for connection in idle[21:]:
            connection.sendall(b"GET /health HTTP/1.1\r\nHost: a\r\n\r\n")
            assert connection.recv(12) == b"HTTP/1.1 200"
        assert client.get("/health").status_code == 200
        model.let_go()
        assert reply.result().json() == {"results": ["held"]}
