"""Web text, PDFs, chat and headlines. The cases are model-labelled."""

import functools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mwe_lemma
from mwe_lemma.evaluation.word_cases import case_name, is_right, read_cases
from tests.paths import TESTS

load = functools.cache(mwe_lemma.load)

# The cases that the embedded models fail, from `benchmarks/everyday_text.py --failing FILE`.
FAILING = set((TESTS / "words/failing-cases.txt").read_text("utf-8").splitlines())


def cases():
    for name in ("sentences.tsv", "everyday-words.tsv"):
        for case in read_cases(TESTS / "words" / name):
            key = case_name(case)
            marks = [pytest.mark.xfail(strict=True)] if key in FAILING else []
            yield pytest.param(case, id=key, marks=marks)


@pytest.mark.parametrize("case", list(cases()))
def test_a_case(case):
    assert is_right(load(case["language"]), case)


def cut(language, text, **options):
    sentences = load(language).lemmatize_text(text, **options)
    return [text[words[0].start : words[-1].end] for words in sentences]


@pytest.mark.parametrize(
    ("language", "form", "lemma"),
    [
        *[
            ("nb", form, form)
            for form in ["vg.no/sport", "spiegel.de", "#turene", "@kari.n", ":-)"]
        ],
        *[("pl", form, form) for form in ["zdjęcia.JPG", "dane.xyzw", "C:\\akta\\umowy.txt", "<3"]],
        ("pl", "Harry'ego", "Harry"),
        ("nb", "Nils’", "Nils"),
        ("nb", "barne-\nhagene", "barnehage"),
        ("nb", "bi\u00ad\r\n  lene", "bil"),
        ("pl", "koń-\n\fcówki", "końcówka"),
        ("nb", "katal-\nog", "katalog"),
        ("nb", "tv-\nserien", "tv-serie"),
        ("nb", "NATO-\nlandene", "NATO-land"),
        ("pl", "samo-\nchodami", "samochód"),
        ("pl", "polsko-\nniemieckie", "polsko-niemiecki"),
        ("pl", "czarno-\n-białe", "czarno-biały"),
    ],
)
def test_a_token_is_whole_and_has_its_lemma(language, form, lemma):
    text = f"Se {form} her" if language == "nb" else f"Mam {form} tutaj"
    words = [word for words in load(language).lemmatize_text(text) for word in words]
    assert [(text[w.start : w.end], w.lemma) for w in words[1:-1]] == [(form, lemma)]


@pytest.mark.parametrize(
    ("language", "text", "forms"),
    [
        ("nb", "olje-\nog gass", "olje- og gass"),
        ("nb", "vi spiste.det var godt", "vi spiste . det var godt"),
        ("nb", "f.eks på 1.plass", "f.eks på 1.plass"),
        ("pl", "kupiłam buty.to tyle", "kupiłam buty . to tyle"),
        ("oc", "Lo dròlle deu partir", "Lo dròlle deu partir"),
        ("oc", "Se deu", "Se deu"),
        ("oc", "Lo filh deu mèstre", "Lo filh de lo mèstre"),
    ],
)
def test_words_are_parted(language, text, forms):
    words = [word for words in load(language).lemmatize_text(text) for word in words]
    assert [word.form for word in words] == forms.split()


@pytest.mark.parametrize(
    ("language", "marked"),
    [
        ("nb", "Slik gjør du:¶\n1. Kok vannet¶\n2. Ha i pastaen¶\n3. Rør godt"),
        ("nb", "Kjære kunde,¶\nTakk for bestillingen¶\nVi sender varene i morgen."),
        ("nb", "Vi selger ost og melk osv.¶ Kari står i kassen."),
        ("nb", "Se tvl. § 5-7 og pbl. § 2 om det."),
        ("nb", "Maks. antall er ti, min. fem."),
        ("pl", "W 1999 r. Sejm uchwalił ustawę.¶ Mam 5 zł.¶ Kupię bułkę."),
        ("pl", "Spotkał prof.\nNowaka przy ul.\nPolnej."),
        ("pl", "– Idziesz? – zapytał."),
        ("pl", "czy są inne?¶ nie wiem"),
    ],
)
def test_sentences_end_at_the_marks(language, marked):
    assert cut(language, marked.replace("¶", "")) == [part.strip() for part in marked.split("¶")]


@pytest.mark.parametrize(
    ("language", "headline", "lemmas"),
    [
        ("nb", "Her Er De Beste Hyttene I Norge", "her være de god hytte i Norge"),
        ("nb", "Kommunen Stenger Skolene på Mandag", "kommune stenge skole på mandag"),
        ("nb", "LANDENE VIL STYRKE NATO", "land ville styrke NATO"),
        ("pl", "Tanie Loty Do Rzymu Na Wiosnę", "tani lot do Rzym na wiosna"),
    ],
)
def test_a_headline_is_one_sentence_of_common_words(language, headline, lemmas):
    [words] = load(language).lemmatize_text(headline)
    assert [word.form for word in words] == headline.split()
    assert " ".join(word.lemma for word in words) == lemmas


def test_a_name_in_a_plain_sentence_keeps_its_capitals():
    [words] = load("nb").lemmatize_text("Vi møtte Bjørn Berg Strand.")
    assert [word.lemma for word in words[2:5]] == ["Bjørn", "Berg", "Strand"]


@settings(max_examples=40, derandomize=True)
@given(st.lists(st.lists(st.sampled_from(["Vi", "kom.", "bil-", "og", "Oslo", "?"]), min_size=1)))
def test_each_line_may_be_one_sentence(lines):
    lines = [" ".join(words) for words in lines]
    assert cut("nb", "\r\n".join(lines), sentence_per_line=True) == lines


@pytest.mark.parametrize(
    ("left", "phrase", "lemma"),
    [
        ("", "De forente stater", "De forente stater"),
        ("Han bor i", "De forente stater", "De forente stater"),
        ("Det er", "Statens vegvesens", "Statens vegvesen"),
        ("Hun jobber i", "Leger uten grenser", "Leger uten grenser"),
        ("", "Universitetet i Oslo", "Universitetet i Oslo"),
        ("", "Røde biler", "rød bil"),
        ("", "Reisene til Oslo", "reise til Oslo"),
    ],
)
def test_a_name_keeps_its_words_less_a_genitive(left, phrase, lemma):
    assert load("nb").lemmatize_phrases([(left, phrase)])[0].lemma == lemma


@pytest.mark.parametrize(
    "sentences",
    [
        ["Spotkanie jest od godz. 8.30.", "Św. Jan żył dawno."],
        ["Nowak mieszka przy ul. Długiej 5 m. 3.", "Urodził się w Łodzi."],
    ],
)
def test_a_time_or_a_flats_number_ends_its_own_sentence(polish, sentences):
    text = " ".join(sentences)
    assert [text[s[0].start : s[-1].end] for s in polish.lemmatize_text(text)] == sentences
