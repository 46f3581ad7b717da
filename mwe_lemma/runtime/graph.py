"""An ONNX graph as a function of named arrays."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import onnxruntime
from numpy.typing import NDArray

Arrays = dict[str, NDArray[Any]]
Graph = Callable[[Mapping[str, NDArray[Any]]], Arrays]


def open_graph(path: Path, threads: int = 1) -> Graph:
    """The function takes from its argument the arrays that the graph needs."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 4  # errors are raised, and needn't be printed too
    # T5's three graphs take turns, and their idle threads would spin on each other's cores.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    inputs = [argument.name for argument in session.get_inputs()]
    outputs = [result.name for result in session.get_outputs()]

    def run(arrays: Mapping[str, NDArray[Any]]) -> Arrays:
        results = session.run(outputs, {name: arrays[name] for name in inputs})
        return dict(zip(outputs, results, strict=True))

    return run
