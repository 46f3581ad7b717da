"""One encoder with four heads: edit rule, tag, sentence end and written standard."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from mwe_lemma.training.recipe import words as recipe
from mwe_lemma.training.words.corpus import IGNORED
from mwe_lemma.training.words.decoder import Decoder
from mwe_lemma.training.words.memory import Memory
from mwe_lemma.words.candidates import MOST_CANDIDATES
from mwe_lemma.words.features import CANDIDATE, SPELLING
from mwe_lemma.words.settings import WordSettings
from mwe_lemma.words.tag_decoder import SEPARATOR, spell_tags

_IMPOSSIBLE = -1e4
_NORMALISED = 4.0  # hardly any value is greater after a layer normalisation


class Logits(NamedTuple):
    lemmas: Tensor
    tags: Tensor
    ends: Tensor
    standards: Tensor
    states: Tensor


class Recurrent(nn.Module):
    """The built-in encoder: bidirectional LSTMs. A training batch's rows are of one length."""

    def __init__(self, shape: recipe.WordNetwork) -> None:
        super().__init__()
        sizes = [shape.width, *[2 * shape.width] * (shape.layers - 1)]
        self.layers = nn.ModuleList(
            nn.LSTM(size, shape.width, batch_first=True, bidirectional=True) for size in sizes
        )
        self.dropout = nn.Dropout(shape.dropout)
        self.width = 2 * shape.width

    def forward(self, text: Tensor, *pieces: Tensor) -> Tensor:
        for number, layer in enumerate(self.layers):
            # Each layer adds states of at most 1. Within a known range, an LSTM can use integers.
            limit = float(number) if number else _NORMALISED
            read = self.dropout(text) if self.training else text.clamp(-limit, limit)
            states = layer(read)[0]
            text = text + states if number else states
        return text


