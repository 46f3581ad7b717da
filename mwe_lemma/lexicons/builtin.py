"""The lexicons that dependencies bring: simplemma's, and a language's own morphology."""

import functools
from collections.abc import Sequence

from mwe_lemma.languages import LANGUAGES
from mwe_lemma.languages.morphology import Morphology
from mwe_lemma.languages.upos import part_of_speech
from mwe_lemma.lexicons.look_up import Entry, Lexicon

_OWNERS = {own.morphology_name: own for own in LANGUAGES.values() if own.morphology_name}
# Each lexicon's name in recipes and model folders, and the package that it needs.
PACKAGES = {"simplemma": "simplemma"} | {
    name: own.morphology_package for name, own in _OWNERS.items()
}


class _Simplemma:
    """One lemma for a form in each written standard, with no part of speech."""

    def __init__(self, standards: Sequence[str]) -> None:
        from simplemma.strategies import DefaultDictionaryFactory

        factory = DefaultDictionaryFactory()
        self._lookups = [(name, factory.get_dictionary(name).get) for name in standards]
        self._standards_of = functools.lru_cache(4096)(  # a word's forms share their candidates
            lambda lemma: " ".join([name for name, get in self._lookups if get(lemma) == lemma])
        )

    def entries(self, form: str) -> Sequence[Entry]:
        return [Entry(lemma, "", "", name) for name, get in self._lookups if (lemma := get(form))]

    def lemma_class(self, lemma: str) -> str:
        return self._standards_of(lemma)


class _MorphologyLexicon:
    def __init__(self, morphology: Morphology) -> None:
        self._morphology = morphology

    def entries(self, form: str) -> Sequence[Entry]:
        """A morphology ignores capitals, so a form in lower case finds the names too."""
        return [
            Entry(found.lemma, part_of_speech(found.tag), found.tag, outdated=found.marked)
            for found in self._morphology.readings(form.replace("'", "’"))
        ]

    def lemma_class(self, lemma: str) -> str:
        return ""  # it has every form of its lemmas, so its entries say all


@functools.cache
def builtin(name: str, standards: tuple[str, ...]) -> Lexicon | None:
    """None on a platform that lacks the lexicon's package."""
    if name == "simplemma":
        return _Simplemma(standards)
    morphology = _OWNERS[name].morphology()
    return None if morphology is None else _MorphologyLexicon(morphology)
