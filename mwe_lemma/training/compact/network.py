"""The compact encoder-decoder."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from mwe_lemma.phrases import features
from mwe_lemma.phrases.inputs import LEFT_WORDS, RIGHT_WORDS
from mwe_lemma.phrases.search import IMPOSSIBLE
from mwe_lemma.training import recipe

_LINK_WIDTH = 24  # what a choice tells the next one: in effect its number, gender and change


class Bags(nn.Module):
    """A row of hashed features → the sum of its grammar vectors beside that of its spelling's."""

    def __init__(self, shape: recipe.Network) -> None:
        super().__init__()
        self.grammar = nn.Parameter(torch.zeros(features.GRAMMAR_ROWS, shape.grammar_width))
        self.spelling = nn.Parameter(torch.zeros(features.SPELLING_ROWS, shape.spelling_width))
        self._dropout = shape.spelling_dropout

    def forward(self, rows: Tensor, grammar_columns: int) -> Tensor:
        grammar, spelling = rows[:, :grammar_columns], rows[:, grammar_columns:]
        if self.training:
            spelling = spelling * (torch.rand(spelling.shape, device=rows.device) >= self._dropout)
        return torch.cat([self._sum(self.grammar, grammar), self._sum(self.spelling, spelling)], -1)

    def _sum(self, table: Tensor, rows: Tensor) -> Tensor:
        if self.training:  # far faster, but exported as a loop
            return functional.embedding_bag(rows, table, mode="sum", padding_idx=0)
        return functional.embedding(rows, table).sum(1)


class CompactNetwork(nn.Module):
    """Reads towards the phrase from both sides, then scores each word's candidates.

    Only the phrase's own words, two on average, pass through the wider second layer.
    """

    def __init__(self, shape: recipe.Network) -> None:
        super().__init__()
        bag, near, wide = (
            shape.grammar_width + shape.spelling_width,
            shape.context_width,
            shape.phrase_width,
        )
        self.bags = Bags(shape)
        self.word = nn.Sequential(nn.Linear(bag, near), nn.ReLU(), nn.Linear(near, near))
        self.gap_before = nn.Embedding(features.GAP_ROWS, near)
        self.gap_after = nn.Embedding(features.GAP_ROWS, near)
        nn.init.zeros_(self.gap_before.weight)
        nn.init.zeros_(self.gap_after.weight)
        self.norm = nn.LayerNorm(near)
        self.from_left = nn.LSTM(near, near, batch_first=True)
        self.from_right = nn.LSTM(near, near, batch_first=True)
        self.mix = nn.Sequential(nn.Linear(3 * near, wide), nn.ReLU())
        self.phrase = nn.LSTM(wide, wide // 2, batch_first=True, bidirectional=True)
        self.query = nn.Linear(wide, 2 * wide)
        self.candidate = nn.Linear(bag, wide)
        self.verdict = nn.Linear(wide, 3 + 2 * _LINK_WIDTH)
        self.dropout = nn.Dropout(shape.dropout)

    def forward(
        self, words: Tensor, tokens: Tensor, gaps: Tensor, candidates: Tensor, slots: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The `steps` and `casings` that `search.best_paths` takes."""
        described = self.word(self.bags(words, features.WORD_GRAMMAR))
        text = functional.embedding(tokens, described)
        text = self.norm(text + self.gap_before(gaps[:, :-1]) + self.gap_after(gaps[:, 1:]))
        text = self.dropout(text)
        left = self.from_left(text[:, :-RIGHT_WORDS])[0][:, LEFT_WORDS:]
        right = self.from_right(text[:, LEFT_WORDS:].flip(1))[0][:, RIGHT_WORDS:].flip(1)
        own = text[:, LEFT_WORDS:-RIGHT_WORDS]
        states = self.mix(torch.cat([self.dropout(left), self.dropout(right), own], -1))
        states = self.dropout(states + self.phrase(states)[0])

        shift, gate = self.query(states)[:, :, None].chunk(2, -1)
        options = self.candidate(self.bags(candidates, features.CANDIDATE_GRAMMAR))
        options = functional.embedding(slots.clamp(min=0), options)
        verdicts = self.verdict(torch.relu(shift + options * (1 + gate)))
        fit, casing, tells, hears = verdicts.split([1, 2, _LINK_WIDTH, _LINK_WIDTH], -1)
        told = torch.cat([torch.zeros_like(tells[:, :1]), tells[:, :-1]], 1)
        steps = told @ hears.transpose(2, 3) + fit.transpose(2, 3)
        steps = steps.masked_fill(slots[:, :, None] < 0, 2 * IMPOSSIBLE)
        return steps.log_softmax(-1), casing[:, 0].log_softmax(-1)
