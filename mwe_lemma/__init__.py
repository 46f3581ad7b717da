"""The dictionary form of a phrase or word in context."""

from mwe_lemma.arguments import MAX_PHRASE_LENGTH
from mwe_lemma.lemma import Lemma
from mwe_lemma.lemmatizer import Lemmatizer, lemmatize_phrase, load
from mwe_lemma.model_folder import ModelError

__all__ = ["MAX_PHRASE_LENGTH", "Lemma", "Lemmatizer", "ModelError", "lemmatize_phrase", "load"]
