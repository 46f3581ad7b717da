"""Parquet. Written again, its columns pass through as they are, with their types."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa
from pyarrow import parquet

from mwe_lemma.formats.columns import Columns
from mwe_lemma.formats.header import Row
from mwe_lemma.formats.sheets.sheet import (
    Answer,
    Answered,
    Book,
    Records,
    Schema,
    Sheet,
    cell_text,
    named_places,
)

_BATCH = 16_384  # rows
_TYPES = {str: pa.string(), int: pa.int64(), float: pa.float64(), tuple: pa.list_(pa.string())}


class _Cells:
    """A row's cells. A column is made Python values only if one of its cells is asked for."""

    def __init__(self, values_of: Callable[[int], list[Any]], width: int, place: int) -> None:
        self._values_of, self._width, self._place = values_of, width, place

    def __len__(self) -> int:
        return self._width

    def __getitem__(self, column: int | slice) -> Any:
        if isinstance(column, slice):
            return [self[place] for place in range(self._width)[column]]
        return self._values_of(column)[self._place]


def _values(batch: pa.RecordBatch, place: int) -> list[Any]:
    column = batch.column(place)
    if getattr(column.type, "unit", "") == "ns":  # Python's own times have no nanoseconds
        column = column.cast(pa.string())
    return list(column.to_pylist())


def read(path: Path, kind: str | None, columns: Columns, code_page: str | None) -> Book:
    try:
        file = parquet.ParquetFile(path, buffer_size=1 << 20, pre_buffer=False)
    except pa.ArrowException as error:
        raise ValueError(f"{path} is not a whole Parquet file") from error
    header = file.schema_arrow.names
    sheet = Sheet(
        path=path,
        kind="parquet",
        header=header,
        places=named_places(columns, header, path),
        rows=_rows(file),
        layout=file.schema_arrow,
        size=file.metadata.num_rows,
    )
    return Book([sheet])


def _rows(file: parquet.ParquetFile) -> Iterator[Row]:
    done = 0
    for batch in file.iter_batches(_BATCH, use_threads=False):
        values_of, width = cache(partial(_values, batch)), batch.num_columns
        for place in range(len(batch)):
            yield Row(done + place + 1, _Cells(values_of, width, place), batch)
        done += len(batch)


def write(path: Path, kind: str, sheet: Sheet, rows: Answered) -> None:
    """Another format's cells become text, since its columns may mix types."""
    if sheet.kind == kind:
        schema, batches = sheet.layout, _own_batches(rows)
    else:
        schema = pa.schema([(name, pa.string()) for name in sheet.headings()])
        batches = _text_batches(sheet, rows)
    lemma, confidence = sheet.new_names()
    schema = schema.append(pa.field(lemma, pa.string())).append(pa.field(confidence, pa.float64()))
    with parquet.ParquetWriter(path, schema) as writer:
        for columns, answers in batches:
            lemmas = [answer[0] if answer else None for answer in answers]
            confidences = [answer[1] if answer else None for answer in answers]
            writer.write_batch(pa.record_batch([*columns, lemmas, confidences], schema=schema))


def write_records(path: Path, kind: str, schema: Schema, records: Records) -> None:
    fields = pa.schema([(name, _TYPES[own]) for name, own in schema.items()])
    remaining = iter(records)
    with parquet.ParquetWriter(path, fields) as writer:
        while chunk := list(islice(remaining, _BATCH)):
            writer.write_batch(pa.record_batch(list(zip(*chunk, strict=True)), schema=fields))


def _own_batches(rows: Answered) -> Iterator[tuple[list[Any], list[Answer]]]:
    """The batches as they were read, each with its rows' answers."""
    answers = []
    for row, answer in rows:
        answers.append(answer)
        if len(answers) == len(row.original):
            yield row.original.columns, answers
            answers = []


def _text_batches(sheet: Sheet, rows: Answered) -> Iterator[tuple[list[Any], list[Answer]]]:
    remaining = iter(rows)
    while chunk := list(islice(remaining, _BATCH)):
        texts = [map(cell_text, sheet.fitted(row)) for row, _ in chunk]
        yield list(zip(*texts, strict=True)), [answer for _, answer in chunk]
