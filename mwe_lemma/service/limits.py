"""How much one request may ask."""

from collections.abc import Iterable

import regex

from mwe_lemma.arguments import MAX_PHRASE_LENGTH

LARGEST_BODY = 1 << 20  # bytes
MOST_ITEMS = 1000  # phrases, spans or sentences
MOST_WORDS = 30_000  # punctuation marks count too; prose of the longest text stays below it
LONGEST_SENTENCE = 2000  # words; the library answers a sentence whole, so it can't be sliced
LONGEST_TEXT = 100_000  # characters
MOST_SPAN_CHARACTERS = 200_000  # spans may overlap, and the reply repeats each

_WORD_OR_MARK = regex.compile(r"\w{1,40}|\S")  # a longer run of letters counts as several words


class LimitError(Exception):
    """Its message is one sentence, for the user."""


def require(amount: int, limit: int, subject: str, unit: str) -> None:
    if amount > limit:
        raise LimitError(f"{subject} may have at most {limit:,} {unit}.")


def require_few_words(count: int) -> None:
    require(count, MOST_WORDS, "A request", "words and punctuation marks")


def count_words(text: str) -> int:
    return len(_WORD_OR_MARK.findall(text))


def words_in_phrases(phrases: Iterable[str]) -> list[int]:
    """Each phrase's words. Counting stops as soon as they are too many."""
    counts, total = [], 0
    for phrase in phrases:
        is_kept = len(phrase) > MAX_PHRASE_LENGTH  # no model reads it
        count = 0 if is_kept else count_words(phrase)
        total += count
        require_few_words(total)
        counts.append(count)
    return counts
