"""What the network learns from a lexicon's pairs, before it reads any sentence.

It learns to tell whether a candidate is a form's lemma, and with which tags. It is then frozen:
treebank words are no more familiar to it than a user's are, so the rest of the network learns how
far to trust it.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from tqdm import tqdm

from mwe_lemma.lexicons.look_up import Entry
from mwe_lemma.lexicons.sources import Row
from mwe_lemma.text.rewrites import difference
from mwe_lemma.training.recipe import words as recipe
from mwe_lemma.training.trainer import Trainer
from mwe_lemma.words.memory_keys import EDIT_HASHES, LEMMA_HASHES, memory_keys
from mwe_lemma.words.rules import RuleTable, try_rules

_HIDDEN = 96
_MOST_FACTS = 96
_WRONG_LEMMAS = 4  # for each form
_BATCH = 8192
_TABLE_RATE, _VERDICT_RATE = 0.02, 0.005  # learning rates, which fall to 0
_FORGETTING = 0.15  # how often the whole lemma is hidden, as that of a new compound is


class Memory(nn.Module):
    def __init__(self, shape: recipe.Memory) -> None:
        super().__init__()
        self.table = nn.Parameter(torch.zeros(shape.rows, shape.width))
        self.verdict = nn.Sequential(
            nn.Linear(2 * shape.width, _HIDDEN), nn.ReLU(), nn.Linear(_HIDDEN, _MOST_FACTS)
        )
        self.width = _MOST_FACTS

    def forward(self, keys: Tensor) -> Tensor:
        """Logits of facts: that a table has the pair, and that its tag has a certain part."""
        parts = torch.split(keys % len(self.table), [LEMMA_HASHES, EDIT_HASHES], 1)
        if torch.onnx.is_in_onnx_export():
            sums = [functional.embedding(part, self.table).sum(1) for part in parts]
        else:  # far faster, but exported as a loop
            sums = [functional.embedding_bag(part, self.table, mode="sum") for part in parts]
        return self.verdict(torch.cat(sums, 1))  # type: ignore[no-any-return]


def is_trained_on(form: str, entry: Entry) -> bool:
    """Apertium's genitives are a third of its Norwegian rows, and just any form with an s."""
    return " " not in form and not entry.tag.endswith(".gen")


def sample_pairs(tables: Sequence[Sequence[Row]], per_lemma: int) -> list[tuple[str, str, str]]:
    """A few forms of each lemma, so that a verb's sixty don't outweigh a noun's two."""
    forms: dict[tuple[int, str, str], set[str]] = defaultdict(set)
    for number, rows in enumerate(tables):
        for form, entry in rows:
            if is_trained_on(form, entry):
                forms[number, entry.lemma, entry.pos].add(form)
    chance = random.Random(0)
    pairs = (
        (form, pos, lemma)
        for (_, lemma, pos), found in forms.items()
        for form in chance.sample(sorted(found), min(len(found), max(per_lemma, len(found) // 4)))
    )
    return list(dict.fromkeys(pairs))


def _examples(
    tables: Sequence[Sequence[Row]], pairs: Sequence[tuple[str, str]], rules: RuleTable
) -> tuple[Tensor, Tensor]:
    tags = Counter((number, entry.tag) for number, rows in enumerate(tables) for _, entry in rows)
    facts = {
        (number, tag): [(number, part) for part in ["", *tag.split(".")]] for number, tag in tags
    }
    counts: Counter[tuple[int, str]] = Counter()
    for key, count in tags.items():
        counts.update(dict.fromkeys(facts[key], count))
    bits = {fact: 1 << bit for bit, (fact, _) in enumerate(counts.most_common(_MOST_FACTS))}
    masks = {key: sum({bits.get(fact, 0) for fact in found}) for key, found in facts.items()}
    truth: dict[str, dict[str, int]] = {form: {} for form, _ in pairs}
    for number, rows in enumerate(tables):
        for form, entry in rows:
            if (lemmas := truth.get(form)) is not None:
                lemmas[entry.lemma] = lemmas.get(entry.lemma, 0) | masks[number, entry.tag]

    forms, candidates, stems, labels = [], [], [], bytearray()
    for form, lemmas in truth.items():
        lower = form.lower()
        guesses = [form, *(text for text, _ in try_rules(rules, lower))][: _WRONG_LEMMAS + 1]
        if form != lower:  # a name in lower case, and a name less what may be its genitive
            guesses = [form, lower, form[:-1], *guesses[1:2]]
        for lemma in dict.fromkeys([*lemmas, *guesses]):
            cut, _ = difference(lower, lemma.lower())
            forms.append(lower)
            candidates.append(lemma)
            stems.append(len(lower) - cut)
            labels += lemmas.get(lemma, 0).to_bytes(_MOST_FACTS // 8, "little")
    parts = [slice(start, start + _BATCH) for start in range(0, len(forms), _BATCH)]
    keys = [memory_keys(forms[part], candidates[part], stems[part]) for part in parts]
    return (
        torch.from_numpy(np.concatenate(keys)),
        torch.frombuffer(labels, dtype=torch.uint8).reshape(-1, _MOST_FACTS // 8),
    )


def fit_memory(
    shape: recipe.Memory,
    tables: Sequence[Sequence[Row]],
    pairs: Sequence[tuple[str, str]],
    rules: RuleTable,
    state: Path,
) -> Memory:
    torch.manual_seed(0)
    memory = Memory(shape)
    groups = [[memory.table], list(memory.verdict.parameters())]
    trainer = Trainer(memory, state, seed=0, weight_decay=0.0, groups=groups)
    if trainer.rounds_done < shape.epochs:
        keys, labels = _examples(tables, pairs, rules)
        batch_size = min(_BATCH, len(keys) // 20 + 1)
        for epoch in tqdm(
            range(trainer.rounds_done, shape.epochs), "lexicon pairs", unit=" epochs"
        ):
            with trainer.round(epoch):
                batches = torch.split(torch.randperm(len(keys)), batch_size)
                for step, batch in enumerate(batches):
                    left = 1 - (epoch + step / len(batches)) / shape.epochs
                    loss = _loss(memory, keys[batch], labels[batch])
                    trainer.step(loss, _TABLE_RATE * left, _VERDICT_RATE * left)
    return memory.requires_grad_(False)


def _loss(memory: Memory, keys: Tensor, labels: Tensor) -> Tensor:
    """A pair's first two keys are those of its whole lemma. `keys` is overwritten."""
    hidden = torch.rand(len(keys)) < _FORGETTING
    keys[hidden, :2] = torch.randint_like(keys[hidden, :2], len(memory.table))
    facts = torch.from_numpy(np.unpackbits(labels.numpy(), axis=1, bitorder="little")).float()
    return functional.binary_cross_entropy_with_logits(memory(keys), facts) * _MOST_FACTS
