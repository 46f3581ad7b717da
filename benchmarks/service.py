"""The service under 64 clients, beside the library on the same phrases; then the wait of a
one-phrase request beside two of the heaviest requests that each endpoint allows.

    python benchmarks/service.py DATA/pl/poleval

Without the data, only the wait is measured. The first row of speeds warms the service's caches, as
a first pass does the library's, and every reply in those rows is compared with the library's.
"""

import argparse
import contextlib
import http.client
import json
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import psutil

import mwe_lemma
from mwe_lemma.service import limits
from mwe_lemma.text.mentions import last_words
from poleval.gold import read_gold

ONE_PHRASE = json.dumps({"phrases": [{"context": "Pracuje w", "phrase": "Ministerstwie Nauki"}]})


class Case(NamedTuple):
    item: dict[str, str]
    answer: tuple[str, float]  # the library's lemma and confidence


class Service(NamedTuple):
    process: psutil.Popen
    port: int

    def connect(self) -> http.client.HTTPConnection:
        return http.client.HTTPConnection("127.0.0.1", self.port)

    def megabytes(self) -> float:
        return float(self.process.memory_info().rss / 2**20)


@contextlib.contextmanager
def serving(*languages: str) -> Iterator[Service]:
    command = [sys.executable, "-m", "mwe_lemma", "serve", "--port", "0"]
    command += [f"--lang={language}" for language in languages]
    with psutil.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = process.stderr.readline().rstrip("/\n")
            yield Service(process, int(address.rpartition(":")[2]))
        finally:
            process.terminate()


def post(connection: http.client.HTTPConnection, path: str, body: str) -> tuple[bytes, float]:
    """The reply, and the seconds that it took. A refusal ends the benchmark."""
    start = time.perf_counter()
    connection.request("POST", f"/v1/{path}", body, {"Content-Type": "application/json"})
    response = connection.getresponse()
    reply = response.read()
    if response.status != 200:
        raise ValueError(reply.decode())
    return reply, time.perf_counter() - start


def run_client(
    service: Service, cases: Sequence[Case], size: int, until: float, seed: int
) -> list[float]:
    """One client's waiting times."""
    connection, chance, times = service.connect(), Random(seed), []
    while time.perf_counter() < until:
        first = chance.randrange(len(cases) - size)
        asked = cases[first : first + size]
        body = json.dumps({"phrases": [case.item for case in asked]})
        reply, seconds = post(connection, "phrases", body)
        times.append(seconds)
        results = json.loads(reply)["results"]
        answers = [(result["lemma"], result["confidence"]) for result in results]
        if answers != [case.answer for case in asked]:
            raise ValueError("the service's answer is not the library's")
    return times


def print_speeds(poleval: Path) -> None:
    mentions = [phrase.example.mention for phrase in read_gold(poleval)]
    pairs = [(last_words(mention.left, 8), mention.phrase) for mention in mentions]
    lemmatizer = mwe_lemma.load("pl")
    results = lemmatizer.lemmatize_phrases(pairs)
    cases = [
        Case({"context": context, "phrase": phrase}, (result.lemma, result.confidence))
        for (context, phrase), result in zip(pairs, results, strict=True)
    ]
    start = time.perf_counter()
    lemmatizer.lemmatize_phrases(pairs)
    library_speed = len(pairs) / (time.perf_counter() - start)
    print(f"the library: {library_speed:.0f} phrases a second\n")

    print(
        "| clients | phrases a request | seconds | phrases a second | of the library's | p50, ms "
        "| p99, ms | memory after, MB |\n" + "|--:" * 8 + "|"
    )
    with serving("pl") as service:
        for clients, size, seconds in (64, 100, 10), (64, 100, 60), (64, 1, 10), (1, 1, 5):
            start = time.perf_counter()
            with ThreadPoolExecutor(clients) as pool:
                runs = [
                    pool.submit(run_client, service, cases, size, start + seconds, seed)
                    for seed in range(clients)
                ]
            times = [wait for run in runs for wait in run.result()]
            speed = len(times) * size / (time.perf_counter() - start)
            percentiles = statistics.quantiles(times, n=100)
            print(
                f"| {clients} | {size} | {seconds} | {speed:.0f} | {speed / library_speed:.0%} "
                f"| {1000 * percentiles[49]:.1f} | {1000 * percentiles[98]:.1f} "
                f"| {service.megabytes():.0f} |"
            )
    print()


def heaviest_body(path: str, language: str, chance: Random) -> str:
    """As many words as the limits allow. They are made up, so no cache or lexicon has them."""

    def new_words(count: int, letters: int) -> list[str]:
        return ["".join(chance.choices("abdeghiklmnorstuwz", k=letters)) for _ in range(count)]

    def new_text(count: int, letters: int) -> str:
        return " ".join(new_words(count, letters))

    items = range(limits.MOST_ITEMS)
    item_words = limits.MOST_WORDS // limits.MOST_ITEMS
    body: dict[str, Any] = {"language": language, "n_best": 10}
    if path == "phrases":
        body["phrases"] = [
            {"context": new_text(16, 20), "phrase": new_text(item_words, 20)} for _ in items
        ]
    elif path == "spans":
        body["text"] = new_text(limits.LONGEST_TEXT // 5, 4)
        body["spans"] = [[95 * item, 95 * item + 5 * item_words] for item in items]
    elif path == "words":
        sentences = range(limits.MOST_WORDS // limits.LONGEST_SENTENCE)
        body["sentences"] = [new_words(limits.LONGEST_SENTENCE, 30) for _ in sentences]
    else:
        body["text"] = new_text(limits.LONGEST_TEXT // 5, 4)
    return json.dumps(body)


def print_waits() -> None:
    print(
        "| two requests to | language | seconds for both | one phrase beside them: p50, ms "
        "| longest, ms | p50, times its wait alone | memory after, MB |\n|---|---"
        + "|--:" * 5
        + "|"
    )
    languages = "pl", "nds"  # the phrase engine, and the slowest word-level model
    chance = Random(0)
    with serving(*languages) as service:
        connection = service.connect()
        alone = statistics.median(post(connection, "phrases", ONE_PHRASE)[1] for _ in range(100))
        for language in languages:
            for path in "phrases", "spans", "words", "text":
                bodies = [heaviest_body(path, language, chance) for _ in range(2)]
                waits, both = wait_beside(service, path, bodies)
                median = statistics.median(waits)
                print(
                    f"| `/v1/{path}` | {language} | {both:.1f} | {1000 * median:.0f} "
                    f"| {1000 * max(waits):.0f} | {median / alone:.1f} "
                    f"| {service.megabytes():.0f} |"
                )


def wait_beside(service: Service, path: str, bodies: Sequence[str]) -> tuple[list[float], float]:
    """A phrase's waits for as long as the heavy requests last, and how long that is."""
    connection, waits = service.connect(), []
    with ThreadPoolExecutor(len(bodies)) as pool:
        heavy = [pool.submit(post, service.connect(), path, body) for body in bodies]
        while not all(request.done() for request in heavy):
            _, seconds = post(connection, "phrases", ONE_PHRASE)
            waits.append(seconds)
            time.sleep(0.05)
    return waits, max(request.result()[1] for request in heavy)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("poleval", type=Path, nargs="?", help="the task's folder, with index.tsv")
    arguments = parser.parse_args()
    if arguments.poleval:
        print_speeds(arguments.poleval)
    print_waits()


if __name__ == "__main__":
    main()
