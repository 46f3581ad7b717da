"""The interfaces that read a file: `table`, `text`, `names` and `terms`."""

import csv
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.interfaces.inputs import Task
from mwe_lemma.formats.cg import Cohort, Reading


def command_for(task: Task, kind: str, folder: Path) -> list[str]:
    """Write the task's items into the folder, and give the command that answers them as `kind`."""
    path, output = folder / f"in.{kind}", folder / f"out.{kind}"
    arguments: list[str | Path]
    if task.call == "phrases":
        _write_table(path, ["context", "phrase"], task.items)
        arguments = ["table", path, output]
    elif task.call == "inflections":
        _write_table(path, ["id", "phrase"], list(enumerate(task.items)))
        arguments = ["table", path, output, "--case", "loc"]
    elif task.call == "words":
        lines = _conllu(task.items) if kind == "conllu" else _cg(task)
        path.write_text("".join(lines), "utf-8")
        arguments = ["text", path, "-o", output]
    elif task.call == "text":
        (folder / "in.txt").write_text("\n\n".join(task.items), "utf-8")
        arguments = ["text", folder / "in.txt", "-o", output]
    else:
        _write_table(path, ["id", "text"], list(enumerate(task.items)))
        arguments = [task.call, path, "-o", output]
    return [sys.executable, "-m", "mwe_lemma", *map(str, arguments), "--model", task.model]


def _write_table(path: Path, header: list[str], rows: list[Any]) -> None:
    objects = [dict(zip(header, row, strict=True)) for row in rows]
    if path.suffix == ".jsonl":
        lines = (json.dumps(own, ensure_ascii=False) + "\n" for own in objects)
        path.write_text("".join(lines), "utf-8")
    elif path.suffix == ".parquet":
        from pyarrow import Table, parquet

        parquet.write_table(Table.from_pylist(objects), path)
    elif path.suffix == ".xlsx":
        import openpyxl

        workbook = openpyxl.Workbook()
        for row in header, *rows:
            workbook.active.append(row)
        workbook.save(path)
    else:
        with path.open("w", encoding="utf-8", newline="") as file:
            separator = "," if path.suffix == ".csv" else "\t"
            csv.writer(file, delimiter=separator).writerows([header, *rows])


def _conllu(sentences: list[list[str]]) -> Iterator[str]:
    for words in sentences:
        for number, form in enumerate(words, 1):
            yield "\t".join([str(number), form, *"________"]) + "\n"
        yield "\n"


def _cg(task: Task) -> Iterator[str]:
    for words in task.items:
        for number, form in enumerate(words, 1):
            cohort, end = Cohort.of(form), ["<<<"] if number == len(words) else []
            cohort.readings = [
                Reading(lemma, tag.split("|") + end) for lemma, tag in task.readings[form]
            ]
            yield str(cohort)
