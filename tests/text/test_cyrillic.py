"""Cyrillic as it is typed and typeset."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mwe_lemma.text.capitals import spell
from mwe_lemma.text.spelling import clean, fold
from mwe_lemma.text.split import split_words


@pytest.mark.parametrize(
    ("typed", "folded"),
    [
        ("Семёна", "семена"),
        ("Росi" + "ї", "росії"),  # with a Latin i
        ("Укра" + "їнi", "україні"),
        ("Дж" + "o" + "нсона", "джонсона"),
        ("здоров'я", "здоров’я"),
        ("здоровʼя", "здоров’я"),
        ("здоров`я", "здоров’я"),
        ("iPhone’ом", "iphone’ом"),
        ("Googleом", "googleом"),
    ],
)
def test_one_word_is_folded_to_one_spelling(typed, folded):
    assert fold(typed) == folded


@given(st.text("аёЁoixP'ʼ-"))
def test_folding_keeps_the_length(word):
    assert len(fold(word)) == len(word)


def test_a_lemma_keeps_the_writers_letters():
    assert spell("Королёва", "королев") == "Королёв"
    assert spell("Обʼєднаних", "об’єднані") == "Обʼєднані"


def test_a_stress_mark_is_dropped_and_other_marks_are_composed():
    assert clean("Москве\u0301 и\u0306") == "Москве й"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("138-го батальона", ["138-го", "батальона"]),
        ("Brexit-ом", ["Brexit-ом"]),
        ("Ростове-на-Дону", ["Ростове", "на", "Дону"]),
        ("100-летия IT-компании", ["100", "летия", "IT", "компании"]),
    ],
)
def test_an_ending_after_a_hyphen_belongs_to_its_word(text, words):
    assert split_words(text).words == words
