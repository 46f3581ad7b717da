"""A language is loaded at its first request, unless it was named at the start."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from running_service import HeldModel, in_a_process, in_a_thread, wait_for_unanswered

import mwe_lemma
from mwe_lemma.languages import LANGUAGES
from mwe_lemma.service.app import create_app


def ask(client, language, phrase="x"):
    return client.post("/v1/phrases", json={"phrases": [{"phrase": phrase}], "language": language})


def test_first_requests_load_once_and_hold_up_no_other():
    loads, may_end = [], threading.Event()

    def load():
        loads.append("nb")
        assert may_end.wait(60)
        return HeldModel()

    app = create_app({"pl": HeldModel, "nb": load}, queue_depth=3)
    with in_a_thread(app) as client, ThreadPoolExecutor() as pool:
        assert len(client.get("/v1/languages?details=true").json()) == 2
        assert loads == []
        first = [pool.submit(ask, client, "nb", phrase) for phrase in "xy"]
        wait_for_unanswered(client, 2)
        assert ask(client, "pl").json() == {"results": ["x"]}
        third = pool.submit(ask, client, "nb")
        wait_for_unanswered(client, 3)
        assert ask(client, "nb").status_code == 503
        may_end.set()
        assert [reply.result().json()["results"] for reply in first] == [["x"], ["y"]]
        assert (third.result().status_code, loads) == (200, ["nb"])


def test_a_load_that_fails_is_logged_and_tried_again(caplog):
    faults = [mwe_lemma.ModelError("/secret/model is damaged")]

    def load():
        if faults:
            raise faults.pop()
        return HeldModel()

    with in_a_thread(create_app({"nb": load})) as client:
        reply = ask(client, "nb")
        assert reply.status_code == 500 and "secret" not in reply.text
        assert "nb could not be loaded: /secret/model is damaged" in caplog.text
        assert ask(client, "nb").status_code == 200


@pytest.fixture(scope="module")
def client():
    with in_a_process() as (_, client):
        yield client


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_language_answers_what_its_details_promise(client, code):
    listed = client.get("/v1/languages?details=true").json()
    assert [details["language"] for details in listed] == list(LANGUAGES)
    [details] = [details for details in listed if details["language"] == code]
    text = details["example"]
    assert ask(client, code, text.split()[0]).json()["results"][0]["source"] != "kept"
    for path, body, promise in [
        ("text", {"text": text}, "tags_words"),
        ("inflections", {"phrases": ["a"]}, "inflects"),
        ("names", {"text": text}, "finds_names"),
    ]:
        reply = client.post(f"/v1/{path}", json=body | {"language": code})
        assert reply.status_code == (200 if details[promise] else 422)
        assert details[promise] or code == "pl" or ", only for pl" in reply.json()["detail"]
