"""RuNormAS's gold: Russian names in news, and general phrases in official texts."""

import json
from collections.abc import Iterator
from pathlib import Path
from zlib import crc32

from mwe_lemma.formats.text import read_text
from mwe_lemma.text.mentions import Example, Text
from mwe_lemma.text.spelling import fold
from mwe_lemma.text.split import split_words

_TEXTS_FOR_ONE_TUNING_TEXT = 16


def read_all(path: Path) -> list[Example]:
    """Every phrase with its lemma as the task gives it, to measure on."""
    return [example for _, examples in _texts(path) for example in examples]


def read_sides(path: Path) -> tuple[list[Example], list[Example]]:
    """The phrases to train on, and those of the texts that are held out for tuning."""
    training: list[Example] = []
    tuning: list[Example] = []
    for name, examples in _texts(path):
        if crc32(name.encode()) % _TEXTS_FOR_ONE_TUNING_TEXT == 0:
            tuning += examples
        else:
            training += map(_with_words_of_form, examples)
    return training, tuning


def _texts(path: Path) -> Iterator[tuple[str, list[Example]]]:
    for line in filter(None, read_text(path, None).split("\n")):  # texts hold U+2028
        document = json.loads(line)
        text, examples = Text(document["text"]), []
        for phrase in document["phrases"]:
            # A few phrases leave out words: "фракциях [КПРФ и] ЛДПР".
            starts, ends = zip(*phrase["spans"], strict=True)
            mention = text.mention(min(starts), max(ends))._replace(phrase=phrase["form"])
            examples.append(Example(mention, phrase["lemma"]))
        yield str(document["id"]), examples


def _with_words_of_form(example: Example) -> Example:
    """The texts cut compounds in two, "электро снабжения", which their lemmas often join."""
    form, lemma = split_words(example.mention.phrase), split_words(example.lemma).words
    for place, word in enumerate(form.words[:-1]):
        if place < len(lemma) < len(form.words):
            head, tail = lemma[place][: len(word)], lemma[place][len(word) :]
            if fold(head) == fold(word) and tail[:2] == form.words[place + 1][:2]:
                lemma[place : place + 1] = head, tail
    if len(lemma) != len(form.words):
        return example
    return example._replace(lemma=form.with_words(lemma))
