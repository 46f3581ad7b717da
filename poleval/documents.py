"""The task's XML documents, whose phrases may nest."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from mwe_lemma.text.mentions import Mention, Text
from poleval.index import IndexRow, Key, key


class MarkedSpan(NamedTuple):
    id: str
    start: int
    end: int


class Document(NamedTuple):
    id: str
    text: str
    spans: list[MarkedSpan]  # in the order of their opening tags


def document_files(folder: Path) -> list[Path]:
    return sorted(
        path
        for path in folder.iterdir()
        if path.suffix.lower() == ".xml" and not path.name.startswith(".")
    )


def read_mentions(folder: Path, index: Iterable[IndexRow]) -> dict[Key, tuple[IndexRow, Mention]]:
    """Every phrase of the index and of the documents. One that no document marks has no context."""
    marked: dict[Key, tuple[IndexRow, Mention]] = {}
    files: dict[Key, Path] = {}
    passages: dict[Key, str] = {}
    for path in document_files(folder):
        document = read_document(path)
        text = Text(document.text)
        passages[key("", document.id)] = text.mention(0, 0).passage
        for span in document.spans:
            phrase = key(span.id, document.id)
            if other := files.get(phrase):
                raise ValueError(
                    f"{path}: phrase {span.id} of document {document.id} is already in {other.name}"
                )
            files[phrase] = path
            mention = text.mention(span.start, span.end)
            marked[phrase] = IndexRow(span.id, document.id, mention.phrase), mention
    return {
        key(*row[:2]): (row, Mention("", row.form, "", passages.get(key("", row.document_id), "")))
        for row in index
    } | marked


def read_document(path: Path) -> Document:
    builder = _Builder()
    parser = ElementTree.XMLParser(target=builder)
    try:
        parser.feed(path.read_bytes())
        parser.close()
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise ValueError(f"{path} is not a PolEval XML document: {error}") from error
    return builder.document()


class _Builder:
    """Gathers the text as the parser meets it, so that no depth of nesting needs recursion."""

    def __init__(self) -> None:
        self._id: str | None = None
        self._chunks: list[str] = []
        self._length = 0
        self._spans: list[MarkedSpan] = []
        self._open: list[int] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if (self._id is None) != (tag == "document"):
            raise ValueError(f"it needs one <document> element, at the top, and has <{tag}> there")
        if tag in ("document", "phrase") and not attributes.get("id", "").strip():
            raise ValueError(f"a <{tag}> element has no id")
        if tag == "document":
            self._id = attributes["id"].strip()
        elif tag == "phrase":
            self._open.append(len(self._spans))
            self._spans.append(MarkedSpan(attributes["id"].strip(), self._length, self._length))

    def data(self, text: str) -> None:
        self._chunks.append(text)
        self._length += len(text)

    def end(self, tag: str) -> None:
        if tag == "phrase":
            place = self._open.pop()
            self._spans[place] = self._spans[place]._replace(end=self._length)

    def document(self) -> Document:
        return Document(self._id or "", "".join(self._chunks), self._spans)
