"""What the search may and may not answer, whatever the network prefers."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mwe_lemma.languages.pl import POLISH
from mwe_lemma.languages.pl.diacritics import with_diacritics, without_diacritics
from mwe_lemma.languages.word_lists import LOCALITY, SURNAME, WordLists
from mwe_lemma.phrases.compact.candidates import MOST_CANDIDATES
from mwe_lemma.phrases.compact.constraints import allows
from mwe_lemma.phrases.compact.engine import CompactEngine
from mwe_lemma.phrases.compact.inputs import Encoder
from mwe_lemma.phrases.compact.settings import GROUPS_WITH_DICTIONARY, Settings
from mwe_lemma.phrases.compact.votes import settle
from mwe_lemma.text.mentions import Mention, Text

SETTINGS = Settings(4, GROUPS_WITH_DICTIONARY)


@pytest.fixture(scope="module")
def encoder(sgjp):
    lists = WordLists.of([])
    return Encoder(settings=SETTINGS, rewrites={}, lists=lists, language=POLISH, morphology=sgjp)


@pytest.mark.parametrize(
    ("left", "phrase", "lemma", "is_allowed"),
    [
        ("z ", "Unii Europejskiej", "Unia Europejska", True),
        ("z ", "Unii Europejskiej", "Unii Europejska", False),
        ("z ", "Unii Europejskiej", "Unia Europejski", False),
        ("z ", "Unii Europejskiej", "Unii Europejskiej", False),
        ("z ", "Wielką Brytanią", "Wielka Brytanią", False),
        ("z ", "Wielką Brytanią", "Wielką Brytanią", False),
        ("z ", "Alei Jerozolimskich", "Aleja Jerozolimskich", False),
        ("z ", "Alei Jerozolimskich", "Aleje Jerozolimskie", True),
        ("u ", "Prezesa Naczelnego Sądu", "Prezes Naczelnego Sądu", True),
        ("z ", "domu Kowalskiego", "dom Kowalskiego", True),
        ("przy ul. ", "Orła Białego", "Orła Białego", True),
        ("film „", "Ogniem i mieczem", "Ogniem i mieczem", True),
        ("po ", "pięciu długich latach", "pięć długich lat", True),
    ],
)
def test_the_grammar_binds_only_what_is_certain(encoder, left, phrase, lemma, is_allowed):
    [item] = encoder.encode([Mention(left, phrase)])
    words = zip(item.choices, lemma.lower().split(), strict=True)
    assert allows(item, [choices.texts.index(word) for choices, word in words]) == is_allowed


@given(st.integers(0, 10_000))
def test_even_a_random_network_gives_a_grammatical_lemma(encoder, seed):
    def network(arrays):
        slots, random = arrays["slots"], np.random.default_rng(seed)
        steps = random.normal(0, 5, (*slots.shape, MOST_CANDIDATES)).astype(np.float32)
        steps[np.broadcast_to(slots[:, :, None] < 0, steps.shape)] = -10_000
        casings = np.tile(np.float32([0, -50]), (len(slots), MOST_CANDIDATES, 1))
        return {"steps": steps, "casings": casings}

    mentions = [Mention("z ", "Wielką Brytanią"), Mention("przed ", "Urzędem Skarbowym")]
    rankings = CompactEngine(network, encoder, SETTINGS).rank(mentions)
    assert [ranking[0][0] for ranking in rankings] == ["Wielka Brytania", "Urząd Skarbowy"]


def test_an_unsure_mention_follows_its_forms_other_mentions_and_a_sure_one_does_not():
    text = Text("Zna Zorba. Widzi Zorba. Lubi Zorba. Ulica Zorba.")
    by_verb = {"Zna": [("Zorba", 0.6), ("Zorb", 0.4)], "Ulica": [("Zorba", 0.99)]}

    def rank(mentions, n_best):
        return [by_verb.get(m.left.split()[-1], [("Zorb", 1.0)])[:n_best] for m in mentions]

    mentions = [text.mention(4, 9), text.mention(42, 47)]
    unsure, sure = settle(mentions, rank(mentions, 1), rank)
    assert (unsure, sure) == ([("Zorb", pytest.approx(0.6))], [("Zorba", 0.99)])


@given(st.dictionaries(st.text("abcż", max_size=6), st.sampled_from([LOCALITY, SURNAME, 3])))
def test_word_lists_survive_their_file(tmp_path_factory, marks):
    path = tmp_path_factory.getbasetemp() / "lists.npz"
    WordLists.of(marks.items()).write(path)
    lists = WordLists.read(path)
    assert {word: lists.marks(word) for word in marks} == marks
    assert lists.marks("absent") == 0


@pytest.mark.parametrize("word", ["żółte", "księdzem", "łóżek", "zaręczynowymi"])
def test_diacritics_are_found_again(word):
    assert word in with_diacritics(without_diacritics(word))
