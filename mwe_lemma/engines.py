"""The engine that runs each kind of model folder."""

import json
import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Literal, Protocol, get_args, get_origin, get_type_hints

from mwe_lemma import languages
from mwe_lemma.languages.word_lists import WordLists
from mwe_lemma.lexicons.look_up import Lexicon
from mwe_lemma.lexicons.modes import DEFAULT_MODE, LexiconMode
from mwe_lemma.model_folder import ModelError, ModelFolder
from mwe_lemma.phrases.compact import settings as compact
from mwe_lemma.runtime.graph import Graph, open_graph
from mwe_lemma.text.mentions import Mention, Ranking
from mwe_lemma.text.rewrites import rewrites_from_json

if TYPE_CHECKING:  # a call imports only the engines that it runs
    from mwe_lemma.names.tagger import Tagger
    from mwe_lemma.words.engine import WordEngine
    from mwe_lemma.words.settings import WordSettings
    from mwe_lemma.words.tagger import Network

# A graph may load and still not fit its settings, so a model answers this when it opens.
# The last word is made up, to reach the parts that serve unknown words.
_TRIAL_WORDS = ["w", "Starym", "zorbeksie"]


class Engine(Protocol):
    def rank(self, mentions: Sequence[Mention], n_best: int = 1) -> Iterator[Ranking]: ...


def open_engine(folder: ModelFolder, threads: int) -> Engine:
    engine: Engine
    if folder.kind == "compact":
        engine = _open_compact(folder, threads)
    elif folder.kind == "t5":
        engine = _open_t5(folder, threads)
    else:
        raise ModelError(f"the model in {folder.path} is of an unknown kind, {folder.kind!r}")
    context, *words = _TRIAL_WORDS
    with _blaming(folder, "its files don't fit together"):
        list(engine.rank([Mention.after(context, " ".join(words))]))
    return engine


def _open_compact(folder: ModelFolder, threads: int) -> Engine:
    from mwe_lemma.phrases.compact.engine import CompactEngine
    from mwe_lemma.phrases.compact.inputs import Encoder

    network = _graph(folder, compact.GRAPH_FILE, threads)
    with _blaming(folder, compact.REWRITES_FILE):
        rewrites = rewrites_from_json(_text(folder, compact.REWRITES_FILE))
    settings = compact.Settings()
    if folder.version > 1:
        with _blaming(folder, compact.SETTINGS_FILE):
            settings = compact.Settings.from_json(_text(folder, compact.SETTINGS_FILE))
            _check_fields(settings)
            if not (0 < settings.ceiling <= 1 and settings.power > 0):
                raise ValueError("ceiling and power must be above 0, and ceiling at most 1")
    lists = open_word_lists(folder)
    language = languages.find(folder.language)
    if folder.version < language.first_format:
        language = languages.Language(code=language.code, name=language.name)
    language = settings.applied_to(language)
    morphology = language.morphology()
    with _blaming(folder, compact.SETTINGS_FILE):
        encoder = Encoder(
            settings=settings,
            rewrites=rewrites,
            lists=lists,
            language=language,
            morphology=morphology,
        )
    return CompactEngine(network, encoder, settings)


def open_word_lists(folder: ModelFolder) -> WordLists:
    if compact.WORD_LISTS_FILE not in folder.checksums:
        return WordLists.of([])
    with _blaming(folder, compact.WORD_LISTS_FILE):
        return WordLists.read(folder.file(compact.WORD_LISTS_FILE))


def open_name_tagger(folder: ModelFolder, threads: int) -> "Tagger":
    from mwe_lemma.names import features, tagger
    from mwe_lemma.names.sections import sections

    language = languages.find(folder.language)
    encoder = features.Encoder(language, open_word_lists(folder), language.morphology())
    opened = tagger.Tagger(_graph(folder, tagger.GRAPH_FILE, threads), encoder)
    if not folder.is_embedded:
        with _blaming(folder, "its files don't fit together"):
            opened.probabilities(next(sections([" ".join(_TRIAL_WORDS)])))
    return opened


def _open_t5(folder: ModelFolder, threads: int) -> Engine:
    from mwe_lemma.phrases.t5 import beam
    from mwe_lemma.phrases.t5 import engine as t5

    folder.file(t5.WEIGHTS_FILE)  # checks it; the graphs open it themselves
    with _blaming(folder, t5.SETTINGS_FILE):
        settings = beam.T5Settings(**json.loads(_text(folder, t5.SETTINGS_FILE)))
        _check_fields(settings)
    graphs = beam.Graphs(*(_graph(folder, name, threads) for name in beam.GRAPH_FILES))
    with _blaming(folder, t5.TOKENIZER_FILE):
        return t5.T5Engine(graphs, _text(folder, t5.TOKENIZER_FILE), settings)


