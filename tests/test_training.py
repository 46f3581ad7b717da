"""A tiny compact model, from its recipe to its answers."""

import json
import re
from pathlib import Path

import pytest
import tiny_data

import mwe_lemma
from poleval.split import side

pytest.importorskip("torch", reason="needs the `train` extra")

from mwe_lemma.training.examples import Examples

from mwe_lemma.training import shards
from mwe_lemma.training.recipe import read_recipe

RECIPES = Path(__file__).parents[1] / "recipes"


@pytest.fixture
def arguments(tmp_path, sgjp):
    text = (RECIPES / "pl.toml").read_text(encoding="utf-8")
    for key, value in {"examples": 1500, r"\w+_width": 16, "batch_size": 16}.items():
        text = re.sub(rf"(?m)^({key}) = .*", rf"\1 = {value}", text)
    text = re.sub(r"(?m)^slavicner.*", "", text).replace("[0.003,", "[0.02,")
    (tmp_path / "tiny.toml").write_text(text, encoding="utf-8")
    return "train", tmp_path / "tiny.toml", "--data", tiny_data.write(tmp_path / "data"), "-o"


def test_a_resumed_run_gives_the_same_working_model(run, arguments, tmp_path, monkeypatch):
    assert run(*arguments, tmp_path / "whole")[0] == 0
    [result] = mwe_lemma.load(tmp_path / "whole").lemmatize_phrases([("Był w", "Tarnowie")])
    assert result.lemma == "Tarnów"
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
    recipe = arguments[1]
    recipe.write_text(recipe.read_text(encoding="utf-8").replace("seed =", "sead ="), "utf-8")
    assert "seed: Field required" in run(*arguments, tmp_path / "model")[2]


def test_no_validation_lemma_is_trained_on(data, sgjp):
    examples = Examples(read_recipe(RECIPES / "pl.toml"), data, sgjp)
    assert len(examples.gold) > 15_000
    assert "validation" not in {side(example.lemma) for example in examples.gold}
