import csv
import math
from pathlib import Path
from random import Random

import pytest

import mwe_lemma
from mwe_lemma import Inflection
from mwe_lemma.languages.inflection import CASES
from mwe_lemma.languages.pl import endings
from mwe_lemma.languages.pl import sgjp as dictionary
from mwe_lemma.text.split import split_words

with Path(__file__).with_name("inflection.tsv").open(encoding="utf-8", newline="") as file:
    ROWS = [
        (row["phrase"], row["case"], row["form"]) for row in csv.DictReader(file, delimiter="\t")
    ]

# A base form, a case, and the form.
KINDS = """
Jan Nowak zwany dalej Najemcą | inst | Janem Nowakiem zwanym dalej Najemcą
Jan Nowak syn Piotra | dat | Janowi Nowakowi synowi Piotra
Jan Nowak - prezes | gen | Jana Nowaka - prezesa
Jan Nowak - Prezes Zarządu | inst | Janem Nowakiem - Prezesem Zarządu
Anna Nowak, prezes | dat | Annie Nowak, prezes
Ewa Lis córka Piotra zamieszkała w Łodzi | inst | Ewą Lis córką Piotra zamieszkałą w Łodzi
Jan Lis (zwany dalej „Najemcą”) i Ewa Maj | gen | Jana Lisa (zwanego dalej „Najemcą”) i Ewy Maj
Jan Lis prowadzący sklep położony w Łodzi | gen | Jana Lisa prowadzącego sklep położony w Łodzi
Drewbud sp. z o.o. zwana dalej Najemcą | gen | Drewbudu sp. z o.o. zwanej dalej Najemcą
Pan(i) Jan Nowak | inst | Panem(ią) Janem Nowakiem
Pan/Pani Jan Nowak | dat | Panu/Pani Janowi Nowakowi
Jan Kozioł | dat | Janowi Kozłowi
Paweł Gołąb | dat | Pawłowi Gołębiowi
Michal Wrobel | dat | Michalowi Wroblowi
Dmytro Melnyk | dat | Dmytrowi Melnykowi
Pavlo Bondar | loc | Pavle Bondarze
Yoko Ono | dat | Yoko Ono
Mike Brown | inst | Mikiem Brownem
Jake Brown | inst | Jakiem Brownem
John Smith | loc | Johnie Smisie
Robert FICO | inst | Robertem FICĄ
Ludwig Mies van der Rohe | inst | Ludwigiem Miesem van der Rohem
Wysokie Mazowieckie | loc | Wysokiem Mazowieckiem
Aleksandra Sroka | dat | Aleksandrze Sroce
Jana Wrona | dat | Janie Wronie
Pan Prezes Jan Nowak | voc | Panie Prezesie Janie Nowaku
pan Nowak | voc | panie Nowak
Szanowna Pani Dyrektor | acc | Szanowną Panią Dyrektor
Szanowni Państwo | dat | Szanownym Państwu
Kochana Ania | voc | Kochana Aniu
dr hab. inż. Paweł Kozioł | gen | dr hab. inż. Pawła Kozła
pani mecenas Katarzyna Wójcik-Zielińska | dat | pani mecenas Katarzynie Wójcik-Zielińskiej
minister zdrowia Izabela Leszczyna | inst | minister zdrowia Izabelą Leszczyną
prezes zarządu Piotr Lis | inst | prezesem zarządu Piotrem Lisem
sędzia Anna Maj | gen | sędzi Anny Maj
sędzia Jan Maj | gen | sędziego Jana Maja
radca prawny Anna Maj | gen | radcy prawnego Anny Maj
córka Jana Nowaka | dat | córce Jana Nowaka
Nowak Anna | dat | Nowak Annie
JAN KOWALSKI | inst | JANEM KOWALSKIM
marek zając | dat | markowi zającowi
A. Kowalska | gen | A. Kowalskiej
Jan Paweł II | loc | Janie Pawle II
święty Jan Nepomucen | gen | świętego Jana Nepomucena
Piotr Siborenko | dat | Piotrowi Siborence
Piotr Pielesiek | gen | Piotra Pieleśka
Ludwig van Beethoven | gen | Ludwiga van Beethovena
George Clooney | gen | George'a Clooneya
Henry Ford | dat | Henry'emu Fordowi
Ursula von der Leyen | inst | Ursulą von der Leyen
Anna i Jan Kowalscy | dat | Annie i Janowi Kowalskim
państwo Nowakowie | gen | państwa Nowaków
państwo polskie | inst | państwem polskim
Kraków, Łódź i Poznań | loc | Krakowie, Łodzi i Poznaniu
Bielsko-Biała | loc | Bielsku-Białej
Tychy | gen | Tychów
siostra Faustyna | dat | siostrze Faustynie
żona Stanisława | dat | żonie Stanisława
Busko-Zdrój | gen | Buska-Zdroju
Ostrów Mazowiecka | gen | Ostrowi Mazowieckiej
Kostrzyn nad Odrą | loc | Kostrzynie nad Odrą
Rypułtowice | gen | Rypułtowic
Zatrostyniec | loc | Zatrostyńcu
Tel Awiw | loc | Tel Awiwie
Los Angeles | loc | Los Angeles
gmina Limanowa | loc | gminie Limanowa
ul. Długa 5, 00-001 Warszawa | loc | ul. Długiej 5, 00-001 Warszawa
ul. Stefana Łyszkiewicza | loc | ul. Stefana Łyszkiewicza
al. Jerozolimskie 5 | loc | al. Jerozolimskich 5
Wydział Prawa i Administracji | loc | Wydziale Prawa i Administracji
Wydział Prawno-Ekonomiczny | gen | Wydziału Prawno-Ekonomicznego
Sąd Okręgowy w Płocku, II Wydział Karny | inst | Sądem Okręgowym w Płocku, II Wydziałem Karnym
PKO Bank Polski S.A. | inst | PKO Bankiem Polskim S.A.
Przedsiębiorstwo Handlowe „Alfa” sp. z o.o. | dat | Przedsiębiorstwu Handlowemu „Alfa” sp. z o.o.
„Gazeta Wyborcza” | loc | „Gazecie Wyborczej”
Rada UE | loc | Radzie UE
Legia Warszawa | inst | Legią Warszawa
prezydent Polski | dat | prezydentowi Polski
teoria prawa | acc | teorię prawa
ZUS | loc | ZUS-ie
NFZ | loc | NFZ
PZU SA | gen | PZU SA
Zamawiający | acc | Zamawiającego
umowa zlecenie | inst | umową zleceniem
ta umowa | acc | tę umowę
czarny kot | acc | czarnego kota
nowy laptop | acc | nowy laptop
30-dniowy termin | loc | 30-dniowym terminie
zolte swiatlo | inst | zoltym swiatlem
dwie osoby | inst | dwiema osobami
dwoje dzieci | inst | dwojgiem dzieci
dwadzieścia dwa dni | gen | dwudziestu dwóch dni
dwa tysiące złotych | loc | dwóch tysiącach złotych
14 dni roboczych | loc | 14 dniach roboczych
3 maja 2024 | loc | 3 maja 2024
"""
OWN_ROWS = [tuple(line.split(" | ")) for line in KINDS.strip().splitlines()]


