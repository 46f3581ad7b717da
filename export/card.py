"""Finishing a model folder: its card and its manifest."""

import dataclasses
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mwe_lemma import model_folder
from mwe_lemma.evaluation.name_scores import NameScores
from mwe_lemma.evaluation.phrase_scores import Scores
from mwe_lemma.evaluation.word_scores import Breakdown
from mwe_lemma.languages import Language

Figures = dict[str, dict[str, Scores]]  # by data, then by the variant of the model
WordFigures = dict[str, dict[str, Breakdown]]
NameFigures = dict[str, dict[str, NameScores]]


def describe(
    folder: Path,
    kind: str,
    language: Language,
    description: str,
    figures: Figures,
    recipe: Mapping[str, Any] | None,
) -> None:
    """`recipe` is None for a model that was trained elsewhere."""
    (folder / model_folder.CARD_FILE).write_text(
        _card(language, description, figures, recipe), "utf-8"
    )
    rounded = {
        data: {variant: _rounded(scores) for variant, scores in variants.items()}
        for data, variants in figures.items()
    }
    model_folder.write_manifest(folder, kind, language.code, figures=rounded, recipe=recipe)


def _rounded(scores: Scores) -> dict[str, float]:
    values = dataclasses.asdict(scores) | {"score": scores.score}
    return {name: round(value, 2) for name, value in values.items()}


def _card(
    language: Language, description: str, figures: Figures, recipe: Mapping[str, Any] | None
) -> str:
    lines = [
        f"# {language.name} phrase lemmatiser for mwe-lemma",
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
    if recipe is None:
        sources = ["The checkpoint was trained elsewhere. Its own card and licence apply."]
    else:
        sources = _sources(recipe, "no sentence or readable word list from them")
    return "\n".join([*lines, "", "## Training data", "", *sources]) + "\n"


def describe_words(
    folder: Path, size: int, figures: WordFigures, recipe: Mapping[str, Any]
) -> None:
    lines = [
        f"# Word lemmatiser and tagger for mwe-lemma: {recipe['name'] or recipe['language']}",
        "",
        f"The word-level engine: {size / 1e6:.1f}M parameters, stored as int8. Load this folder",
        "with `mwe_lemma.load`.",
        *(["", "## Licence", "", recipe["licence"]] if recipe["licence"] else []),
        "",
        "## Accuracy",
        "",
        "Measured on export, with gold tokens and the default lexicon.",
        "",
        "| data | model | words | lemma | unseen | ambiguous | part of speech | tag |",
        "|---|---|--:|--:|--:|--:|--:|--:|",
    ]
    rounded: dict[str, dict[str, dict[str, float | None]]] = {data: {} for data in figures}
    for data, variants in figures.items():
        for variant, groups in variants.items():
            values = {name: scores.lemma for name, scores in groups.items()}
            values |= {"part_of_speech": groups["all"].part_of_speech, "tag": groups["all"].tag}
            rounded[data][variant] = {
                name: None if value is None else round(value, 2) for name, value in values.items()
            }
            cells = " | ".join("" if v is None else f"{v:.2f}" for v in values.values())
            lines.append(f"| {data} | {variant} | {groups['all'].words} | {cells} |")
    holds = "the treebank's words, but none of its sentences\nand no readable lexicon"
    lines += ["", "## Training data", "", *_sources(recipe, holds)]
    (folder / model_folder.CARD_FILE).write_text("\n".join(lines) + "\n", "utf-8")
    model_folder.write_manifest(folder, "words", recipe["language"], figures=rounded, recipe=recipe)


def describe_names(
    folder: Path, language: Language, size: int, figures: NameFigures, recipe: Mapping[str, Any]
) -> None:
    lines = [
        f"# {language.name} name finder for mwe-lemma",
        "",
        f"It finds people, organisations, places, products and events. It has {size / 1e6:.1f}M",
        "parameters, stored as int8. Load this folder with `mwe_lemma.load`.",
        "",
        "## Accuracy",
        "",
        "Typed spans of people, organisations and places, measured on export: the network alone,",
        "before a name's mentions vote on its kind. Marked descriptions that start in lower case,",
        "such as *rząd Pakistanu*, are left out.",
        "",
        "| data | model | mentions | precision | recall | F1 |",
        "|---|---|--:|--:|--:|--:|",
    ]
    rounded: dict[str, dict[str, dict[str, float]]] = {data: {} for data in figures}
    for data, variants in figures.items():
        for variant, scores in variants.items():
            values = {"precision": scores.precision, "recall": scores.recall, "f1": scores.f1}
            rounded[data][variant] = {name: round(value, 2) for name, value in values.items()}
            cells = " | ".join(f"{value:.2f}" for value in values.values())
            lines.append(f"| {data} | {variant} | {scores.gold} | {cells} |")
    holds = "no sentence or readable word list from them"
    lines += ["", "## Training data", "", *_sources(recipe, holds)]
    (folder / model_folder.CARD_FILE).write_text("\n".join(lines) + "\n", "utf-8")
    model_folder.write_manifest(folder, "names", language.code, figures=rounded, recipe=recipe)


def _sources(recipe: Mapping[str, Any], holds: str) -> list[str]:
    if not recipe["sources"]:
        return [f"The recipe in `manifest.json` names the files. The folder holds {holds}."]
    return [
        "The recipe is in `manifest.json`. The licence of mwe-lemma's code does not replace",
        f"those of the sources. The folder holds {holds}.",
        "",
        "| source | credit | licence |",
        "|---|---|---|",
        *(f"| {s['name']} | {s['credit']} | {s['licence']} |" for s in recipe["sources"].values()),
    ]
