from random import Random

import pytest
import tiny_data

from mwe_lemma.languages.morphology import parse_tag
from mwe_lemma.languages.pl import POLISH
from mwe_lemma.languages.pl.declension import CASES, Analogy, Decliner, adjective
from mwe_lemma.text.mentions import Example, Mention
from mwe_lemma.text.split import split_words
from wiki_silver.generated.noise import respell, vary_context
from wiki_silver.generated.pl.collocations import read_collocations
from wiki_silver.generated.pl.corpus import Corpus
from wiki_silver.generated.pl.dictionaries import read_units
from wiki_silver.generated.pl.kinds import KINDS
from wiki_silver.generated.pl.raw_slots import read_name_slots
from wiki_silver.generated.pl.stock import Stock


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tiny_data.write(tmp_path_factory.mktemp("data")) / "pl"


@pytest.fixture(scope="module")
def stock(folder, sgjp):
    text = folder / "tagged/nkjp-part.conllu.gz"
    return Stock(text, folder / "phrase-dictionaries", folder / "names", 20_000, sgjp)


def test_phrases_from_tagged_text(folder, sgjp):
    corpus = Corpus(folder / "tagged/nkjp-part.conllu.gz", sgjp)
    found = {e.mention.phrase: e.lemma for examples in corpus.phrases.values() for e in examples}
    expected = {
        "Unii Wolności": "Unia Wolności",
        "premiera Jana Nowaka": "premier Jan Nowak",
        "polskich szkołach": "polskie szkoły",
        "polskich": "polski",
        "Austriakami": "Austriak",
        "10 maja": "10 maja",
    }
    assert expected.items() <= found.items()


def test_only_patterns_that_parse_are_used(folder, sgjp):
    units = read_units(folder / "phrase-dictionaries", Decliner(sgjp))
    assert [(forms[0], forms[1], number) for forms, number in units] == [
        ("osoba fizyczna", "osoby fizycznej", "sg"),
        ("osoby fizyczne", "osób fizycznych", "pl"),
    ]


@pytest.mark.parametrize("lemma", ["nowy", "polski", "drugi", "tani", "duży"])
@pytest.mark.parametrize(
    ("number", "gender"), [("sg", "m1"), ("sg", "m3"), ("sg", "f"), ("sg", "n"), ("pl", "f")]
)
def test_the_rule_for_adjectives_agrees_with_sgjp(sgjp, lemma, number, gender):
    forms = Decliner(sgjp).known(lemma, "adj", number, gender, "pos")
    assert adjective(forms[0], number, gender) == forms


def test_a_nation_is_not_declined_as_the_surname(sgjp):
    assert Decliner(sgjp).known("Polak", "subst", "pl", "m1")[:2] == ("Polacy", "Polaków")


def test_an_unknown_name_declines_like_a_known_one(sgjp):
    forms = Analogy(Decliner(sgjp), ["Kennedy"], ["m1"]).decline("Zorredy")
    assert forms[:2] == ("Zorredy", "Zorredy’ego")


def test_every_kind_keeps_its_words_and_is_seeded(stock):
    for make in KINDS.values():
        for seed in range(100):
            example = respell(make(stock, Random(seed)), POLISH, Random(seed))
            assert example == respell(make(stock, Random(seed)), POLISH, Random(seed))
            assert split_words(example.lemma).gaps == split_words(example.mention.phrase).gaps


def test_the_vocabulary_takes_base_forms_alone(stock):
    loans = set(stock.vocabulary.words["loan"])
    assert "The" in loans
    assert not loans & {"Twittera", "Facebooku", "Ktory", "Sie"}
    assert {"Kraków", "Warszawa"} <= set(stock.vocabulary.words["place"])


def test_a_lone_street_name_keeps_its_street_word():
    street = Example(Mention("Mieszka przy ul. ", "Sienkiewicza"), "Sienkiewicza")
    for seed in range(200):
        assert (
            "ul."
            in vary_context(street, lambda: Mention("", "x"), Random(seed)).mention.left.lower()
        )


def test_a_quantity_takes_the_genitive_where_its_numeral_does(stock, sgjp):
    examples = [KINDS["quantity"](stock, Random(seed)) for seed in range(3000)]
    pairs = [words for example in examples if len(words := example.lemma.split()) == 2]
    for numerals, case in [(("pięć", "sto", "kilka"), "gen"), (("dwie", "trzy"), "nom")]:
        nouns = [noun for numeral, noun in pairs if numeral in numerals]
        tags = [[parse_tag(r.tag) for r in sgjp.readings(noun.lower())] for noun in nouns]
        assert len(nouns) > 10
        assert all(any(case in tag.cases for tag in own) for own in tags)


def test_raw_text_gives_a_slot_only_where_the_case_is_certain(sgjp):
    lines = ["Mieszka w Katowicach od lat.", "Zwiedza Katowice co rok.", "Stoi przy ul. Asnyka."]
    [(kind, slot)] = read_name_slots(lines, sgjp)
    assert (kind, slot.left, CASES[slot.case]) == ("place", "Mieszka w ", "loc")


def test_a_phrase_is_cited_in_the_plural_only_if_text_knows_no_singular(sgjp):
    lines = ["o wodach gruntowych i studniach głębinowych"] * 20 + ["ze studnią głębinową"] * 2
    assert set(read_collocations(lines, sgjp)) == {"wody gruntowe", "studnia głębinowa"}
