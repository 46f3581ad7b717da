"""A tiny name finder, from its recipe to its answers."""

import itertools

import pytest

import mwe_lemma
from mwe_lemma.names.labels import BEGINS, KINDS, OUTSIDE

pytest.importorskip("torch", reason="needs the `train` extra")

from mwe_lemma.training.names.batches import labelled
from mwe_lemma.training.names.corpora import read_corpus
from mwe_lemma.training.recipe.names import Corpus

RECIPE = """
kind = "names"
language = "pl"
epochs = 4
batch_size = 64
learning_rate = 0.03
corpora = [{ format = "kpwr", path = "names.iob" }, { format = "slavicner", path = "ner/news/pl" }]
evaluation.news = { format = "slavicner", path = "ner/news/pl" }
network = { class_width = 8, spelling_width = 4, width = 16, layers = 1, dropout = 0 }
"""


def write_iob(path, sentences):
    rows = [
        "\n".join(f"{w}\tO" if "/" not in w else w.replace("/", "\t") for w in s.split())
        for s in sentences
    ]
    path.write_text("\n\n".join(rows) + "\n", "utf-8")


def test_a_recipe_gives_a_folder_that_finds_names(tmp_path, run, sgjp):
    people, places = ["Nowak", "Kowalski", "Zieliński", "Wójcik"], ["Gdańsku", "Opolu", "Radomiu"]
    write_iob(
        tmp_path / "names.iob",
        [
            f"Wczoraj Jan/B-nam_liv_person {person}/I-nam_liv_person był w {place}/B-nam_loc ."
            for person, place in itertools.product(people, places)
        ]
        * 20,
    )
    for name, content in [
        ("raw/news/pl/1.txt", "Wczoraj Jan Nowak był w Opolu."),
        ("ner/news/pl/1.tsv", "8\t17\tJan Nowak\tJan Nowak\tPER\n24\t29\tOpolu\tOpole\tLOC\n"),
        ("names.toml", RECIPE),
    ]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content, "utf-8")
    model = tmp_path / "model"
    status, output, _ = run("train", tmp_path / "names.toml", "--data", tmp_path, "-o", model)
    assert (status, output.splitlines()[0]) == (0, "news, int8: F1 100.00 on 2 mentions")
    assert "| news | int8 | 2 |" in (model / "README.md").read_text("utf-8")
    names = mwe_lemma.load(model).find_names("Wczoraj Jan Wójcik był w Gdańsku.")
    assert [(name.lemma, name.kind) for name in names] == [("Jan Wójcik", "PER"), ("Gdańsk", "LOC")]


def test_nkjp_teaches_only_what_it_knows(tmp_path, sgjp):
    country = "B-placeName-country"
    write_iob(tmp_path / "nkjp.iob", [f"Lubią Polacy/{country} polskiego/{country} Fiata ."])
    [document] = read_corpus(Corpus(format="nkjp", path="nkjp.iob"), tmp_path, sgjp)
    [text] = labelled(document, 1)
    starts = [{k for k, own in zip(KINDS, row[BEGINS], strict=True) if own} for row in text.weights]
    assert starts == [set(), {"PER"}, set(), {"PRO", "EVT"}, set()]
    assert text.weights[:, OUTSIDE].tolist() == [1, 0, 1, 1, 1]
