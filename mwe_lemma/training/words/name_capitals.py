"""Making a treebank's capitals consistent, by a file that marks the names in the same sentences.

NKJP gives "Morza" in a sea's name the lemma "morze" as often as "Morze".
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from mwe_lemma.formats.text import read_lines
from mwe_lemma.training.recipe.words import Names
from mwe_lemma.training.words.corpus import TrainingSentence
from mwe_lemma.words.treebank import GoldWord


def with_name_capitals(
    sentences: Sequence[TrainingSentence], names: Names, data: Path
) -> list[TrainingSentence]:
    """Sentences are matched by their words."""
    places = dict(_names_by_sentence(data / names.path, names.labels))
    revised = []
    for sentence in sentences:
        inside = places.get(tuple(word.form for word in sentence.words), ())
        words = [_as_name(w) if place in inside else w for place, w in enumerate(sentence.words)]
        revised.append(sentence._replace(words=words))
    return revised


def _as_name(word: GoldWord) -> GoldWord:
    if word.form.istitle() and word.lemma.islower() and word.pos in ("NOUN", "ADJ"):
        return word._replace(lemma=word.lemma.capitalize())
    return word


def _names_by_sentence(
    path: Path, labels: Sequence[str]
) -> Iterator[tuple[tuple[str, ...], set[int]]]:
    """An IOB file has a word's form first and its labels last, the outermost first."""
    rows = (line.split() for line in read_lines(path, None))
    for is_sentence, group in groupby(rows, bool):
        if is_sentence:
            forms, marks = zip(*[(row[0], row[-1]) for row in group], strict=True)
            inside = {n for n, mark in enumerate(marks) if mark[2:].startswith(tuple(labels))}
            # A first word's capital says nothing, and "Polski" may be a mere adjective there.
            if len(marks) < 2 or not marks[1].startswith("I-"):
                inside.discard(0)
            yield forms, inside
