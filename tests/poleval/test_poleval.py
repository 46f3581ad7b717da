import json

import pytest

from mwe_lemma import model_folder
from mwe_lemma.text.mentions import Example, Mention
from poleval.documents import read_document
from poleval.index import read_index
from poleval.split import passes_filters, side
from poleval.streets import relabel_street

DOCUMENT = """<?xml version="1.0" encoding="UTF-8"?>
<document id="007">Był z <phrase id="01"><phrase id="02">Janem</phrase>
Kowalskim</phrase> w <phrase id="03">Fundacji "A &amp; B"</phrase>.</document>"""
ANSWERS = (
    "01\t007\tJanem Kowalskim\tJan Kowalski\n02\t007\tJanem\tJan\n"
    '03\t007\t"Fundacji ""A & B"""\t"Fundacja ""A & B"""\n'
)


@pytest.fixture
def task(tmp_path):
    (tmp_path / "task").mkdir()
    (tmp_path / "task" / "007.xml").write_text(DOCUMENT, encoding="utf-8")
    return tmp_path / "task"


def test_every_phrase_gets_one_line(run, task, tmp_path):
    assert run("poleval", "submit", task, "-o", tmp_path / "out.tsv")[0] == 0
    assert (tmp_path / "out.tsv").read_text(encoding="utf-8") == ANSWERS


@pytest.mark.parametrize("lemma", ["", "\tWRONG"])
def test_rows_without_a_document_are_answered_and_gold_is_not_read(run, task, tmp_path, lemma):
    (task / "index.tsv").write_text(f"9\t008\tWarszawie{lemma}\n02\t007\tJanem{lemma}\n")
    run("poleval", "submit", task, "-o", tmp_path / "out.tsv")
    lemmas = {row.phrase_id: row.lemma for row in read_index(tmp_path / "out.tsv")}
    assert (len(lemmas), lemmas["9"], lemmas["02"]) == (4, "Warszawa", "Jan")


@pytest.mark.parametrize(
    "broken",
    [DOCUMENT[:-5], "", "<html/>", "<document id='1'><phrase>a</phrase></document>", DOCUMENT],
)
def test_a_broken_document_is_named_and_the_old_output_stays(run, task, tmp_path, broken):
    (task / "bad.xml").write_text(broken, encoding="utf-8")
    (tmp_path / "out.tsv").write_text("old")
    status, _, errors = run("poleval", "submit", task, "-o", tmp_path / "out.tsv")
    assert (status, (tmp_path / "out.tsv").read_text()) == (1, "old")
    assert "bad.xml" in errors


def test_the_index_is_never_overwritten(run, task):
    (task / "index.tsv").write_text(ANSWERS)
    assert "choose another output" in run("poleval", "submit", task, "-o", task / "index.tsv")[2]


def test_deep_nesting(tmp_path):
    opening = "".join(f'<phrase id="{n}">' for n in range(5000))
    (tmp_path / "a.xml").write_text(f'<document id="1">{opening}a{"</phrase>" * 5000}</document>')
    assert len(read_document(tmp_path / "a.xml").spans) == 5000


def test_scores(run, tmp_path, caplog):
    (tmp_path / "gold.tsv").write_text("1\t01\ta\tA  b\n2\t01\ta\tA\n3\t01\ta\tA\n4\t01\ta\tA\n")
    (tmp_path / "out.csv").write_text("Wyniki\n\nid;doc;form;lemma\n1;1;a;A b\n2;1;a;a\n3;1;a;b\n")
    output = run("poleval", "score", tmp_path / "gold.tsv", tmp_path / "out.csv")[1]
    assert output.splitlines()[:3] == ["AccCS 25.00", "AccCI 50.00", "Score 45.00"]
    assert "count as wrong" in caplog.text


@pytest.mark.parametrize(
    ("left", "form", "gold", "lemma"),
    [
        ("przy ul. ", "Sienkiewicza", "Sienkiewicz", "Sienkiewicza"),
        ("na ulicy ", "Miodowej", "miodowy", "Miodowa"),
        ("ulicą ", "Lwowskiej", "lwowski", "Lwowska"),
        ("przy ul. ", "Leśnej", "Leśna", "Leśna"),
        ("na placu ", "Bankowym", "bankowy", "Bankowy"),
        ("jedna z ulic ", "Lublina", "Lublin", "Lublin"),
    ],
)
def test_street_names_are_relabelled(left, form, gold, lemma):
    assert relabel_street(Example(Mention(left, form), gold)).lemma == lemma


def test_the_split_gives_the_published_ids(data):
    index = read_index(data / "pl/poleval/index.tsv")
    rows = [row for row in index if passes_filters(row.form, row.lemma)]
    assert (len(index), len(rows)) == (22_177, 21_131)
    ids = {row.phrase_id for row in rows if side(row.lemma) == "validation"}
    assert ids == set((data / "pl/poleval-validation-ids.txt").read_text().split())


def test_the_embedded_model_scores_what_its_manifest_says(run, data, sgjp, tmp_path):
    run("poleval", "submit", data / "pl/poleval", "-o", tmp_path / "out.tsv")
    gold = data / "pl/poleval/index.tsv"
    output = run("poleval", "score", gold, tmp_path / "out.tsv", "--split", "validation")[1]
    score = float(output.splitlines()[2].removeprefix("Score "))
    manifest = json.loads((model_folder.locate("pl") / "manifest.json").read_bytes())
    figures = manifest["figures"]["validation"]
    assert score >= 92.5
    assert score == pytest.approx(figures["int8"]["score"], abs=0.1)
    assert score == pytest.approx(figures["unquantised"]["score"], abs=0.2)
