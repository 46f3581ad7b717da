"""Universal Dependencies' features, as the FEATS column writes them."""

import functools
from collections.abc import Iterable, Mapping

CACHED_WORDS = 1 << 15


def by_feature(words: Mapping[str, str]) -> dict[str, str]:
    """`{"PronType=Dem": "this that"}` turned round, so that each word gives its features."""
    return {word: features for features, listed in words.items() for word in listed.split()}


def parse(features: str) -> dict[str, str]:
    """The parts that name no feature are left out."""
    pairs = (part.partition("=") for part in features.split("|"))
    return {name: value for name, _, value in pairs if value}


def join(features: Iterable[str]) -> str:
    """In UD's order. Of two values for one feature, the later holds."""
    values = parse("|".join(features))
    return "|".join(f"{name}={values[name]}" for name in sorted(values, key=str.lower))


@functools.lru_cache(CACHED_WORDS)
def written_in_tag(form: str, lemma: str, pos: str, tag: str) -> str:
    """For a treebank that has the features itself."""
    return join([tag])
