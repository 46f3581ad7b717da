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

from mwe_lemma.formats.tables import unquote
from mwe_lemma.formats.text import find_encoding
from mwe_lemma.words.spelling import clean, collapse
from wiki_silver.links.wikitext import Link, page_links, title

# A dump's `<page>` elements, or lines of a list of links.
Job = list[bytes] | list[str]

_BLOCK = 1 << 18
_LINES = 4000
_LARGEST_PAGE = 1 << 26  # MediaWiki allows 2 MB of text, but a history dump has every revision


def read_jobs(file: BinaryIO, path: Path) -> Iterator[Job]:
    try:
        with xopen(file, "rb", threads=0) as decompressed:
            stream = io.BufferedReader(decompressed, _BLOCK)  # type: ignore[type-var]
            start = stream.peek()
            is_xml = start.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"<")
            yield from _pages(stream, path) if is_xml else _lines(stream, start, path)
    except (EOFError, OSError, zlib.error, lzma.LZMAError) as error:
        raise ValueError(f"{path} is truncated or damaged: {error}") from error
    except UnicodeDecodeError as error:
        raise ValueError(f"{path} changes its encoding part of the way through") from error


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


def _lines(stream: BinaryIO, start: bytes, path: Path) -> Iterator[list[str]]:
    # The sample is cut at a line's end, and for UTF-16 at a whole character.
    end = start.rfind(b"\n") + 1 or len(start)
    sample = start[: end + (start[end : end + 1] == b"\0")]
    encoding = find_encoding(sample, path, "pl")
    if "\t" not in sample.decode(encoding):
        raise ValueError(f"{path} is neither a MediaWiki dump nor lines of title, tab, link text")
    with io.TextIOWrapper(stream, encoding) as text:
        while lines := list(islice(text, _LINES)):
            yield lines


def links_of(job: Job) -> tuple[list[Link], int]:
    """The job's links, and how many of its pages or lines were broken."""
    links, broken = [], 0
    for part in job:
        if isinstance(part, bytes):
            try:
                links += page_links(part)
            except Exception:  # bad XML, or markup that defeats the parser in any way
                broken += 1
        elif len(cells := part.split("\t")) > 1:
            target, text = (unquote(cell.strip()) for cell in cells[:2])
            links.append(Link("", collapse(clean(text)), title(target)))
        elif part.strip():
            broken += 1
    return links, broken
