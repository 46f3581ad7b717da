"""A compact model of an invented language, which has no folder and no morphology."""

import json
from itertools import product

import pytest
import spacy
from service.running_service import in_a_process

import mwe_lemma
from mwe_lemma.cli import main
from mwe_lemma.training.gold import gather_gold
from mwe_lemma.training.recipe.reading import read_recipe

pytest.importorskip("torch", reason="needs the `train` extra")

RECIPE = """
kind = "compact"
language = "xx"
seed = 1
batch_size = 16
weight_decay = 0.0
silver.files = ["silver.tsv"]
stages = [{name = "all", examples = 1500, gold_share = 0.5, learning_rate = [0.02, 0.0]}]
[gold]
files = ["gold.tsv"]
tuning = ["tuning.tsv"]
validation = ["validation.tsv"]
[network]
grammar_width = 16
spelling_width = 4
context_width = 32
phrase_width = 32
dropout = 0.1
spelling_dropout = 0.1
"""


def rows(first_letters):
    """After "na", an adjective's -a becomes -um and a noun's -o becomes -ek."""
    stems = map("".join, product(first_letters, "aeiu", "lmnrt"))
    return "".join(f"na\tzorum {stem}ek\tzora {stem}o\n" for stem in stems)


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("xx")
    (folder / "xx.toml").write_text(RECIPE)
    # The gold has the validation file's lemmas too.
    for name, letters in {"gold": "bdv", "silver": "fg", "tuning": "k", "validation": "v"}.items():
        (folder / f"{name}.tsv").write_text(rows(letters))
    return folder


@pytest.fixture(scope="module")
def model(data):
    assert main(["train", str(data / "xx.toml"), "--data", str(data), "-o", str(data / "m")]) == 0
    return data / "m"


def test_all_the_gold_is_trained_on_but_the_held_out_lemmas(data):
    examples, held_out = gather_gold(read_recipe(data / "xx.toml"), data, data)
    assert [e.lemma for e in examples] == [row.split("\t")[2] for row in rows("bd").splitlines()]
    assert {name: len(found) for name, found in held_out.items()} == {
        "tuning": 20,
        "validation": 20,
    }


def test_the_model_lemmatises_new_words(model):
    [result] = mwe_lemma.load(model).lemmatize_phrases([("na", "zorum pulek")])
    assert (result.lemma, result.language) == ("zora pulo", "xx")
    figures = json.loads((model / "manifest.json").read_bytes())["figures"]["validation"]
    assert (list(figures), figures["int8"]["score"]) == (["int8", "unquantised"], 100)
    assert "Polish" not in (model / "README.md").read_text("utf-8")


def test_spacy_takes_it_for_a_model_of_phrases(model):
    nlp = spacy.blank("xx")
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "X", "pattern": "zorum pulek"}])
    nlp.add_pipe("mwe_lemma", config={"model": str(model)})
    assert [token.lemma_ for token in nlp("na zorum pulek")] == ["", "zora", "pulo"]


def test_the_service_starts_and_says_what_it_has_no_model_for(model):
    phrases = {"phrases": [{"context": "na", "phrase": "zorum pulek"}]}
    with in_a_process("--model", str(model)) as (_, client):
        assert client.post("/v1/phrases", json=phrases).json()["results"][0]["lemma"] == "zora pulo"
        for path, body, reason in [
            ("phrases", phrases | {"number": "singular"}, "no singular"),
            ("words", {"sentences": [["na"]]}, "no model of words"),
            ("text", {"text": "na"}, "no model of words"),
        ]:
            reply = client.post(f"/v1/{path}", json=body)
            assert (reply.status_code, reason in reply.text) == (422, True)


@pytest.mark.parametrize(
    ("gold", "message"), [("", "no gold to train on"), ('poleval = "a"', "are Polish data")]
)
def test_wrong_gold_sources_are_explained(tmp_path, gold, message):
    (tmp_path / "xx.toml").write_text(RECIPE.replace('files = ["gold.tsv"]', gold))
    with pytest.raises(ValueError, match=message):
        read_recipe(tmp_path / "xx.toml")
