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

from mwe_lemma.training.recipe.words import WordRecipe
from mwe_lemma.training.trainer import Trainer, best_device, flushing_denormals, warm_up
from mwe_lemma.training.words.batches import Batch, Batches
from mwe_lemma.training.words.corpus import IGNORED
from mwe_lemma.training.words.network import WordNetwork

_SMOOTHING = 0.03


class Epoch(NamedTuple):
    sentences: NDArray[np.int64]
    learning_rates: tuple[float, float]


def fit(
    recipe: WordRecipe, network: WordNetwork, batches: Batches, epochs: Sequence[Epoch], state: Path
) -> WordNetwork:
    """Train, or go on from `state` to the weights that an unbroken run would give."""
    device = best_device()
    network.to(device).train()
    trainer = Trainer(
        network, state, seed=recipe.seed, weight_decay=recipe.weight_decay, groups=_groups(network)
    )
    encoder_pace = recipe.encoder.pace if recipe.encoder else 0.0
    bar = tqdm(desc="sentences", total=len(epochs), initial=trainer.rounds_done, unit=" epochs")
    with bar, flushing_denormals():
        for number in range(trainer.rounds_done, len(epochs)):
            epoch = epochs[number]
            chance = np.random.default_rng([recipe.seed, number])
            plan = batches.plan(epoch.sentences, recipe.batch_size, chance)
            rates = np.linspace(*epoch.learning_rates, len(plan), endpoint=False)
            total = torch.zeros((), device=device)
            with trainer.round(number):
                for step, batch in enumerate(batches.make(plan, chance)):
                    rate = float(rates[step]) * warm_up(number * len(plan) + step)
                    loss = _loss(network, batch, device, recipe.bf16)
                    trainer.step(loss / recipe.batch_size, rate, rate * encoder_pace)
                    total += loss.detach()
            tokens = sum(places.size for places in plan)
            bar.set_postfix(loss=f"{total.item() / max(tokens, 1):.4f}", refresh=False)
            bar.update()
    return network.cpu().eval()


def _groups(network: WordNetwork) -> list[list[torch.nn.Parameter]]:
    """The network's own parameters, and those of a pretrained encoder."""
    own, pretrained = [], []
    for name, parameter in network.named_parameters():
        if not parameter.requires_grad:
            continue
        if name.startswith("encoder.model."):
            pretrained.append(parameter)
        else:
            own.append(parameter)
    return [own, pretrained]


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
