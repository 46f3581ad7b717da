import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from mwe_lemma.text.hashing import Strings, hashes, keys
from mwe_lemma.text.rewrites import difference

WORDS = st.lists(st.text("abżø😀 ", max_size=9), max_size=6)


def keys_of(names):
    return keys("{}", hashes(names)).tolist()


@given(WORDS, st.integers(1, 5), st.integers(-99, 99), st.booleans())
def test_a_filled_template_has_the_key_of_its_text(words, count, number, flag):
    strings, numbers, flags = Strings(words), np.full(len(words), number), np.full(len(words), flag)
    found = keys("<{}|{} {}{}", strings.first(count), strings.last(count), numbers, flags)
    assert found.tolist() == keys_of([f"<{w[:count]}|{w[-count:]} {number}{flag}" for w in words])


@given(WORDS, st.text("ab", max_size=4))
def test_shared_starts_are_common_prefixes(words, other):
    found = Strings(words).shared_starts(Strings(["x", other]), np.ones(len(words), int))
    assert found.tolist() == [len(word) - difference(word, other)[0] for word in words]


def test_a_key_depends_on_no_other_string_and_never_changes():
    assert keys_of(["x" * 70_000, "is kot"])[1:] == keys_of(["is kot"]) == [1923150039]
    assert len({*keys_of([f"is {number}" for number in range(2000)])}) == 2000
