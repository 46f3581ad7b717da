"""Low Saxon."""

from mwe_lemma.languages.language import Language

LOW_SAXON = Language(code="nds", name="Low Saxon", code_page="cp1252", word_model="nds")
