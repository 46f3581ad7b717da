"""Words as the pieces that a Hugging Face encoder reads."""

from collections.abc import Sequence

import numpy as np

from mwe_lemma.runtime.graph import Arrays


class Pieces:
    def __init__(self, tokenizer: str, first: int, last: int, padding: int, limit: int) -> None:
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_str(tokenizer)
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._first, self._last, self._padding, self._room = first, last, padding, limit - 2

    def arrays(self, rows: Sequence[Sequence[str]]) -> Arrays:
        """A word is read at its first piece. Long words lose their ends if a row is too long."""
        sequences = []
        firsts = np.zeros((len(rows), max(map(len, rows))), np.int64)
        for number, forms in enumerate(rows):
            words = [self._split(form) for form in forms]
            most = max(map(len, words))
            while most > 1 and sum(min(len(word), most) for word in words) > self._room:
                most //= 2
            sequence = [self._first]
            for place, word in enumerate(words):
                firsts[number, place] = min(len(sequence), self._room)
                sequence += word[:most]
            sequences.append([*sequence[: self._room + 1], self._last])
        mask = np.arange(max(map(len, sequences))) < np.array([*map(len, sequences)])[:, None]
        pieces = np.full(mask.shape, self._padding, np.int64)
        pieces[mask] = np.concatenate(sequences)
        return {"pieces": pieces, "mask": mask.astype(np.int64), "firsts": firsts}

    def _split(self, form: str) -> list[int]:
        found = self._tokenizer.encode([form], is_pretokenized=True, add_special_tokens=False)
        return list(found.ids) or [self._padding]
