"""What a model keeps of the dictionary: which words are nominatives, and of what."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from heapq import nlargest

from mwe_lemma.languages import word_lists
from wiki_silver.generated.any_language.dictionary import Dictionary
from wiki_silver.generated.any_language.lexemes import Paradigm
from wiki_silver.generated.any_language.tags import (
    FEMININE,
    MASCULINE,
    MODIFIERS,
    NAMES,
    NEUTER,
    NOMINATIVE,
    PLURAL,
    VOCATIVE,
    Kind,
)
from wiki_silver.generated.any_language.vocabulary import mean_level

_GENDERS = {
    MASCULINE: word_lists.MASCULINE,
    FEMININE: word_lists.FEMININE,
    NEUTER: word_lists.NEUTER,
}
# In levels of frequency. A frequent word without marks is taken for no nominative anyway.
_NAME_BONUS, _OBLIQUE_HANDICAP, _BARE_HANDICAP = 40, 120, 80


def listed_words(
    dictionary: Dictionary, most: int, without_diacritics: Callable[[str], str] = str
) -> Iterator[tuple[str, int]]:
    """The most useful folded words, each with its marks in `WordLists`."""
    levels = dictionary.levels
    marks: dict[str, int] = defaultdict(int)
    worth: dict[str, float] = {}
    by_paradigm: dict[Paradigm, dict[str, int]] = {}
    for lexeme in dictionary.lexemes:
        stem, paradigm = lexeme
        if lexeme in dictionary.doubtful:
            continue
        if paradigm not in by_paradigm:
            by_paradigm[paradigm] = _marks_of_endings(paradigm)
        lexeme_level = mean_level(stem, paradigm.all_endings, levels)
        bonus = _NAME_BONUS if paradigm.kind in NAMES else 0
        for ending, mark in by_paradigm[paradigm].items():
            level = levels.get(form := stem + ending, 0)
            if mark != word_lists.OBLIQUE:
                worth[form] = max(worth.get(form, 0), max(level, lexeme_level) + bonus)
            elif level:
                worth.setdefault(form, level - _OBLIQUE_HANDICAP)
            else:
                continue
            marks[form] |= mark
    bare_marks: dict[str, int] = defaultdict(int)
    for form, own_worth in list(worth.items()):
        if (bare := without_diacritics(form)) not in marks:
            bare_marks[bare] |= marks[form]
            worth[bare] = max(worth.get(bare, 0), own_worth - _BARE_HANDICAP)
    marks.update(bare_marks)
    for form in nlargest(most, worth, key=worth.__getitem__):
        yield form, marks[form]


def _marks_of_endings(paradigm: Paradigm) -> dict[str, int]:
    marks: dict[str, int] = defaultdict(int)
    is_fixed = len(paradigm.all_endings) == 1
    for cell in paradigm.cells:
        if cell.case != NOMINATIVE:
            continue
        mark = word_lists.PLURAL if cell.number == PLURAL else 0
        if paradigm.kind in MODIFIERS:
            mark |= word_lists.ADJECTIVE
        elif not mark:
            mark = _GENDERS.get(paradigm.gender, word_lists.MASCULINE)
        if paradigm.kind in (*NAMES, Kind.NATION):
            mark |= word_lists.PROPER
        marks[cell.ending] |= mark | (word_lists.INDECLINABLE if is_fixed else 0)
    # An accusative that is its own nominative changes nothing, so it is no other case.
    # A vocative is rarer than the names that are spelled like one.
    for cell in paradigm.cells:
        if cell.case != VOCATIVE and not any(
            own.case == NOMINATIVE and own._replace(case=cell.case, animate=cell.animate) == cell
            for own in paradigm.cells
        ):
            marks[cell.ending] |= word_lists.OBLIQUE
    return marks
