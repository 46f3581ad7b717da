"""The SGJP dictionary, through the only calls to morfeusz2 that are safe."""

import functools
import logging
import re
import threading
from collections.abc import Iterator
from typing import Any, NamedTuple

_log = logging.getLogger("mwe_lemma")

# morfeusz2 crashes or stalls on runs of punctuation, emoticons and digits, so it sees one word.
_SAFE = re.compile(r"[a-zß-öø-ž]{1,40}(?:[’-][a-zß-öø-ž]{1,20})?")
_MARKED = re.compile(r"daw\.|przest\.|arch\.|rzad\.|gwar\.|indyw\.|niepopr\.")
_DECLINED = frozenset({"subst", "depr", "adj", "pact", "ppas", "ger", "num"})
_TAG_IDS = range(2000)  # the tagset has under a thousand tags


class Tag(NamedTuple):
    """An NKJP tag. SGJP packs alternatives into one, as in `subst:sg:dat.loc:f`."""

    pos: str
    numbers: frozenset[str] = frozenset()
    cases: frozenset[str] = frozenset()
    genders: frozenset[str] = frozenset()
    rest: tuple[str, ...] = ()  # degree, or aspect and negation


@functools.cache
def parse_tag(tag: str) -> Tag:
    pos, *fields = tag.split(":")
    if pos not in _DECLINED or len(fields) < 3:
        return Tag(pos)
    numbers, cases, genders = (frozenset(field.split(".")) for field in fields[:3])
    rest = () if pos in ("subst", "depr", "num") else tuple(fields[3:])
    return Tag(pos, numbers, cases, genders, rest)


class Reading(NamedTuple):
    entry: str  # the lemma with its homonym mark, as in `kot:Sm2`
    tag: str
    name: str  # the name classes, as in `imię|nazwisko`
    marked: bool  # old, rare or regional

    @property
    def lemma(self) -> str:
        return self.entry.partition(":")[0]


class Sgjp:
    """Safe to share between threads."""

    def __init__(self) -> None:
        import morfeusz2

        wrapper = morfeusz2.Morfeusz(praet="composite", case_handling=morfeusz2.IGNORE_CASE)
        # Only the wrapped object gives the tag ids that make `generate` 17 times faster.
        self._morfeusz: Any = wrapper._morfeusz_obj
        self._lock = threading.Lock()
        self._ids = self._morfeusz.getIdResolver()
        self._tags: list[str] = [self._ids.getTag(number) for number in _TAG_IDS]
        self._all_nominatives = [(n, parse_tag(t)) for n, t in enumerate(self._tags) if "nom" in t]
        self._name = functools.cache(self._ids.getName)
        self._marked = functools.cache(self._is_marked)
        self._nominative_tags = functools.cache(self._find_nominative_tags)
        self._generate = functools.lru_cache(1 << 14)(self._generate_by_tag)

    def readings(self, word: str) -> list[Reading]:
        """Every reading of a folded word as a whole, proper names included."""
        if not _SAFE.fullmatch(word):
            return []
        with self._lock:
            return [
                Reading(found.lemma, tag, self._name(found.nameId), self._marked(found.labelsId))
                for found in _items(self._morfeusz.analyse(word))
                if found.orth == word and (tag := self._tags[found.tagId]) != "ign"
            ]

    def nominatives(self, reading: Reading) -> list[tuple[str, str]]:
        """The reading's nominatives in its own number and gender, each with its tag."""
        tag = parse_tag(reading.tag)
        if tag.pos == "subst" and "sg" in tag.numbers:
            return [(reading.lemma, reading.tag)]
        numbers = self._nominative_tags(tag)
        return [found for number in numbers for found in self._generate(reading.entry, number)]

    def forms(self, entry: str) -> list[tuple[str, Reading]]:
        """Every form of an entry, or of all the entries of a bare lemma."""
        if not _SAFE.fullmatch(entry.partition(":")[0].lower()):
            return []
        with self._lock:
            return [
                (found.orth, Reading(found.lemma, tag, self._name(found.nameId), marked))
                for found in _items(self._morfeusz.generate(entry))
                for tag, marked in [(self._tags[found.tagId], self._marked(found.labelsId))]
                if tag != "ign"
            ]

    def _generate_by_tag(self, entry: str, number: int) -> list[tuple[str, str]]:
        with self._lock:
            forms = _items(self._morfeusz.generate(entry, number))
            return [(found.orth, self._tags[number]) for found in forms]

    def _is_marked(self, labels: int) -> bool:
        return any(map(_MARKED.search, self._ids.getLabels(labels)))

    def _find_nominative_tags(self, tag: Tag) -> list[int]:
        return [
            number
            for number, other in self._all_nominatives
            if (other.pos, other.rest) == (tag.pos, tag.rest)
            and other.numbers & tag.numbers
            and other.genders & tag.genders
        ]


def _items(vector: Any) -> Iterator[Any]:
    """The wrapper's own iterator ends with a C++ exception, which costs more than the look-up."""
    return map(vector.__getitem__, range(len(vector)))


@functools.cache
def installed() -> Sgjp | None:
    """The process's dictionary, or None on a platform that morfeusz2 doesn't exist for."""
    try:
        return Sgjp()
    except ImportError:
        _log.warning(
            "morfeusz2 is not installed (it has no build for Linux on Arm), so Polish runs "
            "without the SGJP dictionary and is somewhat less accurate."
        )
        return None


def required(purpose: str) -> Sgjp:
    if (dictionary := installed()) is None:
        raise ValueError(f"{purpose} needs morfeusz2, which is not installed")
    return dictionary
