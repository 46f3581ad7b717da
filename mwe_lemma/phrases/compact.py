"""The compact engine: it writes a lemma by choosing one candidate for each word."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice

from mwe_lemma.phrases.candidates import is_recasable, recase, spell
from mwe_lemma.phrases.inputs import LONGEST_WORD, Encoder, Item, arrays, batches
from mwe_lemma.phrases.mention import Mention, Ranking
from mwe_lemma.phrases.search import IMPOSSIBLE, best_paths
from mwe_lemma.phrases.settings import Settings
from mwe_lemma.words.graph import Graph
from mwe_lemma.words.rewrites import Rewrites
from mwe_lemma.words.sgjp import Sgjp

_CHUNK = 2048  # mentions encoded at a time, so that working memory doesn't grow with the job
_BATCH = 64  # the graph's activations then fit the processor's cache


class CompactEngine:
    def __init__(
        self, network: Graph, settings: Settings, rewrites: Rewrites, sgjp: Sgjp | None
    ) -> None:
        self._network = network
        self._encoder = Encoder(settings, rewrites, sgjp)
        self._ceiling, self._power = settings.ceiling, settings.power

    def rank(self, mentions: Sequence[Mention], n_best: int = 1) -> Iterator[Ranking]:
        """Up to `n_best` lemmas for each mention, in order."""
        remaining = map(self._encoder.encode, mentions)
        while items := list(islice(remaining, _CHUNK)):
            rankings: dict[int, Ranking] = {}
            for places in batches(items, _BATCH):
                batch = [items[place] for place in places]
                rankings.update(zip(places, self._rank_batch(batch, n_best), strict=True))
            for place, item in enumerate(items):
                yield rankings.get(place) or [("".join(item.pieces), 1.0)]

    def _rank_batch(self, batch: Sequence[Item], n_best: int) -> Iterator[Ranking]:
        steps, casings = self._network(arrays(batch)).values()
        casings[[not is_recasable(item.pieces[1]) for item in batch]] = (0, 2 * IMPOSSIBLE)
        found = (array.tolist() for array in best_paths(steps, casings, n_best))
        for item, *paths in zip(batch, *found, strict=True):
            yield [
                (_write(item, path, recased), self._ceiling * math.exp(self._power * score))
                for path, recased, score in zip(*paths, strict=True)
                if score > IMPOSSIBLE
            ]


def _write(item: Item, path: Sequence[int], recased: bool) -> str:
    pieces = item.pieces.copy()
    for number, (choices, choice) in enumerate(zip(item.choices, path, strict=True)):
        if choice:
            word = pieces[2 * number + 1]
            changed = spell(word[-LONGEST_WORD:], choices.texts[choice])
            pieces[2 * number + 1] = word[:-LONGEST_WORD] + changed
    return "".join(recase(pieces) if recased else pieces)
