"""One measurement of one system, for models.py. The job and the results are JSON."""

import json
import resource
import statistics
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

Pairs = Sequence[tuple[str, str]]
Sentences = Sequence[Sequence[str]]

_SINGLE_CALLS = 500
_T5_PHRASES, _T5_BATCH = 50, 25
_CHARACTERS_A_PIECE = 4.5  # a guess that favours T5; plT5's own tokeniser is not needed


class Own:
    def __init__(self, language: str) -> None:
        import onnxruntime

        import mwe_lemma

        self.network_seconds = 0.0
        run = onnxruntime.InferenceSession.run

        def timed(*arguments: Any) -> Any:
            start = time.process_time()
            results = run(*arguments)
            self.network_seconds += time.process_time() - start
            return results

        onnxruntime.InferenceSession.run = timed
        self._lemmatizer = mwe_lemma.load(language, threads=1)

    def phrases(self, pairs: Pairs) -> list[str]:
        return [result.lemma for result in self._lemmatizer.lemmatize_phrases(pairs)]

    def text(self, paragraphs: Sequence[str]) -> list[str]:
        sentences = self._lemmatizer.lemmatize_text("\n\n".join(paragraphs))
        return [word.lemma for words in sentences for word in words]

    def words(self, sentences: Sentences) -> list[str]:
        return [w.lemma for words in self._lemmatizer.lemmatize_words(sentences) for w in words]


class Spacy:
    def __init__(self, language: str) -> None:
        import spacy

        self._nlp = spacy.load(f"{language}_core_news_md", exclude=["parser", "ner"])

    def phrases(self, pairs: Pairs) -> list[str]:
        documents = self._nlp.pipe(f"{context} {phrase}".lstrip() for context, phrase in pairs)
        return [
            "".join(token.lemma_ + token.whitespace_ for token in text if token.idx >= len(context))
            for text, (context, _) in zip(documents, pairs, strict=True)
        ]

    def text(self, paragraphs: Sequence[Any]) -> list[str]:
        return [token.lemma_ for document in self._nlp.pipe(paragraphs) for token in document]

    def words(self, sentences: Sentences) -> list[str]:
        from spacy.tokens import Doc

        lemmas = self.text([Doc(self._nlp.vocab, [*words]) for words in sentences])
        return [lemma.removeprefix("$") or lemma for lemma in lemmas]  # NDT's mark of punctuation


class Simplemma:
    def __init__(self, language: str) -> None:
        import simplemma

        self._library, self._language = simplemma, language
        self.words([["x"]])  # this is how it loads its dictionary

    def phrases(self, pairs: Pairs) -> list[str]:
        return [" ".join(self.words([phrase.split()])) for _, phrase in pairs]

    def text(self, paragraphs: Sequence[str]) -> list[str]:
        return self.words([*map(self._library.simple_tokenizer, paragraphs)])

    def words(self, sentences: Sentences) -> list[str]:
        return [self._library.lemmatize(w, self._language) for words in sentences for w in words]


def time_t5(pairs: Pairs, lemmas: Sequence[str]) -> dict[str, Any]:
    """plT5-large's shape with random weights, made to write as much as the gold has."""
    import torch
    from transformers import T5Config, T5ForConditionalGeneration

    shape = {"d_model": 1024, "d_ff": 2816, "num_layers": 24, "num_heads": 16, "vocab_size": 50_048}
    config = T5Config.from_dict(
        shape | {"feed_forward_proj": "gated-gelu", "tie_word_embeddings": False}
    )
    with torch.device("meta"):
        model: Any = T5ForConditionalGeneration(config)
    for weights in model.to_empty(device="cpu").eval().parameters():
        weights.data.uniform_(-0.02, 0.02)
    lengths = sorted(
        tuple(round(len(text) / _CHARACTERS_A_PIECE) + 2 for text in (lemma, " ".join(pair)))
        for pair, lemma in [*zip(pairs, lemmas, strict=True)][:: len(pairs) // _T5_PHRASES]
    )[:_T5_PHRASES]
    start = time.process_time()
    for first in range(0, len(lengths), _T5_BATCH):
        written, read = zip(*lengths[first : first + _T5_BATCH], strict=True)
        # The mean lengths, so that T5 pays for no padding.
        steps, ids = round(statistics.mean(written)), round(statistics.mean(read))
        batch = torch.randint(2, 50_000, (len(read), ids))
        model.generate(batch, min_new_tokens=steps, max_new_tokens=steps, decoder_start_token_id=0)
    return {"seconds": (time.process_time() - start) * len(pairs) / len(lengths), "peak": _peak()}


def _peak() -> float:
    if sys.platform == "linux":  # where getrusage counts the parent's memory too
        return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 2**10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def time_single_calls(
    call: Callable[[Sequence[Any]], list[str]], items: Sequence[Any], started: float
) -> dict[str, Any]:
    call(items[:1])
    first, times = time.process_time() - started, []
    for item in items[1 : _SINGLE_CALLS + 1]:
        start = time.process_time()
        call([item])
        times.append(1000 * (time.process_time() - start))
    slow = statistics.quantiles(times, n=100)[-1]
    return {"first": first, "median": statistics.median(times), "slow": slow}


def main(name: str, language: str, mode: str) -> dict[str, Any]:
    """The mode is phrases, words, text or single."""
    job = json.load(sys.stdin)
    if name == "t5":
        return time_t5(job["pairs"], job["lemmas"])
    started = time.process_time()
    systems: dict[str, Any] = {"mwe-lemma": Own, "spaCy": Spacy, "simplemma": Simplemma}
    system = systems[name](language)
    if "pairs" in job:
        call, items = system.phrases, job["pairs"]
    else:
        call, items = system.words, job["sentences"]
        if name == "mwe-lemma":
            system.words([])  # beside a model of phrases, this is how the model of words is loaded
    if mode == "single":
        return time_single_calls(call, items, started)

    start = time.process_time()
    lemmas = system.text(job["paragraphs"]) if mode == "text" else call(items)
    seconds = time.process_time() - start
    results = {"seconds": seconds, "peak": _peak(), "lemmas": lemmas}
    if name == "mwe-lemma":
        results["network"] = 100 * system.network_seconds / seconds
    return results


if __name__ == "__main__":
    print(json.dumps(main(*sys.argv[1:])))
