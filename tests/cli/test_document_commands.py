"""`names` and `terms`."""

import csv
import gzip
import io
import json
import sys

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyarrow import parquet

from mwe_lemma.annotation import collection
from mwe_lemma.formats import documents

FIRST = "Donald Tusk przyjechał do Warszawy. Dziennikarze pytali Tuska o działalność gospodarczą."
SECOND = "Mieszkam w Warszawie, gdzie nie prowadzę działalności gospodarczej."
NAMES = (
    "name\tkind\tcount\tdocuments\tforms\n"
    "Donald Tusk\tPER\t2\t1\tDonald Tusk; Tuska\n"
    "Warszawa\tLOC\t2\t2\tWarszawy; Warszawie\n"
)
TERMS = (
    "term\tcount\tscore\tforms\n"
    "działalność gospodarcza\t2\t2.0\tdziałalność gospodarczą; działalności gospodarczej\n"
)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "in" / "later").mkdir(parents=True)
    (tmp_path / "in" / "a.txt").write_text(FIRST, "cp1250")
    (tmp_path / "in" / "later" / "b.txt.gz").write_bytes(gzip.compress(SECOND.encode()))
    (tmp_path / "in" / ".hidden").write_text(FIRST, "utf-8")
    return tmp_path / "in"


@pytest.mark.parametrize(("command", "expected"), [("names", NAMES), ("terms", TERMS)])
def test_a_folder_gives_one_table(run, folder, command, expected):
    assert run(command, folder, folder / "a.txt") == (0, expected, "")


def test_several_processes_give_the_same(run, folder, monkeypatch):
    monkeypatch.setattr(collection, "_CHUNK", 1)
    (folder / "c.txt").write_text("Nic tu nie ma.")
    assert run("names", folder, "--jobs", 2)[:2] == (0, NAMES)


@pytest.mark.parametrize(
    ("name", "content", "options"),
    [
        ("in.csv", f"Prasa\n\nNr;Treść\n1;{FIRST}\n2;\n3;{SECOND}\n", []),
        ("in.csv", f'Text\n{FIRST}\n"{SECOND}"\n', []),
        ("in.csv", f'text\n"{FIRST}\n\nTak."\n"{SECOND}"\n', []),
        ("in.csv", f',text\n0,"{FIRST}\nTak, 1,5.\nNie, 2,5."\n1,"{SECOND}"\n', []),
        ("in.txt", f"a\tb\n1\t{FIRST}\n2\t{SECOND}\n", ["--text-column", "b"]),
        ("in.txt", f"{FIRST}\n{SECOND}\n", ["--from", "list"]),
        ("-", "\n".join(json.dumps({"text": text}) for text in (FIRST, None, SECOND)), []),
    ],
)
def test_each_row_is_a_document(run, tmp_path, monkeypatch, name, content, options):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content.encode())))
    (tmp_path / name).write_text(content, "utf-8")
    assert run("names", name, *options) == (0, NAMES, "")


def test_every_format_is_written_and_the_users_text_stays_text(run, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["id", "tekst"])
    book.active.append(["@SUM(A1)", SECOND])
    book.save(source := tmp_path / "in.xlsx")
    for kind in ("csv", "xlsx", "jsonl", "parquet"):
        assert run("names", source, "--mentions", "-o", tmp_path / f"out.{kind}") == (0, "", "")
    expected = [str(source), 2, "@SUM(A1)", 11, 20, "Warszawie", "Warszawa", "Warszawa", "LOC"]
    [record] = parquet.read_table(tmp_path / "out.parquet").to_pylist()
    assert list(record.values())[:-1] == expected
    assert json.loads((tmp_path / "out.jsonl").read_bytes()) == record
    _, cells = openpyxl.load_workbook(tmp_path / "out.xlsx").active.rows
    assert [cell.value for cell in cells] == list(record.values())
    assert cells[2].data_type == "s"
    [row] = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert row["id"] == "'@SUM(A1)"
    run("terms", source, "-o", tmp_path / "terms.parquet")
    forms = parquet.read_table(tmp_path / "terms.parquet")["forms"]
    assert forms.to_pylist() == [["działalności gospodarczej"]]


