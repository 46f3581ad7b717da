"""The look-up tables and caches that serve many words at once."""

import gc

import pytest
import wordfreq
from hypothesis import given
from hypothesis import strategies as st

from mwe_lemma.languages.frequencies import Levels, frequencies, levels
from mwe_lemma.languages.word_lists import WordLists
from mwe_lemma.runtime.collector import collection_paused
from mwe_lemma.runtime.memo import Memo
from mwe_lemma.text.ranks import ABSENT, Ranks

WORDS = st.lists(st.text("abż’", max_size=3))


@given(WORDS, WORDS)
def test_a_word_has_its_first_place_or_none(listed, asked):
    ranks = Ranks(listed)
    expected = [listed.index(word) if word in listed else ABSENT for word in asked]
    assert [ranks.of(word) for word in asked] == ranks.of_each(asked).tolist() == expected


@given(WORDS, WORDS)
def test_marks_are_the_same_alone_and_together(listed, asked):
    lists = WordLists.of((word, 1 + len(word)) for word in listed)
    assert lists.marks_of_each(asked) == [lists.marks(word) for word in asked]


def test_levels_are_those_of_wordfreq():
    words = ["się", "ministerstwo", "zorbeksie", "\ud800"]
    expected = [round(100 * wordfreq.zipf_frequency(word, "pl")) for word in words[:3]] + [0]
    assert levels("pl").of_each(words) == [levels("pl").of(word) for word in words] == expected
    assert frequencies("pl")["się"] == expected[0]
    assert Levels().of_each(words) == [0] * len(words)


def test_an_unknown_frequency_list_is_named():
    with pytest.raises(ValueError, match="no frequency list named 'zz'"):
        levels("zz")


@given(st.lists(st.lists(st.integers(0, 20))))
def test_a_full_memo_still_has_every_key_that_was_asked_for(calls):
    memo = Memo(lambda keys: [-key for key in keys], size=5)
    given_out = [(keys, memo(keys)) for keys in calls]
    assert all(found[key] == -key for keys, found in given_out for key in keys)


def test_the_collector_runs_again_after_an_error():
    with pytest.raises(KeyError), collection_paused():
        assert not gc.isenabled()
        raise KeyError
    assert gc.isenabled()
