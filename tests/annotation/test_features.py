"""UD's features, in results and in CoNLL-U."""

import io

import pytest
from udtools import Validator

import mwe_lemma
from mwe_lemma.annotation.conllu import annotate_conllu
from mwe_lemma.annotation.running_text import Annotator
from mwe_lemma.formats import conllu

TEXTS = {
    "pl": "Prof. Nowak zrobiłby to w 2020 r., gdyby mógł. Nie kupiłam dwóch „naszych” książ-\nek!",
    "nb": "Hun leste ikke de tre nye bøkene sine. Norges inn-\nbyggere ses på nrk.no :)",
    "nn": "Eg veit ikkje kva dei gjer, men ingen av husa er selde.",
}


def annotated(lemmatizer, text):
    annotator = Annotator(
        lemmatizer=lemmatizer, name="", source="text", target="conllu", sentence_per_line=False
    )
    return conllu.parse(io.StringIO("".join(annotator.annotate([text], jobs=1))), "")


def faults(sentences, language):
    """The validator wants a tree, so each sentence gets a flat one, whose faults don't count."""
    sentences = list(sentences)
    for sentence in sentences:
        for row in sentence.words:
            is_root = row[conllu.ID] == "1"
            row[conllu.HEAD], row[conllu.DEPREL] = ("0", "root") if is_root else ("1", "dep")
    report = io.StringIO()
    validator = Validator(lang="pl" if language == "pl" else "no", level=4, output=report)
    validator.validate_file_handle(io.StringIO("".join(map(str, sentences))))
    lines = report.getvalue().splitlines()
    return [line for line in lines if line and " SYNTAX " not in line and " WARNING " not in line]


@pytest.mark.parametrize("language", TEXTS)
def test_the_validator_accepts_what_is_written(language):
    assert faults(annotated(mwe_lemma.load(language), TEXTS[language]), language) == []


def test_the_validator_sees_a_wrong_feature(polish):
    [sentence] = annotated(polish, "Koty śpią.")
    sentence.words[0][conllu.FEATS] = "Tense=Past"
    assert faults([sentence], "pl")


@pytest.mark.parametrize("language", ["pl", "nb"])
def test_every_tag_has_features_that_the_validator_allows(language):
    engine = mwe_lemma.load(language).word_engine
    lines = set()
    for rows in engine.settings.words.values():
        for lemma, pos, tag, *_ in rows:
            [pos] = engine.tagset.refine([pos], [tag], [lemma])
            lines.add((pos or "X", engine.features(lemma, lemma, pos, tag) or "_"))
    # One sentence, since the validator is slow to start each.
    rows = [
        [str(number), "a", "a", pos, "_", features, *"____"]
        for number, (pos, features) in enumerate(sorted(lines), 1)
    ]
    comments = [["# sent_id = 1"], ["# text =" + " a" * len(rows)]]
    assert faults([conllu.Sentence(0, [*comments, *rows], rows)], language) == []


@pytest.mark.parametrize(
    ("language", "sentence", "form", "pos", "feature"),
    [
        ("pl", "Pracuje jako lekarz .", "jako", "SCONJ", "ConjType=Pred"),
        ("pl", "Jest wyższy niż brat .", "niż", "SCONJ", "ConjType=Comp"),
        ("pl", "Wygląda jak stary dom .", "jak", "SCONJ", "ConjType=Comp"),
        ("pl", "Nie wiem , jak to zrobić .", "jak", "ADV", "PronType=Int"),
        ("pl", "Może jutro przyjdę .", "Może", "PART", "PartType=Mod"),
        ("nb", "Hun kom på tredje plass .", "tredje", "ADJ", "NumType=Ord"),
    ],
)
def test_a_word_gets_the_class_and_type_of_uds_treebanks(
    polish, norwegian, language, sentence, form, pos, feature
):
    [words] = (polish if language == "pl" else norwegian).lemmatize_words([sentence.split()])
    [word] = [word for word in words if word.form == form]
    assert word.pos == pos and feature in word.features.split("|")


def test_words_have_features(polish, norwegian):
    [[verb, noun]] = polish.lemmatize_words([["Kupiłam", "książki"]])
    assert noun.features == "Case=Acc|Gender=Fem|Number=Plur"
    assert {"Person=1", "Tense=Past", "Gender=Fem"} <= set(verb.features.split("|"))
    [[car, _, on]] = norwegian.lemmatize_words([["Bilen", "står", "på"]])
    assert (car.features, on.features) == ("Definite=Def|Gender=Masc|Number=Sing", "")


@pytest.mark.parametrize(
    ("language", "form", "pos", "features"),
    [
        ("nb", "og", "VERB", "_"),
        ("oc", "ostal", "VERB", "_"),
        ("oc", "ostal", "NOUN", "Tense=Past"),
    ],
)
def test_old_features_stay_only_with_their_class(language, form, pos, features):
    sentences = conllu.parse([f"1\t{form}\t_\t{pos}\t_\tTense=Past\t_\t_\t_\t_"], "in")
    [sentence] = annotate_conllu(mwe_lemma.load(language), sentences)
    assert sentence.words[0][conllu.FEATS] == features
