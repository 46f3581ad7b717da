"""Files as people save them give the right values, or one line that says what settles them."""

import csv
import io
import json
import zipfile

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from paths import TESTS

import mwe_lemma
from mwe_lemma.formats.examples import read_triples
from mwe_lemma.formats.text import read_text, reading_as
from mwe_lemma.lexicons.lexicon_file import read_lexicon
from poleval.index import read_index

FILES = TESTS / "files"


@pytest.fixture
def file(tmp_path):
    """A stored file by its name, or else a CSV file with this text."""

    def file(content):
        if "\n" not in content:
            return FILES / content
        (tmp_path / "in.csv").write_bytes(content.encode())
        return tmp_path / "in.csv"

    return file


@pytest.fixture
def refused(run, tmp_path):
    def refused(*arguments):
        before = set(tmp_path.iterdir())
        status, output, errors = run(*arguments)
        assert (status, output, errors.count("\n")) == (1, "", 1), errors
        assert set(tmp_path.iterdir()) == before
        return errors

    return refused


@pytest.fixture
def rows(run, file):
    def rows(content, *options):
        status, output, errors = run("table", file(content), "-", "--to", "jsonl", *options)
        assert status == 0, errors
        return [json.loads(line) for line in output.splitlines()]

    return rows


@pytest.fixture
def lemmas(rows):
    return lambda *arguments: [row["lemma"] for row in rows(*arguments)]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("data-cell-forma.csv", "no column 'phrase' (it starts with: id, Nazwa, Typ); give --phr"),
        ("data-cell-forma.xlsx", "no column 'phrase' (it starts with: id, Nazwa, Typ); give --phr"),
        ("1;Łodzi;\n2;Nowym Jorku;fraza\n3;Krakowie;miasto\n", "--phrase-column"),
        ("unknown-header-multiline.csv", "--phrase-column"),
        ("Nazwa;Uwagi\nŁodzi\nKrakowie\n", "--phrase-column"),
        ("1;Łodzi\nid,phrase\n2,Krakowie\n", "--header-row 2"),
        ("Łodzi\nphrase\nKrakowie\n", "--header-row 2"),
        ("Lista miast\nfraza\nŁodzi\n", "row 1 may be a title or a phrase; if row 2 is the"),
        ("Nazwa\nŁodzi\nKrakowie\n", "(it starts with: Nazwa); give --phrase-column"),
        ('id;fraza\n1;"Gazecie\n2;Łodzi\n3;calach 24"\n', "lines 2 to 4: these may be one quoted"),
        ('fraza,opis\r\nŁodzi,"nowy\r\n\r\nKrakowie,24"\r\n', "--multiline rows"),
        ('fraza\n"Gazecie\nŁodzi\ncalach 24"\n', "--multiline rows"),
        ("Nazwa;Forma;NIP\nBanku;spółka;1\n", "('Forma', 'Nazwa', 'NIP'); give --phrase-column"),
        ("forma;fraza\nsp. z o.o.;Łodzi\n", "('forma', 'fraza'); give --phrase-column"),
        ("Kontekst zdania;Fraza\nw;Łodzi\n", "--context-column"),
        ("iso2.csv", "line 2: '¦l±sku' has a stray symbol"),
        ("cp852.csv", "give its --encoding"),
        ("mixed2.csv", "line 2: 'GdaĹ„sku' has a stray symbol"),
    ],
)
def test_a_table_that_may_be_misread_is_refused(refused, file, tmp_path, content, message):
    assert message in refused("table", file(content), tmp_path / "out.csv")


