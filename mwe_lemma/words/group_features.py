"""The features of the groups that only some models read. Their names are part of the format."""

from collections.abc import Callable

from rapidfuzz.distance import Levenshtein

from mwe_lemma.text.rewrites import difference
from mwe_lemma.words.candidates import Candidates
from mwe_lemma.words.groups import Group
from mwe_lemma.words.neighbours import changes

Evidence = dict[str, list[str]]  # each candidate's features

# Given the word in lower case and its shape, it adds to the word's features and to the evidence.
_Describer = Callable[[str, str, Candidates, list[str], Evidence], None]


def _add_usage(
    word: str, kind: str, candidates: Candidates, lexical: list[str], evidence: Evidence
) -> None:
    """A wrong guess is seldom a word in use, and its other cases are rarer still."""
    language, is_listed = candidates.language, candidates.is_listed
    levels = language.frequencies()
    own = levels.get(word, 0)
    lexical.append(f"used {own // 50} {kind} {is_listed}")
    for lemma, features in evidence.items():
        folded = lemma.lower()
        level = levels.get(folded, 0)
        if folded == word:
            features.append(f"used as it is {own // 50} {is_listed}")
        elif level and own:
            features.append(f"used more {(level - own) // 40} {is_listed}")
        else:
            features.append(f"used {level // 100} for {own // 100} {is_listed}")
        if not is_listed or lemma != folded:
            ending, others = language.other_cases(folded)
            in_use = sum([other in levels for other in others if other != word])
            features.append(f"cases {ending} {in_use} {folded == word} {is_listed}")


def _add_name_classes(
    word: str, kind: str, candidates: Candidates, lexical: list[str], evidence: Evidence
) -> None:
    """Nearly any noun is someone's surname too, while few are towns."""
    has_name = any(
        entry.lemma[0].isupper()
        for finding in candidates.findings
        if finding.name == "builtin"
        for entry in finding.entries
    )
    if not has_name or not (morphology := candidates.language.morphology()):
        return
    for reading in morphology.readings(word):
        if reading.name and reading.lemma in evidence:
            lexical.append(f"class {reading.name} {kind}")
            evidence[reading.lemma].append(f"is of class {reading.name} {kind}")


def _add_diacritics(
    word: str, kind: str, candidates: Candidates, lexical: list[str], evidence: Evidence
) -> None:
    """A word with diacritics shows that its neighbours have theirs too."""
    is_listed = candidates.is_listed
    lexical.append(f"bare {word.isascii()} {bool(candidates.restored)} {is_listed}")
    for entry in candidates.restored:
        lexical.append(f"restored {entry.tag} {is_listed}")
        if entry.lemma in evidence:
            occurrences = entry.weight.bit_length() // 2
            evidence[entry.lemma].append(f"restores {entry.pos} {occurrences} {is_listed}")


def _add_sounds(
    word: str, kind: str, candidates: Candidates, lexical: list[str], evidence: Evidence
) -> None:
    sounds_of = candidates.language.sounds
    sounds = sounds_of(word)
    lexical += [f"sounds {sounds}", f"sounds {sounds[-2:]}>", f"sounds {sounds[-3:]}>"]
    for entry, _, _ in candidates.neighbours:
        if entry.lemma in evidence:
            evidence[entry.lemma].append(f"near often {entry.weight.bit_length()} {len(word) < 4}")
    for lemma, features in evidence.items():
        other = sounds_of(lemma.lower())
        cut, added = difference(sounds, other)
        features += [
            f"sounds apart {min(Levenshtein.distance(sounds, other), 5)} {min(len(sounds), 6)}",
            f"sounds {sounds[len(sounds) - cut :]}>{added}",
        ]


def _add_normalised(
    word: str, kind: str, candidates: Candidates, lexical: list[str], evidence: Evidence
) -> None:
    """A word that breaks the norm shows that its neighbours may too."""
    normal = candidates.language.normalised(word)
    differences = changes(word, normal)[:2]
    lexical += [f"breaks norm {len(differences)} {candidates.is_listed}"]
    lexical += [f"breaks norm {old}>{new}{end}" for old, new, end in differences]


DESCRIBERS: dict[Group, _Describer] = {
    Group.USAGE: _add_usage,
    Group.NAME_CLASSES: _add_name_classes,
    Group.DIACRITICS: _add_diacritics,
    Group.SOUNDS: _add_sounds,
    Group.NORMALISED: _add_normalised,
}
