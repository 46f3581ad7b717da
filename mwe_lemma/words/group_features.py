"""The features that only some models read. Their names are part of the format."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from mwe_lemma.languages.language import Language
from mwe_lemma.lexicons.builtin import readings
from mwe_lemma.runtime.ordering import ranks_in_rows
from mwe_lemma.text.hashing import Strings, hashes, keys
from mwe_lemma.words.bags import NOBODY, Batch, bit_lengths, flags, flattened, integers
from mwe_lemma.words.candidates import Candidates
from mwe_lemma.words.groups import Group
from mwe_lemma.words.neighbours import changes, distances, vowels_and_consonants


def _add_usage(batch: Batch, language: Language) -> None:
    """A wrong guess is seldom a word in use, and its other cases are rarer still."""
    levels, owners, is_listed = language.levels(), batch.owners, _is_listed(batch)
    own = integers(levels.of_each(batch.lowers))
    batch.of_word.add(keys("used {} {} {}", own // 50, batch.kinds, is_listed))

    own, is_listed, level = own[owners], is_listed[owners], integers(levels.of_each(batch.folded))
    is_form = batch.folded_strings.whole().values == batch.lower_strings.whole().values[owners]
    compared = np.where(
        (level > 0) & (own > 0),
        keys("used more {} {}", (level - own) // 40, is_listed),
        keys("used {} for {} {}", level // 100, own // 100, is_listed),
    )
    unchanged = keys("used as it is {} {}", own // 50, is_listed)
    batch.of_candidate.add(np.where(is_form, unchanged, compared))

    is_folded = batch.lemma_hashes.values == batch.folded_strings.whole().values
    asked = np.flatnonzero(~is_listed | ~is_folded)
    paradigms = [language.other_cases(batch.folded[place]) for place in asked.tolist()]
    others, of_asked = flattened([forms for _, forms in paradigms])
    is_other = hashes(others).values != batch.lower_strings.whole().values[owners[asked[of_asked]]]
    is_in_use = is_other & (integers(levels.of_each(others)) > 0)
    in_use = np.bincount(of_asked[is_in_use], minlength=len(asked))
    endings = hashes([ending for ending, _ in paradigms])
    cases = keys("cases {} {} {} {}", endings, in_use, is_form[asked], is_listed[asked])
    batch.of_candidate.add(cases, to=asked)


def _add_name_classes(batch: Batch, language: Language) -> None:
    """Nearly any noun is someone's surname too, while few are towns."""
    names, owners = flattened(
        [
            [one for one in readings(language, lower) if one.name] if _has_name(own) else []
            for lower, own in zip(batch.lowers, batch.candidates, strict=True)
        ]
    )
    named = batch.find(owners, hashes([reading.lemma for reading in names]))
    classes, kinds = hashes([reading.name for reading in names]), batch.kinds[owners]
    owners = np.where(named == NOBODY, NOBODY, owners)
    batch.of_word.add(keys("class {} {}", classes, kinds), to=owners)
    batch.of_candidate.add(keys("is of class {} {}", classes, kinds), to=named)


def _has_name(candidates: Candidates) -> bool:
    for finding in candidates.findings:
        if finding.name == "builtin":
            return any(entry.lemma[0].isupper() for entry in finding.entries)
    return False


def _add_diacritics(batch: Batch, language: Language) -> None:
    """A word with diacritics shows that its neighbours have theirs too."""
    is_listed, restored = _is_listed(batch), [own.restored for own in batch.candidates]
    is_bare = flags(map(str.isascii, batch.lowers))
    batch.of_word.add(keys("bare {} {} {}", is_bare, flags(map(bool, restored)), is_listed))

    entries, owners = flattened(restored)
    tags, classes = hashes([one.tag for one in entries]), hashes([one.pos for one in entries])
    batch.of_word.add(keys("restored {} {}", tags, is_listed[owners]), to=owners)
    occurrences = bit_lengths(integers([one.weight for one in entries])) // 2
    batch.of_candidate.add(
        keys("restores {} {} {}", classes, occurrences, is_listed[owners]),
        to=batch.find(owners, hashes([one.lemma for one in entries])),
    )


