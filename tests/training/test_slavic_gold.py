"""The readers of SlavicNER and RuNormAS, and the checks of their gold, on invented files."""

import gzip
import json

import pytest

from mwe_lemma import languages
from mwe_lemma.evaluation.phrase_scores import runormas_accuracy
from mwe_lemma.languages.word_lists import FEMININE, OBLIQUE, WordLists
from mwe_lemma.text.mentions import Example, Mention
from mwe_lemma.training import runormas, slavicner
from mwe_lemma.training.gold_checks import without_oblique

CZECH = languages.find("cs")


@pytest.fixture
def topic(tmp_path):
    text = "V Brně o brexitu. V Brně o USA."
    rows = [(2, "Brně", "Brno"), (9, "brexitu", "Brexit"), (20, "Brně", "Brno")]
    rows.append((27, "USA", "Spojené státy"))
    lines = [f"{start}\t{start + len(form)}\t{form}\t{lemma}\tLOC\n" for start, form, lemma in rows]
    for path, content in {"raw/news/cs/1.txt": text, "ner/news/cs/1.tsv": "".join(lines)}.items():
        (tmp_path / path).parent.mkdir(parents=True)
        (tmp_path / path).write_text(content, "utf-8")
    return tmp_path


def test_training_rows_keep_the_texts_words_and_capitals(topic):
    examples = list(slavicner.read_topic(topic, "news", CZECH))
    assert [example.lemma for example in examples] == ["Brno", "brexit", "Brno"]
    assert examples[1].mention.left == "V Brně o "


def test_test_rows_are_distinct_and_uncorrected(topic):
    examples = slavicner.read_distinct(topic, "news", CZECH)
    assert [example.lemma for example in examples] == ["Brno", "Brexit", "Spojené státy"]


def test_a_missing_topic_is_named(topic):
    with pytest.raises(ValueError, match="no Czech texts of the topic 'sport'"):
        slavicner.read_distinct(topic, "sport", CZECH)


@pytest.fixture
def texts(tmp_path):
    text = "Нет водо снабжения.\u2028В Тверской и Омской областях."
    phrases = [
        {"spans": [[4, 18]], "form": "водо снабжения", "lemma": "водоснабжение"},
        {"spans": [[22, 30], [40, 48]], "form": "Тверской областях", "lemma": "Тверская область"},
    ]
    documents = [{"id": str(number), "text": text, "phrases": phrases} for number in range(64)]
    with gzip.open(tmp_path / "texts.jsonl.gz", "wt", encoding="utf-8") as file:
        file.writelines(json.dumps(document, ensure_ascii=False) + "\n" for document in documents)
    return tmp_path / "texts.jsonl.gz"


def test_a_phrase_of_several_spans_has_the_context_around_them_all(texts):
    mention = runormas.read_all(texts)[1].mention
    assert (mention.left[-2:], mention.phrase, mention.right) == ("В ", "Тверской областях", ".")


def test_only_the_training_side_gets_its_forms_spaces(texts):
    training, tuning = runormas.read_sides(texts)
    assert (training[0].lemma, tuning[0].lemma) == ("водо снабжение", "водоснабжение")
    assert len(training) + len(tuning) == 128
    assert len(tuning) < len(training) / 5


def test_runormas_reads_two_letters_alike_and_may_ignore_case_and_spaces():
    pairs = [("Пётр", "Петр"), ("водоканал", "Водо канал"), ("дом", "дома"), ("дом", "дом")]
    assert runormas_accuracy(pairs, exact=True) == 50
    assert runormas_accuracy(pairs, exact=False) == 75


def test_a_lemma_that_is_inflected_or_misspelled_is_not_trained_on():
    lists = WordLists.of([("praze", OBLIQUE), ("praha", FEMININE), ("bank", OBLIQUE)])
    pairs = [("Praze", "Praha"), ("Praze", "Praze"), ("Praze", "Prahaha"), ("Bank", "Bank")]
    examples = [Example(Mention("", phrase), lemma) for phrase, lemma in pairs]
    kept = without_oblique(examples, lists, CZECH)
    assert [example.lemma for example in kept] == ["Praha", "Bank"]
