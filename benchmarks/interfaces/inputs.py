"""What is timed. No setting and no fast path was chosen on these texts."""

import gzip
import json
from collections.abc import Mapping
from itertools import chain, islice
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from mwe_lemma.text.mentions import last_words
from mwe_lemma.words.treebank import read_treebank


class Task(NamedTuple):
    """A feature's input. Its unit is the word for sentences and texts, and otherwise the item."""

    call: str  # phrases, words, text, inflections, names or terms
    model: str
    items: list[Any]  # pairs of context and phrase, base forms, lists of words, or texts
    readings: Mapping[str, list[tuple[str, str]]] = {}  # a word's lemmas and tags in its treebank

    def size(self) -> int:
        if self.call in ("phrases", "inflections"):
            return len(self.items)
        return sum(len(item if self.call == "words" else item.split()) for item in self.items)


def read_tasks(data: Path, t5: Path | None) -> dict[str, Task]:
    documents = [json.loads(line) for line in _lines(data / "pl/ner/poleval2018-test.jsonl.gz")]
    Random(0).shuffle(documents)
    texts = [document["text"] for document in documents]
    pairs = [
        (last_words(document["text"][:start], 8), " ".join(document["text"][start:end].split()))
        for document in documents
        for start, end in sorted({tuple(entity["spans"][0]) for entity in document["entities"]})
    ]
    files = [data / f"no/ndt/nob-{part}.conll.gz" for part in ("dev", "test")]
    treebank = [sentence.words for file in files for sentence in read_treebank(file, "nb")]
    sentences = [[word.form for word in words] for words in treebank]
    readings: dict[str, list[tuple[str, str]]] = {}
    for form, lemma, tag in sorted({(w.form, w.lemma, w.tag) for w in chain(*treebank)}):
        readings.setdefault(form, []).append((lemma, tag))
    paragraphs = [
        " ".join(chain(*sentences[start : start + 5])) for start in range(0, len(sentences), 5)
    ]
    tasks = {
        "phrases": Task("phrases", "pl", pairs[:20_000]),
        "words": Task("words", "nb", sentences, readings),
        "raw text": Task("text", "nb", paragraphs),
        "inflection": Task("inflections", "pl", _base_forms(data / "pl/names", 6000)),
        "names": Task("names", "pl", texts[:250]),
        "terms": Task("terms", "pl", texts[:100]),
    }
    if t5:
        tasks["T5"] = Task("phrases", str(t5), pairs[:120])
    return tasks


def _base_forms(folder: Path, count: int) -> list[str]:
    """Localities and men, in turn."""
    chance = Random(0)
    places, firsts, lasts = (
        chance.choices([line.split("\t")[0] for line in _lines(folder / name)], k=count)
        for name in ("SIMC.tab.gz", "FirstName.m.tab.gz", "LastName.m.tab.gz")
    )
    men = (f"{first} {last}" for first, last in zip(firsts, lasts, strict=True))
    return list(islice(chain(*zip(places, men, strict=True)), count))


def _lines(path: Path) -> list[str]:
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return [line.rstrip("\n") for line in file]
