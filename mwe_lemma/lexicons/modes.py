"""How far a lexicon has a say in a word's lemma."""

from typing import Literal, get_args

LexiconMode = Literal["model_only", "model_lexicon", "model_lexicon_disamb"]

DEFAULT_MODE: LexiconMode = "model_lexicon_disamb"
LEXICON_MODES = get_args(LexiconMode)
