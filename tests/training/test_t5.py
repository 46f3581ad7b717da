"""A tiny T5, from its recipe through export to its answers."""

import json
import pickle
import subprocess
import sys

import pytest
import tiny_data
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors

import mwe_lemma
from mwe_lemma.cli import main
from mwe_lemma.evaluation.phrase_scores import Scores
from mwe_lemma.phrases.t5.engine import source_text, target_text
from mwe_lemma.text.mentions import Mention

transformers = pytest.importorskip("transformers", reason="needs the `train` extra")

from export.t5 import load_checkpoint  # noqa: E402
from mwe_lemma.training.t5.tokeniser import extend  # noqa: E402

SILVER = [
    ("Był w", "Łodzi", "Łódź"),
    ("Lubi", "Asnyka", "Asnyk"),
    ("przy ul.", "Asnyka", "Asnyka"),
    ("Zna", "Żanetę X", "Żaneta X"),
]
RECIPE = """
kind = "t5"
language = "pl"
seed = 1
base = {base}
context_words = 2
batch_size = 16
dropout = 0.0
gold.poleval = "pl/poleval"
gold.as_in_paper = true
silver.files = ["silver.jsonl"]
stages = [
    {{data = "gold", epochs = 4, learning_rate = 3e-3, evaluations = 2}},
    {{data = "silver", epochs = 40, learning_rate = 5e-3, evaluations = 1}},
]
"""


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    """Like plt5-small: gated GELU, an untied head, 6 heads. But it knows no Polish letter."""
    letters = "▁.abcdefghijklmnopqrstuvwxyzABCKLMPRSTXZ"
    pieces = [(piece, -1.0) for piece in ["<pad>", "</s>", "<unk>", *letters]]
    backend = Tokenizer(models.Unigram(pieces, unk_id=2))
    backend.pre_tokenizer, backend.decoder = pre_tokenizers.Metaspace(), decoders.Metaspace()
    backend.post_processor = processors.TemplateProcessing("$A </s>", special_tokens=[("</s>", 1)])
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_object=backend, pad_token="<pad>", eos_token="</s>", unk_token="<unk>"
    )
    shape = {"d_model": 64, "d_kv": 8, "d_ff": 128, "num_layers": 2, "num_heads": 6}
    config = transformers.T5Config(
        len(pieces),
        **shape,
        feed_forward_proj="gated-gelu",
        tie_word_embeddings=False,
        decoder_start_token_id=0,
    )
    folder = tmp_path_factory.mktemp("base")
    transformers.set_seed(0)
    transformers.T5ForConditionalGeneration(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


@pytest.fixture(scope="module")
def arguments(tmp_path_factory, base):
    data = tiny_data.write(tmp_path_factory.mktemp("data"))
    rows = [dict(zip(["context", "phrase", "lemma"], row, strict=True)) for row in SILVER]
    (data / "silver.jsonl").write_text("\n".join(map(json.dumps, rows * 16)))
    (data / "tiny.toml").write_text(RECIPE.format(base=json.dumps(str(base))))
    return "train", str(data / "tiny.toml"), "--data", str(data), "-o"


@pytest.fixture(scope="module")
def model(tmp_path_factory, arguments):
    folder = tmp_path_factory.mktemp("trained") / "model"
    assert main([*arguments, str(folder)]) == 0
    return folder


def test_the_marker_is_in_both_input_and_target():
    mention = Mention.after("Od roku pracuje w", "Urzędzie\nMiasta")
    assert source_text(mention, 2) == "pracuje w <c> Urzędzie Miasta"
    assert target_text("Urząd Miasta", 2) == "<c> Urząd Miasta"
    assert (source_text(mention, 0), target_text("Urząd", 0)) == ("Urzędzie Miasta", "Urząd")


def test_the_tokeniser_learns_to_write_what_it_lacked(base):
    model, tokenizer = load_checkpoint(str(base))
    tokenizer = extend(model, tokenizer, ["Škoda"])
    ids = tokenizer("<c> Zażółć Škoda").input_ids
    assert tokenizer.decode(ids, skip_special_tokens=True) == "Zażółć Škoda"
    assert max(ids) < model.get_output_embeddings().out_features


def test_the_trained_model_answers_by_context(model):
    lemmatizer = pickle.loads(pickle.dumps(mwe_lemma.load(model)))
    results = lemmatizer.lemmatize_phrases([row[:2] for row in SILVER])
    assert [result.lemma for result in results] == [row[2] for row in SILVER]
    assert lemmatizer.lemmatize_spans("Był w Łodzi.", [(6, 11)])[0].lemma == "Łódź"


def test_beam_search_ranks_several_lemmas_whatever_the_batch(model):
    lemmatizer, pairs = mwe_lemma.load(model), [row[:2] for row in SILVER]
    together = lemmatizer.lemmatize_phrases(pairs, n_best=3)
    for result, (*pair, lemma) in zip(together, SILVER, strict=True):
        [alone] = lemmatizer.lemmatize_phrases([pair], n_best=3)
        assert (result.lemma, result.confidence) == (
            lemma,
            pytest.approx(alone.confidence, abs=0.01),
        )
        assert all(confidence <= result.confidence for _, confidence in result.alternatives)
    assert any(result.alternatives for result in together)


@pytest.mark.parametrize(
    ("phrase", "lemma"),
    [("Żanetę Москву", "Żaneta Москву"), ("東京", "東京"), ("\ud800 :)", "\ud800 :)"), ("", "")],
    ids=["one word", "all words", "no word", "empty"],
)
def test_what_the_tokeniser_cannot_write_is_copied(model, phrase, lemma):
    assert mwe_lemma.load(model).lemmatize_phrases([("Zna", phrase)])[0].lemma == lemma


def test_it_runs_without_torch(model):
    program = "import sys; sys.modules['torch'] = sys.modules['transformers'] = None\n"
    program += "import mwe_lemma.cli as c; c.main(sys.argv[1:])"
    command = ["phrase", "Asnyka", "--context", "Lubi", "--model", model]
    assert subprocess.check_output([sys.executable, "-c", program, *command]) == b"Asnyk\n"


def test_export_measures_int8_against_fp32(run, model, arguments, tmp_path):
    [best] = model.parent.glob("model.checkpoints/*/best")
    examples = f"{arguments[3]}/silver.jsonl"
    output = run("export", best, "-o", tmp_path / "again", "--examples", examples)[1]
    assert "int8: Score 100.00" in output
    assert "unquantised: Score 100.00" in output


def test_an_int8_model_that_loses_accuracy_is_not_written(
    run, model, arguments, tmp_path, monkeypatch
):
    [best] = model.parent.glob("model.checkpoints/*/best")
    scores = iter([Scores(200, 99.0, 99.0), Scores(200, 100.0, 100.0)])
    monkeypatch.setattr("export.t5.measure", lambda engine, examples: next(scores))
    run("export", best, "-o", tmp_path / "again", "--examples", f"{arguments[3]}/silver.jsonl")
    sizes = [(folder / "weights.bin").stat().st_size for folder in (model, tmp_path / "again")]
    assert sizes[1] > 2 * sizes[0]
    assert "parameters, unquantised" in (tmp_path / "again/README.md").read_text("utf-8")


def test_a_checkpoint_from_elsewhere_takes_bare_phrases(run, base, tmp_path):
    assert "agreement with fp32" in run("export", base, "-o", tmp_path / "model")[1]
    assert json.loads((tmp_path / "model/settings.json").read_text())["context_words"] == 0
    assert "no <c> token" in run("export", base, "-o", tmp_path / "x", "--context-words", 3)[2]
    assert "could not be loaded" in run("export", tmp_path / "model", "-o", tmp_path / "x")[2]


def test_an_interrupted_run_goes_on_from_its_checkpoint(run, arguments, tmp_path, monkeypatch):
    steps, step = [], transformers.Seq2SeqTrainer.training_step

    def interrupted(self, *inputs):
        steps.append(self.state.global_step)
        if len(steps) in (4, 8):
            raise KeyboardInterrupt
        return step(self, *inputs)

    monkeypatch.setattr(transformers.Seq2SeqTrainer, "training_step", interrupted)
    assert [run(*arguments, tmp_path / "model")[0] for _ in range(2)] == [130, 130]
    assert steps == [0, 1, 2, 3, 2, 3, 0, 1]


def test_several_processes_train_one_model(arguments, tmp_path):
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node", "2"]
    loopback = [
        "--rdzv-backend",
        "c10d",
        "--rdzv-endpoint",
        "127.0.0.1:0",
        "--local-addr",
        "127.0.0.1",
    ]
    command = [*torchrun, *loopback, "-m", "mwe_lemma", *arguments, tmp_path / "model"]
    assert subprocess.check_output(command, text=True).count("validation, int8") == 1
    assert (
        mwe_lemma.load(tmp_path / "model").lemmatize_phrases([("Lubi", "Asnyka")])[0].lemma
        == "Asnyk"
    )
