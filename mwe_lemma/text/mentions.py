"""A phrase with the text around it."""

from typing import NamedTuple

# Far more than the few words that a model reads on either side, whatever the text's length.
CONTEXT_CHARACTERS = 400

_BLOCK = 4000  # characters; a passage is a mention's block and those on either side

Ranking = list[tuple[str, float]]  # a phrase's lemmas with their probabilities, the best first


class Mention(NamedTuple):
    """`left + phrase + right` is running text. Either side is empty when it isn't known."""

    left: str
    phrase: str
    right: str = ""
    passage: str = ""  # much more of the text, for the other mentions of the same name

    @classmethod
    def after(cls, context: str, phrase: str) -> "Mention":
        return cls(context[-CONTEXT_CHARACTERS:] + " ", phrase)


class Text:
    """A whole text, whose mentions share their passages."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._passages: dict[int, str] = {}

    def mention(self, start: int, end: int) -> Mention:
        text, block = self._text, start // _BLOCK
        if block not in self._passages:
            self._passages[block] = text[max(0, block - 1) * _BLOCK : (block + 2) * _BLOCK]
        left = text[max(0, start - CONTEXT_CHARACTERS) : start]
        right = text[end : end + CONTEXT_CHARACTERS]
        return Mention(left, text[start:end], right, self._passages[block])


class Example(NamedTuple):
    """A mention with its gold or silver lemma."""

    mention: Mention
    lemma: str


def last_words(text: str, count: int) -> str:
    return " ".join(text.split()[-count:]) if count else ""
