"""PolEval 2019 task 2: its files, the lemma-disjoint split and submissions."""
