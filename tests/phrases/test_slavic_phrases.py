"""The embedded Czech, Russian and Ukrainian models' answers."""

import csv
import functools

import pytest
from hypothesis import given
from hypothesis import strategies as st
from paths import TESTS

import mwe_lemma
from mwe_lemma.model_folder import locate
from mwe_lemma.text.spelling import clean
from mwe_lemma.text.split import split_words

LANGUAGES = ["cs", "ru", "uk"]
with (TESTS / "phrases/slavic-phrases.tsv").open(encoding="utf-8") as file:
    CASES = list(csv.reader(file, delimiter="\t"))[1:]  # model-labelled
FAILING = ["Камʼянці-Подільському", "Janou Novakovou", "Александра Кузнецова"]

load = functools.cache(mwe_lemma.load)


@pytest.mark.parametrize(("language", "context", "phrase", "lemma"), CASES)
def test_kinds_of_phrase(request, language, context, phrase, lemma):
    if phrase in FAILING:
        request.applymarker(pytest.mark.xfail(strict=True, reason="the model gets it wrong"))
    assert mwe_lemma.lemmatize_phrase(context, phrase, language=language) == lemma


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_answer_does_not_depend_on_its_batch(language):
    pairs = [(context, phrase) for own, context, phrase, _ in CASES if own == language]
    together = load(language).lemmatize_phrases(pairs, n_best=3)
    alone = [load(language).lemmatize_phrases([pair], n_best=3)[0] for pair in pairs]
    assert [result.lemma for result in alone] == [result.lemma for result in together]
    confidences = [result.confidence for result in together]
    assert [result.confidence for result in alone] == pytest.approx(confidences, abs=1e-4)


@pytest.mark.parametrize("language", LANGUAGES)
@given(phrase=st.text("аойёі'ʼ-«» 1ěaA.\n\ud800", max_size=20))
def test_a_lemma_keeps_the_marks_around_its_phrase(language, phrase):
    [result] = load(language).lemmatize_phrases([phrase])
    form, lemma = split_words(clean(phrase)), split_words(result.lemma)
    assert (lemma.gaps[0], lemma.gaps[-1]) == (form.gaps[0], form.gaps[-1])
    assert 0 <= result.confidence <= 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_folder_is_small_and_names_its_sources(language):
    assert sum(file.stat().st_size for file in locate(language).iterdir()) <= 5_000_000
    assert "SlavicNER" in load(language).licence


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_call_with_no_model_says_which_languages_have_one(language):
    lemmatizer = load(language)
    calls = [
        lambda: lemmatizer.lemmatize_text("a"),
        lambda: lemmatizer.find_names("a"),
        lambda: lemmatizer.find_terms("a"),
        lambda: lemmatizer.inflect_phrases(["a"], "gen"),
        lambda: lemmatizer.lemmatize_phrases(["a"], number="singular"),
    ]
    for call in calls:
        with pytest.raises(ValueError, match="only for pl"):
            call()
