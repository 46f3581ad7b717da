"""The forms of a text's names vote on each other's lemmas: Barnier settles Barniera."""

import dataclasses
from collections import defaultdict
from collections.abc import Sequence

from mwe_lemma.lemma import Lemma
from mwe_lemma.names.variants import name_key

_WITNESS = 20.0  # how many times likelier a lemma is if another form is sure of it


def vote_on_lemmas(answers: Sequence[Lemma]) -> list[Lemma]:
    """`answers` has each form once. They vote by their last words, as a surname is one."""
    witnesses: dict[str, dict[str, float]] = defaultdict(dict)
    for answer in answers:
        form = _last_word(answer.form)
        for lemma, confidence in _ranking(answer):
            own = witnesses[_last_word(lemma)]
            own[form] = max(own.get(form, 0.0), confidence)

    def weight(answer: Lemma, lemma: str, confidence: float) -> float:
        form = _last_word(answer.form)
        others = [share for other, share in witnesses[_last_word(lemma)].items() if other != form]
        return confidence * (1 + _WITNESS * max(others, default=0.0))

    settled = []
    for answer in answers:
        weights = {lemma: weight(answer, lemma, share) for lemma, share in _ranking(answer)}
        best = max(weights, key=weights.__getitem__)
        if best != answer.lemma and answer.source == "model":
            confidence = weights[best] / sum(weights.values())
            settled.append(dataclasses.replace(answer, lemma=best, confidence=confidence))
        else:
            settled.append(answer)
    return settled


def _ranking(answer: Lemma) -> list[tuple[str, float]]:
    return [(answer.lemma, answer.confidence), *answer.alternatives]


def _last_word(phrase: str) -> str:
    return name_key(phrase).rpartition(" ")[2]
