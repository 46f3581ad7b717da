import numpy as np
import pytest

from mwe_lemma.runtime.beam import best_extensions


@pytest.mark.parametrize("width", [1, 2, 7, 100])
def test_the_best_extensions_are_those_that_sorting_finds(width):
    scores = np.random.default_rng(width).normal(size=(6, 3, 5))
    for own, *found in zip(scores, *best_extensions(scores, width), strict=True):
        every = [(parent, symbol, score) for (parent, symbol), score in np.ndenumerate(own)]
        every.sort(key=lambda extension: -extension[2])
        assert list(zip(*found, strict=True)) == every[:width]
