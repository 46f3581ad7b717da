"""Running the network over windows of tokens, in batches of about one length."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mwe_lemma.runtime.graph import Arrays, Graph
from mwe_lemma.runtime.pieces import Pieces
from mwe_lemma.text.spelling import plain
from mwe_lemma.text.tokeniser import Gap
from mwe_lemma.words.forms import Forms
from mwe_lemma.words.guesses import Guesses
from mwe_lemma.words.tag_decoder import TagDecoder
from mwe_lemma.words.true_case import TrueCase
from mwe_lemma.words.windows import Window

_BATCH = 768  # tokens; the graph's activations then fit the processor's cache
_FEWEST_ROWS = 12  # with fewer, an LSTM's step costs little less


class Network(NamedTuple):
    forms: Graph | None  # the first half, which reads a form by itself
    sentences: Graph
    pieces: Pieces | None  # for a Hugging Face encoder
    decoder: TagDecoder | None


class Tagger:
    def __init__(self, network: Network, forms: Forms, true_case: TrueCase) -> None:
        self._network, self._forms, self._true_case = network, forms, true_case

    def guess(self, windows: Sequence[Window], *, standard: int, all_tags: bool) -> Guesses:
        """`standard` counts from 1, and is 0 where the network is to find it."""
        tokens = [token for window in windows for token in window.tokens]
        texts = [self._true_case.forms(window.tokens) for window in windows]
        forms = [*chain.from_iterable(texts)]
        numbers = {form: number for number, form in enumerate(dict.fromkeys(forms))}
        words = self._forms.words([*numbers])
        by_token = np.fromiter(map(numbers.__getitem__, forms), np.intp, len(forms))
        lines = np.frombuffer(bytes([token.gap for token in tokens]), np.uint8) >= Gap.LINE
        lengths = np.array([len(window.tokens) for window in windows], np.int32)
        starts = lengths.cumsum() - lengths
        margins = np.array([(window.before, window.after) for window in windows])

        answered, outputs = [], []
        for rows in _batches(lengths):
            columns = np.arange(lengths[rows[0]])
            # A row is padded with its last token, which the network never reaches.
            places = starts[rows, None] + np.minimum(columns, lengths[rows, None] - 1)
            distinct, inverse = np.unique(by_token[places], return_inverse=True)
            inputs = self._forms.arrays([words[number] for number in distinct.tolist()]) | {
                "tokens": inverse.reshape(places.shape).astype(np.int32),
                "lines": lines[places].astype(np.int32),
                "lengths": lengths[rows],
                "standard": np.full(len(rows), standard, np.int32),
            }
            if self._network.pieces:
                inputs |= self._network.pieces.arrays([[*map(plain, texts[row])] for row in rows])
            before, after = margins[rows].T[:, :, None]
            is_answered = (before <= columns) & (columns < lengths[rows, None] - after)
            answered.append(places[is_answered])
            outputs.append([head[is_answered] for head in self._run(inputs, all_tags).values()])

        places = np.concatenate(answered)
        order = places.argsort(kind="stable")
        heads = [np.concatenate(parts)[order] for parts in zip(*outputs, strict=True)]
        shares, tags, ends, standards, *tag_shares = heads
        best = shares.argmax(1)
        if len(places) < len(tokens):
            tokens = [tokens[place] for place in places[order].tolist()]
        return Guesses(
            tokens=tokens,
            words=[words[number] for number in by_token[places[order]].tolist()],
            shares=shares,
            best=best.tolist(),
            confidences=shares[np.arange(len(best)), best].tolist(),
            tags=tags.tolist(),
            ends_sentence=ends.tolist(),
            standards=standards,
            tag_shares=tag_shares[0] if all_tags else [None] * len(tokens),
        )

    def _run(self, inputs: Arrays, all_tags: bool) -> Arrays:
        """The four heads, and with `all_tags` each tag's probability."""
        outputs = self._network.sentences(inputs)
        if self._network.decoder:
            shares = self._network.decoder.shares(outputs["analyses"], inputs["lengths"])
            outputs |= {"analyses": shares, "tags": shares.argmax(2)}
        if not all_tags:
            outputs.pop("analyses", None)
        elif "analyses" not in outputs:
            raise ValueError("this model, of format 1, gives only its best tag; train it again")
        return outputs


def _batches(lengths: NDArray[np.int32]) -> Iterator[NDArray[np.intp]]:
    """The windows' places, in groups of about one length, each with its longest first."""
    remaining = np.argsort(-lengths, kind="stable")
    while len(remaining):
        size = max(_BATCH // lengths[remaining[0]], _FEWEST_ROWS)
        yield remaining[:size]
        remaining = remaining[size:]
