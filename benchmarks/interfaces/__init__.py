"""Every feature through every interface, as a share of the library's own speed. For Linux.

    python -m benchmarks.interfaces DATA [--t5 MODEL] [--only WORD ...] [--repeat N]

`--only` takes features, interfaces and `cores`. `--repeat` multiplies the inputs of `cores`.
"""
