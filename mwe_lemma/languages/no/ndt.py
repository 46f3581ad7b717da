"""The tags of the Norwegian Dependency Treebank, Norsk ordbank and the Oslo-Bergen Tagger."""

import re
from collections.abc import Sequence

from mwe_lemma.languages.no.features import features
from mwe_lemma.languages.tagset import Tagset, by_word

_CLASSES = by_word(
    ADJ="adj adjektiv",
    ADP="prep preposisjon",
    ADV="adv",
    CCONJ="konj konjunksjon",
    DET="det determinativ",
    INTJ="interj interjeksjon",
    NOUN="subst substantiv",
    PART="inf-merke",
    PRON="pron pronomen",
    PROPN="egennavn",
    PUNCT="clb",
    SCONJ="sbu subjunksjon",
    SYM="symb",
    X="ukjent",
)
# Where Universal Dependencies class a lemma otherwise than its tag suggests.
_BY_LEMMA = {
    "VERB": by_word(AUX="være vere burde kunne måtte skulle ville vilje tørre"),
    "ADV": by_word(PART="ikke ikkje ei"),
    "ADP": by_word(
        ADV="her der herfra derfra herifrå derifrå hit dit hjem hjemme heim heime inn inne ut "
        "ute opp oppe ned nede fram frem framme fremme bort borte tilbake vekk unna igjen att "
        "sammen saman framover fremover"
    ),
}
_QUANTIFIERS = frozenset(
    "en ein noen nokon all hver kvar ingen enhver einkvar begge annenhver samtlige somme litt "
    "noe noko endel".split()
)
_PERFECT = frozenset("ha bli verte få".split())  # auxiliaries before a participle only
_CLAUSE = re.compile("^verb|clb|perf-part")
_PARTICIPLE_WITHIN = 6  # words after its auxiliary
# Where Norwegian allows both: tenka, tenke, tenkja and tenkje; fram and frem.
_OPTIONAL = re.compile(r"j?[ae]$|(?<=^fr)[ae](?=m)")


class _Ndt(Tagset):
    def refine(
        self, classes: Sequence[str], tags: Sequence[str], lemmas: Sequence[str]
    ) -> list[str]:
        refined = list(classes)
        for place, (pos, tag, lemma) in enumerate(zip(classes, tags, lemmas, strict=True)):
            after = place + 1
            if pos in _BY_LEMMA and lemma in _BY_LEMMA[pos]:
                refined[place] = _BY_LEMMA[pos][lemma]
            elif pos == "DET":
                refined[place] = _determiner_class(tag, lemma)
            elif pos == "ADP" and after < len(classes):
                if classes[after] == "PUNCT" and tags[after] != "<anf>":  # it governs nothing
                    refined[place] = "ADV"
            elif pos == "VERB" and _is_auxiliary(lemma, tags, after):
                refined[place] = "AUX"
        return refined

    def is_name(self, tags: Sequence[str]) -> bool:
        """After an article and an adjective, a name's noun is indefinite: Det norske teater."""
        first, *between, last = (tag.split("|") for tag in tags)
        are_adjectives = bool(between) and all(parts[0] == "adj" for parts in between)
        return first[0] == "det" and "dem" in first and are_adjectives and "ub" in last

    def name_lemma(self, form: str, tag: str) -> str:
        """A name is its own lemma, less the s or apostrophe of a genitive."""
        if "gen" in tag.split("|") and form[1:].endswith(("s", "S", "'", "’")):
            return form[:-1]
        return form

    def are_variants(self, lemma: str, other: str, classes: set[str | None]) -> bool:
        if not classes <= {"VERB", "AUX", "ADP"}:
            return False
        return _OPTIONAL.sub("", lemma) == _OPTIONAL.sub("", other)


def _determiner_class(tag: str, lemma: str) -> str:
    if "poss" in tag:
        return "PRON"
    if "<rom" in tag or ("kvant" in tag and lemma not in _QUANTIFIERS):
        return "NUM"
    return "DET"


def _is_auxiliary(lemma: str, tags: Sequence[str], after: int) -> bool:
    """Nynorsk's passive participles agree with their subject, and so are tagged adj."""
    if lemma in _PERFECT:
        for tag in tags[after : after + _PARTICIPLE_WITHIN]:
            if _CLAUSE.search(tag):
                return "perf-part" in tag and (lemma != "ha" or tag.startswith("v"))
    return False


NDT = _Ndt(
    name="ndt",
    classes=_CLASSES,
    features=features,
    synonyms={"eint": "ent", "bu": "be"},  # Nynorsk's
    # What the Oslo-Bergen Tagger says of clauses, compounds, spelling and syntax.
    not_morphology=r"<(?!(?:perf|pres)-part>).*|clb|samset|unorm|ufl|fork|.*\+.*",
)
