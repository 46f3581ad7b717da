"""From a trained network to quantised ONNX, checked against the unquantised graph."""
