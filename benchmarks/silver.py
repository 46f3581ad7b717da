"""How the time and the memory of `silver build` grow with its input. For Linux.

    python benchmarks/silver.py SAMPLE_DUMP.xml.bz2

The sample's pages and links are repeated to each size. The filters cache nothing, so a repeat
costs as much as a new link. Memory is the peak of the command and its workers together.
"""

import bz2
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from wiki_silver.links.wikitext import page_links

_SIZES = {"dump": (40_000, 400_000), "links.tsv": (600_000, 6_000_000)}


def resident(process: str) -> int:
    with suppress(OSError):  # it has just ended
        pages = int(Path(f"/proc/{process}/statm").read_text().split()[1])
        lists = Path(f"/proc/{process}/task").glob("*/children")
        return 4096 * pages + sum(resident(c) for path in lists for c in path.read_text().split())
    return 0


def measure(source: Path) -> tuple[float, int]:
    command = [
        sys.executable,
        "-m",
        "mwe_lemma",
        "silver",
        "build",
        source,
        "-o",
        f"{source}.jsonl",
    ]
    start, peak = time.perf_counter(), 0
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, resident(str(process.pid)))
            time.sleep(0.1)
    if process.returncode:
        sys.exit(process.returncode)
    return time.perf_counter() - start, peak


def main(sample: str) -> None:
    head, _, rest = bz2.decompress(Path(sample).read_bytes()).partition(b"<page>")
    page = b"<page>" + rest.partition(b"</page>")[0] + b"</page>"
    links = page_links(page)
    lines = "".join(f"{link.lemma}\t{link.phrase}\n" for link in links).encode()
    parts = {"dump": (head, page, b"</mediawiki>"), "links.tsv": (b"", lines, b"")}
    print("| input | links | seconds | µs a link | peak memory, MB |\n|---|--:|--:|--:|--:|")
    for kind, (start, repeated, end) in parts.items():
        for size in _SIZES[kind]:
            with tempfile.TemporaryDirectory() as scratch:
                source = Path(scratch, kind)
                source.write_bytes(start + repeated * (size // len(links)) + end)
                seconds, peak = measure(source)
            cost = f"{seconds:.0f} | {1e6 * seconds / size:.0f} | {peak / 1e6:.0f}"
            print(f"| {kind} | {size:,} | {cost} |")


if __name__ == "__main__":
    main(sys.argv[1])