pytestmark = pytest.mark.usefixtures("sgjp")


@pytest.mark.parametrize(("phrase", "case", "form"), ROWS + OWN_ROWS)
def test_a_phrase_in_a_case(polish, phrase, case, form):
    assert polish.inflect_phrases([phrase], case)[0].form == form


@pytest.mark.parametrize(
    ("phrase", "options", "form"),
    [
        ("Nowak", {"gender": "f"}, "Nowak"),
        ("Wilk", {"gender": "m"}, "Wilkowi"),
        ("profesor Nowak", {"gender": "f"}, "profesor Nowak"),
        ("Jan Kowalski", {"gender": "f"}, "Janowi Kowalskiemu"),
        ("Sąd Rejonowy", {"gender": "f"}, "Sądowi Rejonowemu"),
        ("nowy klient", {"number": "plural"}, "nowym klientom"),
        ("umowa o pracę", {"number": "plural"}, "umowom o pracę"),
        ("Kowalski", {"number": "plural"}, "Kowalskim"),
        ("dane osobowe", {"number": "plural"}, "danym osobowym"),
    ],
)
def test_number_and_gender_settle_what_the_phrase_leaves_open(phrase, options, form):
    assert mwe_lemma.inflect_phrase(phrase, "dat", **options) == form


@pytest.mark.parametrize(
    "phrase",
    ["biegać", "https://example.pl/dom", "Москва", "Pod Lasem", "nowego domu", "123", "", " "],
)
def test_what_cant_be_inflected_is_kept(polish, phrase):
    assert polish.inflect_phrases([phrase], "gen") == [Inflection(phrase, phrase, "gen", 0, "kept")]


