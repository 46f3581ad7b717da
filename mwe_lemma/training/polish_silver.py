"""What `silver.generated` makes of its Polish sources: a generator, and lists of words."""

from collections.abc import Iterator
from functools import partial
from itertools import chain
from pathlib import Path

from mwe_lemma.formats.text import read_text
from mwe_lemma.languages import word_lists
from mwe_lemma.languages.pl import POLISH, sgjp
from mwe_lemma.text.spelling import fold
from mwe_lemma.text.split import split_words
from mwe_lemma.training.recipe.phrases import Generated
from wiki_silver.generated.generator import Generator
from wiki_silver.generated.pl.collocations import read_collocations
from wiki_silver.generated.pl.dictionaries import read_entries
from wiki_silver.generated.pl.kinds import KINDS
from wiki_silver.generated.pl.registers import read_register
from wiki_silver.generated.pl.stock import Stock

_REGISTERS = {
    "SIMC.tab.gz": word_lists.LOCALITY,
    "LastName.m.tab.gz": word_lists.SURNAME,
    "LastName.f.tab.gz": word_lists.SURNAME,
    "FirstName.m.tab.gz": word_lists.MANS_NAME,
    "FirstName.f.tab.gz": word_lists.WOMANS_NAME,
}


def make_generator(sources: Generated, data: Path) -> Generator:
    paths = data / sources.text, data / sources.dictionaries, data / sources.names
    dictionary = sgjp.required("generating silver")
    stock = Stock(*paths, sources.vocabulary, dictionary, _raw_lines(sources, data))
    kinds = {name: partial(make, stock) for name, make in KINDS.items()}
    return Generator(kinds, sources.shares)


def listed_words(sources: Generated, data: Path) -> Iterator[tuple[str, int]]:
    """The registers' names and the set phrases, folded, each with its mark in `WordLists`."""
    for file, mark in _REGISTERS.items():
        for name, *_ in read_register(data / sources.names / file):
            for word in split_words(name).words:
                if word[0].isupper():
                    yield fold(word), mark
    collocations = read_collocations(_raw_lines(sources, data), sgjp.required("generating silver"))
    for phrase in chain(read_entries(data / sources.dictionaries), collocations):
        yield fold(phrase), word_lists.DICTIONARY_PHRASE


def _raw_lines(sources: Generated, data: Path) -> Iterator[str]:
    for path in sources.raw:
        yield from read_text(data / path, POLISH.code_page).splitlines()
