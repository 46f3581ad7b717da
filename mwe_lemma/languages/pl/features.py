"""UD's features for an NKJP tag, as the Polish PDB and PUD treebanks have them."""

import functools
import re

from mwe_lemma.languages.features import CACHED_WORDS, by_feature, join, parse

_BY_PART = by_feature(
    {
        "Number=Sing": "sg",
        "Number=Plur": "pl",
        "Case=Nom": "nom",
        "Case=Gen": "gen",
        "Case=Dat": "dat",
        "Case=Acc": "acc",
        "Case=Ins": "inst",
        "Case=Loc": "loc",
        "Case=Voc": "voc",
        "Animacy=Hum|Gender=Masc": "m1",
        "Animacy=Nhum|Gender=Masc": "m2",
        "Animacy=Inan|Gender=Masc": "m3",
        "Gender=Fem": "f",
        "Gender=Neut": "n",
        "Person=1": "pri",
        "Person=2": "sec",
        "Person=3": "ter",
        "Degree=Pos": "pos",
        "Degree=Cmp": "com",
        "Degree=Sup": "sup",
        "Aspect=Imp": "imperf",
        "Aspect=Perf": "perf",
        "Polarity=Pos": "aff",
        "Polarity=Neg": "neg",
        "Variant=Long": "akc wok",
        "Variant=Short": "nakc nwok adjc",
        "PrepCase=Pre": "praep adjp",
        "PrepCase=Npr": "npraep",
        "Mood=Ind|Tense=Pres|VerbForm=Fin|Voice=Act": "fin",
        "Mood=Ind|Tense=Fut|VerbForm=Fin": "bedzie",
        "Mood=Ind|Tense=Past|VerbForm=Fin|Voice=Act": "praet",
        "VerbForm=Fin|Voice=Act": "cond",
        "Mood=Ind|Person=0|Tense=Past|VerbForm=Fin|Voice=Act": "imps",
        "Mood=Imp|VerbForm=Fin|Voice=Act": "impt",
        "Mood=Ind|Tense=Pres|VerbForm=Fin|VerbType=Mod|Voice=Act": "winien",
        "Mood=Ind|Tense=Pres|VerbForm=Fin|VerbType=Quasi": "pred",
        "VerbForm=Inf|Voice=Act": "inf",
        "Tense=Pres|VerbForm=Conv|Voice=Act": "pcon",
        "Tense=Past|VerbForm=Conv|Voice=Act": "pant",
        "VerbForm=Part|Voice=Act": "pact",
        "VerbForm=Part|Voice=Pass": "ppas",
        "VerbForm=Vnoun": "ger",
        "PronType=Prs": "ppron12 ppron3",
        "PronType=Prs|Reflex=Yes": "siebie",
        "NumForm=Word": "num",
        "NumForm=Word|NumType=Sets": "numcol",
        "Polite=Depr": "depr",
        "AdpType=Prep": "prep",
        "Hyph=Yes": "adja",
        "Abbr=Yes": "brev",
        "Foreign=Yes": "xxx",
    }
)
_PRONOUNS = by_feature(
    {
        "PronType=Dem": "to ten tamten ów taki tyle tak tam tu tutaj wtedy stąd stamtąd dlatego "
        "wówczas dotąd",
        "PronType=Rel": "który co gdzie kiedy jaki",
        "PronType=Int": "kto czyj ile jak dlaczego skąd dokąd odkąd czemu",
        "PronType=Neg": "nic nikt żaden nigdy nigdzie",
        "PronType=Tot": "wszystko wszyscy wszystek wszelki każdy zawsze wszędzie",
        "PronType=Ind": "coś ktoś cokolwiek ktokolwiek niektóry jakiś któryś jakikolwiek kilka "
        "kilkanaście kilkadziesiąt kilkaset wiele parę kiedyś gdzieś jakoś kiedykolwiek pewien",
        "PronType=Prs|Reflex=Yes": "się",
        "Poss=Yes|PronType=Prs|Reflex=Yes": "swój",
        "Number[psor]=Sing|Person=1|Poss=Yes|PronType=Prs": "mój",
        "Number[psor]=Sing|Person=2|Poss=Yes|PronType=Prs": "twój",
        "Number[psor]=Plur|Person=1|Poss=Yes|PronType=Prs": "nasz",
        "Number[psor]=Plur|Person=2|Poss=Yes|PronType=Prs": "wasz",
    }
)
_BY_LEMMA = {
    "ADP": {"temu": "AdpType=Post"},
    "ADV": _PRONOUNS,
    "DET": _PRONOUNS,
    "PRON": _PRONOUNS,
    "NOUN": by_feature({"Abbr=Yes": "% ‰"}),
    "PART": by_feature(
        {"Polarity=Neg": "nie", "PartType=Int": "czy czyż czyżby", "PartType=Mod": "może"}
    ),
    "CCONJ": by_feature({"ConjType=Oper": "plus minus razy"}),
    "SCONJ": by_feature(
        {"ConjType=Comp": "niż aniżeli niżli jak niczym jakby jakoby", "ConjType=Pred": "jako"}
    ),
    "PUNCT": by_feature(
        {
            "PunctType=Peri": ".",
            "PunctType=Comm": ",",
            "PunctType=Colo": ":",
            "PunctType=Semi": ";",
            "PunctType=Qest": "?",
            "PunctType=Excl": "!",
            "PunctType=Dash": "- – — --",
            "PunctType=Elip": "… ...",
            "PunctType=Slsh": "/",
            "PunctType=Quot": "\" ' « »",
            "PunctSide=Ini|PunctType=Quot": "„",
            "PunctSide=Fin|PunctType=Quot": "”",
            "PunctSide=Ini|PunctType=Brck": "( [",
            "PunctSide=Fin|PunctType=Brck": ") ]",
        }
    ),
}
_DECLINED = "Animacy Case Gender Number"
_CONJUGATED = "Animacy Aspect Gender Mood Number Person Tense VerbForm VerbType Voice"
# The features that UD allows each class.
_ALLOWED = {
    "ADJ": f"{_DECLINED} Aspect Degree Hyph NumForm NumType Polarity PrepCase Variant VerbForm "
    "Voice",
    "ADP": "AdpType Variant",
    "ADV": "Degree PronType",
    "AUX": f"{_CONJUGATED} Variant",
    "CCONJ": "ConjType",
    "DET": f"{_DECLINED} Number[psor] Person Poss PronType Reflex",
    "NOUN": f"{_DECLINED} Abbr Aspect Polarity Polite VerbForm",
    "NUM": f"{_DECLINED} NumForm NumType",
    "PART": "PartType Polarity",
    "PRON": f"{_DECLINED} Person PrepCase PronType Reflex Variant",
    "PROPN": f"{_DECLINED} Polite",
    "PUNCT": "PunctSide PunctType",
    "SCONJ": "ConjType",
    "VERB": _CONJUGATED,
    "X": "Abbr Foreign",
}
_ROMAN = re.compile("[IVXLC]+")
# Raw text keeps chciałbym whole, and its tag is that of chciał.
_VERB_ENDING = re.compile(r"(?P<conditional>by)?(?:(?P<first>m|śmy)|(?P<second>ś|ście))?$")
_TAKES_ENDINGS = ("praet", "winien")


