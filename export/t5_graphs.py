"""A T5 checkpoint as ONNX graphs that share one file of weights."""

import hashlib
import shutil
import warnings
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from onnx import TensorProto, external_data_helper, helper, numpy_helper
from onnxruntime.quantization.matmul_nbits_quantizer import (
    DefaultWeightOnlyQuantConfig,
    MatMulNBitsQuantizer,
)
from optimum.exporters.onnx import onnx_export_from_model
from transformers import PreTrainedModel

from mwe_lemma.phrases.t5.beam import GRAPH_FILES
from mwe_lemma.phrases.t5.engine import WEIGHTS_FILE

_INLINE = 1024  # bytes; the runtime needs shapes and other small constants inside the graph
_ALIGNMENT = 64


def export_graphs(model: PreTrainedModel, scratch: Path) -> None:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the tracer's, about constants in T5's own code
        onnx_export_from_model(
            model,
            scratch / "traced",
            task="text2text-generation-with-past",
            no_post_process=True,
            do_validation=False,
        )
    for name in GRAPH_FILES:
        _optimise(scratch / "traced" / name, scratch / name)
    shutil.rmtree(scratch / "traced")


def _optimise(source: Path, target: Path) -> None:
    """The runtime's basic level; higher ones fuse for one kind of processor.

    Optimum's own optimiser refuses a width that the heads don't divide, as in every small T5.
    """
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath = str(target)
    options.add_session_config_entry(
        "session.optimized_model_external_initializers_file_name", f"{target.name}.data"
    )
    onnxruntime.InferenceSession(source, options, providers=["CPUExecutionProvider"])


def write_graphs(scratch: Path, folder: Path, *, int8: bool) -> None:
    """The three graphs repeat most of their weights, which are stored once."""
    places: dict[bytes, int] = {}
    with (folder / WEIGHTS_FILE).open("wb") as weights:
        for name in GRAPH_FILES:
            model = onnx.load(scratch / name)
            if int8:
                model = _quantise(model)
            for tensor in model.graph.initializer:
                if len(data := tensor.raw_data) > _INLINE:
                    digest = hashlib.sha256(data).digest()
                    if digest not in places:
                        weights.write(bytes(-weights.tell() % _ALIGNMENT))
                        places[digest] = weights.tell()
                        weights.write(data)
                    external_data_helper.set_external_data(
                        tensor, WEIGHTS_FILE, places[digest], len(data)
                    )
                    tensor.ClearField("raw_data")
            (folder / name).write_bytes(model.SerializeToString())


def _quantise(model: onnx.ModelProto) -> onnx.ModelProto:
    """Int8 in blocks of 32, for weights and activations alike.

    T5 has a few huge activations. One scale for a whole tensor, as in dynamic quantisation, loses
    the rest, makes answers depend on the batch and overflows on processors without VNNI.
    """
    config = DefaultWeightOnlyQuantConfig(
        block_size=32, is_symmetric=True, accuracy_level=4, bits=8
    )
    quantiser = MatMulNBitsQuantizer(model, bits=8, algo_config=config)
    quantiser.process()
    quantised: onnx.ModelProto = quantiser.model.model
    nodes = [new for node in quantised.graph.node for new in _embedding(quantised.graph, node)]
    quantised.graph.ClearField("node")
    quantised.graph.node.extend(nodes)
    return quantised


def _embedding(graph: onnx.GraphProto, node: onnx.NodeProto) -> Iterator[onnx.NodeProto]:
    """The look-up of tokens as int8 with a scale for each row; any other node as it is."""
    table = next((t for t in graph.initializer if t.name in node.input[:1]), None)
    if (
        node.op_type != "Gather"
        or table is None
        or "relative_attention" in table.name
        or len(table.dims) != 2
    ):
        yield node
        return
    values, name, ids = numpy_helper.to_array(table), table.name, node.input[1]
    scales = np.maximum(np.abs(values).max(1, keepdims=True), 1e-8) / 127
    table.CopyFrom(numpy_helper.from_array(np.round(values / scales).astype(np.int8), name))
    graph.initializer.append(numpy_helper.from_array(scales.astype(np.float32), f"{name}.scales"))
    yield helper.make_node("Gather", [name, ids], [f"{name}.rows"])
    yield helper.make_node("Gather", [f"{name}.scales", ids], [f"{name}.scale"])
    yield helper.make_node("Cast", [f"{name}.rows"], [f"{name}.float"], to=TensorProto.FLOAT)
    yield helper.make_node("Mul", [f"{name}.float", f"{name}.scale"], list(node.output))
