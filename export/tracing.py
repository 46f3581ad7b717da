"""One of the project's own networks as an ONNX graph."""

import io
import warnings
from collections.abc import Mapping, Sequence

import onnx
import torch

from mwe_lemma.runtime.graph import Arrays


def trace(
    network: torch.nn.Module,
    inputs: Arrays,
    outputs: Sequence[str],
    axes: Mapping[str, Sequence[str]],
) -> bytes:
    """`axes` names each array's first dimensions, which are the ones that vary."""
    graph = io.BytesIO()
    with warnings.catch_warnings():
        # The tracing exporter is deprecated, but it alone keeps an LSTM's length dynamic.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            network,
            tuple(torch.tensor(array) for array in inputs.values()),
            graph,  # type: ignore[arg-type]
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes={name: dict(enumerate(axes[name])) for name in [*inputs, *outputs]},
            opset_version=17,
            dynamo=False,
        )
    return graph.getvalue()


def with_lengths(graph: bytes) -> bytes:
    """Add the input `lengths`, at which the LSTMs stop, so that padding changes no answer."""
    model = onnx.load_from_string(graph)
    lengths = onnx.helper.make_tensor_value_info("lengths", onnx.TensorProto.INT32, ["batch"])
    model.graph.input.append(lengths)
    for node in model.graph.node:
        if node.op_type == "LSTM":
            node.input[4] = lengths.name  # sequence_lens
    return bytes(model.SerializeToString())


def replace_node(
    graph: onnx.GraphProto, node: onnx.NodeProto, others: Sequence[onnx.NodeProto]
) -> None:
    place = list(graph.node).index(node)
    del graph.node[place]
    for other in reversed(others):
        graph.node.insert(place, other)
