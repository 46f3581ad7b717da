import csv
import io
import json
import signal
import subprocess
import sys
import time
import zipfile
from dataclasses import replace
from datetime import date

import openpyxl
import pyarrow as pa
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pyarrow import parquet

from mwe_lemma.annotation import table as engine
from mwe_lemma.formats.sheets import open_book
from mwe_lemma.formats.sheets.sheet import PHRASES

HEADER = ["id", "Context", "PHRASE"]
ROWS = [["007", "Mieszka w", "Łodzi"], ["008", 'Zna, lubi; "ceni"\ni ma w', "Nowym Jorku"]]
LEMMAS = ["Łódź", "Nowy Jork"]
COMMAND = [sys.executable, "-m", "mwe_lemma", "table"]


def delimited(rows, separator=",", newline="\n"):
    csv.writer(text := io.StringIO(), delimiter=separator, lineterminator=newline).writerows(rows)
    return text.getvalue()


def read(path):
    if path.suffix == ".xlsx":
        return [list(row) for row in openpyxl.load_workbook(path).active.values]
    if path.suffix in (".jsonl", ".parquet"):
        lines = path.read_bytes().splitlines()
        rows = (
            map(json.loads, lines)
            if path.suffix == ".jsonl"
            else parquet.read_table(path).to_pylist()
        )
        return [list((rows := list(rows))[0]), *(list(row.values()) for row in rows)]
    text = io.StringIO(path.read_bytes().decode("utf-8-sig"), newline="")
    return list(csv.reader(text, delimiter="\t" if path.suffix == ".tsv" else ","))


def write(path, rows):
    objects = [dict(zip(rows[0], row, strict=False)) for row in rows[1:]]
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(path)
    elif path.suffix == ".parquet":
        parquet.write_table(pa.Table.from_pylist(objects), path)
    elif path.suffix == ".jsonl":
        path.write_text("\n".join(map(json.dumps, objects)))
    else:
        path.write_bytes(delimited(rows, "\t" if path.suffix == ".tsv" else ",").encode())
    return path


@pytest.fixture
def table(run, tmp_path, polish, monkeypatch):
    monkeypatch.setattr("mwe_lemma.load", lambda *_, **__: polish)

    def table(name, content, output, *options):
        if isinstance(content, list):
            write(tmp_path / name, content)
        elif content is not None:
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        status, _, errors = run("table", tmp_path / name, tmp_path / output, *options)
        assert (tmp_path / output).exists() == (status == 0), errors
        return tmp_path / output, errors

    return table


@pytest.mark.parametrize("source", ["csv", "tsv", "jsonl", "parquet", "xlsx"])
@pytest.mark.parametrize("target", ["csv", "tsv", "jsonl", "parquet", "xlsx"])
def test_any_format_becomes_any_other_with_two_more_columns(table, source, target):
    header, *rows = read(table(f"in.{source}", [HEADER, *ROWS], f"out.{target}")[0])
    assert header == [*HEADER, "lemma", "confidence"]
    assert [row[:4] for row in rows] == [
        [*row, lemma] for row, lemma in zip(ROWS, LEMMAS, strict=True)
    ]
    assert all(0.5 < float(row[4]) <= 1 for row in rows)


@pytest.mark.parametrize(
    ("encoding", "written"), [("cp1250", "utf-8-sig"), ("utf-8-sig",) * 2, ("utf-16",) * 2]
)
def test_polish_excels_file_opens_again_in_it(table, encoding, written):
    rows = [["Zestawienie, część 1"], [], HEADER, ROWS[0], ["", "", ""], [], ROWS[1]]
    content = table("in.csv", delimited(rows, ";", "\r\n").encode(encoding), "out.csv")[
        0
    ].read_bytes()
    assert content.startswith("".encode(written))
    found = list(csv.reader(io.StringIO(content.decode(written), newline=""), delimiter=";"))
    assert [row[:3] for row in found] == rows
    assert [found[3][3], found[6][3], found[3][4][1]] == [*LEMMAS, ","]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("in.txt", "Łodzi\n\nNowym Jorku, USA\n"),
        ("in.txt", "Phrase\nŁodzi\n\nNowym Jorku, USA"),
        ("in.csv", 'fraza\nŁodzi\n\n"Nowym Jorku, USA"\n'),
    ],
)
def test_a_plain_list_becomes_a_table(table, name, content):
    _, *rows = read(table(name, content, "out.tsv")[0])
    assert [row[:2] for row in rows] == [
        ["Łodzi", "Łódź"],
        ["", ""],
        ["Nowym Jorku, USA", "Nowy Jork, USA"],
    ]


