"""What a compact model knows besides its weights, its rewrites and its word lists."""

import dataclasses
import json
from enum import StrEnum
from typing import NamedTuple

from mwe_lemma.languages import Language
from mwe_lemma.text.rewrites import Alternations

GRAPH_FILE, REWRITES_FILE, SETTINGS_FILE = "model.onnx", "rewrites.json", "settings.json"
WORD_LISTS_FILE = "word-lists.npz"


class Group(StrEnum):
    """A group of features, candidates or rules that a model is trained with, or without."""

    USAGE = "usage"  # a candidate's frequency, and its other cases in the text
    WORD_PAIRS = "word_pairs"  # a whole form paired with its candidate
    FAR_READINGS = "far_readings"  # the dictionary's readings of every word of the context
    WORD_LISTS = "word_lists"  # registers and English; they also weed out unlikely candidates
    DIACRITICS = "diacritics"  # the readings of a word that is typed without its diacritics
    QUANTITIES = "quantities"  # genitive candidates after a numeral
    AGREEMENT = "agreement"  # the grammar binds the search
    NOMINATIVES = "nominatives"  # the nominatives of a dictionary that only training has
    NEXT_NOUNS = "next_nouns"  # the nominatives of the words after an adjective


GROUPS_OF_FORMAT_1 = frozenset({Group.WORD_PAIRS, Group.FAR_READINGS})
# Of a new model, by whether its language has a dictionary at run time.
GROUPS_WITH_DICTIONARY = (
    frozenset(Group) - GROUPS_OF_FORMAT_1 - {Group.NOMINATIVES, Group.NEXT_NOUNS}
)
GROUPS_WITHOUT_DICTIONARY = frozenset({Group.USAGE, Group.NOMINATIVES})


class Settings(NamedTuple):
    """The defaults describe a folder of format 1, which has no settings."""

    left_words: int = 6
    groups: frozenset[Group] = GROUPS_OF_FORMAT_1
    # The network's probability p is reported as ceiling × p^power, which keeps the answers' order.
    ceiling: float = 1.0
    power: float = 1.0
    right_words: int = 2
    grammar_rows: int = 32_749  # of the two tables of hashed features
    spelling_rows: int = 131_071
    alternations: Alternations | None = None  # they give candidates where no dictionary does
    # In place of the language's own; see `Language`.
    alphabet: str | None = None
    frequency_list: str | None = None

    @classmethod
    def from_json(cls, text: str) -> "Settings":
        fields = json.loads(text)
        reads_usage = fields.pop("reads_usage", False)  # of format 2, which lists no groups
        if not isinstance(reads_usage, bool):
            raise ValueError(f"reads_usage can't be {reads_usage!r}")
        if reads_usage:
            fields["groups"] = GROUPS_OF_FORMAT_1 | {Group.USAGE}
        groups = frozenset(map(Group, fields.pop("groups", GROUPS_OF_FORMAT_1)))
        return cls(groups=groups, **fields)

    def applied_to(self, own: Language) -> Language:
        return dataclasses.replace(
            own,
            alphabet=self.alphabet or own.alphabet,
            frequency_list=self.frequency_list or own.frequency_list,
        )

    def as_json(self) -> str:
        return json.dumps(self._asdict() | {"groups": sorted(self.groups)}, ensure_ascii=False)
