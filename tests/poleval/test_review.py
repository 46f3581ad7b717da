"""Dataset versions, and the review that leads to version 1.3."""

import json

import pytest
import tiny_data
from paths import ROOT, TESTS

import mwe_lemma
from mwe_lemma.formats.tables import write_table
from poleval.decisions import read_decisions, read_sheet
from poleval.gold import read_gold
from poleval.review import classify, review
from poleval.split import lemma_key
from poleval.versions import make_version

INDEX = (
    "01\t1\tWarszawie\tWarszawie\n02\t1\tEuropie\tEuropa\n03\t1\tNowym Jorku\tNowy  Jork\n"
    "04\t1\t=Polsce\t=polska\n"
)


@pytest.fixture
def phrases(tmp_path):
    (tmp_path / "index.tsv").write_text(INDEX)
    return read_gold(tmp_path)


def rows(sheet):
    return {cells["phrase_id"]: cells for _, cells in read_sheet(sheet).records}


def embedded(training, tested):
    assert not {p.example.lemma for p in training} & {p.example.lemma for p in tested}
    return mwe_lemma.load("pl")


@pytest.mark.parametrize(
    ("gold", "model", "kind"),
    [
        ("Nowy  Jork", "Nowy Jork", "white space"),
        ("internet", "Internet", "capitals"),
        ("system operacyjny", "systemy operacyjne", "number"),
        ("Warszawie", "Warszawa", "inflection"),
    ],
)
def test_classes(sgjp, gold, model, kind):
    assert classify(gold, model) == kind


def test_the_sheet_lists_disagreements_by_confidence(phrases, tmp_path):
    assert review(phrases, embedded, tmp_path / "sheet.csv") == 3
    found = rows(tmp_path / "sheet.csv")
    assert (found["01"]["gold"], found["01"]["model"]) == ("Warszawie", "Warszawa")
    confidences = [float(row["confidence"]) for row in found.values()]
    assert confidences == sorted(confidences, reverse=True)
    assert found["04"]["form"] == "=Polsce"
    assert ",'=Polsce," in (tmp_path / "sheet.csv").read_text(encoding="utf-8")


def test_a_rerun_loses_nothing_that_excel_saved(phrases, tmp_path):
    sheet = tmp_path / "sheet.csv"
    saved = "Przegląd\r\nphrase_id;document_id;confidence;model;Verdict;lemma;uwagi\r\n"
    saved += "1;1;0,9;Warszawa;Model;;\r\n;;;;;;\r\n2;1;0,5;x;;Łódź;\r\n3;1;;;;;później\r\n"
    sheet.write_bytes(saved.encode("cp1250"))
    before = read_decisions(sheet)
    assert before == {("1", "1"): "Warszawa", ("2", "1"): "Łódź"}
    for _ in range(2):
        assert review(phrases, embedded, sheet) == 2
        assert read_decisions(sheet) == before
        assert "\n3;1;;;;;później\n" in sheet.read_text("utf-8")


def test_a_rerun_keeps_every_edit_and_the_separator(tmp_path):
    forms = ["Warszawie", "Łodzi", "Nowym Jorku", "Krakowie", "Gdańsku"]
    index = "".join(f"{n}\t1\t{form}\t{form}\n" for n, form in enumerate(forms, 1))
    (tmp_path / "index.tsv").write_text(index, "utf-8")
    edited = (TESTS / "files/review-edited.csv").read_bytes()
    (sheet := tmp_path / "sheet.csv").write_bytes(edited)
    for _ in range(2):
        assert review(read_gold(tmp_path), embedded, sheet) == 5
        *kept, new = sheet.read_text("utf-8-sig").splitlines()
        assert kept == edited.decode("cp1250").splitlines()
        assert new.startswith("5;1;inflection;0,") and new.endswith(";Gdańsku;Gdańsk;;;1")


