"""The sentences that a recipe trains on: its treebanks, and their tags."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from mwe_lemma.training.recipe.words import WordRecipe
from mwe_lemma.training.words.corpus import FOLDS, TrainingSentence
from mwe_lemma.training.words.name_capitals import with_name_capitals
from mwe_lemma.training.words.respelling import as_written, dialect_words
from mwe_lemma.words.treebank import GoldSentence, read_treebank

_FEWEST_WORDS = 100
_TOKENS_A_TAG = 200_000  # a large treebank's tags of one occurrence are slips


def read_sentences(
    recipe: WordRecipe, data: Path
) -> tuple[list[TrainingSentence], list[GoldSentence]]:
    """The sentences to train on, and those that are held out."""
    sentences: list[TrainingSentence] = []
    held_out: list[GoldSentence] = []
    for standard, path in recipe.treebanks.items():
        treebank = list(read_treebank(data / path, recipe.language))
        if not any(word.lemma for gold in treebank for word in gold.words):
            raise ValueError(f"{data / path} has no lemmas to learn from")
        if sum(len(gold.words) for gold in treebank) < _FEWEST_WORDS:
            raise ValueError(
                f"{data / path} is too small to learn from: it has under {_FEWEST_WORDS} words"
            )
        for number, gold in enumerate(treebank):
            # A fold is a stretch of the file, so that a document's rare words stay in one.
            fold, within = divmod(number * FOLDS / len(treebank), 1)
            if recipe.held_out and within + FOLDS / len(treebank) / 2 >= 1 - recipe.held_out:
                held_out.append(gold)
                continue
            dialect = gold.dialect(recipe.dialects)
            sentence = TrainingSentence(
                gold.words, standard, int(fold), gold.headline, dialect=dialect
            )
            sentences.append(sentence)
            if recipe.respelling and (written := as_written(gold, recipe.respelling)):
                normal = [word.form for word in gold.words]
                sentences.append(
                    sentence._replace(words=written, respelled=True, normalised=normal)
                )
    if recipe.writers:
        sentences += dialect_words(recipe.writers, sentences)
    if recipe.names:
        sentences = with_name_capitals(sentences, recipe.names, data)
    if recipe.plural_lemmas:
        sentences = [_with_plural_lemmas(one, recipe.plural_lemmas) for one in sentences]
    return sorted(sentences, key=lambda sentence: sentence.respelled), held_out


def _with_plural_lemmas(sentence: TrainingSentence, lemmas: Mapping[str, str]) -> TrainingSentence:
    """NKJP gives dane, which means data, a singular that nobody uses."""
    words = [
        word._replace(lemma=lemmas.get(word.lemma, word.lemma))
        if word.tag.startswith("subst:pl")
        else word
        for word in sentence.words
    ]
    return sentence._replace(words=words)


def without_tags(sentences: Sequence[TrainingSentence]) -> list[TrainingSentence]:
    return [
        sentence._replace(words=[word._replace(pos="", tag="") for word in sentence.words])
        for sentence in sentences
    ]


def tag_spellings(
    recipe: WordRecipe, sentences: Sequence[TrainingSentence]
) -> dict[str, dict[str, str]]:
    """Each tag as each standard writes it: its own words for the parts, in its usual order."""
    tags = dict.fromkeys(_usual_orders(sentences).values())
    spellings: dict[str, dict[str, str]] = {standard: {} for standard in recipe.treebanks}
    for standard, spelled in spellings.items():
        own = _usual_orders([sentence for sentence in sentences if sentence.standard == standard])
        orders = {frozenset(tag.split("|")): tag for tag in own.values()}
        names = recipe.tag_parts.get(standard, {})
        for tag in tags:
            parts = [names.get(part, part) for part in tag.split("|")]
            if (usual := orders.get(frozenset(parts), "|".join(parts))) != tag:
                spelled[tag] = usual
    return spellings


def in_one_order(sentences: Sequence[TrainingSentence]) -> list[TrainingSentence]:
    """NDT lists a tag's parts in varying order."""
    tags = _usual_orders(sentences)
    return [
        sentence._replace(
            words=[
                w if tags[w.tag] == w.tag else w._replace(tag=tags[w.tag]) for w in sentence.words
            ]
        )
        for sentence in sentences
    ]


def _usual_orders(sentences: Sequence[TrainingSentence]) -> dict[str, str]:
    counts = Counter(word.tag for sentence in sentences for word in sentence.words)
    usual: dict[frozenset[str], str] = {}
    return {
        tag: usual.setdefault(frozenset(tag.split("|")), tag) for tag, _ in counts.most_common()
    }


def list_tags(sentences: Sequence[TrainingSentence]) -> list[tuple[str, str]]:
    counts = Counter((word.pos, word.tag) for sentence in sentences for word in sentence.words)
    return sorted(tag for tag, count in counts.items() if count > counts.total() // _TOKENS_A_TAG)
