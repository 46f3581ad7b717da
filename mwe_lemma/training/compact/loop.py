"""Fitting the compact network, with a checkpoint after every shard."""

import os
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.utils.data import DataLoader
from tqdm import tqdm

from mwe_lemma.training import checkpoint
from mwe_lemma.training.compact.network import CompactNetwork
from mwe_lemma.training.compact.shards import NO_CASING, Batch, Shards
from mwe_lemma.training.recipe import CompactRecipe

_WARM_UP = 100  # steps
_MOST_WORKERS = 8


def fit(recipe: CompactRecipe, shards: Shards, state: Path) -> CompactNetwork:
    """Train, or go on from `state` to the weights that an unbroken run would give."""
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    torch.manual_seed(recipe.seed)
    network = CompactNetwork(recipe.network).to(device).train()
    optimiser = torch.optim.AdamW(
        network.parameters(), betas=(0.9, 0.99), weight_decay=recipe.weight_decay, fused=True
    )
    done = checkpoint.resume(state, network, optimiser)
    # Adam's moments of rare features decay into denormals, which a CPU is very slow at.
    torch.set_flush_denormal(True)

    sizes = [shard.examples for shard in shards.plan]
    numbers = range(done, len(shards))
    with tqdm(total=sum(sizes), initial=sum(sizes[:done]), unit=" phrases", unit_scale=True) as bar:
        for number, batches in zip(numbers, _load(shards, numbers, device), strict=True):
            shard = shards.plan[number]
            bar.set_description(shard.stage, refresh=False)
            torch.manual_seed(recipe.seed + number)
            total = torch.zeros((), device=device)
            for step, rate in enumerate(np.linspace(*shard.learning_rates, len(batches))):
                warmth = 1.0 if number else min(1.0, (step + 1) / _WARM_UP)
                optimiser.param_groups[0]["lr"] = float(rate) * warmth
                loss = _loss(network, batches[step], device)
                optimiser.zero_grad()
                (loss / recipe.batch_size).backward()  # type: ignore[no-untyped-call]
                optimiser.step()
                total += loss.detach()
            checkpoint.save(state, number + 1, network, optimiser)
            bar.set_postfix(loss=f"{total.item() / shard.examples:.4f}", refresh=False)
            bar.update(shard.examples)
    torch.set_flush_denormal(False)
    return network.cpu().eval()


def _load(shards: Shards, numbers: range, device: torch.device) -> Iterable[list[Batch]]:
    """On a CPU the cores are better spent on the network; a GPU needs workers to keep it fed."""
    if device.type == "cpu" or not hasattr(os, "sched_getaffinity"):
        return (shards[number] for number in numbers)
    workers = max(1, min(_MOST_WORKERS, len(os.sched_getaffinity(0)) - 1))
    return DataLoader(
        shards,
        None,
        sampler=numbers,
        num_workers=workers,
        collate_fn=list,
        multiprocessing_context="fork",
    )


def _loss(network: CompactNetwork, batch: Batch, device: torch.device) -> Tensor:
    inputs = {name: torch.tensor(array, device=device) for name, array in batch.inputs.items()}
    choices, casings = (torch.tensor(array, device=device) for array in batch[1:])
    steps, casing = network(**inputs)
    before = functional.pad(choices[:, :-1], (1, 0))
    after_gold = steps.take_along_dim(before[:, :, None, None], dim=2).flatten(0, 2)
    of_gold = casing.take_along_dim(choices[:, :1, None], dim=1)[:, 0]
    return functional.nll_loss(
        after_gold, choices.flatten(), reduction="sum"
    ) + functional.nll_loss(of_gold, casings, ignore_index=NO_CASING, reduction="sum")
