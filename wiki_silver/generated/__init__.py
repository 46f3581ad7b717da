"""Phrases generated from tagged text, dictionaries of inflection and name lists."""
