"""Score, size and speed of a T5 model as fp32 PyTorch, fp32 ONNX and int8 ONNX.

    python benchmarks/t5.py CHECKPOINT FP32_MODEL INT8_MODEL EXAMPLES [--every N]

One thread and greedy search for all three. Speed is also given as a ratio to PyTorch's.
"""

import argparse
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import torch

import mwe_lemma
from export.t5 import CONFIG_KEY, load_checkpoint
from mwe_lemma.evaluation.phrase_scores import score_phrases
from mwe_lemma.evaluation.phrases import read_examples
from mwe_lemma.phrases.t5.engine import source_text
from mwe_lemma.text.mentions import Mention

Lemmatize = Callable[[Sequence[Mention]], list[str]]

_BATCH = 25  # as in the paper
_SINGLE_CALLS = 100


def pytorch(checkpoint: Path) -> Lemmatize:
    torch.set_num_threads(1)
    model, tokenizer = load_checkpoint(str(checkpoint))
    words = getattr(model.config, CONFIG_KEY, {}).get("context_words", 0)

    def lemmatize(mentions: Sequence[Mention]) -> list[str]:
        sources = [source_text(mention, words) for mention in mentions]
        ordered, lemmas = sorted(sources, key=len), []
        for start in range(0, len(ordered), _BATCH):
            batch = tokenizer(ordered[start : start + _BATCH], padding=True, return_tensors="pt")
            ids = model.generate(**batch, max_new_tokens=batch.input_ids.shape[1] * 3 // 2 + 8)
            lemmas += tokenizer.batch_decode(ids, skip_special_tokens=True)
        answers = dict(zip(ordered, lemmas, strict=True))
        return [answers[source] for source in sources]

    return lemmatize


def onnx(folder: Path) -> Lemmatize:
    lemmatizer = mwe_lemma.load(folder, threads=1)
    return lambda mentions: [found.lemma for found in lemmatizer.lemmatize_mentions(mentions)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("checkpoint", "fp32", "int8", "examples"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--every", type=int, default=1, help="take every Nth example only")
    arguments = parser.parse_args()
    examples = read_examples(arguments.examples, "pl")[:: arguments.every]
    mentions = [example.mention for example in examples]
    systems = {
        "fp32 PyTorch": (pytorch, arguments.checkpoint),
        "fp32 ONNX": (onnx, arguments.fp32),
        "int8 ONNX": (onnx, arguments.int8),
    }

    print(
        f"| {len(examples)} phrases | Score | MB | phrases/s | ratio | one call, ms | same alone |"
    )
    print("|---|--:|--:|--:|--:|--:|--:|")
    speeds = []
    for name, (load, folder) in systems.items():
        lemmatize = load(folder)
        start = time.perf_counter()
        lemmas = lemmatize(mentions)
        speeds.append(len(mentions) / (time.perf_counter() - start))
        start = time.perf_counter()
        alone = [lemmatize([mention])[0] for mention in mentions[:_SINGLE_CALLS]]
        latency = 1000 * (time.perf_counter() - start) / len(alone)
        same = sum(a == b for a, b in zip(alone, lemmas, strict=False))
        score = score_phrases(
            zip((example.lemma for example in examples), lemmas, strict=True)
        ).score
        size = sum(path.stat().st_size for path in folder.iterdir()) / 1e6
        print(
            f"| {name} | {score:.2f} | {size:.0f} | {speeds[-1]:.1f} "
            f"| {speeds[-1] / speeds[0]:.2f} | {latency:.0f} | {same} of {len(alone)} |"
        )


if __name__ == "__main__":
    main()