def test_columns_are_taken_by_option(table):
    options = "--phrase-column", "Nazwa", "--context-column", "przed"
    assert (
        read(table("a.csv", [["id", "przed", "nazwa"], *ROWS], "b.csv", *options)[0])[1][3]
        == "Łódź"
    )
    options = "--phrase-column", "3", "--context-column", "2"
    for kind in ("csv", "xlsx"):
        assert [
            row[3] for row in read(table(f"a.{kind}", ROWS, f"c.{kind}", *options)[0])
        ] == LEMMAS


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("in.csv", "id;nazwa\n1;Łodzi\n", "no column 'phrase' (it starts with: id, nazwa)"),
        ("in.csv", "phrase,Phrase\na,b\n", "2 columns that may be the phrase"),
        ("in", "Nazwa,Miasto\nAnną,Łodzi\n", "or use --from list"),
        ("in.csv", "\n", "has no phrases"),
        ("in.jsonl", '{"phrase": "a"}\n[1]', "line 2"),
        ("in.parquet", "PAR1", "not a whole Parquet file"),
        ("in.xlsx", "PK", "not a whole XLSX workbook"),
        ("in.xls", "", "use .xlsx or .csv"),
    ],
)
def test_bad_input_is_explained_and_writes_nothing(table, name, content, message):
    assert message in table(name, content, "out.csv")[1]


def test_a_row_that_cannot_be_lemmatised_is_kept_and_reported(table):
    long = "a" * 1001
    output, errors = table(
        "in.tsv", f'phrase\tlemma\n{long}\tx\n"Łodzi\ty\nŁodzi\tz\textra\nŁodzi\n', "out.tsv"
    )
    lines = [line.split("\t") for line in output.read_text("utf-8").splitlines()]
    assert lines[:2] == [
        ["phrase", "lemma", "lemma_2", "confidence_2"],
        [long, "x", long, "0.0000"],
    ]
    assert (lines[2][:3], lines[4][:3]) == (['"Łodzi', "y", '"""Łódź"'], ["Łodzi", "", "Łódź"])
    assert lines[3] == ["Łodzi", "z", "Łodzi", "0.0000", "extra"]
    assert "row 2 is not lemmatised" in errors
    assert "row 4 is not lemmatised" in errors


def test_a_phrase_that_looks_like_a_formula_stays_text(table, tmp_path):
    book, _ = table("in.jsonl", [["phrase"], ["=1+1"]], "a.xlsx")
    again, _ = table("a.xlsx", None, "b.xlsx")
    cells = openpyxl.load_workbook(again).active[2]
    assert [(cell.value, cell.data_type) for cell in (cells[0], cells[1], cells[3])] == [
        ("=1+1", "s")
    ] * 3
    assert read(table(book.name, None, "c.csv")[0])[1][:2] == ["'=1+1"] * 2


def test_a_workbook_keeps_its_formulas_formats_and_other_sheets(table, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["notes"])
    sheet = book.create_sheet("data")
    for row in [["Title"], [], ["phrase", "sum"], ["Łodzi", "=1+1", 7], [], ["Nowym Jorku"]]:
        sheet.append(row)
    sheet["C4"].number_format = "000"
    book.save(tmp_path / "in.xlsx")
    output, _ = table("in.xlsx", None, "out.xlsx")
    sheet = openpyxl.load_workbook(output)["data"]
    assert [cell.value for cell in sheet["D"]] == [None, None, "lemma", "Łódź", None, "Nowy Jork"]
    assert (sheet["B4"].value, sheet["C4"].number_format) == ("=1+1", "000")
    old, new = (zipfile.ZipFile(path) for path in (tmp_path / "in.xlsx", output))
    assert [name for name in old.namelist() if old.read(name) != new.read(name)] == [
        "xl/worksheets/sheet2.xml"
    ]


