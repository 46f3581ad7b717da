"""Small texts, each with its sentences or with one word's lemma."""

import csv
import unicodedata
from collections.abc import Mapping
from pathlib import Path

from mwe_lemma.lemmatizer import Lemmatizer


def read_cases(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    return [{column: _unescaped(cell) for column, cell in row.items()} for row in rows]


def case_name(case: Mapping[str, str]) -> str:
    """Its text, and its form if it has one, on one line."""
    name = " | ".join(case[column] for column in ("text", "form") if column in case)
    return name.replace("\n", "\\n").replace("\u2028", "\\u2028")


def is_right(lemmatizer: Lemmatizer, case: Mapping[str, str]) -> bool:
    text, kind = case["text"], case["kind"]
    sentences = lemmatizer.lemmatize_text(text)
    if "sentences" in case:
        cut = [text[words[0].start : words[-1].end] for words in sentences]
        return cut == case["sentences"].split(" ¶ ")
    lemmas = [word.lemma for words in sentences for word in words if word.form == case["form"]]
    return _compared(case["lemma"], kind) in [_compared(lemma, kind) for lemma in lemmas]


def _unescaped(cell: str) -> str:
    return cell.replace("\\n", "\n").replace("\\u2028", "\u2028")


def _compared(lemma: str, kind: str) -> str:
    if "(either spelling)" in kind:
        letters = unicodedata.normalize("NFD", lemma.replace("ł", "l").replace("Ł", "L"))
        return "".join(letter for letter in letters if not unicodedata.combining(letter))
    return lemma.lower() if "(any case)" in kind else lemma
