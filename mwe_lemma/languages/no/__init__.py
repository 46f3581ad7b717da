"""Norwegian. One model serves both written standards, and tells them apart unless one is named."""

from mwe_lemma.languages.language import Language

NORWEGIAN = Language(code="no", name="Norwegian", code_page="cp1252", word_model="no")
BOKMAL = Language(code="nb", name="Norwegian Bokmål", code_page="cp1252", word_model="no")
NYNORSK = Language(code="nn", name="Norwegian Nynorsk", code_page="cp1252", word_model="no")
