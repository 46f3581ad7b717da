import unicodedata

import pytest

from mwe_lemma.formats.columns import Columns
from mwe_lemma.formats.examples import read_triples
from mwe_lemma.formats.tables import read_headed

TABLE = (
    "context,phrase,lemma\nMieszka przy ul.,Sienkiewicza,Sienkiewicza\n"
    "- w,Nowym Jorku,nowy jork\nw,Warszawie,Warszawie\n,Europie,Europa\n"
)


@pytest.mark.parametrize(
    ("name", "text", "context"),
    [
        ("a.jsonl", '{"context": "w", "phrase": "Łodzi", "lemma": "Łódź", "id": 1}\n\n', "w"),
        ("a.jsonl", '{"Phrase": "Łodzi", "lemma": "Łódź", "context": null}', ""),
        ("a.txt", '{"phrase": "Łodzi", "lemma": "Łódź"}', ""),
        ("a.csv", "form,lemma,left_context\nform,lemma,left_context\nŁodzi,Łódź,w", "w"),
        ("a.tsv", "w\tŁodzi\tŁódź\n", "w"),
        ("a.csv", "Łodzi;Łódź;\n", ""),
        ("a.csv", "Rejestr\n\nLemat;Fraza;Kontekst\nŁódź;Łodzi;w\n", "w"),
    ],
)
def test_files_of_examples(tmp_path, name, text, context):
    (tmp_path / name).write_text(text, encoding="utf-8-sig")
    assert read_triples(tmp_path / name, "cp1250") == [(context, "Łodzi", "Łódź")]


@pytest.mark.parametrize("text", ["[1]", "{", '{"phrase": "a"}', '{"phrase": "a", "lemma": 1}'])
def test_a_bad_line_is_named(tmp_path, text):
    (tmp_path / "a.jsonl").write_text(f"\n{text}")
    with pytest.raises(ValueError, match="line 2"):
        read_triples(tmp_path / "a.jsonl", "cp1250")


def test_scores_lengths_errors_and_sweep(run, sgjp, tmp_path):
    (tmp_path / "a.csv").write_text(TABLE)
    output = run("evaluate", tmp_path / "a.csv", "--errors", tmp_path / "errors.tsv", "--sweep")[1]
    totals, lengths, coverage, sweep = (
        [row.split() for row in part.splitlines()] for part in output.split("\n\n")
    )
    assert totals[:3] == [["AccCS", "50.00"], ["AccCI", "75.00"], ["Score", "70.00"]]
    assert lengths[2] == ["2", "1", "0.00", "100.00", "80.00"]
    assert [row[0] for row in coverage[1:]] == ["50%", "80%", "90%", "95%", "calibration"]
    assert (sweep[1][-1], sweep[-1][-1]) == ("45.00", "70.00")  # the street needs its context
    errors = read_headed(
        tmp_path / "errors.tsv", Columns(required=["context", "answer"]), None
    ).records
    assert {(row["context"], row["answer"]) for _, row in errors} == {
        ("- w", "Nowy Jork"),
        ("w", "Warszawa"),
    }


def test_the_revision_reaches_load(run, polish, monkeypatch):
    asked = []
    monkeypatch.setattr("mwe_lemma.load", lambda _, **options: asked.append(options) or polish)
    run("phrase", "Łodzi", "--model", "owner/model", "--revision", "v2")
    assert asked[0]["revision"] == "v2"


def test_gold_may_be_typeset_too(run, tmp_path):
    text = unicodedata.normalize("NFD", "w\tŁodzi\tŁódź\nz\tBielska-Białej\tBielsko\u2011Biała\n")
    (tmp_path / "a.tsv").write_text(text, encoding="utf-8")
    assert "AccCS 100.00" in run("evaluate", tmp_path / "a.tsv")[1]


def test_the_plot(run, tmp_path):
    pytest.importorskip("matplotlib", reason="needs the `train` extra")
    (tmp_path / "a.csv").write_text(TABLE)
    run("evaluate", tmp_path / "a.csv", "--plot", tmp_path / "sweep.png")
    assert (tmp_path / "sweep.png").read_bytes().startswith(b"\x89PNG")


def test_a_text_table_is_not_named_as_a_workbook(run, tmp_path):
    (tmp_path / "in.csv").write_text("phrase,lemma\nKrakowie,Kraków\n", "utf-8")
    status, _, errors = run("evaluate", tmp_path / "in.csv", "--errors", tmp_path / "out.xlsx")
    assert status == 1 and ".csv or .tsv" in errors
    assert not (tmp_path / "out.xlsx").exists()
