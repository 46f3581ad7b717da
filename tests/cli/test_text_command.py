import gzip
import io

import pytest

from mwe_lemma.formats.conllu import parse
from mwe_lemma.formats.text import read_lines, read_text

TEXT = "Båten står her.\nDen er rød, sa hun."
CONLLU = """\
# newdoc
# text = Bilene står
1-2	Bilenestår	_	_	_	_	_	_	_	Note=token
1	Bilene	_	_	_	Own=Feature	2	nsubj	2:nsubj	name=O
2	står	old	X	old	_	0	root	_	_
2.1	er	være	AUX	_	_	_	_	2:cop	_

"""
GOLD = """\
1	Bilene	bil	subst	subst	appell|mask|fl|be	2	SUBJ	_	_
2	står	stå	verb	verb	pres	0	FINV	_	_
3	her	Her	prep	prep	_	2	ADV	_	_
4	!	$!	clb	clb	<utrop>	2	IP	_	_
5	|	$|	clb	clb	<overskrift>	2	IP	_	_
"""


@pytest.fixture
def text(run, tmp_path):
    def text(name, content, *options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return run("text", tmp_path / name, "--lang", "nb", *options)

    return text


def test_text_becomes_valid_conllu(text):
    first, second = parse(io.StringIO(text("a.txt", TEXT)[1]), "output")
    assert [s.comment("text") for s in (first, second)] == TEXT.split("\n")
    assert first.words[0] == [
        *["1", "Båten", "båt", "NOUN", "subst|appell|mask|be|ent"],
        *["Definite=Def|Gender=Masc|Number=Sing", *"___", "TokenRange=0:5"],
    ]
    assert first.words[2][9] == "SpaceAfter=No|TokenRange=11:14"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_encoding_changes_nothing(text, encoding):
    assert text("a.txt", TEXT.encode(encoding)) == text("b.txt.gz", gzip.compress(TEXT.encode()))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("ascii_first", [0, 65_535, 200_000])
def test_a_long_file_is_decoded_whatever_comes_first(tmp_path, encoding, ascii_first):
    content = "a" * ascii_first + "åø\r\n" * 30_000
    (tmp_path / "a.txt").write_bytes(content.encode(encoding))
    assert read_text(tmp_path / "a.txt", "cp1252") == content
    assert list(read_lines(tmp_path / "a.txt", "cp1252")) == content.splitlines(keepends=True)


def test_a_word_list_in_utf_8_is_not_taken_for_a_code_page(tmp_path):
    content = "".join(f"A.{a}.{b}.\tA.{a}.{b}.\tnp.init\n" for a in "ABCDÅ" for b in "ABCÅØÆ")
    (tmp_path / "a.tsv").write_text(content, "utf-8")
    assert (
        read_text(tmp_path / "a.tsv", "cp1252")
        == read_text(tmp_path / "a.tsv", "cp1250")
        == content
    )


def test_each_line_may_be_one_sentence(text):
    written = text("a.txt", "Vi kom. Vi så\nog vant\n", "--sentence-per-line")[1]
    texts = [line for line in written.splitlines() if line.startswith("# text")]
    assert texts == ["# text = Vi kom. Vi så", "# text = og vant"]


def test_conllu_keeps_all_that_is_not_filled(text):
    filled = CONLLU.replace("Bilene\t_\t_\t_", "Bilene\tbil\tNOUN\tsubst|appell|mask|be|fl")
    filled = filled.replace("Own=Feature", "Definite=Def|Gender=Masc|Number=Plur")
    verb = "stå\tVERB\tverb|pres\tMood=Ind|Tense=Pres|VerbForm=Fin"
    filled = filled.replace("old\tX\told\t_", verb)
    assert text("a.conllu", CONLLU)[1] == text("b.txt", CONLLU)[1] == filled
    assert text("a.txt", CONLLU.replace("\n", "\r\n").rstrip(), "--from", "conllu")[1] == filled


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CONLLU + "1 Bilen _", "a.conllu, line 8: CoNLL-U has 10 columns"),
        (CONLLU.rstrip() + "\n" + CONLLU, "a.conllu, line 10: the ID is '1' where 3 is due"),
        (CONLLU.replace("\tstår\t", "\t\t"), "a.conllu, line 5: the form is empty"),
        ("# på båt\n".encode() + "# på\n".encode("cp1252"), "line 1: 'pÃ¥' has a stray symbol"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x81", "a.conllu, line 3: this is not text"),
    ],
)
def test_a_malformed_file_is_named_and_writes_nothing(text, tmp_path, content, message):
    status, _, errors = text("a.conllu", content, "-o", tmp_path / "out.conllu")
    assert (status, message in errors) == (1, True), errors
    assert [path.name for path in tmp_path.iterdir()] == ["a.conllu"]


def test_the_input_is_never_the_output(text, tmp_path):
    assert "choose another output" in text("a.txt", TEXT, "-o", tmp_path / "a.txt")[2]


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_standard_input_is_read_and_the_standard_is_noted(run, monkeypatch, pack):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(pack(b"Eg veit ikkje."))))
    assert "# lang = nn\n# text = Eg veit ikkje.\n" in run("text", "-", "--lang", "no")[1]


def test_evaluate_reads_ndts_notation_and_classes_the_errors(run, tmp_path):
    (tmp_path / "gold.conll").write_text(GOLD, "utf-8")
    (tmp_path / "raw.txt").write_text("Bilene står her!", "utf-8")
    options = "--lang", "nb", "--text", tmp_path / "raw.txt", "--errors", tmp_path / "errors.tsv"
    output = run("evaluate", tmp_path / "gold.conll", *options)[1]
    rows = {cells[0]: cells[1:] for line in output.splitlines() if (cells := line.split())}
    assert rows["all"] == ["4", "75.00", "100.00", "100.00", "100.00"]
    assert (rows["capitalisation"], rows["lemmas"], rows["words"]) == (["1"], ["75.00"], ["100.00"])
    assert "\ther\tHer\ther\t" in (tmp_path / "errors.tsv").read_text("utf-8")


def test_an_occitan_contraction_is_a_multi_word_token(run, tmp_path):
    (tmp_path / "a.txt").write_text("Parla del país d'Anna.", "utf-8")
    [sentence] = parse(io.StringIO(run("text", tmp_path / "a.txt", "--lang", "oc")[1]), "output")
    assert sentence.comment("text") == "Parla del país d'Anna."
    assert [row[:3] for row in sentence.rows[3:8]] == [
        ["2-3", "del", "_"],
        ["2", "de", "de"],
        ["3", "lo", "lo"],
        ["4", "país", "país"],
        ["5", "d'", "de"],
    ]
