"""The path of docs/new-language.md, with its own recipe, on an invented language."""

import json
import re
from pathlib import Path

import invented_language as invented
import pytest

from mwe_lemma.cli import main

pytest.importorskip("torch", reason="needs the `train` extra")

PAGE = Path(__file__).parents[2] / "docs" / "new-language.md"
SHORTER = """
extends = "xx.toml"
batch_size = 32
stages = [{name = "all", examples = 14000, gold_share = 0.02, learning_rate = [0.02, 0.0]}]
network = {grammar_width = 16, spelling_width = 8, context_width = 32, phrase_width = 32}
"""


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("xx")
    [recipe] = re.findall("```toml\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)
    files = {
        "xx.toml": recipe,
        "short.toml": SHORTER,
        "treebank.conllu": invented.treebank("βγ"),
        "paradigms.tsv": invented.table(invented.paradigms("βδζκ")),
        # The gold has one phrase, so all else is learned from the silver.
        "train.tsv": "".join(invented.gold("π").splitlines(keepends=True)[:3]),
        "dev.tsv": invented.gold("ρ"),
        "test.tsv": invented.gold("φμ"),
    }
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    output = folder / "my-model"
    assert (
        main(["train", str(folder / "short.toml"), "--data", str(folder), "-o", str(output)]) == 0
    )
    return output


def test_the_silver_teaches_the_grammar(model):
    figures = json.loads((model / "manifest.json").read_bytes())["figures"]
    assert figures["validation"]["int8"]["score"] >= 95


def test_the_command_lemmatises_words_that_no_file_has(model, capsys):
    assert main(["phrase", "ζοραδ τομυν", "--context", "βλεπι στο", "--model", str(model)]) == 0
    assert capsys.readouterr().out == "ζορια τομα\n"
