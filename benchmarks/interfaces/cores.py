"""One process beside one a core. These times are by the clock, so they need a quiet machine."""

import http.client
import json
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks.interfaces.callers import post, seconds_of, serving
from benchmarks.interfaces.commands import command_for
from benchmarks.interfaces.inputs import Task
from benchmarks.interfaces.timing import children_seconds
from mwe_lemma.runtime.pool import cores

_CLIENTS, _PHRASES_A_REQUEST = 16, 10


class Run(NamedTuple):
    seconds: float
    processor_seconds: float
    megabytes: float  # of all its processes together


def print_cores(tasks: dict[str, Task], repeat: int) -> None:
    phrases, text = (
        tasks[name]._replace(items=tasks[name].items * times * repeat)
        for name, times in (("phrases", 2), ("raw text", 4))
    )
    print(
        "| | input | processes | seconds | processor seconds | peak MB |\n|---|---"
        + "|--:" * 4
        + "|"
    )
    for name, size, run in (
        ("`table`", f"{phrases.size():,} rows", partial(_run_command, phrases, "csv")),
        ("`text`", f"{text.size():,} words", partial(_run_command, text, "conllu")),
        ("`serve`", f"{phrases.size():,} phrases", partial(_run_service, phrases)),
    ):
        for processes in sorted({1, cores()}):
            seconds, processor, megabytes = run(processes)
            print(
                f"| {name} | {size} | {processes} | {seconds:.1f} "
                f"| {processor:.1f} | {megabytes:.0f} |",
                flush=True,
            )


def _run_command(task: Task, kind: str, jobs: int) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        command = [*command_for(task, kind, Path(folder)), "--jobs", str(jobs)]
        start, before, peak = time.perf_counter(), children_seconds(), 0.0
        process = psutil.Popen(command, stderr=subprocess.DEVNULL)
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, _megabytes(process))
            time.sleep(0.1)
        if process.returncode:
            raise SystemExit(f"{' '.join(command)} failed")
        return Run(time.perf_counter() - start, children_seconds() - before, peak)


def _run_service(task: Task, workers: int) -> Run:
    items = [{"context": context, "phrase": phrase} for context, phrase in task.items]
    starts = range(0, len(items), _PHRASES_A_REQUEST)
    bodies = iter([json.dumps({"phrases": items[at : at + _PHRASES_A_REQUEST]}) for at in starts])

    def client(port: int) -> None:
        connection = http.client.HTTPConnection("127.0.0.1", port)
        for body in bodies:
            post(connection, "phrases", body)

    with serving("--lang", task.model, "--workers", str(workers)) as (process, port):
        start, before = time.perf_counter(), seconds_of(process)
        with ThreadPoolExecutor(_CLIENTS) as pool:
            list(pool.map(client, [port] * _CLIENTS))
        return Run(time.perf_counter() - start, seconds_of(process) - before, _megabytes(process))


def _megabytes(process: psutil.Process) -> float:
    return float(sum(own.memory_info().rss for own in [process, *process.children()]) / 2**20)