@pytest.mark.parametrize(
    "name",
    ["Piotr Kowalski", "Jan Nowak", "Anna Nowak", "Katarzyna Wójcik", "dr Adam Lis", "John Smith"],
)
def test_a_name_that_is_inflected_already_is_kept(polish, name):
    forms = [polish.inflect_phrases([name], case)[0].form for case in CASES[1:-1]]
    assert polish.inflect_phrases(forms, "dat") == [
        Inflection(form, form, "dat", 0, "kept") for form in forms
    ]


def test_a_word_that_is_left_and_may_agree_lowers_the_confidence(polish):
    tail, left = polish.inflect_phrases(["Jan Nowak z Łodzi", "Jan Nowak: prezes"], "gen")
    assert left.confidence < 0.7 < tail.confidence


def test_a_guess_is_less_sure_than_the_dictionary(polish):
    listed, guessed = polish.inflect_phrases(["dom", "zorbeks"], "gen")
    assert (listed.source, guessed.source) == ("lexicon", "rule")
    assert 0 < guessed.confidence < listed.confidence < 1


def test_bad_arguments_are_named(polish):
    with pytest.raises(ValueError, match="nom, gen, dat, acc, inst, loc, voc, not 'abl'"):
        polish.inflect_phrases([], "abl")
    with pytest.raises(ValueError, match="'keep' or 'plural'"):
        polish.inflect_phrases(["dom"], "gen", number="singular")
    with pytest.raises(ValueError, match="gender"):
        polish.inflect_phrases(["dom"], "gen", gender="n")
    with pytest.raises(TypeError, match="not one string"):
        polish.inflect_phrases("dom", "gen")
    with pytest.raises(TypeError, match="item 1 has no phrase"):
        polish.inflect_phrases(["dom", None], "gen")
    with pytest.raises(ValueError, match=r"phrase 0 .* too long"):
        polish.inflect_phrases(["dom " * 300], "gen")


def test_errors_keep_passes_over_bad_items(polish):
    found = polish.inflect_phrases([math.nan, "dom " * 300, "dom"], "gen", errors="keep")
    assert [(own.form[:4], own.source) for own in found] == [
        ("", "kept"),
        ("dom ", "kept"),
        ("domu", "lexicon"),
    ]


def test_a_language_without_inflection_says_which_has_it():
    with pytest.raises(ValueError, match=r"no inflection.* for oc, only for pl"):
        mwe_lemma.inflect_phrase("ostal", "gen", language="oc")


def test_without_the_dictionary_it_says_what_it_needs(monkeypatch):
    monkeypatch.setattr(dictionary, "installed", lambda: None)
    with pytest.raises(ValueError, match="needs morfeusz2"):
        mwe_lemma.load("pl").inflect_phrases(["dom"], "gen")


def test_any_phrase_keeps_its_nominative_and_its_gaps(polish):
    random = Random(0)
    words = [word for row in ROWS + OWN_ROWS for word in row[0].split()]
    words += ["i", "a", "de", "-", "O'", "İ", "ß", "ǅ", "\ud800", "😀", "II", "1", "e", "y", "ii"]
    for _ in range(1500):
        chosen = random.choices(words, k=random.randint(1, 5))
        phrase = random.choice([" ", " ", " ", "-", ", ", ". ", "\n"]).join(chosen)
        phrase = random.choice([str, str, str.lower, str.upper])(phrase)
        gender, case = random.choice([None, "m", "f"]), random.choice(CASES)
        assert polish.inflect_phrases([phrase], "nom", gender=gender)[0].form == phrase
        number = random.choice(["keep", "plural"])
        found = polish.inflect_phrases([phrase], case, number=number, gender=gender)[0]
        assert len(found.form.split()) == len(phrase.split())
        assert split_words(found.form).gaps[0] == split_words(phrase).gaps[0]
        assert 0 <= found.confidence <= 1


@pytest.mark.parametrize(
    "lemma", ["szkoła", "noga", "mucha", "lista", "kula", "stacja", "nadzieja"]
)
def test_the_rule_for_feminine_nouns_agrees_with_sgjp(polish, lemma):
    listed = tuple(polish.inflect_phrases([lemma], case)[0].form for case in CASES)
    assert endings.feminine(lemma) == listed
