"""Answering the task, and scoring the answers."""

from collections.abc import Sequence
from pathlib import Path

from mwe_lemma import Lemmatizer
from mwe_lemma.arguments import Number
from mwe_lemma.evaluation.phrase_scores import Scores, score_phrases
from poleval.documents import read_mentions
from poleval.index import INDEX_FILE, IndexRow, key, read_index
from poleval.split import Side, passes_filters, side


def answer(folder: Path, lemmatizer: Lemmatizer, number: Number = "keep") -> list[IndexRow]:
    """A row for every phrase in the folder's index and in its documents."""
    index = folder / INDEX_FILE
    rows = read_index(index, lemmas=False) if index.exists() else []
    phrases = read_mentions(folder, rows)
    if not phrases:
        raise ValueError(f"{folder} has no XML documents with phrases, and no {INDEX_FILE}")
    mentions = [mention for _, mention in phrases.values()]
    lemmas = lemmatizer.lemmatize_mentions(mentions, number=number, errors="keep")
    return [
        row._replace(lemma=lemma.lemma)
        for (row, _), lemma in zip(phrases.values(), lemmas, strict=True)
    ]


def score(
    gold: Sequence[IndexRow], answers: Sequence[IndexRow], split: Side | None = None
) -> tuple[dict[str, Scores], int]:
    """The scores of all phrases and of the multi-word ones, and how many have no answer."""
    if split:
        gold = [
            row for row in gold if passes_filters(row.form, row.lemma) and side(row.lemma) == split
        ]
    given = {key(*row[:2]): row.lemma for row in answers}
    groups = {"all": gold, "multi-word": [row for row in gold if len(row.form.split()) > 1]}
    scores = {
        name: score_phrases((row.lemma, given.get(key(*row[:2]), "")) for row in rows)
        for name, rows in groups.items()
        if rows or name == "all"
    }
    return scores, sum(key(*row[:2]) not in given for row in gold)
