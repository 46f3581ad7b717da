"""Making the reported confidence the chance that a lemma is right."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from mwe_lemma.phrases.compact.engine import CompactEngine
from mwe_lemma.phrases.compact.settings import Settings
from mwe_lemma.text.mentions import Example, Mention
from mwe_lemma.text.spelling import collapse

_CEILINGS = np.linspace(0.9, 1, 101).round(3)
_POWERS = np.linspace(1, 3, 41).round(2)  # under 1, a phrase's lemmas could add up to over 1
_FEWEST = 200  # examples


def calibrate(engine: CompactEngine, settings: Settings, examples: Sequence[Example]) -> Settings:
    """The likeliest `ceiling` and `power`, from an uncalibrated engine's held-out answers."""
    if len(examples) < _FEWEST:
        return settings
    # Callers bring a phrase's whole text, or only what stands to its left.
    examples = [*examples, *(Example(Mention(m.left, m.phrase), lemma) for m, lemma in examples)]
    answers = [ranking[0] for ranking in engine.rank([example.mention for example in examples])]
    pairs = zip(examples, answers, strict=True)
    right = np.array([collapse(example.lemma) == collapse(lemma) for example, (lemma, _) in pairs])
    counts = Counter(example.lemma for example in examples)
    weights = np.array([counts[example.lemma] ** -0.5 for example in examples])
    shares = np.array([share for _, share in answers])
    chances = _CEILINGS[:, None, None] * shares ** _POWERS[:, None]
    fits = np.log(np.where(right, chances, 1 - chances) + 1e-9) @ weights
    ceiling, power = np.unravel_index(fits.argmax(), fits.shape)
    return settings._replace(ceiling=_CEILINGS[ceiling].item(), power=_POWERS[power].item())
