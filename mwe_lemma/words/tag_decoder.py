"""The seq2seq tagger: a decoder writes each word's tag part by part, and then a separator.

The separator moves it on to the next word, and it may write only tags that the treebank has. So
every word gets exactly one analysis, which a free decoder can't promise.
"""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mwe_lemma.runtime.beam import best_extensions
from mwe_lemma.runtime.graph import Graph

DECODER_FILE = "tag-decoder.onnx"
SEPARATOR = 0
BEAM = 10

_IMPOSSIBLE = -1e9


def spell_tags(tags: Sequence[tuple[str, str]]) -> list[list[int]]:
    """Each tag as the decoder's symbols: its UPOS, its parts and the separator."""
    symbols: dict[str, int] = {}
    spelled = []
    for pos, tag in tags:
        parts = [f"={pos}", *re.split("[|:]", tag)]
        numbers = [symbols.setdefault(part, len(symbols) + 1) for part in parts]
        spelled.append([*numbers, SEPARATOR])
    return spelled


class TagDecoder:
    def __init__(self, network: Graph, tags: Sequence[tuple[str, str]], width: int) -> None:
        self._network, self._width, self._tags = network, width, len(tags)
        spelled = spell_tags(tags)
        # A trie, in which node n is the finished tag n, and the root comes after those.
        nodes: dict[tuple[int, ...], int] = {(*symbols,): n for n, symbols in enumerate(spelled)}
        beginnings = ((*own[:end],) for own in spelled for end in range(len(own)))
        nodes |= {path: n for n, path in enumerate(dict.fromkeys(beginnings), len(tags))}
        self._next = np.full((max(nodes.values()) + 1, max(map(max, spelled)) + 1), -1)
        for path, node in nodes.items():
            if path:
                self._next[nodes[path[:-1]], path[-1]] = node
        self._next[: len(tags), SEPARATOR] = range(len(tags))  # a finished tag waits for the others

    def shares(self, read: NDArray[np.float32], lengths: NDArray[np.int32]) -> NDArray[np.float32]:
        """For each word and tag, the weight of those of the row's best readings that have it."""
        paths, scores = self.search(read, lengths)
        weights = np.exp(scores - scores[:, :1])
        weights /= weights.sum(1, keepdims=True)
        shares = np.zeros((*read.shape[:2], self._tags), np.float32)
        rows, words = np.arange(len(read))[:, None, None], np.arange(read.shape[1])
        np.add.at(shares, (rows, words, paths), weights[:, :, None])
        return shares

    def search(
        self, read: NDArray[np.float32], lengths: NDArray[np.int32]
    ) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
        """Each row's ten best readings, as a tag for each word, and their log-probabilities."""
        rows = np.arange(len(read))[:, None]
        scores = np.full((len(read), BEAM), _IMPOSSIBLE)
        scores[:, 0] = 0
        paths = np.zeros((len(read), BEAM, read.shape[1]), np.intp)
        states = np.zeros((len(read), BEAM, 2 * self._width), np.float32)
        for word in range(read.shape[1]):
            nodes = np.where(word < lengths, self._tags, 0)[:, None].repeat(BEAM, 1)
            symbols = np.full(nodes.shape, SEPARATOR, np.int32)
            while (writing := nodes >= self._tags).any():
                inputs = {
                    "read": read[writing.nonzero()[0], word, None],
                    "before": symbols[writing][:, None],
                    "state": states[writing],
                }
                written, states[writing] = self._network(inputs).values()
                steps = np.zeros((*nodes.shape, self._next.shape[1]))
                steps[writing] = written[:, 0]
                totals = np.where(self._next[nodes] < 0, -np.inf, scores[..., None] + steps)
                parents, symbols[:], scores = best_extensions(totals, BEAM)
                nodes = self._next[nodes[rows, parents], symbols]
                states, paths = states[rows, parents], paths[rows, parents]
            paths[:, :, word] = nodes
        return paths, scores
