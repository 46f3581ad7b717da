"""Words, candidates and gaps as rows of hashed features.

The names of the features are part of the model folder's format: a model knows their hashes.
"""

import functools
import re
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import TypeVar
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from mwe_lemma.languages.morphology import parse_tag
from mwe_lemma.languages.word_lists import OBLIQUE
from mwe_lemma.phrases.compact.candidates import Candidate, Word
from mwe_lemma.phrases.compact.settings import Group, Settings
from mwe_lemma.text.rewrites import difference
from mwe_lemma.text.spelling import fold, shape, utf8

# A row is its grammar features, which are few and get wide vectors, then its spelling features,
# which are many and get narrow ones. Row 0 of either table is padding.
GAP_ROWS = 509
WORD_GRAMMAR, WORD_SPELLING = 24, 16
CANDIDATE_GRAMMAR, CANDIDATE_SPELLING = 14, 6

_QUOTE = re.compile("[„”“«»‚‘’']")
_DASH = re.compile("[–—−]")

# The hashes of a row's grammar features, and the names of its spelling features.
_Features = tuple[Sequence[int], Sequence[str]]
_Feature = TypeVar("_Feature", int, str)


def word_rows(
    words: Sequence[Word], settings: Settings, candidates: Sequence[Sequence[Candidate]] = ()
) -> list[bytes]:
    described = list(map(_of_word, words))
    if candidates and Group.NEXT_NOUNS in settings.groups:
        described = [
            ((*grammar, *_of_nominatives(own)), spelling)
            for (grammar, spelling), own in zip(described, candidates, strict=True)
        ]
    return _rows(described, WORD_GRAMMAR, WORD_SPELLING, settings)


def far_word_rows(texts: Sequence[str], settings: Settings) -> list[bytes]:
    """Words of the context, by their spelling alone."""
    described = [
        (_looks(shape(text), "far", min(len(text), 8)) + _end(folded[-2:]), _affixes(folded))
        for text, folded in zip(texts, map(fold, texts), strict=True)
    ]
    return _rows(described, WORD_GRAMMAR, WORD_SPELLING, settings)


def candidate_rows(
    words: Sequence[Word], candidates: Sequence[Sequence[Candidate]], settings: Settings
) -> list[bytes]:
    with_pair = Group.WORD_PAIRS in settings.groups
    described = [
        _of_candidate(word, candidate, with_pair)
        for word, own in zip(words, candidates, strict=True)
        for candidate in own
    ]
    return _rows(described, CANDIDATE_GRAMMAR, CANDIDATE_SPELLING, settings)


def _of_word(word: Word) -> _Features:
    text, folded = word.text, word.folded
    if not word.is_looked_up:
        known = "off"
    elif word.restored:
        known = "also restored" if word.own else "restored"
    else:
        known = str(bool(word.own))
    grammar = _looks(shape(text), known, min(len(text), 8)) + _end(folded[-2:])
    spelling = _affixes(folded)
    last_entry = ""
    for entry, tag, name, marked in word.readings:
        fit = _fit(text, entry)
        grammar += _reading(tag, name, marked, fit)
        if fit != "lowered" and entry != last_entry:
            spelling.append(f"lemma {entry.partition(':')[0].lower()}")
            last_entry = entry
    if not word.readings:  # its letters tell a foreign name from a native one
        spelling += [folded[place : place + 3] for place in range(min(len(folded) - 3, 11))]
    return _first(grammar, WORD_GRAMMAR), _first(spelling, WORD_SPELLING)


def _of_nominatives(candidates: Sequence[Candidate]) -> tuple[int, ...]:
    """The gender and number that the word may have, which an adjective before it shares."""
    listed = [candidate for candidate in candidates if candidate.marks & ~OBLIQUE]
    listed.sort(key=lambda candidate: -candidate.level)
    names = [f"gives {rank} {one.marks & ~OBLIQUE}" for rank, one in enumerate(listed[:3])]
    return _grammar(f"marks {candidates[0].marks}", *names)


def _of_candidate(word: Word, candidate: Candidate, with_pair: bool) -> _Features:
    folded, text = word.folded, candidate.text
    cut, added = difference(folded, text)
    stem = len(folded) - cut
    edit = f"{folded[stem:]}>{added}"
    listed = "restored" if candidate.spelling else str(bool(candidate.sources))
    grammar = _edit(edit, text[-2:]) + _evidence(candidate.rarity, listed, text == folded)
    for (entry, tag, name, marked), target_tag in candidate.sources:
        grammar += _source(tag, name, marked, _fit(word.text, entry), target_tag)
    for reading in candidate.known_as:
        grammar += _known(reading.tag, reading.name)
    spelling = [
        f"is {text}",
        f"{folded[max(0, stem - 2) : stem]}|{edit}",
        f"is {text[-3:]}>",
        f"is {text[-4:]}>",
        f"is {text[-5:]}>",
    ]
    if with_pair:
        spelling.append(f"{folded}>{text}")
    return _first(grammar, CANDIDATE_GRAMMAR), spelling


