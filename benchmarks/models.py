"""Accuracy and speed of every embedded model, beside the peers that are installed.

    python benchmarks/models.py DATA [TASK ...] [--spacy-python PYTHON] [--t5]

Every measurement is the CPU time of a fresh process with one thread, so no cache is warm. A phrase
comes with its sentence up to the phrase. Words come as the treebank's tokens, for every system,
and as raw text for a second figure. A language that spaCy lacks is set against spaCy's Bokmål.

A run is timed from the end of loading, with no call to warm up, so whatever a system leaves until
its first call counts in the run. The first answer is timed from before the import, so it counts
all loading, early or late.
"""

import argparse
import compileall
import functools
import json
import os
import re
import statistics
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import mwe_lemma
from mwe_lemma import languages
from mwe_lemma.evaluation.phrase_scores import score_phrases
from mwe_lemma.evaluation.word_scores import share
from mwe_lemma.text.spelling import plain
from mwe_lemma.training import slavicner
from mwe_lemma.words.treebank import read_treebank
from poleval.gold import read_gold
from poleval.versions import make_version

_WORKER = Path(__file__).with_name("worker.py")
_ONE_THREAD = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"], "1")
_T5 = "plT5-large's shape, random weights"
_OWN = "mwe-lemma"
_SIMPLEMMA_LANGUAGES = ("pl", "nb", "nn")

Results = dict[str, Any]


class Task(NamedTuple):
    language: str
    mode: str  # phrases or words
    size: int
    job: dict[str, Any]
    score: Callable[[Sequence[str]], float | None]


class Entrant(NamedTuple):
    """A system with its Python, and the task that it runs."""

    system: str
    python: str
    task: Task


def phrase_task(data: Path) -> Task:
    examples = [phrase.example for phrase in make_version(read_gold(data / "pl/poleval"), "1.2")[1]]
    pairs = [(m.left.rpartition("\n")[2].strip(), m.phrase) for m, _ in examples]
    gold = [example.lemma for example in examples]

    def score(lemmas: Sequence[str]) -> float:
        return score_phrases(zip(gold, lemmas, strict=True)).score

    return Task("pl", "phrases", len(pairs), {"pairs": pairs, "lemmas": gold}, score)


def slavic_task(language: str, data: Path) -> Task:
    """The distinct names of each of SlavicNER's topics, the same news in every language."""
    folder = data / language / "slavicner"
    examples = [
        example
        for topic in slavicner.topics(folder)
        for example in slavicner.read_distinct(folder, topic, languages.find(language))
    ]
    pairs = [(m.left.rpartition("\n")[2].strip(), m.phrase) for m, _ in examples]
    return Task(language, "phrases", len(pairs), {"pairs": pairs}, lambda _: None)


def word_task(language: str, treebank: str, data: Path) -> Task:
    gold = [sentence.words for sentence in read_treebank(data / treebank, language)]
    sentences = [[word.form for word in words] for words in gold]
    texts = [re.sub(r" (?=[.,:;!?»)])|(?<=[«(]) ", "", " ".join(forms)) for forms in sentences]
    paragraphs = [" ".join(texts[start : start + 10]) for start in range(0, len(texts), 10)]
    right = [plain(word.lemma) for words in gold for word in words]

    def score(lemmas: Sequence[str]) -> float | None:
        return share(a == plain(b) for a, b in zip(right, lemmas, strict=True) if a)

    job = {"sentences": sentences, "paragraphs": paragraphs}
    return Task(language, "words", len(right), job, score)


TASKS: dict[str, Callable[[Path], Task]] = {
    "pl-phrases": phrase_task,
    **{f"{code}-news": functools.partial(slavic_task, code) for code in ("pl", "cs", "ru", "uk")},
    "pl": functools.partial(word_task, "pl", "pl/tagged/pl_pud-ud-test.conllu.gz"),
    "nb": functools.partial(word_task, "nb", "no/ndt/nob-test.conll.gz"),
    "nb-train": functools.partial(word_task, "nb", "no/ndt/nob-train.conll.gz"),
    "nn": functools.partial(word_task, "nn", "no/ndt/nno-test.conll.gz"),
    "oc": functools.partial(word_task, "oc", "oc/oc_ttb-ud-test.conllu"),
    "nds": functools.partial(word_task, "nds", "nds/nds_lsdc-ud-test.conllu"),
}
_STAND_IN = "nb"  # spaCy runs this task for words of a language that it has no model for
# An accuracy would mean nothing on these.
_SEEN_IN_TRAINING = ("nb-train", "pl-news", "cs-news", "ru-news", "uk-news")
_FIRST_ANSWERS = ("pl-phrases", "pl", "nb")


def has_spacy_model(language: str, python: str) -> bool:
    probe = f"import importlib.util as u; exit(not u.find_spec('{language}_core_news_md'))"
    return subprocess.run([python, "-c", probe], check=False).returncode == 0


