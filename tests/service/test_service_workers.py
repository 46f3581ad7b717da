"""`serve --workers`: several processes that act as one service."""

import contextlib
import http.client
import json
import os
import select
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families
from running_service import (
    HeldModel,
    client_of,
    in_a_thread,
    wait_for_unanswered,
    wait_until,
)

from mwe_lemma.service.app import create_app
from mwe_lemma.service.board import Board

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs signals and /proc")

COMMAND = [sys.executable, "-m", "mwe_lemma", "serve", "--port", "0", "--workers", "2"]
BODY = {"text": "Bilene sto her.", "language": "nb"}


class Service:
    def __init__(self, process, client):
        self.process, self.client = process, client
        self.first = psutil.Process(process.pid)

    def other(self):
        for child in self.first.children():
            with contextlib.suppress(psutil.Error):
                if "spawn_main" in " ".join(child.cmdline()):
                    return child

    def connect_to(self, worker):
        """While one of the two is paused, the other takes every connection."""
        paused = self.other() if worker == self.first else self.first
        connection = http.client.HTTPConnection("127.0.0.1", self.client.base_url.port, timeout=60)
        paused.suspend()
        try:
            connection.request("GET", "/health")
            connection.getresponse().read()
        finally:
            paused.resume()
        return connection


def post(connection, body):
    connection.request("POST", "/v1/text", json.dumps(body), {"Content-Type": "application/json"})
    return json.load(connection.getresponse())["results"]


def metrics(connection):
    connection.request("GET", "/metrics")
    families = text_string_to_metric_families(connection.getresponse().read().decode())
    return {(s.name, *s.labels.values()): s.value for own in families for s in own.samples}


@pytest.fixture
def service(tmp_path):
    """However it ends, no process and no file may be left."""
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    options = {"stderr": subprocess.PIPE, "text": True, "start_new_session": True}
    with subprocess.Popen(COMMAND, env=environment, **options) as process:
        try:
            with client_of(process.stderr.readline().split()[-1]) as client:
                yield Service(process, client)
        finally:
            process.terminate()
        assert process.stderr.read() == ""  # which ends once every process has
    assert list(tmp_path.glob("mwe-lemma*")) + list(tmp_path.glob("pymp*")) == []


def test_metrics_add_up_and_outlive_a_worker_which_is_replaced(service):
    for worker, times in (service.first, 2), (service.other(), 3):
        connection = service.connect_to(worker)
        assert [post(connection, BODY)[0][0]["lemma"] for _ in range(times)] == ["bil"] * times
        metrics(connection)  # a request is counted just after its reply
        connection.close()
    for worker in service.first, service.other():
        found = metrics(service.connect_to(worker))
        assert found["mwe_lemma_requests_total", "/v1/text", "200"] == 5
        assert found["mwe_lemma_request_seconds_count", "/v1/text"] == 5
        memory = service.first.memory_info().rss + service.other().memory_info().rss
        assert found["process_resident_memory_bytes",] == pytest.approx(memory, rel=0.1)

    service.other().kill()
    assert "another takes its place" in service.process.stderr.readline()
    wait_until(service.other)
    found = metrics(service.connect_to(service.other()))
    assert found["mwe_lemma_requests_total", "/v1/text", "200"] == 5


def test_a_worker_with_more_than_its_share_of_connections_sheds_one(service):
    first, second = (service.connect_to(service.first) for _ in range(2))
    assert (first.sock is None, second.sock is None) == (False, True)


def test_the_cap_on_connections_is_for_all_the_workers_together(service):
    address = "127.0.0.1", service.client.base_url.port
    with contextlib.ExitStack() as stack:
        idle = select.poll()
        for _ in range(560):
            idle.register(stack.enter_context(socket.create_connection(address)), select.POLLIN)
        wait_until(lambda: len(idle.poll(0)) >= 60)
        assert len(idle.poll(0)) < 100
        for worker in service.first, service.other():
            assert metrics(service.connect_to(worker))


@pytest.mark.parametrize("stop", ["to the first", "to all, as Ctrl-C", "the first is killed"])
def test_every_worker_finishes_what_it_accepted(service, stop):
    connection = service.connect_to(service.other())
    with ThreadPoolExecutor() as pool:
        reply = pool.submit(post, connection, BODY | {"text": "Bilene sto her. " * 3000})
        wait_for_unanswered(service.client, 1)
        if stop == "to all, as Ctrl-C":
            os.killpg(service.process.pid, signal.SIGINT)
        else:
            service.process.send_signal(signal.SIGKILL if "killed" in stop else signal.SIGTERM)
        assert len(reply.result()) == 3000
    assert service.process.wait() == (-signal.SIGKILL if "killed" in stop else 0)


def test_the_queue_counts_the_other_workers_requests():
    board = Board()
    board.unanswered = [0, 4]
    with in_a_thread(create_app({"pl": HeldModel()}, queue_depth=4, board=board)) as client:
        assert client.post("/v1/text", json={"text": "a"}).status_code == 503
        assert client.get("/ready").status_code == 503
        board.unanswered[1] = 3
        assert client.post("/v1/text", json={"text": "a"}).status_code == 200


def test_there_is_at_least_one_worker(run):
    assert run("serve", "--workers", 0)[2] == "mwe-lemma: error: --workers must be at least 1\n"
