"""Documents as the labels that each token may have, and an epoch's batches of them."""

import random
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mwe_lemma.names.features import Encoder, Word, contexts
from mwe_lemma.names.labels import BEGINS, INSIDE, KINDS, LABELS, OUTSIDE
from mwe_lemma.names.sections import SENTENCE_ENDS, Section, sections
from mwe_lemma.names.tagger import arrays
from mwe_lemma.runtime.graph import Arrays
from mwe_lemma.text.tokeniser import Gap, Token
from mwe_lemma.training.names.corpora import Document
from mwe_lemma.training.recipe.names import NameRecipe

_UNMARKED = [KINDS.index("PRO"), KINDS.index("EVT")]
_TITLE_WORDS = 3  # in lower case, that an unmarked product or event may have after a capital
# Shares of sections, and for capitals of sentences.
_WRAPPED, _LINE_A_PARAGRAPH, _IN_CAPITALS, _WITHOUT_DICTIONARY = 0.15, 0.2, 0.04, 0.04
_TOKENS_IN_A_LINE = 12
_ROUND = 8  # a batch's sides are multiples of this, since a CPU compiles a kernel for each shape

Forms = tuple[str, ...]
Stock = dict[tuple[str, int], list[Forms]]  # names, by kind and length


class Labelled(NamedTuple):
    section: Section
    weights: NDArray[np.float32]  # by token and label: how well it fits the corpus's annotation
    share: float  # of its windows that an epoch takes
    names: list[tuple[range, str]]  # those whose kind is certain


class Batch(NamedTuple):
    inputs: Arrays
    weights: NDArray[np.float32]


def labelled(document: Document, share: float) -> Iterator[Labelled]:
    for section in sections([document.text]):
        tokens = section.tokens
        starts, ends = [token.start or 0 for token in tokens], [token.end or 0 for token in tokens]
        weights = np.zeros((len(tokens), LABELS), np.float32)
        weights[:, OUTSIDE] = 1
        certain = []
        for name in sorted(document.names, key=lambda own: own.end - own.start):
            first, last = bisect_right(ends, name.start), bisect_left(starts, name.end)
            if first >= last:
                continue
            if name.kinds and (starts[first], ends[last - 1]) == (name.start, name.end):
                kinds = [name.kinds.get(kind, 0) for kind in KINDS]
                weights[first:last] = 0
                weights[first, BEGINS] = weights[first + 1 : last, INSIDE] = kinds
                if len(likeliest := [kind for kind, own in name.kinds.items() if own == 1]) == 1:
                    certain.append((range(first, last), likeliest[0]))
            else:
                weights[first:last] = 1
        if not document.marks_all_kinds:
            _allow_unmarked(tokens, weights)
        yield Labelled(section, weights, share, certain)


def _allow_unmarked(tokens: Sequence[Token], weights: NDArray[np.float32]) -> None:
    """A capital that the corpus doesn't explain may start a product or an event."""
    reach = 0
    for place, token in enumerate(tokens):
        if token.gap is Gap.PARAGRAPH or token.form in SENTENCE_ENDS:
            reach = 0
        if reach:
            weights[place, INSIDE][_UNMARKED] = 1
            reach = _TITLE_WORDS if token.form[0].isupper() else reach - 1
        if token.form[0].isupper() and weights[place, OUTSIDE]:
            starts = token.gap is Gap.PARAGRAPH or tokens[place - 1].form in SENTENCE_ENDS
            if not starts:
                weights[place, BEGINS][_UNMARKED] = 1
                reach = _TITLE_WORDS


