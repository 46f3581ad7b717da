import unicodedata

import pytest

import mwe_lemma
from mwe_lemma.overrides import read_overrides

PAIRS = {"Łodzią Kaliską": "Łódź Kaliska", "Świątkiem, Janem": "Świątek, Jan"}


@pytest.fixture(scope="module")
def lemmatizer():
    return mwe_lemma.load(overrides={"Jobsem": "JOBS", "Jobsa": "JOBS", "Łodzią Kaliską": "ŁK"})


@pytest.mark.parametrize(
    ("context", "phrase", "lemma", "source"),
    [
        ("z", "Jobsem", "JOBS", "override"),
        ("ze", "Steve'em Jobsem", "Steve JOBS", "override"),
        ("z", "„Łodzią Kaliską”", "„ŁK”", "override"),
        ("Czytam", "biografię Jobsa", "biografia Jobsa", "model"),
        ("z", unicodedata.normalize("NFD", "Łodzią\u00a0 Kaliską"), "ŁK", "override"),
    ],
)
def test_overrides_win(lemmatizer, context, phrase, lemma, source):
    [result] = lemmatizer.lemmatize_phrases([(context, phrase)])
    assert (result.lemma, result.source) == (lemma, source)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
@pytest.mark.parametrize(
    "text",
    [
        "Łodzią Kaliską\tŁódź Kaliska\nŚwiątkiem, Janem\tŚwiątek, Jan\n",
        'form,lemma\nŁodzią Kaliską,Łódź Kaliska\n"Świątkiem, Janem","Świątek, Jan"',
        "Poprawki;;\r\n;;\r\nLemat;Uwagi;FORMA\r\nŁódź Kaliska;;Łodzią Kaliską\r\n\r\n"
        "Świątek, Jan ;x;Świątkiem, Janem\r\n",
    ],
)
def test_a_file_as_people_save_it(tmp_path, text, encoding):
    (tmp_path / "own.csv").write_bytes(text.encode(encoding))
    assert read_overrides(tmp_path / "own.csv", "pl") == PAIRS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a\tb\nc\n", "line 2: expected both a phrase and its lemma"),
        ("a\tb\na\tc\n", "line 2: 'a' already has another lemma"),
        ("lemat;odmiana\nŁódka;Łodzi\n", "line 1: 'lemat' looks like a heading"),
        ('form,lemma\na,b\n"c,d\ne,f\n', "line 3: a quoted cell"),
        ("a\tb\tc\n", "3 columns, so it needs a header"),
    ],
)
def test_an_ambiguous_file_is_refused(tmp_path, text, message):
    (tmp_path / "own.tsv").write_text(text, encoding="utf-8")
    with pytest.raises(ValueError, match=message):
        mwe_lemma.load(overrides=tmp_path / "own.tsv")


def test_a_column_is_no_mapping():
    pd = pytest.importorskip("pandas")
    with pytest.raises(TypeError, match="a mapping or a file's path, not Series"):
        mwe_lemma.load(overrides=pd.Series({"Jobsem": "Jobs"}))
