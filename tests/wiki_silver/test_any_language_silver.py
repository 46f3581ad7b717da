"""Silver from a treebank and paradigms, on small inputs."""

import os
import subprocess
import sys
from pathlib import Path
from random import Random
from types import SimpleNamespace

import invented_language as invented
import pydantic
import pytest

from mwe_lemma.languages import Language, word_lists
from mwe_lemma.text.split import split_words
from mwe_lemma.training.any_language_silver import make_stock
from mwe_lemma.training.recipe.any_language import AnyLanguage
from wiki_silver.generated.any_language import sources
from wiki_silver.generated.any_language.dictionary import Dictionary, with_corrected_genders
from wiki_silver.generated.any_language.kinds import SHARES, make_generator
from wiki_silver.generated.any_language.lexemes import Cell, Lexeme, paradigm
from wiki_silver.generated.any_language.marks import listed_words
from wiki_silver.generated.any_language.tags import Kind, Tag, parse_tag

LANGUAGE = Language(code="xx", name="xx")
FILES = {"treebanks": ["treebank.conllu"], "paradigms": ["paradigms.tsv"]}
PARADIGMS = list(invented.paradigms("βδ"))
CASES = ["Nom", "Gen", "Dat", "Acc", "Loc", "Ins"]


def stock_of(folder, paradigms=PARADIGMS, treebank="", **keys):
    (folder / "treebank.conllu").write_text(invented.treebank("βγ") + treebank, "utf-8")
    (folder / "paradigms.tsv").write_text(invented.table(paradigms), "utf-8")
    return make_stock(AnyLanguage(**FILES | keys), LANGUAGE, folder)


def examples(stock, count, kind=None):
    shares = {name: float(name == kind) for name in SHARES} if kind else {}
    generator, random = make_generator(stock, shares), Random(1)
    return [generator.example(random) for _ in range(count)]


def forms(lexemes):
    return {lexeme.lemma: set(lexeme.forms) for lexeme in lexemes}


@pytest.fixture(scope="module")
def stock(tmp_path_factory):
    return stock_of(tmp_path_factory.mktemp("xx"))


@pytest.mark.parametrize(
    "text",
    [
        "n f pl loc",
        "<n><f><pl><loc>",
        "N;FEM;LOC;PL",
        "NOUN,femn plur,loct",
        "NOUN Case=Loc|Gender=Fem|Number=Plur",
    ],
)
def test_the_tagsets_are_read_alike(text):
    assert parse_tag(text) == Tag(Kind.NOUN, "Plur", "Loc", "Fem")


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("np cog ma sg nom", Kind.SURNAME),
        ("NOUN,inan,femn,Geox sing,nomn", Kind.PLACE),
        ("PROPN Case=Nom|NameType=Giv", Kind.FIRST_NAME),
        ("V;PST;PL", None),
    ],
)
def test_a_tag_gives_the_kind_of_word(text, kind):
    assert parse_tag(text).kind == kind


def test_a_comparative_has_its_own_nominative():
    rows = [
        ("nový", "nový", "adj m sg nom"),
        ("nového", "nový", "adj m sg gen"),
        ("novější", "nový", "adj comp m sg nom"),
        ("novějšího", "nový", "adj comp m sg gen"),
    ]
    assert forms(sources.from_rows(rows, {}, CASES).lexemes) == {
        "nový": {"nový", "nového"},
        "novější": {"novější", "novějšího"},
    }


@pytest.mark.parametrize(
    ("rows", "keys"),
    [
        (
            [("Lemma", "Tags", "Form"), *((lemma, tags, form) for form, lemma, tags in PARADIGMS)],
            {},
        ),
        (
            [(lemma, form, tags) for form, lemma, tags in PARADIGMS],
            {"columns": ["lemma", "form", "features"]},
        ),
        (
            [(form, lemma, tags.replace("LOC", "ESS")) for form, lemma, tags in PARADIGMS],
            {"tags": {"ESS": "Case=Loc"}},
        ),
    ],
)
def test_other_layouts_give_the_same_silver(stock, tmp_path, rows, keys):
    assert examples(stock_of(tmp_path, rows, **keys), 200) == examples(stock, 200)


def test_a_noun_without_a_gender_gets_that_of_its_like(tmp_path):
    rows = [
        (form, lemma, tags.replace("N;FEM;", "N;").replace("N;MASC;", "N;"))
        for form, lemma, tags in PARADIGMS
    ]
    dictionary = stock_of(tmp_path, rows).dictionary
    assert [lexeme.paradigm.gender for lexeme in dictionary.with_form("δαλυν")] == ["Fem"]


def test_the_treebank_extends_the_dictionary(stock):
    assert "γαλε" not in {form for form, _, _ in PARADIGMS}
    assert [lexeme.lemma for lexeme in stock.dictionary.with_form("γαλε")] == ["γαλα"]


