"""Training a word-level model, exporting it and measuring the export."""

import dataclasses
import math
import shutil
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from export.card import WordFigures, describe_words
from export.quantisation import quantise
from mwe_lemma.engines import open_word_engine
from mwe_lemma.evaluation.word_scores import score_words
from mwe_lemma.formats.output import whole
from mwe_lemma.lexicons.builtin import PACKAGES, builtin, simplemma_lemmas
from mwe_lemma.lexicons.hashed import write_hashed
from mwe_lemma.lexicons.look_up import Lexicon
from mwe_lemma.lexicons.treebank_words import TreebankLexicon
from mwe_lemma.model_folder import ModelFolder, open_folder, write_manifest
from mwe_lemma.runtime.pieces import Pieces
from mwe_lemma.training.recipe.words import WordRecipe, WordStage
from mwe_lemma.training.words.batches import Batches
from mwe_lemma.training.words.conventions import learn_conventions
from mwe_lemma.training.words.corpus import (
    Corpus,
    LexiconSet,
    TrainingSentence,
    record_words,
    rules_of,
)
from mwe_lemma.training.words.extra import historical_sentences, silver_sentences
from mwe_lemma.training.words.generated import WithGaps, generate
from mwe_lemma.training.words.graphs import graphs_of
from mwe_lemma.training.words.loop import Epoch, fit
from mwe_lemma.training.words.network import Pretrained, Recurrent, WordNetwork
from mwe_lemma.training.words.respelling import respellings
from mwe_lemma.training.words.sentences import (
    in_one_order,
    list_tags,
    read_sentences,
    tag_spellings,
    without_tags,
)
from mwe_lemma.training.words.speller import Triple, build_speller
from mwe_lemma.training.words.tables import Tables, learn_tables
from mwe_lemma.training.words.variants import variants
from mwe_lemma.words.settings import LEXICON_FILE, SETTINGS_FILE, TOKENIZER_FILE, WordSettings
from mwe_lemma.words.speller import SPELLER_FILES
from mwe_lemma.words.treebank import read_treebank


class _Model(NamedTuple):
    settings: WordSettings
    graphs: dict[str, bytes]
    tokenizer: str | None
    size: int

    def write(self, folder: Path, language: str, int8: bool) -> ModelFolder:
        folder.mkdir(parents=True, exist_ok=True)
        for name, graph in self.graphs.items():
            (folder / name).write_bytes(quantise(graph) if int8 else graph)
        self.settings.write(folder / SETTINGS_FILE)
        if self.settings.lexicon == "simplemma":
            seen = self.settings.words
            lemmas = simplemma_lemmas(self.settings.standards)
            write_hashed(folder / LEXICON_FILE, lemmas, checked=[*seen, *seen.lemmas])
        if self.tokenizer:
            (folder / TOKENIZER_FILE).write_text(self.tokenizer, encoding="utf-8")
        write_manifest(folder, "words", language)
        return open_folder(folder)


def build_words(recipe: WordRecipe, data: Path, checkpoints: Path, output: Path) -> WordFigures:
    tests = {
        name: (test.standard, list(read_treebank(data / test.path, recipe.language)))
        for name, test in recipe.evaluation.items()
    }
    gold, held_out = read_sentences(recipe, data)
    tests |= {"held out": (None, held_out)} if held_out else {}
    tables = learn_tables(recipe, data, checkpoints)
    extra = _extra_sentences(recipe, data, gold, tables, checkpoints)
    model = _train(recipe, gold, extra, tables, checkpoints)
    with whole(output) as draft:
        folders = {
            "int8": model.write(draft, recipe.language, int8=True),
            "unquantised": model.write(checkpoints / "exact", recipe.language, int8=False),
        }
        figures = {
            name: {
                variant: score_words(open_word_engine(folder, 1, standard), sentences)
                for variant, folder in folders.items()
            }
            for name, (standard, sentences) in tests.items()
        }
        describe_words(draft, model.size, figures, recipe.model_dump(mode="json"))
    shutil.rmtree(checkpoints)
    return figures


def _extra_sentences(
    recipe: WordRecipe,
    data: Path,
    gold: Sequence[TrainingSentence],
    tables: Tables,
    checkpoints: Path,
) -> list[TrainingSentence]:
    extra, standard = [], gold[0].standard
    if recipe.historical:
        extra += historical_sentences(recipe.historical, data, recipe.language, standard)
    if recipe.raw:
        plain = recipe.model_copy(update={"stages": [WordStage()], "paradigm": "joint"})
        teacher = _train(plain, gold, [], tables, checkpoints / "teacher")
        folder = teacher.write(checkpoints / "teacher" / "model", recipe.language, int8=False)
        lexicon = tables.lexicons.get(standard)
        engine = open_word_engine(folder, 1, own=lexicon)
        extra += silver_sentences(recipe.raw, data, recipe.language, engine, lexicon)
    return extra


