"""What all the calls share: the engines of a model, each opened when it is first needed."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from mwe_lemma import languages, model_folder
from mwe_lemma.engines import open_engine, open_word_engine, open_word_lists
from mwe_lemma.languages.inflection import Inflector
from mwe_lemma.languages.word_lists import WordLists
from mwe_lemma.lexicons.modes import LexiconMode
from mwe_lemma.model_folder import ModelFolder, open_folder
from mwe_lemma.overrides import Overrides

if TYPE_CHECKING:  # a call imports only the engines that it runs
    from mwe_lemma.lexicons.lexicon_file import OwnLexicon
    from mwe_lemma.phrases.known_names import KnownNames
    from mwe_lemma.phrases.name_index import NameIndex
    from mwe_lemma.words.engine import WordEngine


class Options(NamedTuple):
    model: str | Path  # a language or a hub id finds its model on another machine too
    threads: int
    overrides: Overrides
    lexicon: "OwnLexicon | None"
    lexicon_mode: LexiconMode
    standard: str | None
    commit: str | None = None  # of a model from the hub
    known_names: str = ""  # a name a line, since one string is quick to pickle and to compare


class LoadedModel:
    def __init__(self, folder: ModelFolder, options: Options) -> None:
        self.language = options.standard or folder.language
        self._folder = folder
        self._rules = languages.find(folder.language)
        self._options = options
        self._overrides = options.overrides
        phrases = folder
        if folder.kind == "names":  # the user's own finder, beside the embedded model of phrases
            phrases = open_folder(model_folder.locate(folder.language))
        self._engine = None if phrases.kind == "words" else open_engine(phrases, options.threads)
        if self._engine is None or options.standard:
            self.word_engine  # noqa: B018 - a fault is to show now, not at the first call
        self._known: KnownNames | None = None
        self._name_index: NameIndex | None = None
        if options.known_names:
            self._index_known_names()

    def _index_known_names(self) -> None:
        from mwe_lemma.phrases.known_names import KnownNames
        from mwe_lemma.phrases.name_index import NameIndex

        self._name_index = NameIndex(self._options.known_names, self._rules, self._inflector)
        self._known = KnownNames(self._name_index, self._inflector)

    @property
    def licence(self) -> str:
        """The sources that the model was trained on, each with its terms, as plain text."""
        return self._folder.licence

    @property
    def overrides(self) -> Overrides:
        return self._overrides

    @property
    def known_names(self) -> list[str]:
        return self._options.known_names.splitlines()

    @property
    def lexicon(self) -> "OwnLexicon | None":
        return self._options.lexicon

    @functools.cached_property
    def word_engine(self) -> "WordEngine":
        """Beside a model of phrases, it is the language's embedded one, loaded at first use."""
        folder = self._folder
        if self._engine:
            if (companion := self._rules.word_model) is None:
                raise self._lacking("model of words", lambda own: own.word_model)
            folder = model_folder.open_embedded(companion)
        return open_word_engine(
            folder,
            self._options.threads,
            standard=self._options.standard,
            own=self._options.lexicon,
            mode=self._options.lexicon_mode,
            overrides=self._overrides.get if self._overrides else None,
        )

    @functools.cached_property
    def _word_lists(self) -> WordLists:
        """A model that has no word lists of its own uses those of the embedded one."""
        lists = open_word_lists(self._folder)
        if not lists and self._rules.phrase_model:
            lists = open_word_lists(model_folder.open_embedded(self._rules.phrase_model))
        return lists

    @functools.cached_property
    def _inflector(self) -> Inflector:
        if (inflector := self._rules.inflector(self._word_lists)) is None:
            raise self._lacking("inflection, and so no known_names,", lambda own: own.has_inflector)
        return inflector

    def _lacking(self, thing: str, has_it: Callable[[languages.Language], object]) -> ValueError:
        having = ", ".join(code for code, own in languages.LANGUAGES.items() if has_it(own))
        return ValueError(f"there is no {thing} for {self.language}, only for {having}")
