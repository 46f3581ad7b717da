"""What a lexicon is built from: a table of form, lemma and part of speech, or a published one."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from mwe_lemma import languages
from mwe_lemma.formats.columns import Columns
from mwe_lemma.formats.tables import read_pairs
from mwe_lemma.formats.text import read_blocks
from mwe_lemma.languages import LANGUAGES
from mwe_lemma.languages.language import LexiconRow
from mwe_lemma.languages.upos import part_of_speech
from mwe_lemma.lexicons.look_up import Entry
from mwe_lemma.text.spelling import plain

Row = tuple[str, Entry]

_SYNONYMS = {
    **dict.fromkeys(["word", "wordform", "word form", "fullform"], "form"),
    **dict.fromkeys(["upos", "tag", "tags", "xpos", "part of speech"], "pos"),
    **dict.fromkeys(["language", "lang"], "standard"),
    **{word: name for own in LANGUAGES.values() for word, name in own.lexicon_columns.items()},
}
_LAYOUTS = {3: ("form", "lemma", "pos")}
_STANDARDS = {"both": ""} | {
    name: code for own in LANGUAGES.values() for name, code in own.standard_names.items()
}
_CONTROL = re.compile("[\x00-\x1f]")
_LONGEST_CELL = 1000


def _has_known_tag(cells: Sequence[str]) -> bool:
    return len(cells) > 2 and bool(part_of_speech(cells[2]))


ENTRIES = Columns(
    required=["form", "lemma"],
    optional=["pos", "standard"],
    synonyms=_SYNONYMS,
    is_data=_has_known_tag,
)


def read_source(path: Path, language: str, columns: Columns = ENTRIES) -> Iterator[Row]:
    """A published lexicon is known by its files, whichever language is named."""
    for owner in LANGUAGES.values():
        if (rows := owner.read_lexicon(path)) is not None:
            return map(_checked, rows)
    return ((form, entry._replace(tag="")) for form, entry in read_table(path, language, columns))


def read_table(path: Path, language: str, columns: Columns = ENTRIES) -> Iterator[Row]:
    """Without a header, the columns are form, lemma and, if there is one, tag."""
    blocks = read_blocks(path, languages.find(language).code_page)
    for line, cells in read_pairs(path, blocks, _LAYOUTS, columns):
        standard = cells.get("standard", "").lower()
        standard = _STANDARDS.get(standard, standard)
        place, tag = f"{path}, line {line}", cells.get("pos", "")
        yield _checked(LexiconRow(place, cells["form"], cells["lemma"], tag, standard))


def _checked(row: LexiconRow) -> Row:
    place, form, lemma, tag, standard, outdated = row
    form, lemma = plain(form), plain(lemma)
    if not (form and lemma):
        raise ValueError(f"{place}: expected both a form and its lemma")
    if _CONTROL.search(form + lemma + standard) or len(form + lemma) > _LONGEST_CELL:
        raise ValueError(f"{place}: a cell has a control character or too many characters")
    return form, Entry(lemma, part_of_speech(tag), tag, standard, 0, outdated)
