"""The word lists that go into a compact model's folder."""

from collections.abc import Iterator
from pathlib import Path

from mwe_lemma import languages
from mwe_lemma.languages import word_lists
from mwe_lemma.languages.frequencies import frequencies
from mwe_lemma.languages.word_lists import WordLists
from mwe_lemma.training.polish_silver import listed_words
from mwe_lemma.training.recipe.phrases import CompactRecipe
from mwe_lemma.training.silver import Silver
from wiki_silver.generated.any_language import marks

_RAREST_LEVEL = 100  # of `frequencies`
_LEVELS_PER_GRADE = 55


def gather_word_lists(recipe: CompactRecipe, silver: Silver, data: Path) -> WordLists:
    if recipe.silver.any_language and silver.stock:
        most = recipe.silver.any_language.listed_words
        bare = languages.find(recipe.language).without_diacritics
        return WordLists.of(marks.listed_words(silver.stock.dictionary, most, bare))
    if languages.find(recipe.language).morphology() is None:
        return WordLists.of([])  # the marks would be read as those of nominatives
    entries = list(_english())
    if recipe.silver.generated:
        entries += listed_words(recipe.silver.generated, data)
    return WordLists.of(entries)


def _english() -> Iterator[tuple[str, int]]:
    for word, level in frequencies("en").items():
        if word.isalpha():
            grade = 1 + (level - _RAREST_LEVEL) // _LEVELS_PER_GRADE
            yield word, min(grade, word_lists.ENGLISH)
