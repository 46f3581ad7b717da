import numpy as np
import pytest

from mwe_lemma.runtime.rows import pack


@pytest.mark.parametrize(
    ("features", "row"), [([], [0, 0, 0]), ([7, 7, 2], [7, 2, 0]), ([4, 3, 4, 2, 1], [4, 3, 2])]
)
def test_a_row_has_its_first_distinct_features(features, row):
    assert np.frombuffer(pack(features, 3), np.int32).tolist() == row
