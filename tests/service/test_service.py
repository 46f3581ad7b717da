import dataclasses
import json
import mimetypes
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from running_service import HeldModel, in_a_process, in_a_thread, wait_for_unanswered

import mwe_lemma
from mwe_lemma.languages.pl import POLISH
from mwe_lemma.service.app import create_app

PHRASE = {"context": "Pracuje w", "phrase": "Ministerstwie Nauki"}
TEXT = "Pracuje w Ministerstwie Nauki."
TOO_MANY_WORDS = "A request may have at most 30,000 words and punctuation marks."


@pytest.fixture(scope="module")
def client():
    with in_a_process("--lang", "pl", "--lang", "no", "--lang", "oc") as (_, client):
        yield client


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


def test_names_and_terms_are_the_librarys_however_many_turns_they_take(client, polish):
    text = "Donald Tusk przyjechał. " + "Nic tu nie ma. " * 1700 + "Pytano Tuska o Warszawę."
    names = polish.find_names(text)
    assert [mention.form for mention in names[0].mentions] == ["Donald Tusk", "Tuska"]
    assert client.post("/v1/names", json={"text": text}).json() == {"results": as_json(names)}
    texts = ["Prowadzi działalność gospodarczą. " * 200, "", TEXT]
    reply = client.post("/v1/terms", json={"texts": texts})
    assert reply.json() == {"results": as_json(polish.find_terms(texts))}
    [best] = client.post("/v1/terms", json={"texts": texts, "top": 1}).json()["results"]
    assert (best["lemma"], best["count"]) == ("działalność gospodarcza", 200)


@pytest.mark.parametrize(
    ("path", "body", "detail"),
    [
        ("names", {"text": "a", "language": "no"}, "There is no name finder for no, only for pl."),
        ("terms", {"texts": [], "language": "no"}, "There are no terms for no, only for pl."),
        ("names", {"text": "a " * 30_001}, TOO_MANY_WORDS),
        ("terms", {"texts": ["a " * 15_001] * 2}, TOO_MANY_WORDS),
        ("terms", {"texts": [" " * 50_001] * 2}, "A request may have at most 100,000 characters."),
        ("terms", {"texts": [""] * 1001}, "A request may have at most 1,000 texts."),
    ],
)
def test_names_and_terms_are_refused_plainly(client, path, body, detail):
    reply = client.post(f"/v1/{path}", json=body)
    assert (reply.status_code, reply.json()["detail"]) == (422, detail)


def test_inflections_are_the_librarys(client, polish):
    names = ["Ministerstwo Nauki", "a" * 1001, "", "Nowak"] * 100
    cases = "nom gen dat acc inst loc voc".split()
    by_case = [polish.inflect_phrases(names, case, gender="f", errors="keep") for case in cases]
    expected = [result for results in zip(*by_case, strict=True) for result in results]
    reply = client.post("/v1/inflections", json={"phrases": names, "gender": "f"})
    assert reply.json() == {"results": as_json(expected)}

    body = {"phrases": [{"phrase": "Nowak", "gender": gender} for gender in "mf"], "case": "dat"}
    results = client.post("/v1/inflections", json=body).json()["results"]
    assert [result["form"] for result in results] == ["Nowakowi", "Nowak"]
    reply = client.post("/v1/inflections", json=body | {"language": "no"})
    assert (reply.status_code, "pl" in reply.json()["detail"]) == (422, True)


@pytest.mark.parametrize("language", ["pl", "oc"])
def test_slicing_changes_no_answer(client, language):
    lemmatizer, chance = mwe_lemma.load(language), Random(1)
    vocabulary = "Koty śpią w Nowym Jorku lo gat del vilatge dormisson zorbalas . ,".split()
    words = chance.choices(vocabulary, k=1800)
    text = " ".join(words[:1500]) + "\n\n" + "\n".join(words[1500:])
    sentences = [words[:700], [], words[700:720], words[720:]]
    phrases = [{"context": words[place], "phrase": words[place + 1]} for place in range(300)]
    spans = [(start, start + 12) for start in chance.sample(range(len(text) - 12), 200)]
    for path, body, expected in [
        ("text", {"text": text}, lemmatizer.lemmatize_text(text)),
        ("words", {"sentences": sentences}, lemmatizer.lemmatize_words(sentences)),
        ("spans", {"text": text, "spans": spans}, lemmatizer.lemmatize_spans(text, spans)),
        (
            "phrases",
            {"phrases": phrases},
            lemmatizer.lemmatize_phrases([phrase.values() for phrase in phrases]),
        ),
    ]:
        reply = client.post(f"/v1/{path}", json=body | {"language": language})
        assert reply.json() == {"results": as_json(expected)}, path


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("phrases", {"phrases": []}),
        ("spans", {"text": "", "spans": []}),
        ("inflections", {"phrases": []}),
        ("words", {"sentences": []}),
        ("text", {"text": " "}),
    ],
)
def test_nothing_asked_gets_no_results(client, path, body):
    assert client.post(f"/v1/{path}", json=body).json() == {"results": []}


