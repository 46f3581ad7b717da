"""A wrong word lemma's class, after the Norwegian paper's Table 4, as far as a program can tell."""

from collections.abc import Iterator, Sequence

from mwe_lemma.evaluation.word_scores import Answered
from mwe_lemma.text.spelling import plain
from mwe_lemma.words.engine import WordEngine

ERROR_COLUMNS = (
    "sentence",
    "form",
    "lemma",
    "answer",
    "confidence",
    "class",
    "tag",
    "answer's tag",
)


def error_class(engine: WordEngine, word: Answered) -> str:
    gold, answer = plain(word.gold.lemma), plain(word.answer.lemma)
    parts = word.gold.tag.split("|")
    classes = {word.gold.pos, word.answer.pos}
    if word.gold.pos == "X" or "Foreign=Yes" in parts:
        return "foreign text"
    if "unorm" in parts or "Typo=Yes" in parts:
        return "spelling error"
    if gold.lower() == answer.lower():
        return "capitalisation"
    if {"fork", "Abbr=Yes"} & set(parts) or gold.replace(".", "") == answer.replace(".", ""):
        return "abbreviation"
    if classes == {"ADJ", "VERB"} or "<perf-part>" in parts or "<pres-part>" in parts:
        return "adjective or verb"
    if engine.tagset.are_variants(gold, answer, classes):
        return "optional spelling"
    varieties = {known[-2:] for known in engine.seen.lemmas.get(answer, "").split()}
    if len(engine.settings.standards) > 1 and varieties and word.answer.language not in varieties:
        return "wrong variety"
    return "other"


def list_errors(engine: WordEngine, answered: Sequence[Answered]) -> Iterator[list[str]]:
    """Rows of ERROR_COLUMNS, the most confident first."""
    wrong = (word for word in answered if word.gold.lemma and not word.is_right)
    for word in sorted(wrong, key=lambda word: -word.answer.confidence):
        sentence, gold, answer, _ = word
        yield [
            " ".join(other.form for other in sentence.words),
            *(gold.form, gold.lemma, answer.lemma, f"{answer.confidence:.4f}"),
            *(error_class(engine, word), gold.tag, answer.tag or ""),
        ]
