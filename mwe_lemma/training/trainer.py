"""What the training loops share: the optimiser's step, and rounds that survive an interruption."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import torch
from torch import Tensor, nn

from mwe_lemma.training import checkpoint


class Trainer:
    """It goes on from `state`, to the weights that an unbroken run would give."""

    def __init__(
        self,
        network: nn.Module,
        state: Path,
        *,
        seed: int,
        weight_decay: float,
        groups: Sequence[list[nn.Parameter]] | None = None,
    ) -> None:
        """Each of the `groups` has its own learning rate. By default the network is one group."""
        self._network, self._state, self._seed = network, state, seed
        self._optimiser = torch.optim.AdamW(
            [{"params": group} for group in groups or [list(network.parameters())]],
            betas=(0.9, 0.99),
            weight_decay=weight_decay,
            fused=True,
        )
        self.rounds_done = checkpoint.resume(state, network, self._optimiser)

    @contextmanager
    def round(self, number: int) -> Iterator[None]:
        """An epoch or a shard. It has a seed of its own, and ends with a checkpoint."""
        torch.manual_seed(self._seed + number)
        yield
        self.rounds_done = number + 1
        checkpoint.save(self._state, self.rounds_done, self._network, self._optimiser)

    def step(self, loss: Tensor, *learning_rates: float) -> None:
        for group, rate in zip(self._optimiser.param_groups, learning_rates, strict=True):
            group["lr"] = rate
        self._optimiser.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        self._optimiser.step()


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def warm_up(steps_done: int) -> float:
    """The share of the learning rate that a run's first hundred steps get."""
    return min(1.0, (steps_done + 1) / 100)


@contextmanager
def flushing_denormals() -> Iterator[None]:
    """Adam's moments of rare features decay into denormals, which a CPU is very slow at."""
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)
