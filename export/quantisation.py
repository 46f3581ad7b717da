"""Int8 weights, with answers that don't depend on the batch.

ONNX Runtime's own dynamic quantisation scales activations by the batch, so a phrase's answer
would depend on its neighbours. Here activations stay floats, unless their range is fixed.
"""

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from export.integer_lstm import with_integer_lstms
from export.tracing import replace_node

_SMALLEST = 4096  # biases and norms are too small to matter, and the most sensitive


def quantise(graph: bytes) -> bytes:
    model = onnx.load_from_string(with_integer_lstms(graph))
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

    sums = [node for reader in readers for node in _readers(graph, reader.output[0])]
    is_gathered = all(reader.op_type == "Gather" for reader in readers)
    if is_gathered and all(node.op_type == "ReduceSum" for node in sums):
        for gather, total in zip(readers, sums, strict=True):
            _sum_as_integers(graph, gather, total, f"{name}.scale")
    else:  # the runtime folds these two nodes into a float matrix as it loads
        weight.name = f"{name}.int8"
        graph.node.insert(0, helper.make_node("Mul", [f"{name}.float", f"{name}.scale"], [name]))
        cast = helper.make_node("Cast", [weight.name], [f"{name}.float"], to=TensorProto.FLOAT)
        graph.node.insert(0, cast)


def _readers(graph: onnx.GraphProto, name: str) -> list[onnx.NodeProto]:
    return [node for node in graph.node if name in node.input]


def _sum_as_integers(
    graph: onnx.GraphProto, gather: onnx.NodeProto, total: onnx.NodeProto, scale: str
) -> None:
    """A table of features stays int8 in memory, and only the sum of a bag's rows is scaled.

    That sum is a product with a vector of ones, which is quick, and exact in any order.
    """
    [result] = total.output
    size, ones, whole, floats = (f"{result}.{step}" for step in ("size", "ones", "whole", "floats"))
    one = numpy_helper.from_array(np.ones(1, np.uint8))
    nodes = [
        helper.make_node("Shape", gather.output, [size], start=-2, end=-1),
        helper.make_node("ConstantOfShape", [size], [ones], value=one),
        helper.make_node("MatMulInteger", [ones, *gather.output], [whole]),
        helper.make_node("Cast", [whole], [floats], to=TensorProto.FLOAT),
        helper.make_node("Mul", [floats, scale], [result]),
    ]
    replace_node(graph, total, nodes)
