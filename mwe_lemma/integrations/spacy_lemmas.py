"""The spaCy component `mwe_lemma`: setting lemmas, and saving the user's own data."""

import base64
import json
import tempfile
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any, Self

from spacy.tokens import Doc, MorphAnalysis, Span, Token
from spacy.util import load_config
from thinc.api import Config

import mwe_lemma
from mwe_lemma import languages
from mwe_lemma.arguments import Number
from mwe_lemma.formats.output import whole
from mwe_lemma.integrations.spacy_tokens import share_out
from mwe_lemma.text.mentions import Text

_SAVED_FILE = "component.json"
_FORMAT_VERSION = 1
_SAVED = "<saved>"  # in a config: what was saved with the pipeline, if anything was
OWN_DATA = dict.fromkeys(["overrides", "known_names", "lexicon"], _SAVED)

Span.set_extension("lemma", default=None, force=True)
Span.set_extension("lemma_confidence", default=None, force=True)
Token.set_extension("lemma_confidence", default=None, force=True)


class Component:
    factory = "mwe_lemma"

    def __init__(
        self,
        model: str,
        *,
        revision: str | None,
        overrides: dict[str, str] | str | None,
        known_names: list[str] | str | None = None,
        lexicon: str | None,
        number: Number,
    ) -> None:
        self._model = model
        self._revision = revision
        self._settings: dict[str, Any] = {
            "overrides": overrides,
            "known_names": known_names,
            "lexicon": lexicon,
        }
        self._origins = dict(self._settings)  # what the config said when the data was read
        self._number = number
        self._loaded: mwe_lemma.Lemmatizer | None = None
        try:
            self._loaded = self._load(self._settings)
        except mwe_lemma.ModelError:
            raise
        except (OSError, ValueError):
            # spaCy makes a saved component from its config before it restores its data, and by
            # then the config's files may be gone. If no data comes, the first use raises this.
            if not any(isinstance(own, str) and own != _SAVED for own in self._settings.values()):
                raise

    def _load(self, settings: dict[str, Any]) -> mwe_lemma.Lemmatizer:
        given = {name: setting for name, setting in settings.items() if setting != _SAVED}
        return mwe_lemma.load(self._model, revision=self._revision, **given)

    @property
    def _lemmatizer(self) -> mwe_lemma.Lemmatizer:
        if self._loaded is None:
            self._loaded = self._load(self._settings)
        return self._loaded

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 64) -> Iterator[Doc]:
        remaining = iter(docs)
        while batch := list(islice(remaining, batch_size)):
            if not _is_for_phrases(self._lemmatizer):
                self._set_words(batch)
            self._set_spans(batch)
            yield from batch

    def _set_words(self, docs: list[Doc]) -> None:
        sentences = [tokens for doc in docs for tokens in _sentences(doc)]
        forms = ([token.text for token in tokens] for tokens in sentences)
        results = self._lemmatizer.lemmatize_words(forms, errors="keep")
        for token, result in zip(chain(*sentences), chain(*results), strict=True):
            token.lemma_ = result.lemma
            if result.features and not token.has_morph():  # a morphologizer's own are kept
                token.morph = MorphAnalysis(token.vocab, result.features)
            token._.lemma_confidence = result.confidence

    def _set_spans(self, docs: list[Doc]) -> None:
        """All the documents' spans share one call, which is several times as fast."""
        spans: list[Span] = []
        entities: list[int] = []  # their places among the spans
        mentions = []
        for doc in docs:
            own = list(doc.ents)
            entities += range(len(spans), len(spans) + len(own))
            own += chain(*doc.spans.values())
            text = Text(doc.text if own else "")
            mentions += [text.mention(span.start_char, span.end_char) for span in own]
            spans += own
        results = self._lemmatizer.lemmatize_mentions(mentions, number=self._number, errors="keep")
        for span, result in zip(spans, results, strict=True):
            extensions = span._
            extensions.lemma, extensions.lemma_confidence = result.lemma, result.confidence
        if _is_for_phrases(self._lemmatizer):
            for place in entities:
                share_out(spans[place], results[place].lemma)
                for token in spans[place]:
                    token._.lemma_confidence = results[place].confidence

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return self._saved(is_config_rewritten=False)

    def _saved(self, *, is_config_rewritten: bool) -> bytes:
        """The overrides, names and lexicon themselves, and what the config called them."""
        lexicon = None
        if self._lemmatizer.lexicon is not None:
            with tempfile.TemporaryDirectory() as scratch:
                self._lemmatizer.lexicon.write(Path(scratch, "lexicon"))
                lexicon = base64.b64encode(Path(scratch, "lexicon").read_bytes()).decode()
        saved = {
            "format_version": _FORMAT_VERSION,
            "config": self._origins,
            "is_config_rewritten": is_config_rewritten,
            "overrides": self._lemmatizer.overrides.as_dict(),
            "known_names": self._lemmatizer.known_names,
            "lexicon": lexicon,
        }
        return json.dumps(saved).encode()

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        """What was saved is used, unless the config now names something else."""
        saved = {"known_names": None} | json.loads(data)  # the first pipelines had none
        if saved["format_version"] > _FORMAT_VERSION:
            raise ValueError("the pipeline was saved by a later release; upgrade mwe-lemma")
        restored = [name for name, own in self._settings.items() if _means_saved(own, name, saved)]
        self._origins |= {name: saved["config"].get(name) for name in restored}
        if self._loaded is not None and not any(saved[name] for name in self._settings):
            return self
        settings = self._settings | {name: saved[name] for name in restored}
        with tempfile.TemporaryDirectory() as scratch:
            if "lexicon" in restored and saved["lexicon"]:
                settings["lexicon"] = Path(scratch, "saved lexicon")
                settings["lexicon"].write_bytes(base64.b64decode(saved["lexicon"]))
            self._loaded = self._load(settings)
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        """The pipeline's config, which spaCy has just written, is pointed at the saved data.

        If it kept a file's name, `spacy.load` could not be told to read that file anew.
        """
        config_file = Path(path).parent / "config.cfg"
        config = load_config(config_file) if config_file.is_file() else Config()
        section = config.get("components", {}).get(Path(path).name, {})
        is_in_config = section.get("factory") == self.factory
        data = self._saved(is_config_rewritten=is_in_config)
        with whole(Path(path, _SAVED_FILE)) as draft:
            draft.write_bytes(data)
        if is_in_config:
            section.update(dict.fromkeys(self._settings, _SAVED))
            with whole(config_file) as draft:
                config.to_disk(draft)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        """A pipeline that was saved with nothing but its config has no folder here."""
        if Path(path).exists() or self._settings["overrides"] == _SAVED:
            self.from_bytes(Path(path, _SAVED_FILE).read_bytes())
        return self


