"""A collection's terms: its best noun phrases, each under its base form."""

import operator
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from mwe_lemma import languages
from mwe_lemma.lemma import Lemma
from mwe_lemma.names.term_counts import Form, RankedPhrase, TermCounts

_VOTERS = 3  # forms
_LEAST_SINGULAR = 0.15  # of its occurrences; with fewer a term is cited in the plural


class _Overrides(Protocol):
    def get(self, form: str, /) -> str | None: ...


class PhraseLemmatizer(Protocol):
    @property
    def overrides(self) -> _Overrides: ...

    def lemmatize_phrases(self, phrases: Iterable[tuple[str, str]]) -> list[Lemma]: ...


@dataclass(frozen=True, slots=True)
class Term:
    lemma: str
    """Its base form: in the singular, unless the texts hardly use that."""
    count: int
    """Its occurrences in any case and number, those inside longer terms too."""
    score: float
    """Its C-value, which ranks the terms of one collection."""
    forms: tuple[str, ...]
    """As the texts have it, the commonest first."""


def new_counts(language: str) -> TermCounts:
    if (finder := languages.find(language).noun_phrase_finder()) is None:
        having = [code for code, own in languages.LANGUAGES.items() if own.noun_phrase_finder()]
        raise ValueError(f"there are no terms for {language}, only for {', '.join(having)}")
    return TermCounts(finder)


def check_top(top: int | None) -> None:
    if top is not None and operator.index(top) < 1:
        raise ValueError(f"top must be at least 1, or None for all terms, not {top}")


def best_terms(counts: TermCounts, lemmatizer: PhraseLemmatizer, top: int | None) -> list[Term]:
    phrases = counts.best(top)
    return merged_terms(phrases, base_forms(phrases, lemmatizer))


def base_forms(phrases: Sequence[RankedPhrase], lemmatizer: PhraseLemmatizer) -> list[str]:
    """A phrase's commonest forms vote, so that one wrong tag or lemma does no harm.

    The user's override of its base form, or of any of its forms, wins.
    """
    voters = [_voters(phrase.forms) for phrase in phrases]
    pairs = [(form.context, form.text) for own in voters for form, _ in own]
    answers = iter(lemmatizer.lemmatize_phrases(pairs))
    lemmas = []
    for phrase, own in zip(phrases, voters, strict=True):
        votes: dict[str, float] = {}
        for _, count in own:
            answer = next(answers)
            votes[answer.lemma] = votes.get(answer.lemma, 0) + count * answer.confidence
        lemma = max(votes, key=votes.__getitem__)
        spellings = [lemma, *(form.text for form in phrase.forms)]
        lemmas.append(next(filter(None, map(lemmatizer.overrides.get, spellings)), lemma))
    return lemmas


def _voters(forms: Counter[Form]) -> list[tuple[Form, int]]:
    """Those of the number in which the term is cited. Headlines in capitals are a last resort."""
    singular = sum(count for form, count in forms.items() if form.is_singular)
    is_singular = singular >= _LEAST_SINGULAR * forms.total()
    fitting = [pair for pair in forms.most_common() if pair[0].is_singular == is_singular]
    return ([pair for pair in fitting if not pair[0].text.isupper()] or fitting)[:_VOTERS]


def merged_terms(phrases: Iterable[RankedPhrase], lemmas: Iterable[str]) -> list[Term]:
    """Phrases that were tagged apart may prove to have one base form."""
    groups: dict[str, list[tuple[str, RankedPhrase]]] = {}
    for phrase, lemma in zip(phrases, lemmas, strict=True):
        groups.setdefault(lemma.lower(), []).append((lemma, phrase))
    terms = []
    for group in groups.values():
        forms: Counter[str] = Counter()
        for _, phrase in group:
            for form, count in phrase.forms.items():
                forms[form.text] += count
        score = sum(phrase.score for _, phrase in group)
        commonest_first = tuple(form for form, _ in forms.most_common())
        terms.append(Term(group[0][0], forms.total(), score, commonest_first))
    return sorted(terms, key=lambda term: -term.score)
