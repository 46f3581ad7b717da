"""A tiny compact model, from its recipe to its answers."""

import json

import pytest
import tiny_data
from paths import ROOT

import mwe_lemma
from poleval.split import lemma_key

pytest.importorskip("torch", reason="needs the `train` extra")


from mwe_lemma.training.compact import shards
from mwe_lemma.training.gold import gather_gold
from mwe_lemma.training.recipe.reading import read_recipe

RECIPES = ROOT / "recipes"
TINY = f"""
extends = {json.dumps(str(RECIPES / "pl-data.toml"))}
kind = "compact"
batch_size = 16
weight_decay = 0.0
without_sgjp = 0.1
silver.files = ["silver.tsv"]
silver.generated.vocabulary = 0
stages = [
    {{name = "silver", examples = 1000, gold_share = 0.0, learning_rate = [0.02, 0.01]}},
    {{name = "gold", examples = 500, gold_share = 0.5, learning_rate = [0.01, 0.0]}},
]
[network]
grammar_width = 16
spelling_width = 4
context_width = 32
phrase_width = 32
dropout = 0.1
spelling_dropout = 0.1
"""


@pytest.fixture
def arguments(tmp_path, sgjp):
    data = tiny_data.write(tmp_path / "data")
    (data / "silver.tsv").write_text("z\tQuuxem\tQuuxo\n")
    (tmp_path / "tiny.toml").write_text(TINY)
    return "train", tmp_path / "tiny.toml", "--data", data, "-o"


def test_a_resumed_run_gives_the_same_working_model(run, arguments, tmp_path, monkeypatch):
    assert run(*arguments, tmp_path / "whole")[0] == 0
    pairs = [("Był w", "Tarnowie"), ("z", "Quuxem")]
    results = mwe_lemma.load(tmp_path / "whole").lemmatize_phrases(pairs)
    assert [result.lemma for result in results] == ["Tarnów", "Quuxo"]
    figures = json.loads((tmp_path / "whole/manifest.json").read_bytes())["figures"]["validation"]
    assert figures["int8"] == figures["unquantised"]

    made, make = [], shards.Shards.__getitem__

    def interrupted_once(self, number):
        made.append(number)
        if made == [0, 1]:
            raise KeyboardInterrupt
        return make(self, number)

    monkeypatch.setattr(shards.Shards, "__getitem__", interrupted_once)
    assert run(*arguments, tmp_path / "resumed")[0] == 130
    assert not (tmp_path / "resumed").exists()
    assert run(*arguments, tmp_path / "resumed")[0] == 0
    assert made == [0, 1, 1]
    assert (tmp_path / "resumed/model.onnx").read_bytes() == (
        tmp_path / "whole/model.onnx"
    ).read_bytes()


def test_a_folder_of_other_things_is_not_replaced(run, arguments, tmp_path):
    assert "something other than a model" in run(*arguments, tmp_path / "data")[2]


def test_a_wrong_recipe_is_explained(run, arguments, tmp_path):
    arguments[1].write_text(TINY.replace("batch_size", "batch"))
    assert "batch_size: Field required" in run(*arguments, tmp_path / "model")[2]


def test_inherited_decisions_stay_beside_their_own_recipe(tmp_path):
    (tmp_path / "own.toml").write_text(f"extends = {json.dumps(str(RECIPES / 'pl.toml'))}")
    assert (tmp_path / read_recipe(tmp_path / "own.toml").gold.decisions).is_file()


def test_a_review_trains_a_model_for_each_fold(run, arguments, tmp_path):
    index = tmp_path / "data/pl/poleval/index.tsv"
    index.write_text(index.read_text("utf-8") + "99\t1\tKrakowie\tKrakowia\n", "utf-8")
    sheet = tmp_path / "sheet.tsv"
    assert run("poleval", "review", *arguments[1:], sheet, "--validation")[0] == 0
    assert "Krakowia\tKraków" in sheet.read_text("utf-8")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "sheet.tsv", "tiny.toml"]


@pytest.mark.parametrize(
    "path",
    sorted(set(RECIPES.rglob("*.toml")) - {RECIPES / "pl-data.toml", RECIPES / "slavic.toml"}),
)
def test_the_shipped_recipes_are_valid_and_train_on_no_test_data(path):
    recipe = read_recipe(path)
    if recipe.kind == "words":
        assert all("train" in p.name or "nkjp" in p.name for p in recipe.treebanks.values())
    elif recipe.kind == "names":
        paths = " ".join(str(corpus.path) for corpus in recipe.corpora)
        assert "nord_stream" not in paths
        assert "poleval2018" not in paths
    else:
        gold = recipe.gold
        assert gold.version in ("1.2", "1.3")
        assert (
            not gold.slavicner
            or "nord_stream" in gold.slavicner_held_out + gold.slavicner_validation
        )
        assert all("train" in path.name for path in gold.runormas)


def test_no_validation_lemma_is_trained_on(data, sgjp):
    examples, sides = gather_gold(read_recipe(RECIPES / "pl.toml"), data, RECIPES)
    unseen = {lemma_key(example.lemma) for example in sides["validation"]}
    assert (len(examples) > 15_000, len(sides["validation"])) == (True, 4190)
    assert not unseen & {lemma_key(example.lemma) for example in examples}
