"""Running the network over a stream of tokens, in windows that bound its memory."""

import functools
import struct
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, repeat
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mwe_lemma.runtime.graph import Arrays, Graph
from mwe_lemma.runtime.pieces import Pieces
from mwe_lemma.text.spelling import plain
from mwe_lemma.text.tokeniser import Gap, Token
from mwe_lemma.words.features import Word, describe, word_arrays
from mwe_lemma.words.settings import WordSettings
from mwe_lemma.words.tag_decoder import TagDecoder
from mwe_lemma.words.vocabulary import Vocabulary

_WINDOW, _MARGIN = 192, 12  # tokens; a window answers for all but the margins at its cuts
_BATCH = 2048  # tokens; the graph's activations then fit the processor's cache
_CACHE = 1 << 15  # forms


class Guess(NamedTuple):
    """The four heads' word on one token."""

    token: Token
    word: Word
    best: int  # the place of the likeliest lemma
    shares: Sequence[float]  # a probability for each of the word's lemmas
    tag: int
    ends_sentence: bool
    standards: Sequence[float]  # log-probabilities
    tag_shares: NDArray[np.float32] | None  # a probability for each tag, if those were asked for

    def with_shares(self, shares: Sequence[float]) -> "Guess":
        return self._replace(best=shares.index(max(shares)), shares=shares)


class Network(NamedTuple):
    graph: Graph
    pieces: Pieces | None  # for a Hugging Face encoder
    decoder: TagDecoder | None


_guess = functools.partial(tuple.__new__, Guess)  # in a third of the constructor's time


class _Window(NamedTuple):
    tokens: list[Token]
    answered: slice


class Tagger:
    def __init__(
        self,
        network: Network,
        settings: WordSettings,
        vocabulary: Vocabulary,
        *,
        overruled: bool,
    ) -> None:
        """`overruled` says that a lexicon may overrule the network, and so needs its entries."""
        self._graph, self._pieces, self._decoder = network
        rows = {name: row for row, name in enumerate(settings.features, 1)}

        # A clitic that the treebank lacks is read as the pronoun that it is: parla-ne.
        bare = {
            clitic: clitic[1:]
            for clitic in settings.conventions.enclitics
            if clitic[0] == "-" and clitic not in settings.words
        }

        @functools.lru_cache(_CACHE)
        def encode(form: str) -> Word:
            spelled = vocabulary.spelled(form)
            spelled = bare.get(spelled, spelled)
            return describe(spelled, vocabulary.candidates(spelled), rows.get, overruled)

        self._encode = encode
        self._true_case = vocabulary.true_case

    def guess(
        self, tokens: Iterable[Token], *, standard: int, all_tags: bool, read_ahead: int
    ) -> Iterator[Guess]:
        """`standard` counts from 1, and is 0 where the network is to find it.

        `read_ahead` tokens are sorted into batches at a time.
        """
        chunk: list[_Window] = []
        size = 0
        for window in _windows(tokens):
            chunk.append(window)
            size += len(window.tokens)
            if size >= read_ahead:
                yield from self._guess_chunk(chunk, standard, all_tags)
                chunk, size = [], 0
        yield from self._guess_chunk(chunk, standard, all_tags)

    def _guess_chunk(
        self, windows: Sequence[_Window], standard: int, all_tags: bool
    ) -> Iterator[Guess]:
        # In alphabetical order, the lexicons' entries are more often in the processor's cache.
        for form in sorted({token.form for window in windows for token in window.tokens}):
            self._encode(form)
        order = sorted(range(len(windows)), key=lambda place: -len(windows[place].tokens))
        guesses: list[list[Guess]] = [[]] * len(windows)
        done = 0
        while done < len(order):
            longest = len(windows[order[done]].tokens)
            places = order[done : done + max(1, _BATCH // longest)]
            rows = self._guess_batch(
                [windows[place].tokens for place in places], standard, all_tags
            )
            for place, row in zip(places, rows, strict=True):
                guesses[place] = row[windows[place].answered]
            done += len(places)
        return chain.from_iterable(guesses)

    def _guess_batch(
        self, rows: Sequence[list[Token]], standard: int, all_tags: bool
    ) -> Iterator[list[Guess]]:
        flat = [token for row in rows for token in row]
        numbers: dict[str, int] = {}
        forms = [self._true_case.forms(row) for row in rows]
        places = [numbers.setdefault(form, len(numbers)) for row in forms for form in row]
        words = [*map(self._encode, numbers)]
        lengths = np.array([len(row) for row in rows], np.int32)
        filled = np.arange(lengths[0]) < lengths[:, None]
        tokens, lines = np.zeros((2, *filled.shape), np.int32)
        tokens[filled] = places
        lines[filled] = np.array([token.gap for token in flat], np.int8) >= Gap.LINE
        inputs = word_arrays(words) | {
            "tokens": tokens,
            "lines": lines,
            "lengths": lengths,
            "standard": np.full(len(rows), standard, np.int32),
        }
        if self._pieces:
            inputs |= self._pieces.arrays([[*map(plain, row)] for row in forms])
        heads = self._run(inputs, filled, all_tags)
        token_words = [words[place] for place in places]
        guesses = list(map(_guess, zip(flat, token_words, *heads, strict=True)))
        ends = np.cumsum(lengths).tolist()
        return (guesses[end - len(row) : end] for row, end in zip(rows, ends, strict=True))

    def _run(
        self, inputs: Arrays, filled: NDArray[np.bool_], all_tags: bool
    ) -> list[Iterable[Any]]:
        """The fields of `Guess` from `best` on, each with a value for every token."""
        outputs = self._graph(inputs)
        analyses = outputs.pop("analyses", None)
        if analyses is None and all_tags:
            raise ValueError("this model, of format 1, gives only its best tag; train it again")
        if self._decoder and analyses is not None:
            analyses = self._decoder.shares(analyses, inputs["lengths"])
            outputs["tags"] = analyses.argmax(2)
        shares, *others = (output[filled] for output in outputs.values())
        heads = [_values(head) for head in (shares.argmax(1), shares, *others)]
        if analyses is not None and all_tags:
            return [*heads, analyses[filled]]
        return [*heads, repeat(None, len(shares))]


def _values(array: NDArray[Any]) -> Iterable[Any]:
    """A matrix's rows come as tuples, which burden the garbage collector less than lists."""
    if array.ndim == 1:
        values: list[Any] = array.tolist()
        return values
    return struct.iter_unpack(f"{array.shape[1]}f", array.tobytes())


def _windows(tokens: Iterable[Token]) -> Iterator[_Window]:
    held: list[Token] = []
    start, paragraph = 0, Gap.PARAGRAPH
    for token in tokens:
        if token.gap is paragraph and held:
            yield _Window(held, slice(start, None))
            held, start = [], 0
        elif len(held) == _WINDOW:
            yield _Window(held, slice(start, -_MARGIN))
            held, start = held[-2 * _MARGIN :], _MARGIN
        held.append(token)
    if held:
        yield _Window(held, slice(start, None))
