import json
import shutil
from collections import Counter

import huggingface_hub
import pytest

import mwe_lemma
from mwe_lemma import ModelError, model_folder

EMBEDDED = model_folder.locate("pl")


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(EMBEDDED, tmp_path / "model")


def test_a_folder_loads(folder):
    assert mwe_lemma.load(folder).lemmatize_phrases([("w", "Krakowie")])[0].lemma == "Kraków"


def test_a_hub_id_loads(folder, monkeypatch):
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", lambda hub_id, name: folder / name)
    monkeypatch.setattr(huggingface_hub, "snapshot_download", {"someone/model": folder}.get)
    assert mwe_lemma.load("someone/model").language == "pl"


@pytest.mark.parametrize("name", ["xx", "./absent", "/no/such/folder", ""])
def test_a_missing_model_is_named(name):
    with pytest.raises(ModelError, match="there is no model"):
        mwe_lemma.load(name)


@pytest.mark.parametrize("name", ["manifest.json", "model.onnx", "rewrites.json"])
def test_a_damaged_or_missing_file_is_named(folder, name):
    (folder / name).write_bytes((folder / name).read_bytes()[:-20])
    with pytest.raises(ModelError, match=f"{name}.*(damaged|checksum)"):
        mwe_lemma.load(folder)
    (folder / name).unlink()
    with pytest.raises(ModelError, match=f"(lacks|has no) {name}"):
        mwe_lemma.load(folder)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format_version": 99}, "upgrade"),
        ({"kind": "other"}, "unknown kind"),
        ({"files": 1}, "damaged"),
    ],
)
def test_a_strange_manifest_is_refused(folder, change, message):
    manifest = folder / "manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_bytes()) | change))
    with pytest.raises(ModelError, match=message):
        mwe_lemma.load(folder)


def test_each_language_is_small():
    sizes = Counter()
    for path in EMBEDDED.parent.glob("*/*"):
        sizes[path.parent.name.partition("-")[0]] += path.stat().st_size
    assert max(sizes.values()) <= 15_000_000
