"""Finding wrong gold by cross-validation, for a person to decide in a spreadsheet."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from mwe_lemma import Lemmatizer
from mwe_lemma.formats.delimited import decimal, join_cells
from mwe_lemma.formats.output import check_writable
from mwe_lemma.formats.tables import HeadedTable, as_text, write_rows, write_table
from mwe_lemma.languages.morphology import parse_tag
from mwe_lemma.languages.pl import sgjp
from mwe_lemma.text.mentions import last_words
from mwe_lemma.text.spelling import clean, collapse, fold
from mwe_lemma.text.split import split_words
from poleval.decisions import COLUMNS, FORMAT_VERSION, is_decided, phrase_key, read_sheet
from poleval.gold import GoldPhrase
from poleval.index import key
from poleval.split import lemma_key
from poleval.streets import relabel_street

# Trains on the first phrases, and on no lemma of the second.
Trainer = Callable[[Sequence[GoldPhrase], Sequence[GoldPhrase]], Lemmatizer]


def review(phrases: Sequence[GoldPhrase], trainer: Trainer, sheet: Path, folds: int = 2) -> int:
    """Write or extend the sheet, keeping all that a person wrote. Returns the rows left to do."""
    if folds < 2:
        raise ValueError(f"cross-validation needs at least 2 folds, not {folds}")
    if sheet.exists():  # one that can't be read or replaced should be known before the training
        read_sheet(sheet)
        check_writable(sheet)
    found: list[dict[str, str]] = []
    for number in range(folds):
        tested = [phrase for phrase in phrases if _fold(phrase, folds) == number]
        others = [phrase for phrase in phrases if _fold(phrase, folds) != number]
        found += _disagreements(tested, trainer(others, tested))
    found.sort(key=lambda row: float(row["confidence"]), reverse=True)

    if not sheet.exists():
        write_table(sheet, COLUMNS, ([row[name] for name in COLUMNS] for row in found))
        return len(found)
    old = read_sheet(sheet)  # again, for the reviewer may have gone on meanwhile
    # A row with no id, such as a note at the foot, awaits no verdict.
    kept = [cells for _, cells in old.records if any(map(str.isdigit, cells["phrase_id"]))]
    listed = {phrase_key(cells) for cells in kept}
    new = [row for row in found if not listed & {phrase_key(row), key(row["phrase_id"], "")}]
    write_rows(sheet, _extended(old, new))
    return len(new) + sum(not is_decided(cells) for cells in kept)


def _extended(old: HeadedTable, new: Sequence[dict[str, str]]) -> Iterator[str]:
    """Any cell may have been edited, so every row stays as it is, and the new ones follow."""
    missing = [name for name in COLUMNS if name not in old.places]
    width = len(old.header.cells)
    places = old.places | {name: place for place, name in enumerate(missing, width)}
    yield from (row.original for row in old.above)
    yield join_cells([*old.header.cells, *missing], old.separator)
    yield from (row.original for row in old.rows)
    for row in new:
        cells = [""] * (width + len(missing))
        for name, text in row.items():
            is_number = name == "confidence"
            cells[places[name]] = decimal(text, old.separator) if is_number else as_text(text)
        yield join_cells(cells, old.separator)


def _fold(phrase: GoldPhrase, folds: int) -> int:
    """By lemma: a model that saw a wrong lemma in another row would only repeat it."""
    digest = hashlib.sha256(lemma_key(phrase.example.lemma).encode()).digest()
    return int.from_bytes(digest[:4]) % folds


def _disagreements(
    phrases: Sequence[GoldPhrase], lemmatizer: Lemmatizer
) -> Iterator[dict[str, str]]:
    mentions = [phrase.example.mention for phrase in phrases]
    for phrase, answer in zip(
        phrases, lemmatizer.lemmatize_mentions(mentions, errors="keep"), strict=True
    ):
        (left, form, right, _), gold = phrase.example
        model = collapse(answer.lemma)
        if model not in (gold, relabel_street(phrase.example).lemma):
            cells = (
                *(phrase.id, phrase.document_id, classify(gold, model), f"{answer.confidence:.6f}"),
                *(last_words(left, 12), collapse(form), " ".join(right.split()[:4]), gold, model),
                *("", "", str(FORMAT_VERSION)),
            )
            yield dict(zip(COLUMNS, cells, strict=True))


def classify(gold: str, model: str) -> str:
    """The Polish paper's classes of disagreement."""
    if "".join(gold.split()) == "".join(model.split()):
        return "white space"
    if lemma_key(gold) == lemma_key(model):
        return "capitals"
    first, second = (split_words(fold(clean(text))).words for text in (gold, model))
    pairs = [(a, b) for a, b in zip(first, second, strict=False) if a != b]
    if pairs and len(first) == len(second) and all(_differ_in_number(*pair) for pair in pairs):
        return "number"
    return "inflection"


def _differ_in_number(first: str, second: str) -> bool:
    def nominatives(word: str) -> set[tuple[str, str]]:
        readings = dictionary.readings(word) if (dictionary := sgjp.installed()) else []
        tags = [(reading.entry, parse_tag(reading.tag)) for reading in readings]
        return {(entry, n) for entry, tag in tags if "nom" in tag.cases for n in tag.numbers}

    other = {"sg": "pl", "pl": "sg"}
    return bool(
        {(entry, other[number]) for entry, number in nominatives(first)} & nominatives(second)
    )
