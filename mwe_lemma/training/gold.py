"""The gold that a recipe trains on, and the gold that it holds out."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from mwe_lemma.phrases.mention import Example
from mwe_lemma.training import slavicner
from mwe_lemma.training.recipe.phrases import Gold
from mwe_lemma.words import sgjp
from poleval.decisions import read_decisions
from poleval.gold import GoldPhrase, read_gold
from poleval.split import lemma_key, side
from poleval.streets import relabel_street
from poleval.versions import make_version


def read_sides(gold: Gold, data: Path, recipe_folder: Path) -> dict[str, list[GoldPhrase]]:
    """The recipe's dataset version, with the tuning split cut from its training side."""
    reviewed = gold.version == "1.3" and gold.decisions
    decisions = read_decisions(recipe_folder / reviewed) if reviewed else None
    phrases = read_gold(data / gold.poleval)
    training, validation = make_version(phrases, gold.version, decisions, not gold.as_in_paper)
    # Like validation, it is measured on as the task gave it.
    tuning = [] if gold.train_on_tuning else [p for p in phrases if p.side == "tuning"]
    return {
        "training": [p for p in training if gold.train_on_tuning or p.side != "tuning"],
        "tuning": [phrase for phrase in tuning if phrase.passes_filters],
        "validation": validation,
    }


def training_examples(
    gold: Gold, data: Path, phrases: Sequence[GoldPhrase], held_out: Sequence[GoldPhrase]
) -> list[Example]:
    """The phrases with the recipe's other gold, less every example of a held-out lemma."""
    examples = [phrase.example for phrase in phrases] + list(_slavicner(gold, data))
    if not gold.as_in_paper:
        examples = list(map(relabel_street, examples))
    if gold.version in ("1.2", "1.3"):  # the earlier versions' random split shares lemmas
        unseen = {lemma_key(phrase.example.lemma) for phrase in held_out}
        examples = [example for example in examples if lemma_key(example.lemma) not in unseen]
    if not examples:
        raise ValueError(f"{data / gold.poleval} has no phrase to train on")
    return examples


def _slavicner(gold: Gold, data: Path) -> Iterator[Example]:
    if gold.slavicner:
        folder = data / gold.slavicner
        for topic in slavicner.topics(folder):
            if topic not in gold.slavicner_held_out:
                found = slavicner.read_topic(folder, topic, sgjp.required("reading SlavicNER"))
                yield from (example for example in found if side(example.lemma) != "validation")
