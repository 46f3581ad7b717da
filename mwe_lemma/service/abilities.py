"""A trial for each kind of request. It loads what such requests need, or raises ValueError."""

from collections.abc import Callable

from mwe_lemma import Lemmatizer

Ability = Callable[[Lemmatizer], None]


def phrases(lemmatizer: Lemmatizer) -> None:
    lemmatizer.lemmatize_phrases(["a"])


def singular(lemmatizer: Lemmatizer) -> None:
    lemmatizer.lemmatize_phrases(["a"], number="singular")


def inflection(lemmatizer: Lemmatizer) -> None:
    lemmatizer.inflect_phrases(["a"], "gen")


def words(lemmatizer: Lemmatizer) -> None:
    lemmatizer.lemmatize_text("a")


def names(lemmatizer: Lemmatizer) -> None:
    lemmatizer.find_names("a")


def terms(lemmatizer: Lemmatizer) -> None:
    lemmatizer.find_terms(["a"])


ALL = [phrases, singular, inflection, words, names, terms]
