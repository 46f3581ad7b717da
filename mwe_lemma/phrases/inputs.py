"""From mentions to the compact network's input arrays, in training as in production."""

import functools
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mwe_lemma.phrases import features, usage
from mwe_lemma.phrases.candidates import MOST_CANDIDATES, candidates
from mwe_lemma.phrases.mention import Mention, split
from mwe_lemma.phrases.settings import Settings
from mwe_lemma.words.rewrites import Rewrites
from mwe_lemma.words.sgjp import Reading, Sgjp
from mwe_lemma.words.spelling import clean, fold

RIGHT_WORDS = 2

LONGEST_WORD = 40  # a longer run of letters is read by its end, which bounds the caches


class Choices(NamedTuple):
    texts: tuple[str, ...]  # folded; the word itself is the first
    rows: bytes
    in_language: bytes
    in_text: bytes


class Item(NamedTuple):
    """One mention as the network reads it."""

    pieces: list[str]  # the clean phrase, as `split` cuts it
    words: list[bytes]  # of the left context, the phrase and the right context
    gaps: list[int]  # before each of those, and after the last
    choices: list[Choices]  # for each of the phrase's words


class Encoder:
    def __init__(
        self, settings: Settings, rewrites: Rewrites, sgjp: Sgjp | None, cached_words: int = 20_000
    ) -> None:
        self._left_words = settings.left_words
        self._levels = usage.frequencies() if settings.reads_usage else {}
        self._rewrites = rewrites
        self._sgjp = sgjp
        self._readings = functools.lru_cache(256)(self._look_up)
        self._word = functools.lru_cache(2 * cached_words)(self._describe)
        self._choices = functools.lru_cache(cached_words)(self._choose)
        self._counts = functools.lru_cache(cached_words // 100)(usage.count_words)
        self._gap = functools.lru_cache(1024)(features.gap_id)

    def encode(self, mention: Mention) -> Item:
        pieces = split(clean(mention.phrase))
        if len(pieces) == 1:
            return Item(pieces, [], [], [])
        reach = self._left_words
        left, right = split(_tail(clean(mention.left), reach)), split(_head(clean(mention.right)))
        left = ([" ", ""] * reach + left)[-2 * reach - 1 :]
        right = (right + ["", " "] * RIGHT_WORDS)[: 2 * RIGHT_WORDS + 1]
        text = [*left[:-1], left[-1] + pieces[0], *pieces[1:-1], pieces[-1] + right[0], *right[1:]]
        words = text[1::2]
        # Before the first word only punctuation counts, so "" and " " are the same context.
        gaps = [
            gap if before else gap.strip() + " "
            for gap, before in zip(text[::2], ["", *words], strict=True)
        ]
        return Item(
            pieces,
            [self._word(word[-LONGEST_WORD:]) for word in words],
            [self._gap(gap) for gap in gaps],
            [self._choices_in(word[-LONGEST_WORD:], mention.passage) for word in pieces[1::2]],
        )

    def _choices_in(self, word: str, passage: str) -> Choices:
        choices = self._choices(word)
        if not passage:
            return choices
        return choices._replace(in_text=usage.in_text(word, choices.texts, self._counts(passage)))

    def _look_up(self, folded: str) -> list[Reading] | None:
        return self._sgjp.readings(folded) if self._sgjp else None

    def _describe(self, word: str) -> bytes:
        folded = fold(word)
        return features.word_row(word, folded, self._readings(folded))

    def _choose(self, word: str) -> Choices:
        folded = fold(word)
        readings = self._readings(folded) or ()
        found = candidates(word, readings, self._rewrites, self._sgjp)
        rows = b"".join(features.candidate_row(word, folded, candidate) for candidate in found)
        texts = tuple(candidate.text for candidate in found)
        in_language = usage.in_language(word, texts, bool(readings), self._levels)
        return Choices(texts, rows, in_language, bytes(4 * usage.IN_TEXT * len(texts)))


def _tail(text: str, words: int) -> str:
    chunks = text.rsplit(maxsplit=words + 1)
    return text[len(chunks[0]) :] if len(chunks) > words + 1 else text


def _head(text: str) -> str:
    chunks = text.split(maxsplit=RIGHT_WORDS + 1)
    return text[: -len(chunks[-1])] if len(chunks) > RIGHT_WORDS + 1 else text


def batches(items: Sequence[Item], size: int) -> Iterator[list[int]]:
    """The places of the items that have words, in batches of one length, so nothing is padded."""
    by_length: dict[int, list[int]] = {}
    for place, item in enumerate(items):
        if item.choices:
            by_length.setdefault(len(item.choices), []).append(place)
    for length, places in by_length.items():
        step = max(1, min(size, 8 * size // length))  # long phrases take no more memory
        for start in range(0, len(places), step):
            yield places[start : start + step]


def arrays(batch: Sequence[Item]) -> dict[str, NDArray[np.int32]]:
    """The network's arguments. A word that occurs several times is described once."""
    words: dict[bytes, int] = {}
    tokens = [[words.setdefault(row, len(words)) for row in item.words] for item in batch]
    distinct: dict[Choices, int] = {}
    owners = np.array([[distinct.setdefault(c, len(distinct)) for c in i.choices] for i in batch])

    counts = [len(choices.texts) for choices in distinct]
    starts = np.array([*accumulate(counts, initial=0)])
    ranks = np.arange(MOST_CANDIDATES)
    slots = np.where(ranks < np.array(counts)[:, None], starts[:-1, None] + ranks, -1)
    _, *parts = zip(*distinct, strict=True)
    own, *used = (np.frombuffer(b"".join(rows), np.int32).reshape(starts[-1], -1) for rows in parts)
    return {
        "words": np.frombuffer(b"".join(words), np.int32).reshape(len(words), -1),
        "tokens": np.array(tokens, np.int32),
        "gaps": np.array([item.gaps for item in batch], np.int32),
        "candidates": own,
        "usage": np.hstack(used),
        "slots": slots[owners].astype(np.int32),
    }
