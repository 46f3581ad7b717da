"""A phrase cut into its words and the gaps around them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

_WORD = re.compile(
    r"""(
        (?<!\S) (?=\S*?(?:@|://|www\.)) \S+                  # an address is one word
      | (?:\d+|[A-Za-z]\w*[A-Za-z]) -[а-яєії]{1,3} (?![\w-])   # 138-го, Brexit-ом
      | \w+ (?:['’‘´`]\w+)*                                  # Kennedy'ego, O'Neill
        (?: -(?i:[aąeęiuy]|i?em|ie|e?cie|zi?e|owi|[óo]w|om|ami|ach|owie) (?![\w-]) )?  # ZUS-u
    )""",
    re.VERBOSE,
)
_MAY_JOIN = re.compile(r"[-'’‘´`@/]|www\.")
_PLAIN_WORD = re.compile(r"(\w+)")


class Split(NamedTuple):
    """`gaps[n]` stands before `words[n]`, and one more gap after the last word."""

    words: list[str]
    gaps: list[str]

    @property
    def text(self) -> str:
        return self.with_words(self.words)

    def between(self, start: int, end: int) -> str:
        """The words from `start` up to `end`, with the gaps among them."""
        return Split(self.words[start:end], ["", *self.gaps[start + 1 : end], ""]).text

    def with_words(self, words: Iterable[str]) -> str:
        """The text with other words in the places of its own."""
        parts = [gap + word for gap, word in zip(self.gaps[:-1], words, strict=True)]
        return "".join(parts) + self.gaps[-1]


def split_words(text: str) -> Split:
    # The full pattern takes twice as long, and most phrases have none of the marks that it seeks.
    alternating = (_WORD if _MAY_JOIN.search(text) else _PLAIN_WORD).split(text)
    return Split(words=alternating[1::2], gaps=alternating[::2])
