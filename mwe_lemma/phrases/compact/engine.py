"""The compact engine: it writes a lemma by choosing one candidate for each word."""

import math
from collections.abc import Iterator, Sequence

from mwe_lemma.phrases.compact.constraints import penalties
from mwe_lemma.phrases.compact.inputs import Encoder, Item, arrays, batches
from mwe_lemma.phrases.compact.search import IMPOSSIBLE, best_paths
from mwe_lemma.phrases.compact.settings import Settings
from mwe_lemma.phrases.compact.votes import settle
from mwe_lemma.phrases.compact.window import LONGEST_WORD
from mwe_lemma.runtime.collector import collection_paused
from mwe_lemma.runtime.graph import Graph
from mwe_lemma.text.capitals import recase, spell
from mwe_lemma.text.mentions import Mention, Ranking
from mwe_lemma.text.split import Split

_CHUNK = 2048  # mentions encoded at a time, so that working memory doesn't grow with the job
_BATCH = 128  # the graph's activations then fit the processor's cache
# The network learns from generated names, whose lists tell it more than a text does. For a word
# that the dictionary lacks, a form in the text that only one candidate can have adds this.
_WITNESS = 2.0
_UNGRAMMATICAL = -60.0  # a path that is this much less likely than the others has broken a rule


class CompactEngine:
    def __init__(self, network: Graph, encoder: Encoder, settings: Settings) -> None:
        self._network, self._encoder = network, encoder
        self._ceiling, self._power = settings.ceiling, settings.power

    def rank(self, mentions: Sequence[Mention], n_best: int = 1) -> Iterator[Ranking]:
        """Up to `n_best` lemmas for each mention, in order."""
        for start in range(0, len(mentions), _CHUNK):
            chunk = mentions[start : start + _CHUNK]
            for ranking in settle(chunk, self._search(chunk, n_best), self._search):
                yield [(lemma, self._confidence(lemma, share)) for lemma, share in ranking]

    def _confidence(self, lemma: str, probability: float) -> float:
        has_words = any(map(str.isalnum, lemma))
        return self._ceiling * math.pow(probability, self._power) if has_words else probability

    @collection_paused()
    def _search(self, mentions: Sequence[Mention], n_best: int) -> list[Ranking]:
        if not mentions:
            return []
        items = self._encoder.encode(mentions)
        rankings: dict[int, Ranking] = {}
        for places in batches(items, _BATCH):
            batch = [items[place] for place in places]
            rankings.update(zip(places, self._search_batch(batch, n_best), strict=True))
        return [
            rankings.get(place) or [(item.phrase.text, 1.0)] for place, item in enumerate(items)
        ]

    def _search_batch(self, batch: Sequence[Item], n_best: int) -> Iterator[Ranking]:
        steps, casings = self._network(arrays(batch)).values()
        for row, item in enumerate(batch):
            if not item.is_recasable:
                casings[row] = (0, 2 * IMPOSSIBLE)
            for place, penalty in penalties(item):
                steps[row, place] += penalty
            for place, choices in enumerate(item.choices):
                for candidate in choices.witnessed:
                    steps[row, place, :, candidate] += _WITNESS
        paths, recasings, scores = (found.tolist() for found in best_paths(steps, casings, n_best))
        for row, item in enumerate(batch):
            ranking: dict[str, float] = {}  # without diacritics, two paths may write one lemma
            for path, recased, score in zip(paths[row], recasings[row], scores[row], strict=True):
                if score > _UNGRAMMATICAL or not ranking:
                    lemma = _write(item, path, recased)
                    if not lemma.isascii() and item.lacks_diacritics:
                        lemma = self._encoder.language.without_diacritics(lemma)
                    ranking.setdefault(lemma, math.exp(score))
            yield list(ranking.items())


def _write(item: Item, path: Sequence[int], recased: bool) -> str:
    words = item.phrase.words.copy()
    for place, choice in enumerate(path):
        if choice:
            beginning, end = words[place][:-LONGEST_WORD], words[place][-LONGEST_WORD:]
            words[place] = beginning + spell(end, item.choices[place].texts[choice])
    lemma = Split(words, item.phrase.gaps)
    return recase(lemma) if recased else lemma.text