def test_an_odd_row_does_not_stop_the_rest(run, tmp_path):
    rows = [{"text": [FIRST]}, {"id": "\ud83d", "text": SECOND}]
    (path := tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, rows)))
    status, _, errors = run("names", path, "--mentions", "-o", tmp_path / "out.parquet")
    assert status == 0 and "row 1 is left out: its cell is not text" in errors
    assert parquet.read_table(tmp_path / "out.parquet")["name"].to_pylist() == ["Warszawa"]


def test_a_long_text_is_one_document_with_true_offsets(run, tmp_path, monkeypatch):
    monkeypatch.setattr(documents, "LONGEST_PART", 100)
    text = f"😀 {SECOND}\r\n\r\n" * 5
    (path := tmp_path / "long.txt").write_bytes(text.encode())
    assert "Warszawa\tLOC\t5\t1\t" in run("names", path)[1]
    rows = map(json.loads, run("names", path, "--mentions", "--to", "jsonl")[1].splitlines())
    offsets = {(row["start"], row["end"]) for row in rows if row["name"] == "Warszawa"}
    assert [text[start:end] for start, end in offsets] == ["Warszawie"] * 5


@given(st.lists(st.text("a .\n", max_size=30)))
def test_the_parts_of_a_text_lose_nothing(blocks):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(documents, "LONGEST_PART", 8)
        parts = list(documents._cut(documents.Document("a"), blocks))
    text = "".join(blocks)
    assert "".join(part.text for part in parts).rstrip() == text.rstrip()
    assert all(len(part.text) <= 8 and text.startswith(part.text, part.start) for part in parts)


def test_a_file_that_cannot_be_read_is_named_and_counts_for_nothing(run, folder):
    bad = {
        "scan.pdf": b"%PDF-1.4\n\xe2\xe3",
        "page.html": b"<p>Warszawa</p>",
        "prices.csv": b"a,b\n1,2\n",
        "cut.txt.gz": gzip.compress(FIRST.encode() * 5000)[:-20],
        "iso.txt": "Środa była śliczna".encode("iso-8859-2"),
    }
    for name, content in bad.items():
        (folder / name).write_bytes(content)
    status, output, errors = run("names", folder, folder / "absent.txt")
    assert (status, output) == (1, NAMES)
    assert all(name in errors for name in [*bad, "absent.txt"])
    assert "could not be read: 6; the output has the other 2" in errors
    assert run("names", folder / "iso.txt", "--encoding", "iso-8859-2")[0] == 0


def test_an_output_may_lie_in_the_folder_but_replaces_no_input(run, folder):
    for _ in range(2):
        assert run("names", folder, "-o", folder / "names.tsv") == (0, "", "")
    assert (folder / "names.tsv").read_text("utf-8") == NAMES
    assert "is one of the inputs" in run("names", folder, "-o", folder / "a.txt")[2]
    assert (folder / "a.txt").read_text("cp1250") == FIRST


def test_the_users_own_names_and_lemmas_hold(run, folder, sgjp):
    (folder / "known.txt").write_text("WARSZAWA\n")
    assert "\nWARSZAWA\tLOC\t2\t2" in run("names", folder, "--known-names", folder / "known.txt")[1]
    own = folder.parent / "own.tsv"
    own.write_text("form\tlemma\ndziałalność gospodarcza\tbiznes\n", "utf-8")
    assert "\nbiznes\t2\t" in run("terms", folder, "--overrides", own)[1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("names --lang no", "no name finder for no"),
        ("terms --lang no", "no terms for no"),
        ("terms --top -1", "--top is a number"),
        ("names", "there is no file to read"),
    ],
)
def test_a_refusal_writes_nothing(run, tmp_path, arguments, message):
    status, _, errors = run(*arguments.split(), tmp_path, "-o", tmp_path / "out.csv")
    assert status == 1 and message in errors
    assert list(tmp_path.iterdir()) == []
