"""A phrase word's candidates with all that the network and the search know of them."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from mwe_lemma.languages import Language
from mwe_lemma.languages.agreement import Cells, Grammar, nominative_cells
from mwe_lemma.languages.word_lists import ADJECTIVE, is_name_or_english
from mwe_lemma.phrases.compact import features, usage
from mwe_lemma.phrases.compact.candidates import Candidate, Lister, Word
from mwe_lemma.phrases.compact.settings import Group, Settings


class Choices(NamedTuple):
    texts: tuple[str, ...]  # folded; the word itself is the first
    word_row: bytes
    candidate_rows: bytes
    in_language: bytes
    in_text: bytes
    nominatives: tuple[Cells, ...]
    grammar: Grammar
    lacks_diacritics: bool
    is_known: bool
    is_declinable: bool
    needs_next_noun: bool
    witnessed: Sequence[int] = ()  # see `usage.witnessed`


class Chooser:
    """It takes many words through each step, which is far quicker than each through all steps."""

    def __init__(self, settings: Settings, lister: Lister, language: Language) -> None:
        self._settings, self._lister, self._language = settings, lister, language

    def choose(self, asked: Sequence[tuple[str, bool]]) -> Iterator[Choices]:
        """Each word comes with whether a numeral counts it."""
        words = self._lister.analyse([text for text, _ in asked])
        found = self._lister.candidates(words, [is_counted for _, is_counted in asked])
        word_rows = features.word_rows(words, self._settings, found)
        candidate_rows = iter(features.candidate_rows(words, found, self._settings))
        used = usage.in_language(
            words, found, self._settings.groups, self._lister.levels, self._language
        )
        reads_on = Group.NEXT_NOUNS in self._settings.groups
        for word, own, word_row, in_language in zip(words, found, word_rows, used, strict=True):
            yield Choices(
                texts=tuple([candidate.text for candidate in own]),
                word_row=word_row,
                candidate_rows=b"".join(islice(candidate_rows, len(own))),
                in_language=in_language,
                in_text=usage.NOT_IN_TEXT * len(own),
                nominatives=tuple([nominative_cells(candidate.sources) for candidate in own]),
                grammar=self._grammar(word, own[0].marks),
                lacks_diacritics=word.lacks_diacritics,
                is_known=bool(word.readings),
                is_declinable=self._lister.is_declinable(word),
                needs_next_noun=reads_on and _may_be_adjective(word, own),
            )

    def _grammar(self, word: Word, marks: int) -> Grammar:
        if Group.AGREEMENT not in self._settings.groups:
            return Grammar()
        return self._language.grammar(word.text, word.readings, is_name_or_english(marks))


def _may_be_adjective(word: Word, candidates: Sequence[Candidate]) -> bool:
    """The lists lack most participles."""
    marks = [candidate.marks for candidate in candidates]
    return any(mark & ADJECTIVE for mark in marks) or (word.text.islower() and not any(marks))
