"""Parquet. Written again, its columns pass through as they are, with their types."""

from collections.abc import Iterator
from itertools import groupby, islice
from pathlib import Path
from typing import Any

import pyarrow as pa
from pyarrow import parquet

from mwe_lemma.formats.sheets.sheet import Answered, Names, Row, Sheet, Wanted, cell_text

_BATCH = 16_384  # rows


class _Cells:
    """A row's cells, each made a Python value only if it is asked for."""

    def __init__(self, batch: pa.RecordBatch, place: int) -> None:
        self._batch, self._place = batch, place

    def __len__(self) -> int:
        return int(self._batch.num_columns)

    def __getitem__(self, column: int | slice) -> Any:
        if isinstance(column, slice):
            return [self[place] for place in range(len(self))[column]]
        cell = self._batch.column(column)[self._place]
        # Python's own times have no nanoseconds.
        return (cell.cast(pa.string()) if getattr(cell.type, "unit", "") == "ns" else cell).as_py()


def read(path: Path, kind: str | None, wanted: Wanted) -> Sheet:
    try:
        file = parquet.ParquetFile(path, buffer_size=1 << 20, pre_buffer=False)
    except pa.ArrowException as error:
        raise ValueError(f"{path} is not a whole Parquet file") from error
    header = file.schema_arrow.names
    columns = wanted.among(header, path)
    return Sheet(
        path, "parquet", header, columns, _rows(file), file.schema_arrow, file.metadata.num_rows
    )


def _rows(file: parquet.ParquetFile) -> Iterator[Row]:
    done = 0
    for batch in file.iter_batches(_BATCH, use_threads=False):
        for place in range(len(batch)):
            yield Row(done + place + 1, _Cells(batch, place), batch)
        done += len(batch)


def write(path: Path, kind: str, sheet: Sheet, names: Names, rows: Answered) -> None:
    """Another format's cells become text, since its columns may mix types."""
    same = sheet.kind == kind
    schema = sheet.layout if same else pa.schema([(name, pa.string()) for name in sheet.headings()])
    schema = schema.append(pa.field(names[0], pa.string())).append(pa.field(names[1], pa.float64()))
    remaining = iter(rows)
    if same:
        chunks = (list(chunk) for _, chunk in groupby(rows, lambda pair: id(pair[0].original)))
    else:
        chunks = (chunk for chunk in iter(lambda: list(islice(remaining, _BATCH)), []))
    with parquet.ParquetWriter(path, schema) as writer:
        for chunk in chunks:
            if same:
                columns = chunk[0][0].original.columns
            else:
                columns = [
                    *zip(*(map(cell_text, sheet.fitted(row)) for row, _ in chunk), strict=True)
                ]
            added = zip(*(answer or (None, None) for _, answer in chunk), strict=True)
            writer.write_batch(pa.record_batch([*columns, *added], schema=schema))
