"""A column of lemmas, inflected forms or names for a Spark DataFrame (the `spark` extra)."""

import pickle
from collections.abc import Iterator
from typing import Any

import pandas as pd
from pyspark.sql import Column, DataFrame, functions
from pyspark.sql.pandas.functions import pandas_udf

import mwe_lemma
from mwe_lemma.arguments import InflectedNumber, Number
from mwe_lemma.languages.inflection import Case, Gender

_MENTION = "struct<form: string, lemma: string, start: int, end: int>"
_NAME = f"struct<lemma: string, kind: string, confidence: double, mentions: array<{_MENTION}>>"


def with_lemmas(
    frame: DataFrame,
    phrase: str = "phrase",
    context: str | None = None,
    *,
    output: str = "lemma",
    number: Number = "keep",
    lemmatizer: mwe_lemma.Lemmatizer | None = None,
) -> DataFrame:
    """Add the column `output`. `context` is by default the column of that name, if there is one.

    A null phrase has a null lemma, and a phrase past the limit is its own lemma.
    """
    _check_is_new(frame, output)
    if not context and "context" in [name.lower() for name in frame.columns]:
        context = "context"
    lemmatizer = lemmatizer or mwe_lemma.load()
    lemmatizer.lemmatize_phrases(["a"], number=number)  # is to raise here, and not in a worker
    # It is a few bytes that name the model. A worker process loads it once, for all its tasks.
    packed = pickle.dumps(lemmatizer)

    def lemmatize(batches: Iterator[tuple[pd.Series, pd.Series]]) -> Iterator[pd.Series]:
        loaded = pickle.loads(packed)
        for contexts, phrases in batches:
            pairs = zip(contexts, phrases, strict=True)
            results = loaded.lemmatize_phrases(pairs, number=number, errors="keep")
            lemmas = pd.Series([result.lemma for result in results], phrases.index, dtype=object)
            yield lemmas.where(phrases.notna(), None)

    contexts = _text_column(frame, context) if context else functions.lit("")
    function = pandas_udf(lemmatize, "string")  # type: ignore[call-overload]
    return frame.withColumn(output, function(contexts, _text_column(frame, phrase)))


def with_forms(
    frame: DataFrame,
    case: Case,
    phrase: str = "phrase",
    *,
    output: str = "form",
    number: InflectedNumber = "keep",
    gender: Gender | None = None,
    lemmatizer: mwe_lemma.Lemmatizer | None = None,
) -> DataFrame:
    """Add the column `output`, with each base form in `case`.

    A null phrase has a null form, and a phrase past the limit is its own form.
    """
    _check_is_new(frame, output)
    lemmatizer = lemmatizer or mwe_lemma.load()
    # A wrong argument is to raise here, and not later in a worker.
    lemmatizer.inflect_phrases(["a"], case, number=number, gender=gender)
    packed = pickle.dumps(lemmatizer)

    def inflect(batches: Iterator[pd.Series]) -> Iterator[pd.Series]:
        loaded = pickle.loads(packed)
        for phrases in batches:
            results = loaded.inflect_phrases(
                phrases.fillna(""), case, number=number, gender=gender, errors="keep"
            )
            forms = pd.Series([result.form for result in results], phrases.index, dtype=object)
            yield forms.where(phrases.notna(), None)

    function = pandas_udf(inflect, "string")  # type: ignore[call-overload]
    return frame.withColumn(output, function(_text_column(frame, phrase)))


def with_names(
    frame: DataFrame,
    text: str = "text",
    *,
    output: str = "names",
    lemmatizer: mwe_lemma.Lemmatizer | None = None,
) -> DataFrame:
    """Add the column `output`, with an array of each text's names. A null text has a null."""
    _check_is_new(frame, output)
    lemmatizer = lemmatizer or mwe_lemma.load()
    lemmatizer.find_names("")  # a model with no finder is to raise here, and not in a worker
    packed = pickle.dumps(lemmatizer)

    def find(batches: Iterator[pd.Series]) -> Iterator[pd.Series]:
        loaded = pickle.loads(packed)
        for texts in batches:
            names = [list(map(_as_struct, loaded.find_names(own))) for own in texts.fillna("")]
            yield pd.Series(names, texts.index, dtype=object).where(texts.notna(), None)

    function = pandas_udf(find, f"array<{_NAME}>")  # type: ignore[call-overload]
    return frame.withColumn(output, function(_text_column(frame, text)))


def _as_struct(name: mwe_lemma.Name) -> dict[str, Any]:
    mentions = [
        {"form": own.form, "lemma": own.lemma, "start": own.start, "end": own.end}
        for own in name.mentions
    ]
    return {
        "lemma": name.lemma,
        "kind": name.kind,
        "confidence": name.confidence,
        "mentions": mentions,
    }


def _check_is_new(frame: DataFrame, output: str) -> None:
    if output.lower() in [name.lower() for name in frame.columns]:
        raise ValueError(f"the DataFrame already has a column {output!r}; choose another `output`")


def _text_column(frame: DataFrame, name: str) -> Column:
    """Spark reads `a.b` as a field of the struct `a`, so a column's own name has to be quoted."""
    if name.lower() in [column.lower() for column in frame.columns]:
        escaped = name.replace("`", "``")
        name = f"`{escaped}`"
    return frame[name].cast("string")
