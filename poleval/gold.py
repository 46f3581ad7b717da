"""The gold phrases of a task folder, in their documents."""

from pathlib import Path
from typing import NamedTuple

from mwe_lemma.text.mentions import Example
from poleval.documents import read_mentions
from poleval.index import INDEX_FILE, key, read_index
from poleval.split import Side, passes_filters, side


class GoldPhrase(NamedTuple):
    id: str
    document_id: str
    example: Example
    # Both by the task's own lemma, so that correcting it moves no phrase.
    side: Side
    passes_filters: bool


def read_gold(folder: Path) -> list[GoldPhrase]:
    """Every row of the index. One that no document has comes without context."""
    rows = read_index(folder / INDEX_FILE)
    mentions = read_mentions(folder, rows)
    return [
        GoldPhrase(
            phrase_id,
            document_id,
            Example(mentions[key(phrase_id, document_id)][1], lemma),
            side(lemma),
            passes_filters(form, lemma),
        )
        for phrase_id, document_id, form, lemma in rows
    ]