@pytest.mark.parametrize(
    ("content", "options", "expected"),
    [
        ("data-cell-forma.xlsx", "--phrase-column Nazwa", ["Łódź", "Nowy Jork", "Kraków"]),
        ("unknown-header-multiline.csv", "--phrase-column 2 --header-row 1", ["Łódź", "Nowy Jork"]),
        ("Raport;2024\nid;phrase\n1;Łodzi\n", "--header-row 2", ["Łódź"]),
        ("Raport\nData:;1 maja\nid;phrase\n1;Łodzi\n", "", ["Łódź"]),
        ("Raport;2024\n\nid;phrase;uwagi\n1;Łodzi;\n", "", ["Łódź"]),
        ("Phrase\nid;phrase\n1;Łodzi\n", "", ["Łódź"]),
        ("Raport\n\nphrase\nŁodzi\n", "", ["Łódź"]),
        ("Raport\n\nfraza\nŁodzi\n", "", ["Łódź"]),
        ("Łodzi\nfraza\nKrakowie\n", "--phrase-column 1", ["Łódź", "fraza", "Kraków"]),
        ('id;fraza\n1;"Łodzi\n2;Łodzi"\n', "--multiline rows", ['"Łódź', 'Łódź"']),
        ('fraza;opis\nŁodzi;"a\nb;c"\n', "--multiline cell", ["Łódź"]),
        ('fraza;opis\r\nŁodzi;"a\nb;c"\r\n', "", ["Łódź"]),
        ('fraza,adres\nŁodzi,"Długa 5\nŁódź, Polska"\n', "", ["Łódź"]),
        ("Lp.;Forma;Uwagi\n1;Łodzi;\n", "", ["Łódź"]),
        ("Kontekst;Forma;Autor\nw;Łodzi;x\n", "", ["Łódź"]),
        ("Nazwa;Forma\nx;Łodzi\n", "--phrase-column forma", ["Łódź"]),
        ("Ulice\nKontekst;Fraza\nprzy ul.;Sienkiewicza\n", "--phrase-column 2", ["Sienkiewicza"]),
        ("1;forma\n2;Łodzi\n", "--phrase-column 2 --header-row 0", ["forma", "Łódź"]),
        ("space-after-comma.csv", "", ["Nowy Jork", "Łódź"]),
        ("nan.jsonl", "", ["Łódź", None, "True"]),
        ("phrase,id\n#N/D,1\n", "", [None]),
        ("iso2.csv", "--encoding iso-8859-2", ["Górny Śląsk", "Sąd Najwyższy", "Świnoujście"]),
        ("cp852.csv", "--encoding cp852", ["Górny Śląsk", "Sąd Najwyższy"]),
    ],
)
def test_a_table_gets_its_lemmas(lemmas, sgjp, content, options, expected):
    assert lemmas(content, *options.split()) == expected


@pytest.mark.parametrize("word", ["forma", "forma, kształt"])
def test_a_lists_phrase_may_be_a_heading_elsewhere(run, tmp_path, word):
    (tmp_path / "in.txt").write_text(f"Łodzi\n{word}\nKrakowie\n", "utf-8")
    lines = run("table", tmp_path / "in.txt", "-")[1].splitlines()[1:]
    assert [line.split("\t")[1] for line in lines] == ["Łódź", word, "Kraków"]


@pytest.mark.parametrize("options", ["--phrase-column Nazwa", "--phrase-column 1 --header-row 3"])
def test_a_table_of_one_column_keeps_its_title(run, file, options):
    output = run("table", file("Klienci\n\nNazwa\nŁodzi\n"), "-", "--to", "csv", *options.split())[
        1
    ]
    assert output.startswith("\ufeffKlienci\n\nNazwa,lemma,confidence\nŁodzi,Łódź,")


def test_a_number_does_not_make_data_of_a_known_heading(refused, file):
    errors = refused("table", file("Kontekst;Nazwa\nw;Łodzi\n"), "-", "--phrase-column", 2)
    assert "--header-row 1 if it is one, or --header-row 0" in errors


def test_a_loose_heading_is_named(run, file):
    assert "the phrases are those under 'Forma'" in run("table", file("id;Forma\n1;a\n"), "-")[2]