def gap_id(gap: str) -> int:
    """The punctuation between two words, and whether a space or a line break is there."""
    if gap == " ":
        return 0
    marks = _DASH.sub("-", _QUOTE.sub('"', "".join(gap.split())))
    space = "line" if "\n" in gap else len(marks) < len(gap)
    [hashed] = _grammar(f"{marks[:1]}{marks[1:][-1:]} {space}")
    return hashed % (GAP_ROWS - 1) + 1


def _affixes(folded: str) -> list[str]:
    return [f"={folded}", f"<{folded[:4]}", f"{folded[-3:]}>", f"{folded[-4:]}>", f"{folded[-5:]}>"]


@functools.cache
def _looks(look: str, known: str, length: int) -> tuple[int, ...]:
    return _grammar(f"shape {look} {known}", f"length {length} {look}")


@functools.lru_cache(4096)
def _end(letters: str) -> tuple[int, ...]:
    return _grammar(f"end {letters[-1:]}", f"end {letters}")


@functools.lru_cache(1 << 14)
def _edit(edit: str, end: str) -> tuple[int, ...]:
    return _grammar(f"edit {edit}", f"new end {end}")


@functools.cache
def _evidence(rarity: int | None, listed: str, same: bool) -> tuple[int, ...]:
    return _grammar(f"evidence {rarity} {listed} {same}")


def _fit(word: str, entry: str) -> str:
    """A proper name's reading is weak evidence for a word in lower case."""
    if entry[0].islower():
        return "common"
    return "lowered" if word.islower() else "proper"


@functools.cache
def _reading(tag: str, name: str, marked: bool, fit: str) -> tuple[int, ...]:
    parsed = parse_tag(tag)
    if fit == "lowered":
        return _grammar(f"lowered {name} {_set(parsed.genders)}")
    kind = f"name {name} {fit} {_set(parsed.genders)} {'nom' in parsed.cases}"
    return _grammar(f"marked {parsed.pos} {_set(parsed.cases)}" if marked else f"tag {tag}", kind)


@functools.cache
def _source(tag: str, name: str, marked: bool, fit: str, target_tag: str) -> tuple[int, ...]:
    old, new = parse_tag(tag), parse_tag(target_tag)
    target = f"{_set(new.numbers)} {_set(new.genders or old.genders)}"
    if "pl" in new.numbers and "sg" not in new.numbers and "nom" not in new.cases:
        target += " counted"
    return _grammar(
        f"from {old.pos} {_set(old.numbers)} {_set(old.cases)} {target} {fit == 'lowered'}",
        f"as {name} {fit} {marked} {target}",
    )


@functools.cache
def _known(tag: str, name: str) -> tuple[int, ...]:
    own = parse_tag(tag)
    if "nom" not in own.cases:
        return ()
    return _grammar(f"known {own.pos} {_set(own.genders)}", f"known {name}")


def _set(values: frozenset[str]) -> str:
    return ".".join(sorted(values))


def _grammar(*features: str) -> tuple[int, ...]:
    return tuple(map(crc32, utf8(features)))


def _first(features: Sequence[_Feature], width: int) -> Sequence[_Feature]:
    """As many distinct features as a row has room for."""
    return features if len(features) <= width else list(dict.fromkeys(features))[:width]


def _rows(
    described: Sequence[_Features], grammar_width: int, spelling_width: int, settings: Settings
) -> list[bytes]:
    grammar, spelling = zip(*described, strict=True)
    grammar_hashes = chain.from_iterable(grammar)
    spelling_hashes = map(crc32, utf8(list(chain.from_iterable(spelling))))
    tables = [
        _table(grammar_hashes, list(map(len, grammar)), grammar_width, settings.grammar_rows),
        _table(spelling_hashes, list(map(len, spelling)), spelling_width, settings.spelling_rows),
    ]
    whole = np.concatenate(tables, axis=1).tobytes()
    size = len(whole) // len(described)
    return [whole[start : start + size] for start in range(0, len(whole), size)]


def _table(hashes: Iterable[int], counts: list[int], width: int, rows: int) -> NDArray[np.int32]:
    """`counts` says how many of the hashes each line has. One that comes twice counts once."""
    table = np.zeros((len(counts), width), np.int32)
    is_filled = np.arange(width) < np.array(counts)[:, None]
    table[is_filled] = np.fromiter(hashes, np.uint32) % (rows - 1) + 1
    table.sort()
    table[:, 1:] *= table[:, 1:] != table[:, :-1]
    return table
