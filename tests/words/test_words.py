"""The word calls on the embedded models."""

import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mwe_lemma
from mwe_lemma import model_folder
from mwe_lemma.evaluation.word_scores import score_words
from mwe_lemma.languages import LANGUAGES
from mwe_lemma.languages.no.ndt import NDT
from mwe_lemma.languages.upos import part_of_speech
from mwe_lemma.words.sentences import LONGEST_SENTENCE
from mwe_lemma.words.treebank import read_treebank

# Model-labelled. For each language: a text, and a word of it with its lemma.
WITH_WORDS = [code for code, language in LANGUAGES.items() if language.word_model]
SAMPLES = {
    "pl": ("Dzieci czytały książki. Potem poszły spać.", "książki", "książka"),
    "nb": ("Vi kjøpte bøkene i går. De var dyre.", "bøkene", "bok"),
    "nn": ("Eg kjøpte bøkene i går. Dei var dyre.", "bøkene", "bok"),
    "no": ("Eg las avisene i går. Dei var gamle.", "avisene", "avis"),
    "oc": ("Los enfants cantavan de cançons. Èran contents.", "cantavan", "cantar"),
    "nds": ("De kinder speaelden buten. Dat was koald.", "kinder", "kind"),
}


def lemmas(sentences):
    return [" ".join(word.lemma for word in words) for words in sentences]


@pytest.mark.parametrize("language", WITH_WORDS)
def test_every_language_answers_every_call(language):
    text, form, lemma = SAMPLES[language]
    lemmatizer, start = pickle.loads(pickle.dumps(mwe_lemma.load(language))), text.index(form)
    sentences = lemmatizer.lemmatize_text(text, n_best=3)
    assert len(sentences) == 2
    assert all(text[w.start : w.end] == w.form and w.pos and w.tag for s in sentences for w in s)
    forms = [[word.form for word in words] for words in sentences]
    answers = [
        sentences[0][place := forms[0].index(form)],
        lemmatizer.lemmatize_words(forms, n_best=3)[0][place],
        *lemmatizer.lemmatize_phrases([(text[:start], form)], n_best=3),
        *lemmatizer.lemmatize_spans(text, [(start, start + len(form))], n_best=3),
    ]
    # Polish phrases keep their number.
    expected = [lemma] * 2 + [form if language == "pl" else lemma] * 2
    assert [answer.lemma for answer in answers] == expected
    assert mwe_lemma.lemmatize_phrase(text[:start], form, language=language) == expected[-1]
    for answer in answers:
        assert (answer.form, answer.language) == (form, "nn" if language == "no" else language)
        assert 0 < answer.confidence + sum(dict(answer.alternatives).values()) < 1.0001
        assert len(answer.alternatives) <= 2
    assert lemmatizer.lemmatize_text(" \n") == lemmatizer.lemmatize_words([]) == []
    assert lemmatizer.lemmatize_words([[]]) == [[]]


@pytest.mark.parametrize(
    ("folder", "megabytes"), [("no", 15), ("pl-words", 15), ("oc", 5), ("nds", 5)]
)
def test_an_embedded_model_is_small(folder, megabytes):
    files = (model_folder.locate("pl").parent / folder).iterdir()
    assert sum(path.stat().st_size for path in files) <= megabytes * 10**6


def test_the_shared_cases(data):
    _, *rows = (data.parent / "cases/words.tsv").read_text("utf-8").splitlines()
    loaded = {language: mwe_lemma.load(language) for language in WITH_WORDS}
    for _, language, text, form, lemma in (row.split("\t") for row in rows):
        [words] = loaded[language].lemmatize_text(text)
        assert {word.form: word.lemma for word in words}[form] == lemma, text


def test_words_come_with_their_tags():
    [[noun, verb, _]] = mwe_lemma.load("nb").lemmatize_words([["Bilen", "står", "her"]])
    assert (noun.lemma, noun.pos, noun.tag) == ("bil", "NOUN", "subst|appell|mask|be|ent")
    assert (verb.lemma, verb.tag, verb.source, verb.start) == ("stå", "verb|pres", "lexicon", None)


def test_each_sentence_has_its_written_standard(norwegian):
    sentences = norwegian.lemmatize_text("Jeg vet ikke hva de gjør.\n\nEg veit ikkje kva dei gjer.")
    assert [{word.language for word in words} for words in sentences] == [{"nb"}, {"nn"}]
    assert lemmas(sentences) == ["jeg vite ikke hva de gjøre .", "eg vite ikkje kva dei gjere ."]


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("Møtet er kl. 14.30 på fredag. Da kommer dr. Hansen.", ["fredag.", "Hansen."]),
        ("«Vi drar i morgen.» Han svarte ikke.", ["morgen.»", "ikke."]),
        ("Ny rekord i Oslo\nDet kom mange gjester til byen i går.", ["Oslo", "går."]),
        ("Det kom mange gjester til\nOslo i går.", ["går."]),
        ("først her\n\nså der", ["her", "der"]),
    ],
)
def test_sentences_end_where_a_reader_ends_them(norwegian, text, ends):
    sentences = norwegian.lemmatize_text(text)
    assert [text[: words[-1].end].split()[-1] for words in sentences] == ends


def test_a_headline_or_an_item_ends_at_its_line(polish, norwegian):
    assert len(polish.lemmatize_text("Nowe ceny paliw\nKierowcy zapłacą więcej.")) == 2
    assert len(polish.lemmatize_text("Pracuje od lat w\nKrakowie.")) == 1
    assert len(norwegian.lemmatize_text("- epler\n- røde tomater\n- salt")) == 3


