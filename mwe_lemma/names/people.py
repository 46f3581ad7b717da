"""What the network takes for a person, but is half of a couple or a street's patron."""

import numpy as np

from mwe_lemma.languages.name_rules import WORDS_BEFORE, NameRules
from mwe_lemma.names.labels import KINDS
from mwe_lemma.names.sections import Section
from mwe_lemma.names.tagger import Span
from mwe_lemma.text.tokeniser import Gap


def with_couples(spans: list[Span], section: Section, rules: NameRules) -> list[Span]:
    """Anna and Jan Kowalscy become one span, with the word between them."""
    joined: list[Span] = []
    for span in spans:
        if joined and is_person(span) and joined[-1].words.stop + 1 == span.words.start:
            both = range(joined[-1].words.start, span.words.stop)
            gaps = [section.tokens[place].gap for place in both[1:]]
            if Gap.PARAGRAPH not in gaps and rules.couple(forms(section, both)):
                joined[-1] = span._replace(words=both)
                continue
        joined.append(span)
    return joined


def with_streets(spans: list[Span], section: Section, rules: NameRules) -> list[Span]:
    """A patron takes in the street word before, and becomes a place."""
    mended: list[Span] = []
    for span in spans:
        if is_person(span):
            before = forms_before(section, span.words)
            if count := rules.street_words(before, forms(section, span.words)):
                words = range(span.words.start - count, span.words.stop)
                if not mended or mended[-1].words.stop <= words.start:
                    place = np.array([float(kind == "LOC") for kind in KINDS])
                    mended.append(Span(words, place, span.confidence))
                    continue
        mended.append(span)
    return mended


def is_person(span: Span) -> bool:
    return KINDS[int(span.kinds.argmax())] == "PER"


def forms(section: Section, words: range) -> list[str]:
    return [section.tokens[place].form for place in words]


def forms_before(section: Section, words: range) -> list[str]:
    """A few, within the paragraph."""
    start, earliest = words.start, max(words.start - WORDS_BEFORE, 0)
    while start > earliest and section.tokens[start].gap is not Gap.PARAGRAPH:
        start -= 1
    return forms(section, range(start, words.start))