def _train(
    recipe: WordRecipe,
    gold: Sequence[TrainingSentence],
    extra: Sequence[TrainingSentence],
    tables: Tables,
    checkpoints: Path,
) -> _Model:
    if not recipe.tags:
        gold, extra = without_tags(gold), without_tags(extra)
    spellings, gold = tag_spellings(recipe, gold), in_one_order(gold)
    tokenizer, special = None, None
    torch.manual_seed(recipe.seed)
    encoder: Recurrent | Pretrained = Recurrent(recipe.network)
    if recipe.encoder:
        from mwe_lemma.training.words.pretrained import load_encoder

        encoder, tokenizer, special = load_encoder(recipe.encoder)
    staged = {name for stage in recipe.stages for name in stage.data}
    words = record_words(gold)
    generated, respelled = generate(recipe, gold, words), respellings(recipe, gold)
    sentences = [*gold, *variants(recipe, gold), *generated.sentences, *respelled]
    sentences += [one for one in extra if one.data in staged]
    rules = [*tables.rules, *generated.rules]
    lexicon_sets = _lexicon_sets(recipe, tables.lexicons, generated.unlisted)
    corpus = Corpus(sentences, lexicon_sets, rules, recipe)
    settings = WordSettings(
        tagset=recipe.tagset,
        standards=list(recipe.treebanks),
        dialects=recipe.dialects,
        lexicon=recipe.lexicon,
        compounds=recipe.compounds,
        conventions=learn_conventions(
            [sentence.words for sentence in gold if not sentence.respelled], recipe
        ),
        tags=list_tags(gold),
        tag_spellings=spellings,
        features=corpus.features,
        rules=[rules_of(words), *rules],
        words=TreebankLexicon.of(words, list(recipe.treebanks)),
        pieces=special,
        neighbours=recipe.neighbours,
        paradigm=recipe.paradigm,
        speller_weight=recipe.speller.weight,
        decoder_width=recipe.network.width if recipe.tagger == "seq2seq" else None,
        groups=tuple(recipe.groups),
        memory=tables.memory is not None,
    )

    network = WordNetwork(recipe.network, settings, tables.memory, encoder)
    pieces = Pieces(tokenizer, *special) if tokenizer and special else None
    batches = Batches(corpus, settings, pieces, wrapped=recipe.variation.wrapped)
    fit(recipe, network, batches, list(_epochs(recipe, sentences)), checkpoints / "state.pt")
    [sample] = batches.make([np.arange(6).reshape(2, 3)], np.random.default_rng(0))
    graphs = graphs_of(network, sample.inputs)

    if recipe.paradigm != "joint":
        more = _triples([sentence for sentence in extra if sentence.data in recipe.speller.extra])
        if "tables" in recipe.speller.extra:
            more += [
                (form, pos if recipe.tags else "", lemma) for form, pos, lemma in tables.sample
            ]
        state = checkpoints / "speller.pt"
        own = _triples([*gold, *respelled])
        alphabet, spelling = build_speller(recipe.speller, own, more, recipe.seed, state)
        settings = dataclasses.replace(settings, alphabet=alphabet)
        graphs |= zip(SPELLER_FILES, spelling, strict=True)
    return _Model(settings, graphs, tokenizer, sum(map(len, graphs.values())) // 4)


def _lexicon_sets(
    recipe: WordRecipe, own: Mapping[str, Lexicon], unlisted: frozenset[str]
) -> Sequence[LexiconSet]:
    lexicon = builtin(recipe.lexicon, tuple(recipe.treebanks)) if recipe.lexicon else None
    if recipe.lexicon and not lexicon:
        package = PACKAGES[recipe.lexicon]
        raise ValueError(f"training with {recipe.lexicon} needs {package}, which is not installed")
    if lexicon and unlisted:
        lexicon = WithGaps(lexicon, unlisted)
    lexicon_sets = [LexiconSet(builtin=lexicon, own={}, share=0.6)]
    if lexicon:
        lexicon_sets.append(LexiconSet(builtin=None, own={}, share=0.12))
    if own:
        lexicon_sets.append(LexiconSet(builtin=lexicon, own=own, share=0.28))
    return lexicon_sets


def _epochs(recipe: WordRecipe, sentences: Sequence[TrainingSentence]) -> Iterator[Epoch]:
    for stage in recipe.stages:
        chosen = [s.data in stage.data and stage.dialect in (None, s.dialect) for s in sentences]
        if not any(chosen):
            raise ValueError(f"no sentence's id names the dialect {stage.dialect}")
        places = np.flatnonzero(chosen)
        count = math.ceil(stage.share * len(places))
        places = places[np.arange(count) * len(places) // count]
        for rates in pairwise(np.linspace(stage.learning_rate, 0, stage.epochs + 1).tolist()):
            yield Epoch(places, rates)


def _triples(sentences: Sequence[TrainingSentence]) -> list[Triple]:
    """A lemma is a form of itself too."""
    return [
        (form, entry.pos, entry.lemma)
        for seen, entries in record_words(one._replace(recorded=True) for one in sentences).items()
        for entry in entries
        for form in (seen, entry.lemma)
        if any(map(str.isalpha, form))
    ]
