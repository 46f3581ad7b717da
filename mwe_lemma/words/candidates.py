"""A word's possible lemmas: itself, what lexicons give it, and what edit rules make of it."""

import functools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from mwe_lemma.languages.language import Language
from mwe_lemma.lexicons.look_up import Entry, Lexicon, Match, look_up
from mwe_lemma.text.rewrites import difference
from mwe_lemma.words.groups import Group
from mwe_lemma.words.neighbours import Neighbour, Neighbours
from mwe_lemma.words.rules import RuleTable, try_rules

MOST_CANDIDATES = 12

_LONGEST_WORD = 60  # what is longer is a code, and stays as it is
_RARE = 2  # a form that the treebank has less often may be another's misspelling
_RAREST = 6  # a rule that one word in 128 with the ending takes is not tried
_RAREST_FOR_NAMES = 3
_NORMALISING = -1  # in the place of a rule table's number
_WELL_KNOWN = 10  # a form that the treebank has so often needs no rule's guess


class Finding(NamedTuple):
    name: str  # "own", "seen" or "builtin"
    match: Match
    entries: Sequence[Entry]

    @property
    def has_word(self) -> bool:
        """Whether the lexicon has the word itself, and not just a part."""
        return self.match in ("exact", "recased")


class Candidates(NamedTuple):
    form: str
    findings: list[Finding]
    lemmas: dict[str, dict[int, int]]  # each with its rarity in the rule tables that offer it
    neighbours: Sequence[Neighbour] = ()
    restored: Sequence[Entry] = ()  # of the word with the diacritics that it may lack

    @property
    def is_listed(self) -> bool:
        return any(finding.has_word for finding in self.findings)


@dataclass(frozen=True)
class Sources:
    language: Language
    groups: Sequence[Group]
    rules: Sequence[RuleTable]
    compounds: bool
    seen: Lexicon  # the treebank's words
    builtin: Lexicon | None = None
    own: Lexicon | None = None
    neighbours: Neighbours | None = None

    @functools.cached_property
    def lexicons(self) -> list[tuple[str, Lexicon]]:
        """Those that there are, by name, in the order of a form's findings."""
        named = ("own", self.own), ("seen", self.seen), ("builtin", self.builtin)
        return [(name, lexicon) for name, lexicon in named if lexicon is not None]

    def candidates(self, forms: Sequence[str]) -> Iterator[Candidates]:
        """The forms are spelled as `spelling.plain` spells them."""
        near = {}
        if self.neighbours:
            rare = [*{form.lower() for form in forms if self._may_be_misspelled(form)}]
            near = dict(zip(rare, self.neighbours.find(rare), strict=True))
        for form in forms:
            if len(form) > _LONGEST_WORD or "@" in form or "://" in form or form.startswith("www."):
                yield Candidates(form, [], {form: {}})
            else:
                yield self._candidates(form, near)

    def _may_be_misspelled(self, form: str) -> bool:
        if len(form) > _LONGEST_WORD or not any(map(str.isalpha, form)):
            return False
        match, entries = look_up(self.seen, form, compounds=False)
        return match != "exact" or sum([entry.weight for entry in entries]) < _RARE

    def _candidates(self, form: str, near: Mapping[str, Sequence[Neighbour]]) -> Candidates:
        findings = [
            Finding(name, *look_up(lexicon, form, self.compounds))
            for name, lexicon in self.lexicons
        ]
        lower = form.lower()
        lemmas: dict[str, dict[int, int]] = {form: {}, lower: {}}
        occurrences = 0  # in the treebank
        for _, match, entries in findings:
            for entry in entries:
                lemmas[entry.lemma] = {}
                if match == "exact":
                    occurrences += entry.weight
        restored = self._restored(form) if Group.DIACRITICS in self.groups else []
        for entry in restored:
            lemmas[entry.lemma] = {}
        if form.isupper():
            lemmas[form.capitalize()] = {}
        neighbours = near.get(lower, ()) if occurrences < _RARE else ()
        for neighbour in neighbours:
            lemmas[neighbour.entry.lemma] = {}
        if Group.NORMALISED in self.groups and occurrences < _RARE:
            self._add_normalised(lower, lemmas)
        if Group.FULL_LEXICON in self.groups and _is_common_word(findings):
            if form != lower:  # it may be a name, or a part of one
                self._add_names(form, lower, lemmas)
        elif occurrences < _WELL_KNOWN or form != lower:
            self._add_by_rules(form, lower, lemmas)
        if len(lemmas) > MOST_CANDIDATES:
            lemmas = dict(islice(lemmas.items(), MOST_CANDIDATES))
        return Candidates(form, findings, lemmas, neighbours, restored)

    def _restored(self, form: str) -> list[Entry]:
        return [
            entry
            for spelling in self.language.with_diacritics(form.lower(), is_known=False)
            for lexicon in (self.seen, self.builtin)
            if lexicon is not None
            for entry in lexicon.entries(spelling)
        ]

    def _add_normalised(self, lower: str, lemmas: dict[str, dict[int, int]]) -> None:
        normal = self.language.normalised(lower)
        if normal != lower:
            changed = [guess for guess in try_rules(self.rules[0], normal) if guess[0] != normal]
            for lemma, rarity in [(normal, -1), *changed[:2]]:
                lemmas.setdefault(lemma, {}).setdefault(_NORMALISING, rarity)

    def _add_names(self, form: str, lower: str, lemmas: dict[str, dict[int, int]]) -> None:
        """A common word's lemmas with a capital, and what the treebank's usual rules make of it."""
        for lemma in [lemma for lemma in lemmas if lemma.islower()]:
            lemmas.setdefault(_with_capitals(form, lemma), {})
        for lemma, rarity in try_rules(self.rules[0], lower):
            if rarity <= _RAREST_FOR_NAMES:
                lemmas.setdefault(_with_capitals(form, lemma), {}).setdefault(0, rarity)

    def _add_by_rules(self, form: str, lower: str, lemmas: dict[str, dict[int, int]]) -> None:
        """The commonest rules' lemmas come first."""
        guesses = [
            (rarity, table, lemma)
            for table, rules in enumerate(self.rules)
            for lemma, rarity in try_rules(rules, lower)
            if rarity <= _RAREST
        ]
        for rarity, table, lemma in sorted(guesses, key=itemgetter(0)):
            lemmas.setdefault(lemma, {}).setdefault(table, rarity)
            if form != lower:
                lemmas.setdefault(_with_capitals(form, lemma), {}).setdefault(table, rarity)


def _is_common_word(findings: Sequence[Finding]) -> bool:
    """By the built-in lexicon. What it has only as a name or a rare word may be a new loan too."""
    return any(
        entry.lemma.islower() and not entry.outdated
        for finding in findings
        if finding.name == "builtin" and finding.has_word
        for entry in finding.entries
    )


def _with_capitals(form: str, lemma: str) -> str:
    """The lemma of a name: Norges → Norge, NATO-landene → NATO-land, but NORGES → Norge."""
    lower = form.lower()
    cut, added = difference(lower, lemma)
    if form.isupper() or cut == len(lower) or len(lower) != len(form):
        return lemma.capitalize()
    return form[: len(form) - cut] + added
