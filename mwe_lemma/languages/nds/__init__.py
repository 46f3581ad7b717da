"""Low Saxon."""

from mwe_lemma.languages.language import Language
from mwe_lemma.languages.nds import spelling


class _LowSaxon(Language):
    def sounds(self, word: str) -> str:
        return spelling.sounds(word)

    def normalised(self, word: str) -> str:
        return spelling.normalised(word)


LOW_SAXON = _LowSaxon(
    code="nds",
    name="Low Saxon",
    example="De kinder speelden in de olde hüser.",
    code_page="cp1252",
    word_model="nds",
)
