"""The name finder's accuracy, speed and memory, beside spaCy's pl_core_news_md.

python benchmarks/names.py DATA/pl [--spacy-python PYTHON] [--only accuracy|poleval|speed|scale]
"""

import argparse
import gzip
import json
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations, cycle
from pathlib import Path
from typing import NamedTuple

from mwe_lemma.evaluation.name_scores import NameScores, TypedSpan, score_sets, scored_spans
from mwe_lemma.training.names.corpora import slavicner_rows

POLEVAL_KINDS = {"persName": "PER", "orgName": "ORG", "placeName": "LOC", "geogName": "LOC"}
ONE_THREAD = os.environ | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
STREAMING = """
import sys, time, mwe_lemma
lemmatizer = mwe_lemma.load(sys.argv[1])
lemmatizer.find_names("Jan Nowak był w Łodzi.")
start = time.process_time()
with open(sys.argv[2], encoding="utf-8") as file:
    mwe_lemma.merge_names([lemmatizer.stream_names(file)])
print(time.process_time() - start)
"""


class Row(NamedTuple):
    start: int
    end: int
    kind: str
    lemma: str
    name: object  # what its name's other mentions have too


class System(NamedTuple):
    title: str
    python: str
    model: str

    def find(self, texts: Sequence[str]) -> tuple[list[list[Row]], float]:
        """With the processor's seconds, loading apart."""
        command = [self.python, str(Path(__file__).with_name("names_worker.py")), self.model]
        output = subprocess.check_output(
            command, input=json.dumps(texts), text=True, env=ONE_THREAD
        )
        answer = json.loads(output)
        return [[Row(*row) for row in rows] for rows in answer["texts"]], answer["seconds"]


def read_topic(data: Path, topic: str) -> tuple[list[str], list[list[Row]]]:
    texts, gold = [], []
    for path in sorted((data / "slavicner" / "ner" / topic / "pl").glob("*.tsv")):
        text, rows = slavicner_rows(path)
        texts.append(text)
        gold.append([Row(int(row[0]), int(row[1]), row[4], row[3], row[5]) for row in rows])
    return texts, gold


def spans(found: list[Row], gold: list[Row]) -> tuple[set[TypedSpan], set[TypedSpan]]:
    return scored_spans([row[:3] for row in found], {row[:3] for row in gold})


def lemmas(found: list[Row], gold: list[Row]) -> tuple[set[str], set[str]]:
    own, right = spans(found, gold)
    return (
        {" ".join(row.lemma.lower().split()) for row in found if row[:3] in own},
        {" ".join(row.lemma.lower().split()) for row in gold if row[:3] in right},
    )


def pairs(rows: Iterable[Row]) -> set[object]:
    by_name = defaultdict(list)
    for row in sorted(rows):
        by_name[row.name].append(row[:2])
    return {pair for own in by_name.values() for pair in combinations(own, 2)}


def person_pairs(
    found: list[Row], gold: list[Row], strict: bool
) -> tuple[set[object], set[object]]:
    """Nations are no persons. Unless `strict`, only mentions that both sides have count."""
    people = [row for row in gold if str(row.name).startswith("PER")]
    bounds = {row[:2] for row in people}
    if strict:
        nations = {row[:2] for row in gold if row.kind == "PER"} - bounds
        return pairs(r for r in found if r.kind == "PER" and r[:2] not in nations), pairs(people)
    both = bounds & {row[:2] for row in found}
    return pairs(r for r in found if r[:2] in both), pairs(r for r in people if r[:2] in both)


def accuracy(data: Path, systems: Sequence[System], topic: str) -> None:
    texts, gold = read_topic(data, topic)
    print(f"\n| F1 on {topic} | typed spans | sets of lemmas | pairs, of mentions found | of all |")
    print("|---|--:|--:|--:|--:|")
    for system in systems:
        sides = list(zip(system.find(texts)[0], gold, strict=True))
        scores: list[NameScores] = [
            score_sets(spans(*own) for own in sides),
            score_sets(lemmas(*own) for own in sides),
            score_sets(person_pairs(*own, strict=False) for own in sides),
            score_sets(person_pairs(*own, strict=True) for own in sides),
        ]
        print(f"| {system.title} | {' | '.join(f'{own.f1:.1f}' for own in scores)} |")


