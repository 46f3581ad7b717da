"""Training a name finder, exporting it and measuring the export."""

import functools
import shutil
from collections.abc import Iterable
from pathlib import Path

from export.card import NameFigures, describe_names
from export.quantisation import quantise
from export.tracing import trace, with_lengths
from mwe_lemma import languages, model_folder
from mwe_lemma.engines import open_word_lists
from mwe_lemma.evaluation.name_scores import NameScores, TypedSpan, score_sets, scored_spans
from mwe_lemma.formats.output import whole
from mwe_lemma.names.features import Encoder, contexts
from mwe_lemma.names.labels import KINDS, OUTSIDE
from mwe_lemma.names.sections import sections
from mwe_lemma.names.tagger import GRAPH_FILE, Tagger, arrays, read_spans
from mwe_lemma.phrases.compact.settings import WORD_LISTS_FILE
from mwe_lemma.runtime.graph import Arrays, open_graph
from mwe_lemma.training.names.batches import epoch, labelled
from mwe_lemma.training.names.corpora import Document, read_corpus
from mwe_lemma.training.names.loop import fit
from mwe_lemma.training.recipe.names import NameRecipe

_AXES = {"forms": ["distinct_forms"]} | {
    name: ["batch", "tokens"] for name in ("tokens", "contexts", "scores")
}


def build_names(recipe: NameRecipe, data: Path, checkpoints: Path, output: Path) -> NameFigures:
    language = languages.find(recipe.language)
    dictionary = language.morphology(needed_for="training the name finder")
    assert dictionary is not None and language.phrase_model is not None
    lists = open_word_lists(model_folder.open_embedded(language.phrase_model))
    encoder = Encoder(language, lists, dictionary, kept=None)
    bare = Encoder(language, lists, None)
    held_out = {
        name: list(read_corpus(corpus, data, dictionary))
        for name, corpus in recipe.evaluation.items()
    }
    texts = [
        text
        for corpus in recipe.corpora
        for document in read_corpus(corpus, data, dictionary)
        for text in labelled(document, corpus.share)
    ]
    if all(text.weights[:, OUTSIDE].all() for text in texts):
        raise ValueError("the recipe's corpora mark no names")
    batches = functools.partial(epoch, texts, encoder, bare, recipe)
    network = fit(recipe, batches, checkpoints / "state.pt")

    sample = _sample_inputs(encoder)
    exact = with_lengths(trace(network, sample, ["scores"], _AXES))
    with whole(output) as draft:
        draft.mkdir()
        (draft / GRAPH_FILE).write_bytes(quantise(exact))
        lists.write(draft / WORD_LISTS_FILE)
        graph = open_graph(draft / GRAPH_FILE)
        taggers = {
            "int8": Tagger(graph, encoder),
            "int8 without the dictionary": Tagger(graph, bare),
        }
        figures = {
            name: {variant: _measure(tagger, documents) for variant, tagger in taggers.items()}
            for name, documents in held_out.items()
        }
        size = sum(weights.numel() for weights in network.parameters())
        describe_names(draft, language, size, figures, recipe.model_dump(mode="json"))
    shutil.rmtree(checkpoints)
    return figures


def _sample_inputs(encoder: Encoder) -> Arrays:
    """What the graph is traced with. It gets `lengths` afterwards."""
    section = next(sections(["Jan był w Łodzi"]))
    words = [encoder.word(token.form) for token in section.tokens]
    inputs = arrays(section.windows * 2, words, contexts(section.tokens, words))
    del inputs["lengths"]
    return inputs


def _measure(tagger: Tagger, documents: Iterable[Document]) -> NameScores:
    return score_sets(scored_spans(_found(tagger, own.text), _gold(own)) for own in documents)


def _found(tagger: Tagger, text: str) -> Iterable[TypedSpan]:
    for section in sections([text]):
        for span in read_spans(section, tagger.probabilities(section)):
            start, end = section.bounds(span.words)
            yield section.offset + start, section.offset + end, KINDS[span.kinds.argmax()]


def _gold(document: Document) -> set[TypedSpan]:
    return {(name.start, name.end, next(iter(name.kinds), "")) for name in document.names}
