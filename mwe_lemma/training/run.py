"""From a recipe to a measured model folder, for any engine."""

import hashlib
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from export.card import Figures, NameFigures, WordFigures
from mwe_lemma import Lemmatizer, load, model_folder
from mwe_lemma.text.mentions import Example
from mwe_lemma.training.any_language_silver import source_files
from mwe_lemma.training.gold import gather_gold, read_poleval_sides, training_examples
from mwe_lemma.training.recipe.names import NameRecipe
from mwe_lemma.training.recipe.phrases import CompactRecipe, PhraseRecipe
from mwe_lemma.training.recipe.reading import read_recipe
from mwe_lemma.training.recipe.words import WordRecipe
from poleval.gold import GoldPhrase
from poleval.review import review

_NEW_LANGUAGE = Path(__file__).with_name("new-language.toml")


def train_treebank(treebank: Path, language: str, output: Path) -> WordFigures:
    """A word-level model by the default recipe."""
    own = {"language": language, "treebanks": {language: treebank.name}}
    recipe = read_recipe(_NEW_LANGUAGE, own)
    assert isinstance(recipe, WordRecipe)
    model_folder.check_replaceable(output)
    return train_words(recipe, treebank.parent, output)


def train(recipe_file: Path, data: Path, output: Path) -> Figures | WordFigures | NameFigures:
    recipe = read_recipe(recipe_file)
    model_folder.check_replaceable(output)
    if isinstance(recipe, WordRecipe):
        return train_words(recipe, data, output)
    if isinstance(recipe, NameRecipe):
        return train_names(recipe, data, output)
    gold, held_out = gather_gold(recipe, data, recipe_file.parent)
    return _build(recipe, data, gold, held_out, output)


def train_words(recipe: WordRecipe, data: Path, output: Path) -> WordFigures:
    from mwe_lemma.training.words.build import build_words

    corpora = [*recipe.tables, recipe.historical, recipe.raw]
    files = [*recipe.treebanks.values(), *(corpus.path for corpus in corpora if corpus)]
    with _checkpoints(output, _digest(recipe.model_dump_json(), data, files)) as checkpoints:
        return build_words(recipe, data, checkpoints, output)


def train_names(recipe: NameRecipe, data: Path, output: Path) -> NameFigures:
    from mwe_lemma.training.names.build import build_names
    from mwe_lemma.training.names.corpora import corpus_files

    files = [path for corpus in recipe.corpora for path in corpus_files(corpus, data.absolute())]
    with _checkpoints(output, _digest(recipe.model_dump_json(), data, files)) as checkpoints:
        return build_names(recipe, data, checkpoints, output)


def review_gold(recipe_file: Path, data: Path, sheet: Path, folds: int, validation: bool) -> int:
    """Cross-validate with the recipe's models. Returns how many rows await a decision."""
    recipe = read_recipe(recipe_file)
    if isinstance(recipe, WordRecipe | NameRecipe):
        raise ValueError(
            f"{recipe_file} is a recipe for {recipe.kind}, and a review needs one for phrases"
        )
    if not recipe.gold.poleval:
        raise ValueError(f"{recipe_file} has no `gold.poleval`, which is what a review is of")
    # A review is of the gold as the task gave it; the sheet itself holds what has been decided.
    as_given = recipe.gold.model_copy(update={"version": "1.2", "train_on_tuning": True})
    unreviewed = recipe.model_copy(update={"gold": as_given})
    sides = read_poleval_sides(as_given, data, recipe_file.parent)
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
    recipe: PhraseRecipe,
    data: Path,
    gold: Sequence[Example],
    held_out: Mapping[str, Sequence[Example]],
    output: Path,
) -> Figures:
    with _checkpoints(output, _fingerprint(recipe, data, gold)) as checkpoints:
        if isinstance(recipe, CompactRecipe):
            from mwe_lemma.training.compact.build import build_compact

            return build_compact(recipe, data, gold, held_out, checkpoints, output)
        from mwe_lemma.training.t5.build import build_t5

        return build_t5(recipe, data, gold, held_out, checkpoints, output)


@contextmanager
def _checkpoints(output: Path, fingerprint: str) -> Iterator[Path]:
    """A run resumes only from its own checkpoints: a change of recipe or data starts afresh."""
    runs = _beside(output, ".checkpoints")
    yield runs / fingerprint
    if runs.is_dir() and not any(runs.iterdir()):
        runs.rmdir()


def _beside(path: Path, suffix: str) -> Path:
    return path.resolve().with_name(path.resolve().name + suffix)


def _fingerprint(recipe: PhraseRecipe, data: Path, gold: Sequence[Example]) -> str:
    files = list(recipe.silver.files)
    if recipe.silver.any_language:
        files += source_files(recipe.silver.any_language, data.absolute())
    # A passage is taken once: with each of its mentions, the text would run to gigabytes.
    passages = dict.fromkeys(example.mention.passage for example in gold)
    rows = [(mention.left, mention.phrase, mention.right, lemma) for mention, lemma in gold]
    return _digest(f"{recipe.model_dump_json()}{rows}{list(passages)}", data, files)


def _digest(text: str, data: Path, files: Sequence[Path]) -> str:
    digest = hashlib.sha256(text.encode())
    for path in files:
        with (data / path).open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:12]