def read_poleval(data: Path) -> tuple[list[str], list[set[TypedSpan]]]:
    """The outermost people, organisations and places, less derived words in lower case."""
    texts, gold = [], []
    with gzip.open(data / "ner" / "poleval2018-test.jsonl.gz", "rt", encoding="utf-8") as file:
        for item in map(json.loads, file):
            if not item["scored"]:
                continue
            marked = {
                (entity["spans"][0][0], entity["spans"][-1][1], POLEVAL_KINDS[kind])
                for entity in item["entities"]
                if (kind := entity["type"].partition("_")[0]) in POLEVAL_KINDS
            }
            outermost, reached = set(), 0
            for start, end, kind in sorted(marked, key=lambda own: (own[0], -own[1], own[2])):
                if end > reached and not item["text"][start:end].islower():
                    outermost.add((start, end, kind))
                reached = max(reached, end)
            texts.append(item["text"])
            gold.append(outermost)
    return texts, gold


def poleval(data: Path, systems: Sequence[System]) -> None:
    texts, gold = read_poleval(data)
    print("\n| PolEval 2018 | precision | recall | F1 | F1 of the bounds alone | seconds |")
    print("|---|--:|--:|--:|--:|--:|")
    for system in systems:
        found, seconds = system.find(texts)
        sides = [
            scored_spans([r[:3] for r in rows], own) for rows, own in zip(found, gold, strict=True)
        ]
        typed = score_sets(sides)
        bounds = score_sets(({s[:2] for s in own}, {s[:2] for s in right}) for own, right in sides)
        cells = [typed.precision, typed.recall, typed.f1, bounds.f1, seconds]
        print(f"| {system.title} | {' | '.join(f'{cell:.1f}' for cell in cells)} |")


def speed(data: Path, systems: Sequence[System], topic: str) -> None:
    texts, _ = read_topic(data, topic)
    words = sum(len(text.split()) for text in texts)
    seconds = [system.find(texts)[1] for system in systems]
    print(f"\n| {topic}, one thread | words a second | times the last |\n|---|--:|--:|")
    for system, own in zip(systems, seconds, strict=True):
        print(f"| {system.title} | {words / own:,.0f} | {seconds[-1] / own:.1f} |")


def scale(data: Path, model: str) -> None:
    """One file of news, Wikipedia and books, through `stream_names` and `merge_names`."""
    sources = []
    for name in ("leipzig-news", "wikipedia-poquad", "kwjp"):
        with gzip.open(data / "raw" / f"{name}.txt.gz", "rt", encoding="utf-8") as source:
            sources.append(cycle(source.readlines()))
    print("\n| MB of text | seconds | peak memory, MB |\n|--:|--:|--:|")
    for megabytes in (1, 10):
        with tempfile.NamedTemporaryFile("w", encoding="utf-8") as file:
            for lines in cycle(sources):
                file.write(next(lines))
                if file.tell() >= megabytes * 10**6:
                    break
            file.flush()
            command = [sys.executable, "-c", STREAMING, model, file.name]
            with subprocess.Popen(command, stdout=subprocess.PIPE, env=ONE_THREAD) as process:
                assert process.stdout is not None
                seconds = float(process.stdout.read())
                usage = os.wait4(process.pid, 0)[2]
        peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        print(f"| {megabytes} | {seconds:.1f} | {peak:.0f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with slavicner/, ner/ and raw/")
    parser.add_argument("--model", default="pl", help="a name finder's folder")
    parser.add_argument("--topic", default="nord_stream")
    parser.add_argument("--spacy-python", help="a Python that has spaCy and pl_core_news_md")
    parser.add_argument("--only", choices=["accuracy", "poleval", "speed", "scale"])
    arguments = parser.parse_args()
    systems = [System("mwe-lemma", sys.executable, arguments.model)]
    if arguments.spacy_python:
        systems.append(System("spaCy", arguments.spacy_python, "spaCy"))
    if arguments.only in (None, "accuracy"):
        accuracy(arguments.data, systems, arguments.topic)
    if arguments.only in (None, "poleval"):
        poleval(arguments.data, systems)
    if arguments.only in (None, "speed"):
        speed(arguments.data, systems, arguments.topic)
    if arguments.only in (None, "scale"):
        scale(arguments.data, arguments.model)


if __name__ == "__main__":
    main()
