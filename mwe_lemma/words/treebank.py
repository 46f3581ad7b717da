"""Gold sentences from CoNLL-U, and from the Norwegian Dependency Treebank's own dialect of it."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from mwe_lemma import languages
from mwe_lemma.formats import conllu
from mwe_lemma.formats.conllu import FEATS, FORM, ID, LEMMA, MISC, XPOS
from mwe_lemma.languages.upos import UPOS, part_of_speech

# Writers mark what they leave out with apostrophes: 't, in't, Lü'.
_ROUGH_WORD = re.compile(r"['’‘´`]?\w+(?:['’´`-]\w+)*['’´`]?|\.{2,}|\S")


class GoldWord(NamedTuple):
    form: str
    lemma: str  # "" where the treebank has none, and so for the next two
    pos: str
    tag: str  # XPOS and the features, with | between them
    space_after: bool = True
    token: str | None = None  # the text's own word, where it is several: del for de and lo


class GoldSentence(NamedTuple):
    words: list[GoldWord]
    source: conllu.Sentence | None = None
    headline: bool = False

    def dialect(self, dialects: Sequence[str]) -> str | None:
        """The one that comes first in the sentence's id."""
        name = (self.source and self.source.comment("sent_id")) or ""
        return min((d for d in dialects if d in name), key=name.index, default=None)


def read_treebank(path: Path, language: str) -> Iterator[GoldSentence]:
    for sentence in conllu.read_conllu(path, languages.find(language).code_page):
        words, headline = [], False
        token, last = None, 0
        for row in sentence.rows:
            if len(row) > 1 and "-" in row[ID]:
                token, last = row, int(row[ID].partition("-")[2])
            elif len(row) > 1 and row[ID].isdigit():
                if _ends_headline(row):
                    headline = True
                else:
                    words.append(_word(row, token if int(row[ID]) <= last else None))
        if words:
            yield GoldSentence(words, sentence, headline)


def respelled(sentence: GoldSentence, comment: str) -> GoldSentence | None:
    """The sentence as a comment such as `text_orig` spells it, if that aligns word for word."""
    forms = written_forms(sentence, comment)
    if len(forms) != len(sentence.words):
        return None
    pairs = list(zip(sentence.words, forms, strict=True))
    if any(_has_letters(word.form) != _has_letters(form) for word, form in pairs):
        return None
    return sentence._replace(words=[word._replace(form=form) for word, form in pairs])


def written_forms(sentence: GoldSentence, comment: str) -> list[str]:
    return _ROUGH_WORD.findall((sentence.source and sentence.source.comment(comment)) or "")


def _ends_headline(row: list[str]) -> bool:
    """NDT puts a | after a headline, which the text doesn't have."""
    return row[FORM] == "|" and (row[XPOS] == "clb" or row[LEMMA] == "$|")


def _has_letters(form: str) -> bool:
    return any(map(str.isalnum, form))


def _word(row: list[str], token: list[str] | None) -> GoldWord:
    form, lemma = row[FORM], row[LEMMA]
    if lemma == "_" != form:
        lemma = ""
    elif lemma[:1] == "$" and lemma[1:] and (form[0] != "$" or lemma[1:] == form):
        lemma = lemma[1:]  # NDT's mark for punctuation
    tag = "|".join(cell for cell in (row[XPOS], row[FEATS]) if cell not in ("", "_"))
    pos = row[conllu.UPOS] if row[conllu.UPOS] in UPOS else part_of_speech(tag)
    spaced = "SpaceAfter=No" not in (token or row)[MISC]
    return GoldWord(form, lemma, pos, tag, spaced, token[FORM] if token else None)
