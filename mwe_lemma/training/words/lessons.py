"""The sentences that a recipe trains on: its treebanks, and copies as users may write them."""

import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from mwe_lemma.training.recipe.words import WordRecipe
from mwe_lemma.training.words.corpus import FOLDS, Lesson
from mwe_lemma.words.treebank import GoldSentence, GoldWord, read_treebank, respelled

_FEWEST_WORDS = 100
_IN_CAPITALS = 0.015
_TOKENS_A_TAG = 200_000  # a large treebank's tags of one occurrence are slips


def read_lessons(recipe: WordRecipe, data: Path) -> tuple[list[Lesson], list[GoldSentence]]:
    """The sentences to train on, and those that are held out."""
    lessons: list[Lesson] = []
    held_out: list[GoldSentence] = []
    for standard, path in recipe.treebanks.items():
        sentences = list(read_treebank(data / path, recipe.language))
        if not any(word.lemma for sentence in sentences for word in sentence.words):
            raise ValueError(f"{data / path} has no lemmas to learn from")
        if sum(len(sentence.words) for sentence in sentences) < _FEWEST_WORDS:
            raise ValueError(
                f"{data / path} is too small to learn from: it has under {_FEWEST_WORDS} words"
            )
        for number, sentence in enumerate(sentences):
            # A fold is a stretch of the file, so that a document's rare words stay in one.
            fold, within = divmod(number * FOLDS / len(sentences), 1)
            if recipe.held_out and within + FOLDS / len(sentences) / 2 >= 1 - recipe.held_out:
                held_out.append(sentence)
                continue
            dialect = sentence.dialect(recipe.dialects)
            lesson = Lesson(sentence.words, standard, int(fold), sentence.headline, dialect=dialect)
            lessons.append(lesson)
            if recipe.respelling and (other := respelled(sentence, recipe.respelling)):
                lessons.append(lesson._replace(words=other.words, respelled=True))
    return sorted(lessons, key=lambda lesson: lesson.respelled), held_out


def without_tags(lessons: Sequence[Lesson]) -> list[Lesson]:
    return [
        lesson._replace(words=[word._replace(pos="", tag="") for word in lesson.words])
        for lesson in lessons
    ]


def tag_spellings(recipe: WordRecipe, lessons: Sequence[Lesson]) -> dict[str, dict[str, str]]:
    """Each tag as each standard writes it: its own words for the parts, in its usual order."""
    tags = dict.fromkeys(_usual_orders(lessons).values())
    spellings: dict[str, dict[str, str]] = {standard: {} for standard in recipe.treebanks}
    for standard, spelled in spellings.items():
        own = _usual_orders([lesson for lesson in lessons if lesson.standard == standard])
        orders = {frozenset(tag.split("|")): tag for tag in own.values()}
        names = recipe.tag_parts.get(standard, {})
        for tag in tags:
            parts = [names.get(part, part) for part in tag.split("|")]
            if (usual := orders.get(frozenset(parts), "|".join(parts))) != tag:
                spelled[tag] = usual
    return spellings


def in_one_order(lessons: Sequence[Lesson]) -> list[Lesson]:
    """NDT lists a tag's parts in varying order."""
    tags = _usual_orders(lessons)
    return [
        lesson._replace(
            words=[w if tags[w.tag] == w.tag else w._replace(tag=tags[w.tag]) for w in lesson.words]
        )
        for lesson in lessons
    ]


def _usual_orders(lessons: Sequence[Lesson]) -> dict[str, str]:
    counts = Counter(word.tag for lesson in lessons for word in lesson.words)
    usual: dict[frozenset[str], str] = {}
    return {
        tag: usual.setdefault(frozenset(tag.split("|")), tag) for tag, _ in counts.most_common()
    }


def list_tags(lessons: Sequence[Lesson]) -> list[tuple[str, str]]:
    counts = Counter((word.pos, word.tag) for lesson in lessons for word in lesson.words)
    return sorted(tag for tag, count in counts.items() if count > counts.total() // _TOKENS_A_TAG)


def variants(recipe: WordRecipe, lessons: Sequence[Lesson]) -> list[Lesson]:
    chance = random.Random(recipe.seed)
    made = [
        lesson._replace(
            words=[w._replace(form=w.form.upper()) for w in lesson.words], recorded=False
        )
        for lesson in lessons
        if chance.random() < _IN_CAPITALS
    ]
    if recipe.join_clitics:
        joined = ((lesson, _joined(lesson.words)) for lesson in lessons)
        made += [
            lesson._replace(words=words, recorded=False)
            for lesson, words in joined
            if len(words) < len(lesson.words)
        ]
    return made


def _joined(words: Sequence[GoldWord]) -> list[GoldWord]:
    """NKJP's chciał, by and m are one word in raw text, with the first one's lemma and tag."""
    joined = [words[0]]
    for word in words[1:]:
        host = joined[-1]
        if not host.space_after and (host.form + word.form).isalpha():
            joined[-1] = host._replace(form=host.form + word.form, space_after=word.space_after)
        else:
            joined.append(word)
    return joined
