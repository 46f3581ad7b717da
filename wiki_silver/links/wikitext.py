"""The links of one page, each with the text that a reader sees before it."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple
from xml.etree import ElementTree

import mwparserfromhell
from mwparserfromhell import nodes

from mwe_lemma.text.mentions import last_words
from mwe_lemma.text.spelling import clean, collapse

CONTEXT_WORDS = 16

_TRAIL = re.compile("[a-zęóąśłżźćńĘÓĄŚŁŻŹĆŃ]+")  # [[dom]]u reads "domu"
_EMPHASIS = re.compile("''+")
_FILE = re.compile(r"(?i)\s*(plik|grafika|file|image)\s*:")
# A namespace or another wiki. A title's own colon has a space after it: "Obcy: Przymierze".
_NOT_AN_ARTICLE = re.compile(r"(?i)\s*(:|(kategoria|category)\s*:|[\w -]+:\S)|.*#")
_INLINE_TAGS = frozenset("b i u s em strong small big span sub sup abbr nowiki".split())
_OPENING_TAG = re.compile(r"(?i)<(?!(?:br|hr|li|dd|dt|td|th|tr)\b)[a-z][^<>]*(?<!/)>")
# The parser reads to the page's end for each unclosed bracket or tag, which takes quadratic time.
_MOST_UNCLOSED = 300
_KEPT = 400  # characters of running text, from which a context is cut


class Link(NamedTuple):
    context: str
    phrase: str  # the link's text
    lemma: str  # its target


def page_links(page: bytes) -> list[Link]:
    """The links of a dump's `<page>` element, if it is an article."""
    element = ElementTree.fromstring(page)
    revisions = element.findall("revision")
    if element.findtext("ns") != "0" or element.find("redirect") is not None or not revisions:
        return []
    text = revisions[-1].findtext("text") or ""
    if _unclosed(text) > _MOST_UNCLOSED:
        raise ValueError("too much unclosed markup")
    return list(_Reader().read(mwparserfromhell.parse(text, skip_style_tags=True)))


def _unclosed(text: str) -> int:
    tags = len(_OPENING_TAG.findall(text)) - text.count("</")
    return max(
        tags, *(text.count(opening) - text.count(closing) for opening, closing in ("{}", "[]"))
    )


def title(target: str) -> str:
    return collapse(clean(target).replace("_", " "))


class _Reader:
    """Follows one run of text. Captions, footnotes, cells and template values are their own."""

    def __init__(self) -> None:
        self._text = ""

    def read(self, code: Any) -> Iterator[Link]:
        parts = code.nodes if code else []
        for node, following in zip(parts, [*parts[1:], None], strict=False):
            if isinstance(node, nodes.Text):
                self._add(node.value)
            elif isinstance(node, nodes.HTMLEntity):
                self._add(node.normalize())
            elif isinstance(node, nodes.Wikilink):
                yield from self._link(node, following)
            elif isinstance(node, nodes.Tag):
                yield from self._tag(node)
            elif isinstance(node, nodes.Template):
                for parameter in node.params:
                    yield from _Reader().read(parameter.value)
            elif isinstance(node, nodes.Heading):
                yield from _Reader().read(node.title)
            elif isinstance(node, nodes.ExternalLink):
                yield from self.read(node.title)

    def _add(self, text: str) -> None:
        # A bar ends a file's options, as in `thumb|200px|caption`.
        joined = (self._text + _EMPHASIS.sub("", text)).replace("|", "\n")
        self._text = joined.rpartition("\n")[2][-_KEPT:]

    def _link(self, link: Any, following: Any) -> Iterator[Link]:
        target = link.title.strip_code()
        if _FILE.match(target):
            yield from _Reader().read(link.text)
            return
        shown = _EMPHASIS.sub("", (link.text or link.title).strip_code())
        if not _NOT_AN_ARTICLE.match(target):
            trail = _TRAIL.match(following.value) if isinstance(following, nodes.Text) else None
            phrase = collapse(clean(shown + (trail[0] if trail else "")))
            context = last_words(clean(self._text), CONTEXT_WORDS)
            yield Link(context, phrase if link.text else title(phrase), title(target))
        if link.text or ":" not in target:  # a bare category or language link shows nothing
            self._add(shown)

    def _tag(self, tag: Any) -> Iterator[Link]:
        name = str(tag.tag).lower()
        if name in _INLINE_TAGS:
            yield from self.read(tag.contents)
        elif name == "gallery":  # left unparsed: a file and its caption on each line
            for line in str(tag.contents).splitlines():
                caption = mwparserfromhell.parse(line.partition("|")[2], skip_style_tags=True)
                yield from _Reader().read(caption)
        else:
            yield from _Reader().read(tag.contents)
            if name != "ref":
                self._text = ""
