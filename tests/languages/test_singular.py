import functools

import pytest

import mwe_lemma
from mwe_lemma.engines import open_word_lists
from mwe_lemma.languages.pl import POLISH
from mwe_lemma.model_folder import open_embedded
from mwe_lemma.text.mentions import Mention


@functools.cache
def singulariser():
    return POLISH.singulariser(open_word_lists(open_embedded("pl")))


def singular(lemma, sgjp, left="o ", form=None):
    return singulariser().rank([(lemma, 1.0)], Mention(left, form or lemma))[0][0]


@pytest.mark.parametrize(
    ("plural", "expected"),
    [
        ("kampanie wyborcze", "kampania wyborcza"),
        ("prace budowlane", "praca budowlana"),
        ("nowe systemy operacyjne", "nowy system operacyjny"),
        ("polscy żołnierze", "polski żołnierz"),
        ("małe dzieci", "małe dziecko"),
        ("młodzi ludzie", "młody człowiek"),
        ("prawa człowieka", "prawo człowieka"),
        ("rady gmin", "rada gmin"),
        ("części mowy", "część mowy"),
        ("muzea narodowe", "muzeum narodowe"),
        ("prawa i obowiązki", "prawo i obowiązek"),
        ("szkoły podstawowe i średnie", "szkoła podstawowa i średnia"),
        ("szkoły podstawowe i małe przedszkola", "szkoła podstawowa i małe przedszkole"),
        ("biało-czerwone flagi", "biało-czerwona flaga"),
        ("granice polsko-czeskie", "granica polsko-czeska"),
        ("bardzo pilne telegramy zamówione", "bardzo pilny telegram zamówiony"),
        ("ustawy przyjęte przez Sejm", "ustawa przyjęta przez Sejm"),
        ("lepsze rozwiązania", "lepsze rozwiązanie"),
        ("usługi blockchainowe", "usługa blockchainowa"),
        ("wina czerwone", "wino czerwone"),
        ("KAMPANIE WYBORCZE", "KAMPANIA WYBORCZA"),
        ("diody LED", "dioda LED"),
        ("stopy procentowe", "stopa procentowa"),
        ("karty kredytowe", "karta kredytowa"),
        ("kary śmierci", "kara śmierci"),
        ("drony bojowe", "dron bojowy"),
        ("młodzi Ukraińcy", "młody Ukrainiec"),
        ("bogaci Niemcy", "bogaty Niemiec"),
        ("młode Polki", "młoda Polka"),
        ("powerbanki solarne", "powerbank solarny"),
        ("wkrętarki akumulatorowe", "wkrętarka akumulatorowa"),
        ("roboty koszące", "robot koszący"),
        ("„buty sportowe”", "„but sportowy”"),
        ("kurtki (damskie)", "kurtka (damska)"),
        ("czarne, skórzane kurtki damskie", "czarna, skórzana kurtka damska"),
        ("nowe, tanie i szybkie samochody", "nowy, tani i szybki samochód"),
        ("Sony telewizory", "Sony telewizor"),
        ("bluzy nike męskie", "bluza nike męska"),
        ("telewizory 55 cali", "telewizor 55 cali"),
        ("lozka pietrowe", "lozko pietrowe"),
        ("e-maile służbowe", "e-mail służbowy"),
    ],
)
def test_a_plural_goes_to_the_singular(sgjp, plural, expected):
    assert singular(plural, sgjp) == expected
    assert singular(expected, sgjp) == expected


def test_the_form_tells_twins_apart(sgjp):
    assert singular("listy polecone", sgjp, form="listów poleconych") == "list polecony"
    assert singular("listy wyborcze", sgjp, form="list wyborczych") == "lista wyborcza"


@pytest.mark.parametrize(
    "lemma",
    [
        *["Katowice", "katowice", "Stany Zjednoczone", "STANY ZJEDNOCZONE", "Zakłady Mięsne"],
        *["„Wiadomości”", "Tatry", "drzwi wejściowe", "wybory parlamentarne", "dane osobowe"],
        *[
            "okulary",
            "sklepy.example",
            "oboje rodziców",
            "dane techniczne firmy",
            "https://example.org/kurtki",
            "www.example.org/buty",
            "biuro@example.org/nowe",
            "siły zbrojne",
            "sneakersy damskie",
            "prawo jazdy",
            "muzeum sztuki",
            "bogate Niemcy",
            "słoneczne Włochy",
            "targi książki",
            "media społecznościowe",
            "nożyczki",
            "dwie godziny",
            "wina",
            "prawa ręka",
            "pani minister",
            "",
            "…",
            "menu",
        ],
    ],
)
@pytest.mark.parametrize("left", ["", "o "])
def test_names_and_nouns_without_a_singular_stay(sgjp, lemma, left):
    assert singular(lemma, sgjp, left) == lemma


def test_a_capital_marks_a_name_but_for_a_sentences_start(sgjp):
    assert singular("Gwiezdne wojny", sgjp, "Ogląda ") == "Gwiezdne wojny"
    assert singular("Kampanie wyborcze", sgjp, "Koniec. ") == "Kampania wyborcza"


def test_the_calls_and_commands_take_a_number(polish, sgjp, run, tmp_path):
    context, phrase, lemma = "Mówi o", "kampaniach wyborczych", "kampania wyborcza"
    assert mwe_lemma.lemmatize_phrase(context, phrase) == "kampanie wyborcze"
    assert mwe_lemma.lemmatize_phrase(context, phrase, number="singular") == lemma
    [span] = polish.lemmatize_spans(f"{context} {phrase}", [(7, 28)], n_best=9, number="singular")
    assert span.lemma == lemma not in dict(span.alternatives)
    assert run("phrase", phrase, "--number", "singular")[1] == lemma + "\n"
    (tmp_path / "in.csv").write_text(f"context,phrase\n{context},{phrase}\n", "utf-8")
    assert lemma in run("table", tmp_path / "in.csv", "-", "--number", "singular")[1]
    with pytest.raises(ValueError, match="'keep' or 'singular'"):
        polish.lemmatize_phrases([], number="plural")


def test_an_override_wins(sgjp):
    own = mwe_lemma.load("pl", overrides={"pracach": "prace"})
    assert own.lemmatize_phrases([("o", "pracach")], number="singular")[0].lemma == "prace"


@pytest.mark.parametrize(
    ("overrides", "phrase", "lemma"),
    [
        ({"kurtki": "kurtki"}, "kurtki damskie", "kurtki damskie"),
        ({"kurtek": "kurtki"}, "nowych kurtek damskich", "nowe kurtki damskie"),
        ({"kurtki damskie": "kurtki damskie"}, "kurtek damskich", "kurtki damskie"),
        ({"listy": "list"}, "listy wyborcze", "list wyborczy"),
    ],
)
def test_adjectives_agree_with_an_overridden_noun(sgjp, overrides, phrase, lemma):
    own = mwe_lemma.load("pl", overrides=overrides)
    assert own.lemmatize_phrases([phrase], number="singular")[0].lemma == lemma


def test_a_close_choice_of_noun_lowers_the_confidence(polish, sgjp):
    phrases = ["roboty przemysłowe", "kampanie wyborcze"]
    close, plain = polish.lemmatize_phrases(phrases, number="singular")
    assert close.confidence < 0.9 < plain.confidence
