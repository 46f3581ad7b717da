"""Occitan."""

from mwe_lemma.languages.language import Language
from mwe_lemma.languages.oc.contractions import OccitanText

OCCITAN = Language(
    code="oc",
    name="Occitan",
    example="Los enfants jogavan dins las carrièras del vilatge.",
    code_page="cp1252",
    word_model="oc",
    text_rules=OccitanText(),
)
