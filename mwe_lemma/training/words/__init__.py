"""Training the word-level model."""
