"""The word lists that go into a compact model's folder."""

from collections.abc import Iterator
from pathlib import Path

from mwe_lemma.languages import word_lists
from mwe_lemma.languages.frequencies import frequencies
from mwe_lemma.languages.word_lists import WordLists
from mwe_lemma.training.polish_silver import listed_words
from mwe_lemma.training.recipe.phrases import Generated

_RAREST_LEVEL = 100  # of `frequencies`
_LEVELS_PER_GRADE = 55


def gather_word_lists(sources: Generated | None, data: Path) -> WordLists:
    entries = list(_english())
    if sources:
        entries += listed_words(sources, data)
    return WordLists.of(entries)


def _english() -> Iterator[tuple[str, int]]:
    for word, level in frequencies("en").items():
        if word.isalpha():
            grade = 1 + (level - _RAREST_LEVEL) // _LEVELS_PER_GRADE
            yield word, min(grade, word_lists.ENGLISH)
