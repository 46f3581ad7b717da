import gc
import multiprocessing
import pickle
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import numpy as np
import pytest

import mwe_lemma
from mwe_lemma import MAX_PHRASE_LENGTH

PAIRS = [("Mieszka w", "Krakowie"), ("Wraca z", "Nowego Jorku"), ("", "Marka"), ("", "…")]
LONG = "a" * (MAX_PHRASE_LENGTH + 1)


def test_a_lemma_has_its_fields(polish):
    [result] = polish.lemmatize_phrases(iter([["Mieszka w", "Krakowie"]]))
    assert result == mwe_lemma.Lemma("Krakowie", "Kraków", result.confidence, (), "model", "pl")
    assert result.confidence > 0.9
    assert polish.lemmatize_phrases([]) == []


@pytest.mark.parametrize("n_best", [2, 5, 10**9])
def test_alternatives_follow_the_same_best_answer(polish, n_best):
    for best, result in zip(
        *(polish.lemmatize_phrases(PAIRS, n_best=n) for n in (1, n_best)), strict=True
    ):
        assert (result.lemma, result.confidence) == (best.lemma, best.confidence)
        lemmas, confidences = zip(
            (result.lemma, result.confidence), *result.alternatives, strict=True
        )
        assert len(set(lemmas)) == len(lemmas) <= n_best
        assert list(confidences) == sorted(confidences, reverse=True)
        assert sum(confidences) < 1.0001


def test_spans_may_nest(polish):
    text = "Rozmawiał z Janem Kowalskim o Warszawie."
    results = polish.lemmatize_spans(
        text, np.array([(12, 27), (12, 17), (18, 27), (30, 39), (5, 5)])
    )
    assert [result.lemma for result in results] == [
        "Jan Kowalski",
        "Jan",
        "Kowalski",
        "Warszawa",
        "",
    ]
    assert all(text[result.start : result.end] == result.form for result in results)


@pytest.mark.parametrize("span", [(-1, 2), (2, 1), (0, 4)])
def test_a_span_out_of_range_is_named(polish, span):
    with pytest.raises(ValueError, match=r"span 1, .* is out of range"):
        polish.lemmatize_spans("abc", [(0, 1), span])


@pytest.mark.parametrize("span", [(0, 1, "PER"), 4, (0.5, 1)])
def test_a_span_that_is_no_pair_of_integers_is_named(polish, span):
    with pytest.raises(TypeError, match="span 0 is not two integers"):
        polish.lemmatize_spans("abc", [span])


def test_a_long_phrase_is_named(polish):
    with pytest.raises(ValueError, match=r"phrase 1 .* limit is 1000"):
        polish.lemmatize_phrases([PAIRS[0], ("", LONG)])
    with pytest.raises(ValueError, match=r"phrase 0 .* limit is 1000"):
        polish.lemmatize_spans(LONG, [(0, len(LONG))])


def test_a_span_out_of_range_can_be_kept(polish):
    results = polish.lemmatize_spans("w Europie", [(2, 99), (2, 9)], errors="keep")
    assert [(r.lemma, r.source) for r in results] == [("Europie", "kept"), ("Europa", "model")]


def test_a_long_phrase_can_be_kept(polish):
    kept, answered = polish.lemmatize_phrases([("", LONG), PAIRS[0]], errors="keep")
    assert (kept.lemma, kept.source, kept.confidence) == (LONG, "kept", 0)
    assert answered.lemma == "Kraków"


@pytest.mark.parametrize(
    "item", [b"ab", ("a",), ("", 7), (7, None), (b"w", b"x"), 7, {"context": "", "phrase": "x"}]
)
def test_an_item_that_is_no_pair_of_strings_is_named(polish, item):
    with pytest.raises(TypeError, match="item 0 is neither a string nor two strings"):
        polish.lemmatize_phrases([item], errors="keep")


def test_a_bare_string_has_no_context(polish):
    mixed = polish.lemmatize_phrases(["Nowego Jorku", "Ab", ("w", "Łodzi")])
    assert mixed == polish.lemmatize_phrases([("", "Nowego Jorku"), ("", "Ab"), ("w", "Łodzi")])


@pytest.mark.parametrize("missing", [None, float("nan"), np.float32("nan")])
def test_a_missing_context_is_empty(polish, missing):
    assert polish.lemmatize_phrases([(missing, "Łodzi")]) == polish.lemmatize_phrases(["Łodzi"])


