"""Training a compact model, exporting it and measuring the export."""

import json
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path

from export.card import Figures, describe
from export.quantisation import quantise
from export.tracing import trace
from mwe_lemma import languages
from mwe_lemma.evaluation.phrases import measure
from mwe_lemma.formats.output import whole
from mwe_lemma.phrases.compact.engine import CompactEngine
from mwe_lemma.phrases.compact.inputs import arrays
from mwe_lemma.phrases.compact.settings import (
    GRAPH_FILE,
    REWRITES_FILE,
    SETTINGS_FILE,
    WORD_LISTS_FILE,
)
from mwe_lemma.runtime.graph import open_graph
from mwe_lemma.text.mentions import Example, Mention
from mwe_lemma.training.compact.calibration import calibrate
from mwe_lemma.training.compact.loop import fit
from mwe_lemma.training.compact.shards import Shards
from mwe_lemma.training.compact.word_lists import gather_word_lists
from mwe_lemma.training.gold import REVIEWED_TUNING
from mwe_lemma.training.gold_checks import without_oblique
from mwe_lemma.training.recipe.phrases import CompactRecipe
from mwe_lemma.training.silver import Silver

_AXES = {
    "words": ["distinct_words"],
    "tokens": ["batch", "tokens"],
    "gaps": ["batch", "gaps"],
    "candidates": ["distinct_candidates"],
    "usage": ["distinct_candidates"],
    "slots": ["batch", "phrase_words"],
    "steps": ["batch", "phrase_words"],
    "casings": ["batch"],
}


def build_compact(
    recipe: CompactRecipe,
    data: Path,
    gold: Sequence[Example],
    held_out: Mapping[str, Sequence[Example]],
    checkpoints: Path,
    output: Path,
) -> Figures:
    language = languages.find(recipe.language)
    # A model that never saw the dictionary would be given it wherever it is installed.
    dictionary = language.morphology(needed_for="training the compact engine")
    silver = Silver(recipe, data)
    lists = gather_word_lists(recipe, silver, data)
    if dictionary is None:
        gold = without_oblique(gold, lists, language)
    shards = Shards(recipe, gold, silver, lists)
    network = fit(recipe, shards, checkpoints / "state.pt")

    settings, encoder = shards.settings, shards.encoder(dictionary)
    sample = arrays(encoder.encode([Mention("w ", "Starym Porcie")] * 2))
    exact = trace(network, sample, ["steps", "casings"], _AXES)
    (checkpoints / GRAPH_FILE).write_bytes(exact)
    with whole(output) as draft:
        draft.mkdir()
        (draft / GRAPH_FILE).write_bytes(quantise(exact))
        rewrites = json.dumps(shards.rewrites, separators=(",", ":"), ensure_ascii=False)
        (draft / REWRITES_FILE).write_text(rewrites, "utf-8")
        shards.lists.write(draft / WORD_LISTS_FILE)
        graph, unquantised = (open_graph(folder / GRAPH_FILE) for folder in (draft, checkpoints))
        engines = {
            "int8": CompactEngine(graph, encoder, settings),
            "unquantised": CompactEngine(unquantised, encoder, settings),
        }
        if dictionary is not None:
            engines["int8 without the dictionary"] = CompactEngine(
                graph, shards.encoder(None), settings
            )
        tuning = held_out.get(REVIEWED_TUNING) or held_out.get("tuning", ())
        calibrated = calibrate(engines["int8"], settings, tuning)
        (draft / SETTINGS_FILE).write_text(calibrated.as_json(), "utf-8")
        figures = {
            name: {variant: measure(engine, examples) for variant, engine in engines.items()}
            for name, examples in held_out.items()
        }
        size = sum(weights.numel() for weights in network.parameters())
        description = f"The compact engine: {size / 1e6:.1f}M parameters, stored as int8."
        describe(draft, recipe.kind, language, description, figures, recipe.model_dump(mode="json"))
    shutil.rmtree(checkpoints)
    return figures
