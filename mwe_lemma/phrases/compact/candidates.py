"""What a word of a phrase may become in the lemma."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mwe_lemma.languages import Language
from mwe_lemma.languages.frequencies import Levels
from mwe_lemma.languages.morphology import Morphology, Reading, parse_tag
from mwe_lemma.languages.word_lists import OBLIQUE, WordLists
from mwe_lemma.phrases.compact.settings import Group, Settings
from mwe_lemma.text.rewrites import Alternations, Rewrites, alternate, rewrite
from mwe_lemma.text.spelling import fold

MOST_CANDIDATES = 12

_ENDING_AFTER_APOSTROPHE = re.compile(r"(.{2,}[^а-ґ])’(s?)\w{1,4}")  # сім’я has no ending there
_ORDINAL = re.compile(r"(\d+)-[^\W\d]+")
_LIKELY = 2  # the rarity of a rewrite that an eighth of its ending's words take
_POSSIBLE = 5  # and a sixty-fourth
_ALTERNATION = 9  # rarer than any rewrite
_TEN_TIMES = 100  # in levels of frequency


class Word(NamedTuple):
    """A word with what the dictionary says of it."""

    text: str
    folded: str
    own: Sequence[Reading] = ()
    restored: Sequence[Reading] = ()  # of the form with the diacritics that it may have lost
    readings: Sequence[Reading] = ()  # both kinds
    is_looked_up: bool = False

    @property
    def lacks_diacritics(self) -> bool:
        """Whether the word is surely typed without them."""
        if not self.restored:
            return False
        if self.text.islower():
            return not any(reading.is_common for reading in self.own)
        return not self.own


@dataclass(slots=True)
class Candidate:
    """A folded word with the evidence for it."""

    text: str
    rarity: int | None = None  # of the suffix rewrite that gives it
    sources: tuple[tuple[Reading, str], ...] = ()  # each with the candidate's tag
    known_as: Sequence[Reading] = ()  # its own readings, where the dictionary lacks the form
    spelling: str | None = None  # with its diacritics, if the form has lost them
    level: int = 0  # of its frequency
    marks: int = 0  # in the word lists


class Lister:
    def __init__(
        self,
        *,
        settings: Settings,
        rewrites: Rewrites,
        lists: WordLists,
        language: Language,
        morphology: Morphology | None,
    ) -> None:
        groups, self._alternations = settings.groups, settings.alternations
        self._groups, self._rewrites, self._lists = groups, rewrites, lists
        self._language, self._morphology = language, morphology
        self.levels = language.levels() if Group.USAGE in groups else Levels()
        # Initials, numbers, addresses, identifiers and other scripts are copied.
        letters = language.alphabet
        self._declinable = re.compile(rf"[{letters}][{letters}\d’-]{{0,48}}[{letters}]")
        self._weeds = bool(groups & {Group.WORD_LISTS, Group.NOMINATIVES})

    def analyse(self, texts: Sequence[str]) -> list[Word]:
        folded = list(map(fold, texts))
        if not self._morphology:
            return list(map(Word, texts, folded))
        look_up = self._morphology.readings
        words = []
        for text, form, own in zip(texts, folded, list(map(look_up, folded)), strict=True):
            restored = []
            if Group.DIACRITICS in self._groups:
                for spelling in self._language.with_diacritics(form, bool(own)):
                    restored += look_up(spelling)
            words.append(Word(text, form, own, restored, own + restored, is_looked_up=True))
        return words

    def is_declinable(self, word: Word) -> bool:
        return len(word.folded) == len(word.text) and bool(self._declinable.fullmatch(word.folded))

    def candidates(self, words: Sequence[Word], counted: Sequence[bool]) -> list[list[Candidate]]:
        """For each word: itself, then its forms from the dictionary, then its suffix rewrites."""
        found = list(map(self._from_dictionary, words, counted))
        for word, own in zip(words, found, strict=True):
            self._add_rewrites(word, own)
        self._look_up([candidate for own in found for candidate in own.values()])
        if self._alternations:
            self._add_alternations(self._alternations, words, found)
        return [
            self._weeded(word, list(own.values()))[:MOST_CANDIDATES]
            for word, own in zip(words, found, strict=True)
        ]

    def _from_dictionary(self, word: Word, counted: bool) -> dict[str, Candidate]:
        found = {word.folded: Candidate(word.folded)}
        if not word.readings or not self.is_declinable(word):
            return found
        for reading in word.own:
            for form, tag in self._dictionary_forms(reading, counted):
                _entry(found, form.lower()).sources += ((reading, tag),)
        for reading in word.restored:
            for form, tag in self._dictionary_forms(reading, counted):
                bare = _entry(found, self._language.without_diacritics(form.lower()))
                if not bare.sources:
                    bare.spelling = form.lower()
                bare.sources += ((reading, tag),)
        return found

    def _dictionary_forms(self, reading: Reading, counted: bool) -> list[tuple[str, str]]:
        tag = parse_tag(reading.tag)
        if not self._morphology or not tag.cases:
            return []
        forms = self._morphology.nominatives(reading)
        # Nations go to the singular and lone adjectives to the masculine.
        lemma = reading.lemma
        if tag.pos in ("subst", "adj") and lemma not in dict(forms):
            forms.append((lemma, "lemma"))
        if counted and "pl" in tag.numbers and tag.pos != "num" and reading.entry[0].islower():
            forms += self._morphology.in_case(reading, "gen")
        return forms

    def _add_rewrites(self, word: Word, found: dict[str, Candidate]) -> None:
        if not self.is_declinable(word):
            if ordinal := _ORDINAL.fullmatch(word.folded):
                for ending in self._language.endings_after_number:
                    _entry(found, ordinal[1] + ending)
            return
        readings = word.readings
        if readings and word.text.islower() and all(map(self._language.is_verb, readings)):
            return  # no ending makes a noun of "poszedł"
        for text, rarity in self._rewritten(word.folded):
            rewritten = _entry(found, text)
            rewritten.rarity = rarity
            if self._morphology and not readings and rarity is not None:
                rewritten.known_as = self._morphology.readings(text)

    def _rewritten(self, folded: str) -> Sequence[tuple[str, int | None]]:
        """An ending after a hyphen or an apostrophe only falls away: there is no LOT-ta."""
        rewrites = rewrite(self._rewrites, folded)
        if folded.isalpha():
            return rewrites
        if acronym := folded.rpartition("-")[0]:
            allowed = [acronym + ending for ending in ("", *self._language.endings_after_acronym)]
        elif self._weeds and (match := _ENDING_AFTER_APOSTROPHE.fullmatch(folded)):
            name, possessive = match.groups()
            allowed = [name, name + "’s"] if possessive else [name]  # McDonald’sie
        else:
            return rewrites
        return [(allowed[0], None), *(pair for pair in rewrites if pair[0] in allowed)]

    def _add_alternations(
        self, alternations: Alternations, words: Sequence[Word], found: list[dict[str, Candidate]]
    ) -> None:
        """Only those that give a listed nominative, or a name that is in use."""
        tried = [
            (text, word, own)
            for word, own in zip(words, found, strict=True)
            if word.folded.isalpha() and self.is_declinable(word)
            for text in alternate(alternations, word.folded)
            if text not in own
        ]
        texts = [text for text, _, _ in tried]
        evidence = zip(self.levels.of_each(texts), self._lists.marks_of_each(texts), strict=True)
        for (text, word, own), (level, marks) in zip(tried, evidence, strict=True):
            if marks == OBLIQUE or not (marks or level):
                continue
            is_in_use = level > own[word.folded].level - _TEN_TIMES
            if marks or (is_in_use and not word.text.islower()):
                own[text] = Candidate(text, _ALTERNATION, level=level, marks=marks)

    def _look_up(self, candidates: Sequence[Candidate]) -> None:
        spellings = [candidate.spelling or candidate.text for candidate in candidates]
        levels = self.levels.of_each([spelling.replace("’", "'") for spelling in spellings])
        marks = self._lists.marks_of_each(spellings)
        for candidate, level, mark in zip(candidates, levels, marks, strict=True):
            candidate.level, candidate.marks = level, mark

    def _weeded(self, word: Word, candidates: list[Candidate]) -> list[Candidate]:
        """Less the rewrites that make no word of a word that is known."""
        itself, *others = candidates
        if Group.NOMINATIVES in self._groups:
            is_known = any(candidate.marks for candidate in candidates)
            rarest = _LIKELY if is_known and word.text.islower() else _POSSIBLE
            others = [
                other
                for other in others
                if _is_plausible(other, rarest) and not other.text.endswith("’")  # no сім’
            ]
        elif self._weeds and any(map(_is_common_and_declined, word.readings)):
            # With a capital, a common word may yet be a form of a name that the dictionary lacks.
            may_be_name = not word.text.islower()
            others = [
                other
                for other in others
                if other.sources or other.marks or (may_be_name and _is_plausible(other, _LIKELY))
            ]
        return [itself, *others]


def _is_plausible(candidate: Candidate, rarest: int) -> bool:
    """Whether a list has it, or its rewrite is usual enough to need none."""
    is_listed = bool(candidate.marks or candidate.level)
    return is_listed or (candidate.rarity or 0) <= rarest


def _entry(found: dict[str, Candidate], text: str) -> Candidate:
    if text not in found:
        found[text] = Candidate(text)
    return found[text]


def _is_common_and_declined(reading: Reading) -> bool:
    return reading.is_common and bool(parse_tag(reading.tag).cases)
