"""The compact encoder-decoder."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from mwe_lemma.phrases.compact import features
from mwe_lemma.phrases.compact import usage as usage_features
from mwe_lemma.phrases.compact.candidates import MOST_CANDIDATES
from mwe_lemma.phrases.compact.search import IMPOSSIBLE
from mwe_lemma.training.recipe import phrases as recipe

# In training, matrices have a multiple of this many rows. On a CPU each new shape has its kernel
# compiled, which took 40% of the time.
ROUND = 128

_USAGE_WIDTH, _HINT_WIDTH = 32, 64
_LINK_WIDTH = 24  # what a choice tells the next one: in effect its number, gender and change


class Bags(nn.Module):
    """A row of hashed features → the sum of its grammar vectors beside that of its spelling's."""

    def __init__(self, shape: recipe.Network) -> None:
        super().__init__()
        self.grammar = nn.Parameter(torch.zeros(shape.grammar_rows, shape.grammar_width))
        self.spelling = nn.Parameter(torch.zeros(shape.spelling_rows, shape.spelling_width))
        self._dropout = shape.spelling_dropout

    def forward(self, rows: Tensor, grammar_columns: int) -> Tensor:
        grammar, spelling = rows[:, :grammar_columns], rows[:, grammar_columns:]
        if self.training:
            spelling = spelling * (torch.rand(spelling.shape, device=rows.device) >= self._dropout)
        tables = (self.grammar, grammar), (self.spelling, spelling)
        return torch.cat([sum_rows(table, part, self.training) for table, part in tables], -1)


def sum_rows(table: Tensor, rows: Tensor, training: bool) -> Tensor:
    if training:  # far faster, but exported as a loop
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
        self._left_words, self._right_words = shape.left_words, shape.right_words
        self.bags = Bags(shape)
        self.usage = nn.Parameter(torch.zeros(usage_features.ROWS, _USAGE_WIDTH))
        self.word = nn.Sequential(nn.Linear(bag, near), nn.ReLU(), nn.Linear(near, near))
        self.gap_before = nn.Embedding(features.GAP_ROWS, near)
        self.gap_after = nn.Embedding(features.GAP_ROWS, near)
        nn.init.zeros_(self.gap_before.weight)
        nn.init.zeros_(self.gap_after.weight)
        self.norm = nn.LayerNorm(near)
        self.from_left = nn.LSTM(near, near, batch_first=True)
        self.from_right = nn.LSTM(near, near, batch_first=True)
        self.mix = nn.Sequential(nn.Linear(3 * near + _HINT_WIDTH, wide), nn.ReLU())
        self.phrase = nn.LSTM(wide, wide // 2, batch_first=True, bidirectional=True)
        self.query = nn.Linear(wide, 2 * wide)
        self.candidate = nn.Linear(bag + _USAGE_WIDTH, wide)
        self.hint = nn.Linear(bag + _USAGE_WIDTH, _HINT_WIDTH)
        self.verdict = nn.Linear(wide, 3 + 2 * _LINK_WIDTH)
        self.dropout = nn.Dropout(shape.dropout)

    def forward(
        self,
        words: Tensor,
        tokens: Tensor,
        gaps: Tensor,
        candidates: Tensor,
        usage: Tensor,
        slots: Tensor,
    ) -> tuple[Tensor, Tensor]:
        """The `steps` and `casings` that `search.best_paths` takes."""
        described = self.word(self.bags(words, features.WORD_GRAMMAR))
        text = functional.embedding(tokens, described)
        text = self.norm(text + self.gap_before(gaps[:, :-1]) + self.gap_after(gaps[:, 1:]))
        text = self.dropout(text)
        start, after = self._left_words, self._right_words
        left = self.from_left(text[:, :-after])[0][:, start:]
        right = self.from_right(text[:, start:].flip(1))[0][:, after:].flip(1)
        evidence = self.bags(candidates, features.CANDIDATE_GRAMMAR)
        if self.training:  # the registers have every generated name, but not every real one
            usage = usage * (torch.rand(usage.shape, device=usage.device) >= self.dropout.p)
        evidence = torch.cat([evidence, sum_rows(self.usage, usage, self.training)], -1)
        # What speaks for a word's candidates also tells its neighbours what to agree with.
        rows = torch.where(slots < 0, slots[:, :, :1], slots)
        hints = torch.relu(functional.embedding(rows, self.hint(evidence)).amax(2))
        own = text[:, start:-after]
        states = self.mix(torch.cat([self.dropout(left), self.dropout(right), own, hints], -1))
        states = self.dropout(states + self.phrase(states)[0])

        # A word has three candidates on average, so only the filled slots are scored.
        filled = (slots >= 0).flatten()
        places = filled.nonzero()[:, 0]
        if self.training:
            places = functional.pad(places, (0, -len(places) % ROUND))
        queries = self.query(states).flatten(0, 1)
        shift, gate = functional.embedding(places // MOST_CANDIDATES, queries).chunk(2, -1)
        options = functional.embedding(slots.flatten()[places], self.candidate(evidence))
        verdicts = self.verdict(torch.relu(shift + options * (1 + gate))).float()
        verdicts = functional.embedding(filled.long().cumsum(0).view_as(slots) - 1, verdicts)
        fit, casing, tells, hears = torch.split(verdicts, [1, 2, _LINK_WIDTH, _LINK_WIDTH], -1)
        told = torch.cat([torch.zeros_like(tells[:, :1]), tells[:, :-1]], 1)
        steps = (told @ hears.transpose(2, 3)).float() + fit.transpose(2, 3)
        steps = steps.masked_fill(slots[:, :, None] < 0, 2 * IMPOSSIBLE)
        return steps, casing[:, 0].log_softmax(-1)
