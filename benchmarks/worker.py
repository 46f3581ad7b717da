"""One measurement of one system, on paragraphs or (context, phrase) pairs read as JSON."""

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


def measure_text(system: str, paragraphs: Sequence[str]) -> dict[str, float]:
    start = time.perf_counter()
    if system == "spacy":
        import spacy

        nlp = spacy.load("nb_core_news_md", exclude=["parser", "ner"])
        loaded = time.perf_counter()
        lemmas = [token.lemma_ for document in nlp.pipe(paragraphs) for token in document]
    else:
        import mwe_lemma

        lemmatizer = mwe_lemma.load("nb", threads=1)
        loaded = time.perf_counter()
        lemmas = [w.lemma for s in lemmatizer.lemmatize_text("\n\n".join(paragraphs)) for w in s]
    seconds = time.perf_counter() - loaded
    assert lemmas
    return {"seconds": seconds, "import and load, s": loaded - start, "peak memory, MB": _peak()}


def _peak() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def main(system: str, mode: str) -> dict[str, float]:
    if mode == "text":
        return measure_text(system, json.load(sys.stdin))
    pairs = [(context, phrase) for context, phrase in json.load(sys.stdin)]
    start = time.perf_counter()
    lemmatize = load_spacy() if system == "spacy" else load_own()
    if mode == "batch":
        start = time.perf_counter()
        lemmatize(pairs)
        speed = len(pairs) / (time.perf_counter() - start)
        return {"phrases per second": speed, "peak memory, MB": _peak()}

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
