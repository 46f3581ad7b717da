"""Parts of speech for the fifth filter: from SGJP, or from a KRNNT server."""

import http.client
import json
import urllib.parse
import urllib.request
from collections.abc import Sequence
from typing import Protocol

from mwe_lemma.languages.morphology import Reading
from mwe_lemma.languages.pl.sgjp import Sgjp
from mwe_lemma.text.spelling import fold
from mwe_lemma.text.split import split_words

# For each word of a phrase, the parts of speech that it may be; none if it is unknown.
Classes = list[frozenset[str]]

_CLASSES = {"depr": "subst", "ger": "subst", **dict.fromkeys(["adja", "pact", "ppas"], "adj")}
_BATCH = 200  # phrases to a request


class PartOfSpeechTagger(Protocol):
    def classes(self, phrases: Sequence[str]) -> list[Classes]: ...


def _class(tag: str) -> frozenset[str]:
    pos = tag.partition(":")[0]
    return frozenset() if pos == "ign" else frozenset([_CLASSES.get(pos, pos)])


def plausible_readings(sgjp: Sgjp, word: str) -> list[Reading]:
    """Nearly every word is also somebody's surname, but not when it is written in lower case."""
    readings = sgjp.readings(fold(word))
    return [r for r in readings if not word.islower() or r.entry[0].islower()] or readings


class SgjpTagger:
    def __init__(self, sgjp: Sgjp) -> None:
        self._sgjp = sgjp

    def classes(self, phrases: Sequence[str]) -> list[Classes]:
        return [[self._word(word) for word in split_words(phrase).words] for phrase in phrases]

    def _word(self, word: str) -> frozenset[str]:
        readings = plausible_readings(self._sgjp, word)
        # An adjective that can stand for a noun, as "angielski" for the language, is still one.
        adjectives = {r.lemma.lower() for r in readings if r.tag.startswith("adj:")}
        tags = ["adj" if r.lemma.lower() in adjectives else r.tag for r in readings]
        return frozenset().union(*map(_class, tags))


class KrnntTagger:
    def __init__(self, url: str, timeout: float) -> None:
        parts = urllib.parse.urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise ValueError(f"{url!r} is not a server's URL, such as http://localhost:9003")
        query = "input_format=lines&output_format=jsonl"
        self._url = parts._replace(path=parts.path or "/", query=query).geturl()
        self._server = f"the KRNNT server at {url}"
        self._timeout = timeout

    def classes(self, phrases: Sequence[str]) -> list[Classes]:
        batches = (phrases[start : start + _BATCH] for start in range(0, len(phrases), _BATCH))
        return [classes for batch in batches for classes in self._ask(batch)]

    def _ask(self, phrases: Sequence[str]) -> list[Classes]:
        # A blank line parts the paragraphs. Sent as a form, the body would get HTML back.
        headers = {"Content-Type": "text/plain; charset=utf-8"}
        request = urllib.request.Request(self._url, "\n\n".join(phrases).encode(), headers)
        try:
            with urllib.request.urlopen(request, timeout=self._timeout) as response:
                lines = response.read().splitlines()
        except (OSError, http.client.HTTPException) as error:
            raise ValueError(f"{self._server} did not answer: {error}") from error
        try:
            paragraphs = [json.loads(line) for line in lines if line.strip()]
            return [_align(*pair) for pair in zip(phrases, paragraphs, strict=True)]
        except (ValueError, TypeError, AttributeError) as error:
            raise ValueError(f"{self._server} did not send a line of JSON per phrase") from error


def _align(phrase: str, sentences: list[list[list[str]]]) -> Classes:
    """The server may cut a word in two. A word is tagged as the token that it starts in."""
    tags: list[str] = []  # one for each character but the spaces
    for sentence in sentences:
        for form, _, tag in sentence:
            tags += [tag] * len(form)
    classes, offset = [], 0
    words, gaps = split_words(phrase)
    for gap, word in zip(gaps, words, strict=False):
        offset += len(gap.replace(" ", ""))
        classes.append(_class(tags[offset]) if offset < len(tags) else frozenset())
        offset += len(word)
    return classes
