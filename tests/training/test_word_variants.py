"""The sentences that training makes of a treebank's: varied, generated and respelled."""

import pytest

pytest.importorskip("pydantic", reason="needs the `train` extra")

from mwe_lemma.formats.conllu import read_conllu
from mwe_lemma.training.recipe.words import WordRecipe
from mwe_lemma.training.words.corpus import TrainingSentence, record_words
from mwe_lemma.training.words.generated import generate
from mwe_lemma.training.words.respelling import as_written, respellings
from mwe_lemma.training.words.variants import invented, variants
from mwe_lemma.words.rules import try_rules
from mwe_lemma.words.treebank import GoldSentence, GoldWord

POLISH = TrainingSentence(
    [
        GoldWord("Żona", "żona", "NOUN", "subst:sg:nom:f"),
        GoldWord("malowała", "malować", "VERB", "praet:sg:f:imperf"),
        GoldWord("w", "w", "ADP", "prep:loc:nwok"),
        GoldWord("Łodzi", "Łódź", "NOUN", "subst:sg:loc:f"),
    ],
    "pl",
    0,
)


def recipe(**keys):
    return WordRecipe(kind="words", language="pl", treebanks={"pl": "unread"}, **keys)


def text(sentence):
    return " ".join(word.form for word in sentence.words)


@pytest.mark.parametrize(
    ("kind", "texts"),
    [
        ("capitals", ["ŻONA MALOWAŁA W ŁODZI"]),
        ("title_case", ["Żona Malowała W Łodzi", "Żona Malowała w Łodzi"]),
        ("lower_case", ["żona malowała w łodzi"]),
        ("lower_start", ["żona malowała w Łodzi"]),
        ("no_diacritics", ["Zona malowala w Lodzi"]),
    ],
)
def test_a_variant_keeps_its_lemmas_and_records_no_word(kind, texts):
    [copy] = variants(recipe(variation={"capitals": 0, kind: 1}), [POLISH])
    assert text(copy) in texts
    assert [word.lemma for word in copy.words] == ["żona", "malować", "w", "Łódź"]
    assert record_words([copy]) == {}


def test_an_invented_word_inflects_as_its_model_does():
    noun, verb, _, name = POLISH.words
    assert invented(verb, "bry")[:2] == ("bryowała", "bryować")
    assert invented(noun, "bry") == noun  # with its capital, it would pass for a name
    assert invented(name, "bry") == name


def test_generated_words_fit_their_slots_and_teach_the_rules(sgjp):
    keys = recipe(tagset="nkjp", generated={"sentences": 100, "vocabulary": 1500})
    made = generate(keys, [POLISH], record_words([POLISH]))
    verbs = [sentence.words[1] for sentence in made.sentences]
    assert {verb.tag for verb in verbs} == {"praet:sg:f:imperf"}
    assert any(verb.form.endswith("łam") for verb in verbs)
    for _, _, _, place in (sentence.words for sentence in made.sentences):
        readings = sgjp.readings(place.form.lower())
        assert any(r.lemma == place.lemma and "loc" in r.tag for r in readings), place
    assert try_rules(made.rules[0], "blipowałyśmy")[0][0] == "blipować"
    assert made.unlisted
    assert made.unlisted.isdisjoint(text(POLISH).lower().split())


def test_a_comment_with_other_word_bounds_respells_what_it_can(tmp_path):
    forms = ["Dat", "is", "en", "kråm"]
    rows = ["\t".join([str(n), form, *"_" * 8]) for n, form in enumerate(forms, 1)]
    path = tmp_path / "one.conllu"
    path.write_text("\n".join(["# text_orig = Dat's een Kraam", *rows, "", ""]), "utf-8")
    [source] = read_conllu(path, None)
    sentence = GoldSentence([GoldWord(form, form, "", "") for form in forms], source)
    assert [word.form for word in as_written(sentence, "text_orig")] == [
        "Dat's",
        "is",
        "een",
        "Kraam",
    ]
    assert as_written(sentence, "text_other") is None


@pytest.mark.parametrize(("share", "expected"), [(0, "saak"), (1, "zoak")])
def test_writers_spell_by_example_or_by_habit(share, expected):
    def sentence(form, **fields):
        return TrainingSentence([GoldWord(form, "lemma", "ADV", "")], "pl", 0, **fields)

    gold = [sentence("såk"), sentence("maal", respelled=True, normalised=["mål"])]
    writers = {"copies": 20, "habits": {"^s": ["z"], "å": ["oa"]}, "habits_share": share}
    made = respellings(recipe(respelling="text_orig", writers=writers), gold)
    assert {*map(text, made)} == {"såk", expected}
