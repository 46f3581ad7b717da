"""A word-level model's answer to a phrase: word by word, in context."""

from collections.abc import Iterator, Sequence
from itertools import tee

from mwe_lemma.languages.tagset import Tagset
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
        opens_sentence = not any(token.form[0].isalnum() for token in left[-1:])
        if _is_name(words, opens_sentence, engine.tagset):
            ranking = _as_name(phrase, own, words, engine.tagset)
        else:
            ranking = _rank(phrase, own, words, n_best)
        yield ranking, words[0].language if words else None


def _is_name(words: Sequence[Lemma], opens_sentence: bool, tagset: Tagset) -> bool:
    """Whether it has a capital that neither a sentence's start nor a noun accounts for."""
    lettered = [word for word in words if word.form[0].isalpha()]
    if len(lettered) < 2 or not lettered[0].form[0].isupper():
        return False
    first, *others = lettered
    if tagset.is_name([word.tag or "" for word in lettered]):
        return True
    # Reisene til Oslo only has a name in it.
    is_plural = first.pos == "NOUN" and "Number=Plur" in (first.features or "")
    later = [word for word in others if word.pos != "PROPN" or not is_plural]
    if any(_has_own_capital(word, tagset) for word in later):
        return True
    owner, owned = (word.features or "" for word in (first, others[-1]))
    if "Case=Gen" in owner and "Number=Plur" in owned:  # Olas røde biler
        return False
    return first.pos == "PROPN" or (not opens_sentence and _has_own_capital(first, tagset))


def _has_own_capital(word: Lemma, tagset: Tagset) -> bool:
    if word.pos == "PROPN":
        return word.form[0].isupper()
    return word.form.istitle() and word.pos not in tagset.capitalised


def _as_name(
    phrase: str, tokens: Sequence[Token], words: Sequence[Lemma], tagset: Tagset
) -> Ranking:
    """A name keeps its words, less the last one's genitive."""
    last = max(place for place, word in enumerate(words) if word.form[0].isalpha())
    token, word = tokens[last], words[last]
    if lemma := tagset.name_lemma(word.form, word.tag or ""):
        phrase = phrase[: token.start] + lemma + phrase[token.end :]
    return [(phrase, word.confidence)]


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
