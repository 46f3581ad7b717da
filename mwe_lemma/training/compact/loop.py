"""Fitting the compact network, with a checkpoint after every shard."""

import os
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.utils.data import DataLoader
from tqdm import tqdm

from mwe_lemma.training.compact.network import CompactNetwork
from mwe_lemma.training.compact.shards import NO_CASING, Batch, Shards
from mwe_lemma.training.recipe.phrases import CompactRecipe
from mwe_lemma.training.trainer import Trainer, best_device, flushing_denormals, warm_up

_MOST_WORKERS = 8
_FEWEST_FOR_WORKERS = 3  # shards


def fit(recipe: CompactRecipe, shards: Shards, state: Path) -> CompactNetwork:
    """Train, or go on from `state` to the weights that an unbroken run would give."""
    device = best_device()
    torch.manual_seed(recipe.seed)
    network = CompactNetwork(recipe.network).to(device).train()
    trainer = Trainer(network, state, seed=recipe.seed, weight_decay=recipe.weight_decay)
    sizes = [shard.examples for shard in shards.plan]
    numbers = range(trainer.rounds_done, len(shards))
    learned = sum(sizes[: trainer.rounds_done])
    bar = tqdm(total=sum(sizes), initial=learned, unit=" phrases", unit_scale=True)
    with bar, flushing_denormals():
        for number, batches in zip(numbers, _load(shards, numbers, device), strict=True):
            shard = shards.plan[number]
            bar.set_description(shard.stage, refresh=False)
            total = torch.zeros((), device=device)
            with trainer.round(number):
                for step, rate in enumerate(np.linspace(*shard.learning_rates, len(batches))):
                    warmth = warm_up(step) if number == 0 else 1.0
                    loss = _loss(network, batches[step], device, recipe.bf16)
                    trainer.step(loss / recipe.batch_size, float(rate) * warmth)
                    total += loss.detach()
            bar.set_postfix(loss=f"{total.item() / shard.examples:.4f}", refresh=False)
            bar.update(shard.examples)
    return network.cpu().eval()


def _load(shards: Shards, numbers: range, device: torch.device) -> Iterator[list[Batch]]:
    """Making the phrases takes one core as long as learning them takes another."""
    threads = torch.get_num_threads()
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else 1
    workers = min(_MOST_WORKERS, cores // 2 if device.type == "cpu" else cores - 1)
    if not workers or len(shards) < _FEWEST_FOR_WORKERS:
        yield from (shards[number] for number in numbers)
        return
    torch.set_num_threads(min(threads, cores - workers))
    try:
        yield from DataLoader(
            shards,
            None,
            sampler=numbers,
            num_workers=workers,
            collate_fn=list,
            multiprocessing_context="fork",
        )
    finally:
        torch.set_num_threads(threads)


def _loss(network: CompactNetwork, batch: Batch, device: torch.device, bf16: bool) -> Tensor:
    inputs = {name: torch.tensor(array, device=device) for name, array in batch.inputs.items()}
    choices, casings = (torch.tensor(array, device=device) for array in batch[1:])
    with torch.autocast(device.type, torch.bfloat16, enabled=bf16):
        steps, casing = network(**inputs)
    before = functional.pad(choices[:, :-1], (1, 0))
    after_gold = steps.take_along_dim(before[:, :, None, None], dim=2)[:, :, 0]
    right = after_gold.take_along_dim(choices[:, :, None], dim=2).sum()
    paths = steps[:, 0, 0]
    for word in range(1, steps.shape[1]):
        paths = (paths[:, :, None] + steps[:, word]).logsumexp(1)
    of_gold = casing.take_along_dim(choices[:, :1, None], dim=1)[:, 0]
    wrong_case = functional.nll_loss(of_gold, casings, ignore_index=NO_CASING, reduction="sum")
    return paths.logsumexp(1).sum() - right + wrong_case  # type: ignore[no-any-return]
