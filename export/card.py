"""Finishing a model folder: its card and its manifest."""

import dataclasses
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mwe_lemma import model_folder
from mwe_lemma.scoring import Scores

Figures = dict[str, dict[str, Scores]]  # by data, then by the variant of the model


def describe(
    folder: Path, kind: str, description: str, figures: Figures, recipe: Mapping[str, Any] | None
) -> None:
    """`recipe` is None for a model that was trained elsewhere."""
    (folder / model_folder.CARD_FILE).write_text(_card(description, figures, recipe), "utf-8")
    rounded = {
        data: {variant: _rounded(scores) for variant, scores in variants.items()}
        for data, variants in figures.items()
    }
    model_folder.write_manifest(folder, kind, "pl", figures=rounded, recipe=recipe)


def _rounded(scores: Scores) -> dict[str, float]:
    values = dataclasses.asdict(scores) | {"score": scores.score}
    return {name: round(value, 2) for name, value in values.items()}


def _card(description: str, figures: Figures, recipe: Mapping[str, Any] | None) -> str:
    lines = [
        "# Polish phrase lemmatiser for mwe-lemma",
        "",
        f"{description} Load this folder with `mwe_lemma.load`.",
        "",
        "## Accuracy",
        "",
        "Measured on export. Score = 0.2 × AccCS + 0.8 × AccCI, with white space collapsed.",
        "",
        "| data | model | phrases | AccCS | AccCI | Score |",
        "|---|---|--:|--:|--:|--:|",
    ]
    lines += [
        f"| {data} | {variant} | {scores.phrases} | {scores.case_sensitive:.2f} "
        f"| {scores.case_insensitive:.2f} | {scores.score:.2f} |"
        for data, variants in figures.items()
        for variant, scores in variants.items()
    ]
    lines += ["", "## Training data", ""]
    if recipe is None:
        lines += ["The checkpoint was trained elsewhere. Its own card and licence apply."]
    else:
        lines += [
            "The recipe is in `manifest.json`. The licence of mwe-lemma's code does not replace",
            "those of the sources. The folder holds no sentence or word list from them.",
            "",
            "| source | credit | licence |",
            "|---|---|---|",
            *(
                f"| {s['name']} | {s['credit']} | {s['licence']} |"
                for s in recipe["sources"].values()
            ),
        ]
    return "\n".join(lines) + "\n"
