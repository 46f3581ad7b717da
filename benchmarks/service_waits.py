"""The wait of a one-phrase request beside two of the heaviest requests that each endpoint allows.

python -m benchmarks.service_waits
"""

import json
import statistics
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from random import Random
from typing import Any

from benchmarks.interfaces.callers import post, serving
from mwe_lemma.service import limits

ONE_PHRASE = json.dumps({"phrases": [{"context": "Pracuje w", "phrase": "Ministerstwie Nauki"}]})


def wait_for(connection: HTTPConnection, path: str, body: str) -> float:
    start = time.perf_counter()
    post(connection, path, body)
    return time.perf_counter() - start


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
    with serving(*(f"--lang={code}" for code in languages)) as (process, port):
        connection = HTTPConnection("127.0.0.1", port)
        alone = statistics.median(wait_for(connection, "phrases", ONE_PHRASE) for _ in range(100))
        for language in languages:
            for path in "phrases", "spans", "words", "text":
                bodies = [heaviest_body(path, language, chance) for _ in range(2)]
                waits, both = wait_beside(port, path, bodies)
                median = statistics.median(waits)
                print(
                    f"| `/v1/{path}` | {language} | {both:.1f} | {1000 * median:.0f} "
                    f"| {1000 * max(waits):.0f} | {median / alone:.1f} "
                    f"| {process.memory_info().rss / 2**20:.0f} |"
                )


def wait_beside(port: int, path: str, bodies: Sequence[str]) -> tuple[list[float], float]:
    """A phrase's waits for as long as the heavy requests last, and how long that is."""
    connection, waits = HTTPConnection("127.0.0.1", port), []
    with ThreadPoolExecutor(len(bodies)) as pool:
        heavy = [
            pool.submit(wait_for, HTTPConnection("127.0.0.1", port), path, body) for body in bodies
        ]
        while not all(request.done() for request in heavy):
            waits.append(wait_for(connection, "phrases", ONE_PHRASE))
            time.sleep(0.05)
    return waits, max(request.result() for request in heavy)


if __name__ == "__main__":
    print_waits()
