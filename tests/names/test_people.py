"""Men and women of one surname, couples, streets' patrons, and names at a long text's cuts."""

import pytest

from mwe_lemma.formats import documents


def people(lemmatizer, text):
    names = lemmatizer.find_names(text)
    return [(name.lemma, len(name.mentions)) for name in names if name.kind == "PER"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Anna Nowak leczy. Rozmawiałem z panem Nowakiem.", [("Anna Nowak", 1), ("Nowak", 1)]),
        ("Adam Nowak i jego żona, pani Nowak, przyszli.", [("Adam Nowak", 1), ("Nowak", 1)]),
        (
            "Anna Nowak i Jan Nowak wyszli. Rozmawiałem z Nowakiem, a potem z panią Nowak.",
            [("Anna Nowak", 2), ("Jan Nowak", 2)],
        ),
        ("Minister Nowak milczy. Rozmawiałem z Nowakiem.", [("Nowak", 2)]),
        ("Pani Nowak rozmawiała z panem Nowakiem.", [("Nowak", 1), ("Nowak", 1)]),
    ],
)
def test_a_man_and_a_woman_stay_apart(polish, sgjp, text, expected):
    assert people(polish, text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Anna i Jan Kowalscy kupili dom od Marii i Piotra Nowaków. Anna Nowak go wyceniła.",
            ["Anna i Jan Kowalscy", "Maria i Piotr Nowakowie", "Anna Nowak"],
        ),
        ("Rozmawiał z Adamem i Ewą Zielińskimi.", ["Adam i Ewa Zielińscy"]),
        ("Był u Ewy i Adama Brzdękalskich.", ["Ewa i Adam Brzdękalscy"]),
        ("Widział Annę i Piotra Nowaka.", ["Anna", "Piotr Nowak"]),
        ("Rozmawiał z Anną i Janem Kowalskim.", ["Anna", "Jan Kowalski"]),
    ],
)
def test_a_couple_is_one_mention(polish, sgjp, text, expected):
    assert people(polish, text) == [(lemma, 1) for lemma in expected]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Mieszka przy ulicy Adama Mickiewicza 5. Lubi wiersze Mickiewicza.",
            [("ulica Adama Mickiewicza", "LOC"), ("Mickiewicz", "PER")],
        ),
        ("Biuro jest na ul. gen. Józefa Bema.", [("ul. gen. Józefa Bema", "LOC")]),
        ("Wtedy wyszedł na ulicę Jan Nowak.", [("Jan Nowak", "PER")]),
    ],
)
def test_a_street_is_not_its_patron(polish, sgjp, text, expected):
    assert [(name.lemma, name.kind) for name in polish.find_names(text)] == expected


@pytest.mark.parametrize("unit", ["Jan Nowak śpi, ", "J. Nowak mieszka tutaj ", "Jan\nNowak, "])
def test_a_long_text_is_not_cut_inside_a_name(monkeypatch, unit):
    text = unit * 40
    for longest in range(100, 130):
        monkeypatch.setattr(documents, "LONGEST_PART", longest)
        parts = [part.text for part in documents._cut(documents.Document("long.txt"), [text])]
        assert "".join(parts) == text
        assert max(map(len, parts)) <= longest
        assert not any(part.startswith("Nowak") for part in parts)
