"""Three Polish corpora of names, each read for what it knows."""

import gzip
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from mwe_lemma.languages.morphology import Morphology
from mwe_lemma.names.labels import KINDS
from mwe_lemma.names.sections import SENTENCE_ENDS
from mwe_lemma.text.spelling import fold
from mwe_lemma.training.recipe.names import Corpus

_SENTENCES_IN_A_TEXT = 40  # at most, since a file may mark no texts
_SENTENCES_IN_A_PARAGRAPH = 5
_ENDINGS = frozenset("a u em ie owi y i ów om ach ami ze cie".split())  # as in ZUS-u
# By the longest start of a label. What isn't here, such as nam_adj, is no name.
_KPWR_KINDS: dict[str, dict[str, float]] = {
    "nam_liv": {"PER": 1},
    "nam_org_nation": {"PER": 1},
    "nam_org": {"ORG": 1},
    "nam_loc": {"LOC": 1},
    "nam_fac_system": {"PRO": 1},
    "nam_fac": {"LOC": 1},
    "nam_eve": {"EVT": 1},
    "nam_pro": {"PRO": 1},
    "nam_oth_tech": {"PRO": 1},
    "nam_oth_license": {"PRO": 1},
    "nam_oth_data_format": {"PRO": 1},
    "nam_oth_www": {},
}
_NKJP_KINDS: dict[str, dict[str, float]] = {
    "persName": {"PER": 1},
    "orgName": {"ORG": 1, "PRO": 0.15},  # newspapers and stations are products
    "placeName-bloc": {"ORG": 1},
    "placeName": {"LOC": 1},
    "geogName": {"LOC": 1},
}


class GoldName(NamedTuple):
    start: int
    end: int
    # For each kind, how likely the corpus is to mark a name of that kind as it marked this one.
    # With none, the stretch teaches nothing.
    kinds: Mapping[str, float]


class Document(NamedTuple):
    text: str
    names: list[GoldName]
    marks_all_kinds: bool = True  # if not, it leaves products and events unmarked


class _Row(NamedTuple):
    form: str
    tag: str
    label: str  # the outermost


def corpus_files(corpus: Corpus, data: Path) -> list[Path]:
    path = data / corpus.path
    if corpus.format != "slavicner":
        return [path]
    if not (files := sorted(path.glob("*.tsv"))):
        raise ValueError(f"{path} has no .tsv files of SlavicNER's annotations")
    return files


def read_corpus(corpus: Corpus, data: Path, sgjp: Morphology) -> Iterator[Document]:
    for path in corpus_files(corpus, data):
        if corpus.format == "slavicner":
            yield _slavicner_document(path)
        else:
            for sentences in _iob_texts(path):
                yield _iob_document(sentences, corpus.format == "nkjp", sgjp)


def slavicner_rows(path: Path) -> tuple[str, list[list[str]]]:
    """An annotation file's text, and its rows: start, end, form, lemma, kind and entity."""
    raw = path.parents[3] / "raw" / path.relative_to(path.parents[2]).with_suffix(".txt")
    lines = path.read_text(encoding="utf-8").splitlines()
    return raw.read_text(encoding="utf-8"), [line.split("\t") for line in lines]


def _slavicner_document(path: Path) -> Document:
    text, rows = slavicner_rows(path)
    names = []
    for start, end, form, _, kind, *_ in rows:
        # It marks "pakistański rząd" and "lotnisko w Balicach" now and then.
        is_description = form[0].islower() and " " in form
        kinds: dict[str, float] = {} if is_description or kind not in KINDS else {kind: 1}
        names.append(GoldName(int(start), int(end), kinds))
    return Document(text, names)


def _iob_texts(path: Path) -> Iterator[list[list[_Row]]]:
    opener = gzip.open if path.suffix == ".gz" else open
    with opener(path, "rt", encoding="utf-8") as file:
        for is_heading, lines in groupby(file, lambda line: line.startswith("-DOCSTART")):
            if is_heading:
                continue
            blocks = groupby(lines, str.isspace)
            sentences = [list(map(_row, block)) for is_empty, block in blocks if not is_empty]
            for first in range(0, len(sentences), _SENTENCES_IN_A_TEXT):
                yield sentences[first : first + _SENTENCES_IN_A_TEXT]


