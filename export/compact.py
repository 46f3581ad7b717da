"""The compact network as an ONNX graph."""

import io
import warnings
from collections.abc import Mapping

import numpy as np
import torch
from numpy.typing import NDArray

_DYNAMIC_AXES = {
    "words": {0: "distinct_words"},
    "tokens": {0: "batch", 1: "tokens"},
    "gaps": {0: "batch", 1: "gaps"},
    "candidates": {0: "distinct_candidates"},
    "slots": {0: "batch", 1: "phrase_words"},
    "steps": {0: "batch", 1: "phrase_words"},
    "casings": {0: "batch"},
}


def to_onnx(network: torch.nn.Module, inputs: Mapping[str, NDArray[np.int32]]) -> bytes:
    graph = io.BytesIO()
    with warnings.catch_warnings():
        # The tracing exporter is deprecated, but it alone keeps an LSTM's length dynamic.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            network,
            tuple(torch.tensor(array) for array in inputs.values()),
            graph,  # type: ignore[arg-type]
            input_names=list(inputs),
            output_names=["steps", "casings"],
            dynamic_axes=_DYNAMIC_AXES,
            opset_version=17,
            dynamo=False,
        )
    return graph.getvalue()
