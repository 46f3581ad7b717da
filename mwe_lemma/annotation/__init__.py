"""A lemmatiser applied to a table, a CoNLL-U file or a Constraint Grammar stream."""
