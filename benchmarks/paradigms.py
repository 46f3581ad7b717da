"""The low-resource paper's Table 3: paradigms, tags and extra data, on a language's test file.

    python benchmarks/paradigms.py oc|nds DATA OUT [--on dev]

It trains variants of the language's recipe into OUT, and skips those that are there. One training
serves all three paradigms, which differ only in how its parts are used.
"""

import argparse
import dataclasses
from pathlib import Path
from typing import Any

from mwe_lemma.engines import open_word_engine
from mwe_lemma.evaluation.word_scores import score_words
from mwe_lemma.model_folder import open_folder
from mwe_lemma.training.recipe.reading import read_recipe
from mwe_lemma.training.recipe.words import WordRecipe
from mwe_lemma.training.run import train_words
from mwe_lemma.words.settings import Paradigm
from mwe_lemma.words.treebank import read_treebank

_RECIPES = Path(__file__).parents[1] / "recipes"
_PARADIGMS: tuple[Paradigm, ...] = "joint", "sequential", "combined"
_GOLD_ONLY: dict[str, Any] = {
    "tables": [],
    "historical": None,
    "writers": None,
    "speller": {},
    "stages": [{}],
}
_BEFORE = [{"data": ["silver"], "epochs": 2}, {"epochs": 8}]
_WITH = [{"data": ["silver", "gold"], "epochs": 4}]
_SHARED = {
    "embedded": {},
    "gold-only": _GOLD_ONLY,
    "gold-only-no-tags": _GOLD_ONLY | {"tags": False},
    "embedded-no-tags": {"tags": False},
}
_OC_RAW = {"raw": {"path": "oc/raw.txt.gz", "words": 60_000}}
_NDS_RAW = {"raw": {"path": "nds/raw.tsv.gz", "words": 60_000}}
_VARIANTS: dict[str, dict[str, dict[str, Any]]] = {
    "oc": _SHARED
    | {
        "raw-before-gold": _OC_RAW | {"stages": _BEFORE},
        "raw-with-gold": _OC_RAW | {"stages": _WITH},
        "then-gascon": {"stages": [{}, {"dialect": "gascon", "epochs": 3, "learning_rate": 0.001}]},
    },
    "nds": _SHARED | {"gold-only-raw-before-gold": _GOLD_ONLY | _NDS_RAW | {"stages": _BEFORE}},
}
_SEEDS = {f"embedded-seed-{seed}": {"seed": seed} for seed in (2, 3)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=_VARIANTS)
    parser.add_argument("data", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--on", default="test", help="one of the recipe's `evaluation`")
    parser.add_argument("--only", nargs="+", metavar="VARIANT")
    arguments = parser.parse_args()

    print("| lemmas: all, unseen, ambiguous |", " | ".join(_PARADIGMS), "|\n|---|---|---|---|")
    for name, changes in (_VARIANTS[arguments.language] | _SEEDS).items():
        if name not in (arguments.only or [name]):
            continue
        recipe = read_recipe(_RECIPES / f"{arguments.language}.toml", changes)
        assert isinstance(recipe, WordRecipe)
        if not (folder := arguments.output / name).exists():
            train_words(recipe, arguments.data, folder)
        gold = list(
            read_treebank(arguments.data / recipe.evaluation[arguments.on].path, recipe.language)
        )
        engine, cells = open_word_engine(open_folder(folder), 1), []
        for paradigm in _PARADIGMS:
            engine.settings = dataclasses.replace(engine.settings, paradigm=paradigm)
            cells.append(", ".join(f"{s.lemma:.1f}" for s in score_words(engine, gold).values()))
        print(f"| {name} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
