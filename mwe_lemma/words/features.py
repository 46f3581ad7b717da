"""A word and its candidates as rows of features. Their names are part of the model's format."""

import functools
import re
import struct
from array import array
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple
from zlib import crc32

import numpy as np

from mwe_lemma.lemma import Source
from mwe_lemma.runtime.graph import Arrays
from mwe_lemma.runtime.rows import pack
from mwe_lemma.text.rewrites import difference
from mwe_lemma.text.spelling import shape
from mwe_lemma.words.candidates import MOST_CANDIDATES, Candidates, Finding
from mwe_lemma.words.group_features import DESCRIBERS
from mwe_lemma.words.neighbours import Neighbour, changes

# A word's row is its spelling, then what lexicons say of it. A candidate's is its features, then
# the hashes under which the network's memory knows its lemma and its edit. 0 is padding.
SPELLING, LEXICAL = 14, 22
CANDIDATE, LEMMA_HASHES, EDIT_HASHES = 20, 8, 3

Index = Callable[[str], int | None]  # a feature's row, if it has one

_UNSIGNED = np.int32(2**31 - 1)  # ONNX has few operators for unsigned integers
_LEMMA_KEYS = struct.Struct(f"{LEMMA_HASHES}I")
_SUFFIXES = [slice(-length - 1, None) for length in range(1, 7)]
_PREFIXES = [slice(length + 1) for length in range(2, 6)]
_VOWELS = "aeiouyàáâäåæèéêëìíîïòóôöøùúûü"
_DIGIT = re.compile(r"\d")
_MARKS = str.maketrans(
    dict.fromkeys("«»“”„‹›", '"') | dict.fromkeys("–—−", "-") | {"…": "...", "[": "(", "]": ")"}
)


class Word(NamedTuple):
    lemmas: tuple[str, ...]
    row: bytes
    candidate_rows: bytes
    sources: dict[str, Source]  # of the lemmas that a lexicon gives
    is_new: bool  # to the treebank
    finding: Finding | None  # of the first lexicon that has entries, if it may overrule the network


def describe(form: str, candidates: Candidates, index: Index, overruled: bool = False) -> Word:
    lower = form.lower()
    kind = shape(form) if form.isalpha() or any(map(str.isalnum, form)) else "mark"
    lexical: list[str] = []
    evidence: dict[str, list[str]] = {lemma: [] for lemma in candidates.lemmas}
    sources: dict[str, Source] = {}
    is_new, first = True, None
    for group in candidates.groups:
        if group in DESCRIBERS:
            DESCRIBERS[group](lower, kind, candidates, lexical, evidence)
    for finding in candidates.findings:
        _add_evidence(finding, kind, lexical, evidence)
        if finding.name == "seen":
            is_new = not finding.has_word
        elif finding.entries:
            first = first or finding
            for entry in finding.entries:
                sources.setdefault(entry.lemma, "lexicon" if finding.has_word else "compound")
    if candidates.neighbours:
        _add_neighbours(lower, candidates.neighbours, lexical, evidence)
    # Training numbers the features as it meets them, so its weights depend on this order.
    candidate_rows = _candidate_rows(form, kind, candidates, evidence, index)
    row = _row(_spelling(form, lower, kind), index, SPELLING) + _row(lexical, index, LEXICAL)
    overruling = first if overruled else None
    return Word(tuple(candidates.lemmas), row, candidate_rows, sources, is_new, overruling)


def _spelling(form: str, lower: str, kind: str) -> list[str]:
    text = lower if lower.isalpha() else _DIGIT.sub("0", lower).translate(_MARKS)
    with_start, with_end = "<" + text, text + ">"
    return [
        "=" + text,
        f"shape {kind} {'-' in text} {text[-1:] == '.'}",
        f"length {min(len(form), 16) // 2} {kind}",
        f"{text[-2:]}> {kind}",
        *[with_end[suffix] for suffix in _SUFFIXES[: len(text)]],
        *[with_start[prefix] for prefix in _PREFIXES[: max(len(text) - 1, 0)]],
    ]


def _candidate_rows(
    form: str, kind: str, candidates: Candidates, evidence: dict[str, list[str]], index: Index
) -> bytes:
    lower = form.lower()
    rows = bytearray()
    for lemma, rarities in candidates.lemmas.items():
        folded = lemma.lower()
        cut, added = (0, "") if folded == lower else difference(lower, folded)
        stem = len(lower) - cut
        casing = "same" if lemma == form else "lower" if lemma == folded else "capital"
        edit, keys = _edit(lower[stem:], added, lower[stem - 1 : stem], lower[-3:])
        names = [
            f"is {lemma}",
            f"is {folded[-3:]}>",
            *edit,
            _case(kind, casing, cut, len(added), stem),
            *map(_rule, rarities.items()),
            *evidence[lemma],
        ]
        rows += _row(names, index, CANDIDATE)
        rows += _lemma_keys(lemma) + keys
    return bytes(rows)


@functools.lru_cache(4096)
def _case(kind: str, casing: str, cut: int, added: int, stem: int) -> str:
    return f"case {kind} {casing} {min(cut, 3)} {min(added, 3)} {min(stem, 3)}"