def open_word_engine(
    folder: ModelFolder,
    threads: int,
    standard: str | None = None,
    own: Lexicon | None = None,
    mode: LexiconMode = DEFAULT_MODE,
    overrides: Callable[[str], str | None] | None = None,
) -> "WordEngine":
    from mwe_lemma.words.engine import WordEngine
    from mwe_lemma.words.settings import SETTINGS_FILE, WordSettings
    from mwe_lemma.words.speller import SPELLER_FILES, Speller

    with _blaming(folder, SETTINGS_FILE):
        settings = WordSettings.read(folder.file(SETTINGS_FILE))
        _check_fields(settings)
    if standard is not None and standard not in settings.standards:
        raise ValueError(
            f"the model has no written standard {standard!r}, only {', '.join(settings.standards)}"
        )
    with _blaming(folder, "its files don't fit together"):
        speller = None
        if settings.alphabet:
            graphs = [_graph(folder, name, threads) for name in SPELLER_FILES]
            speller = Speller(settings.alphabet, *graphs)
        network = _word_network(folder, settings, threads)
        engine = WordEngine(
            network,
            settings,
            speller=speller,
            standard=standard,
            builtin=None if mode == "model_only" else _builtin_lexicon(folder, settings),
            own=own,
            mode=mode,
            overrides=overrides,
        )
        if not folder.is_embedded:
            list(engine.analyse_words([_TRIAL_WORDS]))
    return engine


def _builtin_lexicon(folder: ModelFolder, settings: "WordSettings") -> Lexicon | None:
    from mwe_lemma.lexicons.builtin import builtin
    from mwe_lemma.lexicons.hashed import HashedLexicon
    from mwe_lemma.words.settings import LEXICON_FILE

    if LEXICON_FILE in folder.checksums:
        with _blaming(folder, LEXICON_FILE):
            return HashedLexicon(folder.file(LEXICON_FILE))
    return builtin(settings.lexicon, tuple(settings.standards)) if settings.lexicon else None


def _word_network(folder: ModelFolder, settings: "WordSettings", threads: int) -> "Network":
    from mwe_lemma.runtime.pieces import Pieces
    from mwe_lemma.words.settings import FORMS_FILE, GRAPH_FILE, TOKENIZER_FILE
    from mwe_lemma.words.tag_decoder import DECODER_FILE, TagDecoder
    from mwe_lemma.words.tagger import Network

    pieces = decoder = None
    if settings.pieces:
        with _blaming(folder, TOKENIZER_FILE):
            pieces = Pieces(_text(folder, TOKENIZER_FILE), *settings.pieces)
    if settings.decoder_width:
        graph = _graph(folder, DECODER_FILE, threads)
        decoder = TagDecoder(graph, settings.tags, settings.decoder_width)
    forms = _graph(folder, FORMS_FILE, threads) if FORMS_FILE in folder.checksums else None
    return Network(forms, _graph(folder, GRAPH_FILE, threads), pieces, decoder)


def _graph(folder: ModelFolder, name: str, threads: int) -> Graph:
    with _blaming(folder, name):
        return open_graph(folder.file(name), threads)


def _text(folder: ModelFolder, name: str) -> str:
    return folder.file(name).read_text(encoding="utf-8")


@contextmanager
def _blaming(folder: ModelFolder, culprit: str) -> Iterator[None]:
    """Report what goes wrong inside as a fault of the model."""
    try:
        yield
    except (ModelError, MemoryError, ImportError):
        raise
    except Exception as error:  # ONNX Runtime's errors and those of tokenizers have no other base
        cause = " ".join(f"{type(error).__name__}: {error}".split())
        raise ModelError(f"the model in {folder.path} is invalid: {culprit} ({cause})") from error


def _check_fields(settings: object) -> None:
    """Each number, flag, choice and list must be what its annotation says."""
    for name, annotation in get_type_hints(type(settings)).items():
        value = getattr(settings, name)
        if annotation is bool:
            is_valid = isinstance(value, bool)
        elif annotation is int:
            is_valid = isinstance(value, int) and value >= 0
        elif annotation is float:
            is_valid = isinstance(value, int | float) and 0 <= value < math.inf
        elif get_origin(annotation) is Literal:
            is_valid = value in get_args(annotation)
        elif get_origin(annotation) is list:
            is_valid = isinstance(value, list)
        else:
            continue
        if not is_valid:
            raise ValueError(f"{name} can't be {value!r:.80}")
