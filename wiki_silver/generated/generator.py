"""An endless supply of silver examples, of each kind by its share."""

from collections.abc import Callable, Mapping
from itertools import accumulate
from random import Random

from mwe_lemma.text.mentions import Example


class Generator:
    def __init__(
        self, kinds: Mapping[str, Callable[[Random], Example]], shares: Mapping[str, float]
    ) -> None:
        if unknown := shares.keys() - kinds.keys():
            raise ValueError(f"no silver of kind {min(unknown)!r}; use {', '.join(kinds)}")
        self._kinds = [kinds[name] for name in shares]
        self._weights = list(accumulate(shares.values()))

    def example(self, random: Random) -> Example:
        [make] = random.choices(self._kinds, cum_weights=self._weights)
        return make(random)
