"""Why a served model can't answer a kind of request, if it can't. Each is found out once."""

import functools

from mwe_lemma import Lemmatizer


@functools.cache
def why_no_words(lemmatizer: Lemmatizer) -> str | None:
    """A model of phrases may be for a language that has no model of words."""
    try:
        _ = lemmatizer.word_engine
    except ValueError as error:
        return str(error)
    return None


@functools.cache
def why_no_singular(lemmatizer: Lemmatizer) -> str | None:
    """Its language may have no rules for one, or their dictionary may not be installed."""
    try:
        lemmatizer.lemmatize_phrases(["a"], number="singular")
    except ValueError as error:
        return str(error)
    return None


@functools.cache
def why_no_inflection(lemmatizer: Lemmatizer) -> str | None:
    try:
        lemmatizer.inflect_phrases(["a"], "gen")
    except ValueError as error:
        return str(error)
    return None


@functools.cache
def why_no_names(lemmatizer: Lemmatizer) -> str | None:
    try:
        lemmatizer.find_names("a")
    except ValueError as error:
        return str(error)
    return None


@functools.cache
def why_no_terms(lemmatizer: Lemmatizer) -> str | None:
    try:
        lemmatizer.find_terms([])
    except ValueError as error:
        return str(error)
    return None
