"""The engine that runs each kind of model folder."""

import json
from collections.abc import Iterator, Sequence
from typing import Protocol

from mwe_lemma.model_folder import ModelError, ModelFolder
from mwe_lemma.phrases import compact, sgjp
from mwe_lemma.phrases.inputs import Encoder
from mwe_lemma.phrases.mention import Mention, Ranking


class Engine(Protocol):
    def rank(self, mentions: Sequence[Mention], n_best: int = 1) -> Iterator[Ranking]: ...


def open_engine(folder: ModelFolder, threads: int) -> Engine:
    if folder.kind == "compact":
        network = compact.onnx_network(folder.read(compact.GRAPH_FILE), threads)
        rewrites = json.loads(folder.read(compact.REWRITES_FILE))
        return compact.CompactEngine(network, Encoder(rewrites, sgjp.installed()))
    raise ModelError(f"the model in {folder.path} is of an unknown kind, {folder.kind!r}")
