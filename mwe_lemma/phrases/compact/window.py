"""The words and the punctuation that the network reads of a mention."""

import functools
from typing import NamedTuple

from mwe_lemma.phrases.compact.features import gap_id
from mwe_lemma.phrases.compact.settings import Settings
from mwe_lemma.text.mentions import Mention
from mwe_lemma.text.spelling import clean
from mwe_lemma.text.split import Split, split_words

LONGEST_WORD = 40  # a longer run of letters is read by its end, which bounds the caches


class Side(NamedTuple):
    """The context on one side of a phrase. Empty words stand for those that the text lacks."""

    text: str
    words: list[str]
    gaps: list[str]  # before each word, and after the last


class Window(NamedTuple):
    left: Side
    phrase: Split  # clean
    own: list[str]  # the phrase's words as the network reads them
    right: Side

    def gap_ids(self) -> list[int]:
        """Before each word of the window, and after the last."""
        left, phrase, right = self.left.gaps, self.phrase.gaps, self.right.gaps
        gaps = [*left[:-1], left[-1] + phrase[0], *phrase[1:-1], phrase[-1] + right[0], *right[1:]]
        words_before = ["", *self.left.words, *self.own, *self.right.words]
        return [
            0 if gap == " " else _gap_id(gap, bool(word))
            for gap, word in zip(gaps, words_before, strict=True)
        ]


def read_window(mention: Mention, settings: Settings) -> Window:
    phrase = split_words(clean(mention.phrase))
    return Window(
        _left_side(mention.left, settings.left_words),
        phrase,
        _shortened(phrase.words),
        _right_side(mention.right, settings.right_words),
    )


def _left_side(text: str, count: int) -> Side:
    chunks = text.rsplit(maxsplit=count + 1)
    text = clean(text[len(chunks[0]) :] if len(chunks) > count + 1 else text)
    words, gaps = split_words(text)
    missing = max(count - len(words), 0)
    words = [""] * missing + _shortened(words[-count:])
    return Side(text, words, [" "] * missing + gaps[-count - 1 :])


@functools.lru_cache(1)  # for phrases that come with no right context
def _right_side(text: str, count: int) -> Side:
    chunks = text.split(maxsplit=count + 1)
    text = clean(text[: -len(chunks[-1])] if len(chunks) > count + 1 else text)
    words, gaps = split_words(text)
    missing = max(count - len(words), 0)
    words = _shortened(words[:count]) + [""] * missing
    return Side(text, words, gaps[: count + 1] + [" "] * missing)


def _shortened(words: list[str]) -> list[str]:
    return [word[-LONGEST_WORD:] for word in words]


@functools.lru_cache(1024)
def _gap_id(gap: str, follows_word: bool) -> int:
    """Before the first word only punctuation counts, so "" and " " are the same context."""
    return gap_id(gap if follows_word else gap.strip() + " ")
