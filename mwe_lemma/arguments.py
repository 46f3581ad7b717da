"""Checking what callers pass, with errors that name the item."""

import operator
from collections.abc import Iterable, Mapping
from typing import Literal, cast

MAX_PHRASE_LENGTH = 1000  # characters; PolEval's longest phrase, a statute's title, has 287
_MOST_ANSWERS = 100

Errors = Literal["raise", "keep"]


def n_best(asked: int, errors: Errors) -> int:
    if operator.index(asked) < 1:
        raise ValueError(f"n_best must be at least 1, not {asked}")
    if errors not in ("raise", "keep"):
        raise ValueError(f"errors must be 'raise' or 'keep', not {errors!r}")
    return min(asked, _MOST_ANSWERS)


def forms(number: int, words: Iterable[str], errors: Errors) -> list[str]:
    found = list(words) if isinstance(words, Iterable) and not isinstance(words, str) else [None]
    for place, form in enumerate(found):
        if not isinstance(form, str):
            raise TypeError(
                f"sentence {number} is not a list of strings, like ['Bilen', 'står']: {words!r:.80}"
            )
        if len(form) > MAX_PHRASE_LENGTH:
            is_answerable(f"word {place} of sentence {number}", form, len(form), errors)
    return cast(list[str], found)


def offsets(number: int, span: tuple[int, int]) -> tuple[int, int]:
    try:
        start, end = map(operator.index, span)
    except (TypeError, ValueError):
        raise TypeError(f"span {number} is not two integers, (start, end): {span!r:.80}") from None
    return start, end


def is_answerable(item: str, phrase: str, length: int, errors: Errors) -> bool:
    if length > MAX_PHRASE_LENGTH and errors == "raise":
        raise ValueError(
            f"{item} ({phrase[:30]!r}…) is too long: it has {length} characters, "
            f"and the limit is {MAX_PHRASE_LENGTH}"
        )
    return length <= MAX_PHRASE_LENGTH


def pair(number: int, item: tuple[str, str]) -> tuple[str, str]:
    is_row = isinstance(item, Iterable) and not isinstance(item, str | Mapping)
    match tuple(item) if is_row else None:
        case (str(context), str(phrase)):
            return context, phrase
    raise TypeError(f"item {number} is not two strings, (context, phrase): {item!r:.80}")
