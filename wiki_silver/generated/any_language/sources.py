"""Lexemes from a table of paradigms, or from one of pymorphy3's dictionaries."""

import functools
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from mwe_lemma.formats.columns import Columns
from mwe_lemma.formats.tables import read_pairs
from mwe_lemma.formats.text import read_blocks
from mwe_lemma.text.spelling import fold
from wiki_silver.generated.any_language.lexemes import Lexeme, lexemes_of
from wiki_silver.generated.any_language.tags import (
    NOMINATIVE,
    SINGULAR,
    VOCATIVE,
    Kind,
    Tag,
    parse_tag,
    split_tag,
)

COLUMNS = ("form", "lemma", "features")

_HEADINGS = Columns(
    required=["form", "lemma"],
    optional=["features"],
    synonyms={
        **dict.fromkeys(["word", "wordform", "word form"], "form"),
        **dict.fromkeys(["feats", "tag", "tags", "msd"], "features"),
    },
    is_data=lambda cells: any(parse_tag(cell).case for cell in cells),
)
_UNWANTED = frozenset(["Abbr", "Erro", "Dist"])  # abbreviations and misspellings

Row = tuple[str, str, str]  # form, lemma, features


class Entries(NamedTuple):
    lexemes: list[Lexeme]
    forms: set[str]  # of these and of its other words, such as verbs


def read_rows(path: Path, columns: Sequence[str], code_page: str | None) -> Iterator[Row]:
    """`columns` is the order in a table that has no header."""
    for _, cells in read_pairs(path, read_blocks(path, code_page), {3: columns}, _HEADINGS):
        yield cells["form"], cells["lemma"], cells.get("features", "")


def from_rows(rows: Iterable[Row], renamed: Mapping[str, str], cases: Sequence[str]) -> Entries:
    """`renamed` says what the table's own tags stand for."""

    @functools.cache
    def tag_of(features: str) -> Tag:
        return parse_tag(" ".join(renamed.get(part, part) for part in split_tag(features)))

    entries: dict[str, list[tuple[str, Tag]]] = defaultdict(list)
    for form, lemma, features in rows:
        entries[lemma].append((fold(form), tag_of(features)))
    found = Entries([], set())
    for lemma, forms in entries.items():
        found.forms.update(form for form, tag in forms if _is_usual(tag))
        for stem, paradigm in lexemes_of(_in_one_spelling(fold(lemma), forms), cases):
            if paradigm.kind == Kind.NOUN and lemma[0].isupper():
                paradigm = paradigm.as_kind(Kind.NATION if paradigm.animate else Kind.BRAND)
            found.lexemes.append(Lexeme(stem, paradigm))
    return found


def _is_usual(tag: Tag) -> bool:
    """Bělorusko is a name, though the table has it as a vocative and as the start of a compound."""
    return tag.case != VOCATIVE and bool(tag.case or tag.kind != Kind.ADJECTIVE)


def _in_one_spelling(lemma: str, forms: Sequence[tuple[str, Tag]]) -> Sequence[tuple[str, Tag]]:
    """A table may list intensivní under intenzívní, and the one is no case of the other."""
    start = lemma[:-2]
    like_lemma = {tag for form, tag in forms if form.startswith(start)}
    return [(form, tag) for form, tag in forms if form.startswith(start) or tag not in like_lemma]


def from_pymorphy(code: str, words: Iterable[str], cases: Sequence[str]) -> Entries:
    """The lexemes that have one of `words` as a form: a whole dictionary takes long to list."""
    import pymorphy3

    dictionary = pymorphy3.MorphAnalyzer(lang=code).dictionary

    @functools.cache
    def affixes(number: int) -> list[tuple[str, str, Tag]]:
        info = dictionary.build_paradigm_info(number)
        return [(prefix, fold(suffix), _pymorphy_tag(tag)) for prefix, tag, suffix in info]

    @functools.cache
    def without_stem(number: int, kind: Kind | None, series: str) -> list[Lexeme]:
        rows = [
            (suffix, tag)
            for prefix, suffix, tag in affixes(number)
            if not prefix and (tag.kind, tag.series) == (kind, series)
        ]
        return list(lexemes_of(rows, cases))

    lexemes: dict[Lexeme, None] = {}
    forms = set()
    for word in words:
        if places := dictionary.words.get(word):
            forms.add(form := fold(word))
            for number, place in places:
                prefix, suffix, tag = affixes(number)[place]
                if tag.kind and not prefix:
                    stem = form.removesuffix(suffix)
                    for rest, paradigm in without_stem(number, tag.kind, tag.series):
                        lexemes[Lexeme(stem + rest, paradigm)] = None
    return Entries(list(lexemes), forms)


def _pymorphy_tag(given: Any) -> Tag:
    """The Ukrainian dictionary leaves the singular unsaid, and a neuter's nominative too."""
    tag = parse_tag(str(given))
    if given.POS not in ("NOUN", "ADJF", "PRTF", "NPRO") or _UNWANTED & given.grammemes:
        return Tag()
    return tag._replace(number=tag.number or SINGULAR, case=tag.case or NOMINATIVE)
