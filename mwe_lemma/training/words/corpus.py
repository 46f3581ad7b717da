"""A treebank as arrays, with each sentence described by what the other sentences teach.

The treebank's own words and rules are the best evidence there is, but a word always finds itself
among them. So the sentences are cut into folds, and each is looked up in the other folds only: the
network then meets new words as often as it will in use.
"""

import dataclasses
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mwe_lemma import languages
from mwe_lemma.lexicons.look_up import RESPELLED, Entry, Lexicon
from mwe_lemma.lexicons.treebank_words import TreebankLexicon
from mwe_lemma.runtime.graph import Arrays
from mwe_lemma.text.spelling import plain
from mwe_lemma.training.recipe.words import WordRecipe
from mwe_lemma.words import features
from mwe_lemma.words.bags import Keys
from mwe_lemma.words.candidates import Sources
from mwe_lemma.words.neighbours import neighbours_of
from mwe_lemma.words.rules import RuleTable, learn_rules
from mwe_lemma.words.treebank import GoldWord

FOLDS = 8
IGNORED = -100


class TrainingSentence(NamedTuple):
    words: Sequence[GoldWord]
    standard: str
    fold: int
    headline: bool = False
    recorded: bool = True  # whether its words become the model's own
    data: str = "gold"  # as a stage names it
    dialect: str | None = None
    respelled: bool = False
    normalised: Sequence[str] = ()  # the treebank's own forms, where these are its writer's


class LexiconSet(NamedTuple):
    """Which lexicons a batch is shown, since users may have any of them or none."""

    builtin: Lexicon | None
    own: Mapping[str, Lexicon]  # by written standard
    share: float


def record_words(sentences: Iterable[TrainingSentence]) -> dict[str, list[Entry]]:
    counts = Counter(
        (
            word.form,
            word.lemma,
            word.pos,
            word.tag,
            RESPELLED if sentence.respelled else sentence.standard,
        )
        for sentence in sentences
        if sentence.recorded
        for word in sentence.words
        if word.lemma
    )
    words: dict[str, list[Entry]] = defaultdict(list)
    for (form, lemma, pos, tag, standard), count in counts.most_common():
        words[plain(form)].append(Entry(plain(lemma), pos, tag, standard, count))
    return dict(sorted(words.items()))


def rules_of(words: Mapping[str, Sequence[Entry]]) -> RuleTable:
    counts: Counter[tuple[str, str]] = Counter()
    for form, entries in words.items():
        for entry in entries:
            counts[form, entry.lemma] += entry.weight
    return learn_rules({pair: 2 + math.log(count) for pair, count in counts.items()})


def _part(sentence: TrainingSentence) -> tuple[bool, int]:
    return sentence.data == "historical", sentence.fold


