"""What a lexicon is built from: a table of form, lemma and part of speech, or Norsk ordbank."""

import logging
import re
import tarfile
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path, PurePosixPath

from mwe_lemma import languages
from mwe_lemma.formats.columns import Columns
from mwe_lemma.formats.tables import read_pairs
from mwe_lemma.formats.text import DAMAGED, find_encoding, read_blocks
from mwe_lemma.languages.upos import part_of_speech
from mwe_lemma.lexicons.look_up import Entry
from mwe_lemma.text.spelling import plain

Row = tuple[str, Entry]

_log = logging.getLogger("mwe_lemma")

_SYNONYMS = {
    **dict.fromkeys(["word", "wordform", "word form", "fullform", "forma"], "form"),
    **dict.fromkeys(["ord", "ordform", "oppslag"], "form"),
    **dict.fromkeys(["grunnform", "lemat"], "lemma"),
    **dict.fromkeys(["upos", "tag", "tags", "xpos", "part of speech", "ordklasse"], "pos"),
    **dict.fromkeys(["language", "lang", "målform"], "standard"),
}
_LAYOUTS = {3: ("form", "lemma", "pos")}
_STANDARDS = {"nob": "nb", "bokmål": "nb", "nno": "nn", "nynorsk": "nn", "no": "", "both": ""}
_CONTROL = re.compile("[\x00-\x1f]")
_LONGEST_CELL = 1000

# Each written standard's files: its full forms, and its lemmas.
_ORDBANK = {
    "nb": ("fullformsliste.txt", "lemma.txt"),
    "nn": ("fullformer_2012.txt", "lemma_2012.txt"),
}
_ORDBANK_FILES = frozenset(chain(*_ORDBANK.values()))
_MOST_ORPHANS = 0.1  # the share of forms that may have no lemma
_CURRENT = "4000"  # the year until which today's forms are valid


def _has_known_tag(cells: Sequence[str]) -> bool:
    return len(cells) > 2 and bool(part_of_speech(cells[2]))


ENTRIES = Columns(
    required=["form", "lemma"],
    optional=["pos", "standard"],
    synonyms=_SYNONYMS,
    is_data=_has_known_tag,
)


def read_source(path: Path, language: str, columns: Columns = ENTRIES) -> Iterator[Row]:
    if path.is_dir():
        return _read_ordbank(path, _ordbank_files(path.rglob("*")))
    if path.name.lower() in _ORDBANK_FILES:
        return _read_ordbank(path, _ordbank_files(path.parent.iterdir()))
    if {".tar", ".tgz", ".zip"} & {suffix.lower() for suffix in path.suffixes}:
        return _read_ordbank(path, _unpack(path))
    return ((form, entry._replace(tag="")) for form, entry in read_table(path, language, columns))


def read_table(path: Path, language: str, columns: Columns = ENTRIES) -> Iterator[Row]:
    """Without a header, the columns are form, lemma and, if there is one, tag."""
    blocks = read_blocks(path, languages.find(language).code_page)
    for line, cells in read_pairs(path, blocks, _LAYOUTS, columns):
        standard = cells.get("standard", "").lower()
        standard = _STANDARDS.get(standard, standard)
        place, tag = f"{path}, line {line}", cells.get("pos", "")
        yield _row(place, cells["form"], cells["lemma"], tag, standard, False)


def _row(place: str, form: str, lemma: str, tag: str, standard: str, outdated: bool) -> Row:
    form, lemma = plain(form), plain(lemma)
    if not (form and lemma):
        raise ValueError(f"{place}: expected both a form and its lemma")
    if _CONTROL.search(form + lemma + standard) or len(form + lemma) > _LONGEST_CELL:
        raise ValueError(f"{place}: a cell has a control character or too many characters")
    return form, Entry(lemma, part_of_speech(tag), tag, standard, 0, outdated)


def _ordbank_files(paths: Iterable[Path]) -> dict[str, bytes]:
    return {p.name.lower(): p.read_bytes() for p in paths if p.name.lower() in _ORDBANK_FILES}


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
        forms, orphans = 0, 0
        for place, cells in _records(path, forms_file, files[forms_file], columns):
            key, form, tag, until = cells
            forms += 1
            if key in lemmas:
                yield _row(place, form, lemmas[key], tag, standard, not until.startswith(_CURRENT))
            else:  # the published files have such rows
                orphans += 1
        if orphans > _MOST_ORPHANS * forms + 1:
            raise ValueError(
                f"{path}: {lemmas_file} lacks the lemmas of {orphans} of {forms} forms, so it is "
                "cut short or from another release"
            )
        if orphans:
            _log.warning(
                "%s: rows skipped, as %s lacks their lemmas: %d", path, lemmas_file, orphans
            )


def _records(
    path: Path, name: str, content: bytes, columns: Sequence[str]
) -> Iterator[tuple[str, list[str]]]:
    """Ordbank's own format: a header, then tabs with no quoting."""
    source = path if path.name.lower() == name else path / name
    header, *lines = content.decode(find_encoding(content, "latin_1")).split("\n")
    places = Columns(required=columns, synonyms={}).places(header.split("\t"), source)
    if places is None:
        raise ValueError(f"{source}, line 1: it needs the columns {', '.join(columns)}")
    last = max(places.values())
    for number, line in enumerate(lines, 2):
        if line.strip():
            if len(cells := line.split("\t")) <= last:
                raise ValueError(f"{source}, line {number}: {len(cells)} cells are too few")
            yield f"{source}, line {number}", [cells[places[name]].strip() for name in columns]
