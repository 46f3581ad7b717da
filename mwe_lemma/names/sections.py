"""Raw text, cut into windows for the network and into sections that are held in memory at once."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mwe_lemma.text.tokeniser import Conventions, Gap, Token, Tokeniser

SENTENCE_ENDS = frozenset({".", "!", "?", "…", "..."})

_WINDOW = 40  # tokens; past this, a window ends with its sentence
_LONG_WINDOW = 150  # past this, between any two words in lower case
_LONGEST_WINDOW = 200
_SECTION = 8000  # tokens; past this, a section ends with its window
_BLOCK = 1 << 16  # characters
_LONGEST_ABBREVIATION = 4  # letters, as in prof.


class Section(NamedTuple):
    text: str
    offset: int  # of `text` in the whole, which the tokens' offsets point into
    tokens: list[Token]
    windows: list[range]  # of tokens

    def bounds(self, words: range) -> tuple[int, int]:
        """Where some of the tokens start and end in the section's own text."""
        start, end = self.tokens[words.start].start, self.tokens[words.stop - 1].end
        assert start is not None and end is not None
        return start - self.offset, end - self.offset


def sections(pieces: Iterable[str]) -> Iterator[Section]:
    """The cuts don't depend on the sizes of the pieces."""
    held: list[str] = []

    def blocks() -> Iterator[str]:
        for piece in pieces:
            if not isinstance(piece, str):
                raise TypeError(f"the text must be a string, not {type(piece).__name__}")
            for start in range(0, len(piece), _BLOCK):
                held.append(piece[start : start + _BLOCK])
                yield held[-1]

    offset = first = 0
    tokens: list[Token] = []
    windows: list[range] = []
    for token in Tokeniser(Conventions()).tokens(blocks()):
        length = len(tokens) - first
        if length >= _WINDOW and _starts_window(token, tokens, length):
            windows.append(range(first, len(tokens)))
            if len(tokens) >= _SECTION:
                assert token.start is not None
                text, cut = "".join(held), token.start - offset
                yield Section(text[:cut], offset, tokens, windows)
                held[:] = [text[cut:]]
                offset, tokens, windows = token.start, [], []
            first = len(tokens)
        tokens.append(token)
    if tokens:
        yield Section("".join(held), offset, tokens, [*windows, range(first, len(tokens))])


def _starts_window(token: Token, before: list[Token], length: int) -> bool:
    if token.gap is Gap.PARAGRAPH or length >= _LONGEST_WINDOW:
        return True
    if before[-1].form in SENTENCE_ENDS:
        return len(before[-2].form) > _LONGEST_ABBREVIATION and token.form[0].isupper()
    return length >= _LONG_WINDOW and token.form.islower() and before[-1].form.islower()
