"""From a recipe to a measured model folder, for either engine."""

import hashlib
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path

from export.card import Figures
from mwe_lemma import Lemmatizer, load, model_folder
from mwe_lemma.phrases.mention import Example
from mwe_lemma.training.gold import read_sides, training_examples
from mwe_lemma.training.recipe import CompactRecipe, Recipe, read_recipe
from poleval.gold import GoldPhrase
from poleval.review import review


def train(recipe_file: Path, data: Path, output: Path) -> Figures:
    recipe = read_recipe(recipe_file)
    model_folder.check_replaceable(output)
    sides = read_sides(recipe.gold, data, recipe_file.parent)
    training = sides.pop("training")
    gold = training_examples(recipe.gold, data, training, [*sides["tuning"], *sides["validation"]])
    held_out = {name: [p.example for p in phrases] for name, phrases in sides.items() if phrases}
    return _build(recipe, data, gold, held_out, output)


def review_gold(recipe_file: Path, data: Path, sheet: Path, folds: int, validation: bool) -> int:
    """Cross-validate with the recipe's models. Returns how many rows await a decision."""
    recipe = read_recipe(recipe_file)
    # A review is of the gold as the task gave it; the sheet itself holds what has been decided.
    unreviewed = recipe.gold.model_copy(update={"version": "1.2", "train_on_tuning": True})
    sides = read_sides(unreviewed, data, recipe_file.parent)
    phrases = sides["training"] + (sides["validation"] if validation else [])
    work = _beside(sheet, ".folds")

    def trainer(training: Sequence[GoldPhrase], tested: Sequence[GoldPhrase]) -> Lemmatizer:
        held_out = {"tuning": [p.example for p in training if p.side == "tuning"]}
        if isinstance(recipe, CompactRecipe):  # it chooses no checkpoint, so it needs no tuning
            held_out = {}
        else:
            training = [phrase for phrase in training if phrase.side != "tuning"]
        gold = training_examples(unreviewed, data, training, tested)
        folder = work / _fingerprint(recipe, data, gold)
        if not folder.exists():
            _build(recipe, data, gold, held_out, folder)
        return load(folder)

    waiting = review(phrases, trainer, sheet, folds)
    shutil.rmtree(work)
    return waiting


def _build(
    recipe: Recipe,
    data: Path,
    gold: Sequence[Example],
    held_out: Mapping[str, Sequence[Example]],
    output: Path,
) -> Figures:
    # A run resumes only from its own checkpoints: a change of recipe or data starts afresh.
    checkpoints = _beside(output, ".checkpoints") / _fingerprint(recipe, data, gold)
    if isinstance(recipe, CompactRecipe):
        from mwe_lemma.training.compact.build import build_compact

        figures = build_compact(recipe, data, gold, held_out, checkpoints, output)
    else:
        from mwe_lemma.training.t5.build import build_t5

        figures = build_t5(recipe, data, gold, held_out, checkpoints, output)
    if checkpoints.parent.is_dir() and not any(checkpoints.parent.iterdir()):
        checkpoints.parent.rmdir()
    return figures


def _beside(path: Path, suffix: str) -> Path:
    return path.resolve().with_name(path.resolve().name + suffix)


def _fingerprint(recipe: Recipe, data: Path, gold: Sequence[Example]) -> str:
    digest = hashlib.sha256(f"{recipe.model_dump_json()}{gold!a}".encode())
    for path in recipe.silver.files:
        with (data / path).open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:12]
