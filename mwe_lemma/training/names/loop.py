"""Fitting the name finder to partial labels, with a checkpoint after every epoch."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from tqdm import tqdm

from mwe_lemma.names.labels import marginals
from mwe_lemma.training.names.batches import Batch
from mwe_lemma.training.names.network import NameNetwork
from mwe_lemma.training.recipe.names import NameRecipe
from mwe_lemma.training.trainer import Trainer, best_device, flushing_denormals, warm_up

_RULED_OUT = 1e-20  # the weight of a label that the annotation excludes


def fit(recipe: NameRecipe, epoch: Callable[[int], list[Batch]], state: Path) -> NameNetwork:
    """Train, or go on from `state` to the weights that an unbroken run would give."""
    device = best_device()
    torch.manual_seed(recipe.seed)
    network = NameNetwork(recipe.network).to(device).train()
    trainer = Trainer(network, state, seed=recipe.seed, weight_decay=recipe.weight_decay)
    with flushing_denormals():
        for number in range(trainer.rounds_done, recipe.epochs):
            batches = epoch(number)
            with trainer.round(number):
                for step, batch in enumerate(tqdm(batches, f"epoch {number + 1}", unit=" batches")):
                    left = 1 - (number + step / len(batches)) / recipe.epochs
                    warmth = warm_up(step) if number == 0 else 1.0
                    loss = _loss(network, batch, device, recipe.bf16)
                    trainer.step(loss / recipe.batch_size, recipe.learning_rate * left * warmth)
    return network.cpu().eval()


def _loss(network: NameNetwork, batch: Batch, device: torch.device, bf16: bool) -> Tensor:
    """It has the gradient of -log P(any sequence of labels that the annotation allows).

    That gradient is the labels' probabilities over all sequences, less those over the allowed ones.
    """
    inputs = {name: torch.tensor(array, device=device) for name, array in batch.inputs.items()}
    del inputs["lengths"]
    with torch.autocast(device.type, torch.bfloat16, enabled=bf16):
        scores: Tensor = network(**inputs)
    free = scores.detach().cpu().numpy()
    allowed = free + np.log(np.maximum(batch.weights, _RULED_OUT))
    lengths = np.tile(batch.inputs["lengths"], 2)
    expected, wanted = np.split(marginals(np.concatenate([free, allowed]), lengths), 2)
    return (scores * torch.tensor(expected - wanted, dtype=scores.dtype, device=device)).sum()
