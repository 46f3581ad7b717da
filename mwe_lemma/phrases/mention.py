"""A phrase with the text around it, cleaned and cut into words."""

import re
import unicodedata
from typing import NamedTuple

# Far more than the few words that a model reads on either side, whatever the text's length.
CONTEXT_CHARACTERS = 400

# Joiners (U+200C, U+200D) stay: emoji and Persian are spelled with them.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
_HYPHEN = re.compile("[\u2010\u2011]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")  # as text copied from a PDF has them
_APOSTROPHE = re.compile("['‘´`ʼ]")
_WORD = re.compile(
    r"""(
        (?<!\S) (?=\S*?(?:@|://|www\.)) \S+                  # an address is one word
      | \w+ (?:['’‘´`]\w+)*                                  # Kennedy'ego, O'Neill
        (?: -(?i:[aąeęiuy]|em|ie|iem|cie|zie|owi|[óo]w|om|ami|ach|owie) (?![\w-]) )?  # ZUS-u
    )""",
    re.VERBOSE,
)

Ranking = list[tuple[str, float]]  # a phrase's lemmas with their probabilities, the best first


class Mention(NamedTuple):
    """`left + phrase + right` is running text. Either side is empty when it isn't known."""

    left: str
    phrase: str
    right: str = ""

    @classmethod
    def after(cls, context: str, phrase: str) -> "Mention":
        return cls(context[-CONTEXT_CHARACTERS:] + " ", phrase)

    @classmethod
    def at(cls, text: str, start: int, end: int) -> "Mention":
        left = text[max(0, start - CONTEXT_CHARACTERS) : start]
        return cls(left, text[start:end], text[end : end + CONTEXT_CHARACTERS])


class Example(NamedTuple):
    """A mention with its gold or silver lemma."""

    mention: Mention
    lemma: str


def clean(text: str) -> str:
    """Undo what typesetting and file systems do to text: NFD, soft hyphens, special spaces."""
    plain = _HYPHEN.sub("-", _SPACE.sub(" ", _INVISIBLE.sub("", text)))
    plain = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), plain)
    return unicodedata.normalize("NFC", plain)


def fold(text: str) -> str:
    """Lower case, with every apostrophe written as SGJP writes it."""
    return _APOSTROPHE.sub("’", text.lower())


def last_words(text: str, count: int) -> str:
    return " ".join(text.split()[-count:]) if count else ""


def split(text: str) -> list[str]:
    """Gaps at the even places and words at the odd ones. Joined, they give the text back."""
    return _WORD.split(text)
