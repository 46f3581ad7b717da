"""The gold that a recipe trains on, and the gold that it holds out."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from mwe_lemma import languages
from mwe_lemma.evaluation.phrases import read_examples
from mwe_lemma.text.mentions import Example
from mwe_lemma.training import runormas, slavicner
from mwe_lemma.training.gold_checks import without_contradicted, without_held_out, without_outvoted
from mwe_lemma.training.recipe.phrases import GoldSources, PhraseRecipe
from poleval.decisions import apply_decisions, read_decisions
from poleval.gold import GoldPhrase, read_gold
from poleval.split import side
from poleval.streets import relabel_street
from poleval.versions import make_version

REVIEWED_TUNING = "tuning, reviewed"


def gather_gold(
    recipe: PhraseRecipe, data: Path, recipe_folder: Path
) -> tuple[list[Example], dict[str, list[Example]]]:
    """The examples to train on, and the held-out ones by their side's name."""
    sides = read_poleval_sides(recipe.gold, data, recipe_folder)
    training = sides.pop("training", [])
    held_out = {name: [phrase.example for phrase in phrases] for name, phrases in sides.items()}
    examples = training_examples(recipe, data, training, list(chain(*sides.values())))
    for name, paths in (("tuning", recipe.gold.tuning), ("validation", recipe.gold.validation)):
        held_out.setdefault(name, []).extend(_read_files(paths, data, recipe.language))
    for name, found in _held_out_of_tasks(recipe, data):
        held_out.setdefault(name, []).extend(found)
    return examples, {name: found for name, found in held_out.items() if found}


def _held_out_of_tasks(recipe: PhraseRecipe, data: Path) -> Iterator[tuple[str, list[Example]]]:
    """SlavicNER and RuNormAS are split by topic and by text, so their sides share lemmas."""
    gold, language = recipe.gold, languages.find(recipe.language)
    if gold.slavicner:
        for topic in gold.slavicner_tuning:
            yield "tuning", list(slavicner.read_topic(data / gold.slavicner, topic, language))
        for topic in gold.slavicner_validation:
            yield topic, slavicner.read_distinct(data / gold.slavicner, topic, language)
    for path in gold.runormas:
        _training, tuning = runormas.read_sides(data / path)
        yield "tuning", tuning
    for name, path in gold.runormas_validation.items():
        yield name, runormas.read_all(data / path)


def read_poleval_sides(
    gold: GoldSources, data: Path, recipe_folder: Path
) -> dict[str, list[GoldPhrase]]:
    """The recipe's dataset version, with the tuning split cut from its training side."""
    if not gold.poleval:
        return {}
    decisions = None
    if gold.version == "1.3" and gold.decisions:
        decisions = read_decisions(recipe_folder / gold.decisions)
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
    recipe: PhraseRecipe,
    data: Path,
    poleval_training: Sequence[GoldPhrase],
    poleval_held_out: Sequence[GoldPhrase],
) -> list[Example]:
    """The gold of all the recipe's sources, less what is held out and what is surely wrong."""
    gold, language = recipe.gold, languages.find(recipe.language)
    others: list[Example] = []
    if gold.slavicner:
        unused = gold.slavicner_held_out + gold.slavicner_tuning + gold.slavicner_validation
        for topic in slavicner.topics(data / gold.slavicner):
            if topic not in unused:
                others += slavicner.read_topic(data / gold.slavicner, topic, language)
    for path in gold.runormas:
        training, _tuning = runormas.read_sides(data / path)
        others += training
    others += _read_files(gold.files, data, recipe.language)
    held_out = _read_files([*gold.tuning, *gold.validation], data, recipe.language)
    if gold.poleval:  # its validation side is a fifth of all lemmas, in whichever source
        if gold.version in ("1.2", "1.3"):  # the earlier versions' random split shares lemmas
            held_out += [example for example in others if side(example.lemma) == "validation"]
            held_out += [phrase.example for phrase in poleval_held_out]
        others = [example for example in others if side(example.lemma) != "validation"]

    examples = [phrase.example for phrase in poleval_training] + others
    examples = without_held_out(examples, held_out, forms_too=not gold.as_in_paper)
    if not gold.as_in_paper:
        if gold.poleval:
            examples = [relabel_street(example) for example in examples]
        examples = without_outvoted(examples)
        examples = without_contradicted(examples, language)
    if not examples:
        raise ValueError(f"the gold in {data} has no phrase to train on that isn't held out")
    return examples


def _read_files(paths: Sequence[Path], data: Path, language: str) -> list[Example]:
    return [example for path in paths for example in read_examples(data / path, language)]
