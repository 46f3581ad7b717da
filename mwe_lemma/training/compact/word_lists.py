"""The word lists that go into a compact model's folder."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from mwe_lemma.formats.text import read_text
from mwe_lemma.languages import word_lists
from mwe_lemma.languages.frequencies import frequencies
from mwe_lemma.languages.pl import POLISH
from mwe_lemma.languages.pl.sgjp import Sgjp
from mwe_lemma.languages.word_lists import WordLists
from mwe_lemma.text.spelling import fold
from mwe_lemma.text.split import split_words
from mwe_lemma.training.recipe.phrases import Generated
from wiki_silver.generated.pl.collocations import read_collocations
from wiki_silver.generated.pl.dictionaries import read_entries
from wiki_silver.generated.pl.registers import read_register

_REGISTERS = {
    "SIMC.tab.gz": word_lists.LOCALITY,
    "LastName.m.tab.gz": word_lists.SURNAME,
    "LastName.f.tab.gz": word_lists.SURNAME,
    "FirstName.m.tab.gz": word_lists.MANS_NAME,
    "FirstName.f.tab.gz": word_lists.WOMANS_NAME,
}
_RAREST_LEVEL, _LEVELS_A_GRADE = 100, 55


def gather_word_lists(sources: Generated | None, data: Path, sgjp: Sgjp) -> WordLists:
    entries = list(_english())
    if sources:
        entries += _names(data / sources.names)
        lines = (
            line
            for path in sources.raw
            for line in read_text(data / path, POLISH.code_page).splitlines()
        )
        phrases = chain(read_entries(data / sources.dictionaries), read_collocations(lines, sgjp))
        entries += [(fold(phrase), word_lists.DICTIONARY_PHRASE) for phrase in phrases]
    return WordLists.of(entries)


def _english() -> Iterator[tuple[str, int]]:
    for word, level in frequencies("en").items():
        if word.isalpha():
            yield word, min(1 + (level - _RAREST_LEVEL) // _LEVELS_A_GRADE, word_lists.ENGLISH)


def _names(folder: Path) -> Iterator[tuple[str, int]]:
    for file, mark in _REGISTERS.items():
        for name, *_ in read_register(folder / file):
            for word in split_words(name).words:
                if word[0].isupper():
                    yield fold(word), mark
