"""Norsk ordbank as it is published: a folder, an archive, or one file beside the others."""

import logging
import tarfile
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path, PurePosixPath

from mwe_lemma.formats.columns import Columns
from mwe_lemma.formats.text import DAMAGED, find_encoding
from mwe_lemma.languages.language import LexiconRow

_log = logging.getLogger("mwe_lemma")

# Each written standard's files: its full forms, and its lemmas.
_ORDBANK = {
    "nb": ("fullformsliste.txt", "lemma.txt"),
    "nn": ("fullformer_2012.txt", "lemma_2012.txt"),
}
_ORDBANK_FILES = frozenset(chain(*_ORDBANK.values()))
_MOST_ORPHANS = 0.1  # the share of forms that may have no lemma
_CURRENT = "4000"  # the year until which today's forms are valid


def read(path: Path) -> Iterator[LexiconRow] | None:
    """None if `path` is some other file."""
    if path.is_dir():
        return _read_ordbank(path, _ordbank_files(path.rglob("*")))
    if path.name.lower() in _ORDBANK_FILES:
        return _read_ordbank(path, _ordbank_files(path.parent.iterdir()))
    if {".tar", ".tgz", ".zip"} & {suffix.lower() for suffix in path.suffixes}:
        return _read_ordbank(path, _unpack(path))
    return None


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


def _read_ordbank(path: Path, files: Mapping[str, bytes]) -> Iterator[LexiconRow]:
    found = {standard: names for standard, names in _ORDBANK.items() if set(names) <= set(files)}
    if not found:
        needed = ", or ".join(" and ".join(names) for names in _ORDBANK.values())
        raise ValueError(f"{path} is not Norsk ordbank: it needs {needed}")
    for standard, (forms_file, lemmas_file) in found.items():
        records = _records(path, lemmas_file, files[lemmas_file], ["LEMMA_ID", "GRUNNFORM"])
        lemmas = {key: lemma for _, (key, lemma) in records}
        columns = ["LEMMA_ID", "OPPSLAG", "TAG", "TILDATO"]
        forms, orphans = 0, 0
        for place, cells in _records(path, forms_file, files[forms_file], columns):
            key, form, tag, until = cells
            forms += 1
            if key in lemmas:
                outdated = not until.startswith(_CURRENT)
                yield LexiconRow(place, form, lemmas[key], tag, standard, outdated)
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