def test_notes_and_formulas_outlast_a_rerun(phrases, tmp_path):
    typed = ["Stan;w toku", "phrase_id;verdict;suma", "1;drop;=1+1", "", "dalej jutro;;"]
    (sheet := tmp_path / "sheet.csv").write_text("\n".join(typed))
    assert review(phrases, embedded, sheet) == 2
    lines = sheet.read_text("utf-8-sig").splitlines()
    assert lines[1].startswith("phrase_id;verdict;suma;document_id;")
    assert [lines[0], *lines[2:5]] == [typed[0], *typed[2:]]


def test_a_decision_above_the_header_is_not_dropped(tmp_path):
    (tmp_path / "sheet.csv").write_text("1,drop\nphrase_id,verdict\n2,drop\n")
    with pytest.raises(ValueError, match="line 1 above it can be data"):
        read_decisions(tmp_path / "sheet.csv")


def test_a_stored_sheet_of_format_1_opens():
    decisions = read_decisions(TESTS / "stored/review-sheet-1.tsv")
    assert decisions == {("1", "1"): "Warszawa", ("2", "1"): None, ("4", "1"): "=Polska"}


def test_a_decision_made_during_the_run_is_kept(phrases, tmp_path):
    def trainer(*sides):
        write_table(tmp_path / "sheet.tsv", ["phrase_id", "verdict"], [["1", "drop"]])
        return embedded(*sides)

    review(phrases, trainer, tmp_path / "sheet.tsv")
    assert read_decisions(tmp_path / "sheet.tsv") == {("1", ""): None}


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("1,maybe,,1", "none of gold, model"),
        ("1,other,,1", "needs the right lemma"),
        ("1,gold,x,1", "contradicts"),
        ("1,gold,,2", "upgrade"),
        ("1,gold,,1\n01,drop,,1", "decided twice"),
    ],
)
def test_an_unclear_decision_is_refused(tmp_path, row, message):
    (tmp_path / "sheet.csv").write_text(f"phrase_id,verdict,lemma,format_version\n{row}\n")
    with pytest.raises(ValueError, match=rf"line \d: .*{message}"):
        read_decisions(tmp_path / "sheet.csv")


def test_prepare_applies_decisions_and_datasets_loads_it(run, tmp_path):
    folder = tiny_data.write(tmp_path / "data") / "pl/poleval"
    first, second = (phrase.id for phrase in make_version(read_gold(folder), "1.2")[0][:2])
    decisions = [[first, "other", "Poprawka"], [second, "drop", ""]]
    write_table(tmp_path / "sheet.tsv", ["phrase_id", "verdict", "lemma"], decisions)
    run("poleval", "prepare", folder, "-o", tmp_path / "out", "--decisions", tmp_path / "sheet.tsv")

    def train(version):
        lines = (tmp_path / "out" / version / "train.jsonl").read_text("utf-8").splitlines()
        return {row["id"]: row for row in map(json.loads, lines)}

    assert train("1.2").keys() - train("1.3").keys() == {second}
    assert train("1.3")[first]["lemma"] == "Poprawka"
    assert {row["context"] for row in train("0.5").values()} == {""}
    assert all(row["context"].endswith("Był w") for row in train("1.0").values())
    datasets = pytest.importorskip("datasets", reason="needs the `train` extra")
    loaded = datasets.load_dataset(str(tmp_path / "out/1.3"), cache_dir=tmp_path / "cache")
    assert (set(loaded), loaded["train"]["id"][0]) == ({"train", "validation"}, first)


def test_the_versions_of_the_real_data(data):
    phrases = read_gold(data / "pl/poleval")
    decisions = read_decisions(ROOT / "recipes/pl-decisions.tsv")
    made = {v: make_version(phrases, v, decisions) for v in ("1.0", "1.1", "1.2", "1.3")}
    assert list(map(len, made["1.0"])) == [16_905, 4_226]
    assert list(map(len, made["1.2"])) == [16_941, 4_190]
    assert made["1.3"][1] == made["1.2"][1]
    for version in ("1.1", "1.2", "1.3"):
        training, validation = (
            {lemma_key(p.example.lemma) for p in side} for side in made[version]
        )
        assert not training & validation