def _row(line: str) -> _Row:
    form, *others, label = line.rstrip("\n").split("\t")
    return _Row(form, others[-1] if others else "", label.partition("#")[0])


def _iob_document(sentences: Sequence[list[_Row]], is_nkjp: bool, sgjp: Morphology) -> Document:
    text, names = "", []
    for number, rows in enumerate(sentences, 1):
        spans: list[tuple[int, int, str]] = []
        for place, row in enumerate(rows):
            if place and not _is_joined(rows, place):
                text += " "
            start, text = len(text), text + row.form
            if row.label.startswith("I-") and spans and rows[place - 1].label != "O":
                spans[-1] = (spans[-1][0], len(text), spans[-1][2])
            elif row.label != "O":
                spans.append((start, len(text), row.label[2:]))
        for start, end, label in spans:
            kinds = _nkjp_kinds(text[start:end], label, sgjp) if is_nkjp else _kpwr_kinds(label)
            if kinds is not None:
                names.append(GoldName(start, end, kinds))
        goes_on = rows[-1].form in SENTENCE_ENDS and number % _SENTENCES_IN_A_PARAGRAPH
        text += " " if goes_on else "\n\n"
    return Document(text, names, marks_all_kinds=not is_nkjp)


def _is_joined(rows: Sequence[_Row], place: int) -> bool:
    """Whether no space stood before a token, as far as that changes how the text is cut."""
    row, before = rows[place], rows[place - 1]
    if row.tag.startswith("aglt") or (row.form == "by" and before.tag.startswith("praet")):
        return True
    if row.form == "-":
        return _is_hyphen(rows, place)
    if before.form == "-":
        return _is_hyphen(rows, place - 1)
    if before.form == "." and row.label.startswith("I-"):
        return row.form in ("pl", "com", "org", "eu", "A", "o")  # Onet.pl, S.A., z o.o.
    return row.form in (".", ",")


def _is_hyphen(rows: Sequence[_Row], place: int) -> bool:
    if not 0 < place < len(rows) - 1:
        return False
    before, after = rows[place - 1], rows[place + 1]
    is_ending = before.form.isupper() and after.form in _ENDINGS
    return is_ending or after.label.startswith("I-") or before.tag.startswith("adja")


def _by_label(table: Mapping[str, dict[str, float]], label: str) -> dict[str, float] | None:
    return next((kinds for start, kinds in table.items() if label.startswith(start)), None)


def _kpwr_kinds(label: str) -> dict[str, float] | None:
    return {} if label == "nam_oth" else _by_label(_KPWR_KINDS, label)


def _nkjp_kinds(phrase: str, label: str, sgjp: Morphology) -> dict[str, float] | None:
    """NKJP marks derived words as their source: polskich and Polacy are places there."""
    kinds = _by_label(_NKJP_KINDS, label)
    if kinds is None or phrase.islower():
        return None
    if phrase[0].islower():
        return {}  # ulica Długa: the other corpora leave out the first word
    if "LOC" not in kinds or " " in phrase:
        return kinds
    readings = sgjp.readings(fold(phrase))
    is_place = any("geograficzna" in reading.name for reading in readings)
    is_nation = any(
        reading.name == "nazwa_pospolita" and reading.entry[0].isupper() for reading in readings
    )
    if is_nation and "country" in label:
        return {"PER": 1, "LOC": 1} if is_place else {"PER": 1}
    is_adjective = any(reading.is_common and reading.tag.startswith("adj") for reading in readings)
    if is_adjective and label.endswith(("country", "region")):
        return {} if is_place else None  # at a sentence's start, Polski may be either
    return {"PER": 1, "LOC": 1} if is_nation else kinds
