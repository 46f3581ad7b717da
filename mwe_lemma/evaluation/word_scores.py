"""The measures for words: lemmas and tags on gold tokens, and lemma F1 from raw text."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mwe_lemma.lemma import Lemma
from mwe_lemma.lexicons.look_up import RESPELLED, Entry
from mwe_lemma.text.spelling import plain
from mwe_lemma.words.engine import WordEngine
from mwe_lemma.words.treebank import GoldSentence, GoldWord

_SOUGHT_WITHIN = 60  # characters of raw text in which a gold word is looked for


class Answered(NamedTuple):
    sentence: GoldSentence
    gold: GoldWord
    answer: Lemma
    seen: Sequence[Entry]  # the form's entries in the training treebank

    @property
    def is_right(self) -> bool:
        return plain(self.answer.lemma) == plain(self.gold.lemma)


@dataclass(frozen=True)
class WordScores:
    """Accuracies in per cent; None where the gold has nothing to measure them by."""

    words: int
    lemma: float | None
    lemma_ignoring_case: float | None
    part_of_speech: float | None
    tag: float | None


Breakdown = dict[str, WordScores]  # of all, unseen and ambiguous words


def answer_words(engine: WordEngine, sentences: Sequence[GoldSentence]) -> list[Answered]:
    analysed = engine.analyse_words([word.form for word in s.words] for s in sentences)
    return [
        Answered(sentence, gold, answer, engine.seen.entries(plain(gold.form)))
        for sentence, answers in zip(sentences, analysed, strict=True)
        for gold, answer in zip(sentence.words, answers, strict=True)
    ]


def score_words(engine: WordEngine, sentences: Sequence[GoldSentence]) -> Breakdown:
    return break_down(engine, answer_words(engine, sentences))


def break_down(engine: WordEngine, answered: Sequence[Answered]) -> Breakdown:
    """A word is unseen if training had no such form, and ambiguous if it had several lemmas."""
    known = {_parts(tag) for _, tag in engine.settings.tags}
    # The tags of another tradition can't be compared, but its UPOS can.
    has_tags = 2 * sum(_parts(word.gold.tag) in known for word in answered) > len(answered)
    own_classes = has_tags and engine.settings.tagset != "ud"
    groups = {
        "all": answered,
        "unseen": [word for word in answered if all(e.standard == RESPELLED for e in word.seen)],
        "ambiguous": [word for word in answered if len({e.lemma for e in word.seen}) > 1],
    }
    return {name: _score(words, has_tags, own_classes) for name, words in groups.items()}


def _score(answered: Sequence[Answered], has_tags: bool, own_classes: bool) -> WordScores:
    lemmas = [(plain(w.gold.lemma), plain(w.answer.lemma)) for w in answered if w.gold.lemma]
    tags = [(w.gold.tag or w.gold.pos, w.answer.tag or "") for w in answered if w.gold.pos]
    classes = [(word.gold.pos, word.answer.pos or "") for word in answered if word.gold.pos]
    if own_classes:
        classes = [(_first_part(gold), _first_part(answer)) for gold, answer in tags]
    return WordScores(
        len(answered),
        share(gold == answer for gold, answer in lemmas),
        share(gold.lower() == answer.lower() for gold, answer in lemmas),
        share(gold == answer for gold, answer in classes),
        share(_parts(gold) == _parts(answer) for gold, answer in tags) if has_tags else None,
    )


def _parts(tag: str) -> frozenset[str]:
    return frozenset(tag.split("|"))


def _first_part(tag: str) -> str:
    return tag.partition("|")[0].partition(":")[0]


def share(verdicts: Iterable[bool]) -> float | None:
    counts = Counter(verdicts)
    return 100 * counts[True] / counts.total() if counts else None


def score_text(engine: WordEngine, text: str, gold: Sequence[GoldSentence]) -> dict[str, float]:
    """F1 of words, of their lemmas and of sentences. Each must have the gold's offsets."""
    wanted = list(_located(text, gold))
    given = [
        [(a.start, a.end, plain(a.lemma)) for a in sentence]
        for sentence in engine.analyse_text([text])
    ]
    sides: list[dict[str, Counter[object]]] = [
        {
            "words": Counter(word[:2] for words in side for word in words),
            "lemmas": Counter(word for words in side for word in words),
            "sentences": Counter((words[0][0], words[-1][1]) for words in side),
        }
        for side in (wanted, given)
    ]
    return {
        name: 200 * (right & sides[1][name]).total() / (right.total() + sides[1][name].total())
        for name, right in sides[0].items()
    }


def _located(text: str, gold: Sequence[GoldSentence]) -> Iterator[list[tuple[int, int, str]]]:
    start = end = 0
    for sentence in gold:
        words, token = [], None
        for word in sentence.words:
            if word.token is None or word.token != token:
                form = word.token or word.form
                start = text.find(form, end, end + len(form) + _SOUGHT_WITHIN)
                end = start + len(form) if start >= 0 else end
            token = word.token
            words.append((start, end, plain(word.lemma)))
        yield words
