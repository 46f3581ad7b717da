"""The engine that runs each kind of model folder."""

import json
from collections.abc import Callable, Iterator, Sequence
from typing import Protocol

from mwe_lemma.model_folder import ModelError, ModelFolder
from mwe_lemma.phrases import beam, t5
from mwe_lemma.phrases import settings as compact
from mwe_lemma.phrases.compact import CompactEngine
from mwe_lemma.phrases.mention import Example, Mention, Ranking
from mwe_lemma.scoring import Scores, score_phrases
from mwe_lemma.words import sgjp
from mwe_lemma.words.choice import LexiconMode
from mwe_lemma.words.engine import DEFAULT_MODE, WordEngine
from mwe_lemma.words.graph import open_graph
from mwe_lemma.words.lexicons import Lexicon
from mwe_lemma.words.pieces import Pieces
from mwe_lemma.words.settings import GRAPH_FILE, SETTINGS_FILE, TOKENIZER_FILE, Settings
from mwe_lemma.words.speller import SPELLER_FILES, Speller
from mwe_lemma.words.tag_decoder import DECODER_FILE, TagDecoder
from mwe_lemma.words.tagger import Network


class Engine(Protocol):
    def rank(self, mentions: Sequence[Mention], n_best: int = 1) -> Iterator[Ranking]: ...


def open_engine(folder: ModelFolder, threads: int) -> Engine:
    if folder.kind == "compact":
        network = open_graph(folder.file(compact.GRAPH_FILE), threads)
        rewrites = json.loads(folder.file(compact.REWRITES_FILE).read_bytes())
        stored = folder.file(compact.SETTINGS_FILE).read_bytes() if folder.version > 1 else "{}"
        settings = compact.Settings(**json.loads(stored))
        return CompactEngine(network, settings, rewrites, sgjp.installed())
    if folder.kind == "t5":
        folder.file(t5.WEIGHTS_FILE)
        return t5.T5Engine(
            beam.Graphs(*(open_graph(folder.file(name), threads) for name in beam.GRAPH_FILES)),
            folder.file(t5.TOKENIZER_FILE).read_text(encoding="utf-8"),
            beam.Settings(**json.loads(folder.file(t5.SETTINGS_FILE).read_bytes())),
        )
    raise ModelError(f"the model in {folder.path} is of an unknown kind, {folder.kind!r}")


def open_word_engine(
    folder: ModelFolder,
    threads: int,
    standard: str | None = None,
    own: Lexicon | None = None,
    mode: LexiconMode = DEFAULT_MODE,
    overrides: Callable[[str], str | None] | None = None,
) -> WordEngine:
    settings = Settings.read(folder.file(SETTINGS_FILE))
    if standard not in (None, *settings.standards):
        raise ValueError(
            f"the model has no written standard {standard!r}, only {', '.join(settings.standards)}"
        )
    pieces = speller = decoder = None
    if settings.alphabet:
        graphs = (open_graph(folder.file(name), threads) for name in SPELLER_FILES)
        speller = Speller(settings.alphabet, *graphs)
    if settings.pieces:
        pieces = Pieces(folder.file(TOKENIZER_FILE).read_text(encoding="utf-8"), *settings.pieces)
    if settings.decoder_width:
        graph = open_graph(folder.file(DECODER_FILE), threads)
        decoder = TagDecoder(graph, settings.tags, settings.decoder_width)
    network = Network(open_graph(folder.file(GRAPH_FILE), threads), pieces, decoder)
    return WordEngine(network, settings, speller, standard, own, mode, overrides)


def best_lemmas(engine: Engine, examples: Sequence[Example]) -> list[str]:
    return [ranking[0][0] for ranking in engine.rank([example.mention for example in examples])]


def measure(engine: Engine, examples: Sequence[Example]) -> Scores:
    gold = (example.lemma for example in examples)
    return score_phrases(zip(gold, best_lemmas(engine, examples), strict=True))
