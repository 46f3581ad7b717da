"""The service under 64 clients, beside the library on the same phrases.

    python benchmarks/service.py DATA/pl/poleval

The first row warms the service's caches, as a first pass does the library's.
Every reply is compared with the library's answer.
"""

import argparse
import http.client
import json
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import psutil

import mwe_lemma
from mwe_lemma.phrases.mention import last_words
from poleval.gold import read_gold

Case = tuple[dict[str, str], tuple[str, float]]  # an item of a request, and its answer


def ask(port: int, cases: Sequence[Case], size: int, until: float, seed: int) -> list[float]:
    """One client's waiting times. An error or a wrong answer ends the benchmark."""
    connection, chance, times = http.client.HTTPConnection("127.0.0.1", port), Random(seed), []
    while time.perf_counter() < until:
        first = chance.randrange(len(cases) - size)
        items, answers = zip(*cases[first : first + size], strict=True)
        body, start = json.dumps({"phrases": items}).encode(), time.perf_counter()
        connection.request("POST", "/v1/phrases", body, {"Content-Type": "application/json"})
        results = json.load(connection.getresponse())["results"]
        times.append(time.perf_counter() - start)
        if tuple((result["lemma"], result["confidence"]) for result in results) != answers:
            raise ValueError("the service's answer is not the library's")
    return times


def load(
    port: int, cases: Sequence[Case], clients: int, size: int, seconds: int
) -> tuple[float, list[float]]:
    start = time.perf_counter()
    with ThreadPoolExecutor(clients) as pool:
        runs = pool.map(lambda seed: ask(port, cases, size, start + seconds, seed), range(clients))
        times = [wait for run in runs for wait in run]
    return len(times) * size / (time.perf_counter() - start), times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("poleval", type=Path, help="the task's folder, with index.tsv")
    mentions = [phrase.example.mention for phrase in read_gold(parser.parse_args().poleval)]
    pairs = [(last_words(mention.left, 8), mention.phrase) for mention in mentions]
    lemmatizer = mwe_lemma.load("pl")
    results = lemmatizer.lemmatize_phrases(pairs)
    cases = [
        ({"context": context, "phrase": phrase}, (result.lemma, result.confidence))
        for (context, phrase), result in zip(pairs, results, strict=True)
    ]
    start = time.perf_counter()
    lemmatizer.lemmatize_phrases(pairs)
    print(
        f"the library: {(own := len(pairs) / (time.perf_counter() - start)):.0f} phrases a second\n"
    )

    print(
        "| clients | phrases a request | seconds | phrases a second | of the library's | p50, ms "
        "| p99, ms | memory after, MB |\n" + "|--:" * 8 + "|"
    )
    command = [sys.executable, "-m", "mwe_lemma", "serve", "--lang", "pl", "--port", "0"]
    with psutil.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        port = int(server.stderr.readline().rstrip("/\n").rpartition(":")[2])
        try:
            for clients, size, seconds in (64, 100, 10), (64, 100, 60), (64, 1, 10), (1, 1, 5):
                speed, times = load(port, cases, clients, size, seconds)
                cuts = statistics.quantiles(times, n=100)
                print(
                    f"| {clients} | {size} | {seconds} | {speed:.0f} | {speed / own:.0%} "
                    f"| {1000 * cuts[49]:.1f} | {1000 * cuts[98]:.1f} "
                    f"| {server.memory_info().rss / 2**20:.0f} |"
                )
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
