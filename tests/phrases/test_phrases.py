"""The embedded Polish model's answers."""

import csv
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from paths import TESTS

from mwe_lemma import MAX_PHRASE_LENGTH, lemmatize_phrase
from mwe_lemma.text.spelling import clean
from mwe_lemma.text.split import split_words

with (TESTS / "phrases/pl-phrases.tsv").open(encoding="utf-8") as file:
    CASES = [row[1:] for row in csv.reader(file, delimiter="\t")][1:]  # model-labelled
PAIRS = [(context, phrase) for context, phrase, _ in CASES]


@pytest.mark.parametrize(("context", "phrase", "lemma"), CASES)
def test_kinds_of_fault(sgjp, context, phrase, lemma):
    assert lemmatize_phrase(context, phrase) == lemma


@pytest.mark.parametrize(
    ("context", "phrase", "lemma"),
    [
        ("Dla", "młodych Polaków", "młodzi Polacy"),
        ("Pracował w", "LOT-cie", "LOT"),
        ("Dostał sto", "złotych", "złoty"),
        ("Był u", "państwa Kowalskich", "państwo Kowalscy"),
        ("Ceny", "ropy naftowej i gazu ziemnego", "ropa naftowa i gaz ziemny"),
        ("Rozmowy z", "Wielką Brytanią", "Wielka Brytania"),
        ("Termin", "Brexitu", "Brexit"),
        ("Wzdłuż", "Alei Jerozolimskich", "Aleje Jerozolimskie"),
        ("Po", "pięciu latach", "pięć lat"),
        ("Wpis", "Elona Muska", "Elon Musk"),
        ("Bateria", "iPoda", "iPod"),
        ("Wrócił z", "Tartu", "Tartu"),
        ("Na", "zoltym stole", "zolty stol"),
        ("Z", "trojgiem dzieci", "troje dzieci"),
        ("W", "dużym, jasnym pokoju", "duży, jasny pokój"),
        ("Leży w", "woj. olsztyńskim", "woj. olsztyńskie"),
    ],
)
def test_what_the_silver_must_teach(sgjp, context, phrase, lemma):
    assert lemmatize_phrase(context, phrase) == lemma


# Cases that the embedded model gets wrong.
FAILING = {
    *["Rafała Brzoski", "Roberta Ficę", "Markiem Ruttem", "Novakiem Djokoviciem", "Jeżowem"],
    *["Końskich", "No-Spy", "sukienki na wesele", "swiecie plonow", "mam z dziećmi"],
}


def everyday_cases(name, number):
    with (TESTS / "phrases" / name).open(encoding="utf-8") as file:
        for _kind, context, phrase, lemma in list(csv.reader(file, delimiter="\t"))[1:]:
            marks = [pytest.mark.xfail(strict=True)] if phrase in FAILING else []
            yield pytest.param(context, phrase, number, lemma, marks=marks)


@pytest.mark.parametrize(
    ("context", "phrase", "number", "lemma"),
    [*everyday_cases("everyday-phrases.tsv", "keep"), *everyday_cases("singular.tsv", "singular")],
)
def test_everyday_phrases(sgjp, context, phrase, number, lemma):
    assert lemmatize_phrase(context, phrase, number=number) == lemma


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: "\u00ad".join(text),
        lambda text: "\ufeff" + text.replace("-", "\u2011"),
        lambda text: text.replace("'", "’"),
        lambda text: text.replace("’", "'"),
    ],
)
def test_typeset_text_gives_the_clean_lemma(polish, spoil):
    spoilt = polish.lemmatize_phrases(
        [(spoil(context), spoil(phrase)) for context, phrase in PAIRS]
    )
    for result, expected in zip(spoilt, polish.lemmatize_phrases(PAIRS), strict=True):
        assert (result.lemma, result.confidence) == (expected.lemma, expected.confidence)


@pytest.mark.parametrize(
    "phrase",
    [
        *["", " ", "?!", "2027", "3,14", "$", "👩‍👩‍👧", "\ud800", "\0", "東京大学", "İstanbul"],
        *["https://example.org/nowej/strony", "jana.kowalskiego@example.org", "iPhone", "C++"],
        *[":)" * 500, "." * 1000, "9" * 1000, "😀" * 1000, "1," * 500, "x" * 1000],
    ],
    ids=lambda phrase: ascii(phrase[:12]),
)
def test_what_needs_no_change_is_unchanged(phrase):
    assert lemmatize_phrase("Oto", phrase) == phrase


def test_spacing_and_punctuation_are_copied():
    assert lemmatize_phrase("Mieszka w", " (Nowym  Jorku)\n") == " (Nowy  Jork)\n"


def test_a_very_long_word_keeps_its_beginning():
    word = "Ab" + "ra" * 100
    assert lemmatize_phrase("Rozmawiam z panem", word + "wskim") == word + "wski"


@pytest.mark.parametrize("junk", [":)", ".", "7", "😀", "ala ma kota ", "\u0301", "a@", " "])
def test_any_length_of_context_is_fine(junk):
    assert lemmatize_phrase(junk * 1_000_000 + " w", "Krakowie") == "Kraków"


@given(st.text(st.characters(), max_size=80), st.text(st.characters(), max_size=40))
def test_any_string_gets_an_answer(polish, context, phrase):
    [result] = polish.lemmatize_phrases([(context, phrase)], n_best=3)
    assert result.form == phrase
    assert 0 < result.confidence <= 1


@given(
    st.lists(st.sampled_from([*" ".join(p for _, p in PAIRS).split(), ",", "(", "-"]), max_size=8)
)
def test_no_word_is_invented_or_dropped(polish, words):
    phrase = " ".join(words)
    [result] = polish.lemmatize_phrases([("", phrase)])
    assert split_words(result.lemma).gaps == split_words(clean(phrase)).gaps


@given(st.lists(st.sampled_from(PAIRS), min_size=1, max_size=150))
def test_the_batch_changes_nothing(polish, pairs):
    alone = {pair: polish.lemmatize_phrases([pair], n_best=3)[0] for pair in set(pairs)}
    assert polish.lemmatize_phrases(pairs, n_best=3) == [alone[pair] for pair in pairs]


def test_the_longest_phrase_is_answered():
    phrase = ("Ministerstwie" + " Nauki" * 200)[: MAX_PHRASE_LENGTH - 3]
    assert lemmatize_phrase("w", phrase).startswith("Ministerstwo Nauki Nauki")


@pytest.mark.parametrize("lemma", ["Zorbalin", "Zorbalina"])
def test_another_mention_settles_a_new_name(polish, lemma):
    other = {"Zorbalin": "Zorbalin leży nad morzem.", "Zorbalina": "Tęskni za Zorbaliną."}[lemma]
    text = f"Mieszka w Zorbalinie od lat. Ma tam dom i ogród. {other}"
    assert polish.lemmatize_spans(text, [(10, 20)])[0].lemma == lemma


def test_a_spans_answer_does_not_depend_on_the_other_spans(polish):
    text = "Mieszka w Zorbalinie od lat. " * 600 + "Zorbalin leży nad morzem."
    spans = [(start + 10, start + 20) for start in range(0, 29 * 600, 29 * 50)]
    alone = [polish.lemmatize_spans(text, [span])[0] for span in spans]
    together = polish.lemmatize_spans(text, spans)
    assert [a.confidence for a in alone] == pytest.approx([b.confidence for b in together], 1e-4)
