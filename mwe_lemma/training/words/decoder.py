"""A decoder that is told at each step what to read: a letter's state, or a word's."""

import numpy as np
import torch
from torch import Tensor, nn

from export.tracing import trace

_AXES = {
    **dict.fromkeys(["read", "before", "steps"], ("batch", "steps")),
    **dict.fromkeys(["state", "next_state"], ("batch",)),
}


class Decoder(nn.Module):
    def __init__(self, read_width: int, symbols: int, width: int, dropout: float) -> None:
        super().__init__()
        self._widths = read_width, 2 * width
        self.action = nn.Embedding(symbols, width // 2)
        self.lstm = nn.LSTM(read_width + width // 2, width, batch_first=True)
        self.verdict = nn.Linear(read_width + width, symbols)
        self.dropout = nn.Dropout(dropout)

    def forward(self, read: Tensor, before: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        hidden, cell = (part.contiguous() for part in state[None].chunk(2, 2))
        states, last = self.lstm(torch.cat([read, self.action(before)], 2), (hidden, cell))
        steps = self.verdict(torch.cat([self.dropout(states), read], 2))
        return steps.float().log_softmax(2), torch.cat(last, 2)[0]

    def graph(self) -> bytes:
        sample = {
            "read": np.zeros((2, 3, self._widths[0]), np.float32),
            "before": np.zeros((2, 3), np.int32),
            "state": np.zeros((2, self._widths[1]), np.float32),
        }
        return trace(self, sample, ["steps", "next_state"], _AXES)
