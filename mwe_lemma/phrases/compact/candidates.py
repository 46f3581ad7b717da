"""What a word of a phrase may become in the lemma."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mwe_lemma.languages import Language
from mwe_lemma.languages.morphology import Morphology, Reading, parse_tag
from mwe_lemma.languages.word_lists import WordLists
from mwe_lemma.phrases.compact.settings import Group
from mwe_lemma.text.rewrites import Rewrites, rewrite
from mwe_lemma.text.spelling import fold

MOST_CANDIDATES = 12

_ENDING_AFTER_APOSTROPHE = re.compile(r"(.{3,})’(s?)\w{1,4}")
_LIKELY = 2  # the rarity of a rewrite that an eighth of its ending's words take


class Analysis(NamedTuple):
    """What the dictionary says of a form."""

    own: Sequence[Reading] = ()
    restored: Sequence[Reading] = ()  # of the form with the diacritics that it may have lost

    @property
    def readings(self) -> list[Reading]:
        return [*self.own, *self.restored]

    def lacks_diacritics(self, word: str) -> bool:
        """Whether the word is surely typed without them."""
        if not self.restored:
            return False
        if word.islower():
            return not any(reading.is_common for reading in self.own)
        return not self.own


@dataclass(slots=True)
class Candidate:
    """A folded word with the evidence for it."""

    text: str
    rarity: int | None = None  # of the suffix rewrite that gives it
    sources: list[tuple[Reading, str]] = field(default_factory=list)  # with the candidate's tag
    known_as: Sequence[Reading] = ()  # its own readings, where the dictionary lacks the form
    spelling: str | None = None  # with its diacritics, if the form has lost them


class Lister:
    def __init__(
        self,
        *,
        groups: frozenset[Group],
        rewrites: Rewrites,
        lists: WordLists,
        language: Language,
        morphology: Morphology | None,
    ) -> None:
        self._rewrites, self._lists = rewrites, lists
        self._language, self._morphology = language, morphology
        # Initials, numbers, addresses, identifiers and other scripts are copied.
        letters = language.alphabet
        self._declinable = re.compile(rf"[{letters}][{letters}\d’-]{{0,48}}[{letters}]")
        self._restores = Group.DIACRITICS in groups
        self._weeds = Group.WORD_LISTS in groups

    def analyse(self, folded: str) -> Analysis:
        if not self._morphology:
            return Analysis()
        own = self._morphology.readings(folded)
        spellings = self._language.with_diacritics(folded, bool(own)) if self._restores else []
        return Analysis(
            own, [r for spelling in spellings for r in self._morphology.readings(spelling)]
        )

    def candidates(self, word: str, analysis: Analysis, counted: bool = False) -> list[Candidate]:
        """The word itself, then its forms from the dictionary, then its suffix rewrites."""
        folded = fold(word)
        found = {folded: Candidate(folded)}
        if len(folded) != len(word) or not self._declinable.fullmatch(folded):
            return list(found.values())

        def candidate(text: str) -> Candidate:
            return found.get(text) or found.setdefault(text, Candidate(text))

        for reading in analysis.own:
            for form, tag in self._dictionary_forms(reading, counted):
                candidate(form).sources.append((reading, tag))
        for reading in analysis.restored:
            for form, tag in self._dictionary_forms(reading, counted):
                bare = candidate(self._language.without_diacritics(form))
                if not bare.sources:
                    bare.spelling = form
                bare.sources.append((reading, tag))

        readings = analysis.readings
        if word.islower() and readings and all(map(self._language.is_verb, readings)):
            return list(found.values())  # no ending makes a noun of "poszedł"
        is_common = self._weeds and any(map(_is_common_and_declined, readings))
        for text, rarity in self._rewritten(folded):
            if is_common and text not in found and not self._is_plausible(word, text, rarity):
                continue
            rewritten = candidate(text)
            rewritten.rarity = rarity
            if self._morphology and not readings and rarity is not None:
                rewritten.known_as = self._morphology.readings(text)
        return list(found.values())[:MOST_CANDIDATES]

    def _dictionary_forms(self, reading: Reading, counted: bool) -> list[tuple[str, str]]:
        tag = parse_tag(reading.tag)
        if not self._morphology or not tag.cases:
            return []
        forms = self._morphology.nominatives(reading)
        # Nations go to the singular and lone adjectives to the masculine.
        lemma = reading.lemma
        if tag.pos in ("subst", "adj") and lemma not in [form for form, _ in forms]:
            forms.append((lemma, "lemma"))
        if counted and "pl" in tag.numbers and tag.pos != "num" and reading.entry[0].islower():
            forms += self._morphology.in_case(reading, "gen")
        return [(form.lower(), form_tag) for form, form_tag in forms]

    def _rewritten(self, folded: str) -> list[tuple[str, int | None]]:
        """An ending after a hyphen or an apostrophe only falls away: there is no LOT-ta."""
        rewrites: list[tuple[str, int | None]] = [*rewrite(self._rewrites, folded)]
        if acronym := folded.rpartition("-")[0]:
            allowed = [acronym + ending for ending in ("", *self._language.endings_after_acronym)]
        elif self._weeds and (match := _ENDING_AFTER_APOSTROPHE.fullmatch(folded)):
            name, possessive = match.groups()
            allowed = [name, name + "’s"] if possessive else [name]  # McDonald’sie
        else:
            return rewrites
        return [(allowed[0], None), *(pair for pair in rewrites if pair[0] in allowed)]

    def _is_plausible(self, word: str, text: str, rarity: int | None) -> bool:
        """Whether a common word may yet be a form of some name that the dictionary lacks."""
        if self._lists.marks(text):
            return True
        return not word.islower() and (
            text in self._language.frequencies() or (rarity or 0) <= _LIKELY
        )


def _is_common_and_declined(reading: Reading) -> bool:
    return reading.is_common and bool(parse_tag(reading.tag).cases)
