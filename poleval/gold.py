"""The gold phrases of a task folder, in their documents."""

from pathlib import Path

from mwe_lemma.phrases.mention import Example, Mention
from poleval.documents import read_mentions
from poleval.index import INDEX_FILE, key, read_index
from poleval.split import Side, passes_filters, side


def read_gold(folder: Path) -> dict[Side, list[Example]]:
    """The three sides. Training keeps the rows that the filters drop, such as Łodzi → Łódź."""
    mentions = {
        key(phrase, document): mention for phrase, document, mention in read_mentions(folder)
    }
    sides: dict[Side, list[Example]] = {"training": [], "tuning": [], "validation": []}
    for row in read_index(folder / INDEX_FILE):
        if side(row.lemma) == "training" or passes_filters(row.form, row.lemma):
            mention = mentions.get(key(row.phrase_id, row.document_id), Mention("", row.form))
            sides[side(row.lemma)].append(Example(mention, row.lemma))
    return sides
