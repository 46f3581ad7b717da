"""The Polish paper's dataset versions (its section 4.2)."""

import json
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Literal, get_args

from mwe_lemma.formats.output import whole
from mwe_lemma.text.mentions import CONTEXT_CHARACTERS, Mention
from mwe_lemma.text.spelling import collapse
from poleval.decisions import Decisions, apply_decisions
from poleval.gold import GoldPhrase
from poleval.split import lemma_key

Version = Literal["0.5", "1.0", "1.1", "1.2", "1.3"]
VERSIONS: tuple[Version, ...] = get_args(Version)

_SEED = 2019


def make_version(
    phrases: Sequence[GoldPhrase],
    version: Version,
    decisions: Decisions | None = None,
    unfiltered: bool = False,
) -> tuple[list[GoldPhrase], list[GoldPhrase]]:
    """Training and validation. `unfiltered` trains on rows like Łodzi → Łódź too, from 1.2 on."""
    if version in ("1.2", "1.3"):
        if version == "1.3":
            if decisions is None:
                raise ValueError("version 1.3 needs a review's decisions")
            phrases = apply_decisions(phrases, decisions)
        validation = [p for p in phrases if p.side == "validation" and p.passes_filters]
        training = [
            p for p in phrases if p.side != "validation" and (p.passes_filters or unfiltered)
        ]
        return _without_lemmas_of(validation, training), validation  # a correction may share one

    kept = [phrase for phrase in phrases if phrase.passes_filters]
    if version == "0.5":
        kept = list(map(_without_context, kept))
    chosen = set(Random(_SEED).sample(range(len(kept)), len(kept) // 5))
    training = [phrase for number, phrase in enumerate(kept) if number not in chosen]
    validation = [phrase for number, phrase in enumerate(kept) if number in chosen]
    return training, _without_lemmas_of(training, validation) if version == "1.1" else validation


def _without_lemmas_of(
    others: Sequence[GoldPhrase], phrases: Sequence[GoldPhrase]
) -> list[GoldPhrase]:
    lemmas = {lemma_key(phrase.example.lemma) for phrase in others}
    return [phrase for phrase in phrases if lemma_key(phrase.example.lemma) not in lemmas]


def _without_context(phrase: GoldPhrase) -> GoldPhrase:
    example = phrase.example
    return phrase._replace(example=example._replace(mention=Mention("", example.mention.phrase)))


def write_split(path: Path, phrases: Sequence[GoldPhrase]) -> None:
    with whole(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        for phrase in phrases:
            (left, form, *_), lemma = phrase.example
            if len(left) >= CONTEXT_CHARACTERS:
                left = left.partition(" ")[2]  # its first word may be cut
            row = {"id": phrase.id, "document_id": phrase.document_id, "context": left.strip()}
            row |= {"phrase": collapse(form), "lemma": lemma}
            file.write(json.dumps(row, ensure_ascii=False) + "\n")
