import pytest
from hypothesis import given
from hypothesis import strategies as st

from mwe_lemma.words.rules import Rule, derive, learn_rules, try_rules, with_whole_words

WORDS = st.text("abAB", min_size=1, max_size=8)


@pytest.mark.parametrize(
    ("form", "lemma", "rule"),
    [
        ("bilen", "bil", Rule("lower", "", "", "en", "")),
        ("Bilen", "bil", Rule("lower", "", "", "en", "")),
        ("Norges", "Norge", Rule("keep", "", "", "s", "")),
        ("NORGES", "Norge", Rule("title", "", "", "s", "")),
        ("planlagt", "planlegge", Rule("lower", "", "", "agt", "egge")),
        ("najnowszy", "nowy", Rule("lower", "naj", "", "szy", "y")),
        ("er", "være", Rule("lower", "", "", "er", "være", whole=True)),
    ],
)
def test_a_rule_prefers_suffixes(form, lemma, rule):
    assert derive(form, lemma) == rule


@given(WORDS | st.text(min_size=1), WORDS | st.text(min_size=1))
def test_a_rule_takes_its_form_to_its_lemma(form, lemma):
    assert derive(form, lemma).apply(form) == lemma


@given(WORDS, WORDS, WORDS)
def test_a_rule_replaces_only_its_own_letters(form, lemma, other):
    rule = derive(form, lemma)
    if rule.apply(other) is not None:
        assert other.lower().startswith(rule.old_prefix.lower())
        assert other.lower().endswith(rule.old_suffix.lower())


def test_a_vowel_change_meets_no_other_vowel():
    pairs = {("hang", "henge"): 5, ("sprang", "springe"): 5, ("rakk", "rekke"): 5}
    assert derive("hang", "henge").apply("strøk") is None
    assert list(try_rules(learn_rules(pairs), "strøk")) == []
    assert "trekke" in dict(try_rules(learn_rules(pairs), "trakk"))


def test_a_whole_word_rule_is_for_that_word_alone():
    assert derive("er", "være").apply("ber") is None
    table = with_whole_words(learn_rules({("er", "være"): 9}), [("er", "være")])
    assert (dict(try_rules(table, "er")), dict(try_rules(table, "ber"))) == ({"være": -1}, {})


def test_a_prefix_is_learned_with_its_suffix():
    table = learn_rules({(f"naj{stem}szy", f"{stem}y"): 8 for stem in ["now", "star", "młod"]})
    assert "słaby" in dict(try_rules(table, "najsłabszy"))


@given(st.lists(st.tuples(*[st.text("ab", min_size=1, max_size=6)] * 2), max_size=8))
def test_a_table_reaches_every_lemma_that_it_was_taught(pairs):
    table = with_whole_words(learn_rules(dict.fromkeys(pairs, 3)), pairs)
    assert all(form == lemma or lemma in dict(try_rules(table, form)) for form, lemma in pairs)
