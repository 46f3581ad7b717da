import pickle
from random import Random

import openpyxl
import pytest

import mwe_lemma
from mwe_lemma.languages.inflection import CASES

pytestmark = pytest.mark.usefixtures("sgjp")

NAMES = [
    *["Robert Fico", "Jan Nowak", "Anna Nowak", "Kozieł", "Łódź", "Warszawa", "Białystok", "ZUS"],
    *["Steve Jobs", "Sąd Rejonowy w Gdyni", "Kowalski", "Nowe", "Niemcy", "Łomianki", "Kamińscy"],
    *["Bielsko-Biała", "Coca-Cola", "Drewbud sp. z o.o.", "Tomáš Čech", "Hugo", "Stare Miasto"],
]


@pytest.fixture(scope="module")
def knowing(sgjp):
    return mwe_lemma.load("pl", known_names=NAMES)


def test_every_form_of_a_name_gets_that_name(knowing):
    for case in CASES:
        forms = [found.form for found in knowing.inflect_phrases(NAMES, case)]
        answers = knowing.lemmatize_phrases(forms)
        assert [(answer.lemma, answer.source) for answer in answers] == [
            (name, "known") for name in NAMES
        ]


def test_made_up_names_are_found_in_every_case(polish):
    random = Random(0)
    starts, middles = ["Bur", "Kra", "Łę", "Zdzie", "Mio"], ["d", "st", "ch", "r", "g", "w", "ń"]
    ends = ["a", "ek", "iec", "ów", "ki", "ice", "ko", "owski", "", "owa", "in", "y"]
    names = {"".join(map(random.choice, (starts, middles, ends))) for _ in range(150)}
    names = sorted(names | {f"Adam {name}" for name in names})
    lemmatizer = mwe_lemma.load("pl", known_names=names)
    for case in CASES:
        forms = [found.form for found in polish.inflect_phrases(names, case)]
        for name, answer in zip(names, lemmatizer.lemmatize_phrases(forms, n_best=9), strict=True):
            assert name in [answer.lemma, *dict(answer.alternatives)], answer


@pytest.mark.parametrize(
    ("phrase", "lemma"),
    [
        ("Robertem Fico", "Robert Fico"),
        ("ROBERTA FICY", "Robert Fico"),
        ("jana  nowaka", "Jan Nowak"),
        ("warszawie", "Warszawa"),
        ("Bialymstoku", "Białystok"),
        ("Steve’a Jobsa", "Steve Jobs"),
        ("ZUSie", "ZUS"),
        ("„Coca-Coli”", "„Coca-Cola”"),
        ("premierem Robertem Ficą", "premier Robert Fico"),
        ("panem Kozłem", "pan Kozieł"),
    ],
)
def test_other_spellings_and_longer_phrases(knowing, phrase, lemma):
    answer = knowing.lemmatize_phrases([phrase])[0]
    assert (answer.lemma, answer.source) == (lemma, "known")


@pytest.mark.parametrize(
    "phrase",
    [
        *["łodzi", "Kowalskiej", "Kowalskich", "państwu Kowalskim", "Nowym Jorku", "Anny Nowaka"],
        *["Janiny Nowak", "biografii Steve'a Jobsa", "rozmowy z Robertem Ficą", "Łomnicy"],
        *["Sądu Rejonowego w Gdańsku", "Anny Nowak-Lis", "Janem Lisem-Kowalskim"],
    ],
)
def test_what_is_no_form_of_a_name_gets_the_usual_answer(knowing, polish, phrase):
    assert knowing.lemmatize_phrases([phrase]) == polish.lemmatize_phrases([phrase])


def test_foreign_names_and_brands(sgjp):
    mentions = {
        "Mike Brown": ["Mikiem Brownem", "Mike'iem Brownem"],
        "John Smith": ["Johnie Smisie", "Johnie Smicie", "Johnie Smithie"],
        "Bruce": ["Brusie", "Bruce'em"],
        "Kennedy": ["Kennedy'ego", "Kennedy'emu"],
        "PiS": ["PiS-u", "PiS-ie", "PiS-owi"],
        "mBank": ["mbanku"],
        "Robert FICO": ["Robertem Ficą"],
    }
    lemmatizer = mwe_lemma.load("pl", known_names=list(mentions))
    for name, forms in mentions.items():
        answers = lemmatizer.lemmatize_phrases(forms)
        assert {(answer.lemma, answer.source) for answer in answers} == {(name, "known")}


def test_half_a_surname_is_not_known_in_words(knowing):
    [words] = knowing.lemmatize_words([["Anny", "Nowak", "-", "Lis"]])
    assert "known" not in {word.source for word in words}


def test_names_that_share_a_form_share_the_confidence():
    lemmatizer = mwe_lemma.load("pl", known_names=["Aleksander", "Aleksandra"])
    answer = lemmatizer.lemmatize_phrases(["Aleksandra"], n_best=2)[0]
    assert {answer.lemma, answer.alternatives[0][0]} == {"Aleksander", "Aleksandra"}
    assert answer.confidence == 0.5


def test_an_override_wins():
    lemmatizer = mwe_lemma.load("pl", known_names=["Fico"], overrides={"Ficy": "Fica"})
    answers = lemmatizer.lemmatize_phrases(["Ficy", "Ficę"])
    assert [(own.lemma, own.source) for own in answers] == [("Fica", "override"), ("Fico", "known")]


def test_spans_words_and_pickles(knowing):
    text = "Spotkał się z Robertem Ficą w Starym Mieście."
    copy = pickle.loads(pickle.dumps(knowing))
    assert copy.known_names == NAMES
    assert copy.lemmatize_spans(text, [(14, 27)])[0].lemma == "Robert Fico"
    known = [word.lemma for word in copy.lemmatize_text(text)[0] if word.source == "known"]
    assert known == ["Robert", "Fico", "Miasto"]


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("a.txt", "Łódź\n\nNowak, Kowalski i Wspólnicy\n", "utf-8"),
        ("a.csv", 'Nazwa\r\nŁódź\r\n"Nowak, Kowalski i Wspólnicy"\r\n', "utf-8-sig"),
        ("a.csv", "Klienci\n\nNIP;Nazwa\n1;Łódź\n2;Nowak, Kowalski i Wspólnicy\n3;\n", "cp1250"),
        ("a.tsv", "name\nŁódź\nNowak, Kowalski i Wspólnicy\nŁódź\n", "utf-16"),
    ],
)
def test_a_file_as_people_save_it(tmp_path, name, text, encoding):
    (tmp_path / name).write_bytes(text.encode(encoding))
    names = mwe_lemma.load("pl", known_names=tmp_path / name).known_names
    assert names == ["Łódź", "Nowak, Kowalski i Wspólnicy"]


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in (["id", "Nazwa"], [1, "Łódź"], [2, None]):
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    assert mwe_lemma.load("pl", known_names=tmp_path / "a.xlsx").known_names == ["Łódź"]


def test_bad_lists_are_refused(tmp_path):
    (tmp_path / "a.csv").write_text("Jan;Nowak\nAnna;Lis\n", encoding="utf-8")
    with pytest.raises(ValueError, match="no column 'name'"):
        mwe_lemma.load("pl", known_names=tmp_path / "a.csv")
    with pytest.raises(TypeError, match="known name 1 is not a string"):
        mwe_lemma.load("pl", known_names=["Łódź", 5])
    with pytest.raises(TypeError, match="not dict"):
        mwe_lemma.load("pl", known_names={"Łodzi": "Łódź"})
    with pytest.raises(ValueError, match="only for pl"):
        mwe_lemma.load("oc", known_names=["Tolosa"])
