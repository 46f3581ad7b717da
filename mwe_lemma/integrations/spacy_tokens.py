"""An entity's lemma, shared out among its spaCy tokens."""

from itertools import pairwise

from spacy.tokens import Span, Token


def share_out(entity: Span, lemma: str) -> None:
    """spaCy's `lemma_` of a span joins those of its tokens, so each token gets its part."""
    for token in entity:
        if token.is_space:
            token.lemma_ = token.text
    runs = _runs(entity)
    words = lemma.split()
    if len(words) == len(runs):
        for run, word in zip(runs, words, strict=True):
            _share_word(run, word)
    else:  # an override may add words
        _share_word(list(entity), lemma)


def _runs(entity: Span) -> list[list[Token]]:
    """The tokens between each two spaces."""
    runs: list[list[Token]] = [[]]
    for token in entity:
        if not token.is_space:
            runs[-1].append(token)
        if token.whitespace_ or token.is_space:
            runs.append([])
    return [run for run in runs if run]


def _share_word(tokens: list[Token], word: str) -> None:
    """A word such as Bielsko-Biała is parted at its punctuation."""
    rest = word
    for token, following in pairwise(tokens):
        if token.is_punct or not following.is_punct:
            end = len(token)
        elif following.text in rest[1:]:
            end = rest.index(following.text, 1)
        else:
            end = len(rest)
        token.lemma_ = rest[:end]
        rest = rest[end:]
    tokens[-1].lemma_ = rest
