"""Merging mentions within a text, and names across texts, apart from any network."""

import numpy as np
import pytest

from mwe_lemma import Lemma, NameCount, merge_names
from mwe_lemma.names.labels import KINDS
from mwe_lemma.names.merging import Found, merge_mentions
from mwe_lemma.names.votes import vote_on_lemmas


def names(*mentions):
    """Each is `lemma/KIND`, and in brackets if it glosses the one before."""
    found = []
    for place, mention in enumerate(mentions):
        lemma, kind = mention.strip("()").split("/")
        kinds = np.array([float(own == kind) for own in KINDS])
        given = Lemma(lemma, lemma, 1.0, (), "model", "pl", start=place, end=place + 1)
        found.append(Found(given, kinds, 1.0, mention.startswith("(")))
    return merge_mentions(found)


@pytest.mark.parametrize(
    ("mentions", "expected"),
    [
        (["Barnier/PER", "Michel Barnier/PER"], [("Michel Barnier", 2)]),
        (
            ["Jean-Claude Juncker/PER", "J. Juncker/PER", "Juncker/PER"],
            [("Jean-Claude Juncker", 3)],
        ),
        (
            ["Jan Nowak/PER", "Anna Nowak/PER", "Nowak/PER"],
            [("Jan Nowak", 1), ("Anna Nowak", 1), ("Nowak", 1)],
        ),
        (["Jan Kowalski/PER", "Kowalska/PER"], [("Jan Kowalski", 1), ("Kowalska", 1)]),
        (["Jack London/PER", "London/LOC"], [("Jack London", 1), ("London", 1)]),
        (["Jarosław/PER", "Jarosław/LOC"], [("Jarosław", 1), ("Jarosław", 1)]),
        (["DONALD TUSK/PER", "Donald Tusk/PER"], [("Donald Tusk", 2)]),
        (["O'Leary/PER", "O’Leary/PER", "O’Leary/PER"], [("O’Leary", 3)]),
        (["UE/ORG", "Unia Europejska/ORG"], [("Unia Europejska", 2)]),
        (["Prawo i Sprawiedliwość/ORG", "PiS/ORG"], [("Prawo i Sprawiedliwość", 2)]),
        (["Partia Niepodległości/ORG", "(UKIP/ORG)", "UKIP/ORG"], [("Partia Niepodległości", 3)]),
        (["Jan Nowak/PER", "(PSL/ORG)"], [("Jan Nowak", 1), ("PSL", 1)]),
        (["Nowy Jork/LOC", "(USA/LOC)"], [("Nowy Jork", 1), ("USA", 1)]),
        (
            ["Unia Europejska/ORG", "Uniwersytet Ekonomiczny/ORG", "UE/ORG"],
            [("Unia Europejska", 1), ("Uniwersytet Ekonomiczny", 1), ("UE", 1)],
        ),
    ],
)
def test_mentions_merge_under_the_fullest_base_form(mentions, expected):
    assert [(name.lemma, len(name.mentions)) for name in names(*mentions)] == expected


def test_mentions_vote_on_the_kind():
    [name] = names("Verdi/ORG", "Verdi/PER", "Verdi/ORG")
    assert (name.kind, name.confidence) == ("ORG", pytest.approx(2 / 3))


def test_forms_vote_on_the_lemma():
    unsure = Lemma("Barniera", "Barniera", 0.6, (("Barnier", 0.3),), "model", "pl")
    sure = Lemma("Michel Barnier", "Michel Barnier", 0.99, (), "model", "pl")
    assert vote_on_lemmas([unsure])[0].lemma == "Barniera"
    assert vote_on_lemmas([unsure, sure])[0].lemma == "Barnier"


def test_across_texts_only_what_is_safe_merges():
    texts = [
        names("Donald Tusk/PER", "Tusk/PER", "Unia Europejska/ORG", "UE/ORG"),
        names("Tusk/PER", "UE/ORG", "Jarosław/PER"),
        names("DONALD TUSK/PER", "Jarosław/LOC"),
    ]
    assert merge_names(iter(texts)) == [
        NameCount("Donald Tusk", "PER", 3, 2, ("Donald Tusk", "Tusk", "DONALD TUSK")),
        NameCount("Unia Europejska", "ORG", 3, 2, ("UE", "Unia Europejska")),
        NameCount("Jarosław", "LOC", 1, 1, ("Jarosław",)),
        NameCount("Jarosław", "PER", 1, 1, ("Jarosław",)),
        NameCount("Tusk", "PER", 1, 1, ("Tusk",)),
    ]


def test_an_acronym_with_two_expansions_stays_apart():
    texts = [
        names(f"{full}/ORG", "UE/ORG") for full in ("Unia Europejska", "Uniwersytet Ekonomiczny")
    ]
    assert [name.count for name in merge_names([*texts, names("UE/ORG")])] == [2, 2, 1]


def test_a_text_in_sections_counts_as_one_document():
    sections = names("UE/ORG") + names("Unia Europejska/ORG", "UE/ORG") + names("UE/ORG")
    assert [(name.count, name.documents) for name in merge_names([sections])] == [(4, 1)]
