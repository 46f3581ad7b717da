"""Universal parts of speech for the tags of other traditions."""

import functools
import re
from collections.abc import Sequence
from typing import Literal

Tagset = Literal["ud", "ndt", "nkjp"]

UPOS = frozenset(
    "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split()
)


def _by_word(**words: str) -> dict[str, str]:
    return {word: pos for pos, listed in words.items() for word in listed.split()}


# The first part of a tag in NDT and Norsk ordbank, NKJP and SGJP, or Apertium.
_CLASSES = _by_word(
    ADJ="adj adja adjc adjp pact ppas adjective adjektiv",
    ADP="prep pr preposition preposisjon",
    ADV="adv preadv pacta adverb",
    AUX="aglt bedzie",
    CCONJ="konj conj cnjcoo conjunction konjunksjon",
    DET="det predet determiner determinativ",
    INTJ="interj ij interjection interjeksjon",
    NOUN="subst depr ger n substantiv",
    NUM="num numcol dig romandig numeral",
    PART="inf-merke qub",
    PRON="pron ppron12 ppron3 siebie prn rel pronoun pronomen",
    PROPN="np egennavn",
    PUNCT="clb interp sent cm lpar rpar guio lquot rquot apos",
    SCONJ="sbu comp cnjsub cnjadv subjunksjon",
    SYM="symb",
    VERB="fin praet cond inf impt imps pcon pant winien pred v vblex vbser vbmod vbhaver",
    X="ukjent xxx brev burk frag",
)
_PARTS = re.compile(r"[|:.\s]+")

# Where Universal Dependencies class a lemma otherwise than its tag suggests.
_BY_LEMMA: dict[Tagset, dict[str, dict[str, str]]] = {
    "ndt": {
        "VERB": _by_word(AUX="være vere burde kunne måtte skulle ville vilje tørre"),
        "ADV": _by_word(PART="ikke ikkje ei"),
        "ADP": _by_word(
            ADV="her der herfra derfra herifrå derifrå hit dit hjem hjemme heim heime inn inne ut "
            "ute opp oppe ned nede fram frem framme fremme bort borte tilbake vekk unna igjen att "
            "sammen saman framover fremover"
        ),
    },
    "nkjp": {
        "VERB": _by_word(AUX="być zostać zostawać bywać to"),
        "NOUN": _by_word(PRON="to co kto nic nikt coś ktoś wszystko wszyscy cokolwiek ktokolwiek"),
        "PART": _by_word(PRON="się", AUX="by niech"),
        "ADJ": _by_word(
            DET="ten tamten ów taki jaki który każdy żaden wszystek wszelki niektóry jakiś mój "
            "twój swój nasz wasz czyj któryś jakikolwiek"
        ),
        "NUM": _by_word(DET="kilka kilkanaście kilkadziesiąt kilkaset wiele ile tyle parę"),
    },
}
_NDT_QUANTIFIERS = frozenset(
    "en ein noen nokon all hver kvar ingen enhver einkvar begge annenhver samtlige somme litt "
    "noe noko endel".split()
)
_NDT_PERFECT = frozenset("ha bli verte få".split())  # auxiliaries before a participle only
_NDT_CLAUSE = re.compile("^verb|clb|perf-part")


@functools.lru_cache(maxsize=4096)
def part_of_speech(tag: str) -> str:
    """The UPOS that a tag alone suggests, or "" for a tag of an unknown tradition."""
    first, *rest = _PARTS.split(tag.strip().lower())
    if first == "subst" and "prop" in rest:
        return "PROPN"
    if first in _CLASSES:
        return _CLASSES[first]
    return "PUNCT" if first.startswith("<") else first.upper() if first.upper() in UPOS else ""


def refine(
    tagset: Tagset, classes: Sequence[str], tags: Sequence[str], lemmas: Sequence[str]
) -> list[str]:
    """A sentence's UPOS, from its tags' `part_of_speech` and its lemmas."""
    by_lemma, refined = _BY_LEMMA.get(tagset, {}), list(classes)
    for place, (pos, tag, lemma) in enumerate(zip(classes, tags, lemmas, strict=True)):
        if pos in by_lemma and lemma in by_lemma[pos]:
            refined[place] = by_lemma[pos][lemma]
        elif tagset == "nkjp" and pos == "NOUN" and lemma[:1].isupper():
            refined[place] = "PROPN"
        elif tagset == "ndt" and pos == "DET":
            if "poss" in tag:
                refined[place] = "PRON"
            elif "<rom" in tag or ("kvant" in tag and lemma not in _NDT_QUANTIFIERS):
                refined[place] = "NUM"
        elif tagset == "ndt" and pos == "ADP" and "PUNCT" in classes[place + 1 : place + 2]:
            refined[place] = "ADP" if tags[place + 1] == "<anf>" else "ADV"  # it governs nothing
        elif tagset == "ndt" and pos == "VERB" and lemma in _NDT_PERFECT:
            # Nynorsk's passive participles agree with their subject, and so are tagged adj.
            later = (tag for tag in tags[place + 1 : place + 7] if _NDT_CLAUSE.search(tag))
            if "perf-part" in (found := next(later, "")) and (lemma != "ha" or found[0] == "v"):
                refined[place] = "AUX"
    return refined
