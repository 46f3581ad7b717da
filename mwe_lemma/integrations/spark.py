"""A lemma column for a Spark DataFrame (the `spark` extra)."""

import pickle
from collections.abc import Iterator

import pandas as pd
from pyspark.sql import Column, DataFrame, functions
from pyspark.sql.pandas.functions import pandas_udf

import mwe_lemma
from mwe_lemma.arguments import Number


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
    if not context and "context" in names:
        context = "context"
    # It is a few bytes that name the model. A worker process loads it once, for all its tasks.
    packed = pickle.dumps(lemmatizer or mwe_lemma.load())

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


def _text_column(frame: DataFrame, name: str) -> Column:
    """Spark reads `a.b` as a field of the struct `a`, so a column's own name has to be quoted."""
    if name.lower() in [column.lower() for column in frame.columns]:
        escaped = name.replace("`", "``")
        name = f"`{escaped}`"
    return frame[name].cast("string")
