"""Words and their candidates as rows of features. The features' names are part of the format.

Each feature is worked out for a whole batch at once, and known only by the hash of its name.
"""

import re
from collections.abc import Sequence
from itertools import chain, repeat

import numpy as np
from numpy.typing import NDArray

from mwe_lemma.lexicons.look_up import Lexicon
from mwe_lemma.runtime.graph import Arrays
from mwe_lemma.text.hashing import Integers, Strings, hashes, hashes_of_each, keys
from mwe_lemma.words.bags import Batch, Index, bit_lengths, flags, flattened, integers
from mwe_lemma.words.candidates import MOST_CANDIDATES, Candidates, Sources
from mwe_lemma.words.group_features import DESCRIBERS, add_neighbours
from mwe_lemma.words.memory_keys import memory_keys

# A word's row is its spelling, then what lexicons say of it. A candidate's is its features, then
# its keys in the network's memory, if there is one. 0 is padding.
SPELLING, LEXICAL, CANDIDATE = 14, 22, 20
BATCH = 512  # forms; the arrays then fit the processor's cache

_SUFFIXES, _PREFIXES = np.arange(1, 7)[:, None], np.arange(2, 6)[:, None]  # their lengths
_CASINGS = hashes(["same", "lower", "capital"])
_EXTENTS = hashes(["whole", "part"])
_DIGIT = re.compile(r"\d")
_MARKS = str.maketrans(
    dict.fromkeys("«»“”„‹›", '"') | dict.fromkeys("–—−", "-") | {"…": "...", "[": "(", "]": ")"}
)


def describe(
    candidates: Sequence[Candidates], sources: Sources, index: Index, *, memory: bool
) -> Arrays:
    """A full row drops its last features, so the order of these steps is part of the format."""
    batch = Batch(candidates)
    stems = batch.folded_strings.shared_starts(batch.lower_strings, batch.owners)
    _add_spelling(batch)
    _add_edits(batch, stems)
    _add_rules(batch)
    for group in sources.groups:
        if group in DESCRIBERS:
            DESCRIBERS[group](batch, sources.language)
    for place, (name, lexicon) in enumerate(sources.lexicons):
        _add_lemma_classes(batch, name, lexicon)
        _add_entries(batch, name, place)
    if sources.neighbours:
        add_neighbours(batch)

    words = [batch.of_spelling.rows(index, SPELLING), batch.of_word.rows(index, LEXICAL)]
    lemmas = [batch.of_candidate.rows(index, CANDIDATE)]
    if memory:
        forms = [batch.lowers[owner] for owner in batch.owners.tolist()]
        lemmas.append(memory_keys(forms, batch.lemmas, stems.tolist()))
    return {
        "words": np.concatenate(words, 1),
        "candidates": np.concatenate(lemmas, 1),
        "slots": slots(np.bincount(batch.owners)),
    }


def slots(counts: Integers) -> NDArray[np.int32]:
    """For words with so many candidates: the rows of each one's, and -1 past its last."""
    places, firsts = np.arange(MOST_CANDIDATES), counts.cumsum() - counts
    return np.where(places < counts[:, None], firsts[:, None] + places, -1).astype(np.int32)


