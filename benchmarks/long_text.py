"""Time and memory of `mwe-lemma text` on long Norwegian texts.

python benchmarks/long_text.py DATA/no
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path

from mwe_lemma.words.treebank import read_treebank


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
    print("| text | MB | seconds | peak memory, MB |\n|---|--:|--:|--:|")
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


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with ndt/")
    scale(parser.parse_args().data)
