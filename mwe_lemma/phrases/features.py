"""Words, candidates and gaps as rows of hashed features.

The names of the features are part of the model folder's format: a model knows their hashes.
"""

import functools
import re
from array import array
from collections.abc import Iterable, Sequence
from zlib import crc32

from mwe_lemma.phrases.candidates import Candidate
from mwe_lemma.words.rewrites import difference
from mwe_lemma.words.sgjp import Reading, parse_tag
from mwe_lemma.words.spelling import shape

# A row is its grammar features, which are few and get wide vectors, then its spelling features,
# which are many and get narrow ones. Row 0 of either table is padding.
GRAMMAR_ROWS, SPELLING_ROWS, GAP_ROWS = 32_749, 131_071, 509
WORD_GRAMMAR, WORD_SPELLING = 24, 16
CANDIDATE_GRAMMAR, CANDIDATE_SPELLING = 14, 6

_QUOTE = re.compile("[„”“«»‚‘’']")
_DASH = re.compile("[–—−]")


def word_row(word: str, folded: str, readings: Sequence[Reading] | None) -> bytes:
    """`readings` is None where there is no dictionary, and empty where it lacks the word."""
    look = shape(word)
    known = "off" if readings is None else bool(readings)
    grammar = [*_looks(look, known, min(len(word), 8)), *_end(folded[-2:])]
    spelling = [
        f"={folded}",
        f"<{folded[:4]}",
        f"{folded[-3:]}>",
        f"{folded[-4:]}>",
        f"{folded[-5:]}>",
    ]
    last = ""
    for entry, tag, name, marked in readings or ():
        grammar += _reading(tag, name, marked, fit := _fit(word, entry))
        if fit != "lowered" and entry != last:
            spelling.append(f"lemma {entry.partition(':')[0].lower()}")
            last = entry
    if not readings:  # its letters tell a foreign name from a Polish one
        spelling += [folded[place : place + 3] for place in range(min(len(folded) - 3, 11))]
    return _row(grammar, WORD_GRAMMAR, spelling, WORD_SPELLING)


def candidate_row(word: str, folded: str, candidate: Candidate) -> bytes:
    text = candidate.text
    cut, added = difference(folded, text)
    stem = len(folded) - cut
    edit = f"{folded[stem:]}>{added}"
    grammar = [*_edit(edit, candidate.rarity, bool(candidate.sources), text == folded, text[-2:])]
    for (entry, tag, name, marked), nominative in candidate.sources:
        grammar += _source(tag, name, marked, _fit(word, entry), nominative)
    for reading in candidate.known_as:
        grammar += _known(reading.tag, reading.name)
    spelling = [f"is {text}", f"{folded}>{text}", f"{folded[max(0, stem - 2) : stem]}|{edit}"]
    spelling += f"is {text[-3:]}>", f"is {text[-4:]}>", f"is {text[-5:]}>"
    return _row(grammar, CANDIDATE_GRAMMAR, spelling, CANDIDATE_SPELLING)


def gap_id(gap: str) -> int:
    """The punctuation between two words, and whether a space or a line break is there."""
    if gap == " ":
        return 0
    marks = _DASH.sub("-", _QUOTE.sub('"', "".join(gap.split())))
    space = "line" if "\n" in gap else len(marks) < len(gap)
    return _hash(f"{marks[:1]}{marks[1:][-1:]} {space}", GAP_ROWS)


@functools.cache
def _looks(look: str, known: bool | str, length: int) -> tuple[int, ...]:
    return _grammar(f"shape {look} {known}", f"length {length} {look}")


@functools.lru_cache(4096)
def _end(letters: str) -> tuple[int, ...]:
    return _grammar(f"end {letters[-1:]}", f"end {letters}")


@functools.lru_cache(1 << 14)
def _edit(edit: str, rarity: int | None, listed: bool, same: bool, end: str) -> tuple[int, ...]:
    return _grammar(f"edit {edit}", f"evidence {rarity} {listed} {same}", f"new end {end}")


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
def _source(tag: str, name: str, marked: bool, fit: str, nominative: str) -> tuple[int, ...]:
    old, new = parse_tag(tag), parse_tag(nominative)
    target = f"{_set(new.numbers)} {_set(new.genders or old.genders)}"
    return _grammar(
        f"from {old.pos} {_set(old.numbers)} {_set(old.cases)} {target} {fit == 'lowered'}",
        f"as {name} {fit} {marked} {target}",
    )


@functools.cache
def _known(tag: str, name: str) -> tuple[int, ...]:
    own = parse_tag(tag)
    return _grammar(f"known {own.pos} {_set(own.genders)}", f"known {name}") * ("nom" in own.cases)


def _set(values: frozenset[str]) -> str:
    return ".".join(sorted(values))


def _hash(feature: str, rows: int) -> int:
    return crc32(feature.encode(errors="surrogatepass")) % (rows - 1) + 1


def _grammar(*features: str) -> tuple[int, ...]:
    return tuple(_hash(feature, GRAMMAR_ROWS) for feature in features)


def _row(grammar: Iterable[int], first: int, spelling: Iterable[str], second: int) -> bytes:
    hashed = [
        crc32(name.encode(errors="surrogatepass")) % (SPELLING_ROWS - 1) + 1 for name in spelling
    ]
    return _padded(grammar, first) + _padded(hashed, second)


def _padded(rows: Iterable[int], width: int) -> bytes:
    return array("i", [*dict.fromkeys(rows)]).tobytes().ljust(4 * width, b"\0")[: 4 * width]
