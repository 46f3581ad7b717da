"""The Czech, Russian and Ukrainian models on held-out gold, beside Natasha if it is installed.

python benchmarks/slavic_phrases.py DATA
"""

import argparse
import functools
import importlib
from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import mwe_lemma
from mwe_lemma import languages
from mwe_lemma.evaluation.phrase_scores import runormas_accuracy
from mwe_lemma.evaluation.reliability import Reliability
from mwe_lemma.text.mentions import Example, Mention
from mwe_lemma.training import runormas, slavicner

_SURE = 0.9
_RUNORMAS = {"RuNormAS names": "named", "RuNormAS general phrases": "generic"}


def held_out(data: Path) -> Iterator[tuple[str, str, list[Example]]]:
    """Each test set's language and name, with its examples."""
    for code in ("cs", "uk", "ru"):
        folder, language = data / code / "slavicner", languages.find(code)
        yield code, "nord_stream", slavicner.read_distinct(folder, "nord_stream", language)
    for name, track in _RUNORMAS.items():
        yield "ru", name, runormas.read_all(data / f"ru/runormas-{track}-test.jsonl.gz")


class Natasha:
    """It tags and parses a phrase in its line, and normalises the gold span."""

    def __init__(self) -> None:
        self._library: Any = importlib.import_module("natasha")
        embedding = self._library.NewsEmbedding()
        self._segmenter, self._vocabulary = self._library.Segmenter(), self._library.MorphVocab()
        self._tagger = self._library.NewsMorphTagger(embedding)
        self._parser = self._library.NewsSyntaxParser(embedding)
        self._finder = self._library.NewsNERTagger(embedding)
        self._analysed = functools.lru_cache(64)(self._analyse)

    def lemma(self, mention: Mention) -> str:
        """Its rule for people and places applies to those that it finds; the other needs a tree."""
        left = f"{mention.left}.".splitlines()[-1][:-1]
        right = f".{mention.right}".splitlines()[0][1:]
        start, stop = len(left), len(left) + len(mention.phrase)
        text = self._analysed(left + mention.phrase + right)
        tokens = [token for token in text.tokens if token.start < stop and token.stop > start]
        if not tokens:
            return mention.phrase
        kinds = [span.type for span in text.spans if (span.start, span.stop) == (start, stop)]
        kind = kinds[0] if kinds else "ORG"
        span = self._library.doc.DocSpan(start, stop, kind, mention.phrase, tokens)
        span.normalize(self._vocabulary)
        return str(span.normal)

    def _analyse(self, line: str) -> Any:
        text = self._library.Doc(line)
        text.segment(self._segmenter)
        text.tag_morph(self._tagger)
        text.parse_syntax(self._parser)
        text.tag_ner(self._finder)
        return text


def accuracy(examples: Sequence[Example], lemmas: Sequence[str], exact: bool = False) -> str:
    pairs = zip((example.lemma for example in examples), lemmas, strict=True)
    return f"{runormas_accuracy(pairs, exact=exact):.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder")
    arguments = parser.parse_args()
    natasha = Natasha() if find_spec("natasha") else None

    columns = ["data", "phrases", "copying", "right", "left context alone", "no context", "exactly"]
    columns += ["calibration error", "sure, %", "right if sure", "Natasha", "Natasha, exactly"]
    print("|", " | ".join(columns), "|\n|---|" + "--:|" * (len(columns) - 1))
    for code, name, examples in held_out(arguments.data):
        lemmatize = mwe_lemma.load(code).lemmatize_mentions
        mentions = [example.mention for example in examples]
        answers = lemmatize(mentions)
        lemmas = [answer.lemma for answer in answers]
        after_left = lemmatize([Mention(mention.left, mention.phrase) for mention in mentions])
        alone = lemmatize([Mention("", mention.phrase) for mention in mentions])
        answered = list(zip(examples, answers, strict=True))
        reliability = Reliability((example.lemma, answer) for example, answer in answered)
        sure = [(example, answer) for example, answer in answered if answer.confidence >= _SURE]
        cells = [
            f"{languages.find(code).name}, {name}",
            f"{len(examples):,}",
            accuracy(examples, [mention.phrase for mention in mentions]),
            accuracy(examples, lemmas),
            accuracy(examples, [answer.lemma for answer in after_left]),
            accuracy(examples, [answer.lemma for answer in alone]),
            accuracy(examples, lemmas, exact=True),
            f"{reliability.calibration_error():.3f}",
            f"{100 * len(sure) / len(examples):.1f}",
            accuracy([example for example, _ in sure], [answer.lemma for _, answer in sure]),
        ]
        if natasha and code == "ru":
            theirs = list(map(natasha.lemma, mentions))
            cells += [accuracy(examples, theirs), accuracy(examples, theirs, exact=True)]
        print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
