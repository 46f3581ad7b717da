"""What is done for many words at once gives what it would give for each."""

import dataclasses
import pickle
from zlib import crc32

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import Levenshtein

import mwe_lemma
from mwe_lemma.lexicons.look_up import Entry
from mwe_lemma.runtime.ordering import least_in_rows
from mwe_lemma.text.tokeniser import Gap, Token
from mwe_lemma.words.bags import NOBODY, Bags
from mwe_lemma.words.memory_keys import memory_keys
from mwe_lemma.words.neighbours import Neighbours, changes
from mwe_lemma.words.windows import text_windows


@given(st.lists(st.tuples(st.integers(NOBODY, 2), st.integers(0, 6))))
def test_a_bag_has_its_first_distinct_features(pairs):
    bags, (owners, features) = Bags(3), np.array(pairs, int).reshape(-1, 2).T
    bags.add(features[:4].astype(np.uint32), to=owners[:4])
    bags.add(features[4:].astype(np.uint32), to=owners[4:])
    for bag, row in enumerate(bags.rows(lambda keys: keys.astype(np.int32), 3).tolist()):
        own = dict.fromkeys(feature for owner, feature in pairs if owner == bag and feature)
        assert row == [*own, 0, 0, 0][:3]


@given(st.lists(st.tuples(st.integers(0, 3), st.sampled_from([0, 0.25, 1 / 3, 7.5]))))
def test_each_row_keeps_its_least_costs(pairs):
    rows, costs = np.array(pairs).reshape(-1, 2).T
    places = sorted(range(len(pairs)), key=pairs.__getitem__)
    expected = [p for row in range(4) for p in [q for q in places if rows[q] == row][:2]]
    assert least_in_rows(rows.astype(int), costs, 2).tolist() == expected


@given(*[st.lists(st.text("bdk", min_size=1, max_size=6), unique=True)] * 2)
def test_neighbours_are_the_nearest_known_words(known, words):
    neighbours = Neighbours({form: [Entry(form)] for form in known})
    for word, found in zip(words, neighbours.find(words), strict=True):
        own = neighbours._key(word)
        far = {form: Levenshtein.normalized_distance(own, neighbours._key(form)) for form in known}
        nearest = sorted((form for form in known if far[form] <= 0.5), key=far.get)
        assert [neighbour.form for neighbour in found] == nearest[:5]


@given(st.lists(st.text("aø東", max_size=12), min_size=1))
def test_a_lemmas_endings_have_their_crc(lemmas):
    found = memory_keys(lemmas, lemmas, [0] * len(lemmas))
    for lemma, row in zip(lemmas, found.tolist(), strict=True):
        endings = [lemma.encode()[-length:] for length in (2, 3, 4, 5, 6, 8)]
        assert row[2:8] == [crc32(ending, seed) % 2**31 for seed, ending in enumerate(endings)]


def test_changes_name_their_letters_and_the_words_end():
    assert changes("hoesen", "huus") == ["oe>uu", "en>$"]


@pytest.mark.parametrize("count", [0, 1, 192, 193, 360, 361, 1000])
def test_one_window_answers_for_each_token(count):
    tokens = [Token(str(number), Gap.SPACE) for number in range(count)]
    answered = [own[before : len(own) - after] for own, before, after in text_windows(tokens)]
    assert [token for own in answered for token in own] == tokens


def test_a_words_result_is_a_frozen_lemma_like_any_other(norwegian):
    [[word]] = norwegian.lemmatize_words([["bilene"]])
    assert word == mwe_lemma.Lemma(*dataclasses.astuple(word)) == pickle.loads(pickle.dumps(word))
    with pytest.raises(dataclasses.FrozenInstanceError):
        word.lemma = "båt"


def test_a_full_cache_changes_no_answer(monkeypatch):
    sentences = [["Bilene", "sto", "her"], ["Bøkene", "var", "dyre", "her"]] * 2
    expected = mwe_lemma.load("nb").lemmatize_words(sentences)
    monkeypatch.setattr("mwe_lemma.words.forms._CACHE", 2)
    forgetful = mwe_lemma.load("nb")
    assert [forgetful.lemmatize_words([forms])[0] for forms in sentences] == expected
