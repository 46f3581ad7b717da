"""From mentions to the compact network's input arrays, in training as in production."""

import functools
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mwe_lemma.languages import Language
from mwe_lemma.languages.agreement import Bond
from mwe_lemma.languages.morphology import Morphology
from mwe_lemma.languages.word_lists import WordLists
from mwe_lemma.phrases.compact import features, usage
from mwe_lemma.phrases.compact.candidates import MOST_CANDIDATES, Lister
from mwe_lemma.phrases.compact.choices import Choices, Chooser
from mwe_lemma.phrases.compact.settings import Group, Settings
from mwe_lemma.phrases.compact.window import Window, read_window
from mwe_lemma.runtime.memo import Memo
from mwe_lemma.text.capitals import is_recasable
from mwe_lemma.text.mentions import Mention
from mwe_lemma.text.rewrites import Rewrites
from mwe_lemma.text.split import Split


class Item(NamedTuple):
    """One mention as the network and the search read it."""

    phrase: Split  # clean
    words: Sequence[bytes] = ()  # of the left context, the phrase and the right context
    gaps: Sequence[int] = ()  # before each of those, and after the last
    choices: Sequence[Choices] = ()  # for each of the phrase's words
    head_must_change: bool = False
    bonds: Sequence[Bond] = ()

    @property
    def lacks_diacritics(self) -> bool:
        """Whether the phrase is typed without them, so that its lemma must gain none."""
        return any(c.lacks_diacritics for c in self.choices) and self.phrase.text.isascii()

    @property
    def is_recasable(self) -> bool:
        return self.choices[0].is_declinable and is_recasable(self.phrase.words[0])


