"""Lexicons: looking a form up, the lexicon file, and its sources."""
