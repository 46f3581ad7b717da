"""Inflecting phrases that each have a case and a gender of their own."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from mwe_lemma import Inflection, Lemmatizer
from mwe_lemma.arguments import InflectedNumber
from mwe_lemma.languages.inflection import Case, Gender


class Question(NamedTuple):
    phrase: str
    case: Case
    gender: Gender | None


def inflect_each(
    lemmatizer: Lemmatizer, questions: Sequence[Question], number: InflectedNumber
) -> list[Inflection]:
    """In their order. A phrase past the limit comes back unchanged."""
    groups: dict[tuple[Case, Gender | None], list[str]] = defaultdict(list)
    for phrase, case, gender in questions:
        groups[case, gender].append(phrase)
    results = {
        (case, gender): iter(
            lemmatizer.inflect_phrases(phrases, case, number=number, gender=gender, errors="keep")
        )
        for (case, gender), phrases in groups.items()
    }
    return [next(results[case, gender]) for _, case, gender in questions]