def _add_sounds(batch: Batch, language: Language) -> None:
    of_forms, of_lemmas = (
        [*map(language.sounds, batch.lowers)],
        [*map(language.sounds, batch.folded)],
    )
    forms, lemmas = Strings(of_forms), Strings(of_lemmas)
    batch.of_word.add(
        keys("sounds {}", forms.whole()),
        keys("sounds {}>", forms.last(2)),
        keys("sounds {}>", forms.last(3)),
    )

    near, owners = flattened([own.neighbours for own in batch.candidates])
    often = bit_lengths(integers([one.entry.weight for one in near]))
    batch.of_candidate.add(
        keys("near often {} {}", often, batch.lower_strings.lengths[owners] < 4),
        to=batch.find(owners, hashes([one.entry.lemma for one in near])),
    )

    owners = batch.owners
    apart = distances([of_forms[owner] for owner in owners.tolist()], of_lemmas)
    stems, lengths = lemmas.shared_starts(forms, owners), forms.lengths[owners]
    batch.of_candidate.add(
        keys("sounds apart {} {}", np.minimum(apart, 5), np.minimum(lengths, 6)),
        keys(
            "sounds {}>{}", forms.parts(stems, lengths, owners), lemmas.parts(stems, lemmas.lengths)
        ),
    )


def _add_normalised(batch: Batch, language: Language) -> None:
    """A word that breaks the norm shows that its neighbours may too."""
    differences = [changes(lower, language.normalised(lower))[:2] for lower in batch.lowers]
    batch.of_word.add(keys("breaks norm {} {}", integers(map(len, differences)), _is_listed(batch)))
    written, owners = flattened(differences)
    batch.of_word.add(keys("breaks norm {}", hashes(written)), to=owners)


def add_neighbours(batch: Batch) -> None:
    near, owners = flattened([own.neighbours for own in batch.candidates])
    if not near:
        return
    entries, forms, distance = zip(*near, strict=True)
    lemmas, classes, tags, *_ = zip(*entries, strict=True)
    ranks = ranks_in_rows(owners)
    far, pos = (np.array(distance) * 16).astype(np.intp), hashes(classes)
    batch.of_word.add(
        keys("near {} {}", pos, far // 2),
        keys("near {} {}", hashes(tags), ranks),
        to=np.where(ranks < 2, owners, NOBODY),
    )

    given, known, lowers = batch.find(owners, hashes(lemmas)), Strings(forms), batch.lower_strings
    differences = [*map(changes, [batch.lowers[owner] for owner in owners.tolist()], forms)]
    count, length = integers(map(len, differences)), np.minimum(lowers.lengths[owners], 9) // 2
    is_lemma = known.whole().values == batch.folded_strings.whole().values[given]
    starts_alike = known.first(1).values == lowers.first(1).values[owners]
    batch.of_candidate.add(
        keys("near is {} {}", ranks, far),
        keys("near is {} {}", pos, is_lemma),
        keys("near is {} {} {}", count, length, starts_alike),
        to=given,
    )
    written, of_near = flattened([own[:3] for own in differences])
    for texts in written, [*map(vowels_and_consonants, written)]:
        batch.of_candidate.add(keys("near {}", hashes(texts)), to=given[of_near])


def _is_listed(batch: Batch) -> NDArray[np.bool_]:
    return flags([own.is_listed for own in batch.candidates])


DESCRIBERS: dict[Group, Callable[[Batch, Language], None]] = {
    Group.USAGE: _add_usage,
    Group.NAME_CLASSES: _add_name_classes,
    Group.DIACRITICS: _add_diacritics,
    Group.SOUNDS: _add_sounds,
    Group.NORMALISED: _add_normalised,
}