def test_another_format_keeps_what_the_cells_show(table, tmp_path):
    book = openpyxl.Workbook()
    for row in [["phrase", "a", "b", "c", "d"], ["Łodzi", "=1+1", 950, "-2,5", date(2024, 1, 2)]]:
        book.active.append(row)
    book.active["C2"].number_format = "00000"
    book.save(tmp_path / "in.xlsx")
    assert read(table("in.xlsx", None, "out.csv")[0])[1][1:5] == [
        "'=1+1",
        "00950",
        "-2,5",
        "2024-01-02",
    ]


def test_a_stray_quote_swallows_nothing(table):
    _, *rows = read(table("in.csv", 'id,phrase\n1,"Łodzi\n2,Łodzi\n', "out.csv")[0])
    assert [row[:3] for row in rows] == [["1", '"Łodzi', '"Łódź'], ["2", "Łodzi", "Łódź"]]


def test_parquet_keeps_its_types(table, tmp_path):
    columns = pa.table(
        {"phrase": ["Łodzi", None], "when": pa.array([1, 2], pa.timestamp("ns")), "n": [[1], []]}
    )
    parquet.write_table(columns, tmp_path / "in.parquet")
    found = parquet.read_table(table("in.parquet", None, "out.parquet")[0])
    assert (found.select([0, 1, 2]).equals(columns), found["lemma"].to_pylist()) == (
        True,
        ["Łódź", None],
    )


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=60)
@given(
    st.lists(st.lists(st.text('ab,;" \n', max_size=4), min_size=2, max_size=2)),
    st.sampled_from(",;\t"),
)
def test_cells_are_read_as_csv_wrote_them(tmp_path, rows, separator):
    (tmp_path / "in.csv").write_bytes(delimited([["phrase", "b"], *rows], separator).encode())
    with open_book(tmp_path / "in.csv", None, replace(PHRASES, multiline="cell"), "cp1250") as book:
        assert [row.cells for row in book.sheets[0].rows] == rows


def test_several_processes_keep_the_order(table, monkeypatch):
    monkeypatch.setattr(engine, "_CHUNK", 3)
    rows = [HEADER, *([str(number), *ROWS[number % 2][1:]] for number in range(40))]
    outputs = (table("in.csv", rows, f"{jobs}.csv", "--jobs", jobs)[0] for jobs in (1, 2))
    assert len({output.read_bytes() for output in outputs}) == 1


def test_a_workbook_goes_through_pipes(tmp_path):
    content = write(tmp_path / "in.xlsx", [HEADER, *ROWS]).read_bytes()
    output = subprocess.check_output([*COMMAND, "-", "-", "--to", "jsonl"], input=content)
    assert [json.loads(line)["lemma"] for line in output.splitlines()] == LEMMAS


def test_an_interrupted_run_leaves_the_folder_as_it_was(tmp_path):
    write(tmp_path / "in.csv", [HEADER, *ROWS * 50_000])
    (tmp_path / "out.csv").write_text("old")
    process = subprocess.Popen([*COMMAND, tmp_path / "in.csv", tmp_path / "out.csv", "--jobs", "1"])
    while not list(tmp_path.glob(".out.csv.*/*")) and process.poll() is None:
        time.sleep(0.05)
    process.send_signal(signal.SIGTERM)
    assert process.wait() == 130
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.csv", "out.csv"]
    assert (tmp_path / "out.csv").read_text() == "old"


def test_a_long_workbook_keeps_its_rows_and_its_unworked_formulas(table):
    rows = [[number, *ROWS[number % 2][1:]] for number in range(2100)]
    rows[1500][2] = "=A1"
    output, errors = table("in.xlsx", [HEADER, *rows], "out.jsonl", "--jobs", 1)
    found = [json.loads(line) for line in output.read_text("utf-8").splitlines()]
    assert [list(own.values())[:3] for own in found] == rows
    assert "the formula in C1502 has no result yet" in errors
