"""The service on a real socket, and a model whose calls end only when a test lets them."""

import contextlib
import queue
import subprocess
import sys
import threading
import time

import httpx

from mwe_lemma.service import server


def client_of(address):
    return httpx.Client(base_url=address, timeout=60, trust_env=False)


@contextlib.contextmanager
def in_a_process(*options):
    command = [sys.executable, "-m", "mwe_lemma", "serve", "--port", "0", *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = process.stderr.readline().split()[-1]
            assert address.startswith("http://127.0.0.1:")
            with client_of(address) as client:
                yield process, client
        finally:
            process.terminate()
        # No traceback, and no text of a user's.
        assert (process.communicate()[1], process.returncode) == ("", 0)


@contextlib.contextmanager
def in_a_thread(app):
    running = server.Server(app, app.state.board)
    with server.listen("127.0.0.1", 0) as listener, client_of(server.address(listener)) as client:
        thread = threading.Thread(target=running.run, args=[[listener]])
        thread.start()
        try:
            yield client
        finally:
            running.should_exit = True
            thread.join()


def wait_until(condition):
    give_up = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.01)


def wait_for_unanswered(client, count):
    wait_until(lambda: f"mwe_lemma_waiting_requests {count}.0" in client.get("/metrics").text)


class HeldModel:
    """It echoes. A call whose first word starts with "held" waits until it is let go."""

    licence = "none"

    def __init__(self):
        self.calls = []  # each call's first word and number of items
        self._permits = queue.Queue()

    def let_go(self):
        for _ in range(1000):
            self._permits.put(None)

    def _echo(self, words):
        self.calls.append((words[0], len(words)))
        if words[0].startswith("held"):
            self._permits.get(timeout=60)
        if "fault" in words:
            raise RuntimeError
        return words

    def lemmatize_phrases(self, pairs, **options):
        """ "a" is the service's own trial of the model."""
        return pairs if pairs == ["a"] else self._echo([phrase for _, phrase in pairs])

    def lemmatize_text(self, text):
        return []

    def inflect_phrases(self, phrases, case, **options):
        return phrases if phrases == ["a"] else self._echo([p.split()[0] for p in phrases])

    def lemmatize_spans(self, text, spans, **options):
        return self._echo([text[start:end] for start, end in spans])

    def lemmatize_words(self, sentences, **options):
        return self._echo([sentence[0] for sentence in sentences])

    def stream_text(self, pieces, **options):
        for line in "".join(pieces).splitlines():
            yield self._echo(line.split())
