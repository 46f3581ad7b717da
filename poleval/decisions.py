"""What a reviewer decided, as a review's sheet or a bare list of decisions holds it."""

from collections.abc import Sequence
from pathlib import Path

from mwe_lemma.formats.columns import Columns, filled
from mwe_lemma.formats.tables import HeadedTable, read_headed
from mwe_lemma.languages.pl import POLISH
from poleval.gold import GoldPhrase
from poleval.index import Key, key

FORMAT_VERSION = 1
VERDICTS = ("gold", "model", "other", "drop")
COLUMNS = (
    *("phrase_id", "document_id", "class", "confidence", "context", "form", "following"),
    *("gold", "model", "verdict", "lemma", "format_version"),
)

# A phrase's corrected lemma, or None if it is to be dropped. The document's id may be empty.
Decisions = dict[Key, str | None]


def _is_a_phrases_row(cells: Sequence[str]) -> bool:
    """A note above the header may have several cells too, but it starts with no id."""
    return cells[0].strip().isdigit() and len(filled(cells)) > 1


_SHEET = Columns(
    required=["phrase_id", "verdict"],
    optional=[name for name in COLUMNS if name not in ("phrase_id", "verdict")],
    synonyms={"lemat": "lemma"},
    is_data=_is_a_phrases_row,
)


def read_sheet(path: Path) -> HeadedTable:
    """The sheet, once it is known that every decision among them can be applied."""
    sheet = read_headed(path, _SHEET, POLISH.code_page)
    for line, cells in sheet.records:
        where, verdict = f"{path}, line {line}", cells["verdict"].lower()
        if cells.get("format_version", "") not in ("", str(FORMAT_VERSION)):
            raise ValueError(
                f"{where}: format version {cells['format_version']}; upgrade mwe-lemma"
            )
        if verdict not in ("", *VERDICTS):
            raise ValueError(f"{where}: the verdict {verdict!r} is none of {', '.join(VERDICTS)}")
        if verdict in ("model", "other") and not _correction(cells):
            raise ValueError(f"{where}: the verdict {verdict!r} needs the right lemma in `lemma`")
        if "?" in _correction(cells) and "?" not in cells.get("form", "?"):
            raise ValueError(
                f"{where}: the lemma has a ? for a lost letter; save the sheet as UTF-8"
            )
        if verdict in ("gold", "drop") and cells.get("lemma", "") not in ("", cells.get("gold")):
            raise ValueError(f"{where}: the verdict {verdict!r} contradicts the lemma beside it")
    return sheet


def phrase_key(cells: dict[str, str]) -> Key:
    return key(cells["phrase_id"], cells.get("document_id", ""))


def is_decided(cells: dict[str, str]) -> bool:
    return bool(cells["verdict"] or cells.get("lemma"))


def read_decisions(path: Path) -> Decisions:
    decisions: Decisions = {}
    verdicts: dict[Key, str | None] = {}
    for line, cells in read_sheet(path).records:
        if is_decided(cells):
            phrase, verdict = phrase_key(cells), cells["verdict"].lower()
            outcome = {"drop": None, "gold": ""}.get(verdict, _correction(cells))
            if verdicts.setdefault(phrase, outcome) != outcome:
                raise ValueError(
                    f"{path}, line {line}: phrase {cells['phrase_id']} is decided twice"
                )
            if verdict != "gold":
                decisions[phrase] = outcome
    return decisions


def _correction(cells: dict[str, str]) -> str:
    if lemma := cells.get("lemma"):
        return lemma
    return cells.get("model", "") if cells["verdict"].lower() == "model" else ""


def apply_decisions(phrases: Sequence[GoldPhrase], decisions: Decisions) -> list[GoldPhrase]:
    unused, corrected = dict(decisions), []
    for phrase in phrases:
        lemma: str | None = phrase.example.lemma
        for found in (key(phrase.id, ""), key(phrase.id, phrase.document_id)):
            lemma = unused.pop(found, lemma)
        if lemma is not None:
            corrected.append(phrase._replace(example=phrase.example._replace(lemma=lemma)))
    if unused:
        raise ValueError(f"there is a decision on phrase {min(unused)[0]}, which the gold lacks")
    return corrected
