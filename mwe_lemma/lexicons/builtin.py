"""The lexicons that dependencies bring: simplemma's, and a language's own morphology."""

import functools
from collections.abc import Mapping, Sequence

from mwe_lemma.languages import LANGUAGES, Language
from mwe_lemma.languages.morphology import Reading
from mwe_lemma.languages.upos import part_of_speech
from mwe_lemma.lexicons.look_up import Entry, Lexicon

_OWNERS = {own.morphology_name: own for own in LANGUAGES.values() if own.morphology_name}
# Each lexicon's name in recipes and model folders, and the package that it needs.
PACKAGES = {"simplemma": "simplemma"} | {
    name: own.morphology_package for name, own in _OWNERS.items()
}


def simplemma_lemmas(standards: Sequence[str]) -> dict[str, Mapping[str, str]]:
    from simplemma.strategies import DefaultDictionaryFactory

    factory = DefaultDictionaryFactory()
    return {standard: factory.get_dictionary(standard) for standard in standards}


class _Simplemma:
    """One lemma for a form in each written standard, with no part of speech.

    Training reads it, and so do folders of up to format 3. Later ones hold it as a `HashedLexicon`.
    """

    def __init__(self, standards: Sequence[str]) -> None:
        self._lookups = [(name, own.get) for name, own in simplemma_lemmas(standards).items()]
        self._standards_of = functools.lru_cache(4096)(  # a word's forms share their candidates
            lambda lemma: " ".join([name for name, get in self._lookups if get(lemma) == lemma])
        )

    def entries(self, form: str) -> Sequence[Entry]:
        return [Entry(lemma, "", "", name) for name, get in self._lookups if (lemma := get(form))]

    def lemma_classes(self, lemmas: Sequence[str]) -> list[str]:
        return [*map(self._standards_of, lemmas)]


@functools.lru_cache(2048)
def readings(language: Language, word: str) -> Sequence[Reading]:
    """Kept for a while, since a batch asks again for a word with a capital, and for a name."""
    morphology = language.morphology()
    return morphology.readings(word) if morphology else ()


class _MorphologyLexicon:
    def __init__(self, language: Language) -> None:
        self._language = language

    def entries(self, form: str) -> Sequence[Entry]:
        """A morphology ignores capitals, so a form in lower case finds the names too."""
        return [
            Entry(found.lemma, part_of_speech(found.tag), found.tag, outdated=found.marked)
            for found in readings(self._language, form.replace("'", "’"))
        ]

    def lemma_classes(self, lemmas: Sequence[str]) -> list[str]:
        return [""] * len(lemmas)  # it has every form of its lemmas, so its entries say all


@functools.cache
def builtin(name: str, standards: tuple[str, ...]) -> Lexicon | None:
    """None on a platform that lacks the lexicon's package."""
    if name == "simplemma":
        return _Simplemma(standards)
    language = _OWNERS[name]
    return _MorphologyLexicon(language) if language.morphology() else None
