"""The lemmatiser, put together from a module for each kind of call, and its pickle."""

import functools
from typing import Any

from mwe_lemma import model_folder
from mwe_lemma.lemmatizer.inflection_calls import InflectionCalls
from mwe_lemma.lemmatizer.loaded import Options
from mwe_lemma.lemmatizer.name_calls import NameCalls
from mwe_lemma.lemmatizer.phrase_calls import PhraseCalls
from mwe_lemma.lemmatizer.word_calls import WordCalls
from mwe_lemma.model_folder import ModelError, ModelFolder, open_folder

_Options = Options  # stored pickles find it here, as they do `_unpickle`


class Lemmatizer(NameCalls, PhraseCalls, WordCalls, InflectionCalls):
    """What `load` returns. It may be shared between threads and pickled for other processes."""

    def __init__(self, folder: ModelFolder, options: Options) -> None:
        super().__init__(folder, options)
        if folder.kind == "names":
            self._finder  # noqa: B018 - a fault is to show now, not at the first call

    def __reduce__(self) -> tuple[Any, ...]:
        # An embedded model is that of the installed release, so that a pickle outlives an upgrade.
        fingerprint = None if self._folder.is_embedded else self._folder.fingerprint
        return _unpickle, (self._options, fingerprint)


@functools.lru_cache(maxsize=4)
def _unpickle(options: Options, fingerprint: str | None = None) -> Lemmatizer:
    """A process pool unpickles its lemmatiser with every task, which must not load it anew."""
    folder = open_folder(model_folder.locate(options.model, options.commit))
    if fingerprint is not None and fingerprint != folder.fingerprint:
        raise ModelError(
            f"the model in {folder.path} is not the one that this lemmatiser was loaded from; "
            "put that one back, or load the model anew"
        )
    return Lemmatizer(folder, options)
