"""All that a word-level model knows besides its network's weights."""

import dataclasses
import gzip
import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from mwe_lemma.languages.upos import TAGSETS
from mwe_lemma.lexicons.builtin import PACKAGES
from mwe_lemma.lexicons.treebank_words import Columns, TreebankLexicon
from mwe_lemma.runtime.collector import collection_paused
from mwe_lemma.text.hashing import hashes, keys
from mwe_lemma.text.tokeniser import Conventions
from mwe_lemma.words.groups import Group
from mwe_lemma.words.rules import RuleTable
from mwe_lemma.words.speller import Alphabet

GRAPH_FILE, SETTINGS_FILE, TOKENIZER_FILE = "model.onnx", "words.json.gz", "tokenizer.json"
FORMS_FILE, LEXICON_FILE = "forms.onnx", "lexicon.npz"  # from format 4 on

Paradigm = Literal["joint", "sequential", "combined"]


@dataclass(frozen=True)
class WordSettings:
    tagset: str
    standards: list[str]  # the language's written standards, or just the language
    dialects: list[str]  # as the treebank's sentence ids name them
    lexicon: str | None  # a built-in one
    compounds: bool
    conventions: Conventions
    tags: list[tuple[str, str]]  # the tag head's classes, as UPOS and tag, sorted
    tag_spellings: dict[str, dict[str, str]]  # where a standard writes a tag otherwise
    features: list[int]  # the keys of the embedding table's rows, from row 1 on
    rules: list[RuleTable]  # the treebank's, and those of the tables trained on
    words: TreebankLexicon
    # For a Hugging Face encoder: its first, last and padding piece, and how many it can read.
    pieces: tuple[int, int, int, int] | None = None
    neighbours: bool = False  # whether a new word is matched to known ones
    paradigm: Paradigm = "joint"
    alphabet: Alphabet | None = None  # the speller's, unless the paradigm is joint
    speller_weight: float = 0.5
    decoder_width: int | None = None  # where a seq2seq decoder writes the tags
    groups: tuple[Group, ...] = ()  # folders of formats 1 and 2 have none
    memory: bool = True  # whether the network takes a candidate's keys in a memory

    def write(self, path: Path) -> None:
        fields = {field.name: getattr(self, field.name) for field in dataclasses.fields(self)}
        fields["conventions"] = self.conventions._asdict()
        fields["words"] = self.words.columns
        fields["rewrites"], fields["rules"] = _with_numbered_rewrites(self.rules)
        text = json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
        path.write_bytes(gzip.compress(text.encode(), mtime=0))

    @classmethod
    @collection_paused()
    def read(cls, path: Path) -> "WordSettings":
        fields = json.loads(gzip.decompress(path.read_bytes()))
        if "rewrites" in fields:
            rewrites = [*map(tuple, fields.pop("rewrites"))]
            fields["words"] = TreebankLexicon(Columns(*map(tuple, fields["words"])))
            fields["rules"] = _rule_tables(fields["rules"], rewrites.__getitem__)
        else:  # up to format 3, each feature, entry and rewrite is written out
            fields["features"] = keys("{}", hashes(fields["features"])).tolist()
            fields["words"] = TreebankLexicon.of(fields["words"], fields["standards"])
            fields["rules"] = _rule_tables(fields["rules"], tuple)
        fields["conventions"] = Conventions(**fields["conventions"])
        fields["groups"] = tuple(map(Group, fields.get("groups", ())))
        if fields["alphabet"]:
            fields["alphabet"] = Alphabet(*fields["alphabet"])
        if fields["tagset"] not in list(TAGSETS):
            raise ValueError(f"tagset can't be {fields['tagset']!r:.80}")
        if fields["lexicon"] not in (None, *PACKAGES):
            raise ValueError(f"lexicon can't be {fields['lexicon']!r:.80}")
        if not fields["standards"] or not all(isinstance(s, str) for s in fields["standards"]):
            raise ValueError(f"standards can't be {fields['standards']!r:.80}")
        return cls(**fields)


def _with_numbered_rewrites(tables: list[RuleTable]) -> tuple[list[Any], list[Any]]:
    """The distinct rewrites of suffixes, and the tables with each one's place in its stead."""
    places: dict[tuple[int, str, int], int] = {}
    numbered = []
    for suffixes, *others in tables:
        by_ending = {
            ending: [places.setdefault(rewrite, len(places)) for rewrite in rewrites]
            for ending, rewrites in suffixes.items()
        }
        numbered.append([by_ending, *others])
    return [*places], numbered


def _rule_tables(stored: list[Any], read_rewrite: Callable[[Any], Any]) -> list[RuleTable]:
    """As tuples, the rewrites don't burden the garbage collector."""
    return [
        RuleTable({end: tuple(map(read_rewrite, own)) for end, own in suffixes.items()}, *others)
        for suffixes, *others in stored
    ]