@pytest.mark.parametrize(
    ("standard", "verb", "parts"), [("nb", "være", {"be", "ent"}), ("nn", "vere", {"bu", "eint"})]
)
def test_a_given_standard_holds_where_a_sentence_could_be_either(standard, verb, parts):
    for words in mwe_lemma.load(standard).lemmatize_text("Møtet er kl. 09:15.\n\nHuset er gult."):
        assert (words[1].lemma, parts <= set(words[0].tag.split("|"))) == (verb, True)


def test_a_text_with_no_end_is_cut_and_loses_no_word(norwegian):
    sentences = norwegian.lemmatize_text("og bilene " * 1000)
    assert max(map(len, sentences)) <= LONGEST_SENTENCE
    assert " ".join(lemmas(sentences)) == " ".join(["og bil"] * 1000)


@pytest.mark.parametrize(
    "form", ["1990", "3,5", "😀", "東京", "https://a.no/Bilene", "x" * 99, "", "\ud800"]
)
def test_what_is_no_word_of_the_language_is_copied(norwegian, polish, form):
    for lemmatizer in (norwegian, polish):
        assert lemmatizer.lemmatize_words([["i", form]])[0][1].lemma == form


def test_typesetting_changes_no_lemma(norwegian):
    assert lemmas(norwegian.lemmatize_text("Ba\u030aten\u00a0og bi\u00adlene")) == ["båt og bil"]


@pytest.mark.parametrize("language", ["no", "nds"])
def test_an_answer_depends_on_neither_batch_nor_threads(language):
    lemmatizer, words = mwe_lemma.load(language), " ".join(t for t, *_ in SAMPLES.values()).split()
    sentences = [words[start : start + length] for start in range(0, 30, 3) for length in (1, 4, 9)]
    sentences.append(words * 9)
    together = lemmatizer.lemmatize_words(sentences, n_best=2)
    with ThreadPoolExecutor(4) as pool:
        alone = pool.map(lambda forms: lemmatizer.lemmatize_words([forms], n_best=2)[0], sentences)
        assert list(alone) == together
    assert mwe_lemma.load(language, threads=2).lemmatize_words(sentences, n_best=2) == together


@settings(max_examples=40)
@given(st.text())
def test_any_text_is_answered(norwegian, text):
    words = [word for sentence in norwegian.lemmatize_text(text) for word in sentence]
    assert all(word.lemma and text[word.start : word.end] == word.form for word in words)


def test_a_phrase_is_answered_word_by_word_with_its_own_spacing(norwegian):
    [result] = norwegian.lemmatize_phrases([("Vi kjøpte", "«røde  biler»")], n_best=3)
    assert result.lemma == "«rød  bil»"
    assert all(confidence < result.confidence for _, confidence in result.alternatives)


def test_overrides_win_in_words_and_phrases(tmp_path):
    (tmp_path / "own.csv").write_bytes("båtene;skute\n".encode("cp1252"))
    lemmatizer = mwe_lemma.load("nb", overrides=tmp_path / "own.csv")
    [[word, _]] = lemmatizer.lemmatize_text("Båtene kom")
    assert (word.lemma, word.source, word.pos) == ("skute", "override", "NOUN")
    assert lemmatizer.lemmatize_phrases([("", "de røde båtene")])[0].lemma.endswith("rød skute")


def test_wrong_items_are_named(norwegian):
    with pytest.raises(TypeError, match="sentence 0 is not a list of strings"):
        norwegian.lemmatize_words(["Bilen", "står"])
    with pytest.raises(ValueError, match=r"word 1 of sentence 0 .* limit is 1000"):
        norwegian.lemmatize_words([["a", "b" * 1001]])
    [words] = norwegian.lemmatize_words([["bilen", "b" * 1001]], errors="keep")
    assert (words[0].lemma, words[1].source) == ("bil", "kept")
    with pytest.raises(ValueError, match="no written standard 'sv'"):
        mwe_lemma.load("no", standard="sv")


def test_occitan_clitics_are_words_of_their_own():
    [words] = mwe_lemma.load("oc").lemmatize_text("Vai-t'en e parla-ne")
    assert [word.form for word in words] == ["Vai", "-t'", "en", "e", "parla", "-ne"]
    assert (words[1].lemma, words[5].lemma) == ("te", "ne")


def test_a_polish_verb_keeps_its_clitics(polish, sgjp):
    assert lemmas(polish.lemmatize_text("Chciałbym, żeby przyszła.")) == ["chcieć , żeby przyjść ."]


@pytest.mark.parametrize(("ndt", "ud"), [("nob", "bokmaal"), ("nno", "nynorsk")])
def test_upos_from_tag_and_lemma_agrees_with_universal_dependencies(data, ndt, ud):
    mapped = []
    for sentence in read_treebank(data / f"no/ndt/{ndt}-dev.conll.gz", "no"):
        _, lemmas, _, tags, *_ = zip(*sentence.words, strict=True)
        mapped += NDT.refine([*map(part_of_speech, tags)], tags, lemmas)
    sentences = read_treebank(data / f"no/ud/no_{ud}-ud-dev.conllu.gz", "no")
    gold = [word.pos for sentence in sentences for word in sentence.words]
    assert sum(a == b for a, b in zip(mapped, gold, strict=True)) > 0.98 * len(gold)


@pytest.mark.parametrize(
    ("language", "path", "least"),
    [
        ("nb", "no/ndt/nob-test.conll.gz", 98.5),
        ("nn", "no/ndt/nno-test.conll.gz", 98.2),
        ("oc", "oc/oc_ttb-ud-test.conllu", 94.0),
        ("nds", "nds/nds_lsdc-ud-test.conllu", 85.0),
    ],
)
def test_the_embedded_models_keep_their_accuracy(data, language, path, least):
    gold = list(read_treebank(data / path, language))
    assert score_words(mwe_lemma.load(language).word_engine, gold)["all"].lemma >= least
