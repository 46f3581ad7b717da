"""A trained word-level network as its ONNX graphs."""

import torch

from export.tracing import trace, with_lengths
from mwe_lemma.runtime.graph import Arrays
from mwe_lemma.training.words.network import FormReader, WordNetwork
from mwe_lemma.words.settings import FORMS_FILE, GRAPH_FILE
from mwe_lemma.words.tag_decoder import DECODER_FILE

_HEADS = ["lemmas", "tags", "ends", "standards", "analyses"]
_AXES = {
    **dict.fromkeys(["words", "word_vectors", "slots"], ("distinct_words",)),
    **dict.fromkeys(["candidates", "candidate_vectors"], ("distinct_candidates",)),
    **dict.fromkeys([*_HEADS, "tokens", "lines", "firsts"], ("batch", "tokens")),
    "standard": ("batch",),
    **dict.fromkeys(["pieces", "mask"], ("batch", "pieces")),
}


def graphs_of(network: WordNetwork, sample: Arrays) -> dict[str, bytes]:
    """By their files' names. `sample` is a batch's inputs."""
    features = {name: sample[name] for name in ("words", "candidates", "slots")}
    reader = FormReader(network).eval()
    with torch.no_grad():
        words, candidates = reader(*map(torch.tensor, features.values()))
    vectors = sample | {"words": words.numpy(), "candidates": candidates.numpy()}
    graphs = {
        FORMS_FILE: trace(reader, features, ["word_vectors", "candidate_vectors"], _AXES),
        GRAPH_FILE: with_lengths(trace(network, vectors, _HEADS, _AXES)),
    }
    if network.decoder:
        graphs[DECODER_FILE] = network.decoder.graph()
    return graphs
