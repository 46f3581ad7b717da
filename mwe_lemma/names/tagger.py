"""Running the network over a section, and reading spans off its labels."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mwe_lemma.names.features import Encoder, Word, contexts
from mwe_lemma.names.labels import BEGINS, INSIDE, LABELS, OUTSIDE, marginals
from mwe_lemma.names.sections import Section
from mwe_lemma.runtime.graph import Arrays, Graph
from mwe_lemma.text.tokeniser import Gap

GRAPH_FILE = "model.onnx"

_BATCH = 32  # windows
_LONGEST_NAME = 300  # characters


class Span(NamedTuple):
    words: range  # of the section's tokens
    kinds: NDArray[np.float64]  # the probability of each of KINDS, given that it is a name
    confidence: float  # that it is a name with these bounds


class Tagger:
    def __init__(self, network: Graph, encoder: Encoder) -> None:
        self._network, self.encoder = network, encoder

    def probabilities(self, section: Section) -> NDArray[np.float64]:
        """By token and label."""
        words = [self.encoder.word(token.form) for token in section.tokens]
        numbers = contexts(section.tokens, words)
        found = np.empty((len(words), LABELS))
        windows = sorted(section.windows, key=len)
        for first in range(0, len(windows), _BATCH):
            batch = windows[first : first + _BATCH]
            inputs = arrays(batch, words, numbers)
            shares = marginals(self._network(inputs)["scores"], inputs["lengths"])
            for window, own in zip(batch, shares, strict=True):
                found[window.start : window.stop] = own[: len(window)]
        return found


def arrays(windows: Sequence[range], words: Sequence[Word], numbers: NDArray[np.int32]) -> Arrays:
    """The graph's inputs. A form's row is there once, however often the form occurs."""
    places: dict[bytes, int] = {}
    tokens, around = np.zeros((2, len(windows), max(map(len, windows))), np.int32)
    for row, window in enumerate(windows):
        own = words[window.start : window.stop]
        tokens[row, : len(own)] = [places.setdefault(word.row, len(places)) for word in own]
        around[row, : len(own)] = numbers[window.start : window.stop]
    return {
        "forms": np.frombuffer(b"".join(places), np.int32).reshape(len(places), -1),
        "tokens": tokens,
        "contexts": around,
        "lengths": np.array([len(window) for window in windows], np.int32),
    }


def read_spans(section: Section, probabilities: NDArray[np.float64]) -> list[Span]:
    """The bounds are decided first, so that doubt about a name's kind doesn't lose the name."""
    goes_on = probabilities[:, INSIDE].sum(1) > probabilities[:, BEGINS].sum(1)
    runs: list[range] = []
    for place in np.flatnonzero(probabilities[:, OUTSIDE] < 0.5).tolist():
        is_next = runs and runs[-1].stop == place and section.tokens[place].gap is not Gap.PARAGRAPH
        if is_next and (goes_on[place] or _is_unfinished(section, runs[-1])):
            runs[-1] = range(runs[-1].start, place + 1)
        else:
            runs.append(range(place, place + 1))
    trimmed = (_trimmed(section, run) for run in runs)
    return [span_of(words, probabilities) for words in trimmed if _may_be_name(section, words)]


def _is_unfinished(section: Section, words: range) -> bool:
    """As "Bitwa pod" and "Instytut im." are, before another name."""
    last = words[-2] if len(words) > 1 and section.tokens[words[-1]].form == "." else words[-1]
    form = section.tokens[last].form
    return last > words.start and form.isalpha() and form.islower() and len(form) in (2, 3)


def span_of(words: range, probabilities: NDArray[np.float64]) -> Span:
    own = probabilities[words.start : words.stop]
    kinds = (own[:, BEGINS] + own[:, INSIDE]).sum(0)
    ends = 1 - probabilities[words.stop : words.stop + 1, INSIDE].sum()
    weakest = min(own[0, BEGINS].sum(), ends, *own[1:, INSIDE].sum(1))
    return Span(words, kinds / kinds.sum(), float(weakest))


def _trimmed(section: Section, words: range) -> range:
    """Without the marks at its edges, but for a full stop and one that closes a mark inside."""
    forms = [token.form for token in section.tokens[words.start : words.stop]]
    start, end = 0, len(forms)
    while start < end and not any(map(str.isalnum, forms[start])):
        start += 1
    while start < end and not any(map(str.isalnum, forms[end - 1])):
        inner = set(forms[start : end - 1])
        if forms[end - 1] in (".", "+") or (forms[end - 1] in '"”“»)' and inner & set('"„“«(')):
            break
        end -= 1
    return words[start:end]


def _may_be_name(section: Section, words: range) -> bool:
    if not words:
        return False
    start, end = section.bounds(words)
    return end - start <= _LONGEST_NAME and any(map(str.isalpha, section.text[start:end]))
