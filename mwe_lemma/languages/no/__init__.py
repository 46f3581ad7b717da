"""Norwegian. One model serves both written standards, and tells them apart unless one is named."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from mwe_lemma.languages.language import Language, LexiconRow
from mwe_lemma.languages.no.ndt import NDT
from mwe_lemma.languages.raw_text import TextRules

_TEXT = TextRules(
    has_clitics=False,
    apostrophe_ending=r"(\w[\w-]*)'(?:e[nrt]s?|ene|a|ar|ane|(?<=[A-Z]')s|(?<=[sxzSXZ]'))",
    abbreviation_tag="fork",
    final_abbreviations=frozenset(
        "etc osv osb mv m.v mm m.m mfl m.fl o.l ol e.l o.a ff jr sr f.kr e.kr d.y d.e".split()
    ),
)


class _Norwegian(Language):
    def read_lexicon(self, path: Path) -> Iterator[LexiconRow] | None:
        from mwe_lemma.languages.no import ordbank

        return ordbank.read(path)


NORWEGIAN = _Norwegian(
    code="no",
    name="Norwegian",
    example="Bilene sto utenfor de gamle husene.",
    code_page="cp1252",
    word_model="no",
    tagset=NDT,
    text_rules=_TEXT,
    lexicon_columns={
        "ord": "form",
        "ordform": "form",
        "oppslag": "form",
        "grunnform": "lemma",
        "ordklasse": "pos",
        "målform": "standard",
    },
    standard_names={"nob": "nb", "bokmål": "nb", "nno": "nn", "nynorsk": "nn", "no": ""},
)
BOKMAL = replace(NORWEGIAN, code="nb", name="Norwegian Bokmål")
# Nynorsk texts borrow from Bokmål, and seldom the other way.
NYNORSK = replace(
    NORWEGIAN,
    code="nn",
    name="Norwegian Nynorsk",
    example="Eg veit ikkje kva dei gjorde.",
    borrows_from="nb",
)
