"""The engine that runs each kind of model folder."""

import json
from collections.abc import Iterator, Sequence
from typing import Protocol

from mwe_lemma.model_folder import ModelError, ModelFolder
from mwe_lemma.phrases import beam, compact, sgjp, t5
from mwe_lemma.phrases.graph import open_graph
from mwe_lemma.phrases.inputs import Encoder
from mwe_lemma.phrases.mention import Example, Mention, Ranking
from mwe_lemma.scoring import Scores, score_phrases


class Engine(Protocol):
    def rank(self, mentions: Sequence[Mention], n_best: int = 1) -> Iterator[Ranking]: ...


def open_engine(folder: ModelFolder, threads: int) -> Engine:
    if folder.kind == "compact":
        network = open_graph(folder.file(compact.GRAPH_FILE), threads)
        rewrites = json.loads(folder.file(compact.REWRITES_FILE).read_bytes())
        return compact.CompactEngine(network, Encoder(rewrites, sgjp.installed()))
    if folder.kind == "t5":
        folder.file(t5.WEIGHTS_FILE)
        return t5.T5Engine(
            beam.Graphs(*(open_graph(folder.file(name), threads) for name in beam.GRAPH_FILES)),
            folder.file(t5.TOKENIZER_FILE).read_text(encoding="utf-8"),
            beam.Settings(**json.loads(folder.file(t5.SETTINGS_FILE).read_bytes())),
        )
    raise ModelError(f"the model in {folder.path} is of an unknown kind, {folder.kind!r}")


def best_lemmas(engine: Engine, examples: Sequence[Example]) -> list[str]:
    return [ranking[0][0] for ranking in engine.rank([example.mention for example in examples])]


def measure(engine: Engine, examples: Sequence[Example]) -> Scores:
    gold = (example.lemma for example in examples)
    return score_phrases(zip(gold, best_lemmas(engine, examples), strict=True))
