"""Finding and merging names; terms."""
