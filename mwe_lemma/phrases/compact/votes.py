"""One lemma for one form throughout a text, unless a mention's own context says otherwise."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from mwe_lemma.text.mentions import CONTEXT_CHARACTERS, Mention, Ranking

_SURE = 0.9  # a mention whose context gives its lemma this probability keeps it
_MOST_VOTERS = 8
_LEMMAS_A_VOTER = 3

Rank = Callable[[Sequence[Mention], int], Iterable[Ranking]]


def settle(mentions: Sequence[Mention], rankings: Sequence[Ranking], rank: Rank) -> list[Ranking]:
    """An unsure mention of a name gets the mean of the answers to its form in its passage.

    The voters come from the text and not from the other mentions asked about, so an answer stays
    independent of its batch.
    """
    unsure = [
        place
        for place, (mention, ranking) in enumerate(zip(mentions, rankings, strict=True))
        if mention.passage and ranking[0][1] < _SURE and mention.phrase[:1].isupper()
    ]
    forms = dict.fromkeys((mentions[place].phrase, mentions[place].passage) for place in unsure)
    voters = {form: found for form in forms if len(found := _occurrences(*form)) > 1}
    votes = iter(rank([voter for found in voters.values() for voter in found], _LEMMAS_A_VOTER))
    means = {form: _mean([*islice(votes, len(found))]) for form, found in voters.items()}

    settled = list(rankings)
    for place in unsure:
        if mean := means.get((mentions[place].phrase, mentions[place].passage)):
            settled[place] = mean[: len(rankings[place])]
    return settled


def _occurrences(phrase: str, passage: str) -> list[Mention]:
    found: list[Mention] = []
    start = passage.find(phrase)
    while start >= 0 and len(found) < _MOST_VOTERS:
        end = start + len(phrase)
        left = passage[max(0, start - CONTEXT_CHARACTERS) : start]
        right = passage[end : end + CONTEXT_CHARACTERS]
        if not re.search(r"\w", left[-1:] + right[:1]):
            found.append(Mention(left, phrase, right, passage))
        start = passage.find(phrase, end)
    return found


def _mean(rankings: Sequence[Ranking]) -> Ranking:
    shares: dict[str, float] = defaultdict(float)
    for ranking in rankings:
        for lemma, probability in ranking:
            shares[lemma] += probability / len(rankings)
    return sorted(shares.items(), key=lambda pair: -pair[1])
