import numpy as np
import onnxruntime
import pytest

torch = pytest.importorskip("torch", reason="needs the `train` extra")

from export.quantisation import quantise  # noqa: E402
from export.tracing import trace, with_lengths  # noqa: E402
from mwe_lemma.training.recipe.words import WordNetwork  # noqa: E402
from mwe_lemma.training.words.network import Recurrent  # noqa: E402


def test_integer_lstms_are_near_the_float_ones_and_the_same_in_any_batch():
    torch.manual_seed(0)
    chance = np.random.default_rng(0)
    # The rows differ in size, so that a scale which followed the batch would show.
    text = (chance.normal(size=(4, 9, 16)) * [[[0.1]], [[0.5]], [[1]], [[3]]]).astype(np.float32)
    lengths = np.array([9, 3, 1, 7], np.int32)
    axes = dict.fromkeys(["text", "states"], ("batch", "tokens"))
    network = Recurrent(WordNetwork(width=16, layers=3)).eval()
    graph = with_lengths(trace(network, {"text": text}, ["states"], axes))
    assert quantise(graph).count(b"DynamicQuantizeLSTM") == 3
    exact, rounded = map(onnxruntime.InferenceSession, [graph, quantise(graph)])

    [together] = rounded.run(None, {"text": text, "lengths": lengths})
    [expected] = exact.run(None, {"text": text, "lengths": lengths})
    np.testing.assert_allclose(together, expected, atol=0.03)
    for row, length in enumerate(lengths):
        inputs = {"text": text[[row], :length], "lengths": lengths[[row]]}
        assert (rounded.run(None, inputs)[0][0] == together[row, :length]).all()