class Pretrained(nn.Module):
    """A Hugging Face encoder, read at each word's first piece."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model = model
        self.width = int(model.config.hidden_size)

    def forward(self, text: Tensor, *pieces: Tensor) -> Tensor:
        ids, mask, firsts = pieces
        states: Tensor = self.model(input_ids=ids, attention_mask=mask)[0]
        return states.gather(1, firsts[:, :, None].expand(-1, -1, self.width))


class WordNetwork(nn.Module):
    tag_parts: Tensor
    tag_classes: Tensor
    tag_symbols: Tensor

    def __init__(
        self,
        shape: recipe.WordNetwork,
        settings: WordSettings,
        memory: Memory | None,
        encoder: Recurrent | Pretrained,
    ) -> None:
        super().__init__()
        features, tags, standards = len(settings.features), settings.tags, len(settings.standards)
        narrow, width, head = shape.feature_width, shape.width, shape.head_width
        self.table = nn.Parameter(torch.zeros(features + 1, narrow))
        self.memory, self.encoder = memory, encoder
        self.candidate = nn.Linear(narrow + (memory.width if memory else 0), narrow + 32)
        self.weights = nn.Linear(narrow + 32, 2)
        self.word = nn.Linear(3 * narrow + 32, width)
        self.line = nn.Embedding(2, width, _weight=torch.zeros(2, width))
        self.given = nn.Embedding(standards + 1, width, _weight=torch.zeros(standards + 1, width))
        self.norm = nn.LayerNorm(width)
        self.mix = nn.Linear(encoder.width + width, head)
        # A rare tag shares the vectors of its parts with the frequent ones.
        parts = [{pos, f"={pos} {tag}", *tag.replace(":", "|").split("|")} for pos, tag in tags]
        membership = _membership(parts)
        # Each tag's parts as rows, from 1 on; as a matrix they would be a third of a Polish model.
        rows = (membership * torch.arange(1, membership.shape[1] + 1)).int()
        self.register_buffer("tag_parts", rows.topk(max(map(len, parts)))[0], persistent=False)
        self.register_buffer(
            "tag_classes", _membership([{pos} for pos, _ in tags]), persistent=False
        )
        self.tag_vectors = nn.Parameter(torch.randn(membership.shape[1], head) * 0.02)
        self.tag_bias = nn.Parameter(torch.zeros(len(tags)))
        self.query = nn.Linear(head + self.tag_classes.shape[1], narrow + 32)
        self.sentence = nn.Linear(head, 1 + standards)
        self.dropout = nn.Dropout(shape.dropout)
        self._feature_dropout = shape.feature_dropout
        self.decoder = None
        if settings.decoder_width:
            spelled = [*map(torch.tensor, spell_tags(tags))]
            padded = nn.utils.rnn.pad_sequence(spelled, True, IGNORED)
            self.register_buffer("tag_symbols", padded, persistent=False)
            self.decoder = Decoder(
                head, int(padded.max()) + 1, settings.decoder_width, shape.dropout
            )

    def read_forms(self, words: Tensor, candidates: Tensor, slots: Tensor) -> tuple[Tensor, Tensor]:
        """The first half: each form's vector, and each candidate's with its prior last."""
        evidence = [self._sum(candidates[:, :CANDIDATE])]
        if self.memory:
            evidence.append(self.memory(candidates[:, CANDIDATE:]).sigmoid() * 2)
        options = torch.relu(self.candidate(torch.cat(evidence, 1)))
        priors, shares = torch.split(self.weights(options), 1, 1)
        rows = slots.clamp(min=0)
        shares = (
            functional.embedding(rows, shares.sigmoid()).transpose(1, 2) * (slots >= 0)[:, None]
        )
        likely = (shares @ functional.embedding(rows, options))[:, 0]
        bags = self._sum(words[:, :SPELLING]), self._sum(words[:, SPELLING:]), likely
        return self.word(torch.cat(bags, 1)), torch.cat([options, priors], 1)

    def logits(self, words: Tensor, candidates: Tensor, slots: Tensor, *text: Tensor) -> Logits:
        return self._read_sentences(*self.read_forms(words, candidates, slots), slots, *text)

    def _read_sentences(
        self,
        words: Tensor,
        candidates: Tensor,
        slots: Tensor,
        tokens: Tensor,
        lines: Tensor,
        standard: Tensor,
        *pieces: Tensor,
    ) -> Logits:
        text = functional.embedding(tokens, words)
        text = self.norm(text + self.line(lines) + self.given(standard)[:, None])

        states = torch.cat([self.encoder(text, *pieces), text], 2)
        states = self.dropout(torch.relu(self.mix(self.dropout(states))))
        vectors = functional.embedding(
            self.tag_parts, functional.pad(self.tag_vectors, (0, 0, 1, 0))
        )
        tags = states @ vectors.sum(1).T + self.tag_bias
        classes = tags.softmax(2) @ self.tag_classes
        query = self.query(torch.cat([states, classes * 2], 2))
        options, priors = torch.split(candidates, [self.query.out_features, 1], 1)
        # A word has four candidates on average, so only the filled slots are scored.
        slots = functional.embedding(tokens, slots)
        filled = (slots >= 0).flatten()
        places = filled.nonzero()[:, 0]
        asking = functional.embedding(places // MOST_CANDIDATES, query.flatten(0, 1))
        rows = slots.flatten()[places]
        fits = (functional.embedding(rows, options) * asking).sum(1) + priors.flatten()[rows]
        lemmas = fits[filled.long().cumsum(0).view_as(slots) - 1] + (slots < 0) * _IMPOSSIBLE
        sentence = self.sentence(states)
        return Logits(lemmas, tags, sentence[:, :, 0], sentence[:, :, 1:], states)

    def forward(self, words: Tensor, candidates: Tensor, *text: Tensor) -> tuple[Tensor, ...]:
        """The second half: the heads of a `Guess`, from the vectors of `read_forms`.

        The tag is the best one of the likeliest class. The last result is each tag's probability,
        or what the decoder reads to find those.
        """
        logits = self._read_sentences(words.float(), candidates.float(), *text)
        lemmas, tags, ends, standards, states = logits
        tags = tags.softmax(2)
        of_class = functional.embedding((tags @ self.tag_classes).argmax(2), self.tag_classes.T)
        heads = lemmas.softmax(2), (tags * of_class).argmax(2), ends > 0, standards.log_softmax(2)
        return *heads, states if self.decoder else tags

    def decoding_loss(self, states: Tensor, tags: Tensor) -> Tensor:
        """Of writing out the rows' tags. A word whose tag is too rare to learn is skipped."""
        assert self.decoder
        symbols = self.tag_symbols[tags.clamp(min=0)].masked_fill(tags[..., None] < 0, IGNORED)
        symbols = symbols.flatten(1)
        order = (symbols < 0).byte().argsort(dim=1, stable=True)
        longest = int((symbols >= 0).sum(1).max())
        order = order[:, : longest + 8 - longest % 8]  # a CPU compiles a kernel for each shape
        symbols = symbols.gather(1, order)
        read = states.take_along_dim(order[..., None] // self.tag_symbols.shape[1], 1)
        before = functional.pad(symbols[:, :-1].clamp(min=0), (1, 0), value=SEPARATOR)
        start = states.new_zeros(len(states), 2 * self.decoder.lstm.hidden_size)
        steps, _ = self.decoder(read, before, start)
        return functional.nll_loss(
            steps.flatten(0, 1), symbols.flatten(), ignore_index=IGNORED, reduction="sum"
        )

    def _sum(self, rows: Tensor) -> Tensor:
        if not self.training:
            return functional.embedding(rows, self.table).sum(1)
        kept = torch.rand(rows.shape, device=rows.device) >= self._feature_dropout
        found = kept & (rows > 0)
        starts = found.sum(1).cumsum(0) - found.sum(1)
        bags = functional.embedding_bag(rows[found], self.table, starts.int(), mode="sum")
        return bags / (1 - self._feature_dropout)


class FormReader(nn.Module):
    """A network's first half, for export. Its vectors are cached, so they are 16-bit floats."""

    def __init__(self, network: WordNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, words: Tensor, candidates: Tensor, slots: Tensor) -> tuple[Tensor, Tensor]:
        words, candidates = self.network.read_forms(words, candidates, slots)
        return words.half(), candidates.half()


def _membership(sets: Sequence[set[str]]) -> Tensor:
    names = sorted(set().union(*sets))
    return torch.tensor([[float(name in members) for name in names] for members in sets])
