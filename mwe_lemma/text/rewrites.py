"""Suffix rewrites, learned from pairs of words: the candidates that need no dictionary."""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from mwe_lemma.runtime.collector import collection_paused

# An ending → its rewrites, the likeliest first: (letters cut, letters added, -log2 of its share).
Rewrites = dict[str, Sequence[tuple[int, str, int]]]
# The letters that a word loses → all that has been seen to take their place.
Alternations = Mapping[str, Sequence[str]]

_LONGEST_ENDING = 5
_PER_ENDING = 7
_LEAST_WEIGHT = 5.0  # five different words, or one that is frequent
_LEAST_SHARE = 0.004
_BACK_OFF = 4.0  # the weight that an ending lends to the ending one letter shorter


def difference(form: str, lemma: str) -> tuple[int, str]:
    """How many letters to cut from the form, and what to add, to get the lemma."""
    stem = min(len(form), len(lemma))
    while not form.startswith(
        lemma[:stem]
    ):  # most lemmas differ from their form in the last letters
        stem -= 1
    return len(form) - stem, lemma[stem:]


def rewrite(rewrites: Rewrites, word: str, longest: int = _LONGEST_ENDING) -> list[tuple[str, int]]:
    """What the folded word's longest known ending turns it into, each with its rarity."""
    for length in range(min(len(word), longest), 0, -1):
        if (found := rewrites.get(word[-length:])) is not None:
            return [
                (word[: len(word) - cut] + added, rarity)
                for cut, added, rarity in found
                if cut < len(word)
            ]
    return []


def alternate(alternations: Alternations, word: str) -> list[str]:
    """All that the word might become. Few are words, but among them is Pavel for Pavla."""
    cuts = range(len(word), max(len(word) - _LONGEST_ENDING - 1, 0), -1)
    return [word[:stem] + added for stem in cuts for added in alternations.get(word[stem:], ())]


@collection_paused()
def rewrites_from_json(text: str) -> Rewrites:
    # The garbage collector stops visiting plain tuples, and these are tens of thousands.
    return {ending: tuple(map(tuple, own)) for ending, own in json.loads(text).items()}


def learn(pairs: Iterable[tuple[str, str]]) -> Rewrites:
    """Learn from folded (form, lemma) words, the unchanged ones among them.

    An ending is left out if a shorter one gives the same rewrites.
    """
    learned = learn_weighted({pair: 1 + math.log(count) for pair, count in Counter(pairs).items()})

    def without(ending: str) -> Sequence[tuple[int, str, int]] | None:
        shorter = (ending[start:] for start in range(1, len(ending)))
        return next((learned[other] for other in shorter if other in learned), None)

    return {ending: own for ending, own in learned.items() if own != without(ending)}


def learn_alternations(pairs: Iterable[tuple[str, str]]) -> Alternations:
    """For each ending that is lost, the most usual replacement comes first."""
    counts: Counter[tuple[str, str]] = Counter()
    for form, lemma in dict.fromkeys(pairs):
        cut, added = difference(form, lemma)
        if form != lemma and cut <= _LONGEST_ENDING and form.isalpha():
            counts[form[len(form) - cut :], added] += 1
    alternations: dict[str, list[str]] = {}
    for (lost, added), _ in counts.most_common():
        alternations.setdefault(lost, []).append(added)
    return alternations


def learn_weighted(
    pairs: Mapping[tuple[str, str], float],
    longest: int = _LONGEST_ENDING,
    least_weight: float = _LEAST_WEIGHT,
) -> Rewrites:
    """An ending holds all the letters that its rewrites cut, so none meets other letters."""
    weights: dict[str, dict[tuple[int, str], float]] = defaultdict(lambda: defaultdict(float))
    for (form, lemma), weight in pairs.items():
        edit = difference(form, lemma)
        for length in range(max(edit[0], 1), min(len(form), longest) + 1):
            weights[form[-length:]][edit] += weight

    shares: dict[str, dict[tuple[int, str], float]] = {}
    rewrites: Rewrites = {}
    for ending in sorted(weights, key=lambda ending: (len(ending), ending)):
        own, shorter = weights[ending], shares.get(ending[1:], {})
        total = sum(own.values())
        shares[ending] = {
            edit: share
            for edit in own | shorter
            if (
                share := (own.get(edit, 0) + _BACK_OFF * shorter.get(edit, 0)) / (total + _BACK_OFF)
            )
            >= _LEAST_SHARE
        }
        if total >= least_weight and ending[-1].isalpha():
            ranked = sorted(shares[ending].items(), key=lambda item: (-item[1], item[0]))
            rewrites[ending] = [
                (cut, added, int(-math.log2(share)))
                for (cut, added), share in ranked
                if cut or added
            ][:_PER_ENDING]
    return rewrites
