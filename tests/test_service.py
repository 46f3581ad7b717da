import asyncio
import dataclasses
import json
import shutil
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from mwe_lemma.service.app import create_app

PHRASE = {"context": "Pracuje w", "phrase": "Ministerstwie Nauki"}
TEXT = "Pracuje w Ministerstwie Nauki."


def start(*options):
    command = [sys.executable, "-m", "mwe_lemma", "serve", "--port", "0", *options]
    process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
    url = process.stderr.readline().split()[-1]
    assert url.startswith("http://127.0.0.1:")
    return process, httpx.Client(base_url=url, timeout=60, trust_env=False)


@pytest.fixture(scope="module")
def client():
    process, client = start("--lang", "pl", "--lang", "no")
    yield client
    process.terminate()
    logged = set(process.communicate()[1].splitlines())
    assert logged <= {"WARNING:  Invalid HTTP request received."}  # and so no text of a user's


def as_json(results):
    return json.loads(json.dumps(results, default=dataclasses.asdict))


def test_every_endpoint_gives_the_librarys_answer(client, polish, norwegian):
    for path, body, expected in [
        (
            "phrases",
            {"phrases": [PHRASE], "n_best": 3},
            polish.lemmatize_phrases([PHRASE.values()], n_best=3),
        ),
        (
            "spans",
            {"text": TEXT, "spans": [[10, 29], {"start": 0, "end": 99}]},
            polish.lemmatize_spans(TEXT, [(10, 29), (0, 99)], errors="keep"),
        ),
        (
            "words",
            {"sentences": [["Eg", "veit"], []], "language": "NO"},
            norwegian.lemmatize_words([["Eg", "veit"], []]),
        ),
        ("text", {"text": TEXT}, polish.lemmatize_text(TEXT)),
    ]:
        reply = client.post(f"/v1/{path}", json=body)
        assert reply.json() == {"results": as_json(expected)}


@pytest.mark.parametrize(
    ("body", "status", "message"),
    [
        ({"phrases": [PHRASE], "language": "../models/no"}, 422, "has only pl, no"),
        ({"phrases": [PHRASE] * 1001}, 422, "at most 1000"),
        ({"phrases": [{"phrase": 7}]}, 422, "phrases.0.phrase"),
        ({"phrases": [{"phrase": "a" * 2**20}]}, 413, "1048576 bytes"),
    ],
)
def test_a_request_past_a_limit_is_refused(client, body, status, message):
    reply = client.post("/v1/phrases", json=body)
    assert (reply.status_code, message in reply.json()["detail"]) == (status, True)


def test_a_body_of_no_stated_length_is_limited_too(client):
    assert client.post("/v1/text", content=iter([b" " * 2**19] * 3)).status_code == 413


def test_it_tells_how_it_is(client):
    client.get("/made-up/Łódź")
    assert [client.get(path).status_code for path in ("/health", "/ready", "/docs")] == [200] * 3
    assert "//cdn" not in client.get("/docs").text
    metrics = client.get("/metrics").text
    assert 'mwe_lemma_requests_total{path="/ready",status="200"}' in metrics
    assert "made-up" not in metrics


def test_schemathesis_finds_no_server_error(client, tmp_path):
    options = "--checks not_a_server_error --max-examples 15 --seed 1 --phases examples,fuzzing"
    command = [
        sys.executable,
        "-m",
        "schemathesis.cli",
        "run",
        f"{client.base_url}openapi.json",
        *options.split(),
    ]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, "generated" in done.stdout) == (0, True), done.stdout + done.stderr


class Slow:
    """It answers only once it is let go, and notes its calls."""

    def __init__(self):
        self.go, self.calls = threading.Event(), []

    def lemmatize_phrases(self, pairs, **options):
        self.calls.append(len(pairs))
        self.go.wait(30)
        return [phrase if phrase != "fault" else 1 / 0 for _, phrase in pairs]


def test_waiting_requests_share_a_call_and_a_full_queue_refuses():
    slow = Slow()

    async def scenario():
        transport = httpx.ASGITransport(create_app({"pl": slow}, queue_depth=3))
        async with httpx.AsyncClient(transport=transport, base_url="http://test") as client:

            def ask(phrase):
                return asyncio.create_task(
                    client.post("/v1/phrases", json={"phrases": [{"phrase": phrase}]})
                )

            tasks = [ask("a")]
            while not slow.calls:
                await asyncio.sleep(0.01)
            tasks += [ask(phrase) for phrase in ("b", "fault", "c")]
            while (await client.get("/ready")).status_code == 200:
                await asyncio.sleep(0.01)
            refused, alive = await ask("d"), await client.get("/health")
            slow.go.set()
            return refused, alive, await asyncio.gather(*tasks)

    refused, alive, replies = asyncio.run(scenario())
    assert (refused.status_code, refused.headers["retry-after"], alive.status_code) == (
        503,
        "1",
        200,
    )
    assert [reply.json().get("results") for reply in replies] == [["a"], ["b"], None, ["c"]]
    assert slow.calls[:2] == [1, 3]


def test_it_needs_its_key_and_finishes_what_it_accepted():
    process, client = start("--lang", "pl", "--api-key", "sesame")
    body, key = {"text": "Koty śpią. " * 9000}, {"Authorization": "Bearer sesame"}
    for headers in ({}, {"Authorization": "Bearer ses"}):
        assert client.post("/v1/phrases", json={"phrases": []}, headers=headers).status_code == 401
    with ThreadPoolExecutor() as pool:
        replies = [pool.submit(client.post, "/v1/text", json=body, headers=key) for _ in range(2)]
        while "mwe_lemma_waiting_requests 1.0" not in client.get("/metrics").text:
            assert not replies[0].done() or not replies[1].done()
            time.sleep(0.01)
        process.send_signal(signal.SIGTERM)
        assert [len(reply.result().json()["results"]) for reply in replies] == [9000] * 2
    assert (process.communicate()[1], process.returncode) == ("", 0)


@pytest.fixture
def page(client):
    playwright = pytest.importorskip("playwright.sync_api", reason="needs playwright")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs Chromium")
    with playwright.sync_playwright() as running:
        page = running.chromium.launch(executable_path=chromium).new_page()
        addresses = []
        page.on("request", lambda request: addresses.append(request.url))
        page.goto(str(client.base_url))
        yield page, playwright.expect
        assert all(address.startswith(str(client.base_url)) for address in addresses)


def test_the_page_shows_a_selections_lemma_and_keeps_markup_as_text(page):
    page, expect = page
    markup = "<img src=x onerror=document.title=1>"
    page.fill("#text", f"😀😀 {markup} Mieszka w Nowym Jorku")
    for _ in "Nowym Jorku":
        page.keyboard.press("Shift+ArrowLeft")
    expect(page.locator("#phrase td").first).to_have_text("Nowy Jork")
    page.keyboard.press("ControlOrMeta+A")
    expect(page.locator("#phrase caption")).to_contain_text(markup)
    page.select_option("#language", "no")
    page.fill("#text", f"Vi kjøpte bilene {markup}")
    page.click("#show-words")
    expect(page.locator("#words tbody tr").nth(2)).to_contain_text("bilenebilNOUN")
    assert (page.locator("img").count(), page.title()) == (0, "mwe-lemma")