@pytest.mark.parametrize(
    ("path", "body", "message"),
    [
        ("text", {"text": "", "language": "../models/no"}, "This service has only pl, no, oc."),
        ("text", {"text": "a" * 100_001}, "A text may have at most 100,000 characters."),
        ("text", {"text": "a!" * 15_001}, TOO_MANY_WORDS),
        ("phrases", {"phrases": [{"phrase": "a " * 31}] * 1000}, TOO_MANY_WORDS),
        ("spans", {"text": "a " * 31, "spans": [[0, 62]] * 1000}, TOO_MANY_WORDS),
        ("inflections", {"phrases": ["a " * 5] * 1000}, TOO_MANY_WORDS),
        (
            "inflections",
            {"phrases": [], "case": "abl"},
            "body.case: Input should be 'nom', 'gen', 'dat', 'acc', 'inst', 'loc' or 'voc'",
        ),
        ("words", {"sentences": [["a"] * 31] * 1000}, TOO_MANY_WORDS),
        ("words", {"sentences": [["a"] * 2001]}, "A sentence may have at most 2,000 words."),
        ("words", {"sentences": [[]] * 1001}, "A request may have at most 1,000 sentences."),
        ("phrases", {"phrases": [PHRASE] * 1001}, "A request may have at most 1,000 phrases."),
        (
            "spans",
            {"text": "a" * 100_000, "spans": [[0, 100_000]] * 3},
            "A request's spans may have at most 200,000 characters.",
        ),
        (
            "words",
            {"sentences": [[7] * 1000] * 9},
            "body.sentences.0.0: Input should be a valid string",
        ),
        (
            "text",
            dict.fromkeys(range(1000), 0),
            "body: Value error, the only fields are language, n_best, text",
        ),
    ],
)
def test_a_wrong_request_or_one_past_a_limit_is_refused(client, path, body, message):
    reply = client.post(f"/v1/{path}", json=body)
    assert (reply.status_code, reply.json()["detail"]) == (422, message)


def test_it_lists_its_languages_and_their_licences(client, polish):
    assert client.get("/v1/languages").json() == ["pl", "no", "oc"]
    first, _, last = client.get("/v1/languages?details=true").json()
    assert first == {
        "language": "pl",
        "name": "Polish",
        "licence": polish.licence,
        "example": POLISH.example,
        "tags_words": True,
        "inflects": True,
        "finds_names": True,
    }
    assert "Not for commercial use" in last["licence"] and not last["inflects"]


def test_a_large_body_is_refused(client):
    reply = client.post("/v1/text", json={"text": "a" * 2**20})
    assert reply.status_code == 413
    assert reply.json()["detail"] == "A request may have at most 1,048,576 bytes."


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


def test_the_pages_types_are_not_the_systems_guess(monkeypatch):
    mimetypes.init()
    for suffix in ".js", ".css", ".html":
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")  # as a registry may say
    with in_a_thread(create_app({"pl": HeldModel()})) as client:
        for path, kind in ("/page/page.js", "javascript"), ("/page/page.css", "css"), ("/", "html"):
            assert client.get(path).headers["content-type"] == f"text/{kind}; charset=utf-8"
        assert client.get("/page/app.py").status_code == 404


def test_every_example_in_the_reference_runs(client):
    schemas = client.get("/openapi.json").json()["components"]["schemas"]
    for name in "Phrases", "Spans", "Inflections", "Words", "Text":
        [example] = schemas[name]["examples"]
        assert client.post(f"/v1/{name.lower()}", json=example).json()["results"]


def test_it_takes_known_names(tmp_path, sgjp):
    (tmp_path / "names.txt").write_text("Ministerstwo NAUKI\n")
    with in_a_process("--lang", "pl", "--known-names", tmp_path / "names.txt") as (_, client):
        [result] = client.post("/v1/phrases", json={"phrases": [PHRASE]}).json()["results"]
    assert (result["lemma"], result["source"]) == ("Ministerstwo NAUKI", "known")


@pytest.mark.parametrize("stop", ["SIGTERM", "SIGHUP"])
def test_it_needs_its_key_and_finishes_what_it_accepted(stop):
    if signal.getsignal(getattr(signal, stop, signal.SIGTERM)) == signal.SIG_IGN:
        pytest.skip("the service would inherit that the signal is ignored, as under nohup")
    body, key = {"text": "Koty śpią. " * 9000}, {"Authorization": "Bearer sesame"}
    with in_a_process("--lang", "pl", "--api-key", "sesame") as (process, client):
        for headers in ({}, {"Authorization": "Bearer ses"}):
            assert client.post("/v1/text", json={"text": ""}, headers=headers).status_code == 401
        with ThreadPoolExecutor() as pool:
            replies = [pool.submit(client.post, "/v1/text", json=body, headers=key) for _ in "ab"]
            wait_for_unanswered(client, 2)
            process.send_signal(getattr(signal, stop))
            assert [len(reply.result().json()["results"]) for reply in replies] == [9000] * 2
        process.wait()
