"""Models from the Hugging Face hub, which a small server on loopback stands in for."""

import hashlib
import json
import pickle
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from huggingface_hub import constants, file_download
from paths import TESTS

import mwe_lemma
from mwe_lemma import ModelError

OLD, NEW, FOREIGN = "a" * 40, "b" * 40, "c" * 40


def tree_entry(path):
    content = path.read_bytes()
    checksum = hashlib.sha256(content).hexdigest()
    return {"type": "file", "path": path.name, "size": len(content), "oid": checksum}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        match self.path.partition("?")[0].strip("/").split("/"):
            case ["api", "models", owner, name]:
                self.answer(f"{owner}/{name}", "main")
            case ["api", "models", owner, name, "revision", revision]:
                self.answer(f"{owner}/{name}", revision)
            case ["api", "models", owner, name, "tree", revision]:  # newer clients ask for this
                self.answer(f"{owner}/{name}", revision, as_tree=True)
            case [owner, name, "resolve", revision, file]:
                self.answer(f"{owner}/{name}", revision, file)

    do_HEAD = do_GET

    def answer(self, hub_id, revision, file=None, as_tree=False):
        if self.server.is_failing:
            return self.send(503, {})
        if hub_id not in self.server.branches:
            return self.send(401, {"X-Error-Code": "RepoNotFound"})
        commit = self.server.branches[hub_id].get(revision, revision)
        if commit not in self.server.commits:
            return self.send(404, {"X-Error-Code": "RevisionNotFound"})
        folder = self.server.commits[commit]
        if file:
            body = (folder / file).read_bytes()
        elif as_tree:
            body = json.dumps([tree_entry(path) for path in folder.iterdir()]).encode()
        else:
            siblings = [{"rfilename": path.name} for path in folder.iterdir()]
            body = json.dumps({"id": hub_id, "sha": commit, "siblings": siblings}).encode()
        self.send(200, {"X-Repo-Commit": commit, "ETag": hashlib.sha256(body).hexdigest()}, body)

    def send(self, status, headers, body=b""):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@pytest.fixture(autouse=True)
def hub(tmp_path, monkeypatch):
    """`someone/model` is Polish at the commit OLD, and of the language xx at NEW."""
    shutil.unpack_archive(TESTS / "stored/format-2.zip", tmp_path)
    (tmp_path / "foreign").mkdir()
    (tmp_path / "foreign/weights.bin").touch()
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.requests, server.is_failing = [], False
    server.commits = {
        OLD: tmp_path / "compact",
        NEW: tmp_path / "words",
        FOREIGN: tmp_path / "foreign",
    }
    server.branches = {"someone/model": {"main": OLD, "v2": NEW}, "someone/bert": {"main": FOREIGN}}

    endpoint = f"http://127.0.0.1:{server.server_port}"
    template = endpoint + "/{repo_id}/resolve/{revision}/{filename}"
    monkeypatch.setattr(constants, "ENDPOINT", endpoint)
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
    monkeypatch.setattr(file_download, "HUGGINGFACE_CO_URL_TEMPLATE", template, raising=False)
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.chdir(tmp_path)
    threading.Thread(target=server.serve_forever, args=[0.01]).start()
    yield server
    stop(server)


def stop(server):
    server.shutdown()
    server.server_close()


@pytest.mark.parametrize(("revision", "language"), [(None, "pl"), ("v2", "xx"), (NEW, "xx")])
def test_a_hub_id_loads_at_its_revision(revision, language):
    assert mwe_lemma.load("someone/model", revision=revision).language == language


def test_a_mistyped_path_costs_one_request_and_is_named(hub, tmp_path):
    with pytest.raises(ModelError, match=r"does not exist, and .* no public model") as raised:
        mwe_lemma.load("models/pl-tuned")
    assert str(tmp_path / "models/pl-tuned") in str(raised.value)
    assert "401" not in str(raised.value).replace(str(tmp_path), "")
    assert len(hub.requests) == 1


def test_a_hub_that_fails_is_not_asked_again(hub, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda seconds: pytest.fail("it waits to try again"))
    hub.is_failing = True
    with pytest.raises(ModelError, match=r"does not exist, and .* status 503"):
        mwe_lemma.load("models/pl-tuned")
    stop(hub)
    with pytest.raises(ModelError, match=r"does not exist, and .* can't be reached"):
        mwe_lemma.load("models/pl-tuned")
    assert len(hub.requests) == 1


@pytest.mark.parametrize("name", ["./someone/model", Path("someone/model"), "a/b/c", "modele/żółw"])
def test_what_can_only_be_a_path_never_goes_to_the_hub(hub, name):
    with pytest.raises(ModelError, match="neither a folder nor"):
        mwe_lemma.load(name)
    assert hub.requests == []


@pytest.mark.parametrize("folder", ["someone", "someone/model"])
def test_a_local_folder_does_not_hide_a_hub_id(folder):
    Path(folder).mkdir(parents=True)
    assert mwe_lemma.load("someone/model").language == "pl"


def test_a_local_model_wins_unless_a_revision_is_given(hub):
    shutil.copytree("words", "someone/model")
    assert (mwe_lemma.load("someone/model").language, hub.requests) == ("xx", [])
    assert mwe_lemma.load("someone/model", revision="main").language == "pl"


def test_a_wrong_revision_is_named():
    with pytest.raises(ModelError, match="has no revision 'v9'"):
        mwe_lemma.load("someone/model", revision="v9")
    with pytest.raises(ModelError, match="a revision needs a hub id"):
        mwe_lemma.load("pl", revision="v2")


def test_a_model_of_another_library_is_not_downloaded(hub):
    with pytest.raises(ModelError, match=r"has no manifest\.json"):
        mwe_lemma.load("someone/bert")
    assert len(hub.requests) == 1


def test_the_cache_serves_when_the_hub_is_down(hub):
    mwe_lemma.load("someone/model")
    stop(hub)
    assert mwe_lemma.load("someone/model").language == "pl"
    assert mwe_lemma.load("someone/model", revision=OLD).language == "pl"


def test_a_pickle_keeps_its_commit(hub):
    packed = pickle.dumps(mwe_lemma.load("someone/model"))
    hub.branches["someone/model"]["main"] = NEW
    shutil.rmtree("cache")  # as on another machine
    assert mwe_lemma.load("someone/model").language == "xx"
    assert pickle.loads(packed).language == "pl"
