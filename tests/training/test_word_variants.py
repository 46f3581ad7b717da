"""The sentences that training makes of a treebank's: varied, generated and respelled."""

import pytest

pytest.importorskip("pydantic", reason="needs the `train` extra")

from mwe_lemma.formats.conllu import read_conllu
from mwe_lemma.training.recipe.words import Historical, WordRecipe, Writers
from mwe_lemma.training.words.corpus import TrainingSentence, record_words
from mwe_lemma.training.words.extra import historical_sentences
from mwe_lemma.training.words.generated import generate
from mwe_lemma.training.words.respelling import as_written, dialect_words, respellings
from mwe_lemma.training.words.sentences import read_sentences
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


def test_a_rare_word_gets_other_stems_and_keeps_its_ending():
    pairs = [("skåpe", "skåp"), ("blade", "blad"), ("dage", "dag"), ("dage", "dag")]
    gold = [
        TrainingSentence([GoldWord(form, lemma, "NOUN", "")], "pl", fold)
        for fold, (form, lemma) in enumerate(pairs)
    ]
    writers = {"copies": 30, "invented_share": 1}
    keys = recipe(respelling="text_orig", writers=writers)
    with pytest.raises(ValueError, match="needs sentences with the comment text_orig"):
        respellings(keys, gold)
    made = respellings(keys, [*gold, gold[0]._replace(respelled=True, normalised=["skåpe"])])
    words = {sentence.words[0] for sentence in made if not sentence.respelled}
    assert all(word.form == word.lemma + "e" for word in words)
    assert {word.lemma for word in words if word.lemma.endswith("p")} > {"skåp"}
    assert {word.lemma for word in words if word.lemma.endswith("g")} == {"dag"}  # not rare


def test_a_dialects_words_are_recorded_but_not_trained_on():
    gold = [TrainingSentence([GoldWord("Mid", "mid", "ADP", "")], "pl", 0)] * 2
    made = dialect_words(Writers(copies=1, words={"mid": ["met", "mit"]}), gold)
    recorded = {form: entry.lemma for form, [entry] in record_words(made).items()}
    assert recorded == {"met": "mid", "mit": "mid"}
    assert all(sentence.data != "gold" for sentence in made)


def test_an_old_lemma_gets_todays_spelling_and_a_name_its_capital(tmp_path):
    words = [("schriuen", "schrîven", "VVINF"), ("hinrick", "hinrik", "NE")]
    rows = [f"{n}\t{form}\t{lemma}\t_\t{tag}" for n, (form, lemma, tag) in enumerate(words, 1)]
    (tmp_path / "old.conllu").write_text("".join(row + "\t_" * 5 + "\n" for row in rows), "utf-8")
    corpus = Historical(
        path="old.conllu", classes={"NE": "PROPN"}, spellings={"î": "y", "sch": "sk"}
    )
    [sentence] = historical_sentences(corpus, tmp_path, "nds", "nds")
    assert [word[:2] for word in sentence.words] == [("schriuen", "skryven"), ("Hinrick",) * 2]


def test_only_a_listed_nouns_plural_gets_a_plural_lemma(tmp_path):
    words = [("mediów", "medium", "subst:pl:gen:n"), ("medium", "medium", "subst:sg:nom:n")]
    rows = [f"{n}\t{form}\t{lemma}\t_\t{tag}" for n, (form, lemma, tag) in enumerate(words, 1)]
    sentence = "".join(row + "\t_" * 5 + "\n" for row in rows)
    (tmp_path / "unread").write_text((sentence + "\n") * 50, "utf-8")
    sentences, _ = read_sentences(
        recipe(tagset="nkjp", plural_lemmas={"medium": "media"}), tmp_path
    )
    assert [word.lemma for word in sentences[0].words] == ["media", "medium"]
