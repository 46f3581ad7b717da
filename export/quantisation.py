"""Int8 weights with float activations.

ONNX Runtime's own dynamic quantisation scales activations by the batch, so a phrase's answer
would depend on its neighbours. Here only the weights are rounded, once.
"""

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

_SMALLEST = 4096  # biases and norms are too small to matter, and the most sensitive


def quantise(graph: bytes) -> bytes:
    model = onnx.load_from_string(graph)
    for weight in list(model.graph.initializer):
        values = numpy_helper.to_array(weight)
        if values.dtype == np.float32 and values.ndim > 1 and values.size >= _SMALLEST:
            _quantise_weight(model.graph, weight)
    onnx.checker.check_model(model)
    return bytes(model.SerializeToString())


def _quantise_weight(graph: onnx.GraphProto, weight: onnx.TensorProto) -> None:
    name, values = weight.name, numpy_helper.to_array(weight)
    readers = _readers(graph, name)
    # One scale for each output column; LSTM and Gemm weights are stored transposed.
    axis = -1 if readers[0].op_type in ("LSTM", "Gemm") else -2
    scale = np.maximum(np.abs(values).max(axis, keepdims=True), 1e-8) / 127
    weight.CopyFrom(numpy_helper.from_array(np.round(values / scale).astype(np.int8), name))
    graph.initializer.append(numpy_helper.from_array(scale.astype(np.float32), f"{name}.scale"))

    sums = [_readers(graph, reader.output[0])[0] for reader in readers]
    if all(
        r.op_type == "Gather" and s.op_type == "ReduceSum"
        for r, s in zip(readers, sums, strict=True)
    ):
        # A table of features stays int8 in memory. Its rows are added up as whole numbers, which
        # is exact in any order, and only the sum is scaled.
        for gather, total in zip(readers, sums, strict=True):
            _follow(graph, gather, "Cast", to=TensorProto.FLOAT)
            _follow(graph, total, "Mul", f"{name}.scale")
    else:  # the runtime folds these two nodes into a float matrix as it loads
        weight.name = f"{name}.int8"
        graph.node.insert(0, helper.make_node("Mul", [f"{name}.float", f"{name}.scale"], [name]))
        cast = helper.make_node("Cast", [weight.name], [f"{name}.float"], to=TensorProto.FLOAT)
        graph.node.insert(0, cast)


def _readers(graph: onnx.GraphProto, name: str) -> list[onnx.NodeProto]:
    return [node for node in graph.node if name in node.input]


def _follow(
    graph: onnx.GraphProto, node: onnx.NodeProto, op: str, *inputs: str, **options: int
) -> None:
    """Pass a node's output through another node before anything else reads it."""
    result = node.output[0]
    node.output[0] = f"{result}.before_{op}"
    follower = helper.make_node(op, [node.output[0], *inputs], [result], **options)  # type: ignore[arg-type]
    graph.node.insert(list(graph.node).index(node) + 1, follower)
