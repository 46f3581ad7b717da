"""A lemma column for a Spark DataFrame (the `spark` extra)."""

import pickle
from collections.abc import Iterator

import pandas as pd
from pyspark.sql import DataFrame, functions
from pyspark.sql.pandas.functions import pandas_udf

import mwe_lemma
from mwe_lemma.phrases.number import Number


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
    names = {name.lower() for name in frame.columns}
    if output.lower() in names:
        raise ValueError(f"the DataFrame already has a column {output!r}; choose another `output`")
    context = context or ("context" if "context" in names else None)
    # It is a few bytes that name the model. A worker process loads it once, for all its tasks.
    packed = pickle.dumps(lemmatizer or mwe_lemma.load())

    def lemmatize(batches: Iterator[tuple[pd.Series, pd.Series]]) -> Iterator[pd.Series]:
        loaded = pickle.loads(packed)
        for contexts, phrases in batches:
            pairs = zip(contexts.fillna(""), phrases.fillna(""), strict=True)
            lemmas = [
                found.lemma
                for found in loaded.lemmatize_phrases(pairs, number=number, errors="keep")
            ]
            yield pd.Series(lemmas, phrases.index, dtype=object).where(phrases.notna(), None)

    columns = frame[context] if context else functions.lit(""), frame[phrase]
    function = pandas_udf(lemmatize, "string")  # type: ignore[call-overload]
    return frame.withColumn(output, function(*(column.cast("string") for column in columns)))
