"""Tiny samples of each released format give the answers that they gave when written.

Model folders of format 1 were written at commit b67fbec, those of format 2 at ba12611, that of
format 3 at b120e79 (for words, 3d3a6a3; the Czech one, 7605c0d), those of format 4 at 5860a4c
(for words, dde1030), and the spaCy component at 7050510. Never write them anew.

A speller now leaves out its unlikely lemmas, so where one votes, the confidences are today's.
"""

import shutil
from pathlib import Path

import pytest
import spacy

import mwe_lemma

STORED = Path(__file__).parent / "stored"


@pytest.fixture(scope="module")
def format_2(tmp_path_factory):
    folder = tmp_path_factory.mktemp("format-2")
    shutil.unpack_archive(STORED / "format-2.zip", folder)
    return folder


def test_folders_of_format_1_give_the_answers_that_they_gave(tmp_path, sgjp):
    shutil.unpack_archive(STORED / "format-1.zip", tmp_path)
    pairs = [("Był w", "Tarnowie"), ("On tu też biegnie i mówi o", "polskich szkołach")]
    results = mwe_lemma.load(tmp_path / "compact").lemmatize_phrases(pairs)
    assert [result.lemma for result in results] == ["Tarnów", "polski szkoły"]
    assert [r.confidence for r in results] == pytest.approx([0.98137, 0.80642], abs=1e-4)
    [words] = mwe_lemma.load(tmp_path / "words").lemmatize_text("La zumos wo")
    assert [(word.lemma, word.pos) for word in words[1:]] == [("zum", "NOUN"), ("bin", "VERB")]


@pytest.mark.parametrize(
    ("context", "phrase", "lemma", "confidence"),
    [
        ("Był w", "Tarnowie", "Tarnów", 0.98768),
        ("On tu też biegnie i mówi o", "polskich szkołach", "polskie szkoły", 0.82450),
        ("Idzie z", "Anną Kowalską", "Anna Kowalska", 0.97370),
        ("z", "Zorbexem", "Zorbexo", 0.93462),
        # Without the words' frequencies, these three would get 0.62, 0.43 and 0.47.
        ("Rozmowy z", "Wielką Brytanią", "Wielka Brytania", 0.63576),
        ("Zna", "Bidena", "Biden", 0.59185),
        ("", "Darfuru", "Darfur", 0.60786),
    ],
)
def test_a_compact_folder_of_format_2(format_2, sgjp, context, phrase, lemma, confidence):
    [result] = mwe_lemma.load(format_2 / "compact").lemmatize_phrases([(context, phrase)])
    assert (result.lemma, result.confidence) == (lemma, pytest.approx(confidence, abs=1e-4))


@pytest.mark.parametrize(
    ("text", "confidence"),
    [("Zna Bidena.", 0.59170), ("Zna Bidena. Biden mówi o Bidenie z Bidenem.", 0.87011)],
)
def test_a_compact_folder_of_format_2_reads_the_whole_text(format_2, sgjp, text, confidence):
    [result] = mwe_lemma.load(format_2 / "compact").lemmatize_spans(text, [(4, 10)])
    assert (result.lemma, result.confidence) == ("Biden", pytest.approx(confidence, abs=1e-4))


@pytest.mark.parametrize(
    ("context", "phrase", "lemma", "confidence"),
    [
        ("Był w", "Tarnowie", "Tarnów", 0.99914),
        ("Rozmowy z", "Wielką Brytanią", "Wielka Brytania", 0.99681),
        ("Zna", "Bidena", "Biden", 0.8394),
        ("Po", "pięciu latach", "pięć lat", 0.15578),
        ("Na", "zoltym stole", "zolte stole", 0.98657),
        ("z", "Zorsonem", "Zorsono", 0.63599),
    ],
)
def test_a_compact_folder_of_format_3(tmp_path, sgjp, context, phrase, lemma, confidence):
    shutil.unpack_archive(STORED / "format-3.zip", tmp_path)
    [result] = mwe_lemma.load(tmp_path / "compact").lemmatize_phrases([(context, phrase)])
    assert (result.lemma, result.confidence) == (lemma, pytest.approx(confidence, abs=1e-4))


