"""Silver for any language with cases, from UD treebanks and paradigms."""
