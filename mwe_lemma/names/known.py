"""The user's known names, which are found whatever the network says."""

from bisect import bisect_right
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from mwe_lemma.names.features import Encoder
from mwe_lemma.names.sections import Section
from mwe_lemma.names.tagger import Span, span_of
from mwe_lemma.phrases.name_index import NameIndex
from mwe_lemma.text.spelling import clean
from mwe_lemma.text.split import split_words
from mwe_lemma.text.tokeniser import Gap

_SURE = 0.9  # a longer name that is this sure keeps a known one as its part: Bank Polski
_QUOTES = '"„”“«»'


def known_words(section: Section, index: NameIndex, encoder: Encoder) -> Iterator[range]:
    """The tokens of each mention of a known name, in order."""
    words: list[str] = []
    places: list[int] = []
    for place, token in enumerate(section.tokens):
        form = token.form
        own = [form] if form.isalpha() else split_words(clean(encoder.unbroken(form))).words
        words += own
        places += [place] * len(own)
    taken = 0
    for start, end, matches in index.find(words):
        found = range(places[start], places[end - 1] + 1)
        inner = section.tokens[found.start + 1 : found.stop]
        marks = {token.form for token in inner if not token.form[0].isalnum()}
        is_unbroken = all(token.gap is not Gap.PARAGRAPH for token in inner) and any(
            marks <= {*match.name, *_QUOTES, "-", "–"} for match in matches
        )
        if is_unbroken and found.start >= taken:
            taken = found.stop
            yield found


def with_known(
    spans: list[Span], known: Iterator[range], probabilities: NDArray[np.float64]
) -> list[Span]:
    """A known name takes the place of the spans that it overlaps."""
    stops = [span.words.stop for span in spans]
    added = []
    replaced: set[int] = set()
    for words in known:
        first = last = bisect_right(stops, words.start)
        while last < len(spans) and spans[last].words.start < words.stop:
            last += 1
        if not (last == first + 1 and _surely_contains(spans[first], words)):
            replaced.update(range(first, last))
            added.append(span_of(words, probabilities)._replace(confidence=1.0))
    kept = [span for place, span in enumerate(spans) if place not in replaced]
    return sorted(kept + added, key=lambda span: span.words.start)


def _surely_contains(span: Span, words: range) -> bool:
    contains = words.start in span.words and words.stop - 1 in span.words
    return contains and len(span.words) > len(words) and span.confidence >= _SURE
