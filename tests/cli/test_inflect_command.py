"""`inflect`, `table --case` and `--known-names`."""

import json
import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mwe_lemma.annotation import table
from mwe_lemma.formats.synonyms import synonyms_line

pytestmark = pytest.mark.usefixtures("sgjp")

LODZ = "Łódź, Łodzi, Łodzią\n"


@pytest.fixture
def file(tmp_path):
    def file(text, name="in.csv"):
        (tmp_path / name).write_bytes(text.encode("cp1250"))
        return tmp_path / name

    return file


@pytest.mark.parametrize(
    ("phrase", "options", "form"),
    [
        ("Adam Mickiewicz", "--case voc", "Adamie Mickiewiczu"),
        ("kampania wyborcza", "--case loc --number plural", "kampaniach wyborczych"),
        ("Nowak", "--case dat --gender m", "Nowakowi"),
        ("Nowak", "--case dat --gender f", "Nowak"),
    ],
)
def test_one_form(run, phrase, options, form):
    assert run("inflect", phrase, *options.split()) == (0, f"{form}\n", "")


def test_all_seven_forms(run):
    lines = [line.split("\t") for line in run("inflect", "Kraków")[1].splitlines()]
    assert [line[0] for line in lines] == "nom gen dat acc inst loc voc".split()
    assert [line[1] for line in lines[4:6]] == ["Krakowem", "Krakowie"]


def test_what_cannot_be_inflected_is_said_to_be_unchanged(run):
    status, output, errors = run("inflect", "Москва", "--case", "gen")
    assert (status, output, "unchanged" in errors) == (0, "Москва\n", True)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("inflect bil --lang no", "pl"),
        ("inflect kot -o out.txt", "are for --synonyms"),
        ("inflect --synonyms a.txt --case gen", "every case"),
        ("table a.csv - --gender f", "need --case"),
        ("table a.csv - --number plural", "need --case"),
        ("table a.csv - --case gen --number singular", "not for --case"),
    ],
)
def test_options_that_do_not_fit_are_refused(run, command, message):
    status, output, errors = run(*command.split())
    assert (status, output, message in errors) == (1, "", True), errors


def test_a_list_becomes_synonyms(run, file, tmp_path):
    names = file("Łódź\n\nhttp://a.pl\nŁódź\nFirma Nowak, Kowal\n", "in.txt")
    errors = run("inflect", "--synonyms", names, "-o", tmp_path / "out.txt")[2]
    first, second = (tmp_path / "out.txt").read_bytes().decode().splitlines(keepends=True)
    assert first == LODZ
    assert second.startswith("Firma Nowak\\, Kowal, Firmy Nowak\\, Kowal, ")
    assert "no line: 1" in errors


def test_synonyms_from_a_table_and_in_both_numbers(run, file):
    names = file("Miasta\nid;Miasto\n1;Łódź\n")
    assert run("inflect", "--synonyms", names, "--phrase-column", "miasto")[1] == LODZ
    output = run("inflect", "--synonyms", file("Nazwa\nkot\n"), "--number", "plural")[1]
    assert {"kot", "kotem", "kotami"} <= set(output.strip().split(", "))


def test_synonyms_and_known_names_read_the_same_files(run, file):
    listed, headed = file("Kowalski, Jan\nNowak, Anna\n", "a.txt"), file("Klient\nJan Kozioł\n")
    assert run("inflect", "--synonyms", listed)[1].startswith("Kowalski\\, Jan, ")
    assert run("phrase", "Kowalskiemu, Janowi", "--known-names", listed)[1] == "Kowalski, Jan\n"
    for command in (["inflect", "--synonyms"], ["phrase", "kota", "--known-names"]):
        status, _, errors = run(*command, headed)
        assert (status, "it starts with: Klient" in errors) == (1, True)


def test_a_name_is_spelled_as_its_forms_are(run, tmp_path):
    (tmp_path / "in.txt").write_text(unicodedata.normalize("NFD", "Łódź\n"), "utf-8")
    assert run("inflect", "--synonyms", tmp_path / "in.txt")[1] == LODZ


def test_a_table_with_no_names_makes_no_synonyms(run, file):
    assert "has no names" in run("inflect", "--synonyms", file("id,nazwa\n1,\n"))[2]


def test_a_faulty_row_leaves_no_synonyms(run, file):
    status, output, errors = run("inflect", "--synonyms", file(f"fraza\nkot\n{'a' * 1001}\n"))
    assert (status, output, "row 3: its phrase has over" in errors) == (1, "", True)


@given(st.lists(st.text("ab,=>#\\", min_size=1), min_size=2, unique=True))
def test_synonyms_are_read_back_as_solr_reads_them(terms):
    line = synonyms_line(terms).removesuffix("\n")
    assert not line.startswith("#") and "=>" not in re.sub(r"\\.", "_", line)
    escaped = re.findall(r"(?:\\.|[^,\\])+", line)
    assert [re.sub(r"\\(.)", r"\1", term).strip() for term in escaped] == terms


def test_a_table_gets_forms_by_each_rows_gender(run, file):
    path = file("Fraza;Płeć\nNowak;M\nNowak;kobieta\nNowak;\n;\nNowak;7\n")
    _, output, errors = run("table", path, "-", "--case", "dat", "--gender", "f", "--to", "jsonl")
    rows = [json.loads(line) for line in output.splitlines()]
    assert [row["form"] for row in rows] == ["Nowakowi", "Nowak", "Nowak", None, "Nowak"]
    assert rows[-1]["confidence"] == 0 and "row 6 is not inflected: its gender is '7'" in errors


def test_a_column_named_form_stays_and_processes_agree(run, file, monkeypatch):
    monkeypatch.setattr(table, "_CHUNK", 2)
    path = file("id,form\n" + "1,Kraków\n2,Łódź\n" * 4)
    alone, shared = (run("table", path, "-", "--case", "loc", "--jobs", n)[1] for n in (1, 2))
    assert alone == shared
    assert alone.startswith("\ufeffid,form,form_2,confidence_2\n1,Kraków,Krakowie,")


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("phrase Łodzią", "ŁÓDŹ\n"),
        ("table IN -", "Łodzią,ŁÓDŹ,ŁÓDŹ,1.0000"),
        ("evaluate IN", "Score 100.00"),
        ("text IN", "\tŁodzią\tŁÓDŹ\t"),
    ],
)
def test_every_command_takes_known_names(run, file, command, expected):
    table, names = file("fraza,lemat\nŁodzią,ŁÓDŹ\n"), file("Nazwa\nŁÓDŹ\n", "names.csv")
    arguments = [table if word == "IN" else word for word in command.split()]
    assert expected in run(*arguments, "--known-names", names)[1]


def test_known_names_are_never_the_output_nor_for_every_language(run, file):
    names = file("Nazwa\nŁódź\n", "names.csv")
    assert "other files" in run("table", file("fraza\na\n"), names, "--known-names", names)[2]
    assert "for one --lang" in run("serve", "--known-names", names)[2]
