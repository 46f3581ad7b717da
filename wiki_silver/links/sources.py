"""A dump or PolEval task 3's links.tsv, plain or compressed, as a stream of small jobs."""

import codecs
import io
import lzma
import zlib
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from xopen import xopen

from mwe_lemma.formats.columns import filled
from mwe_lemma.formats.delimited import Delimited
from mwe_lemma.formats.text import decode_blocks, split_lines
from mwe_lemma.languages.pl import POLISH
from mwe_lemma.text.spelling import clean, collapse
from wiki_silver.links.wikitext import Link, page_links, title

# A dump's `<page>` elements, or rows of a list of links.
Job = list[bytes] | list[list[str]]

_BLOCK = 1 << 18
_ROWS = 4000
_LARGEST_PAGE = 1 << 26  # MediaWiki allows 2 MB of text, but a history dump has every revision


def read_jobs(file: BinaryIO, path: Path) -> Iterator[Job]:
    try:
        with xopen(file, "rb", threads=0) as decompressed:
            stream = io.BufferedReader(decompressed, _BLOCK)  # type: ignore[type-var]
            start = stream.peek()
            is_xml = start.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"<")
            yield from _pages(stream, path) if is_xml else _rows(stream, path)
    except (EOFError, OSError, zlib.error, lzma.LZMAError) as error:
        raise ValueError(f"{path} is truncated or damaged: {error}") from error


def _pages(stream: BinaryIO, path: Path) -> Iterator[list[bytes]]:
    """Pages are cut apart here and parsed one by one, so a broken one harms no other."""
    rest = stream.read(_BLOCK)
    if b"<mediawiki" not in rest:
        raise ValueError(f"{path} is XML, but not a MediaWiki dump")
    while True:
        *pages, rest = rest.split(b"</page>")
        if pages:
            yield [b"<page>" + page.rpartition(b"<page>")[2] + b"</page>" for page in pages]
        if len(rest) > _LARGEST_PAGE:
            raise ValueError(f"{path} has a page of over 64 MB; use the pages-articles dump")
        if not (block := stream.read(max(_BLOCK, len(rest)))):
            break
        rest += block
    if not rest.rstrip().endswith(b"</mediawiki>"):
        raise ValueError(f"{path} is truncated: it ends before </mediawiki>")


def _rows(stream: BinaryIO, path: Path) -> Iterator[list[list[str]]]:
    text = Delimited(split_lines(decode_blocks(stream, path, POLISH.code_page)), path)
    top = [row for row in text.top() if filled(row.cells)]
    widths = {len(row.cells) for row in top} - {1}
    # Prose has commas too, but not the same number in each line.
    if not widths or (text.separator != "\t" and len(widths) > 1):
        raise ValueError(f"{path} is neither a MediaWiki dump nor lines of title, tab, link text")
    rows = text.rows()
    while job := [row.cells for row in islice(rows, _ROWS)]:
        yield job


def links_of(job: Job) -> tuple[list[Link], int]:
    """The job's links, and how many of its pages or lines were broken."""
    links, broken = [], 0
    for part in job:
        if isinstance(part, bytes):
            try:
                links += page_links(part)
            except Exception:  # bad XML, or markup that defeats the parser in any way
                broken += 1
        elif len(part) > 1 and filled(part):
            target, text = part[0].strip(), part[1].strip()
            links.append(Link("", collapse(clean(text)), title(target)))
        elif filled(part):
            broken += 1
    return links, broken
