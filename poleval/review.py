"""Finding wrong gold by cross-validation, for a person to decide in a spreadsheet."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from mwe_lemma import Lemmatizer
from mwe_lemma.formats.tables import write_table
from mwe_lemma.phrases.mention import last_words, split
from mwe_lemma.words import sgjp
from mwe_lemma.words.sgjp import parse_tag
from mwe_lemma.words.spelling import clean, collapse, fold
from poleval.decisions import FORMAT_VERSION, is_decided, read_sheet
from poleval.gold import GoldPhrase
from poleval.index import key
from poleval.split import lemma_key
from poleval.streets import relabel_street

# Trains on the first phrases, and on no lemma of the second.
Trainer = Callable[[Sequence[GoldPhrase], Sequence[GoldPhrase]], Lemmatizer]

COLUMNS = (
    *("phrase_id", "document_id", "class", "confidence", "context", "form", "following"),
    *("gold", "model", "verdict", "lemma", "format_version"),
)


def review(phrases: Sequence[GoldPhrase], trainer: Trainer, sheet: Path, folds: int = 2) -> int:
    """Write or renew the sheet, keeping all that a person wrote. Returns the rows left to do."""
    if folds < 2:
        raise ValueError(f"cross-validation needs at least 2 folds, not {folds}")
    _own_work(sheet)  # a sheet that can't be read should be known before the training
    found: list[dict[str, str]] = []
    for number in range(folds):
        tested = [phrase for phrase in phrases if _fold(phrase, folds) == number]
        others = [phrase for phrase in phrases if _fold(phrase, folds) != number]
        found += _disagreements(tested, trainer(others, tested))

    kept = _own_work(sheet)  # read again, for the reviewer may have gone on meanwhile
    done = {key(cells["phrase_id"], cells.get("document_id", "")) for cells in kept}
    rows = kept + [
        row
        for row in found
        if not done & {key(row["phrase_id"], d) for d in ("", row["document_id"])}
    ]
    rows.sort(key=_confidence, reverse=True)
    header = list(dict.fromkeys([*COLUMNS, *(name for row in kept for name in row)]))
    write_table(sheet, header, ([row.get(name, "") for name in header] for row in rows))
    return sum(not is_decided(row) for row in rows)


def _own_work(sheet: Path) -> list[dict[str, str]]:
    """The rows with a decision, or with something in a column that the reviewer added."""
    rows = [cells for _, cells in read_sheet(sheet)] if sheet.exists() else []
    return [r for r in rows if is_decided(r) or any(r[name] for name in r.keys() - set(COLUMNS))]


def _confidence(row: dict[str, str]) -> float:
    try:
        return float(row.get("confidence", "").replace(",", "."))
    except ValueError:
        return 0.0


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
    """The paper's classes of disagreement."""
    if "".join(gold.split()) == "".join(model.split()):
        return "white space"
    if lemma_key(gold) == lemma_key(model):
        return "capitals"
    first, second = (split(fold(clean(text)))[1::2] for text in (gold, model))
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
