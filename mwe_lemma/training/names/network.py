"""The name finder's network."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from mwe_lemma.names import features
from mwe_lemma.names.labels import LABELS
from mwe_lemma.training.compact.network import ROUND, sum_rows
from mwe_lemma.training.recipe import names as recipe

_INPUT = 128  # the width that the first LSTM reads


class NameNetwork(nn.Module):
    """Sums each form's features, and scores the labels after bidirectional LSTMs."""

    def __init__(self, shape: recipe.NameNetwork) -> None:
        super().__init__()
        self._spelling_dropout = shape.spelling_dropout
        self.classes = nn.Parameter(torch.zeros(features.CLASS_ROWS, shape.class_width))
        self.spelling = nn.Parameter(torch.zeros(features.SPELLING_ROWS, shape.spelling_width))
        wide = 2 * shape.width
        self.word = nn.Linear(shape.class_width + shape.spelling_width, wide)
        self.context = nn.Embedding(features.CONTEXTS, wide)
        nn.init.zeros_(self.context.weight)
        self.narrow = nn.Sequential(nn.ReLU(), nn.Linear(wide, _INPUT), nn.LayerNorm(_INPUT))
        self.layers = nn.ModuleList(
            nn.LSTM(wide if layer else _INPUT, shape.width, batch_first=True, bidirectional=True)
            for layer in range(shape.layers)
        )
        self.labels = nn.Linear(wide, LABELS)
        self.dropout = nn.Dropout1d(shape.dropout)

    def forward(self, forms: Tensor, tokens: Tensor, contexts: Tensor) -> Tensor:
        if self.training:
            forms = functional.pad(forms, (0, 0, 0, -len(forms) % ROUND))
        classes, spelling = forms[:, : features.CLASS_COLUMNS], forms[:, features.CLASS_COLUMNS :]
        if self.training:
            is_known = torch.rand(len(forms), 1, device=forms.device) >= self._spelling_dropout
            is_kept = torch.rand(spelling.shape, device=forms.device) >= self._spelling_dropout
            spelling = spelling * is_known * is_kept
        tables = (self.classes, classes), (self.spelling, spelling)
        sums = torch.cat([sum_rows(table, rows, self.training) for table, rows in tables], -1)
        states = self.narrow(functional.embedding(tokens, self.word(sums)) + self.context(contexts))
        for number, layer in enumerate(self.layers):
            read = layer(self._dropped(states))[0]
            states = states + read if number else read
        return self.labels(self._dropped(states)).float()  # type: ignore[no-any-return]

    def _dropped(self, states: Tensor) -> Tensor:
        """One mask for a whole window, which is also far quicker to draw."""
        if not self.training:
            return states
        return self.dropout(states.transpose(1, 2)).transpose(1, 2)  # type: ignore[no-any-return]