def entrants(task: Task, data: Path, spacy_python: str) -> Iterator[tuple[str, Entrant]]:
    """The systems that are installed, each under the name of its row."""
    yield _OWN, Entrant(_OWN, sys.executable, task)
    if has_spacy_model(task.language, spacy_python):
        yield "spaCy", Entrant("spaCy", spacy_python, task)
    elif task.mode == "words" and has_spacy_model(_STAND_IN, spacy_python):
        yield "spaCy, on Bokmål", Entrant("spaCy", spacy_python, TASKS[_STAND_IN](data))
    if task.language in _SIMPLEMMA_LANGUAGES:
        yield "simplemma", Entrant("simplemma", sys.executable, task)


def measure(entrant: Entrant, mode: str) -> Results:
    done = subprocess.run(
        [entrant.python, _WORKER, entrant.system, entrant.task.language, mode],
        input=json.dumps(entrant.task.job),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
        env=os.environ | _ONE_THREAD,
    )
    results = dict(json.loads(done.stdout))
    if "seconds" in results:
        results["speed"] = entrant.task.size / results["seconds"]
    return results


def medians(rows: dict[str, Entrant], mode: str, repeats: int) -> dict[str, Results]:
    """The systems take turns, so that a slow spell of the machine meets them all."""
    runs = [{row: measure(entrant, mode) for row, entrant in rows.items()} for _ in range(repeats)]
    return {
        row: {
            name: value if name == "lemmas" else statistics.median(r[row][name] for r in runs)
            for name, value in first.items()
        }
        for row, first in runs[0].items()
    }


def speed_cells(results: dict[str, Results], row: str) -> list[str]:
    """The row's speed, and how many times as fast we are."""
    if row not in results:
        return ["", ""]
    speed = results[row]["speed"]
    lead = results[_OWN]["speed"] / speed
    return [
        f"{speed:,.1f}" if speed < 99 else f"{speed:,.0f}",
        "" if row == _OWN else f"{lead:,.2f}×" if lead < 99 else f"{lead:,.0f}×",
    ]


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def print_speeds(name: str, rows: dict[str, Entrant], arguments: argparse.Namespace) -> None:
    task = rows[_OWN].task
    results = medians(rows, task.mode, arguments.repeats)
    raw = {}
    if task.mode == "words" and not arguments.no_raw_text:
        raw = medians(rows, "text", arguments.repeats)
    if name == "pl-phrases" and arguments.t5:
        results[_T5] = measure(Entrant("t5", sys.executable, task), task.mode)
    for row, own in results.items():
        is_scored = "lemmas" in own and rows[row].task is task and name not in _SEEN_IN_TRAINING
        print_row(
            name,
            row,
            f"{task.score(own['lemmas']):.2f}" if is_scored else "",
            *speed_cells(results, row),
            *speed_cells(raw, row),
            f"{own['network']:.0f}%" if row == _OWN else "",
            f"{own['peak']:,.0f}",
        )


def print_single_calls(name: str, rows: dict[str, Entrant], repeats: int) -> None:
    results = medians(rows, "single", repeats)
    for row, own in results.items():
        lead = "" if row == _OWN else f"{own['first'] / results[_OWN]['first']:.2f}×"
        print_row(
            name, row, f"{own['first']:.2f}", lead, f"{own['median']:.2f}", f"{own['slow']:.2f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("tasks", nargs="*", help=f"of {', '.join(TASKS)}; all by default")
    parser.add_argument("--spacy-python", default=sys.executable, help="a Python that has spaCy")
    parser.add_argument("--repeats", type=int, default=3, help="the median of so many is given")
    parser.add_argument("--no-raw-text", action="store_true", help="time words on tokens alone")
    parser.add_argument("--t5", action="store_true", help=f"add the slow row of {_T5}")
    arguments = parser.parse_intermixed_args()
    if unknown := [name for name in arguments.tasks if name not in TASKS]:
        parser.error(f"there is no task {unknown[0]}")
    # As pip does. A clone may lack its bytecode, and each start would then compile the package.
    compileall.compile_dir(Path(mwe_lemma.__file__).parent, quiet=1)
    rows = {
        name: dict(entrants(TASKS[name](arguments.data), arguments.data, arguments.spacy_python))
        for name in arguments.tasks or TASKS
    }

    print_row(
        *("task", "system", "accuracy", "per second", "our speed"),
        *("from raw text", "our speed", "in the network", "peak MB"),
    )
    print("|---|---|--:|--:|--:|--:|--:|--:|--:|")
    for name, own in rows.items():
        print_speeds(name, own, arguments)

    print()
    print_row(
        *("a phrase or sentence a call", "system", "import to first answer, s", "our speed"),
        *("median call, ms", "99th percentile, ms"),
    )
    print("|---|---|--:|--:|--:|--:|")
    for name, own in rows.items():
        if name in _FIRST_ANSWERS:
            print_single_calls(name, own, arguments.repeats)


if __name__ == "__main__":
    main()
