"""Checking what callers pass, with errors that name the item."""

import math
import numbers
import operator
import sys
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, get_args

from mwe_lemma.languages.inflection import CASES, Case, Gender

MAX_PHRASE_LENGTH = 1000  # characters; PolEval's longest phrase, a statute's title, has 287
TOP_TERMS = 1000
_MOST_ANSWERS = 100

Errors = Literal["raise", "keep"]
Number = Literal["keep", "singular"]
InflectedNumber = Literal["keep", "plural"]
Missing = float | None  # an empty cell: None, NaN or pandas' NA
PhraseItem = str | tuple[str | Missing, str | Missing] | Missing


def n_best(asked: int, errors: Errors) -> int:
    if operator.index(asked) < 1:
        raise ValueError(f"n_best must be at least 1, not {asked}")
    _check_errors(errors)
    return min(asked, _MOST_ANSWERS)


def _check_errors(errors: Errors) -> None:
    if errors not in get_args(Errors):
        raise ValueError(f"errors must be 'raise' or 'keep', not {errors!r}")


def check_inflection(
    case: Case, number: InflectedNumber, gender: Gender | None, errors: Errors
) -> None:
    if case not in CASES:
        raise ValueError(f"case must be one of {', '.join(CASES)}, not {case!r:.80}")
    if number not in get_args(InflectedNumber):
        raise ValueError(f"number must be 'keep' or 'plural', not {number!r:.80}")
    if gender not in (*get_args(Gender), None):
        raise ValueError(f"gender must be 'm', 'f' or None, not {gender!r:.80}")
    _check_errors(errors)


def base_forms(phrases: Iterable[str | Missing], errors: Errors) -> list[str | None]:
    """Each phrase, or None for a missing one that is to be kept."""
    _check_is_list(phrases, "pass table['phrase']")
    found: list[str | None] = []
    for number, item in enumerate(phrases):
        if isinstance(item, str):
            found.append(item)
        elif not _is_missing(item):
            raise TypeError(f"item {number} is not a string: {item!r:.80}")
        elif errors == "raise":
            raise _no_phrase(number, item)
        else:
            found.append(None)
    return found


def texts(given: Iterable[str | Missing] | str) -> Iterator[str]:
    """One string is one text."""
    if isinstance(given, Mapping) or hasattr(type(given), "columns"):
        raise TypeError(
            f"texts must be a list or a column, not a whole {type(given).__name__}: "
            "pass table['text']"
        )
    for number, text in enumerate([given] if isinstance(given, str | bytes) else given):
        if isinstance(text, str):
            yield text
        elif not _is_missing(text):
            raise TypeError(f"text {number} is not a string: {text!r:.80}")


def forms(number: int, words: Iterable[str], errors: Errors) -> list[str]:
    if isinstance(words, str) or not isinstance(words, Iterable):
        raise _not_a_sentence(number, words)
    found = list(words)
    for place, form in enumerate(found):
        if not isinstance(form, str):
            raise _not_a_sentence(number, words)
        if len(form) > MAX_PHRASE_LENGTH and errors == "raise":
            raise _too_long(f"word {place} of sentence {number}", form, len(form))
    return found


def _not_a_sentence(number: int, words: object) -> TypeError:
    return TypeError(
        f"sentence {number} is not a list of strings, like ['Bilen', 'står']: {words!r:.80}"
    )


def offsets(number: int, span: tuple[int, int]) -> tuple[int, int]:
    try:
        start, end = map(operator.index, span)
    except (TypeError, ValueError):
        raise TypeError(f"span {number} is not two integers, (start, end): {span!r:.80}") from None
    return start, end


def is_answerable_span(number: int, text: str, start: int, end: int, errors: Errors) -> bool:
    if 0 <= start <= end <= len(text):
        return is_answerable(f"phrase {number}", text[start : start + 30], end - start, errors)
    if errors == "raise":
        raise ValueError(
            f"span {number}, ({start}, {end}), is out of range: it needs "
            f"0 <= start <= end <= {len(text)}, the length of the text"
        )
    return False


def is_answerable(item: str, beginning: str, length: int, errors: Errors) -> bool:
    if length > MAX_PHRASE_LENGTH and errors == "raise":
        raise _too_long(item, beginning, length)
    return length <= MAX_PHRASE_LENGTH


def _too_long(item: str, beginning: str, length: int) -> ValueError:
    return ValueError(
        f"{item} ({beginning[:30]!r}…) is too long: it has {length} characters, "
        f"and the limit is {MAX_PHRASE_LENGTH}"
    )


def pairs(phrases: Iterable[PhraseItem], errors: Errors) -> list[tuple[str, str] | None]:
    """Each item's context and phrase, or None for a missing phrase that is to be kept."""
    _check_is_list(phrases, "pass table['phrase'], or zip(table['context'], table['phrase'])")
    return [_pair(number, item, errors) for number, item in enumerate(phrases)]


def _check_is_list(phrases: object, advice: str) -> None:
    # A loop over any of these would succeed, and give letters, keys or headings for phrases.
    if isinstance(phrases, str | bytes):
        raise TypeError(f"phrases must be a list, not one string: pass [{phrases!r:.80}]")
    if isinstance(phrases, Mapping) or hasattr(type(phrases), "columns"):
        raise TypeError(
            f"phrases must be a list or a column, not a whole {type(phrases).__name__}: {advice}"
        )


def _no_phrase(number: int, item: object) -> TypeError:
    return TypeError(f"item {number} has no phrase: {item!r:.80}; errors='keep' would pass over it")


def _pair(number: int, item: object, errors: Errors) -> tuple[str, str] | None:
    cells: tuple[object, ...] = ("", item)
    if isinstance(item, Iterable) and not isinstance(item, str | Mapping):
        cells = tuple(item)
    if len(cells) == 2:
        context, phrase = cells
        if _is_missing(context):
            context = ""
        if isinstance(context, str) and isinstance(phrase, str):
            return context, phrase
        if isinstance(context, str) and _is_missing(phrase):
            if errors == "raise":
                raise _no_phrase(number, item)
            return None
    raise TypeError(
        f"item {number} is neither a string nor two strings, (context, phrase): {item!r:.80}"
    )


def _is_missing(cell: object) -> bool:
    if isinstance(cell, str):
        return False
    if isinstance(cell, numbers.Real):
        return math.isnan(cell)
    pandas = sys.modules.get("pandas")  # its NA can't exist unless the caller has imported it
    return cell is None or (pandas is not None and (cell is pandas.NA or cell is pandas.NaT))
