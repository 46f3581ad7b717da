"""Batched beam search over an exported encoder-decoder, with the decoder's state cached."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mwe_lemma.runtime.beam import best_extensions
from mwe_lemma.runtime.graph import Arrays, Graph

GRAPH_FILES = ("encoder_model.onnx", "decoder_model.onnx", "decoder_with_past_model.onnx")


class Graphs(NamedTuple):
    encoder: Graph
    first_step: Graph
    next_step: Graph


@dataclass(frozen=True)
class T5Settings:
    context_words: int  # with 0 the model takes the bare phrase, and there is no marker
    start: int
    end: int
    unknown: int


class _Hypothesis(NamedTuple):
    source: int
    ids: list[int]
    score: float


def beam_search(
    graphs: Graphs,
    sources: Sequence[list[int]],
    limits: Sequence[int],
    width: int,
    settings: T5Settings,
) -> list[list[tuple[list[int], float]]]:
    """For each source, up to `width` outputs that end within its limit, with log-probabilities."""
    longest = max(map(len, sources))
    ids = np.array([source + [0] * (longest - len(source)) for source in sources], np.int64)
    mask = (np.arange(longest) < np.array([[len(source)] for source in sources])).astype(np.int64)
    hidden = graphs.encoder({"input_ids": ids, "attention_mask": mask})["last_hidden_state"]
    start = np.full((len(sources), 1), settings.start, np.int64)
    state: Arrays = {"encoder_attention_mask": mask}
    output = graphs.first_step(state | {"input_ids": start, "encoder_hidden_states": hidden})

    live = [_Hypothesis(source, [], 0.0) for source in range(len(sources))]
    ended: list[list[tuple[list[int], float]]] = [[] for _ in sources]
    while True:
        extensions: dict[int, list[tuple[float, int, int]]] = {}
        best = _best_tokens(output.pop("logits")[:, -1], width, settings.unknown)
        for row, (hypothesis, tokens) in enumerate(zip(live, best, strict=True)):
            extensions.setdefault(hypothesis.source, []).extend(
                (hypothesis.score + score, row, token) for token, score in tokens
            )
        rows, following = [], []
        for source, options in extensions.items():
            for score, row, token in sorted(options, reverse=True)[: width - len(ended[source])]:
                if token == settings.end:
                    ended[source].append((live[row].ids, score))
                elif len(live[row].ids) < limits[source]:
                    rows.append(row)
                    following.append(_Hypothesis(source, [*live[row].ids, token], score))
        if not following:
            return ended
        state |= {name.replace("present", "past_key_values"): past for name, past in output.items()}
        if rows != list(range(len(live))):
            state = {name: array[rows] for name, array in state.items()}
        live = following
        last = np.array([hypothesis.ids[-1:] for hypothesis in live], np.int64)
        output = graphs.next_step(state | {"input_ids": last})


def _best_tokens(
    logits: NDArray[np.float32], count: int, banned: int
) -> list[list[tuple[int, float]]]:
    logits = logits - logits.max(axis=1, keepdims=True)
    totals = np.log(np.exp(logits).sum(axis=1, keepdims=True))
    logits[:, banned] = -np.inf
    count = min(count, logits.shape[1] - 1)
    best = best_extensions(logits[:, None], count)
    tokens, scores = best.symbols, best.scores - totals
    return [
        list(zip(*row, strict=True)) for row in zip(tokens.tolist(), scores.tolist(), strict=True)
    ]