def test_a_known_noun_gains_an_irregular_form(tmp_path):
    row = ("δαλλυ", "δαλα", "NOUN", "Case=Gen|Gender=Fem|Number=Plur", 0, "root")
    example = stock_of(tmp_path, treebank=invented.sentence([row])).corpus.examples["noun"][-1]
    assert (example.mention.phrase, example.lemma) == ("δαλλυ", "δαλε")


def test_agreeing_words_change_and_a_genitive_stays(tmp_path):
    features = "Case={}|Gender=Fem|Number=Plur".format
    sentence = invented.sentence(
        [
            ("στο", "στο", "ADP", "_", 3, "case"),
            ("Καλεδ", "καλω", "ADJ", features("Loc"), 3, "amod"),
            ("δαλεν", "δαλα", "NOUN", features("Loc"), 0, "root"),
            ("νεφεγ", "νεφω", "ADJ", features("Gen"), 5, "amod"),
            ("δομελ", "δομα", "NOUN", features("Gen"), 3, "nmod"),
        ]
    )
    found = stock_of(tmp_path, treebank=sentence).corpus.examples["phrase"][-3:]
    assert [(example.mention.phrase, example.lemma) for example in found] == [
        ("Καλεδ δαλεν", "Καλιε δαλε"),
        ("Καλεδ δαλεν νεφεγ δομελ", "Καλιε δαλε νεφεγ δομελ"),
        ("νεφεγ δομελ", "νεφιε δομε"),
    ]


def test_a_changed_word_is_the_nominative_of_its_own_number(stock):
    columns = [*invented.NOUNS.values(), *invented.ADJECTIVES.values()]
    changed = 0
    for mention, lemma in examples(stock, 3000):
        words = (split_words(text).words for text in (mention.phrase, lemma))
        for form, nominative in zip(*words, strict=True):
            changed += form != nominative
            assert form == nominative or any(
                form.removesuffix(ending) + column[0] == nominative
                for column in columns
                for ending in column[1:]
            )
    assert changed > 1500


def test_a_phrase_stands_where_its_case_does(stock):
    for mention, lemma in examples(stock, 300, "noun_phrase"):
        assert (mention.phrase == lemma) == mention.left.endswith("ιδου ")


def test_a_name_stays_after_its_generic_noun(tmp_path):
    stock = stock_of(tmp_path, words={"firms": "δαλα", "quotes": "«»"})
    quoted = [e for e in examples(stock, 400, "brand") if "«" in e.mention.phrase]
    after_noun = [e for e in quoted if not e.lemma.startswith("«")]
    assert after_noun
    assert all(e.mention.phrase.split("«")[1] == e.lemma.split("«")[1] for e in after_noun)
    assert any(e.mention.phrase != e.lemma for e in quoted if e.lemma.startswith("«"))


def test_a_model_word_and_a_rule_make_a_womans_surname(tmp_path):
    stock = stock_of(
        tmp_path,
        case_order=list(invented.CASES),
        declensions=[{"lemma": "Ξανθ", "forms": {"np cog ma sg": "Ξανθ Ξανθοκ Ξανθεμ/Ξανθυ"}}],
        womens_surnames={"": "ια"},
    )
    found = forms(stock.dictionary.lexemes)
    assert found["ξανθ"] == {"ξανθ", "ξανθοκ", "ξανθεμ", "ξανθυ"}
    assert found["ξανθια"] == {"ξανθια", "ξανθαγ", "ξανθαδ"}


def dictionary_of(levels, *declined):
    """With inanimate masculine nouns, each given as its nominative, genitive and instrumental."""
    rows = [
        (form, words.split()[0], f"n mi sg {case}")
        for words in declined
        for form, case in zip(words.split(), ("nom", "gen", "ins"), strict=True)
    ]
    dictionary = Dictionary(levels)
    for lexeme in sources.from_rows(rows, {}, CASES).lexemes:
        dictionary.add(lexeme)
    return dictionary


def test_a_listed_form_of_a_known_noun_is_no_lemma():
    levels = {"berlín": 400, "berlína": 380, "berlínem": 300}
    dictionary = dictionary_of(levels, "berlín berlínu berlínem", "mlýn mlýna mlýnem")
    dictionary.add_variants()
    assert [lexeme.lemma for lexeme in dictionary.with_form("berlína")] == ["berlín"]


def test_the_frequency_list_bears_out_nouns_and_not_verbs():
    known = {"hrad": 400, "hradu": 390, "hradem": 330}
    unknown = {"brexit": 300, "brexitu": 310, "brexitem": 220, "sám": 300}
    verb = {"berad": 300, "beradu": 300, "beradem": 250, "neberad": 250}
    stray = {"vlak": 200, "vlaku": 200, "vlakem": 150}
    levels = known | unknown | verb | stray
    dictionary = dictionary_of(levels, "hrad hradu hradem", "byt bytu bytem", "rok roku rokem")
    dictionary.add_strays(dict.fromkeys(stray, 450))
    dictionary.add_attested([], negation="ne")
    assert list(forms(dictionary.lexemes)) == ["hrad", "byt", "rok", "brexit"]


