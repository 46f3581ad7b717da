"""Text before any model reads it: spelling, words, mentions and rewrites."""
