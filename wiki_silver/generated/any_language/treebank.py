"""A UD treebank's sentences, as text with a tree over it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from math import log10
from pathlib import Path
from typing import NamedTuple

from mwe_lemma.formats import conllu
from mwe_lemma.formats.text import read_lines
from mwe_lemma.text.spelling import clean
from wiki_silver.generated.any_language.tags import SINGULAR, Kind, Tag, parse_tag

_CONTEXT = 100  # characters
_MOST_BROKEN = 0.1  # of the sentences
_ONCE = 30  # what a word met once is taken to have of a billion words


@dataclass(eq=False, slots=True)
class Token:
    place: int
    start: int  # in its sentence's text
    form: str
    lemma: str
    upos: str
    tag: Tag
    relation: str
    children: list["Token"] = field(default_factory=list)

    @property
    def end(self) -> int:
        return self.start + len(self.form)

    @property
    def is_noun(self) -> bool:
        return self.upos in ("NOUN", "PROPN")

    def subtree(self) -> list["Token"]:
        tokens = [self]
        for token in tokens:
            tokens += token.children
        return tokens


class Sentence(NamedTuple):
    text: str
    tokens: list[Token]
    before: str  # the end of the last sentence

    def left(self, token: Token) -> str:
        text = self.before + self.text[: token.start]
        return text if len(text) <= _CONTEXT else text[-_CONTEXT:].partition(" ")[2]

    def right(self, token: Token) -> str:
        return self.text[token.end : token.end + _CONTEXT]

    def opens_with(self, token: Token) -> bool:
        return not any(map(str.isalnum, self.text[: token.start]))


def read_sentences(path: Path, code_page: str | None) -> list[Sentence]:
    """Published treebanks have a broken sentence here and there, which is passed over."""
    sentences: list[Sentence] = []
    faults = []
    numbered = enumerate(read_lines(path, code_page), 1)
    for is_sentence, group in groupby(numbered, key=lambda pair: bool(pair[1].strip())):
        if not is_sentence:
            continue
        numbers, lines = zip(*group, strict=True)
        before = sentences[-1].text[-_CONTEXT:] + " " if sentences else ""
        try:
            [parsed] = conllu.parse(lines, f"in the sentence from line {numbers[0]}")
            sentences.append(_sentence(parsed.words, before, numbers[0]))
        except ValueError as fault:
            faults.append(fault)
    if len(faults) > _MOST_BROKEN * len(sentences):
        raise ValueError(f"{path} has {len(faults)} broken sentences; {faults[0]}")
    return sentences


def _sentence(rows: Sequence[Sequence[str]], before: str, line: int) -> Sentence:
    heads = [row[conllu.HEAD] for row in rows]
    if not _is_tree(heads):
        raise ValueError(f"the sentence at line {line} has no tree in its HEAD column")
    text, tokens = "", []
    for place, row in enumerate(rows):
        form, lemma, upos = clean(row[conllu.FORM]), clean(row[conllu.LEMMA]), row[conllu.UPOS]
        tag = parse_tag(f"{upos} {row[conllu.FEATS]}")
        if upos == "VERB" and tag.case:
            tag = tag._replace(kind=Kind.PARTICIPLE)
        if upos in ("NOUN", "PROPN") and "Number" not in row[conllu.FEATS]:
            tag = tag._replace(number=SINGULAR)
        form = form or row[conllu.FORM]  # it may be all invisible
        tokens.append(Token(place, len(text), form, lemma, upos, tag, row[conllu.DEPREL]))
        text += form if "SpaceAfter=No" in row[conllu.MISC] else form + " "
    for token, head in zip(tokens, map(int, heads), strict=True):
        if head:
            tokens[head - 1].children.append(token)
    return Sentence(text.rstrip(), tokens, before)


def _is_tree(heads: Sequence[str]) -> bool:
    """Whether every word's heads lead to the root."""
    if not all(head.isdecimal() and int(head) <= len(heads) for head in heads):
        return False
    rooted = {0}
    for word in range(1, len(heads) + 1):
        path = set()
        while word not in rooted:
            if word in path:
                return False
            path.add(word)
            word = int(heads[word - 1])
        rooted |= path
    return True


def count_cases(sentences: Iterable[Sentence]) -> Counter[str]:
    return Counter(
        token.tag.case
        for sentence in sentences
        for token in sentence.tokens
        if token.is_noun and token.tag.case
    )


def count_levels(sentences: Iterable[Sentence]) -> dict[str, int]:
    """A frequency list, as wordfreq's would be, for a language that has none."""
    counts = Counter(token.form.lower() for sentence in sentences for token in sentence.tokens)
    return {word: round(100 * log10(count * _ONCE)) for word, count in counts.most_common()}