def test_a_stray_quote_joins_no_examples(run, refused, file):
    path = file('fraza;lemat\n"Gazecie;Gazeta\nŁodzi;Łódź\ncalach 24";cale\n')
    assert "lines 2 to 4" in refused("evaluate", path)
    assert "phrases 3\n" in run("evaluate", path, "--multiline", "rows")[1]
    assert "remove the quote" in refused("phrase", "a", "--overrides", path)


@pytest.fixture
def workbook(tmp_path):
    def workbook(merged=(), **sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        for cells in merged:
            sheet.merge_cells(cells)
        book.save(tmp_path / "in.xlsx")
        return tmp_path / "in.xlsx"

    return workbook


def test_a_merged_context_holds_for_each_of_its_rows(run, workbook, sgjp):
    rows = [["Fraza", "Kontekst"], [], ["Sienkiewicza", "przy ul."], *[["Sienkiewicza"]] * 2]
    output = run("table", workbook(["A1:A2", "B3:B4"], a=rows), "-", "--to", "jsonl")[1]
    found = [json.loads(line)["lemma"] for line in output.splitlines()]
    assert found == [None, "Sienkiewicza", "Sienkiewicza", "Sienkiewicz"]


def test_what_a_workbook_leaves_undone_is_named(run, workbook, tmp_path):
    path = workbook(a=[["Fraza", "Kontekst"], ["Łodzi", "=A1"]], b=[["frazy"], ["Łodzi"]], c=[])
    errors = run("table", path, tmp_path / "out.xlsx")[2]
    assert "the formula in B2 has no result" in errors
    assert "these sheets are not lemmatised: b\n" in errors


def test_gold_overrides_and_a_lexicon_may_be_workbooks(run, refused, workbook, tmp_path):
    first = [["Lista, część 1"], [], ["Forma", "Lemat"], ["Łodzi", "Łódź"]]
    path = workbook(a=first, b=[["Jobsem", 'Jobs, "S."']], c=[])
    assert "Score 50.00\nphrases 2\n" in run("evaluate", path)[1]
    assert run("phrase", "Jobsem", "--overrides", path)[1] == 'Jobs, "S."\n'
    assert "is a workbook" in refused("text", path)
    path = workbook(a=[["blåggene", "blågg", "NOUN"]])
    assert "entries 1" in run("lexicon", "build", path, "-o", tmp_path / "own")[1]
    assert "formula in B1" in refused("evaluate", workbook(a=[["Łodzi", "=A1"]]))
    assert "sheet 'b', line 1" in refused("evaluate", workbook(a=first, b=[["Opis"]]))


def test_json_objects_may_differ(run, tmp_path):
    path = tmp_path / "in.jsonl"
    path.write_text('{"phrase": "a", "lemma": "a", "k": {"b": null}}\n{"tekst": "c"}\n')
    assert "row 2 is not lemmatised: it has no member 'phrase'" in run("table", path, "-")[2]
    run("table", path, tmp_path / "out.xlsx")
    assert openpyxl.load_workbook(tmp_path / "out.xlsx").active["C2"].value == '{"b": null}'
    path.write_text('{"phrase": "a", "lemma": "a", "k": 1}\n{"phrase": "a", "lemma": "a"}\n')
    assert "\n(empty) " in run("evaluate", path, "--by", "k")[1]


def test_json_lines_are_not_named_as_json(refused, file, tmp_path):
    assert "--to jsonl" in refused("table", file("phrase\na\n"), tmp_path / "out.json")


@pytest.mark.parametrize("command", ["phrase a", "evaluate a.csv", "serve"])
def test_an_empty_model_is_no_model(refused, command):
    assert "there is no model ''" in refused(*command.split(), "--model", "")


@pytest.mark.parametrize("heading", ["Kontekst lewy", "lewy_kontekst", "leftContext", "Kontekst:"])
def test_the_context_is_used_under_its_usual_headings(lemmas, sgjp, heading):
    content = (FILES / "ctx.csv").read_text("utf-8").replace("Kontekst lewy", heading)
    assert lemmas(content) == ["Sienkiewicza"]
    assert lemmas(content, "--context-column", "") == ["Sienkiewicz"]


def test_new_headings_follow_a_heading_with_a_line_break(run):
    output = run("table", FILES / "header-linebreak.csv", "-")[1]
    header, first, _ = csv.reader(io.StringIO(output.lstrip("\ufeff")), delimiter=";")
    assert header == ["id", "phrase", "Kwota\n(zł)", "lemma", "confidence"]
    assert first[:4] == ["1", "Łodzi", "5", "Łódź"]


def test_an_apostrophe_in_another_column_stays(rows, run):
    assert [row["kod"] for row in rows("apostrophe.csv")] == ["'-5", "'@abc"]
    output = run("table", FILES / "apostrophe.csv", "-", "--to", "tsv")[1]
    assert [line.split("\t")[1] for line in output.splitlines()] == ["kod", "'-5", "'@abc"]


def test_a_formulas_empty_result_or_error_gets_no_lemma(rows):
    found = rows("rich.xlsx")
    assert [(row["phrase"], row["lemma"]) for row in found[-2:]] == [("", None), ("#N/A", None)]
    assert found[1]["phrase"] == "Ministerstwie Nauki"


@pytest.mark.parametrize(
    ("name", "column", "expected"),
    [
        ("merged-wide.xlsx", "G", ["lemma", "Łódź", "Kraków"]),
        ("hidden-cols.xlsx", "C", ["lemma", "Łódź", "Kraków"]),
        ("styled-far.xlsx", "C", ["lemma", "Łódź", "Kraków"]),
    ],
)
def test_a_workbooks_lemmas_are_visible_beside_its_data(run, tmp_path, name, column, expected):
    assert run("table", FILES / name, tmp_path / "out.xlsx")[0] == 0
    sheet = openpyxl.load_workbook(tmp_path / "out.xlsx").active
    cells = sheet[column]
    assert [cells[0].value, cells[1].value, cells[-1].value] == expected
    hidden = [(d.min, d.max) for d in sheet.column_dimensions.values() if d.hidden]
    assert hidden == ([(5, 16384)] if name == "hidden-cols.xlsx" else [])


def test_a_far_note_does_not_draw_the_lemmas_away(run, tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["A2"], book.active["Z2"] = "phrase", "Łodzi", "note"
    book.active["B2"].number_format = "0%"
    book.save(tmp_path / "in.xlsx")
    run("table", tmp_path / "in.xlsx", tmp_path / "out.xlsx")
    sheet = openpyxl.load_workbook(tmp_path / "out.xlsx").active
    assert (sheet["B2"].value, sheet["Z2"].value) == ("Łódź", "note")
    xml = zipfile.ZipFile(tmp_path / "out.xlsx").read("xl/worksheets/sheet1.xml").decode()
    assert xml.count('r="B2"') == 1 and xml.index('r="C2"') < xml.index('r="Z2"')  # as Excel needs


def test_every_sheet_is_lemmatised_or_named(run, tmp_path):
    run("table", FILES / "two-sheets.xlsx", tmp_path / "out.xlsx")
    book = openpyxl.load_workbook(tmp_path / "out.xlsx")
    assert [sheet["B2"].value for sheet in book] == ["Łódź", "Kraków"]
    _, output, errors = run("table", FILES / "two-sheets.xlsx", "-", "--to", "csv")
    assert "Łodzi,Łódź" in output and "Krak" not in output
    assert "these sheets are not lemmatised: 2024" in errors


def test_a_pair_above_the_header_of_overrides_is_not_lost(refused):
    errors = refused("phrase", "Łodzi", "--overrides", FILES / "over-forma-late.csv")
    assert "line 1 above it can be data; move the header" in errors


def test_an_unknown_header_is_no_override(refused):
    errors = refused("phrase", "Nazwa", "--overrides", FILES / "unknown-header-gold.csv")
    assert "start the file with a header: phrase, lemma" in errors


@pytest.mark.parametrize("name", ["unknown-header-gold.csv", "unknown-header-3.csv"])
def test_an_unknown_header_is_not_scored(run, refused, name):
    assert "--phrase-column and --lemma-column" in refused("evaluate", FILES / name)
    for options in (
        "--phrase-column nazwa --lemma-column Mianownik",
        "--phrase-column 1 --lemma-column 2 --header-row 1",
    ):
        assert "Score 100.00\nphrases 2\n" in run("evaluate", FILES / name, *options.split())[1]


@pytest.mark.parametrize(
    ("top", "message"),
    [
        ("Forma odmieniona;Forma podstawowa", "may be headings"),
        ("Nazwa;Nominatiwus", "may be headings"),
        ("Column1;Column2", "may be headings"),
        ("Miasta", "if this is a title"),
    ],
)
def test_a_first_row_that_is_no_pair_is_not_scored(refused, file, top, message):
    assert message in refused("evaluate", file(f"{top}\nŁodzi;Łódź\n"))


@pytest.mark.parametrize("pair", [("psa", "pies"), ("Łodzi", "ŁÓDŹ"), ("forma", "forma")])
def test_a_first_row_that_is_a_pair_needs_no_header(file, pair):
    assert read_triples(file(";".join(pair) + "\nkota;kot\n"), "cp1250")[0] == ("", *pair)


def test_answers_with_their_ids_swapped_are_not_scored(refused, file, tmp_path):
    (tmp_path / "gold.tsv").write_text("1\t7\tkota\tkot\n")
    assert "answers none" in refused(
        "poleval", "score", tmp_path / "gold.tsv", file("7,1,kota,kot\n")
    )


def test_a_third_column_of_notes_is_not_taken_for_the_lemma(refused, file):
    assert "--lemma-column" in refused("evaluate", file("Łodzi;Łódź;ok\nKrakowie;Kraków;ok\n"))


@pytest.mark.parametrize(
    "content",
    [
        "phrase,lemma,Rodzaj\nŁodzi,Łódź,miasto\nEuropie,x,ląd\nKrakowie,Kraków,miasto\n",
        '{"phrase": "Łodzi", "lemma": "Łódź", "rodzaj": "miasto"}\n' * 2
        + '{"rodzaj": "ląd", "phrase": "Europie", "lemma": "x"}',
    ],
)
def test_scores_by_kind(run, refused, file, content):
    output = run("evaluate", file(content), "--by", "rodzaj")[1]
    assert [line.split() for line in output.split("\n\n")[2].splitlines()[1:]] == [
        ["ląd", "1", "0.00", "0.00", "0.00"],
        ["miasto", "2", "100.00", "100.00", "100.00"],
    ]
    assert "no column 'typ'" in refused("evaluate", file(content), "--by", "typ")


def test_an_unknown_header_is_no_entry(run, refused, tmp_path):
    command = "lexicon", "build", FILES / "lex-unknown-header.csv", "-o", tmp_path / "own"
    assert "--form-column and --lemma-column" in refused(*command)
    run(*command, "--form-column", "Wort", "--lemma-column", "Grundform", "--pos-column", "Wortart")
    [(form, entry)] = read_lexicon(tmp_path / "own", "no").rows()
    assert (form, entry.lemma, entry.pos) == ("blåggene", "blågg", "NOUN")


def test_only_one_row_of_an_index_is_taken_for_its_header(file):
    rows = read_index(file("id;doc;form;lemma\nb;x;Łodzi;Łódź\n2;x;Krakowie;Kraków\n"))
    assert [row.lemma for row in rows] == ["Łódź", "Kraków"]


def test_a_text_in_another_encoding(run, refused):
    assert "line 1: 'S±d' has a stray symbol" in refused("text", FILES / "iso2.txt")
    output = run("text", FILES / "iso2.txt", "--encoding", "iso-8859-2")[1]
    assert "# text = Sąd Najwyższy orzekł, że świadkowie są na Śląsku.\n" in output
    assert "is not an encoding" in refused("text", FILES / "iso2.txt", "--encoding", "polish")


@pytest.mark.parametrize(
    ("command", "text", "expected"),
    [
        ("phrase Sądu --overrides IN", "Sądu\tSĄD\n", "SĄD\n"),
        ("evaluate IN", "Sądu\tSąd\n", "Score 100.00"),
        ("lexicon build IN -o OUT --lang pl", "Sądu\tSąd\n", "entries 1"),
        ("poleval score IN IN", "1\t1\tSądu\tSąd\n", "Score 100.00"),
        ("silver build IN -o OUT --jobs 1", "Sąd wojskowy\tsądu wojskowego\n", "kept\t1"),
    ],
)
def test_each_command_takes_an_encoding(run, sgjp, tmp_path, command, text, expected):
    if command.startswith("silver"):
        pytest.importorskip("mwparserfromhell", reason="needs the `train` extra")
    (tmp_path / "IN").write_bytes(text.encode("iso-8859-2"))
    arguments = [tmp_path / word if word.isupper() else word for word in command.split()]
    assert "give its --encoding" in run(*arguments)[2]
    assert expected in run(*arguments, "--encoding", "iso-8859-2")[1]


def test_load_takes_an_encoding(tmp_path):
    (tmp_path / "own.tsv").write_bytes("Śląsku\tŚLĄSK\n".encode("iso-8859-2"))
    lemmatizer = mwe_lemma.load(overrides=tmp_path / "own.tsv", encoding="iso-8859-2")
    assert lemmatizer.lemmatize_phrases([("na", "Śląsku")])[0].lemma == "ŚLĄSK"


def test_a_file_in_utf_8_beside_one_with_an_encoding_is_still_right(lemmas, file):
    options = "--encoding", "iso-8859-2", "--overrides", file("Świnoujścia,Świnoujście (port)\n")
    assert lemmas("iso2.csv", *options)[-1] == "Świnoujście (port)"


@pytest.mark.parametrize("word", ["są", "środa", "Łódź", "Śląsk", "MĄKA"])
def test_iso_8859_2_is_caught_anywhere_in_a_long_file(tmp_path, word):
    (tmp_path / "a.txt").write_bytes(("żółw\n" * 20_000 + word).encode("iso-8859-2"))
    with pytest.raises(ValueError, match="line 20001"):
        read_text(tmp_path / "a.txt", "cp1250")


@pytest.mark.parametrize(
    ("text", "encoding", "code_page"),
    [
        ("„Żółć” – no…nie; 5±2 °C, §3, ©Łukasz, Windows®XP, «ŚLĄSK» d´Arc µm", "cp1250", "cp1250"),
        ("«PÅ» Ærø, m² og 3×4… SÃO, ¿qué? l’aiga, Ä-Ö", "cp1252", "cp1252"),
        ("Łodzi", "utf-16-le", "cp1250"),
    ],
)
def test_symbols_that_texts_have_are_not_stray(tmp_path, text, encoding, code_page):
    (tmp_path / "a.txt").write_bytes(text.encode(encoding))
    with reading_as(None if encoding.startswith("cp") else encoding):
        assert read_text(tmp_path / "a.txt", code_page) == text


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)
@given(
    st.lists(
        st.sampled_from(["w", "forma", "lemat", 'a "b"', "a, b", "a;b", "a\nb", "ż|"]), min_size=3
    ),
    st.sampled_from(",;\t|"),
    st.sampled_from([[], [["Tytuł"]], [["Tytuł", "", ""], []]]),
    st.sampled_from(["utf-8-sig", "utf-16", "cp1250"]),
)
def test_no_row_below_a_header_is_lost_or_changed(tmp_path, cells, separator, title, encoding):
    triples = list(zip(cells, cells[1:], cells[2:], strict=False))
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(
        [*title, ["Kontekst", "Fraza", "Lemat"], *triples]
    )
    (tmp_path / "a.csv").write_bytes(text.getvalue().encode(encoding))
    assert read_triples(tmp_path / "a.csv", "cp1250") == triples
