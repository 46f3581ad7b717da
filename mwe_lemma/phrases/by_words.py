"""A word-level model's answer to a phrase: word by word, in context."""

from collections.abc import Iterator, Sequence
from itertools import tee

from mwe_lemma.lemma import Lemma
from mwe_lemma.text.mentions import Mention, Ranking
from mwe_lemma.text.spelling import clean
from mwe_lemma.text.tokeniser import Token
from mwe_lemma.words.engine import WordEngine

_CONTEXT_WORDS = 16


def rank_by_words(
    engine: WordEngine, mentions: Sequence[Mention], n_best: int
) -> Iterator[tuple[Ranking, str | None]]:
    """Each phrase's lemmas, and the written standard of its words if it has any."""

    def cut(mention: Mention) -> tuple[str, list[Token], list[Token], list[Token]]:
        phrase = clean(mention.phrase)
        texts = mention.left, phrase, mention.right
        left, own, right = ([*engine.tokeniser.tokens([text])] for text in texts)
        return phrase, left[-_CONTEXT_WORDS:], own, right[:_CONTEXT_WORDS]

    asked, answered = tee(map(cut, mentions))
    sentences = ([token.form for token in left + own + right] for _, left, own, right in asked)
    analysed = engine.analyse_words(sentences, n_best)
    for (phrase, left, own, _), sentence in zip(answered, analysed, strict=True):
        words = sentence[len(left) : len(left) + len(own)]
        yield _rank(phrase, own, words, n_best), words[0].language if words else None


def _rank(phrase: str, tokens: Sequence[Token], words: Sequence[Lemma], n_best: int) -> Ranking:
    ranking: Ranking = [("", 1.0)]
    end, after_word = 0, False
    for token, word in zip(tokens, words, strict=True):
        is_word = any(map(str.isalnum, token.form))
        # The words of l'ostal or del need a space between their lemmas.
        gap = phrase[end : token.start]
        if not gap and after_word and is_word:
            gap = " "
        lemmas = [(word.lemma, word.confidence), *word.alternatives]
        first, *others = [
            (text + gap + lemma, so_far * probability)
            for text, so_far in ranking
            for lemma, probability in (lemmas if is_word else [(token.form, 1.0)])
        ]
        ranking = [first, *sorted(others, key=lambda pair: -pair[1])[: n_best - 1]]
        end, after_word = token.end or 0, is_word
    return [(text + phrase[end:], probability) for text, probability in ranking]
