"""LSTMs that multiply in 8-bit integers, at twice the speed, and still answer alike in any batch.

ONNX Runtime's integer LSTM scales its inputs and its hidden states by their least and greatest
values in the batch. Here both get two more columns that always hold the ends of their range, and
that no weight reads. So the scales never change.
"""

from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

from export.tracing import replace_node

_RUNTIMES_OWN = "com.microsoft"
_LARGEST_WEIGHT = 63  # with more, AVX2 overflows where it adds two products in 16 bits
_SATURATING = 100.0  # a bias that opens a gate, and a cell whose hidden state is 1
_ENDS = np.array([-1, 1], np.float32)
_GATES = 4  # input, output, forget and cell


def with_integer_lstms(graph: bytes) -> bytes:
    """Only for LSTMs whose input the network clamps, and whose last states nothing reads."""
    model = onnx.load_from_string(graph)
    editor = _Editor(model.graph)
    for node in [node for node in model.graph.node if node.op_type == "LSTM"]:
        if (limit := editor.limit_of(node.input[0])) is not None:
            replace_node(model.graph, node, _integer_lstm(editor, node, limit))
    model.opset_import.append(helper.make_opsetid(_RUNTIMES_OWN, 1))
    return bytes(model.SerializeToString())


def _integer_lstm(editor: "_Editor", lstm: onnx.NodeProto, limit: float) -> list[onnx.NodeProto]:
    text, *parameters, lengths, hidden, cell = lstm.input
    of_input, of_state, biases = map(editor.take, parameters)
    directions, _, width = of_state.shape
    biases = _with_end_units(biases.reshape(directions, 2, -1).sum(1), bias=_SATURATING)
    of_input, input_scales = _rounded(of_input)
    of_state, state_scales = _rounded(of_state)
    zeros = editor.constant(np.zeros(input_scales.shape, np.int8))
    nodes: list[onnx.NodeProto] = []

    def with_ends(name: str, columns: int, size: float) -> str:
        padding = editor.constant(np.array([0, 0, 0, 0, 0, len(_ENDS)]))
        ends = editor.constant(np.pad(size * _ENDS, (columns, 0)))
        padded, result = editor.new_name(), editor.new_name()
        nodes.append(helper.make_node("Pad", [name, padding], [padded]))
        nodes.append(helper.make_node("Add", [padded, ends], [result]))
        return result

    inputs = [
        with_ends(text, of_input.shape[1] - len(_ENDS), limit),
        *map(editor.constant, [of_input, of_state, np.concatenate([biases, 0 * biases], 1)]),
        lengths,
        with_ends(hidden, width, 1),
        with_ends(cell, width, _SATURATING),
        "",  # no peepholes
        *(editor.constant(input_scales), zeros, editor.constant(state_scales), zeros),
    ]
    options = {
        "hidden_size": width + len(_ENDS),
        "direction": "bidirectional" if directions == 2 else "forward",
    }
    states = editor.new_name()
    nodes.append(
        helper.make_node(
            "DynamicQuantizeLSTM", inputs, [states], None, None, _RUNTIMES_OWN, **options
        )
    )
    bounds = [editor.constant(np.array([value])) for value in (0, width, -1)]  # start, end, axis
    return [*nodes, helper.make_node("Slice", [states, *bounds], lstm.output[:1])]


def _with_end_units(values: NDArray[Any], bias: float = 0) -> NDArray[np.float32]:
    """The last axis has each gate's units in turn. The new ones' cells keep their sign."""
    by_gate = values.reshape(*values.shape[:-1], _GATES, -1)
    added = np.full((*by_gate.shape[:-1], len(_ENDS)), bias, np.float32)
    added[..., -1, :] *= _ENDS
    return np.concatenate([by_gate, added], -1).reshape(*values.shape[:-1], -1)


def _rounded(weights: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """With a column and a scale for each gate of each unit, and a row for each input."""
    wider = np.pad(_with_end_units(weights.transpose(0, 2, 1)), ((0, 0), (0, len(_ENDS)), (0, 0)))
    scales = np.maximum(np.abs(wider).max(1), 1e-8) / _LARGEST_WEIGHT
    return np.round(wider / scales[:, None]).astype(np.int8), scales


class _Editor:
    def __init__(self, graph: onnx.GraphProto) -> None:
        self._graph, self._count = graph, 0
        self._makers = {name: node for node in graph.node for name in node.output}

    def limit_of(self, name: str) -> float | None:
        """The size that an array was clamped to, if it was only transposed since."""
        node = self._makers.get(name)
        while node is not None and node.op_type == "Transpose":
            node = self._makers.get(node.input[0])
        if node is None or node.op_type != "Clip":
            return None
        return float(numpy_helper.to_array(self._makers[node.input[2]].attribute[0].t))

    def take(self, name: str) -> NDArray[Any]:
        [weight] = [one for one in self._graph.initializer if one.name == name]
        self._graph.initializer.remove(weight)
        return numpy_helper.to_array(weight)

    def new_name(self) -> str:
        self._count += 1
        return f"integer_lstm.{self._count}"

    def constant(self, values: NDArray[Any]) -> str:
        name = self.new_name()
        self._graph.initializer.append(numpy_helper.from_array(values, name))
        return name
