"""The tags of NKJP and SGJP."""

from collections.abc import Sequence
from itertools import takewhile

from mwe_lemma.languages.pl.features import features
from mwe_lemma.languages.tagset import Tagset, by_word

_CLASSES = by_word(
    ADJ="adj adja adjc adjp pact ppas",
    ADP="prep",
    ADV="adv pacta",
    AUX="aglt bedzie",
    CCONJ="conj",
    INTJ="interj",
    NOUN="subst depr ger",
    NUM="num numcol dig romandig",
    PART="qub",
    PRON="ppron12 ppron3 siebie",
    PUNCT="interp",
    SCONJ="comp",
    VERB="fin praet cond inf impt imps pcon pant winien pred",
    X="xxx brev burk frag",
)
# Where Universal Dependencies class a lemma otherwise than its tag suggests.
_BY_LEMMA = {
    "VERB": by_word(AUX="być zostać zostawać bywać to"),
    "NOUN": by_word(PRON="to co kto nic nikt coś ktoś wszystko wszyscy cokolwiek ktokolwiek"),
    "PART": by_word(PRON="się", AUX="by niech"),
    "ADP": by_word(SCONJ="jak jako niż aniżeli niżli niczym"),
    "CCONJ": by_word(SCONJ="jako niż aniżeli niżli"),
    "ADJ": by_word(
        DET="ten tamten ów taki jaki który każdy żaden wszystek wszelki niektóry jakiś mój "
        "twój swój nasz wasz czyj któryś jakikolwiek pewien"
    ),
    "NUM": by_word(DET="kilka kilkanaście kilkadziesiąt kilkaset wiele ile tyle parę"),
}
_VERB_WITHIN = 12  # words after the start of its clause


class _Nkjp(Tagset):
    def refine(
        self, classes: Sequence[str], tags: Sequence[str], lemmas: Sequence[str]
    ) -> list[str]:
        refined = []
        for place, (pos, lemma) in enumerate(zip(classes, lemmas, strict=True)):
            if pos in _BY_LEMMA and lemma in _BY_LEMMA[pos]:
                refined.append(_BY_LEMMA[pos][lemma])
            elif pos == "NOUN" and lemma[:1].isupper():
                refined.append("PROPN")
            elif lemma == "jak" and pos == "ADV" and place and _compares(classes, tags, place):
                refined.append("SCONJ")
            else:
                refined.append(pos)
        return refined


def _compares(classes: Sequence[str], tags: Sequence[str], place: int) -> bool:
    """Jak with no clause of its own is "like", but for jak najszybciej."""
    following = classes[place + 1 : place + 1 + _VERB_WITHIN]
    clause = list(takewhile(lambda pos: pos != "PUNCT", following))
    return bool(clause) and "VERB" not in clause and not tags[place + 1].endswith(":sup")


NKJP = _Nkjp(name="nkjp", classes=_CLASSES, features=features)
