"""The embedded name finder, through the public calls."""

import itertools
import pickle
import textwrap

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mwe_lemma
from mwe_lemma import model_folder
from mwe_lemma.names import labels, sections

NEWS = (
    "Premier Donald Tusk spotkał się w Łodzi z Michelem Barnierem, negocjatorem Unii Europejskiej. "
    "Tuska witał brytyjski ambasador. Zdaniem Barniera UE nie ustąpi Wielkiej Brytanii."
)
EXPECTED = [
    ("Donald Tusk", "PER", 2),
    ("Łódź", "LOC", 1),
    ("Michel Barnier", "PER", 2),
    ("Unia Europejska", "ORG", 2),
    ("Wielka Brytania", "LOC", 1),
]


def summary(names):
    return [(name.lemma, name.kind, len(name.mentions)) for name in names]


def test_names_come_merged_by_first_mention_without_titles_or_adjectives(polish, sgjp):
    names = polish.find_names(NEWS)
    assert summary(names) == EXPECTED
    assert [(m.form, m.lemma) for m in names[0].mentions] == [
        ("Donald Tusk",) * 2,
        ("Tuska", "Tusk"),
    ]
    assert all(0.5 < name.confidence <= 1 for name in names)


@pytest.mark.parametrize("width", [20, 31, 47, 60])
def test_wrapped_lines_give_the_same_names(polish, sgjp, width):
    assert summary(polish.find_names("\r\n".join(textwrap.wrap(NEWS, width)))) == EXPECTED


def test_a_word_may_be_hyphenated_across_lines(polish, sgjp):
    assert summary(polish.find_names(NEWS.replace("Europejskiej", "Euro-\npejskiej"))) == EXPECTED


def test_a_headline_in_capitals_joins_the_text(polish, sgjp):
    names = polish.find_names("DONALD TUSK PRZYJECHAŁ DO ŁODZI\n\n" + NEWS)
    assert summary(names) == [("Donald Tusk", "PER", 3), ("Łódź", "LOC", 2), *EXPECTED[2:]]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Polski rząd milczy. Opolska prokuratura bada sprawę.", []),
        ("Radni powiatu opolskiego byli przeciw.", []),
        ("Polska kupi dla Litwy gaz.", ["Polska", "Litwa"]),
        ("WIELKI POŻAR W CENTRUM MIASTA. SĄ RANNI", []),
        ("Prezydent Andrzej Duda i prof. Jan Miodek milczą.", ["Andrzej Duda", "Jan Miodek"]),
    ],
)
def test_adjectives_titles_and_shouted_words_are_no_names(polish, sgjp, text, expected):
    assert [name.lemma for name in polish.find_names(text)] == expected


def test_known_names_are_always_found(sgjp):
    lemmatizer = mwe_lemma.load("pl", known_names=["zielony ład", "Robert Fico", "Polska"])
    text = (
        "O zielonym ładzie mówił z Robertem Ficą prezes Narodowego Banku Polskiego. Zielony. Ład."
    )
    names = pickle.loads(pickle.dumps(lemmatizer)).find_names(text)
    assert [(name.lemma, name.mentions[0].source) for name in names[:3]] == [
        ("zielony ład", "known"),
        ("Robert Fico", "known"),
        ("Narodowy Bank Polski", "model"),
    ]
    assert len(names[0].mentions) == 1


def test_a_long_text_streams_in_sections(polish, sgjp, monkeypatch):
    monkeypatch.setattr(sections, "_SECTION", 100)
    text = (NEWS + "\n\n") * 12
    streamed = list(
        polish.stream_names(text[start : start + 7] for start in range(0, len(text), 7))
    )
    assert streamed == list(polish.stream_names([text]))
    assert len(streamed) > len(EXPECTED)
    assert all(text[m.start : m.end] == m.form for name in streamed for m in name.mentions)
    assert mwe_lemma.merge_names([streamed]) == mwe_lemma.merge_names([polish.find_names(text)])
    assert next(polish.stream_names(itertools.repeat(NEWS + " "))).lemma == "Donald Tusk"


@settings(max_examples=60)
@given(st.lists(st.sampled_from([*NEWS.split(), *' \n\n-.("\u00ad\ud800']) | st.text(max_size=4)))
def test_any_text_gives_mentions_that_are_in_it_and_never_overlap(polish, parts):
    for text in ("".join(parts), " ".join(parts)):
        mentions = [mention for name in polish.find_names(text) for mention in name.mentions]
        assert all(text[m.start : m.end] == m.form and m.lemma for m in mentions)
        bounds = [
            place for m in sorted(mentions, key=lambda m: m.start) for place in (m.start, m.end)
        ]
        assert bounds == sorted(bounds)


def test_marginals_are_those_of_all_valid_sequences():
    scores = np.random.default_rng(1).normal(size=(1, 5, labels.LABELS)).astype(np.float32)
    expected = np.zeros((3, labels.LABELS))
    for path in itertools.product(range(labels.LABELS), repeat=3):
        if all(labels.STEPS[step] for step in itertools.pairwise([labels.OUTSIDE, *path])):
            expected[range(3), path] += np.exp(scores[0, range(3), path].sum())
    found = labels.marginals(scores, np.array([3], np.int32))[0, :3]
    assert found == pytest.approx(expected / expected.sum(1, keepdims=True), abs=1e-6)


def test_what_cant_be_done_is_named(polish, norwegian):
    with pytest.raises(TypeError, match="must be a string, not NoneType"):
        polish.find_names(None)
    with pytest.raises(ValueError, match="no name finder for no, only for pl"):
        norwegian.find_names("Ola bor i Oslo.")


def test_the_model_is_small_and_loads_at_first_use(monkeypatch):
    files = model_folder.open_embedded("pl-names").path.iterdir()
    assert sum(file.stat().st_size for file in files) <= 8_000_000
    monkeypatch.setattr("mwe_lemma.lemmatizer.name_calls.open_name_tagger", None)
    assert mwe_lemma.load("pl").lemmatize_phrases([("w", "Łodzi")])[0].lemma == "Łódź"
