"""Which interfaces each feature has, and the table of their speeds."""

import argparse
import os
import sys
from pathlib import Path

from benchmarks import interfaces
from benchmarks.interfaces import callers
from benchmarks.interfaces.cores import print_cores
from benchmarks.interfaces.inputs import Task, read_tasks
from benchmarks.interfaces.timing import Interface, Timing, time_caller, time_command

_CALLERS: dict[str, Interface] = {
    "library": callers.library,
    "service": callers.service,
    "spaCy": callers.spacy_component,
    "Spark": callers.spark,
}
# Any other interface is the command, and is named for the format that it writes.
_INTERFACES = {
    "phrases": ["csv", "tsv", "jsonl", "parquet", "xlsx", "service", "spaCy", "Spark"],
    "words": ["conllu", "cg", "service", "spaCy"],
    "raw text": ["conllu", "cg", "service"],
    "inflection": ["csv", "service", "Spark"],
    "names": ["csv", "service", "spaCy", "Spark"],
    "terms": ["csv", "service"],
    "T5": ["csv", "service"],
}
_SINGLE_CALLS = {"raw text": 60, "names": 25, "terms": 10, "T5": 5}  # and otherwise 300


def time_of(feature: str, interface: str, task: Task) -> Timing:
    if interface not in _CALLERS:
        return time_command(interface, task)
    singles = 0 if interface == "Spark" else _SINGLE_CALLS.get(feature, 300)
    return time_caller(_CALLERS[interface], task, singles)


def row(feature: str, interface: str, task: Task, own: Timing, library: Timing) -> str:
    single = ["", ""]
    if own.single and library.single:
        single = [f"{1000 * own.single:.2f}", f"{library.single / own.single:.0%}"]
    large = [f"{task.size() / own.large:,.0f}", f"{library.large / own.large:.0%}"]
    name = interface if interface in _CALLERS else f"command, `.{interface}`"
    first = feature if own is library else ""
    return f"| {' | '.join([first, name, f'{own.first:.1f}', *single, *large])} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=interfaces.__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--t5", type=Path, metavar="MODEL", help="a T5 model's folder")
    parser.add_argument("--only", nargs="+", default=[], metavar="WORD")
    parser.add_argument("--repeat", type=int, default=1, metavar="N")
    arguments = parser.parse_args()
    os.environ.update(
        OMP_NUM_THREADS="1", PYSPARK_PYTHON=sys.executable, SPARK_LOCAL_IP="127.0.0.1"
    )
    tasks, only = read_tasks(arguments.data, arguments.t5), set(arguments.only)

    print(
        "| feature | interface | first answer, s | one item a call, ms | share "
        "| large input, per second | share |"
    )
    print("|---|---" + "|--:" * 5 + "|")
    for feature, task in tasks.items():
        chosen = [name for name in _INTERFACES[feature] if not only or only & {feature, name}]
        if not chosen:
            continue
        library = time_of(feature, "library", task)
        print(row(feature, "library", task, library, library), flush=True)
        for name in chosen:
            print(row(feature, name, task, time_of(feature, name, task), library), flush=True)
    if not only or "cores" in only:
        print()
        print_cores(tasks, arguments.repeat)


if __name__ == "__main__":
    main()
