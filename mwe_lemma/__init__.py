"""The dictionary form of a phrase or word in context, and the way back."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mwe_lemma.arguments import MAX_PHRASE_LENGTH
    from mwe_lemma.lemma import Inflection, Lemma, Name, NameCount
    from mwe_lemma.lemmatizer import Lemmatizer
    from mwe_lemma.lemmatizer.loading import inflect_phrase, lemmatize_phrase, load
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

# A name's module is imported at its first use, so a program pays only for what it calls.
_MODULES = {
    "MAX_PHRASE_LENGTH": "arguments",
    **dict.fromkeys(["Inflection", "Lemma", "Name", "NameCount"], "lemma"),
    "Lemmatizer": "lemmatizer",
    **dict.fromkeys(["inflect_phrase", "lemmatize_phrase", "load"], "lemmatizer.loading"),
    "ModelError": "model_folder",
    "merge_names": "names.tally",
    "Term": "names.terms",
}

if not TYPE_CHECKING:  # a type checker would take any name for one of the package's

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
