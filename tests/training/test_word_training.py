"""Tiny word-level models, from their recipes to their answers."""

import json
import string

import pytest
import tiny_treebank

import mwe_lemma

transformers = pytest.importorskip("transformers", reason="needs the `train` extra")

from mwe_lemma.training import checkpoint  # noqa: E402

TINY = """
kind = "words"
language = "xx"
treebanks.xx = "train.conllu"
dialects = ["north", "south"]
batch_size = 64
network = {feature_width = 16, width = 16, head_width = 32, dropout = 0.0}
"""
STAGES = "stages = [{epochs = 6, learning_rate = 0.01}]\n"
SPELLER = "speller = {width = 32, epochs = 60, dropout = 0.0}\n"
TEXT = "La zumos wo la bal. La balos tarned la fik."
LEMMAS = [["la", "zum", "bin", "la", "bal", "."], ["la", "bal", "tarn", "la", "fik", "."]]


@pytest.fixture
def train(run, tmp_path):
    tiny_treebank.write(tmp_path / "train.conllu")

    def train(recipe, name="model"):
        (tmp_path / "tiny.toml").write_text(TINY + recipe)
        return run("train", tmp_path / "tiny.toml", "--data", tmp_path, "-o", tmp_path / name)

    return train


def lemmas(folder, text=TEXT):
    return [[word.lemma for word in words] for words in mwe_lemma.load(folder).lemmatize_text(text)]


def test_a_resumed_run_gives_the_same_working_model(train, tmp_path, monkeypatch):
    assert train(STAGES)[0] == 0
    assert lemmas(tmp_path / "model") == LEMMAS
    [[_, noun]] = mwe_lemma.load(tmp_path / "model").lemmatize_words([["La", "zumos"]])
    assert (noun.pos, noun.tag, noun.language) == ("NOUN", "Number=Plur", "xx")

    saved, save = [], checkpoint.save

    def interrupted_once(path, done, *state):
        save(path, done, *state)
        saved.append(done)
        if saved == [1, 2]:
            raise KeyboardInterrupt

    monkeypatch.setattr(checkpoint, "save", interrupted_once)
    assert [train(STAGES, "resumed")[0] for _ in range(2)] == [130, 0]
    assert saved == [1, 2, 3, 4, 5, 6]
    for name in ("forms.onnx", "model.onnx", "words.json.gz"):
        assert (tmp_path / "resumed" / name).read_bytes() == (
            tmp_path / "model" / name
        ).read_bytes()


@pytest.mark.parametrize("tags", ["true", "false"])
@pytest.mark.parametrize("paradigm", ["joint", "sequential", "combined"])
def test_each_paradigm_lemmatises_a_new_word(train, tmp_path, paradigm, tags):
    assert train(f'paradigm = "{paradigm}"\ntags = {tags}\n{STAGES}{SPELLER}')[0] == 0
    assert lemmas(tmp_path / "model") == LEMMAS
    [[word]] = mwe_lemma.load(tmp_path / "model").lemmatize_words([["la"]])
    assert word.pos == ("DET" if tags == "true" else None)


def test_a_table_teaches_what_the_treebank_lacks(train, tmp_path):
    rows = [f"{stem}{ending}\t{stem}\tn" for stem in tiny_treebank.NOUNS for ending in ("", "os")]
    (tmp_path / "table.tsv").write_text("\n".join([*rows, "mys\tmaus\tn"]))
    train(f'tables = [{{path = "table.tsv"}}]\nmemory = {{rows = 997, epochs = 3}}\n{STAGES}')
    [[word]] = mwe_lemma.load(tmp_path / "model").lemmatize_words([["mys"]], n_best=9)
    assert "maus" in [word.lemma, *dict(word.alternatives)]


def test_every_kind_of_extra_data_is_trained_on(train, run, tmp_path):
    tiny_treebank.write(tmp_path / "old.conllu", 40)
    (tmp_path / "raw.txt").write_text(f"{TEXT}\n" * 20)
    status, _, errors = train(
        """
        historical.path = "old.conllu"
        raw.path = "raw.txt"
        respelling = "text_orig"
        writers.copies = 1
        neighbours = true
        groups = ["sounds"]
        stages = [
            {data = ["historical"], epochs = 1},
            {data = ["silver", "gold"], epochs = 6, learning_rate = 0.01},
            {dialect = "north", share = 0.5, epochs = 1},
        ]
        """
    )
    assert status == 0, errors
    assert lemmas(tmp_path / "model", TEXT.replace("La", "Lah")) == LEMMAS
    models = ["--model", tmp_path / "model"] * 2
    output = run("evaluate", tmp_path / "train.conllu", *models, "--respelling", "text_orig")[1]
    assert output.startswith("160 of 160 sentences align")
    assert output.split("south")[1].splitlines()[1].split()[:5] == [
        "all",
        "480",
        "100.00",
        "±",
        "0.00",
    ]


