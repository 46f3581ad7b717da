from itertools import product

import numpy as np
import pytest

from mwe_lemma.words.tag_decoder import TagDecoder, spell_tags

TAGS = [("NOUN", "n|sg"), ("NOUN", "n|pl"), ("NOUN", "n|pl|gen"), ("VERB", "")]


def network(inputs):
    """Any scores that depend on the word, the symbol before and the state."""
    state = np.sin(inputs["state"] * 3 + inputs["before"] + inputs["read"][:, 0])
    logits = 2 * np.sin(state[:, :1] * np.arange(1, 9) * 5)
    steps = logits - np.log(np.exp(logits).sum(1, keepdims=True))
    return {"steps": steps[:, None], "next_state": state.astype(np.float32)}


def score(read, tags):
    total, state, before = 0.0, np.zeros((1, 2), np.float32), 0
    for word, tag in zip(read, tags, strict=True):
        for symbol in spell_tags(TAGS)[tag]:
            inputs = {"read": word[None, None], "before": np.array([[before]]), "state": state}
            steps, state = network(inputs).values()
            total, before = total + steps[0, 0, symbol], symbol
    return total


@pytest.mark.parametrize("seed", range(5))
def test_the_beam_holds_distinct_readings_with_their_true_scores(seed):
    read = np.random.default_rng(seed).normal(size=(3, 4, 1)).astype(np.float32)
    lengths = np.array([4, 2, 1], np.int32)
    decoder = TagDecoder(network, TAGS, 1)
    for row, length, paths, scores in zip(
        read, lengths, *decoder.search(read, lengths), strict=True
    ):
        found = [tuple(path[:length]) for path in paths[scores > -1e6]]
        assert len(set(found)) == len(found) == min(10, len(TAGS) ** length)
        assert scores[: len(found)] == pytest.approx([score(row[:length], p) for p in found], 1e-3)
        if length == 1:
            assert found == sorted(product(range(4)), key=lambda tags: -score(row[:1], tags))
    shares = decoder.shares(read, lengths)
    assert shares.sum(2) == pytest.approx(1)
    assert shares[1, :2] == pytest.approx(decoder.shares(read[1:2, :2], lengths[1:2])[0])
