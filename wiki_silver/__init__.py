"""Silver data: phrases with a lemma that no person has checked."""