@pytest.mark.parametrize(
    ("recipe", "message"),
    [
        ('stages = [{data = ["silver"]}]', "needs `raw`"),
        ("writers.copies = 2", "needs `respelling`"),
        ('writers = {copies = 2, habits = {"(a" = ["b"]}}', "no regular expression"),
        ("generated.sentences = 9", "nkjp"),
        ('tagset = "penn"', "`tagset` is one of"),
        ('lexicon = "mine"', "`lexicon` is one of"),
        ('stages = [{dialect = "west"}]', "'west' is not one of `dialects`"),
        ('evaluation.a = {path = "train.conllu", standard = "nb"}', "no treebank for the standard"),
    ],
)
def test_an_inconsistent_recipe_is_explained(train, recipe, message):
    assert message in train(recipe)[2]


@pytest.mark.parametrize("tagged", [True, False])
def test_a_treebank_alone_gives_a_measured_model(run, tmp_path, tagged):
    treebank = tiny_treebank.write(tmp_path / "mine.conllu", 100, tagged)
    status, output, _ = run("train", treebank, "--lang", "xx", "-o", tmp_path / "model")
    assert status == 0
    assert "held out, int8: lemma accuracy 100.00 on all words" in output
    assert lemmas(tmp_path / "model", "La balos wo la fik.") == [
        ["la", "bal", "bin", "la", "fik", "."]
    ]


def test_a_treebank_that_is_too_small_is_refused(run, tmp_path):
    treebank = tiny_treebank.write(tmp_path / "mine.conllu", 3)
    assert "too small" in run("train", treebank, "-o", tmp_path / "model")[2]


@pytest.fixture
def bert(tmp_path):
    letters = [*string.ascii_letters, "."]
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *(f"##{c}" for c in letters)]
    (tmp_path / "vocab.txt").write_text("\n".join(pieces))
    tokenizer = transformers.BertTokenizerFast(str(tmp_path / "vocab.txt"), do_lower_case=False)
    tokenizer.save_pretrained(tmp_path / "bert")
    shape = {"hidden_size": 64, "num_hidden_layers": 1, "num_attention_heads": 2}
    config = transformers.BertConfig(len(pieces), **shape, intermediate_size=64)
    transformers.set_seed(0)
    transformers.BertModel(config).save_pretrained(tmp_path / "bert")
    return tmp_path / "bert"


def test_a_hugging_face_encoder_trains_exports_and_reads_a_long_text(train, bert, tmp_path):
    assert train(f"encoder = {{name = {json.dumps(str(bert))}, pace = 0.2}}\n{STAGES}")[0] == 0
    assert lemmas(tmp_path / "model", f"{TEXT} " * 40) == LEMMAS * 40
    assert lemmas(tmp_path / "model", "la") == [["la"]]


def test_remote_code_runs_only_if_the_recipe_allows_it(train, bert, tmp_path):
    (bert / "own.py").write_text(
        "from transformers import BertConfig, BertModel\n"
        f"open({str(tmp_path / 'ran')!r}, 'w').close()\n"
        "class Config(BertConfig):\n    model_type = 'own'\n"
        "class Model(BertModel):\n    config_class = Config\n"
    )
    config = json.loads((bert / "config.json").read_text())
    config |= {
        "model_type": "own",
        "auto_map": {"AutoConfig": "own.Config", "AutoModel": "own.Model"},
    }
    (bert / "config.json").write_text(json.dumps(config))
    recipe = f"{STAGES}[encoder]\nname = {json.dumps(str(bert))}\n"
    assert "set encoder.trust_remote_code" in train(recipe)[2]
    assert not (tmp_path / "ran").exists()
    assert train(f"{recipe}trust_remote_code = true")[0] == 0
    assert (tmp_path / "ran").exists()


def test_the_seq2seq_tagger_gives_each_word_one_analysis(train, run, tmp_path):
    assert train(f'tagger = "seq2seq"\n{STAGES}')[0] == 0
    assert (tmp_path / "model/tag-decoder.onnx").is_file()
    assert lemmas(tmp_path / "model") == LEMMAS
    words = mwe_lemma.load(tmp_path / "model").lemmatize_text(TEXT)[0]
    tags = ["DET", "Number=Plur", "Tense=Past", "DET", "Number=Sing", "PUNCT"]
    assert [word.tag for word in words] == tags
    (tmp_path / "in.cg").write_text('"<La>"\n"<balos>"\n\t"a" Tense=Past\n\t"b" Number=Plur\n')
    assert run("text", tmp_path / "in.cg", "--model", tmp_path / "model")[1].endswith("Plur\n")