def test_a_czech_folder_of_format_3_is_read_without_the_rules_that_czech_has_gained(tmp_path):
    shutil.unpack_archive(STORED / "format-3-czech.zip", tmp_path)
    results = mwe_lemma.load(tmp_path / "compact").lemmatize_phrases(
        [("s", "vodou"), ("s", "hradem")]
    )
    assert [result.lemma for result in results] == ["voda", "hrad"]
    assert [result.confidence for result in results] == pytest.approx([0.28717, 0.28814], abs=1e-4)


def test_a_compact_folder_of_format_4_has_its_own_alphabet_and_table_sizes(tmp_path):
    shutil.unpack_archive(STORED / "format-4.zip", tmp_path)
    [result] = mwe_lemma.load(tmp_path / "compact").lemmatize_phrases([("να", "πυλεκ")])
    assert (result.lemma, result.confidence) == ("πυλο", pytest.approx(0.29932, abs=1e-4))


def test_a_name_finder_of_format_3(tmp_path, sgjp):
    shutil.unpack_archive(STORED / "format-3-names.zip", tmp_path)
    names = mwe_lemma.load(tmp_path / "names").find_names("Wczoraj Jan Nowak był w Gdańsku.")
    assert [(name.mentions[0].form, name.kind) for name in names] == [
        ("Jan Nowak", "PER"),
        ("Gdańsku", "LOC"),
    ]
    assert [name.confidence for name in names] == pytest.approx([0.9934, 0.9943], abs=1e-3)


def test_a_word_folder_of_format_2(format_2):
    [words] = mwe_lemma.load(format_2 / "words").lemmatize_text("La zumos wo la grelos")
    assert [word.lemma for word in words] == ["la", "zum", "bin", "la", "grel"]
    assert [word.pos for word in words] == ["DET", "NOUN", "VERB", "DET", "NOUN"]
    confidences = [word.confidence for word in words]
    assert confidences == pytest.approx([1, 1, 1, 1, 0.98958], abs=1e-4)


@pytest.mark.parametrize(
    ("language", "lemmas", "confidences"),
    [
        ("pl", "ball Żółte bilać schoap", [0.99898, 0.24241, 0.49387, 1]),
        ("nds", "ball solte bin stap", [0.88042, 0.73828, 0.98222, 0.58639]),
        ("nn", "ball zolte Bilane schoap", [0.999, 1, 0.45752, 1]),
    ],
)
def test_word_folders_of_format_3_read_their_groups(tmp_path, sgjp, language, lemmas, confidences):
    shutil.unpack_archive(STORED / "format-3-words.zip", tmp_path)
    forms = "La zumos wo la ballos zolte Bilane schoap".split()
    [words] = mwe_lemma.load(tmp_path / language).lemmatize_words([forms])
    assert [word.lemma for word in words] == ["la", "zum", "bin", "la", *lemmas.split()]
    assert [word.confidence for word in words[4:]] == pytest.approx(confidences, abs=1e-4)


def test_a_word_folder_of_format_4(tmp_path):
    shutil.unpack_archive(STORED / "format-4-words.zip", tmp_path)
    [words] = mwe_lemma.load(tmp_path / "words").lemmatize_words(["La zumos wo la grelos".split()])
    assert [word.lemma for word in words] == ["la", "zum", "bin", "la", "grel"]
    assert [word.confidence for word in words] == pytest.approx([1, 0.8922, 1, 1, 0.8686], abs=2e-3)


def test_a_saved_spacy_component_of_version_1_has_its_overrides_and_lexicon():
    nlp = spacy.blank("xx")
    component = nlp.add_pipe("mwe_lemma", config={"model": "nds"})
    text = "Zorbs un de quuxen"  # the lexicon's entry is a noun's, which the article shows it to be
    assert {token.lemma_ for token in nlp(text)}.isdisjoint(["Zarb", "quax"])
    component.from_disk(STORED / "component-1")
    assert [token.lemma_ for token in nlp(text)] == ["Zarb", "un", "de", "quax"]
