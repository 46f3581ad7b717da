import gzip
import json
import pickle
import shutil
import tomllib
from collections import Counter
from pathlib import Path

import pytest

import mwe_lemma
from mwe_lemma import ModelError, model_folder

ROOT = Path(__file__).parents[1]
EMBEDDED = model_folder.locate("pl")


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(EMBEDDED, tmp_path / "model")


def test_a_folder_loads(folder):
    assert mwe_lemma.load(folder).lemmatize_phrases([("w", "Krakowie")])[0].lemma == "Kraków"


@pytest.mark.parametrize("name", ["xx", "./absent", "/no/such/folder", "~nobody-here/x", ""])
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


@pytest.fixture
def tiny(tmp_path):
    shutil.unpack_archive(ROOT / "tests/stored/format-2.zip", tmp_path)
    return tmp_path


def replace_file(folder, name, content):
    """With a right checksum, as a faulty export would have it."""
    opened = model_folder.open_folder(folder)
    (folder / name).write_bytes(content)
    model_folder.write_manifest(folder, opened.kind, opened.language)


@pytest.mark.parametrize("content", [b"", b"nonsense", b"7", b"\xff"])
@pytest.mark.parametrize(
    "file",
    [
        *["compact/model.onnx", "compact/rewrites.json", "compact/settings.json"],
        *["words/model.onnx", "words/speller-decoder.onnx", "words/words.json.gz"],
    ],
)
def test_an_invalid_file_is_named(tiny, file, content, capfd):
    kind, name = file.split("/")
    replace_file(tiny / kind, name, content)
    with pytest.raises(ModelError, match=f"is invalid: {name}"):
        mwe_lemma.load(tiny / kind)
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    "file", ["compact/model.onnx", "words/model.onnx", "words/speller-decoder.onnx"]
)
def test_a_graph_that_does_another_job_is_refused_at_once(tiny, file):
    kind, name = file.split("/")
    replace_file(tiny / kind, name, (tiny / "words/speller-encoder.onnx").read_bytes())
    with pytest.raises(ModelError, match="don't fit together"):
        mwe_lemma.load(tiny / kind)


@pytest.mark.parametrize(
    "change",
    [
        *[{"left_words": "six"}, {"left_words": -1}, {"reads_usage": "no"}, {"colour": 1}],
        *[{"ceiling": 7}, {"power": 0}, {"power": float("nan")}],
    ],
)
def test_an_invalid_compact_setting_is_named(tiny, change):
    settings = json.loads((tiny / "compact/settings.json").read_bytes()) | change
    replace_file(tiny / "compact", "settings.json", json.dumps(settings).encode())
    with pytest.raises(ModelError, match=f"settings.json .*{next(iter(change))}"):
        mwe_lemma.load(tiny / "compact")


@pytest.mark.parametrize(
    "change",
    [
        *[{"paradigm": "other"}, {"lexicon": "other"}, {"standards": []}, {"tags": 3}],
        *[{"speller_weight": "half"}, {"colour": 1}],
    ],
)
def test_an_invalid_word_setting_is_named(tiny, change):
    settings = json.loads(gzip.decompress((tiny / "words/words.json.gz").read_bytes())) | change
    replace_file(tiny / "words", "words.json.gz", gzip.compress(json.dumps(settings).encode()))
    with pytest.raises(ModelError, match=f"words.json.gz .*{next(iter(change))}"):
        mwe_lemma.load(tiny / "words")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("settings.json", b'{"context_words": "four", "start": 0, "end": 1, "unknown": 2}'),
        ("settings.json", b"{}"),
        ("decoder_model.onnx", b"nonsense"),
        ("tokenizer.json", b"{}"),
    ],
)
def test_an_invalid_t5_file_is_named(tiny, name, content):
    (folder := tiny / "t5").mkdir()
    for graph in ("encoder_model", "decoder_model", "decoder_with_past_model"):
        shutil.copy(tiny / "words/model.onnx", folder / f"{graph}.onnx")
    (folder / "weights.bin").touch()
    (folder / "settings.json").write_text(
        '{"context_words": 4, "start": 0, "end": 1, "unknown": 2}'
    )
    (folder / name).write_bytes(content)
    model_folder.write_manifest(folder, "t5", "pl")
    with pytest.raises(ModelError, match=f"is invalid: {name}"):
        mwe_lemma.load(folder)


def test_a_pickle_refuses_a_folder_that_was_trained_anew(tiny):
    packed = pickle.dumps(mwe_lemma.load(tiny / "compact"))
    settings = json.loads((tiny / "compact/settings.json").read_bytes()) | {"ceiling": 0.5}
    replace_file(tiny / "compact", "settings.json", json.dumps(settings).encode())
    with pytest.raises(ModelError, match="not the one that this lemmatiser was loaded from"):
        pickle.loads(packed)
    anew = pickle.loads(pickle.dumps(mwe_lemma.load(tiny / "compact")))
    assert anew.lemmatize_phrases(["Tarnowie"])[0].confidence <= 0.5


def test_the_licence_gives_each_source_with_its_terms(norwegian, tiny):
    assert mwe_lemma.load("oc").licence == (
        "Not for commercial use. UD Occitan-TTB, training file: CC BY-NC-SA 4.0. "
        "Apertium's Occitan full forms: GPL-3+."
    )
    assert "GPL-2+" in norwegian.licence
    assert "commercial" not in norwegian.licence
    assert mwe_lemma.load(tiny / "words").licence == "Not stated."


def test_the_package_declares_the_terms_of_its_models():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    folders = [path.parent for path in EMBEDDED.parent.glob("*/manifest.json")]
    terms = " ".join(model_folder.open_folder(folder).licence for folder in folders)
    identifiers = {
        "CC BY-NC-SA 4.0": "CC-BY-NC-SA-4.0",
        "CC BY-SA 4.0": "CC-BY-SA-4.0",
        "CC BY 4.0": "CC-BY-4.0",
        "CC0": "CC0-1.0",
        "GPL-2+": "GPL-2.0-or-later",
        "GPL-3.": "GPL-3.0-only",
        "GPL-3+": "GPL-3.0-or-later",
        "ODbL": "ODbL-1.0",
        "none stated": "LicenseRef-Other-Training-Data",
    }
    needed = {identifier for text, identifier in identifiers.items() if text in terms}
    assert set(project["license"].split(" AND ")) >= {"MIT", "CC-BY-NC-SA-4.0", *needed}


def test_each_model_is_small_and_so_are_all_together():
    sizes = Counter()
    for path in EMBEDDED.parent.glob("*/*"):
        sizes[path.parent.name] += path.stat().st_size
    assert sizes.total() <= 70_000_000
    assert max(sizes.values()) <= 15_000_000
