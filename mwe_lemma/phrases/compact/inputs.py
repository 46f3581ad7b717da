"""From mentions to the compact network's input arrays, in training as in production."""

import functools
from array import array
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mwe_lemma.languages import Language
from mwe_lemma.languages.agreement import Bond, Cells, Grammar, nominative_cells
from mwe_lemma.languages.morphology import Morphology
from mwe_lemma.languages.word_lists import WordLists, is_name_or_english
from mwe_lemma.phrases.compact import features, usage
from mwe_lemma.phrases.compact.candidates import MOST_CANDIDATES, Lister
from mwe_lemma.phrases.compact.settings import Group, Settings
from mwe_lemma.text.mentions import Mention
from mwe_lemma.text.rewrites import Rewrites
from mwe_lemma.text.spelling import clean, fold
from mwe_lemma.text.split import Split, split_words

RIGHT_WORDS = 2

LONGEST_WORD = 40  # a longer run of letters is read by its end, which bounds the caches


class Choices(NamedTuple):
    """A word's candidates."""

    texts: tuple[str, ...]  # folded; the word itself is the first
    rows: bytes
    in_language: bytes
    in_text: bytes
    nominatives: tuple[Cells, ...]
    grammar: Grammar
    lacks_diacritics: bool
    is_known: bool
    witnessed: Sequence[int] = ()  # see `usage.witnessed`


class Item(NamedTuple):
    """One mention as the network and the search read it."""

    phrase: Split  # clean
    words: Sequence[bytes] = ()  # of the left context, the phrase and the right context
    gaps: Sequence[int] = ()  # before each of those, and after the last
    choices: Sequence[Choices] = ()  # for each of the phrase's words
    head_must_change: bool = False
    bonds: Sequence[Bond] = ()

    @property
    def lacks_diacritics(self) -> bool:
        """Whether the phrase is typed without them, so that its lemma must gain none."""
        return any(c.lacks_diacritics for c in self.choices) and self.phrase.text.isascii()


