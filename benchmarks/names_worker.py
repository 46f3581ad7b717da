"""One system's names for the texts on standard input, for benchmarks/names.py.

It runs in a process of its own, and perhaps in a Python that has only spaCy.
"""

import json
import sys
import time
from collections.abc import Callable, Iterator

Row = tuple[int, int, str, str, int]  # start, end, kind, lemma, and the number of its name
Finder = Callable[[list[str]], Iterator[list[Row]]]

SPACY_KINDS = {"persName": "PER", "orgName": "ORG", "placeName": "LOC", "geogName": "LOC"}


def open_spacy() -> Finder:
    import spacy

    nlp = spacy.load("pl_core_news_md")

    def find(texts: list[str]) -> Iterator[list[Row]]:
        for doc in nlp.pipe(texts, batch_size=16):
            numbers: dict[str, int] = {}  # it merges nothing, so a name is a lemma
            rows = []
            for entity in doc.ents:
                if entity.label_ in SPACY_KINDS and not entity.text.islower():
                    number = numbers.setdefault(entity.lemma_.lower(), len(numbers))
                    kind = SPACY_KINDS[entity.label_]
                    rows.append((entity.start_char, entity.end_char, kind, entity.lemma_, number))
            yield rows

    return find


def open_own(model: str) -> Finder:
    import mwe_lemma

    lemmatizer = mwe_lemma.load(model)

    def find(texts: list[str]) -> Iterator[list[Row]]:
        for text in texts:
            yield [
                (mention.start or 0, mention.end or 0, name.kind, mention.lemma, number)
                for number, name in enumerate(lemmatizer.find_names(text))
                for mention in name.mentions
            ]

    return find


if __name__ == "__main__":
    finder = open_spacy() if sys.argv[1] == "spaCy" else open_own(sys.argv[1])
    list(finder(["Jan Nowak był w Łodzi."]))
    given = json.load(sys.stdin)
    start = time.process_time()
    found = list(finder(given))
    json.dump({"seconds": time.process_time() - start, "texts": found}, sys.stdout)
