"""From a recipe to a measured model folder."""

import dataclasses
import json
from collections.abc import Sequence
from pathlib import Path

from export.card import Figures, write_card
from export.compact import to_onnx
from export.quantisation import quantise
from mwe_lemma import model_folder
from mwe_lemma.engines import Engine
from mwe_lemma.formats.output import whole
from mwe_lemma.phrases import compact, sgjp
from mwe_lemma.phrases.inputs import Encoder, arrays
from mwe_lemma.phrases.mention import Example, Mention
from mwe_lemma.scoring import Scores, score_phrases
from mwe_lemma.training.examples import Examples
from mwe_lemma.training.loop import fit
from mwe_lemma.training.recipe import read_recipe
from mwe_lemma.training.shards import Shards, learn_rewrites


def train(recipe_file: Path, data: Path, output: Path) -> Figures:
    recipe = read_recipe(recipe_file)
    _check_replaceable(output)
    if (dictionary := sgjp.installed()) is None:
        raise ValueError("training needs morfeusz2, which is not installed")
    examples = Examples(recipe, data, dictionary)
    rewrites = learn_rewrites(recipe, examples)
    checkpoint = output.resolve().with_name(f"{output.resolve().name}.checkpoint")
    network = fit(recipe, Shards(recipe, examples, rewrites, dictionary), checkpoint)

    encoder = Encoder(rewrites, dictionary)
    exact = to_onnx(network, arrays([encoder.encode(Mention("w ", "Nowym Sączu"))] * 2))
    graph = quantise(exact)
    engines = {
        "int8": compact.CompactEngine(compact.onnx_network(graph), encoder),
        "unquantised": compact.CompactEngine(compact.onnx_network(exact), encoder),
        "int8 without SGJP": compact.CompactEngine(
            compact.onnx_network(graph), Encoder(rewrites, None)
        ),
    }
    figures = {
        name: {variant: _measure(engine, held_out) for variant, engine in engines.items()}
        for name, held_out in examples.held_out.items()
        if held_out
    }
    size = sum(weights.numel() for weights in network.parameters())
    description = f"The compact engine: {size / 1e6:.1f}M parameters, stored as int8."
    sources = [(source.name, source.credit, source.licence) for source in recipe.sources]
    with whole(output) as draft:
        model_folder.write_folder(
            draft,
            recipe.kind,
            recipe.language,
            {
                compact.GRAPH_FILE: graph,
                compact.REWRITES_FILE: json.dumps(rewrites, separators=(",", ":")).encode(),
            },
            write_card(description, figures, sources),
            figures={
                name: {variant: _rounded(scores) for variant, scores in variants.items()}
                for name, variants in figures.items()
            },
            recipe=recipe.model_dump(mode="json"),
        )
    checkpoint.unlink()
    return figures


def _check_replaceable(output: Path) -> None:
    """The output takes the whole folder's place, so that folder may hold only a model."""
    if not output.exists():
        return
    own = {model_folder.MANIFEST_FILE, model_folder.CARD_FILE}
    is_model = (output / model_folder.MANIFEST_FILE).is_file()
    own = own | set(model_folder.open_folder(output).checksums) if is_model else set()
    if not output.is_dir() or {path.name for path in output.iterdir()} - own:
        raise ValueError(f"{output} holds something other than a model; choose another output")


def _measure(engine: Engine, examples: Sequence[Example]) -> Scores:
    rankings = engine.rank([example.mention for example in examples])
    return score_phrases((e.lemma, best) for e, [(best, _)] in zip(examples, rankings, strict=True))


def _rounded(scores: Scores) -> dict[str, float]:
    values = dataclasses.asdict(scores) | {"score": scores.score}
    return {name: round(value, 2) for name, value in values.items()}
