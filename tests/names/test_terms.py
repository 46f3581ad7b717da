import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mwe_lemma.names import terms

BUSINESS = [
    "Działalność gospodarcza jest wolna.",
    "Spółka prowadzi działalność gospodarczą.",
    "Nie wolno zakazać działalności\ngospodarczej.",
    "Urzędy skarbowe są czynne. Byłem w urzędzie skarbowym.",
]


def counted(lemmatizer, texts):
    return {term.lemma: term.count for term in lemmatizer.find_terms(texts)}


def test_cases_and_numbers_merge_and_the_best_is_first(polish):
    business, office = polish.find_terms(BUSINESS)
    assert (business.lemma, business.count, business.score) == ("działalność gospodarcza", 3, 3)
    assert business.forms[1:] == ("działalność gospodarczą", "działalności gospodarczej")
    assert (office.lemma, office.forms) == (
        "urząd skarbowy",
        ("urzędy skarbowe", "urzędzie skarbowym"),
    )
    assert polish.find_terms(iter(BUSINESS), top=1) == [business]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Zgodę wydaje Prezes Rady Ministrów.", {"Prezes Rady Ministrów": 1}),
        (
            "Zgodę wydaje Prezes Rady Ministrów. Rada Ministrów obraduje.",
            {"Prezes Rady Ministrów": 1, "Rada Ministrów": 2},
        ),
        ("Minister określi to w drodze rozporządzenia.", {}),
        ("Rozmawiałem z bratem Jana Kowalskiego.", {}),
        ("Stosuje się zasady określone w niniejszej ustawie.", {}),
        ("Kupił papiery wartościowe w banku.", {"papiery wartościowe": 1}),
        ("Podpisał umowę o pracę. " * 3, {"umowa o pracę": 3}),
        ("Prowadzi działal-\nność gospo\u00addarczą.", {"działalność gospodarcza": 1}),
    ],
)
def test_only_whole_phrases_count(polish, text, found):
    assert counted(polish, text) == found


def test_counts_made_apart_add_up(polish):
    total = terms.new_counts("pl")
    for text in BUSINESS:
        own = terms.new_counts("pl")
        for sentence in polish.lemmatize_text(text):
            own.add_sentence(sentence)
        total.add(pickle.loads(pickle.dumps(own)))
    assert terms.best_terms(total, polish, None) == polish.find_terms(BUSINESS)


def test_bad_arguments_are_named(polish, norwegian):
    assert polish.find_terms([None, float("nan"), ""]) == []
    with pytest.raises(TypeError, match="text 1 is not a string"):
        polish.find_terms(["a", 5])
    with pytest.raises(TypeError, match="not a whole dict"):
        polish.find_terms({"a.txt": "a"})
    with pytest.raises(ValueError, match="top must be at least 1"):
        polish.find_terms([], top=0)
    with pytest.raises(ValueError, match="no terms for no, only for pl"):
        norwegian.find_terms([])


WORDS = "umowa o pracę i nowej spółki + ++ 5 art. Jana w celu , ZUS 😀 \n".split(" ")


@settings(max_examples=40)
@given(st.lists(st.sampled_from(WORDS), max_size=20))
def test_any_text_gives_distinct_ranked_terms(polish, words):
    found = polish.find_terms([" ".join(words)] * 3)
    assert len({term.lemma.lower() for term in found}) == len(found)
    assert [term.score for term in found] == sorted((term.score for term in found), reverse=True)
    assert all(term.score > 0 and " " in term.lemma and term.count % 3 == 0 for term in found)
