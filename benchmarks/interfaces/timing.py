"""One interface's processor time for one task, always in a new process."""

import multiprocessing
import subprocess
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import AbstractContextManager
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage
from typing import TYPE_CHECKING, Any, NamedTuple

from benchmarks.interfaces.callers import Caller

if TYPE_CHECKING:  # the new process is to import only what its interface does
    from benchmarks.interfaces.inputs import Task

Interface = Callable[[str, str], AbstractContextManager[Caller]]


class Timing(NamedTuple):
    first: float  # seconds from a new process to the first item's answer
    single: float | None  # seconds for a later call with one item
    large: float  # seconds for all the items, past the start


def time_caller(interface: Interface, task: "Task", singles: int) -> Timing:
    """The first `singles` items are asked for one by one, and then all the items at once."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(
            _time_here, interface, task.call, task.model, task.items, singles
        ).result()


def _time_here(
    interface: Interface, call: str, model: str, items: list[Any], singles: int
) -> Timing:
    with interface(call, model) as caller:
        caller.prepare(items[:1])()
        first = caller.seconds()
        calls = [caller.prepare([item]) for item in items[1 : singles + 1]]
        start = caller.seconds()
        for work in calls:
            work()
        single = (caller.seconds() - start) / singles if singles else None
        work = caller.prepare(items)
        start = caller.seconds()
        work()
        return Timing(first, single, caller.seconds() - start)


def time_command(kind: str, task: "Task") -> Timing:
    from benchmarks.interfaces.commands import command_for

    seconds = []
    for own in task._replace(items=task.items[:1]), task:
        with tempfile.TemporaryDirectory() as folder:
            command = command_for(own, kind, Path(folder))
            start = children_seconds()
            subprocess.run([*command, "--jobs", "1"], check=True, stderr=subprocess.DEVNULL)
            seconds.append(children_seconds() - start)
    return Timing(seconds[0], None, seconds[1] - seconds[0])


def children_seconds() -> float:
    usage = getrusage(RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