@functools.cache
def _rule(rarity: tuple[int, int]) -> str:
    return f"rule {rarity[0]} {rarity[1]}"


@functools.lru_cache(1 << 14)
def _entry(
    name: str, match: str, pos: str, tag: str, standard: str, share: int | str, is_capital: bool
) -> tuple[tuple[str, ...], str, str]:
    """What an entry says of its word, of its lemma, and of its lemma if there is room."""
    how = "part" if match in ("compound", "guess") else "whole"
    of_word = (
        f"{name} {how} {standard} {tag or pos} {share} {is_capital}",
        f"{name} {how} {pos} {share}",
    )
    gives = f"{name} gives {match} {standard} {pos} {share}"
    return of_word if tag else of_word[:1], gives, f"{name} gives {tag}"


def _add_evidence(
    finding: Finding, kind: str, lexical: list[str], evidence: dict[str, list[str]]
) -> None:
    name, lexicon, match, entries = finding
    total = sum([entry.weight for entry in entries]) if name == "seen" else 0
    if entries or name != "own":  # the user's lexicon may be tiny, so a gap in it says nothing
        lexical.append(f"{name} {match} {kind} {min(total.bit_length(), 4)}")
    for lemma, features in evidence.items():
        if known := lexicon.lemma_class(lemma):
            features.append(f"{name} has {known}")
    tags = []
    for lemma, pos, tag, standard, weight, outdated in entries:
        share = 2 * weight // total if total else str(outdated)  # a minority, a majority or all
        of_word, gives, gives_tag = _entry(
            name, match, pos, tag, standard, share, lemma[:1].isupper()
        )
        lexical += of_word
        if lemma in evidence:
            evidence[lemma].append(gives)
            tags.append((lemma, gives_tag))
    for lemma, feature in tags:
        evidence[lemma].append(feature)


def _add_neighbours(
    word: str, neighbours: Sequence[Neighbour], lexical: list[str], evidence: dict[str, list[str]]
) -> None:
    for rank, (entry, form, distance) in enumerate(neighbours):
        far, differences = int(distance * 16), changes(word, form)
        if rank < 2:
            lexical += [f"near {entry.pos} {far // 2}", f"near {entry.tag} {rank}"]
        if entry.lemma in evidence:
            evidence[entry.lemma] += [
                f"near is {rank} {far}",
                f"near is {entry.pos} {form == entry.lemma.lower()}",
                f"near is {len(differences)} {min(len(word), 9) // 2} {word[0] == form[0]}",
                *[f"near {old}>{new}{end}" for old, new, end in differences[:3]],
                *[f"near {_sounds(old)}>{_sounds(new)}{end}" for old, new, end in differences[:3]],
            ]


def _sounds(letters: str) -> str:
    return "".join("V" if letter in _VOWELS else "C" for letter in letters[:3])


def _row(names: Iterable[str], index: Index, width: int) -> bytes:
    return pack(filter(None, map(index, names)), width)


def memory_keys(lower: str, lemma: str) -> bytes:
    cut, added = difference(lower, lemma.lower())
    stem = len(lower) - cut
    return _lemma_keys(lemma) + _edit(lower[stem:], added, lower[stem - 1 : stem], lower[-3:])[1]


@functools.lru_cache(4096)
def _lemma_keys(lemma: str) -> bytes:
    """They are the same for all a lemma's forms, and those of its endings for its compounds."""
    word = lemma.encode()
    return _LEMMA_KEYS.pack(
        *(crc32(word, 11), crc32(word[::-1], 12), crc32(word[-2:]), crc32(word[-3:], 1)),
        *(crc32(word[-4:], 2), crc32(word[-5:], 3), crc32(word[-6:], 4), crc32(word[-8:], 5)),
    )


@functools.lru_cache(1 << 13)
def _edit(cut: str, added: str, before: str, ending: str) -> tuple[tuple[str, str], bytes]:
    """The edit's features, and its keys in the memory."""
    seed = crc32((edit := f"{cut}>{added}").encode())
    keys = array("I", [seed, crc32(before.encode(), seed + 1), crc32(ending.encode(), seed + 2)])
    return (f"edit {edit}", f"edit {before}|{edit}"), keys.tobytes()


def word_arrays(words: Sequence[Word]) -> Arrays:
    """`slots` gives the rows of each word's candidates, and -1 past its last."""
    counts = np.array([len(word.lemmas) for word in words], np.int32)[:, None]
    places = np.arange(MOST_CANDIDATES, dtype=np.int32)
    firsts = np.cumsum(counts, 0, np.int32) - counts
    rows = b"".join([word.row for word in words])
    candidate_rows = b"".join([word.candidate_rows for word in words])
    return {
        "words": np.frombuffer(rows, np.int32).reshape(len(words), -1),
        "candidates": np.frombuffer(candidate_rows, np.int32).reshape(counts.sum(), -1) & _UNSIGNED,
        "slots": np.where(places < counts, firsts + places, np.int32(-1)),
    }
