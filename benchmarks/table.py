"""How `mwe-lemma table` scales with rows and with cores.

    python benchmarks/table.py DATA/pl/poleval

The rows are PolEval's phrases with their contexts, over and over, as a CSV file.
"""

import argparse
import csv
import sys
import tempfile
import time
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from subprocess import DEVNULL

import psutil

from mwe_lemma.text.mentions import last_words
from poleval.gold import read_gold


def run(path: Path, jobs: int) -> tuple[float, float]:
    """Seconds, and the peak of all its processes' memory together in MB."""
    start, peak = time.perf_counter(), 0
    command = [sys.executable, "-m", "mwe_lemma", "table", path, path.with_name("out.csv")]
    process = psutil.Popen([*command, "--jobs", str(jobs)], stderr=DEVNULL)
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, sum(p.memory_info().rss for p in [process, *process.children()]))
        time.sleep(0.2)
    if process.returncode:
        raise SystemExit("mwe-lemma table failed")
    return time.perf_counter() - start, peak / 2**20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("poleval", type=Path, help="the task's folder, with index.tsv")
    mentions = [phrase.example.mention for phrase in read_gold(parser.parse_args().poleval)]
    pairs = [(last_words(mention.left, 8), mention.phrase) for mention in mentions]
    print("| rows | processes | seconds | rows a second | peak memory, MB |\n|--:|--:|--:|--:|--:|")
    for rows, jobs in (100_000, 2), (1_000_000, 2), (1_000_000, 1):
        with tempfile.TemporaryDirectory() as folder:
            with (path := Path(folder, "in.csv")).open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows([("context", "phrase"), *islice(cycle(pairs), rows)])
            seconds, peak = run(path, jobs)
        print(
            f"| {rows} | {jobs} | {seconds:.0f} | {rows / seconds:.0f} | {peak:.0f} |", flush=True
        )


if __name__ == "__main__":
    main()
