"""A character-level sequence-to-sequence lemmatiser that sees the part of speech.

Its decoder attends to one letter at a time, from left to right, and writes what becomes of it.
A few thousand words are too few to learn a free attention from.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mwe_lemma.runtime.beam import best_extensions
from mwe_lemma.runtime.graph import Arrays, Graph

SPELLER_FILES = "speller-encoder.onnx", "speller-decoder.onnx"
LOWER, KEEP = "\0", "\1"  # in an action: the letter in lower case, and as it is

_BEAM = 4
_BATCH = 128
_OTHER_LETTER, _WORD_END, _FIRST_LETTER = 0, 1, 2


class Alphabet(NamedTuple):
    letters: str  # from number 2 on; 0 is any other, and 1 the word's end
    classes: Sequence[str]  # from number 1 on
    actions: Sequence[str]  # 0 stands before the first step

    def arrays(self, words: Sequence[tuple[str, str]]) -> Arrays:
        """Forms of one length, each with its part of speech."""
        numbers = {letter: number for number, letter in enumerate(self.letters, _FIRST_LETTER)}
        letters = [
            [numbers.get(letter.lower(), _OTHER_LETTER) for letter in form] + [_WORD_END]
            for form, _ in words
        ]
        capitals = [[*map(str.isupper, form), False] for form, _ in words]
        classes = [self.classes.index(pos) + 1 if pos in self.classes else 0 for _, pos in words]
        arrays = {"letters": letters, "capitals": capitals, "classes": classes}
        return {name: np.array(values, np.int32) for name, values in arrays.items()}


class Question(NamedTuple):
    form: str
    pos: str
    lemmas: Sequence[str]  # to be scored besides the speller's own


def align(form: str, lemma: str) -> list[str]:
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


def spell(form: str, actions: Iterable[str]) -> str:
    return "".join(
        action.replace(LOWER, letter.lower()).replace(KEEP, letter)
        for letter, action in zip([*form, ""], actions, strict=True)
    )


class Speller:
    def __init__(self, alphabet: Alphabet, encoder: Graph, decoder: Graph) -> None:
        self.alphabet, self._encoder, self._decoder = alphabet, encoder, decoder
        self._numbers = {action: number for number, action in enumerate(alphabet.actions)}

    def rank(self, questions: Sequence[Question]) -> list[dict[str, float]]:
        """For each form, the probabilities of its best lemmas and of those that were given."""
        by_length: dict[int, list[int]] = defaultdict(list)
        for place, question in enumerate(questions):
            by_length[len(question.form)].append(place)
        found: list[dict[str, float]] = [defaultdict(float) for _ in questions]
        for places in by_length.values():
            for start in range(0, len(places), _BATCH):
                batch = places[start : start + _BATCH]
                self._rank([questions[place] for place in batch], [found[place] for place in batch])
        return found

    def _rank(self, questions: Sequence[Question], found: Sequence[dict[str, float]]) -> None:
        words = [(question.form, question.pos) for question in questions]
        letters, state = self._encoder(self.alphabet.arrays(words)).values()
        paths, scores = self._search(letters, state)
        for question, lemmas, beam, weights in zip(questions, found, paths, scores, strict=True):
            for path, weight in zip(beam.tolist(), np.exp(weights).tolist(), strict=True):
                if lemma := spell(question.form, map(self.alphabet.actions.__getitem__, path)):
                    lemmas[lemma] += weight
        self._score_given(questions, found, letters, state)

    def _score_given(
        self,
        questions: Sequence[Question],
        found: Sequence[dict[str, float]],
        letters: NDArray[np.float32],
        state: NDArray[np.float32],
    ) -> None:
        """Add the questions' own lemmas that the search missed, if the actions can write them."""
        rows, lemmas, paths = [], [], []
        for row, question in enumerate(questions):
            for lemma in question.lemmas:
                if lemma in found[row]:
                    continue
                actions = align(question.form, lemma)
                if set(actions) <= self._numbers.keys():
                    rows.append(row)
                    lemmas.append(lemma)
                    paths.append([self._numbers[action] for action in actions])
        if not rows:
            return
        forced = np.array(paths, np.int32)
        before = np.pad(forced[:, :-1], ((0, 0), (1, 0)))
        inputs = {"read": letters[rows], "before": before, "state": state[rows]}
        steps, _ = self._decoder(inputs).values()
        totals = np.take_along_axis(steps, forced[:, :, None], 2).sum((1, 2))
        for row, lemma, weight in zip(rows, lemmas, np.exp(totals).tolist(), strict=True):
            found[row][lemma] = weight

    def _search(
        self, letters: NDArray[np.float32], state: NDArray[np.float32]
    ) -> tuple[NDArray[np.int32], NDArray[np.float32]]:
        words = np.arange(len(letters))[:, None]
        paths = np.zeros((len(letters), 1, 1), np.int32)
        scores = np.zeros((len(letters), 1), np.float32)
        for place in range(letters.shape[1]):
            width = scores.shape[1]
            read = letters[:, place : place + 1].repeat(width, 0)
            inputs = {"read": read, "before": paths[:, :, -1].reshape(-1, 1), "state": state}
            steps, state = self._decoder(inputs).values()
            totals = scores[:, :, None] + steps.reshape(len(letters), width, -1)
            parents, actions, scores = best_extensions(totals, _BEAM)
            paths = np.concatenate([paths[words, parents], actions[:, :, None]], 2, dtype=np.int32)
            state = state[(words * width + parents).ravel()]
        return paths[:, :, 1:], scores
