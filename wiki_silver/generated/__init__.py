"""Phrases generated with SGJP from tagged text, phrase dictionaries and name lists."""