class Encoder:
    def __init__(
        self,
        *,
        settings: Settings,
        rewrites: Rewrites,
        lists: WordLists,
        language: Language,
        morphology: Morphology | None,
        cached_words: int = 30_000,
    ) -> None:
        self._settings, self.language = settings, language
        self._binds = Group.AGREEMENT in settings.groups
        self._lister = Lister(
            settings=settings,
            rewrites=rewrites,
            lists=lists,
            language=language,
            morphology=morphology,
        )
        self._choices = Memo(Chooser(settings, self._lister, language).choose, cached_words)
        self._near_rows = Memo(self._describe_near, cached_words)
        self._far_rows = Memo(self._describe_far, 2 * cached_words)
        self._word_counts = functools.lru_cache(cached_words // 100)(usage.count_words)

    def encode(self, mentions: Sequence[Mention]) -> list[Item]:
        windows = [read_window(mention, self._settings) for mention in mentions]
        asked = list(map(self._asked, windows))
        choices = self._choices(chain.from_iterable(asked))
        chosen = [[choices[word] for word in words] for words in asked]
        rows = self._word_rows(windows, chosen)

        items = []
        for place, window in enumerate(windows):
            own = chosen[place]
            if not own:
                items.append(Item(window.phrase))
                continue
            if passage := mentions[place].passage:
                own = self._in_passage(window.own, own, passage)
            must_change = False
            bonds: Sequence[Bond] = ()
            if self._binds and not any(is_counted for _, is_counted in asked[place]):
                must_change, bonds = self._rules(window, own)
            gaps = window.gap_ids()
            items.append(Item(window.phrase, rows[place], gaps, own, must_change, bonds))
        return items

    def _word_rows(
        self, windows: Sequence[Window], chosen: Sequence[Sequence[Choices]]
    ) -> list[list[bytes]]:
        """For each window, the rows of its left context, its phrase and its right context."""
        far_words, near_words, next_words = [], [], []
        for window, own in zip(windows, chosen, strict=True):
            far_words += window.left.words + window.right.words
            # With a capital, a neighbour may be a part of the same name, and is worth looking up.
            for neighbour in window.left.words[-1], window.right.words[0]:
                if neighbour[:1].isupper():
                    near_words.append(neighbour)
            if own and own[-1].needs_next_noun:
                next_words += window.right.words
        far, near = self._far_rows(far_words), self._near_rows(near_words)
        next_nouns = self._choices((word, False) for word in next_words)

        def neighbour_row(word: str) -> bytes:
            return near[word] if word[:1].isupper() else far[word]

        found = []
        for window, own in zip(windows, chosen, strict=True):
            *before, previous = window.left.words
            following, *after = window.right.words
            rows = [far[word] for word in before]
            rows.append(neighbour_row(previous))
            rows += [choices.word_row for choices in own]
            if own and own[-1].needs_next_noun:
                rows += [next_nouns[word, False].word_row for word in window.right.words]
            else:
                rows.append(neighbour_row(following))
                rows += [far[word] for word in after]
            found.append(rows)
        return found

    def _asked(self, window: Window) -> list[tuple[str, bool]]:
        """The phrase's words, each with whether a numeral counts it."""
        if Group.QUANTITIES in self._settings.groups and len(window.own) > 1:
            return list(zip(window.own, self.language.counted(window.own), strict=True))
        return [(word, False) for word in window.own]

    def _rules(self, window: Window, chosen: Sequence[Choices]) -> tuple[bool, Sequence[Bond]]:
        """Whether the head must change, and the bonds between neighbours."""
        phrase, grammars = window.phrase, [choice.grammar for choice in chosen]
        before_head = window.left.text + phrase.gaps[0]
        after_head = phrase.text[len(phrase.gaps[0]) + len(phrase.words[0]) :] + window.right.text
        must_change = self.language.head_must_change(before_head, after_head, grammars)
        bonds = self.language.bonds(window.own, phrase.gaps, grammars) if len(chosen) > 1 else ()
        return must_change, bonds

    def _in_passage(
        self, words: Sequence[str], chosen: Sequence[Choices], passage: str
    ) -> list[Choices]:
        counts, informed = self._word_counts(passage), []
        for word, choices in zip(words, chosen, strict=True):
            in_text = usage.in_text(word, choices.texts, counts, self.language)
            witnessed: Sequence[int] = ()
            if self._binds and not choices.is_known:
                witnessed = usage.witnessed(word, choices.texts, counts, self.language)
            informed.append(choices._replace(in_text=in_text, witnessed=witnessed))
        return informed

    def _describe_near(self, texts: Sequence[str]) -> list[bytes]:
        return features.word_rows(self._lister.analyse(texts), self._settings)

    def _describe_far(self, texts: Sequence[str]) -> list[bytes]:
        if Group.FAR_READINGS in self._settings.groups:
            return self._describe_near(texts)
        return features.far_word_rows(texts, self._settings)


def batches(items: Sequence[Item], size: int) -> Iterator[list[int]]:
    """The places of the items that have words, in batches of one length, so nothing is padded."""
    by_length: dict[int, list[int]] = {}
    for place, item in enumerate(items):
        if item.choices:
            by_length.setdefault(len(item.choices), []).append(place)
    for length, places in by_length.items():
        step = max(1, min(size, 8 * size // length))  # long phrases take no more memory
        for start in range(0, len(places), step):
            yield places[start : start + step]


def arrays(batch: Sequence[Item]) -> dict[str, NDArray[np.int32]]:
    """The network's arguments. A word that occurs several times is described once."""
    words: dict[bytes, int] = {}
    tokens = [[words.setdefault(row, len(words)) for row in item.words] for item in batch]
    # The cache gives a word the same object each time, which is quicker to tell than its content.
    by_identity = {id(choices): choices for item in batch for choices in item.choices}
    numbers = {identity: number for number, identity in enumerate(by_identity)}
    owners = [[numbers[id(choices)] for choices in item.choices] for item in batch]
    distinct = by_identity.values()

    counts = [len(choices.texts) for choices in distinct]
    starts = np.array([*accumulate(counts, initial=0)])
    ranks = np.arange(MOST_CANDIDATES)
    slots = np.where(ranks < np.array(counts)[:, None], starts[:-1, None] + ranks, -1)
    total = starts[-1]
    in_language = _matrix([choices.in_language for choices in distinct], total)
    in_text = _matrix([choices.in_text for choices in distinct], total)
    return {
        "words": _matrix(list(words), len(words)),
        "tokens": np.array(tokens, np.int32),
        "gaps": np.array([item.gaps for item in batch], np.int32),
        "candidates": _matrix([choices.candidate_rows for choices in distinct], total),
        "usage": np.hstack([in_language, in_text]),
        "slots": slots[np.array(owners)].astype(np.int32),
    }


def _matrix(rows: Sequence[bytes], height: int) -> NDArray[np.int32]:
    return np.frombuffer(b"".join(rows), np.int32).reshape(height, -1)
