"""The HTTP service (the `serve` extra)."""
