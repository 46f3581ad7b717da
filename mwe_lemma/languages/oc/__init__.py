"""Occitan."""

from mwe_lemma.languages.language import Language

OCCITAN = Language(code="oc", name="Occitan", code_page="cp1252", word_model="oc")
