"""Words, candidates and gaps as rows of hashed features.

The names of the features are part of the model folder's format: a model knows their hashes.
"""

import functools
import re
from collections.abc import Iterable
from zlib import crc32

from mwe_lemma.languages.morphology import parse_tag
from mwe_lemma.phrases.compact.candidates import Analysis, Candidate
from mwe_lemma.runtime.rows import pack
from mwe_lemma.text.rewrites import difference
from mwe_lemma.text.spelling import shape

# A row is its grammar features, which are few and get wide vectors, then its spelling features,
# which are many and get narrow ones. Row 0 of either table is padding.
GRAMMAR_ROWS, SPELLING_ROWS, GAP_ROWS = 32_749, 131_071, 509
WORD_GRAMMAR, WORD_SPELLING = 24, 16
CANDIDATE_GRAMMAR, CANDIDATE_SPELLING = 14, 6

_QUOTE = re.compile("[„”“«»‚‘’']")
_DASH = re.compile("[–—−]")


def word_row(word: str, folded: str, analysis: Analysis | None) -> bytes:
    """`analysis` is None where there is no dictionary."""
    if analysis is None:
        known = "off"
    elif analysis.restored:
        known = "also restored" if analysis.own else "restored"
    else:
        known = str(bool(analysis.own))
    grammar = [*_looks(shape(word), known, min(len(word), 8)), *_end(folded[-2:])]
    spelling = _affixes(folded)
    readings = analysis.readings if analysis else []
    last_entry = ""
    for entry, tag, name, marked in readings:
        fit = _fit(word, entry)
        grammar += _reading(tag, name, marked, fit)
        if fit != "lowered" and entry != last_entry:
            spelling.append(f"lemma {entry.partition(':')[0].lower()}")
            last_entry = entry
    if not readings:  # its letters tell a foreign name from a Polish one
        spelling += [folded[place : place + 3] for place in range(min(len(folded) - 3, 11))]
    return _row(grammar, WORD_GRAMMAR, spelling, WORD_SPELLING)


def far_word_row(word: str, folded: str) -> bytes:
    """A word of the context, by its spelling alone."""
    grammar = [*_looks(shape(word), "far", min(len(word), 8)), *_end(folded[-2:])]
    return _row(grammar, WORD_GRAMMAR, _affixes(folded), WORD_SPELLING)


def candidate_row(word: str, folded: str, candidate: Candidate, with_pair: bool) -> bytes:
    text = candidate.text
    cut, added = difference(folded, text)
    stem = len(folded) - cut
    edit = f"{folded[stem:]}>{added}"
    listed = "restored" if candidate.spelling else str(bool(candidate.sources))
    grammar = [*_edit(edit, candidate.rarity, listed, text == folded, text[-2:])]
    for (entry, tag, name, marked), target_tag in candidate.sources:
        grammar += _source(tag, name, marked, _fit(word, entry), target_tag)
    for reading in candidate.known_as:
        grammar += _known(reading.tag, reading.name)
    spelling = [f"is {text}", f"{folded[max(0, stem - 2) : stem]}|{edit}"]
    spelling += f"is {text[-3:]}>", f"is {text[-4:]}>", f"is {text[-5:]}>"
    if with_pair:
        spelling.append(f"{folded}>{text}")
    return _row(grammar, CANDIDATE_GRAMMAR, spelling, CANDIDATE_SPELLING)


def gap_id(gap: str) -> int:
    """The punctuation between two words, and whether a space or a line break is there."""
    if gap == " ":
        return 0
    marks = _DASH.sub("-", _QUOTE.sub('"', "".join(gap.split())))
    space = "line" if "\n" in gap else len(marks) < len(gap)
    return _hash(f"{marks[:1]}{marks[1:][-1:]} {space}", GAP_ROWS)


def _affixes(folded: str) -> list[str]:
    return [f"={folded}", f"<{folded[:4]}", f"{folded[-3:]}>", f"{folded[-4:]}>", f"{folded[-5:]}>"]


@functools.cache
def _looks(look: str, known: str, length: int) -> tuple[int, ...]:
    return _grammar(f"shape {look} {known}", f"length {length} {look}")


@functools.lru_cache(4096)
def _end(letters: str) -> tuple[int, ...]:
    return _grammar(f"end {letters[-1:]}", f"end {letters}")


@functools.lru_cache(1 << 14)
def _edit(edit: str, rarity: int | None, listed: str, same: bool, end: str) -> tuple[int, ...]:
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


def _hash(feature: str, rows: int) -> int:
    return crc32(feature.encode(errors="surrogatepass")) % (rows - 1) + 1


def _grammar(*features: str) -> tuple[int, ...]:
    return tuple(_hash(feature, GRAMMAR_ROWS) for feature in features)


def _row(grammar: Iterable[int], first: int, spelling: Iterable[str], second: int) -> bytes:
    hashed = [
        crc32(name.encode(errors="surrogatepass")) % (SPELLING_ROWS - 1) + 1 for name in spelling
    ]
    return pack(grammar, first) + pack(hashed, second)
