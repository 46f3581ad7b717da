"""Files of context, phrase and lemma: JSON Lines or a table."""

import io
import json
from collections.abc import Iterator, Mapping
from pathlib import Path

from mwe_lemma.formats.tables import read_pairs
from mwe_lemma.formats.text import read_text

_LAYOUTS = {2: ("phrase", "lemma"), 3: ("context", "phrase", "lemma")}

Triple = tuple[str, str, str]


def read_triples(path: Path, language: str) -> list[Triple]:
    text = read_text(path, language)
    if text.lstrip().startswith(("{", "[")):
        triples = list(_read_json_lines(path, text))
    else:
        triples = [_triple(cells) for _, cells in read_pairs(path, text, _LAYOUTS)]
    if not triples:
        raise ValueError(f"{path} has no phrases")
    return triples


def _read_json_lines(path: Path, text: str) -> Iterator[Triple]:
    for number, line in enumerate(io.StringIO(text), 1):
        if line.strip():
            try:
                triple = _triple({name.lower(): cell for name, cell in json.loads(line).items()})
                if not all(isinstance(cell, str) for cell in triple):
                    raise ValueError(triple)
            except (ValueError, KeyError, AttributeError) as error:
                raise ValueError(
                    f"{path}, line {number}: expected a JSON object with the texts phrase, lemma "
                    "and, if there is any, context"
                ) from error
            yield triple


def _triple(cells: Mapping[str, str]) -> Triple:
    return cells.get("context") or "", cells["phrase"], cells["lemma"]
