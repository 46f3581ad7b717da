"""The state from which an interrupted run goes on."""

from pathlib import Path

import torch

from mwe_lemma.formats.output import whole


def save(path: Path, done: int, network: torch.nn.Module, optimiser: torch.optim.Optimizer) -> None:
    state = {"done": done, "network": network.state_dict(), "optimiser": optimiser.state_dict()}
    with whole(path) as draft:
        torch.save(state, draft)


def resume(path: Path, network: torch.nn.Module, optimiser: torch.optim.Optimizer) -> int:
    """How many rounds are done: 0 if there is no checkpoint."""
    if not path.exists():
        return 0
    try:
        state = torch.load(path, map_location="cpu", weights_only=True)
    except Exception as error:  # torch raises whatever its archive reader or unpickler does
        raise ValueError(f"{path} is damaged; delete it to start again") from error
    network.load_state_dict(state["network"])
    optimiser.load_state_dict(state["optimiser"])
    return int(state["done"])
