"""`load`, and the calls for one phrase, which load their language themselves."""

import functools
import operator
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from mwe_lemma import languages, model_folder
from mwe_lemma.arguments import InflectedNumber, Number
from mwe_lemma.formats.text import reading_as
from mwe_lemma.languages.inflection import Case, Gender
from mwe_lemma.lemmatizer import Lemmatizer
from mwe_lemma.lemmatizer.loaded import Options
from mwe_lemma.lexicons.modes import DEFAULT_MODE, LEXICON_MODES, LexiconMode
from mwe_lemma.model_folder import open_folder
from mwe_lemma.overrides import Overrides, read_overrides

if TYPE_CHECKING:
    from mwe_lemma.lexicons.lexicon_file import OwnLexicon

File = str | os.PathLike[str]


def load(
    model: str | os.PathLike[str] = "pl",
    *,
    revision: str | None = None,
    threads: int = 1,
    overrides: Mapping[str, str] | str | os.PathLike[str] | None = None,
    known_names: Iterable[str] | str | os.PathLike[str] | None = None,
    lexicon: str | os.PathLike[str] | None = None,
    lexicon_mode: LexiconMode = DEFAULT_MODE,
    standard: str | None = None,
    encoding: str | None = None,
) -> Lemmatizer:
    """Load an embedded language, a model folder or a model on the Hugging Face hub.

    `revision` is a hub model's branch, tag or commit.
    `overrides` are your own form → lemma pairs, as a mapping or as a table's path.
    `known_names` are base forms, as a list or as a table's path: each form of one gets it as its
    lemma. `lexicon` and `lexicon_mode` are for words. `standard` fixes a model folder's written
    standard. `encoding` is that of your tables, if they are neither UTF-8 nor in the language's
    Windows code page.
    """
    if operator.index(threads) < 1:
        raise ValueError(f"threads must be at least 1, not {threads}")
    if lexicon_mode not in LEXICON_MODES:
        raise ValueError(f"lexicon_mode is one of {', '.join(LEXICON_MODES)}, not {lexicon_mode!r}")
    location = model_folder.find(model, revision)
    folder = open_folder(location.path)
    if isinstance(model, str) and model.lower() in languages.LANGUAGES:
        language = model.lower()
        if language != folder.language:  # nb and nn are the written standards of the model "no"
            standard = standard or language
    with reading_as(encoding):
        options = Options(
            model=location.name,
            threads=threads,
            overrides=_overrides(overrides, folder.language),
            lexicon=_lexicon(lexicon, folder.language),
            lexicon_mode=lexicon_mode,
            standard=standard,
            commit=location.commit,
            known_names=_known_names(known_names, folder.language),
        )
    return Lemmatizer(folder, options)


def _overrides(given: Mapping[str, str] | File | None, language: str) -> Overrides:
    if isinstance(given, str | os.PathLike):
        given = read_overrides(Path(given), language)
    return Overrides({} if given is None else given)


def _lexicon(given: File | None, language: str) -> "OwnLexicon | None":
    if given is None:
        return None
    from mwe_lemma.lexicons.lexicon_file import read_lexicon

    return read_lexicon(Path(given), language)


def _known_names(given: Iterable[str] | File | None, language: str) -> str:
    if given is None:
        return ""
    from mwe_lemma.phrases.name_list import checked_names, read_names

    if isinstance(given, str | os.PathLike):
        given = read_names(Path(given), languages.find(language).code_page)
    return "\n".join(checked_names(given))


_default = functools.cache(load)


def lemmatize_phrase(
    context: str, phrase: str, *, language: str = "pl", number: Number = "keep"
) -> str:
    """The dictionary form of `phrase`. `context` is the text to its left, and may be empty."""
    return _default(language).lemmatize_phrases([(context, phrase)], number=number)[0].lemma


def inflect_phrase(
    phrase: str,
    case: Case,
    *,
    language: str = "pl",
    number: InflectedNumber = "keep",
    gender: Gender | None = None,
) -> str:
    """A base form in one of the cases nom, gen, dat, acc, inst, loc and voc."""
    return _default(language).inflect_phrases([phrase], case, number=number, gender=gender)[0].form
