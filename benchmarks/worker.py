"""One measurement of one system, on (context, phrase) pairs given as JSON on standard input."""

import json
import resource
import statistics
import sys
import time
from collections.abc import Callable, Sequence

Pairs = Sequence[tuple[str, str]]
Lemmatize = Callable[[Pairs], list[str]]

_SINGLE_CALLS = 1000


def load_own() -> Lemmatize:
    import mwe_lemma

    lemmatizer = mwe_lemma.load("pl", threads=1)
    return lambda pairs: [result.lemma for result in lemmatizer.lemmatize_phrases(pairs)]


def load_spacy() -> Lemmatize:
    import spacy

    nlp = spacy.load("pl_core_news_md", exclude=["parser", "ner"])

    def lemmatize(pairs: Pairs) -> list[str]:
        documents = nlp.pipe(f"{context} {phrase}".lstrip() for context, phrase in pairs)
        return [
            "".join(token.lemma_ + token.whitespace_ for token in text if token.idx >= len(context))
            for text, (context, _) in zip(documents, pairs, strict=True)
        ]

    return lemmatize


def main(system: str, mode: str) -> dict[str, float]:
    pairs = [(context, phrase) for context, phrase in json.load(sys.stdin)]
    start = time.perf_counter()
    lemmatize = load_spacy() if system == "spacy" else load_own()
    if mode == "batch":
        start = time.perf_counter()
        lemmatize(pairs)
        speed = len(pairs) / (time.perf_counter() - start)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
        return {"phrases per second": speed, "peak memory, MB": megabytes}

    lemmatize(pairs[:1])
    first, times = time.perf_counter() - start, []
    for pair in pairs[1 : _SINGLE_CALLS + 1]:
        start = time.perf_counter()
        lemmatize([pair])
        times.append(1000 * (time.perf_counter() - start))
    return {
        "import to first answer, s": first,
        "single call, median, ms": statistics.median(times),
        "single call, 99th percentile, ms": statistics.quantiles(times, n=100)[-1],
    }


if __name__ == "__main__":
    print(json.dumps(main(*sys.argv[1:])))