def epoch(
    texts: Sequence[Labelled], encoder: Encoder, bare: Encoder, recipe: NameRecipe, number: int
) -> list[Batch]:
    """`bare` has no dictionary, as on a platform that lacks it."""
    chance = random.Random(recipe.seed + number)
    words: list[Word] = []
    numbers, windows = [], []
    stock = _stock(texts)
    for section, weights, share, names in texts:
        swapped = _swapped(section.tokens, names, stock, recipe.swapped_names, chance)
        tokens = _retyped(swapped, chance)
        describe = (bare if chance.random() < _WITHOUT_DICTIONARY else encoder).word
        own = [describe(token.form) for token in tokens]
        numbers.append(contexts(tokens, own))
        for window in section.windows:
            has_names = not weights[window.start : window.stop, OUTSIDE].all()
            if chance.random() < share * (1 if has_names else recipe.without_names):
                windows.append(range(len(words) + window.start, len(words) + window.stop))
        words += own
    all_numbers = np.concatenate(numbers)
    all_weights = np.concatenate([text.weights for text in texts])
    chance.shuffle(windows)
    batches = []
    for group in _groups(sorted(windows, key=_padded), recipe.batch_size):
        inputs = arrays(group, words, all_numbers)
        padding = [(0, 0), (0, _padded(group[0]) - inputs["tokens"].shape[1])]
        inputs |= {name: np.pad(inputs[name], padding) for name in ("tokens", "contexts")}
        weights = np.ones((*inputs["tokens"].shape, LABELS), np.float32)
        for row, window in enumerate(group):
            weights[row, : len(window)] = all_weights[window.start : window.stop]
        batches.append(Batch(inputs, weights))
    chance.shuffle(batches)
    return batches


def _padded(window: range) -> int:
    return len(window) + -len(window) % _ROUND


def _groups(windows: Sequence[range], size: int) -> Iterator[list[range]]:
    """Windows of one padded length, with about `size` tokens in all."""
    group: list[range] = []
    for window in windows:
        if group and (_padded(window) != _padded(group[0]) or len(group) * _padded(window) >= size):
            yield group
            group = []
        group.append(window)
    if group:
        yield group


def _forms(tokens: Sequence[Token], words: range) -> Forms:
    return tuple(token.form for token in tokens[words.start : words.stop])


def _stock(texts: Sequence[Labelled]) -> Stock:
    """Each different name once, so that most are rare ones."""
    stock: Stock = defaultdict(list)
    names = {(_forms(t.section.tokens, words), kind) for t in texts for words, kind in t.names}
    for forms, kind in sorted(names):
        if forms[0][0].isupper():
            stock[kind, len(forms)].append(forms)
    return stock


def _swapped(
    tokens: Sequence[Token],
    names: Sequence[tuple[range, str]],
    stock: Stock,
    share: float,
    chance: random.Random,
) -> list[Token]:
    """Some names give way to others of their kind and length, since news repeats a few names."""
    swapped = list(tokens)
    chosen: dict[tuple[Forms, str], Forms | None] = {}
    for words, kind in names:
        key, others = (_forms(tokens, words), kind), stock[kind, len(words)]
        if key not in chosen:
            chosen[key] = chance.choice(others) if others and chance.random() < share else None
        for place, form in zip(words, chosen[key] or (), strict=False):
            swapped[place] = Token(form, tokens[place].gap)
    return swapped


def _retyped(tokens: Sequence[Token], chance: random.Random) -> list[Token]:
    """The text as others might type it: wrapped, without empty lines, or partly in capitals."""
    is_wrapped, is_dense = chance.random() < _WRAPPED, chance.random() < _LINE_A_PARAGRAPH
    in_capitals = starts = False
    retyped = []
    for token in tokens:
        form, gap = token.form, token.gap
        if starts or gap is Gap.PARAGRAPH:
            in_capitals = chance.random() < _IN_CAPITALS
        starts = form in SENTENCE_ENDS
        if is_dense and gap is Gap.PARAGRAPH:
            gap = Gap.LINE
        elif is_wrapped and gap is Gap.SPACE and chance.random() < 1 / _TOKENS_IN_A_LINE:
            gap = Gap.LINE
        is_changed = in_capitals or gap is not token.gap
        retyped.append(Token(form.upper() if in_capitals else form, gap) if is_changed else token)
    return retyped