def _is_for_phrases(lemmatizer: mwe_lemma.Lemmatizer) -> bool:
    """Then entities give their tokens' lemmas, and the other tokens keep the pipeline's own."""
    if languages.find(lemmatizer.language).phrase_model:
        return True
    try:
        _ = lemmatizer.word_engine
    except ValueError:  # a user's model of phrases, in a language that has none of words
        return True
    return False


def _means_saved(setting: object, name: str, saved: dict[str, Any]) -> bool:
    if setting == _SAVED:
        return True
    is_a_file = isinstance(setting, str) and Path(setting).exists()
    if is_a_file and saved.get("is_config_rewritten"):  # so it is the user who names it
        return False
    return _is_unchanged(setting, saved["config"].get(name))


def _is_unchanged(setting: object, saved: object) -> bool:
    """spaCy's config file garbles some text: it drops the key "#tag" and cuts "a: b" short."""
    if setting == saved:
        return True
    text = Config({"component": {"setting": saved}}).to_str()
    return bool(setting == Config().from_str(text, interpolate=False)["component"]["setting"])


def _sentences(doc: Doc) -> Iterator[list[Token]]:
    sentences = doc.sents if doc.has_annotation("SENT_START") else [doc[:]]
    for sentence in sentences:
        yield [token for token in sentence if not token.is_space]