class Corpus:
    def __init__(
        self,
        sentences: Sequence[TrainingSentence],
        lexicon_sets: Sequence[LexiconSet],
        table_rules: Sequence[RuleTable],
        recipe: WordRecipe,
    ) -> None:
        self.sentences, self.lexicon_sets = sentences, lexicon_sets
        self.forms = [plain(word.form) for sentence in sentences for word in sentence.words]
        self.lengths = np.array([len(sentence.words) for sentence in sentences])
        self.starts = np.cumsum(self.lengths) - self.lengths
        # By set of lexicons and token: its row among the described words, and its gold candidate.
        self.tokens = np.zeros((len(lexicon_sets), len(self.forms)), np.int32)
        self.lemmas = np.full(self.tokens.shape, IGNORED, np.int64)
        self._numbers: dict[int, int] = defaultdict(lambda: len(self._numbers) + 1)  # by key
        self._has_memory = bool(recipe.tables)
        described: list[Arrays] = []
        folds: list[int] = []
        # An older language's words are looked up among their own kind.
        for is_old, fold in sorted({_part(sentence) for sentence in sentences}):
            known = self._other_folds(is_old, fold, table_rules, recipe)
            for number, lexicon_set in enumerate(lexicon_sets):
                sources = {
                    standard: dataclasses.replace(
                        known, builtin=lexicon_set.builtin, own=lexicon_set.own.get(standard)
                    )
                    for standard in recipe.treebanks
                }
                for arrays in self._describe((is_old, fold), number, sources, len(folds)):
                    described.append(arrays)
                    folds += [fold] * len(arrays["words"])
        self.arrays = {
            name: np.concatenate([one[name] for one in described]) for name in described[0]
        }
        self.arrays["slots"] = features.slots((self.arrays["slots"] >= 0).sum(1, np.int32))
        self.features = self._keep_features(np.array(folds), recipe.network.features)

    def _other_folds(
        self, is_old: bool, fold: int, table_rules: Sequence[RuleTable], recipe: WordRecipe
    ) -> Sources:
        seen = record_words(
            other for other in self.sentences if _part(other)[0] == is_old and other.fold != fold
        )
        language = languages.find(next(iter(recipe.treebanks)))
        return Sources(
            language=language,
            groups=recipe.groups,
            rules=[rules_of(seen), *table_rules],
            compounds=recipe.compounds,
            seen=TreebankLexicon.of(seen),
            neighbours=neighbours_of(seen, language, recipe.groups) if recipe.neighbours else None,
        )

    def _describe(
        self,
        part: tuple[bool, int],
        lexicon_set: int,
        sources: Mapping[str, Sources],
        first_row: int,
    ) -> Iterator[Arrays]:
        """The part's distinct words. It notes each token's row and gold lemma."""
        differs_by_standard = bool(self.lexicon_sets[lexicon_set].own)
        by_standard = defaultdict(list)
        for place, standard, gold in self._places(part):
            by_standard[standard if differs_by_standard else next(iter(sources))].append(
                (place, gold)
            )
        for standard, tokens in by_standard.items():
            forms = [*dict.fromkeys(self.forms[place] for place, _ in tokens)]
            rows: dict[str, tuple[int, list[str]]] = {}
            for start in range(0, len(forms), features.BATCH):
                batch = [*sources[standard].candidates(forms[start : start + features.BATCH])]
                yield features.describe(
                    batch, sources[standard], self._index, memory=self._has_memory
                )
                for own in batch:
                    rows[own.form] = first_row + len(rows), [*own.lemmas]
            for place, gold in tokens:
                form, lemma = self.forms[place], plain(gold.lemma)
                self.tokens[lexicon_set, place], lemmas = rows[form]
                if lemma not in lemmas and form.islower():
                    lemma = lemma.lower()  # nothing shows that it is a name
                if lemma in lemmas:
                    self.lemmas[lexicon_set, place] = lemmas.index(lemma)
            first_row += len(forms)

    def _index(self, keys: Keys) -> NDArray[np.int32]:
        distinct, places = np.unique(keys, return_inverse=True)
        return np.array([self._numbers[key] for key in distinct.tolist()], np.int32)[places]

    def _places(self, part: tuple[bool, int]) -> Iterator[tuple[int, str, GoldWord]]:
        for start, sentence in zip(self.starts.tolist(), self.sentences, strict=True):
            if _part(sentence) == part:
                for place, word in enumerate(sentence.words, start):
                    yield place, sentence.standard, word

    def _keep_features(self, folds: NDArray[np.int64], most: int) -> list[int]:
        """A feature of one fold alone could only be learned by heart, so it gets no row."""
        words, candidates = self.arrays["words"], self.arrays["candidates"][:, : features.CANDIDATE]
        slots = self.arrays["slots"]
        owners = np.nonzero(slots >= 0)[0]
        right = slots[self.tokens, self.lemmas.clip(0)][self.lemmas >= 0]
        uses = np.bincount(self.tokens.ravel(), minlength=len(words))
        counts = np.zeros(len(self._numbers) + 1)
        spread = np.zeros((FOLDS, len(counts)), bool)
        # The first columns name a candidate's lemma and edit; most wrong ones are not worth a row.
        for rows, owner in (
            (words, ...),
            (candidates[right], owners[right]),
            (candidates[:, 4:], owners),
        ):
            spread[folds[owner][:, None], rows] = True
        for rows, owner in (words, ...), (candidates, owners):
            counts += np.bincount(rows.ravel(), uses[owner].repeat(rows.shape[1]), len(counts))
        counts[(spread.sum(0) < 2) | (np.arange(len(counts)) == 0)] = 0
        kept = np.argsort(-counts, kind="stable")[: min(most, np.count_nonzero(counts))]
        renumbered = np.zeros(len(counts), np.int32)
        renumbered[kept] = np.arange(1, len(kept) + 1)
        words[:], candidates[:] = renumbered[words], renumbered[candidates]
        keys = [0, *self._numbers]
        return [keys[number] for number in kept]