class Encoder:
    def __init__(
        self,
        *,
        settings: Settings,
        rewrites: Rewrites,
        lists: WordLists,
        language: Language,
        morphology: Morphology | None,
        cached_words: int = 20_000,
    ) -> None:
        self._left_words, self._groups = settings.left_words, settings.groups
        self._levels = language.frequencies() if Group.USAGE in self._groups else {}
        self.language, self._lists = language, lists
        self._counts_things = Group.QUANTITIES in self._groups
        self._binds = Group.AGREEMENT in self._groups
        self._has_dictionary = morphology is not None
        self._lister = Lister(
            groups=self._groups,
            rewrites=rewrites,
            lists=lists,
            language=language,
            morphology=morphology,
        )
        self._analysis = functools.lru_cache(256)(self._lister.analyse)
        self._word = functools.lru_cache(2 * cached_words)(self._describe)
        self._far_word = functools.lru_cache(2 * cached_words)(self._describe_far)
        self._choices = functools.lru_cache(cached_words)(self._choose)
        self._word_counts = functools.lru_cache(cached_words // 100)(usage.count_words)
        self._gap = functools.lru_cache(1024)(_gap_id)

    def encode(self, mention: Mention) -> Item:
        text = clean(mention.phrase)
        phrase = split_words(text)
        own = [word[-LONGEST_WORD:] for word in phrase.words]
        if not own:
            return Item(phrase)
        counted = self.language.counted(own) if self._counts_things else [False] * len(own)
        choices = [
            self._choices_in(word, is_counted, mention.passage)
            for word, is_counted in zip(own, counted, strict=True)
        ]
        left = _tail(clean(mention.left), self._left_words)
        right = _head(clean(mention.right))
        rows, gaps = self._in_context(
            split_words(left), Split(own, phrase.gaps), split_words(right)
        )
        if not self._binds or any(counted):
            return Item(phrase, rows, gaps, choices)

        grammars = [choice.grammar for choice in choices]
        after_head = text[len(phrase.gaps[0]) + len(phrase.words[0]) :] + right
        must_change = self.language.head_must_change(left + phrase.gaps[0], after_head, grammars)
        bonds = self.language.bonds(own, phrase.gaps, grammars) if len(own) > 1 else ()
        return Item(phrase, rows, gaps, choices, must_change, bonds)

    def _in_context(
        self, left: Split, phrase: Split, right: Split
    ) -> tuple[list[bytes], list[int]]:
        """The rows of the phrase's words and of those around it, and the gaps among them all."""
        before, gaps_before = _last_words(left, self._left_words)
        after, gaps_after = _first_words(right, RIGHT_WORDS)
        rows = [
            *map(self._far_word, before[:-1]),
            self._neighbour(before[-1]),
            *map(self._word, phrase.words),
            self._neighbour(after[0]),
            *map(self._far_word, after[1:]),
        ]
        gaps = [
            *gaps_before[:-1],
            gaps_before[-1] + phrase.gaps[0],
            *phrase.gaps[1:-1],
            phrase.gaps[-1] + gaps_after[0],
            *gaps_after[1:],
        ]
        follows_word = map(bool, ["", *before, *phrase.words, *after])
        return rows, list(map(self._gap, gaps, follows_word))

    def _choices_in(self, word: str, counted: bool, passage: str) -> Choices:
        choices = self._choices(word, counted)
        if not passage:
            return choices
        counts = self._word_counts(passage)
        in_text = usage.in_text(word, choices.texts, counts, self.language)
        if choices.is_known or not self._binds:
            return choices._replace(in_text=in_text)
        witnessed = usage.witnessed(word, choices.texts, counts, self.language)
        return choices._replace(in_text=in_text, witnessed=witnessed)

    def _neighbour(self, word: str) -> bytes:
        """With a capital, it may be a part of the same name, and is worth looking up."""
        return self._word(word) if word[:1].isupper() else self._far_word(word)

    def _describe(self, word: str) -> bytes:
        folded = fold(word)
        analysis = self._analysis(folded) if self._has_dictionary else None
        return features.word_row(word, folded, analysis)

    def _describe_far(self, word: str) -> bytes:
        if Group.FAR_READINGS in self._groups:
            return self._word(word)
        return features.far_word_row(word, fold(word))

    def _choose(self, word: str, counted: bool) -> Choices:
        folded = fold(word)
        analysis = self._analysis(folded)
        readings = analysis.readings
        found = self._lister.candidates(word, analysis, counted)
        with_pair = Group.WORD_PAIRS in self._groups
        rows = [features.candidate_row(word, folded, candidate, with_pair) for candidate in found]

        spellings = [candidate.spelling or candidate.text for candidate in found]
        marks = [self._lists.marks(spelling) for spelling in spellings]
        used = usage.in_language(word, spellings, bool(readings), self._levels, self.language)
        if Group.WORD_LISTS in self._groups:
            listed = usage.in_lists(word, marks, bool(readings))
            used = [first + second for first, second in zip(used, listed, strict=True)]
        return Choices(
            texts=tuple(candidate.text for candidate in found),
            rows=b"".join(rows),
            in_language=array("i", [feature for row in used for feature in row]).tobytes(),
            in_text=bytes(4 * usage.IN_TEXT * len(found)),
            nominatives=tuple(nominative_cells(candidate.sources) for candidate in found),
            grammar=self.language.grammar(word, readings, is_name_or_english(marks[0])),
            is_known=bool(readings),
            lacks_diacritics=analysis.lacks_diacritics(word),
        )


def _gap_id(gap: str, follows_word: bool) -> int:
    """Before the first word only punctuation counts, so "" and " " are the same context."""
    return features.gap_id(gap if follows_word else gap.strip() + " ")


def _last_words(text: Split, count: int) -> tuple[list[str], list[str]]:
    """Empty words stand for those that the text lacks."""
    missing = max(count - len(text.words), 0)
    words = [word[-LONGEST_WORD:] for word in text.words[-count:]]
    return [""] * missing + words, [" "] * missing + text.gaps[-count - 1 :]


def _first_words(text: Split, count: int) -> tuple[list[str], list[str]]:
    missing = max(count - len(text.words), 0)
    words = [word[-LONGEST_WORD:] for word in text.words[:count]]
    return words + [""] * missing, text.gaps[: count + 1] + [" "] * missing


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
    # The cache gives a word the same object each time, which is quicker to tell than its content.
    by_identity = {id(choices): choices for item in batch for choices in item.choices}
    numbers = {identity: number for number, identity in enumerate(by_identity)}
    owners = [[numbers[id(choices)] for choices in item.choices] for item in batch]
    distinct = by_identity.values()

    counts = [len(choices.texts) for choices in distinct]
    starts = np.array([*accumulate(counts, initial=0)])
    ranks = np.arange(MOST_CANDIDATES)
    slots = np.where(ranks < np.array(counts)[:, None], starts[:-1, None] + ranks, -1)
    total = starts[-1]
    in_language = _matrix([choices.in_language for choices in distinct], total)
    in_text = _matrix([choices.in_text for choices in distinct], total)
    return {
        "words": _matrix(list(words), len(words)),
        "tokens": np.array(tokens, np.int32),
        "gaps": np.array([item.gaps for item in batch], np.int32),
        "candidates": _matrix([choices.rows for choices in distinct], total),
        "usage": np.hstack([in_language, in_text]),
        "slots": slots[np.array(owners)].astype(np.int32),
    }


def _matrix(rows: Sequence[bytes], height: int) -> NDArray[np.int32]:
    return np.frombuffer(b"".join(rows), np.int32).reshape(height, -1)
