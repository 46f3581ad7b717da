"""The compact engine's parts."""

import dataclasses
import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mwe_lemma.languages.pl import POLISH
from mwe_lemma.languages.ru import RUSSIAN
from mwe_lemma.languages.word_lists import MASCULINE, OBLIQUE, WordLists
from mwe_lemma.phrases.compact.candidates import Lister
from mwe_lemma.phrases.compact.search import best_paths
from mwe_lemma.phrases.compact.settings import (
    GROUPS_WITH_DICTIONARY,
    GROUPS_WITHOUT_DICTIONARY,
    Settings,
)
from mwe_lemma.text.capitals import recase, spell
from mwe_lemma.text.rewrites import difference, learn, learn_alternations, rewrite
from mwe_lemma.text.split import split_words


def candidates(word, rewrites, morphology, counted=False):
    lister = Lister(
        settings=Settings(groups=GROUPS_WITH_DICTIONARY),
        rewrites=rewrites,
        lists=WordLists.of([]),
        language=POLISH,
        morphology=morphology,
    )
    [found] = lister.candidates(lister.analyse([word]), [counted])
    return [candidate.text for candidate in found]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("ZUS-u i PiS-em", ["ZUS-u", "i", "PiS-em"]),
        ("Bielsku-Białej", ["Bielsku", "Białej"]),
        ("„O'Neilla” Kennedy’ego", ["O'Neilla", "Kennedy’ego"]),
        ("na www.example.org/a-b", ["na", "www.example.org/a-b"]),
    ],
)
def test_words(text, words):
    assert split_words(text).words == words


@given(st.text("aU-'. @"))
def test_splitting_loses_nothing(text):
    assert split_words(text).text == text


@given(st.text("ab"), st.text("ab"))
def test_a_difference_gives_the_lemma_back(form, lemma):
    cut, added = difference(form, lemma)
    assert form[: len(form) - cut] + added == lemma


@pytest.mark.parametrize("word", ["LOT-cie", "MSZ-ecie", "GUS-ie", "NBR-ze"])
def test_an_acronym_loses_its_ending_whole(word):
    rewrites = {"cie": [(3, "t", 0), (3, "ta", 1)], "e": [(2, "", 0), (1, "o", 1)]}
    assert split_words(word).words == [word]
    found = candidates(word, rewrites, None)
    assert found == [word.lower(), word[:3].lower()]


def test_an_ending_after_an_apostrophe_only_falls_away():
    rewrites = {"cie": [(3, "ta", 0), (3, "t", 1)]}
    assert candidates("Wordsworth’cie", rewrites, None) == ["wordsworth’cie", "wordsworth"]


def test_a_known_word_is_not_rewritten_into_a_non_word(sgjp):
    found = candidates("Lotniczych", {"ych": [(4, "nych", 6)]}, sgjp)
    assert "lotnicze" in found
    assert "lotnicnych" not in found


def test_a_word_without_its_diacritics_finds_its_nominative(sgjp):
    assert "ksiadz" in candidates("ksiedzem", {}, sgjp)


def test_only_a_counted_word_may_go_to_the_genitive(sgjp):
    assert "lat" in candidates("latach", {}, sgjp, counted=True)
    assert "lat" not in candidates("latach", {}, sgjp)


def test_rewrites_carry_over_to_new_words():
    rewrites = learn(
        (f"{stem}owie", f"{stem}ów") for stem in ["krak", "tarn", "rzesz", "głog", "lw"]
    )
    assert rewrite(rewrites, "zmyślowie")[0][0] == "zmyślów"
    assert rewrite(rewrites, "москве") == []


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("Austriakami", {"austriacy", "austriak"}),
        ("polskich", {"polscy", "polskie", "polski"}),
        ("wyższej", {"wyższa"}),
        ("latającego", {"latający", "latające"}),
        ("ludzi", {"ludzie", "człowiek"}),
    ],
)
def test_sgjp_gives_nominatives(sgjp, word, expected):
    found = candidates(word, {}, sgjp)
    assert found[0] == word.lower()
    assert expected <= set(found)


@pytest.mark.parametrize(
    "text", [":)" * 5000, "1" * 5000, "a" * 5000, "kot pies", "kot\0", "\ud800"], ids=len
)
def test_sgjp_sees_only_single_words(sgjp, text):
    assert sgjp.readings(text) == sgjp.forms(text) == []


@pytest.mark.parametrize(
    ("word", "candidate", "spelled"),
    [
        ("McDonaldzie", "mcdonald", "McDonald"),
        ("SĄDZIE", "sąd", "SĄD"),
        ("UNII", "unia", "UNIA"),
        ("O'Neilla", "o’neill", "O'Neill"),
        ("Lat", "rok", "Rok"),
    ],
)
def test_a_candidate_takes_the_words_spelling(word, candidate, spelled):
    assert spell(word, candidate) == spelled


def test_a_compound_is_lowered_as_a_whole():
    assert recase(split_words("Polsko-Czeski Klub")) == "polsko-czeski Klub"


@given(st.integers(0, 1000), st.integers(1, 4), st.integers(1, 6))
def test_the_search_is_exact(seed, length, n_best):
    random = np.random.default_rng(seed)
    steps, casings = random.normal(size=(1, length, 3, 3)), np.log(random.dirichlet([1, 1], (1, 3)))

    def score(path, casing):
        links = enumerate(itertools.pairwise((0, *path)))
        return casings[0, path[0], casing] + sum(steps[0, word, a, b] for word, (a, b) in links)

    every = [*itertools.product(itertools.product(range(3), repeat=length), range(2))]
    total = np.logaddexp.reduce([score(*found) for found in every])
    expected = sorted(every, key=lambda found: -score(*found))[:n_best]
    [paths], [cased], [scores] = best_paths(steps, casings, n_best)
    assert list(zip(map(tuple, paths), cased, strict=True)) == expected
    assert scores == pytest.approx([score(*found) - total for found in expected])


def without_dictionary(word, marks, rewrites=None, pairs=()):
    lister = Lister(
        settings=Settings(groups=GROUPS_WITHOUT_DICTIONARY, alternations=learn_alternations(pairs)),
        rewrites=rewrites or {},
        lists=WordLists.of(marks.items()),
        language=dataclasses.replace(RUSSIAN, frequency_list=None),
        morphology=None,
    )
    [found] = lister.candidates(lister.analyse([word]), [False])
    return [candidate.text for candidate in found]


def test_an_alternation_is_a_candidate_only_if_it_gives_a_listed_nominative():
    pairs = [("орла", "орел"), ("стола", "стол"), ("села", "село")]
    marks = {"павел": MASCULINE, "павло": OBLIQUE}
    assert without_dictionary("Павла", marks, pairs=pairs) == ["павла", "павел"]


def test_an_ordinal_in_digits_has_each_nominative_ending():
    assert without_dictionary("138-го", {}) == ["138-го", "138-й", "138-я", "138-е"]


def test_an_apostrophe_inside_a_cyrillic_word_marks_no_ending():
    assert without_dictionary("здоров'ям", {}, {"ям": [(1, "", 0)]}) == ["здоров’ям", "здоров’я"]


def test_an_ending_that_says_no_more_than_a_shorter_one_is_not_stored():
    rewrites = learn((f"{letter}owie", f"{letter}ów") for letter in "bcdfghklmn")
    assert "owie" in rewrites
    assert rewrite(rewrites, "bowie") == [("bów", 0)]
    assert len(rewrites) == 1
