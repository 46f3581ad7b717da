"""Fitting the word-level network, with a checkpoint after every epoch."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional
from tqdm import tqdm

from mwe_lemma.training import checkpoint
from mwe_lemma.training.recipe.words import WordRecipe
from mwe_lemma.training.words.batches import Batch, Batches
from mwe_lemma.training.words.corpus import IGNORED
from mwe_lemma.training.words.network import WordNetwork

_WARM_UP = 100  # steps
_SMOOTHING = 0.03


class Epoch(NamedTuple):
    lessons: NDArray[np.int64]
    learning_rates: tuple[float, float]


def fit(
    recipe: WordRecipe, network: WordNetwork, batches: Batches, epochs: Sequence[Epoch], state: Path
) -> WordNetwork:
    """Train, or go on from `state` to the weights that an unbroken run would give."""
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    network.to(device).train()
    trained = {name: p for name, p in network.named_parameters() if p.requires_grad}
    pretrained = [trained.pop(name) for name in [*trained] if name.startswith("encoder.model.")]
    groups = [{"params": [*trained.values()]}, {"params": pretrained}]
    optimiser = torch.optim.AdamW(
        groups, betas=(0.9, 0.99), weight_decay=recipe.weight_decay, fused=True
    )
    paces = 1.0, recipe.encoder.pace if recipe.encoder else 0.0
    done = checkpoint.resume(state, network, optimiser)
    # Adam's moments of rare features decay into denormals, which a CPU is very slow at.
    torch.set_flush_denormal(True)
    with tqdm(desc="sentences", total=len(epochs), initial=done, unit=" epochs") as bar:
        for number, epoch in [*enumerate(epochs)][done:]:
            torch.manual_seed(recipe.seed + number)
            chance = np.random.default_rng([recipe.seed, number])
            plan = batches.plan(epoch.lessons, recipe.batch_size, chance)
            rates = np.linspace(*epoch.learning_rates, len(plan), endpoint=False)
            total = torch.zeros((), device=device)
            for step, (batch, rate) in enumerate(
                zip(batches.make(plan, chance), rates, strict=True)
            ):
                warmth = min(1.0, (number * len(plan) + step + 1) / _WARM_UP)
                for group, pace in zip(optimiser.param_groups, paces, strict=True):
                    group["lr"] = float(rate) * warmth * pace
                loss = _loss(network, batch, device, recipe.bf16)
                optimiser.zero_grad()
                (loss / recipe.batch_size).backward()  # type: ignore[no-untyped-call]
                optimiser.step()
                total += loss.detach()
            checkpoint.save(state, number + 1, network, optimiser)
            tokens = sum(places.size for places in plan)
            bar.set_postfix(loss=f"{total.item() / max(tokens, 1):.4f}", refresh=False)
            bar.update()
    torch.set_flush_denormal(False)
    return network.cpu().eval()


def _loss(network: WordNetwork, batch: Batch, device: torch.device, bf16: bool) -> Tensor:
    inputs = [torch.from_numpy(array).to(device) for array in batch.inputs.values()]
    gold = {name: torch.from_numpy(a).to(device).flatten() for name, a in batch.targets.items()}
    with torch.autocast(device.type, torch.bfloat16, enabled=bf16):
        *heads, states = network.logits(*inputs)
        lemmas, tags, ends, standards = (head.flatten(0, 1) for head in heads)
        written = gold["tags"].view(states.shape[:2])
        decoding = network.decoding_loss(states, written) if network.decoder else 0
    tags = tags.float().log_softmax(1)
    classes = (tags.exp() @ network.tag_classes + 1e-9).log()

    def wrong(scores: Tensor, name: str) -> Tensor:
        return functional.nll_loss(scores, gold[name], ignore_index=IGNORED, reduction="sum")

    return (
        wrong(lemmas.float().log_softmax(1), "lemmas")
        + wrong(tags, "tags")
        + decoding
        - _SMOOTHING * tags.mean(1).sum()
        + 0.5 * wrong(classes, "classes")
        + 0.5 * wrong(standards.float().log_softmax(1), "standards")
        + functional.binary_cross_entropy_with_logits(ends.float(), gold["ends"], reduction="sum")
    )
