"""The Constraint Grammar stream, as the Oslo-Bergen Tagger and vislcg3 write it."""

import functools
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

SENTENCE_END = "<<<"
COHORT = re.compile(r'^[ \t\ufeff]*"<.+>"[^\n]*\n\s*(?:;?\s*"|<word>|\Z)', re.MULTILINE)

_WORD = re.compile(r"<word>(.+)</word>")
_FORM = re.compile(r'"<(.+?)>"(?:\s.*)?')
_READING = re.compile(r'"(.*?)"(?:\s+(.*))?')
_ENTITIES = {"&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&apos;": "'"}
_ENTITY = re.compile("|".join(_ENTITIES))
_LONGEST_SENTENCE = 500  # words
_MOST_LINES = 10_000  # between two words


class Reading(NamedTuple):
    lemma: str
    tags: list[str]
    parts: tuple[str, ...] = ()  # the lines of its sub-readings, such as a compound's first part

    def __str__(self) -> str:
        return "\n".join([" ".join([f'\t"{self.lemma}"', *self.tags]), *self.parts])


@dataclass
class Cohort:
    """A word with the readings that the rules have left it."""

    form: str  # as the text has it
    lines: list[str]  # those up to its readings, as they came
    readings: list[Reading] = field(default_factory=list)
    after: list[str] = field(default_factory=list)  # lines of no cohort, at the end of the stream
    is_marked_last: bool = False

    @classmethod
    def of(cls, form: str) -> "Cohort":
        written = form.replace("&", "&amp;")  # the tagger escapes nothing else
        return cls(form, [f"<word>{written}</word>", f'"<{form.lower()}>"'])

    def __str__(self) -> str:
        return "\n".join([*self.lines, *map(str, self.readings), *self.after, ""])


def is_cg(path: Path) -> bool:
    return any(suffix.lower() in (".cg", ".cg3", ".obt") for suffix in path.suffixes)


def parse(lines: Iterable[str], source: str) -> Iterator[list[Cohort]]:
    """A sentence ends at <<<, at the | after a headline, or at a full stop before a word."""
    sentence: list[Cohort] = []
    for cohort in _cohorts(lines, source):
        if sentence and (
            sentence[-1].is_marked_last
            or sentence[-1].form == "|"
            or (sentence[-1].form in (".", "!", "?") and cohort.form[0].isalnum())
            or len(sentence) == _LONGEST_SENTENCE
        ):
            yield sentence
            sentence = []
        sentence.append(cohort)
    if sentence:
        yield sentence


class _Line(NamedTuple):
    """A word's form, a reading, or with neither, any other line."""

    text: str  # without the space around it
    form: str = ""
    reading: Reading | None = None
    indent: int = 0


@functools.lru_cache(1 << 14)  # most of a stream's lines have been there before
def _parse_line(whole_line: str) -> _Line:
    line = whole_line.lstrip("\ufeff").strip()
    if not line.startswith('"'):
        return _Line(line)
    # The lemma of a word such as <br> looks like a form, but is indented and has tags.
    if (found := _FORM.fullmatch(line)) and not (whole_line[0] == "\t" and line[-1] != '"'):
        return _Line(line, form=found[1])
    if found := _READING.fullmatch(line):
        indent = len(whole_line[: whole_line.index('"')].expandtabs(4))
        return _Line(line, reading=Reading(found[1], (found[2] or "").split()), indent=indent)
    if line.startswith('"<'):
        raise ValueError('a word is written "<form>", and this is cut short')
    if whole_line[0].isspace():
        raise ValueError('a reading is "lemma" and tags; this lacks a quote')
    return _Line(line)


def _cohorts(lines: Iterable[str], source: str) -> Iterator[Cohort]:
    cohort, word, depth = None, None, 0
    waiting: list[str] = []

    def fault(cause: object) -> ValueError:
        return ValueError(f"{source}, line {number}: {cause}")

    for number, whole_line in enumerate(lines, 1):  # noqa: B007 - `fault` reads it
        try:
            line, form, reading, indent = _parse_line(whole_line)
        except ValueError as error:
            raise fault(error) from None
        if form:
            if cohort:
                yield cohort
            cohort = Cohort(word or form, [*waiting, line])
            word, waiting = None, []
        elif reading:
            if cohort is None or word:
                raise fault('a reading needs a "<form>" line before it')
            if cohort.readings and indent >= 2 * depth > 0:
                main = cohort.readings.pop()
                part = "\t" * (indent // depth) + line
                cohort.readings.append(main._replace(parts=(*main.parts, part)))
                continue
            depth = indent
            cohort.readings.append(reading)
            cohort.is_marked_last |= SENTENCE_END in reading.tags
        elif not line or (cohort and line[0] == ";" and line[1:].lstrip().startswith('"')):
            continue  # a reading that the rules removed
        else:
            if found := _WORD.fullmatch(line):
                if word:
                    raise fault(f'the word before, {word[:30]}, has no "<form>" line')
                word = _ENTITY.sub(lambda entity: _ENTITIES[entity[0]], found[1])
            waiting.append(whole_line.lstrip("\ufeff").rstrip("\r\n"))
            if len(waiting) > _MOST_LINES:
                raise fault(f'{_MOST_LINES} lines have gone by with no "<form>"')
    if word:
        raise ValueError(f'{source} ends before the "<form>" line of {word[:30]}')
    if cohort is None and waiting:
        raise ValueError(f'{source} is not a Constraint Grammar stream: it has no "<form>" line')
    if cohort:
        cohort.after = waiting
        yield cohort