@pytest.mark.parametrize("item", [None, float("nan"), ("w", None), (None, float("nan"))])
def test_a_missing_phrase_is_named_or_kept(polish, item):
    with pytest.raises(TypeError, match="item 1 has no phrase"):
        polish.lemmatize_phrases([PAIRS[0], item])
    results = polish.lemmatize_phrases([PAIRS[0], item, LONG, PAIRS[1]], errors="keep")
    assert [result.lemma for result in results] == ["Kraków", "", LONG, "Nowy Jork"]
    assert (results[1].source, results[1].confidence) == ("kept", 0)


@pytest.mark.parametrize("phrases", ["Łodzi", "", b"ab", {"phrase": ["Łodzi"]}])
def test_one_string_is_no_list_of_phrases(polish, phrases):
    with pytest.raises(TypeError, match="phrases must be a list"):
        polish.lemmatize_phrases(phrases, errors="keep")


@pytest.mark.parametrize("dtype", [object, "string", "category", None])
def test_pandas_columns_may_have_empty_cells(polish, dtype):
    pandas = pytest.importorskip("pandas", reason="needs the `spark` extra")
    columns = {"context": ["w", None, "z"], "phrase": ["Krakowie", "Nowego Jorku", None]}
    table = pandas.DataFrame(columns, dtype=dtype)
    for phrases in (table["phrase"], zip(table["context"], table["phrase"], strict=True)):
        results = polish.lemmatize_phrases(phrases, errors="keep")
        assert [result.lemma for result in results] == ["Kraków", "Nowy Jork", ""]
    with pytest.raises(TypeError, match="not a whole DataFrame"):
        polish.lemmatize_phrases(table)


def test_the_garbage_collector_stays_on(norwegian):
    states = []

    def sentences():
        states.append(gc.isenabled())
        yield ["Bilene"]

    norwegian.lemmatize_words(sentences())
    assert states == [True]


@pytest.mark.parametrize("options", [{"n_best": 0}, {"errors": "ignore"}])
def test_a_wrong_option_is_named(polish, options):
    with pytest.raises(ValueError, match=next(iter(options))):
        polish.lemmatize_phrases(PAIRS, **options)


def test_threads_share_a_lemmatizer(polish):
    jobs = [[(f"W {n} roku z", f"Janem Now{'a' * (n % 40)}kiem"), *PAIRS] for n in range(200)]
    shared = mwe_lemma.load("pl", threads=2)
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(shared.lemmatize_phrases, jobs)) == list(
            map(polish.lemmatize_phrases, jobs)
        )


def test_a_lemmatizer_travels_to_another_process():
    lemmatizer = mwe_lemma.load("pl", overrides={"Marka": "Marko"})
    assert len(pickle.dumps(lemmatizer)) < 1000
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        results = pool.submit(lemmatizer.lemmatize_phrases, PAIRS).result()
    assert results == lemmatizer.lemmatize_phrases(PAIRS)
    assert results[2].lemma == "Marko"


def test_it_runs_without_morfeusz_torch_or_the_hub():
    program = """
import sys
for name in ("morfeusz2", "torch", "transformers", "huggingface_hub", "onnx"):
    sys.modules[name] = None
import mwe_lemma
mwe_lemma.load("pl")
print(mwe_lemma.lemmatize_phrase("Pracuje w", "Ministerstwie Nauki"))
"""
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    )
    assert done.stdout == "Ministerstwo Nauki\n"
    assert done.stderr.count("morfeusz2 is not installed") == 1


def test_the_command_prints_the_lemma_alone(run):
    assert run("phrase", "Ministerstwie Nauki", "--context", "Pracuje w") == (
        0,
        "Ministerstwo Nauki\n",
        "",
    )


def test_the_command_prints_the_n_best(run):
    lines = run("phrase", "Krakowie", "--n-best", 2)[1].splitlines()
    assert len(lines) == 2
    assert lines[0].startswith("Kraków\t")


def test_the_command_reports_an_error_in_one_line(run):
    status, output, errors = run("phrase", LONG)
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert "too long" in errors


def test_a_missing_time_is_a_missing_cell(polish):
    pd = pytest.importorskip("pandas")
    results = polish.lemmatize_phrases([pd.NaT, (pd.NaT, "Krakowie")], errors="keep")
    assert [result.lemma for result in results] == ["", "Kraków"]
    assert polish.inflect_phrases([pd.NaT], "gen", errors="keep")[0].source == "kept"
