"""The dictionary form of a phrase or word in context, and the way back."""

from mwe_lemma.arguments import MAX_PHRASE_LENGTH
from mwe_lemma.lemma import Inflection, Lemma, Name, NameCount
from mwe_lemma.lemmatizer import Lemmatizer, inflect_phrase, lemmatize_phrase, load
from mwe_lemma.model_folder import ModelError
from mwe_lemma.names.tally import merge_names
from mwe_lemma.names.terms import Term

__all__ = [
    "MAX_PHRASE_LENGTH",
    "Inflection",
    "Lemma",
    "Lemmatizer",
    "ModelError",
    "Name",
    "NameCount",
    "Term",
    "inflect_phrase",
    "lemmatize_phrase",
    "load",
    "merge_names",
]
