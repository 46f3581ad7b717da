"""The gold that a recipe trains on, and the gold that it holds out."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from mwe_lemma.evaluation.phrases import read_examples
from mwe_lemma.languages.pl import sgjp
from mwe_lemma.text.mentions import Example
from mwe_lemma.training import slavicner
from mwe_lemma.training.gold_checks import is_contradicted, without_held_out, without_outvoted
from mwe_lemma.training.recipe.phrases import Gold
from poleval.decisions import apply_decisions, read_decisions
from poleval.gold import GoldPhrase, read_gold
from poleval.split import side
from poleval.streets import relabel_street
from poleval.versions import make_version

REVIEWED_TUNING = "tuning, reviewed"


def read_sides(gold: Gold, data: Path, recipe_folder: Path) -> dict[str, list[GoldPhrase]]:
    """The recipe's dataset version, with the tuning split cut from its training side."""
    reviewed = gold.version == "1.3" and gold.decisions
    decisions = read_decisions(recipe_folder / reviewed) if reviewed else None
    phrases = read_gold(data / gold.poleval)
    training, validation = make_version(phrases, gold.version, decisions, not gold.as_in_paper)

    def tuning(phrases: Sequence[GoldPhrase]) -> list[GoldPhrase]:
        if gold.train_on_tuning:
            return []
        return [phrase for phrase in phrases if phrase.side == "tuning" and phrase.passes_filters]

    corrected = tuning(apply_decisions(phrases, decisions)) if decisions else []
    return {
        "training": [p for p in training if gold.train_on_tuning or p.side != "tuning"],
        "tuning": tuning(phrases),  # like validation, as the task gave it
        REVIEWED_TUNING: [p._replace(example=relabel_street(p.example)) for p in corrected],
        "validation": validation,
    }


def training_examples(
    gold: Gold, data: Path, phrases: Sequence[GoldPhrase], held_out: Sequence[GoldPhrase]
) -> list[Example]:
    """The phrases with the recipe's other gold, less what is held out and what is surely wrong."""
    examples = [phrase.example for phrase in phrases]
    others = list(_slavicner(gold, data))
    others += [example for path in gold.files for example in read_examples(data / path, "pl")]
    unseen = [example for example in others if side(example.lemma) == "validation"]
    examples += [example for example in others if side(example.lemma) != "validation"]
    if gold.version in ("1.2", "1.3"):  # the earlier versions' random split shares lemmas
        unseen += [phrase.example for phrase in held_out]
        examples = without_held_out(examples, unseen, forms_too=not gold.as_in_paper)
    if not gold.as_in_paper:
        examples = without_outvoted([relabel_street(example) for example in examples])
        if dictionary := sgjp.installed():
            examples = [e for e in examples if not is_contradicted(e, dictionary)]
    if not examples:
        raise ValueError(f"{data / gold.poleval} has no phrase to train on")
    return examples


def _slavicner(gold: Gold, data: Path) -> Iterator[Example]:
    if gold.slavicner:
        folder = data / gold.slavicner
        for topic in slavicner.topics(folder):
            if topic not in gold.slavicner_held_out:
                yield from slavicner.read_topic(folder, topic, sgjp.required("reading SlavicNER"))