def test_the_marks_say_what_a_word_is_the_nominative_of(stock):
    marks = dict(listed_words(stock.dictionary, 10_000))
    assert [marks[word] for word in ("δαλα", "δανορ", "δαλε", "καλιε", "βαλυν")] == [
        word_lists.FEMININE,
        word_lists.MASCULINE,
        word_lists.PLURAL,
        word_lists.ADJECTIVE | word_lists.PLURAL,
        word_lists.OBLIQUE,
    ]
    assert len(list(listed_words(stock.dictionary, 7))) == 7


@pytest.mark.parametrize(
    ("code", "word", "lemma", "kind"),
    [
        ("ru", "ивановой", "иванова", Kind.SURNAME),
        ("ru", "люберцах", "люберцы", Kind.PLACE),
        ("ru", "решённого", "решенный", Kind.PARTICIPLE),
        ("uk", "об'єднанням", "об’єднання", Kind.NOUN),
        ("uk", "сергіївни", "сергіївна", Kind.PATRONYMIC),
    ],
)
def test_pymorphy_gives_lexemes(code, word, lemma, kind):
    pytest.importorskip(f"pymorphy3_dicts_{code}", reason="needs the `train` extra")
    lexemes = sources.from_pymorphy(code, [word], CASES).lexemes
    assert (lemma, kind) in [(lexeme.lemma, lexeme.paradigm.kind) for lexeme in lexemes]


def test_the_seed_alone_decides_the_silver(tmp_path):
    program = (
        "import pathlib, sys, test_any_language_silver as t;"
        "print(ascii(t.examples(t.stock_of(pathlib.Path(sys.argv[1])), 300)))"
    )
    path = os.pathsep.join([str(Path(__file__).parent), *sys.path])
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", program, tmp_path],
            env=os.environ | {"PYTHONHASHSEED": seed, "PYTHONPATH": path},
        )
        for seed in "12"
    )
    assert first == second


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"paradigms": [(a, b, "x y") for a, b, _ in PARADIGMS]}, "say in `tags`"),
        ({"paradigms": [(b, a, tags) for a, b, tags in PARADIGMS]}, "check `columns`"),
        ({"treebank": "1\tα\tα\tX\t_\t_\t1\tdep\t_\t_\n\n" * 30}, "30 broken sentences"),
        ({"words": {"firms": "company"}}, "'company' .* is like no known noun"),
    ],
)
def test_sources_that_cannot_serve_are_explained(tmp_path, changes, message):
    with pytest.raises(ValueError, match=message):
        stock_of(tmp_path, **changes)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"paradigms": []}, "no paradigms"),
        ({"columns": ["form", "form", "lemma"]}, "is an order of"),
        ({"shares": {"people": 1}}, "no silver of kind 'people'"),
        ({"ordinals": {"Masc": "a b"}}, "one form for each case"),
        ({"words": {"titles": "a"}}, "titles"),
    ],
)
def test_wrong_keys_are_explained(keys, message):
    with pytest.raises(pydantic.ValidationError, match=message):
        AnyLanguage(**FILES | keys)


@pytest.mark.parametrize(("seen", "gender"), [(3, "Neut"), (2, "Masc")])
def test_the_treebank_corrects_a_whole_paradigms_gender(seen, gender):
    wrong = paradigm(
        Kind.NOUN, "Masc", False, (Cell("í", "Sing", "Nom"), Cell("ím", "Sing", "Ins"))
    )
    lexemes = [Lexeme(stem, wrong) for stem in ("zor", "pul", "dam", "vek")]
    neuter = Tag(Kind.NOUN, "Sing", "Nom", "Neut")
    tokens = [SimpleNamespace(lemma=one.lemma, tag=neuter, is_noun=True) for one in lexemes[:seen]]
    assert {one.paradigm.gender for one in with_corrected_genders(lexemes, tokens)} == {gender}


def test_a_listed_name_is_its_own_lemma_and_has_no_context(stock):
    for mention, lemma in examples(stock, 50, "listed_person"):
        assert mention == ("", lemma, "", "")


def test_a_streets_patron_stays_in_the_genitive(tmp_path):
    lexemes = stock_of(tmp_path).dictionary.lexemes
    noun = next(lexeme.lemma for lexeme in lexemes if lexeme.paradigm.kind == Kind.NOUN)
    stock = stock_of(tmp_path, words={"streets": noun, "street_abbreviations": "ξ."})
    found = [e for e in examples(stock, 300, "street") if e.lemma.startswith("ξ. ")]
    patrons = [e for e in found if len(split_words(e.lemma).words) > 3]
    assert patrons
    assert all(example.mention.phrase.lower() == example.lemma.lower() for example in patrons)
