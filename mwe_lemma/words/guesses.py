"""What the network makes of a token."""

from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mwe_lemma.lemma import Source
from mwe_lemma.text.tokeniser import Token
from mwe_lemma.words.candidates import Finding

Shares = NDArray[np.float32] | NDArray[np.float64]  # probabilities


class Word(NamedTuple):
    """What is known of a form in any sentence."""

    lemmas: tuple[str, ...]
    sources: dict[str, Source]  # of the lemmas that a lexicon gives
    is_new: bool  # to the treebank
    finding: Finding | None  # of the first lexicon that has entries, if it may overrule the network
    # As the sentence's graph reads them: its own row, and a row for each of its lemmas.
    row: bytes
    candidate_rows: bytes


class Guess(NamedTuple):
    """The four heads' word on one token."""

    token: Token
    word: Word
    shares: Shares  # for each of the word's lemmas, and perhaps zeros after those
    best: int  # the place of the likeliest lemma
    confidence: float  # its share
    tag: int
    ends_sentence: bool
    standards: NDArray[np.float32]  # log-probabilities
    tag_shares: Shares | None  # for each tag, if those were asked for

    def by_lemma(self) -> dict[str, float]:
        return dict(zip(self.word.lemmas, self.shares.tolist(), strict=False))

    def with_shares(self, by_lemma: dict[str, float]) -> "Guess":
        """`by_lemma` has the word's own lemmas first, and may have more."""
        shares = [*by_lemma.values()]
        word = Word(tuple(by_lemma), *self.word[1:])
        best = shares.index(max(shares))
        return Guess(self.token, word, np.array(shares), best, shares[best], *self[5:])


class Guesses(NamedTuple):
    """The fields of `Guess` for a run of tokens, so that most need no object of their own."""

    tokens: Sequence[Token]
    words: Sequence[Word]
    shares: Sequence[Shares] | Shares
    best: Sequence[int]
    confidences: Sequence[float]
    tags: Sequence[int]
    ends_sentence: Sequence[bool]
    standards: Sequence[NDArray[np.float32]] | NDArray[np.float32]
    tag_shares: Sequence[Shares | None] | Shares

    @classmethod
    def of(cls, guesses: Sequence[Guess]) -> "Guesses":
        return cls._make(zip(*guesses, strict=True))

    def at(self, place: int) -> Guess:
        return Guess._make([field[place] for field in self])

    def each(self) -> Iterator[Guess]:
        rows = zip(*self, strict=True)
        return map(tuple.__new__, repeat(Guess), rows)  # `Guess._make`, in half its time

    def with_guesses(self, changed: dict[int, Guess]) -> "Guesses":
        """With other lemmas and shares in some places."""
        if not changed:
            return self
        words, shares = [*self.words], [*self.shares]
        best, confidences = [*self.best], [*self.confidences]
        for place, guess in changed.items():
            words[place], shares[place] = guess.word, guess.shares
            best[place], confidences[place] = guess.best, guess.confidence
        return self._replace(words=words, shares=shares, best=best, confidences=confidences)
