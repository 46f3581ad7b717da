"""Thin layers for other frameworks."""
