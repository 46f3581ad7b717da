"""The compact engine: from a mention to its words, their candidates and the best lemmas."""
