"""Speed and memory of Norwegian word lemmatisation, beside spaCy's nb_core_news_md.

    python benchmarks/words.py DATA/no [--spacy-python PYTHON]

Every measurement is a fresh process with one thread, so no cache is warm. Both systems get raw
text that neither was trained on, ten sentences to a paragraph: a short text, in which more of the
words are met for the first time, and a long one. Memory is that of `mwe-lemma text`.
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path

from processes import measure

from mwe_lemma.words.treebank import read_treebank


def compare(files: Sequence[Path], spacy_python: str, repeats: int) -> None:
    sentences = [[w.form for w in s.words] for file in files for s in read_treebank(file, "no")]
    texts = [re.sub(r" (?=[.,:;!?»)])|(?<=[«(]) ", "", " ".join(forms)) for forms in sentences]
    paragraphs = json.dumps([" ".join(texts[n : n + 10]) for n in range(0, len(texts), 10)])
    tokens = sum(map(len, sentences))
    pythons = {"mwe-lemma": sys.executable, "spacy": spacy_python}
    runs = [
        [measure(python, system, "text", paragraphs) for system, python in pythons.items()]
        for _ in range(repeats)
    ]
    print(f"\n| {tokens} tokens | mwe-lemma | spaCy | ratio |\n|---|--:|--:|--:|")
    for name in runs[0][0]:
        own, peer = (statistics.median(run[side][name] for run in runs) for side in (0, 1))
        if name == "seconds":
            name, own, peer = "tokens per second", tokens / own, tokens / peer
        print(f"| {name} | {own:.2f} | {peer:.2f} | {own / peer:.2f} |")


def write_text(data: Path, path: Path, megabytes: int, one_line: bool) -> None:
    """Both treebanks' training sentences, over and over."""
    files = sorted(data.glob("ndt/*-train.conll.gz"))
    sentences = (
        " ".join(w.form for w in s.words) for f in cycle(files) for s in read_treebank(f, "no")
    )
    with path.open("w", encoding="utf-8") as file:
        while file.tell() < megabytes * 10**6:
            text = next(sentences)
            file.write(text.translate(dict.fromkeys(b".!?:")) + " " if one_line else text + "\n")


def scale(data: Path) -> None:
    print("\n| text | MB | seconds | peak memory, MB |\n|---|--:|--:|--:|")
    for one_line in (False, True):
        for megabytes in (1, 10):
            with tempfile.TemporaryDirectory() as folder:
                write_text(data, path := Path(folder, "in.txt"), megabytes, one_line)
                start = time.perf_counter()
                command = [sys.executable, "-m", "mwe_lemma", "text", str(path), "--lang", "no"]
                with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
                    _, status, usage = os.wait4(process.pid, 0)
            if status:
                raise SystemExit("mwe-lemma text failed")
            peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
            kind = "one line, no full stop" if one_line else "a sentence a line"
            print(f"| {kind} | {megabytes} | {time.perf_counter() - start:.0f} | {peak:.0f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with ndt/")
    parser.add_argument("--spacy-python", default=sys.executable, help="a Python that has spaCy")
    parser.add_argument("--repeats", type=int, default=3, help="the median of so many is given")
    parser.add_argument("--speed-only", action="store_true")
    arguments = parser.parse_args()
    for pattern in ("nob-test.*", "n??-[dt]e*"):
        files = sorted((arguments.data / "ndt").glob(pattern))
        compare(files, arguments.spacy_python, arguments.repeats)
    if not arguments.speed_only:
        scale(arguments.data)


if __name__ == "__main__":
    main()
