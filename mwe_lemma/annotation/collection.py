"""A collection's names and terms, found on several cores with few of its texts in memory."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, groupby

from mwe_lemma.annotation.workers import in_order
from mwe_lemma.formats.documents import Document, Part
from mwe_lemma.lemma import Lemma, Name, NameCount
from mwe_lemma.lemmatizer import Lemmatizer
from mwe_lemma.names import terms
from mwe_lemma.names.tally import merge_names
from mwe_lemma.names.term_counts import TermCounts

_CHUNK = 100_000  # characters
_COST_OF_A_TEXT = 100  # characters that take as long as starting on one


def collect_names(lemmatizer: Lemmatizer, parts: Iterable[Part], jobs: int) -> list[NameCount]:
    documents = groupby(_names_by_part(lemmatizer, parts, jobs), key=lambda found: found[0])
    return merge_names(chain.from_iterable(names for _, names in own) for _, own in documents)


def collect_mentions(
    lemmatizer: Lemmatizer, parts: Iterable[Part], jobs: int
) -> Iterator[tuple[Document, Name, Lemma]]:
    """In the order of the texts."""
    for document, names in _names_by_part(lemmatizer, parts, jobs):
        found = [(document, name, mention) for name in names for mention in name.mentions]
        yield from sorted(found, key=lambda own: own[2].start or 0)


def collect_terms(
    lemmatizer: Lemmatizer, parts: Iterable[Part], jobs: int, top: int | None
) -> list[terms.Term]:
    total = terms.new_counts(lemmatizer.language)
    for counts in in_order(partial(_count_terms, lemmatizer), _chunks(parts), jobs):
        total.add(counts)
    return terms.best_terms(total, lemmatizer, top)


def _names_by_part(
    lemmatizer: Lemmatizer, parts: Iterable[Part], jobs: int
) -> Iterator[tuple[Document, list[Name]]]:
    return chain.from_iterable(in_order(partial(_find_names, lemmatizer), _chunks(parts), jobs))


def _find_names(lemmatizer: Lemmatizer, parts: list[Part]) -> list[tuple[Document, list[Name]]]:
    return [
        (part.document, [_moved(name, part.start) for name in lemmatizer.find_names(part.text)])
        for part in parts
    ]


def _moved(name: Name, offset: int) -> Name:
    mentions = tuple(
        replace(mention, start=offset + (mention.start or 0), end=offset + (mention.end or 0))
        for mention in name.mentions
    )
    return replace(name, mentions=mentions)


def _count_terms(lemmatizer: Lemmatizer, parts: list[Part]) -> TermCounts:
    counts = terms.new_counts(lemmatizer.language)
    for part in parts:
        for sentence in lemmatizer.stream_text([part.text]):
            counts.add_sentence(sentence)
    return counts


def _chunks(parts: Iterable[Part]) -> Iterator[list[Part]]:
    chunk: list[Part] = []
    size = 0
    for part in parts:
        cost = len(part.text) + _COST_OF_A_TEXT
        if chunk and size + cost > _CHUNK:
            yield chunk
            chunk, size = [], 0
        chunk.append(part)
        size += cost
    if chunk:
        yield chunk
