"""Training the character-level lemmatiser."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional
from tqdm import tqdm

from export.tracing import trace
from mwe_lemma.training.recipe import words as recipe
from mwe_lemma.training.trainer import Trainer
from mwe_lemma.training.words.decoder import Decoder
from mwe_lemma.words.speller import KEEP, LOWER, Alphabet

Triple = tuple[str, str, str]  # form, part of speech, lemma
Aligned = tuple[str, str, list[str]]  # form, part of speech, the actions that write the lemma

_BATCH = 48
_MOST_ACTIONS = 400
_LONGEST_WORD = 30
_LEARNING_RATE = 0.004
_GOLD_WEIGHT = 10  # beside an extra pair, in choosing the actions
_UNTAGGED = 0.05  # the tagger may give a part of speech that no new word has had


class SpellerEncoder(nn.Module):
    def __init__(self, alphabet: Alphabet, shape: recipe.Speller) -> None:
        super().__init__()
        narrow = shape.width // 2
        self.letter = nn.Embedding(len(alphabet.letters) + 2, narrow)
        self.capital = nn.Embedding(2, narrow)
        self.pos = nn.Embedding(len(alphabet.classes) + 1, narrow)
        self.lstm = nn.LSTM(2 * narrow, shape.width, batch_first=True, bidirectional=True)
        self.start = nn.Linear(narrow, 2 * shape.width)
        self.dropout = nn.Dropout(shape.dropout)

    def forward(self, letters: Tensor, capitals: Tensor, classes: Tensor) -> tuple[Tensor, Tensor]:
        pos = self.pos(classes)
        text = torch.cat([self.letter(letters), self.capital(capitals) + pos[:, None]], 2)
        return self.dropout(self.lstm(self.dropout(text))[0]), self.start(pos).tanh()


def build_speller(
    shape: recipe.Speller, gold: Iterable[Triple], extra: Iterable[Triple], seed: int, state: Path
) -> tuple[Alphabet, list[bytes]]:
    """Train on a sample of `extra` and then on `gold`. Gives the two ONNX graphs."""
    extra_words = _distinct_and_short(extra)
    sample = random.Random(seed).sample(extra_words, min(len(extra_words), shape.extra_pairs))
    aligned_extra, aligned_gold = _aligned(sample), _aligned(_distinct_and_short(gold))
    alphabet = _alphabet(aligned_extra, aligned_gold)
    torch.manual_seed(seed)
    encoder = SpellerEncoder(alphabet, shape)
    decoder = Decoder(2 * shape.width, len(alphabet.actions), shape.width, shape.dropout)
    stages = [
        (_by_length(alphabet, aligned_extra), shape.extra_epochs if sample else 0),
        (_by_length(alphabet, aligned_gold), shape.epochs),
    ]
    _fit(encoder, decoder, stages, seed, state)

    inputs = alphabet.arrays([("ab", "")] * 2)
    axes = dict.fromkeys(["letters", "capitals", "read"], ("batch", "letters"))
    axes |= dict.fromkeys(["classes", "state"], ("batch",))  # type: ignore[arg-type]
    return alphabet, [trace(encoder, inputs, ["read", "state"], axes), decoder.graph()]


def _distinct_and_short(words: Iterable[Triple]) -> list[Triple]:
    return [word for word in dict.fromkeys(words) if len(word[0]) <= _LONGEST_WORD]


def _align(form: str, lemma: str) -> list[str]:
    """An action for each letter and one for the word's end, which together write the lemma."""
    old = [letter.lower() for letter in form]
    new = [letter.lower() for letter in lemma]
    actions = [""] * (len(form) + 1)
    stretches = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    for kind, start, end, lemma_start, lemma_end in stretches:
        last = max(start, end - 1)  # it writes the letters that have no place of their own
        for place, letter in enumerate(lemma[lemma_start:lemma_end], start):
            if kind == "equal" and letter == old[place]:
                actions[place] += LOWER
            elif kind == "equal" and letter == form[place]:
                actions[place] += KEEP
            else:
                actions[min(place, last)] += letter
    return actions


def _aligned(words: Iterable[Triple]) -> list[Aligned]:
    return [(form, pos, _align(form, lemma)) for form, pos, lemma in words]


def _alphabet(extra: Sequence[Aligned], gold: Sequence[Aligned]) -> Alphabet:
    letters: set[str] = set()
    counts: Counter[str] = Counter()
    for words, weight in (extra, 1), (gold, _GOLD_WEIGHT):
        for form, _, actions in words:
            letters.update(form.lower())
            for action in actions:
                counts[action] += weight
    frequent = [action for action, _ in counts.most_common(_MOST_ACTIONS)]
    return Alphabet(
        letters="".join(sorted(letters)),
        classes=sorted({pos for _, pos, _ in gold}),
        actions=list(dict.fromkeys([LOWER, *frequent])),
    )


def _by_length(alphabet: Alphabet, words: Sequence[Aligned]) -> list[list[Tensor]]:
    numbers = {action: number for number, action in enumerate(alphabet.actions)}
    groups: dict[int, list[Aligned]] = defaultdict(list)
    for word in words:
        if set(word[2]) <= numbers.keys():
            groups[len(word[0])].append(word)
    return [
        [
            *map(torch.from_numpy, alphabet.arrays([word[:2] for word in group]).values()),
            torch.tensor([[numbers[action] for action in actions] for *_, actions in group]),
        ]
        for group in groups.values()
    ]


def _batches(groups: Sequence[Sequence[Tensor]]) -> Iterator[tuple[float, list[Tensor]]]:
    """Each with the share of the epoch that comes before it."""
    parts = [
        (group, rows)
        for group in groups
        for rows in torch.split(torch.randperm(len(group[0])), _BATCH)
    ]
    for step, place in enumerate(torch.randperm(len(parts)).tolist()):
        group, rows = parts[place]
        yield step / len(parts), [column[rows] for column in group]


def _fit(
    encoder: SpellerEncoder,
    decoder: Decoder,
    stages: Sequence[tuple[Sequence[Sequence[Tensor]], int]],
    seed: int,
    state: Path,
) -> None:
    both = nn.ModuleList([encoder, decoder])
    trainer = Trainer(both, state, seed=seed, weight_decay=0.1)
    epochs = [(groups, epoch, count) for groups, count in stages for epoch in range(count)]
    for number in tqdm(range(trainer.rounds_done, len(epochs)), "letters", unit=" epochs"):
        groups, epoch, count = epochs[number]
        with trainer.round(number):
            for done, (letters, capitals, classes, actions) in _batches(groups):
                is_tagged = torch.rand(len(classes)) > _UNTAGGED
                read, start = encoder(letters, capitals, classes * is_tagged)
                steps, _ = decoder(read, functional.pad(actions[:, :-1], (1, 0)), start)
                loss = functional.nll_loss(steps.flatten(0, 1), actions.flatten(), reduction="sum")
                trainer.step(loss / _BATCH, _LEARNING_RATE * (1 - (epoch + done) / count))
    both.eval()