@functools.lru_cache(CACHED_WORDS)
def features(form: str, lemma: str, pos: str, tag: str) -> str:
    of_word = _BY_LEMMA.get(pos, {}).get(lemma, "")
    if pos in ("ADJ", "NUM"):
        of_word = _of_numeral(form, pos)
    elif tag.startswith(_TAKES_ENDINGS) and (ending := _VERB_ENDING.search(form.lower())):
        if ending["first"] or ending["second"]:
            of_word = "Person=1" if ending["first"] else "Person=2"
        if ending["conditional"]:  # UD's Polish has Mood=Cnd only for a separate by
            tag = tag.replace("praet", "cond")
    return _features(pos, tag, of_word)


def _of_numeral(form: str, pos: str) -> str:
    kind = "NumType=Ord" if pos == "ADJ" else "NumType=Card"
    if form[:1].isdigit() and form[-1].isdigit():
        return f"NumForm=Digit|{kind}"
    return f"NumForm=Roman|{kind}" if _ROMAN.fullmatch(form) else ""


@functools.lru_cache(CACHED_WORDS)
def _features(pos: str, tag: str, of_word: str) -> str:
    parts = tag.split(":")
    found = [_BY_PART[part] for part in parts if part in _BY_PART]
    if parts[0] == "fin" and "perf" in parts:
        found.append("Tense=Fut")
    allowed = _ALLOWED.get(pos, "").split()
    values = parse(join([*found, of_word]))
    return "|".join(f"{name}={value}" for name, value in values.items() if name in allowed)
