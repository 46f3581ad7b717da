"""A text's mentions become names: a surname joins its full name, and an acronym its expansion."""

import copy
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mwe_lemma.languages.inflection import Gender
from mwe_lemma.lemma import Lemma, Name, NameKind
from mwe_lemma.names.labels import KINDS
from mwe_lemma.names.variants import acronyms, is_acronym, name_key, usual_spelling

_SURE = 0.9  # of a mention's kind


class Found(NamedTuple):
    mention: Lemma
    kinds: NDArray[np.float64]  # the probability of each of KINDS
    confidence: float  # that it is a name with these bounds
    is_gloss: bool = False  # it stands in brackets right after the mention before it
    gender: Gender | None = None  # a person's, where this mention shows it
    is_couple: bool = False


class _Group:
    """The mentions that have one lemma."""

    def __init__(self, key: str, places: list[int], found: Sequence[Found]) -> None:
        self.key, self.places = key, places
        self.lemma = usual_spelling(Counter(found[place].mention.lemma for place in places))
        self.forms = {name_key(found[place].mention.form) for place in places}
        self.kinds = _votes([found[place] for place in places])
        self.kind = KINDS[self.kinds.argmax()]
        genders = {found[place].gender for place in places} - {None}
        self.gender = genders.pop() if len(genders) == 1 else None
        self.is_couple = any(found[place].is_couple for place in places)
        self.fuller: _Group | None = None

    @property
    def fullest(self) -> "_Group":
        return self.fuller.fullest if self.fuller else self


def merge_mentions(found: Sequence[Found]) -> list[Name]:
    """The names of one text, by first mention."""
    groups = [part for group in _groups(found) for part in _by_gender(group, found)]
    _join_people(groups)
    _join_namesakes(groups)
    _join_acronyms(groups, found)
    members: dict[_Group, list[int]] = defaultdict(list)
    for group in groups:
        members[group.fullest] += group.places
    names = []
    for group, places in sorted(members.items(), key=lambda pair: min(pair[1])):
        own = [found[place] for place in sorted(places)]
        votes = _votes(own)
        kind = "PER" if group.kind == "PER" else KINDS[votes.argmax()]
        confidence = float(votes[KINDS.index(kind)]) * max(each.confidence for each in own)
        mentions = tuple(each.mention for each in own)
        names.append(Name(group.lemma, kind, min(confidence, 1.0), mentions))
    return names


def _votes(found: Sequence[Found]) -> NDArray[np.float64]:
    return np.add.reduce([each.kinds for each in found]) / len(found)  # type: ignore[no-any-return]


def _groups(found: Sequence[Found]) -> Iterator[_Group]:
    """A person and a place of one name stay apart, if the text has sure mentions of both."""
    by_key: dict[str, list[int]] = defaultdict(list)
    for place, each in enumerate(found):
        by_key[name_key(each.mention.lemma)].append(place)
    person, location = KINDS.index("PER"), KINDS.index("LOC")
    for key, places in by_key.items():
        kinds = [found[place].kinds for place in places]
        if all(any(own[kind] > _SURE for own in kinds) for kind in (person, location)):
            people = {place for place in places if found[place].kinds.argmax() == person}
            yield _Group(key, sorted(people), found)
            yield _Group(key, [place for place in places if place not in people], found)
        else:
            yield _Group(key, places, found)


def _by_gender(group: _Group, found: Sequence[Found]) -> Iterator[_Group]:
    """A lone surname may be a man's in one mention and a woman's in the next."""
    if group.kind != "PER" or " " in group.key:
        yield group
        return
    for gender in dict.fromkeys(found[place].gender for place in group.places):
        part = copy.copy(group)
        part.gender = gender
        part.places = [place for place in group.places if found[place].gender == gender]
        yield part


def _join_people(groups: Sequence[_Group]) -> None:
    """A short name joins the one person whom it fits. One that fits two stays apart."""
    fitting: dict[str, set[_Group]] = defaultdict(set)
    for group in sorted(groups, key=lambda own: (-len(own.key.split()), -len(own.key))):
        people = {
            person.fullest for key in (group.key, *group.forms) for person in fitting.get(key, ())
        }
        if group.gender:
            people = {person for person in people if person.gender in (None, group.gender)}
        if len(people) == 1 and _may_be(group, "PER"):
            group.fuller = people.pop()
        if group.kind == "PER":
            for key in (group.key, *group.forms):
                for short in key.split()[-1:] if group.is_couple else _short_names(key):
                    fitting[short].add(group)


def _join_namesakes(groups: Sequence[_Group]) -> None:
    """A surname that joined no full name is one person, unless it is a man's and a woman's."""
    gendered: dict[str, list[_Group]] = defaultdict(list)
    alone = [group for group in groups if group.kind == "PER" and not group.fuller]
    for group in alone:
        if group.gender:
            gendered[group.key].append(group)
    for group in alone:
        if not group.gender and len(gendered[group.key]) == 1:
            group.fuller = gendered[group.key][0]


def _may_be(group: _Group, kind: NameKind) -> bool:
    return bool(group.kinds[KINDS.index(kind)] > 0.02)


def _short_names(key: str) -> set[str]:
    """Of Jean-Claude Juncker: Juncker, Claude Juncker, J. Juncker, Jean Juncker and Jean."""
    first, *others = key.split()
    if not others:
        return set()
    endings = {" ".join(others[start:]) for start in range(len(others))}
    initials = " ".join(word[0] for word in [first, *others[:-1]])
    shortened = {f"{start} {end}" for end in endings for start in (first, first[0])}
    shorts = endings | shortened | {f"{initials} {others[-1]}", first, f"{first} {others[0]}"}
    return {short for short in shorts if len(short) > 2} - {key}


def _join_acronyms(groups: Sequence[_Group], found: Sequence[Found]) -> None:
    """An acronym joins the one name that it glosses, or else the one whose initials it is."""
    expansions = [group for group in groups if " " in group.key and group.kind != "PER"]
    by_initials: dict[str, set[_Group]] = defaultdict(set)
    for group in expansions:
        for acronym in acronyms(group.lemma):
            by_initials[acronym].add(group)
    at = {place: group for group in expansions for place in group.places}
    for group in groups:
        if not is_acronym(group.lemma) or group.kind == "PER":
            continue
        neighbours = [at.get(place - 1) for place in group.places if found[place].is_gloss]
        glossed = {other for other in neighbours if other and other.kind == group.kind != "LOC"}
        spelled = {other for other in by_initials[group.key] if _may_be(group, other.kind)}
        if len(fitting := glossed or spelled) == 1:
            group.fuller = fitting.pop()
