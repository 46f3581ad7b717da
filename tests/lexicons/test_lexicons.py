import io
import pickle
import tarfile

import pytest
from paths import TESTS

import mwe_lemma
from mwe_lemma.lexicons.lexicon_file import OwnLexicon, read_lexicon
from mwe_lemma.lexicons.look_up import Entry, look_up, usable

ROWS = [
    ("blørgene", "blårg", "subst"),
    ("arbeider", "arbeide", "verb"),
    ("arbeider", "arbeid", "subst"),
]
CLEAN = "".join("\t".join(row) + "\n" for row in ROWS)
HEADER = "LOEPENR\tLEMMA_ID\tOPPSLAG\tTAG\tPARADIGME_ID\tBOY_NUMMER\tFRADATO\tTILDATO\tNORMERING"
ORDBANK = {
    "fullformsliste.txt": [
        HEADER,
        "1\t1\tgrønt\tadj pos nøyt ub ent\t500\t4\t1996\t4000\tnormert",
        "2\t2\tgrønt\tadj pos nøyt ub ent\t500\t4\t1996\t2005\tunormert",
        "3\t2\tgrøne\tadj pos fl\t500\t2\t1996\t2005\tunormert",
    ],
    "lemma.txt": ["LOEPENR\tLEMMA_ID\tGRUNNFORM\tBM_ORDBOK", "1\t1\tgrønn\tT", "2\t2\tgrøn\tF"],
}


def lemmas(lexicon, form, standard=""):
    return [entry.lemma for entry in usable(look_up(lexicon, form, True)[1], standard)]


def write_ordbank(path, files=ORDBANK):
    with tarfile.open(path, "w:gz") as archive:
        for name, lines in files.items():
            member = tarfile.TarInfo(f"ordbank/{name}")
            content = "".join(f"{line}\r\n" for line in lines).encode("latin-1")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return path


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN.replace("\t", ";").replace("\n", "\r\n"), "cp1252"),
        ("Mine ord\n\nFORM,Lemma,POS\n" + CLEAN.replace("\t", ",") + ",,\n", "utf-8-sig"),
        ("pos\tlemma\tform\n" + "".join("\t".join(row[::-1]) + "\n" for row in ROWS), "utf-16"),
        (
            CLEAN.replace("subst", "NOUN").replace("verb", "vblex.pret").replace("å", "a\u030a"),
            "utf-8",
        ),
    ],
)
def test_a_table_as_people_save_it_gives_the_clean_one(tmp_path, text, encoding):
    (tmp_path / "clean.tsv").write_text(CLEAN, "utf-8")
    (tmp_path / "saved.csv").write_bytes(text.encode(encoding))
    clean, saved = (read_lexicon(tmp_path / name, "no") for name in ("clean.tsv", "saved.csv"))
    assert sorted(saved.rows()) == sorted(clean.rows())
    assert saved.entries("blørgene") == [Entry("blårg", "NOUN")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{CLEAN}bare\n", r"own.tsv, line 4: expected both a form and its lemma"),
        (f"{CLEAN}a\tb\tc\td\n", r"own.tsv, line 4: 4 cells"),
        ('a,b\n"c,d\n', r"own.tsv, line 2"),
        ("lemma,pos\nbil,subst", "line 1: .* a header needs both"),
        ("\n", "has no entries"),
    ],
)
def test_a_malformed_table_is_named_with_its_line(tmp_path, text, message):
    (tmp_path / "own.tsv").write_text(text, "utf-8")
    with pytest.raises(ValueError, match=message):
        mwe_lemma.load("nb", lexicon=tmp_path / "own.tsv")


def test_ordbank_gives_current_spellings_before_outdated_ones(run, tmp_path):
    archive = write_ordbank(tmp_path / "nob.tar.gz")
    assert run("lexicon", "build", archive, "-o", tmp_path / "own.lexicon")[1].startswith(
        "entries 3"
    )
    lexicon = read_lexicon(tmp_path / "own.lexicon", "no")
    assert (lemmas(lexicon, "grønt"), lemmas(lexicon, "grøne")) == (["grønn"], ["grøn"])


def test_a_code_page_is_not_guessed(run, tmp_path):
    (tmp_path / "own.csv").write_bytes("źdźbła;źdźbło\n".encode("cp1250"))
    command = "lexicon", "build", tmp_path / "own.csv", "-o", tmp_path / "own.lexicon"
    assert "give its --lang" in run(*command)[2]
    run(*command, "--lang", "pl")
    assert lemmas(read_lexicon(tmp_path / "own.lexicon", "no"), "źdźbła") == ["źdźbło"]


