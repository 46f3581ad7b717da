"""Speed and memory of Polish phrase lemmatisation, beside spaCy's pl_core_news_md.

    python benchmarks/phrases.py DATA/pl/poleval [--spacy-python PYTHON]

Every measurement is a fresh process with one thread, so no cache is warm. Both systems get the
validation phrases, each with its own sentence up to the phrase.
"""

import argparse
import json
import statistics
import sys
from pathlib import Path

from processes import measure

from poleval.gold import read_gold
from poleval.versions import make_version


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("poleval", type=Path, help="the task's folder, with index.tsv")
    parser.add_argument("--spacy-python", default=sys.executable, help="a Python that has spaCy")
    parser.add_argument("--repeats", type=int, default=3, help="the median of so many is given")
    arguments = parser.parse_args()

    _, validation = make_version(read_gold(arguments.poleval), "1.2")
    mentions = [phrase.example.mention for phrase in validation]
    pairs = json.dumps([(m.left.rpartition("\n")[2].strip(), m.phrase) for m in mentions])
    pythons = {"mwe-lemma": sys.executable, "spacy": arguments.spacy_python}
    runs: dict[str, list[dict[str, float]]] = {system: [] for system in pythons}
    for _ in range(arguments.repeats):
        for system, python in pythons.items():
            batch, single = (measure(python, system, mode, pairs) for mode in ("batch", "single"))
            runs[system].append(batch | single)

    print(f"| {len(mentions)} phrases | mwe-lemma | spaCy | ratio |\n|---|--:|--:|--:|")
    for name in runs["spacy"][0]:
        own, peer = (statistics.median(run[name] for run in runs[system]) for system in pythons)
        print(f"| {name} | {own:.2f} | {peer:.2f} | {own / peer:.2f} |")


if __name__ == "__main__":
    main()
