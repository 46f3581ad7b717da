import http.client
import json
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby

import pytest
from running_service import HeldModel, in_a_thread, wait_for_unanswered, wait_until

import mwe_lemma
from mwe_lemma.service import slicing
from mwe_lemma.service.app import create_app

PATHS = ["phrases", "spans", "inflections", "words", "text"]


def long_body(path, word):
    """A request of ten slices."""
    return {
        "phrases": {"phrases": [{"phrase": word}] * 1000},
        "spans": {"text": word, "spans": [[0, len(word)]] * 1000},
        "inflections": {"phrases": [f"{word} b c d e"] * 1000, "case": "gen"},
        "words": {"sentences": [[word] * 5] * 1000},
        "text": {"text": (f"{word} " * 500 + "\n") * 10},
    }[path]


@pytest.fixture
def model():
    return HeldModel()


@pytest.fixture
def client(model):
    with in_a_thread(create_app({"pl": model}, queue_depth=4)) as client:
        yield client
        model.let_go()


@pytest.fixture
def ask(client, model):
    """Sends a request, and gives the future of its reply."""
    with ThreadPoolExecutor(8) as pool:
        yield lambda path, **body: pool.submit(client.post, f"/v1/{path}", json=body)
        model.let_go()


@pytest.mark.parametrize("path", PATHS)
def test_a_short_request_waits_for_no_long_one_and_long_ones_take_turns(client, model, ask, path):
    first = ask(path, **long_body(path, "held1"))
    wait_until(lambda: model.calls)
    unshared = {"number": "plural"} if path == "inflections" else {"n_best": 2}
    second = ask(path, **long_body(path, "held2"), **unshared)
    wait_for_unanswered(client, 2)

    short = ask("phrases", phrases=[{"phrase": "short"}])
    assert short.result().json() == {"results": ["short"]}
    assert not first.done() and not second.done()

    model.let_go()
    assert (first.result().status_code, second.result().status_code) == (200, 200)
    turns = [word for word, _ in groupby(word for word, _ in model.calls if word != "short")]
    assert turns == ["held1", "held2"] * 10


@pytest.mark.parametrize("path", PATHS)
def test_the_work_of_a_client_that_has_left_is_dropped(client, model, ask, path):
    connections = []
    for count, word in enumerate(["heldBegun", "heldWaiting"], 1):
        connection = http.client.HTTPConnection("127.0.0.1", client.base_url.port)
        body = json.dumps(long_body(path, word))
        connection.request("POST", f"/v1/{path}", body, {"Content-Type": "application/json"})
        connections.append(connection)
        wait_for_unanswered(client, count)
    for connection in connections:
        connection.close()
    wait_for_unanswered(client, 0)

    model.let_go()
    assert ask(path, **long_body(path, "later")).result().status_code == 200
    assert [word for word, _ in model.calls] == ["heldBegun"] + ["later"] * 10


def test_waiting_requests_share_a_call_and_a_full_queue_refuses(client, model, ask):
    replies = []
    for count, phrase in enumerate(["held", "b", "fault", "c"], 1):
        replies.append(ask("phrases", phrases=[{"phrase": phrase}]))
        wait_for_unanswered(client, count)
    refused = ask("phrases", phrases=[{"phrase": "d"}]).result()
    assert (refused.status_code, refused.headers["retry-after"]) == (503, "1")
    assert (client.get("/ready").status_code, client.get("/health").status_code) == (503, 200)

    model.let_go()
    results = [reply.result().json().get("results") for reply in replies]
    assert results == [["held"], ["b"], None, ["c"]]
    assert model.calls[:2] == [("held", 1), ("b", 3)]


def test_a_real_models_first_slice_reads_little_of_a_long_paragraph():
    lemmatizer = mwe_lemma.load("oc")
    pieces = iter(["Lo gat dormís. "] * 5000)
    next(lemmatizer.stream_text(pieces, read_ahead=slicing.SLICE_WORDS))
    words_read = 4 * (5000 - len(list(pieces)))
    assert words_read < 3 * slicing.SLICE_WORDS
