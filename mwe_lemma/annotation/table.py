"""Answering a table's rows in order, on several cores, with few of them in memory."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from mwe_lemma.annotation.tasks import Pairs, Task
from mwe_lemma.annotation.workers import in_order
from mwe_lemma.arguments import MAX_PHRASE_LENGTH
from mwe_lemma.formats.columns import filled
from mwe_lemma.formats.header import Row
from mwe_lemma.formats.sheets.sheet import Answer, Formula, Sheet

_CHUNK = 2048  # rows
# What Excel shows for a formula that failed: in English, Polish, Norwegian, Czech and Russian.
_ERROR_VALUES = frozenset(
    "#N/A #REF! #VALUE! #NAME? #DIV/0! #NUM! #NULL! #SPILL! #CALC! "
    "#N/D #N/D! #ADR! #ARG! #NAZWA? #DZIEL/0! #LICZBA! #ZERO! #I/T #VERDI! #NAVN? "
    "#NENÍ_K_DISPOZICI #ODKAZ! #HODNOTA! #NÁZEV? #DĚLENÍ_NULOU! #ČÍSLO! "
    "#Н/Д #ССЫЛКА! #ЗНАЧ! #ИМЯ? #ДЕЛ/0! #ЧИСЛО! #ПУСТО!".split()
)


class _Question(NamedTuple):
    row: Row
    detail: str
    phrase: str
    fault: str | None


def answer_rows(
    task: Task, sheet: Sheet, jobs: int, report: Callable[[int, str], None]
) -> Iterator[tuple[Row, Answer]]:
    """`report` is told of each row that can't be answered, which gets confidence 0."""
    waiting: deque[list[_Question]] = deque()

    def chunks() -> Iterator[Pairs]:
        while questions := [_question(task, sheet, row) for row in islice(sheet.rows, _CHUNK)]:
            waiting.append(questions)
            yield [(q.detail, q.phrase) for q in questions if q.phrase and not q.fault]

    for chunk in in_order(task, chunks(), jobs):
        answers = iter(chunk)
        for row, _, phrase, fault in waiting.popleft():
            if fault:
                report(row.number, fault)
                yield row, (phrase, 0.0)
            elif phrase:
                yield row, next(answers)
            else:
                yield row, None


def _question(task: Task, sheet: Sheet, row: Row) -> _Question:
    [detail_name] = task.columns.optional
    phrase, detail = sheet.cell(row, "phrase"), sheet.cell(row, detail_name)
    formulas = [cell for cell in (phrase, detail) if isinstance(cell, Formula)]
    fault = sheet.fault(row) if sheet.fault else None
    if any(isinstance(cell, list | dict | bytes | bool) for cell in (phrase, detail)):
        fault = f"its phrase or {detail_name} is not text"
    elif formulas:
        fault = formulas[0].fault
    elif filled(row.cells[len(sheet.header) :]):
        fault = "it has more cells than the header has columns"
    elif len(_text(phrase)) > MAX_PHRASE_LENGTH:
        fault = f"its phrase has over {MAX_PHRASE_LENGTH} characters"
    try:
        return _Question(row, task.detail(_text(detail)), _text(phrase), fault)
    except ValueError as error:
        return _Question(row, "", _text(phrase), fault or str(error))


def _text(cell: Any) -> str:
    """NaN is how pandas writes a missing value."""
    if cell is None or (isinstance(cell, float) and math.isnan(cell)):
        return ""
    text = str(cell).strip()
    return "" if text in _ERROR_VALUES else text