def _add_spelling(batch: Batch) -> None:
    texts = [
        lower if lower.isalpha() else _DIGIT.sub("0", lower).translate(_MARKS)
        for lower in batch.lowers
    ]
    strings, kinds = Strings(texts), batch.kinds
    has_hyphen = flags(["-" in text for text in texts])
    has_stop = flags(map(str.endswith, texts, repeat(".")))
    batch.of_spelling.add(
        keys("={}", strings.whole()),
        keys("shape {} {} {}", kinds, has_hyphen, has_stop),
        keys("length {} {}", np.minimum(integers(map(len, batch.forms)), 16) // 2, kinds),
        keys("{}> {}", strings.last(2), kinds),
    )
    for lengths, affixes in (
        (_SUFFIXES, keys("{}>", strings.last(_SUFFIXES))),
        (_PREFIXES, keys("<{}", strings.first(_PREFIXES))),
    ):
        fits = lengths <= strings.lengths
        batch.of_spelling.add(affixes[fits], to=fits.nonzero()[1])


def _add_edits(batch: Batch, stems: Integers) -> None:
    """`stems` says how many letters each candidate shares with its form, in lower case."""
    owners, lowers, folded = batch.owners, batch.lower_strings, batch.folded_strings
    cut, added = (
        lowers.parts(stems, lowers.lengths[owners], owners),
        folded.parts(stems, folded.lengths),
    )
    before = lowers.parts(np.maximum(stems - 1, 0), stems, owners)
    is_same = batch.lemma_hashes.values == batch.form_hashes.values[owners]
    is_lower = batch.lemma_hashes.values == folded.whole().values
    casings = _CASINGS[np.where(is_same, 0, np.where(is_lower, 1, 2))]
    sizes = np.minimum([lowers.lengths[owners] - stems, folded.lengths - stems, stems], 3)
    batch.of_candidate.add(
        keys("is {}", batch.lemma_hashes),
        keys("is {}>", folded.last(3)),
        keys("edit {}>{}", cut, added),
        keys("edit {}|{}>{}", before, cut, added),
        keys("case {} {} {} {} {}", batch.kinds[owners], casings, *sizes),
    )


def _add_rules(batch: Batch) -> None:
    by_table = [*chain.from_iterable([own.lemmas.values() for own in batch.candidates])]
    tables, candidates = flattened(by_table)
    rarities = integers(chain.from_iterable(map(dict.values, by_table)))
    batch.of_candidate.add(keys("rule {} {}", integers(tables), rarities), to=candidates)


def _add_lemma_classes(batch: Batch, name: str, lexicon: Lexicon) -> None:
    classes = Strings(lexicon.lemma_classes(batch.lemmas))
    is_looked_up = flags([bool(own.findings) for own in batch.candidates])[batch.owners]
    has_lemma = is_looked_up & (classes.lengths > 0)
    batch.of_candidate.add_where(has_lemma, keys(name + " has {}", classes.whole()))


def _add_entries(batch: Batch, name: str, place: int) -> None:
    """Of the lexicon at this place among the findings. A code or an address has none."""
    forms = integers([row for row, own in enumerate(batch.candidates) if own.findings])
    findings = [own.findings[place] for own in batch.candidates if own.findings]
    matches = hashes([finding.match for finding in findings])
    is_part = integers([finding.match in ("compound", "guess") for finding in findings])
    entries, found_in = flattened([finding.entries for finding in findings])
    lemmas, classes, tags, standards, weights, outdated = [*zip(*entries, strict=True)] or [()] * 6

    counts = integers(weights)
    totals = np.bincount(found_in, counts, len(findings)).astype(np.intp)
    found = keys(
        name + " {} {} {}", matches, batch.kinds[forms], np.minimum(bit_lengths(totals), 4)
    )
    if name == "own":  # the user's lexicon may be tiny, so a gap in it says nothing
        batch.of_word.add(found[found_in], to=forms[found_in])
    else:
        batch.of_word.add(found, to=forms)

    # Of a form's occurrences in the treebank, an entry has a minority, a majority or all.
    share = 2 * counts // totals[found_in] if name == "seen" else flags(outdated)
    owners, extent = forms[found_in], _EXTENTS[is_part[found_in]]
    lemma, pos, tag, standard = hashes_of_each(lemmas, classes, tags, standards)
    has_tag, is_capital = flags(map(bool, tags)), flags([one[:1].isupper() for one in lemmas])
    fine = keys(
        name + " {} {} {} {} {}", extent, standard, tag.where(has_tag, pos), share, is_capital
    )
    coarse = keys(name + " {} {} {}", extent, pos, share)
    batch.of_word.add(fine, np.where(has_tag, coarse, fine), to=owners)

    given = batch.find(owners, lemma)
    gives = keys(name + " gives {} {} {} {}", matches[found_in], standard, pos, share)
    batch.of_candidate.add(gives, to=given)
    batch.of_candidate.add(keys(name + " gives {}", tag), to=given)