def test_a_broken_ordbank_is_explained(run, tmp_path):
    lacking = write_ordbank(
        tmp_path / "a.tar.gz", ORDBANK | {"lemma.txt": ORDBANK["lemma.txt"][:2]}
    )
    assert "lemmas of 2 of 3 forms" in run("lexicon", "build", lacking, "-o", tmp_path / "x")[2]
    lacking.write_bytes(lacking.read_bytes()[:100])
    assert "truncated" in run("lexicon", "build", lacking, "-o", tmp_path / "x")[2]
    assert not (tmp_path / "x").exists()


def test_ordbanks_orphan_row_is_skipped_and_counted(run, tmp_path, caplog):
    forms = [*ORDBANK["fullformsliste.txt"], "4\t9\tblørg\tsubst\t700\t1\t1996\t4000\tnormert"]
    archive = write_ordbank(tmp_path / "a.tar.gz", ORDBANK | {"fullformsliste.txt": forms})
    assert run("lexicon", "build", archive, "-o", tmp_path / "x")[1].startswith("entries 3")
    assert "rows skipped, as lemma.txt lacks their lemmas: 1" in caplog.text


def test_a_stored_lexicon_of_format_1_opens():
    lexicon = read_lexicon(TESTS / "stored/lexicon-1.lexicon", "no")
    assert sorted(lexicon.rows()) == [
        ("blørgane", Entry("blårg", "NOUN", standard="nn")),
        ("blørgene", Entry("blårg", "NOUN", standard="nb")),
        ("gikk", Entry("gå", "VERB")),
    ]


def test_a_damaged_or_newer_lexicon_is_refused(tmp_path):
    OwnLexicon.of([("a", Entry("b"))]).write(path := tmp_path / "own.lexicon")
    content = path.read_bytes()
    for changed, message in (
        (content[:-9], "damaged"),
        (content.replace(b"\n\1", b"\n\2", 1), "upgrade"),
    ):
        path.write_bytes(changed)
        with pytest.raises(ValueError, match=message):
            read_lexicon(path, "no")


def test_nynorsk_falls_back_to_bokmål_but_not_the_reverse():
    rows = [("a", Entry("b", standard="nb")), ("c", Entry("d", standard="nn"))]
    lexicon = OwnLexicon.of(
        [*rows, ("c", Entry("e", standard="nb")), ("f", Entry("g", standard="nn"))]
    )
    assert [lemmas(lexicon, form, "nn") for form in "acf"] == [["b"], ["d"], ["g"]]
    assert [lemmas(lexicon, form, "nb") for form in "acf"] == [["b"], ["e"], []]


@pytest.mark.parametrize(
    ("form", "match", "lemma"),
    [
        ("inntektsskatten", "compound", "inntektsskatt"),
        ("Inntektskatten", "compound", "inntektskatt"),
        ("xyzskatten", "guess", "xyzskatt"),
        ("EU-skatten", "compound", "EU-skatt"),
    ],
)
def test_a_compound_inflects_as_its_last_part(form, match, lemma):
    rows = [("inntekt", "inntekt"), ("skatten", "skatt"), ("katten", "katte")]
    lexicon = OwnLexicon.of((form, Entry(lemma, "NOUN")) for form, lemma in rows)
    found, entries = look_up(lexicon, form, compounds=True)
    assert (found, entries[-1].lemma) == (match, lemma)


@pytest.mark.parametrize(
    ("mode", "follows"),
    [("model_only", False), ("model_lexicon", True), ("model_lexicon_disamb", True)],
)
def test_the_users_lexicon_decides_by_part_of_speech(tmp_path, mode, follows):
    (tmp_path / "own.tsv").write_text(CLEAN, "utf-8")
    loaded = mwe_lemma.load("nb", lexicon=tmp_path / "own.tsv", lexicon_mode=mode)
    (tmp_path / "own.tsv").unlink()
    [words] = pickle.loads(pickle.dumps(loaded)).lemmatize_text("Han arbeider med de nye blørgene.")
    assert (words[5].lemma == "blårg", words[5].source == "lexicon") == (follows, follows)
    assert words[1].lemma == "arbeide"


def test_a_wrong_mode_is_named():
    with pytest.raises(ValueError, match="lexicon_mode is one of"):
        mwe_lemma.load("nb", lexicon_mode="lexicon")
