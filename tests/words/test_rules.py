import pytest
from hypothesis import given
from hypothesis import strategies as st

from mwe_lemma.words.rules import edited_prefixes, learn_rules, try_rules, with_irregular


@pytest.mark.parametrize(
    ("form", "lemma", "prefixes"),
    [
        ("bilen", "bil", ("", "")),
        ("planlagt", "planlegge", ("", "")),
        ("najnowszy", "nowy", ("naj", "")),
        ("er", "være", None),
    ],
)
def test_a_rule_prefers_suffixes(form, lemma, prefixes):
    assert edited_prefixes(form, lemma) == prefixes


def test_a_vowel_change_meets_no_other_vowel():
    pairs = {("hang", "henge"): 5, ("sprang", "springe"): 5, ("rakk", "rekke"): 5}
    assert list(try_rules(learn_rules(pairs), "strøk")) == []
    assert "trekke" in dict(try_rules(learn_rules(pairs), "trakk"))


def test_a_whole_word_rule_is_for_that_word_alone():
    table = with_irregular(learn_rules({("er", "være"): 9}), [("er", "være")])
    assert (dict(try_rules(table, "er")), dict(try_rules(table, "ber"))) == ({"være": -1}, {})


def test_a_prefix_is_learned_with_its_suffix():
    table = learn_rules({(f"naj{stem}szy", f"{stem}y"): 8 for stem in ["now", "star", "młod"]})
    assert "słaby" in dict(try_rules(table, "najsłabszy"))


@given(st.lists(st.tuples(*[st.text("ab", min_size=1, max_size=6)] * 2), max_size=8))
def test_a_table_reaches_every_lemma_that_it_was_taught(pairs):
    table = with_irregular(learn_rules(dict.fromkeys(pairs, 3)), pairs)
    assert all(form == lemma or lemma in dict(try_rules(table, form)) for form, lemma in pairs)
