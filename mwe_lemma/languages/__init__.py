"""What a language is, and a folder for each."""

from mwe_lemma.languages.cs import CZECH
from mwe_lemma.languages.language import Language
from mwe_lemma.languages.nds import LOW_SAXON
from mwe_lemma.languages.no import BOKMAL, NORWEGIAN, NYNORSK
from mwe_lemma.languages.oc import OCCITAN
from mwe_lemma.languages.pl import POLISH
from mwe_lemma.languages.ru import RUSSIAN
from mwe_lemma.languages.uk import UKRAINIAN

__all__ = ["DEFAULT", "LANGUAGES", "Language", "find"]

_EMBEDDED = POLISH, CZECH, RUSSIAN, UKRAINIAN, BOKMAL, NYNORSK, NORWEGIAN, OCCITAN, LOW_SAXON
LANGUAGES = {language.code: language for language in _EMBEDDED}
DEFAULT = POLISH


def find(code: str) -> Language:
    """A user's own language has no folder here, and so no rules."""
    return LANGUAGES.get(code) or Language(code=code, name=code)
