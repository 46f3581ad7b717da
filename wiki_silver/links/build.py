"""Filtering a whole dump on all cores, in constant memory."""

import json
import tempfile
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from typing import TextIO

from tqdm import tqdm
from xopen import xopen

from mwe_lemma.formats.output import whole
from mwe_lemma.languages.pl import sgjp
from mwe_lemma.runtime.pool import cores, map_in_order
from wiki_silver.links.filters import FILTERS, reasons
from wiki_silver.links.sources import Job, links_of, read_jobs
from wiki_silver.links.taggers import KrnntTagger, SgjpTagger
from wiki_silver.links.titles import DIFFERENT_WORD, lemma_of
from wiki_silver.links.wikitext import Link

_CHANGED, _IDENTICAL = "changed", "identical"
_CHANGED_PER_IDENTICAL = 5  # identical pairs are at most a sixth of the result
_MOST_WORKERS = 12  # each takes about 130 MB, and all together must stay under 2 GB

Judged = list[tuple[str, str]]  # what became of each link, and its line of JSON


@dataclass(frozen=True)
class Options:
    paper: bool = False  # just the five filters, with titles as they are and no context
    krnnt: str | None = None
    timeout: float = 60.0
    workers: int | None = None


@dataclass(frozen=True)
class Report:
    links: int
    dropped: dict[str, int]
    kept: int
    broken: int  # pages or lines


def build_silver(source: Path, output: Path, dropped: Path | None, options: Options) -> Report:
    counts: Counter[str] = Counter()
    _judge([], options)  # a wrong URL or a missing dictionary is known before any work
    with ExitStack() as stack:
        file = stack.enter_context(source.open("rb"))
        kept_file = _open_whole(stack, output)
        dropped_file = _open_whole(stack, dropped) if dropped else None
        spool = stack.enter_context(
            tempfile.TemporaryFile("w+", encoding="utf-8", newline="", dir=output.resolve().parent)
        )

        def drop(reason: str, line: str) -> None:
            if dropped_file:
                dropped_file.write(f'{{"filter": "{reason}", {line[1:]}')

        size = source.stat().st_size
        bar = stack.enter_context(tqdm(total=size, unit="B", unit_scale=True, leave=False))
        workers = options.workers or min(cores(), _MOST_WORKERS)
        judge = partial(_judge, options=options)
        for judged, broken in map_in_order(judge, read_jobs(file, source), workers):
            counts["broken"] += broken
            for verdict, line in judged:
                counts[verdict] += 1
                if verdict in (_CHANGED, _IDENTICAL):
                    spool.write(verdict[0] + line)
                else:
                    drop(verdict, line)
            bar.update((size if file.closed else file.tell()) - bar.n)

        # The cap is known only now. Selection sampling keeps a uniform share, in order.
        spool.seek(0)
        random, unseen = Random(0), counts[_IDENTICAL]
        allowed = wanted = min(unseen, counts[_CHANGED] // _CHANGED_PER_IDENTICAL)
        for line in spool:
            if line[0] == _IDENTICAL[0]:
                is_kept = random.randrange(unseen) < wanted
                unseen -= 1
                if not is_kept:
                    drop(_IDENTICAL, line[1:])
                    continue
                wanted -= 1
            kept_file.write(line[1:])

    names = FILTERS if options.paper else (*FILTERS, DIFFERENT_WORD)
    by_filter = {name: counts[name] for name in names} | {_IDENTICAL: counts[_IDENTICAL] - allowed}
    broken = counts.pop("broken", 0)
    return Report(counts.total(), by_filter, counts[_CHANGED] + allowed, broken)


def _open_whole(stack: ExitStack, path: Path) -> TextIO:
    draft = stack.enter_context(whole(path))
    return stack.enter_context(xopen(draft, "w", threads=0, encoding="utf-8", newline=""))


def _judge(job: Job, options: Options) -> tuple[Judged, int]:
    links, broken = links_of(job)
    dictionary = None if options.paper else sgjp.required("`silver build` without --paper")
    tagger = (
        KrnntTagger(options.krnnt, options.timeout)
        if options.krnnt
        else SgjpTagger(sgjp.required("`silver build` without --krnnt"))
    )
    judged = []
    for link, reason in zip(links, reasons(links, tagger), strict=True):
        context, phrase, lemma = link
        if not reason and dictionary:
            own = lemma_of(link, dictionary)
            lemma, reason = (own, None) if own else (lemma, DIFFERENT_WORD)
        verdict = reason or (_IDENTICAL if phrase.lower() == lemma.lower() else _CHANGED)
        row = Link("" if options.paper else context, phrase, lemma)._asdict()
        judged.append((verdict, json.dumps(row, ensure_ascii=False) + "\n"))
    return judged, broken
