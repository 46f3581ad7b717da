"""The SGJP dictionary, through the only calls to morfeusz2 that are safe."""

import functools
import logging
import re
import threading
from collections.abc import Iterator
from typing import Any

from mwe_lemma.languages.morphology import Reading, Tag, parse_tag

_log = logging.getLogger("mwe_lemma")

# morfeusz2 crashes or stalls on runs of punctuation, emoticons and digits, so it sees one word.
_SAFE = re.compile(r"[a-zß-öø-ž]{1,40}(?:[’-][a-zß-öø-ž]{1,20})?")
_MARKED = re.compile(r"daw\.|przest\.|arch\.|rzad\.|gwar\.|indyw\.|niepopr\.")
_TAG_IDS = range(2000)  # the tagset has under a thousand tags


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
        self._name = functools.cache(self._ids.getName)
        self._marked = functools.cache(self._is_marked)
        self._tags_in_case = functools.cache(self._find_tags_in_case)
        self._tags_like = functools.cache(self._find_tags_like)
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
        return self.in_case(reading, "nom")

    def in_case(self, reading: Reading, case: str) -> list[tuple[str, str]]:
        """The reading's forms in a case, in its own number and gender, each with its tag."""
        numbers = self._tags_like(reading.tag, case)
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

    def _generate_by_tag(self, entry: str, number: int) -> tuple[tuple[str, str], ...]:
        with self._lock:
            forms = self._morfeusz.generate(entry, number)
            return tuple([(found.orth, self._tags[number]) for found in forms])

    def _is_marked(self, labels: int) -> bool:
        return any(map(_MARKED.search, self._ids.getLabels(labels)))

    def _find_tags_in_case(self, case: str) -> list[tuple[int, Tag]]:
        return [(number, parse_tag(tag)) for number, tag in enumerate(self._tags) if case in tag]

    def _find_tags_like(self, text: str, case: str) -> list[int]:
        tag = parse_tag(text)
        is_collective = tag.pos == "num" and text.endswith(":col")
        return [
            number
            for number, other in self._tags_in_case(case)
            if (other.pos, other.rest) == (tag.pos, tag.rest)
            and other.numbers & tag.numbers
            and other.genders & tag.genders
            and (":col" in self._tags[number] or not is_collective)  # trojgiem is no trzy
        ]


def _items(vector: Any) -> Iterator[Any]:
    """Run to its end, the iterator raises a C++ exception, which costs more than the look-up."""
    take = vector.iterator().next
    for _ in range(len(vector)):  # this also keeps the vector alive while its items are read
        yield take()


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
