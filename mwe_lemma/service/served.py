"""A served language. Its models are loaded once, on a thread that no other request waits for."""

import asyncio
import gc
import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from importlib.util import find_spec

from mwe_lemma import Lemmatizer, ModelError, languages, model_folder
from mwe_lemma.service import abilities, schemas
from mwe_lemma.service.abilities import Ability
from mwe_lemma.service.batching import ModelFailedError

# A loaded model, or what loads an embedded language at its first request.
Model = Lemmatizer | Callable[[], Lemmatizer]

_log = logging.getLogger("mwe_lemma")


class UnableError(Exception):
    """The language has no model for a request. The message is one sentence, for the user."""


class Served:
    def __init__(self, code: str, model: Model) -> None:
        self._code = code
        self._model = model
        self._is_on_demand = callable(model)
        self._loader = ThreadPoolExecutor(1, f"mwe-lemma-load-{code}")
        self._trials: dict[Ability, Future[str | None]] = {}  # each gives its reason to refuse

    def prepare(self) -> None:
        """A model that was named at the start loads all its parts before the first request."""
        if not self._is_on_demand:
            for ability in abilities.ALL:
                self._trial(ability).result()

    async def able_to(self, ability: Ability) -> Lemmatizer:
        if reason := await self._why_not(ability):
            raise UnableError(f"{reason[0].upper()}{reason[1:]}.")
        return self._lemmatizer()

    async def details(self) -> schemas.ServedLanguage:
        """A language that loads on demand is described without loading it."""
        language = languages.find(self._code)
        if self._is_on_demand:
            licence = model_folder.open_folder(model_folder.locate(self._code)).licence
            package = language.morphology_package  # which some platforms lack
            inflects = language.has_inflector and (not package or find_spec(package) is not None)
            tags_words, finds_names = bool(language.word_model), bool(language.name_model)
        else:
            licence = self._lemmatizer().licence
            inflects = not await self._why_not(abilities.inflection)
            tags_words = not await self._why_not(abilities.words)
            finds_names = not await self._why_not(abilities.names)
        return schemas.ServedLanguage(
            language=self._code,
            name=language.name,
            licence=licence,
            example=language.example,
            tags_words=tags_words,
            inflects=inflects,
            finds_names=finds_names,
        )

    async def _why_not(self, ability: Ability) -> str | None:
        trial = self._trial(ability)
        try:
            if not trial.done():
                # If this request's client leaves, others still wait for the load.
                await asyncio.shield(asyncio.wrap_future(trial))
            return trial.result()
        except Exception as error:
            _log.error("%s could not be loaded: %s", self._code, error)
            self._trials.pop(ability, None)  # memory may be free by the next request
            raise ModelFailedError from error

    def _trial(self, ability: Ability) -> Future[str | None]:
        if ability not in self._trials:
            self._trials[ability] = self._loader.submit(self._try, ability)
        return self._trials[ability]

    def _try(self, ability: Ability) -> str | None:
        lemmatizer = self._lemmatizer()
        try:
            ability(lemmatizer)
        except ModelError:
            raise
        except ValueError as error:
            return str(error)
        gc.freeze()  # a full collection would stop every thread while it walked the dictionaries
        return None

    def _lemmatizer(self) -> Lemmatizer:
        if callable(self._model):
            self._model = self._model()
        return self._model
