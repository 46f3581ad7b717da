"""Accuracy and speed of every embedded model, beside the peers that are installed.

    python benchmarks/models.py DATA [--spacy-python PYTHON]

Every measurement is a fresh process with one thread, so no cache is warm. A phrase comes with its
sentence up to the phrase. Words are timed on raw text, and scored on the treebank's tokens.
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from mwe_lemma.evaluation.phrase_scores import score_phrases
from mwe_lemma.evaluation.word_scores import share
from mwe_lemma.text.spelling import plain
from mwe_lemma.words.treebank import read_treebank
from poleval.gold import read_gold
from poleval.versions import make_version

_WORKER = Path(__file__).with_name("worker.py")
_ONE_THREAD = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"], "1")
_TREEBANKS = {
    "pl": "pl/tagged/pl_pud-ud-test.conllu.gz",
    "nb": "no/ndt/nob-test.conll.gz",
    "nn": "no/ndt/nno-test.conll.gz",
    "oc": "oc/oc_ttb-ud-test.conllu",
    "nds": "nds/nds_lsdc-ud-test.conllu",
}
_T5 = "plT5-large's shape, random weights"

Results = dict[str, Any]


class Task(NamedTuple):
    language: str
    mode: str  # phrases or words
    size: int
    job: dict[str, Any]
    score: Callable[[Sequence[str]], float | None]


def phrase_task(data: Path) -> Task:
    examples = [phrase.example for phrase in make_version(read_gold(data / "pl/poleval"), "1.2")[1]]
    pairs = [(m.left.rpartition("\n")[2].strip(), m.phrase) for m, _ in examples]
    gold = [example.lemma for example in examples]

    def score(lemmas: Sequence[str]) -> float:
        return score_phrases(zip(gold, lemmas, strict=True)).score

    return Task("pl", "phrases", len(pairs), {"pairs": pairs, "lemmas": gold}, score)


def word_task(data: Path, language: str) -> Task:
    gold = [sentence.words for sentence in read_treebank(data / _TREEBANKS[language], language)]
    sentences = [[word.form for word in words] for words in gold]
    texts = [re.sub(r" (?=[.,:;!?»)])|(?<=[«(]) ", "", " ".join(forms)) for forms in sentences]
    paragraphs = [" ".join(texts[start : start + 10]) for start in range(0, len(texts), 10)]
    right = [plain(word.lemma) for words in gold for word in words]

    def score(lemmas: Sequence[str]) -> float | None:
        return share(a == plain(b) for a, b in zip(right, lemmas, strict=True) if a)

    job = {"sentences": sentences, "paragraphs": paragraphs}
    return Task(language, "words", len(right), job, score)


def installed(language: str, spacy_python: str) -> Iterator[tuple[str, str]]:
    """Each system with its Python."""
    yield "mwe-lemma", sys.executable
    probe = f"import importlib.util as u; exit(not u.find_spec('{language}_core_news_md'))"
    if subprocess.run([spacy_python, "-c", probe], check=False).returncode == 0:
        yield "spaCy", spacy_python
    if language in ("pl", "nb", "nn"):
        yield "simplemma", sys.executable


def measure(system: str, python: str, task: Task, mode: str) -> Results:
    done = subprocess.run(
        [python, _WORKER, system, task.language, mode],
        input=json.dumps(task.job),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
        env=os.environ | _ONE_THREAD,
    )
    return dict(json.loads(done.stdout))


def medians(systems: dict[str, str], task: Task, mode: str, repeats: int) -> dict[str, Results]:
    """The systems take turns, so that a slow spell of the machine meets them all."""
    runs = [
        {s: measure(s, python, task, mode) for s, python in systems.items()} for _ in range(repeats)
    ]
    return {
        system: {
            name: value if name == "lemmas" else statistics.median(r[system][name] for r in runs)
            for name, value in first.items()
        }
        for system, first in runs[0].items()
    }


def print_rows(task: Task, results: dict[str, Results]) -> None:
    for system, own in results.items():
        accuracy = f"{task.score(own['lemmas']):.2f}" if "lemmas" in own else ""
        speed, lead = task.size / own["seconds"], own["seconds"] / results["mwe-lemma"]["seconds"]
        cells = [f"{task.language} {task.mode}", system, accuracy, f"{speed:,.{int(speed < 99)}f}"]
        if system == "mwe-lemma":
            cells += ["", f"{own['network']:.0f}%"]
        else:
            cells += [f"{lead:,.{2 * (lead < 99)}f}×", ""]
        print("|", " | ".join(cells), f"| {own['peak']:,.0f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--spacy-python", default=sys.executable, help="a Python that has spaCy")
    parser.add_argument("--repeats", type=int, default=3, help="the median of so many is given")
    arguments = parser.parse_args()

    print("| task | system | accuracy | per second | our speed | in the network | peak MB |")
    print("|---|---|--:|--:|--:|--:|--:|")
    phrases = phrase_task(arguments.data)
    for task in [phrases, *(word_task(arguments.data, language) for language in _TREEBANKS)]:
        systems = dict(installed(task.language, arguments.spacy_python))
        results = medians(systems, task, task.mode, arguments.repeats)
        if task is phrases and find_spec("transformers"):
            results[_T5] = measure("t5", sys.executable, task, task.mode)
        print_rows(task, results)

    print("\n| one phrase a call | median, ms | 99th percentile, ms | import to first answer, s |")
    print("|---|--:|--:|--:|")
    systems = dict(installed("pl", arguments.spacy_python))
    for system, own in medians(systems, phrases, "single", arguments.repeats).items():
        print(f"| {system} | {own['median']:.2f} | {own['slow']:.2f} | {own['first']:.2f} |")


if __name__ == "__main__":
    main()
