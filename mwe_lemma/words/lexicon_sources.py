"""What a lexicon is built from: a table of form, lemma and part of speech, or Norsk ordbank."""

import re
import tarfile
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path, PurePosixPath

from mwe_lemma.formats import tables
from mwe_lemma.formats.text import DAMAGED, find_encoding
from mwe_lemma.words.lexicons import Entry
from mwe_lemma.words.spelling import plain
from mwe_lemma.words.upos import part_of_speech

Row = tuple[str, Entry]

_HEADINGS = {
    heading: column
    for column, headings in {
        "form": "form word wordform word_form fullform ord ordform oppslag forma",
        "lemma": "lemma grunnform lemat",
        "tag": "pos upos tag tags xpos part_of_speech ordklasse",
        "standard": "standard language lang målform",
    }.items()
    for heading in headings.split()
}
_STANDARDS = {"nob": "nb", "bokmål": "nb", "nno": "nn", "nynorsk": "nn", "no": "", "both": ""}
_HEADER_WITHIN = 20  # rows
_CONTROL = re.compile("[\x00-\x1f]")
_LONGEST_CELL = 1000

# Each written standard's files: its full forms, and its lemmas.
_ORDBANK = {
    "nb": ("fullformsliste.txt", "lemma.txt"),
    "nn": ("fullformer_2012.txt", "lemma_2012.txt"),
}
_ORDBANK_FILES = frozenset(chain(*_ORDBANK.values()))
_CURRENT = "4000"  # the year until which today's forms are valid


def read_source(path: Path, language: str) -> Iterator[Row]:
    if path.is_dir() or path.name.lower() in _ORDBANK_FILES:
        folder = path if path.is_dir() else path.parent
        found = (file for file in folder.glob("**/*" if path.is_dir() else "*"))
        files = {f.name.lower(): f.read_bytes() for f in found if f.name.lower() in _ORDBANK_FILES}
        return _read_ordbank(path, files)
    if {".tar", ".tgz", ".zip"} & {suffix.lower() for suffix in path.suffixes}:
        return _read_ordbank(path, _unpack(path))
    return ((form, entry._replace(tag="")) for form, entry in read_table(path, language))


def read_table(path: Path, language: str) -> Iterator[Row]:
    """Without a header, the columns are form, lemma and, if there is one, tag."""
    rows = tables.stream_rows(path, language)
    top = list(islice(rows, _HEADER_WITHIN))
    header, places = None, {"form": 0, "lemma": 1, "tag": 2}
    for number, (_, cells) in enumerate(top):
        names = [_HEADINGS.get(cell.lower().replace(" ", "_")) for cell in cells]
        if "form" in names and "lemma" in names:
            header, top = cells, top[number + 1 :]
            places = {name: names.index(name) for name in names if name}
            break
    if not header and top and "lemma" in map(str.lower, top[0].cells):
        raise ValueError(f"{path}, line {top[0].line}: a header needs both `form` and `lemma`")
    width = len(header) if header else 3
    padding = [""] * (width + 1)
    columns = [places.get(name, -1) for name in ("form", "lemma", "tag", "standard")]
    for line, cells in chain(top, rows):
        if cells == header:  # files joined end to end repeat their header
            continue
        form, lemma, tag, standard = map((cells + padding).__getitem__, columns)
        if any(cells[width:]):
            needs = f"the header has {width}" if header else "more need a header: form, lemma, pos"
            raise ValueError(f"{path}, line {line}: {len(cells)} cells, and {needs}")
        standard = _STANDARDS.get(standard.lower(), standard.lower())
        yield _row(f"{path}, line {line}", form, lemma, tag, standard, False)


def _row(place: str, form: str, lemma: str, tag: str, standard: str, outdated: bool) -> Row:
    form, lemma = plain(form), plain(lemma)
    if not (form and lemma):
        raise ValueError(f"{place}: expected both a form and its lemma")
    if _CONTROL.search(form + lemma + standard) or len(form + lemma) > _LONGEST_CELL:
        raise ValueError(f"{place}: a cell has a control character or too many characters")
    return form, Entry(lemma, part_of_speech(tag), tag, standard, 0, outdated)


def _unpack(path: Path) -> dict[str, bytes]:
    def name(member: str) -> str:
        return PurePosixPath(member).name.lower()

    try:
        if path.suffix.lower() == ".zip":
            with zipfile.ZipFile(path) as zipped:
                members = (member for member in zipped.namelist() if name(member) in _ORDBANK_FILES)
                return {name(member): zipped.read(member) for member in members}
        with tarfile.open(path) as archive:
            return {
                name(member.name): file.read()
                for member in archive
                if name(member.name) in _ORDBANK_FILES and (file := archive.extractfile(member))
            }
    except (tarfile.TarError, zipfile.BadZipFile, *DAMAGED) as error:
        raise ValueError(f"{path} is a damaged or truncated archive: {error}") from error


def _read_ordbank(path: Path, files: Mapping[str, bytes]) -> Iterator[Row]:
    found = {standard: names for standard, names in _ORDBANK.items() if set(names) <= set(files)}
    if not found:
        wanted = ", or ".join(" and ".join(names) for names in _ORDBANK.values())
        raise ValueError(f"{path} is not Norsk ordbank: it needs {wanted}")
    for standard, (forms_file, lemmas_file) in found.items():
        records = _records(path, lemmas_file, files[lemmas_file], ["LEMMA_ID", "GRUNNFORM"])
        lemmas = {key: lemma for _, (key, lemma) in records}
        columns = ["LEMMA_ID", "OPPSLAG", "TAG", "TILDATO"]
        for place, (key, form, tag, until) in _records(
            path, forms_file, files[forms_file], columns
        ):
            if key not in lemmas:
                raise ValueError(f"{place}: {lemmas_file} has no LEMMA_ID {key}")
            yield _row(place, form, lemmas[key], tag, standard, not until.startswith(_CURRENT))


def _records(
    path: Path, name: str, content: bytes, columns: Sequence[str]
) -> Iterator[tuple[str, list[str]]]:
    source = path if path.name.lower() == name else path / name
    header, *lines = content.decode(find_encoding(content, source, "no")).split("\n")
    headings = header.strip().upper().split("\t")
    if missing := [column for column in columns if column not in headings]:
        raise ValueError(f"{source}, line 1: there is no column {missing[0]}")
    places = [headings.index(column) for column in columns]
    for number, line in enumerate(lines, 2):
        if line.strip():
            if len(cells := line.split("\t")) <= max(places):
                raise ValueError(f"{source}, line {number}: {len(cells)} cells are too few")
            yield f"{source}, line {number}", [cells[place].strip() for place in places]
