"""UD's features for an Oslo-Bergen tag, as the Norwegian UD treebanks have them."""

import functools

from mwe_lemma.languages.features import CACHED_WORDS, by_feature, join

_NOMINAL = by_feature(
    {
        "Gender=Masc": "mask",
        "Gender=Fem": "fem",
        "Gender=Neut": "nøyt",
        "Gender=Com": "m/f",
        "Number=Sing": "ent eint",
        "Number=Plur": "fl",
        "Case=Gen": "gen",
    }
)
_DEFINITE = by_feature({"Definite=Def": "be bu", "Definite=Ind": "ub"})
_ABBREVIATED = {"fork": "Abbr=Yes"}
_VERBAL = {
    "pres": "Mood=Ind|Tense=Pres|VerbForm=Fin",
    "pret": "Mood=Ind|Tense=Past|VerbForm=Fin",
    "imp": "Mood=Imp|VerbForm=Fin",
    "inf": "VerbForm=Inf",
    "perf-part": "VerbForm=Part",
}
_ADJECTIVAL = by_feature(
    {
        "Degree=Pos": "pos",
        "Degree=Cmp": "komp",
        "Degree=Sup": "sup",
        "VerbForm=Part": "<perf-part> <pres-part>",
        "NumType=Ord": "<ordenstall> <ordenstal>",
    }
)
_PRONOMINAL = {
    "1": "Person=1",
    "2": "Person=2",
    "3": "Person=3",
    "nom": "Case=Nom",
    "akk": "Case=Acc",
    "hum": "Animacy=Hum",
    "pers": "PronType=Prs",
    "poss": "Poss=Yes|PronType=Prs",
    "refl": "PronType=Prs|Reflex=Yes",
    "res": "PronType=Rcp",
    "sp": "PronType=Int",
}
_DETERMINING = {"dem": "PronType=Dem", "forst": "PronType=Prs", "sp": "PronType=Int"}
# For each UPOS, what a tag's parts say. UD allows a class only some of the features.
_BY_PART = {
    "ADJ": _NOMINAL | _DEFINITE | _ADJECTIVAL | _ABBREVIATED,
    "ADP": _ABBREVIATED,
    "ADV": _ABBREVIATED,
    "AUX": _VERBAL,
    "CCONJ": _ABBREVIATED,
    "DET": _NOMINAL | _DEFINITE | _DETERMINING,
    "NOUN": _NOMINAL | _DEFINITE | _ABBREVIATED,
    "NUM": _NOMINAL | by_feature({"Definite=Def": "be bu", "NumType=Card": "det"}),
    "PRON": _NOMINAL | _PRONOMINAL | _ABBREVIATED,
    "PROPN": {part: _NOMINAL[part] for part in ("mask", "fem", "nøyt", "gen")} | _ABBREVIATED,
    "VERB": _VERBAL | _ABBREVIATED | {"pass": "Voice=Pass"},
    "X": {"ukjent": "Foreign=Yes"},
}
_BY_LEMMA = {
    "DET": by_feature(
        {
            "PronType=Art": "en ein den det de dei",
            "PronType=Tot": "all alle hver kvar enhver einkvar begge samtlige",
            "PronType=Ind": "noen noe nokon noko somme",
            "PronType=Prs": "selv selve sjølv sjølve egen eigen",
            "Polarity=Neg|PronType=Neg": "ingen",
        }
    ),
    "PRON": by_feature(
        {
            "PronType=Prs": "seg",
            "PronType=Art,Prs": "en ein",
            "PronType=Prs,Tot": "alle begge",
            "PronType=Ind,Prs": "noen nokon",
            "Polarity=Neg|PronType=Neg,Prs": "ingen",
            "Polarity=Neg|PronType=Neg": "ingenting",
        }
    ),
    "PART": by_feature({"Polarity=Neg": "ikke ikkje ei"}),
}


@functools.lru_cache(CACHED_WORDS)
def features(form: str, lemma: str, pos: str, tag: str) -> str:
    return _features(pos, tag, _BY_LEMMA.get(pos, {}).get(lemma, ""))


@functools.lru_cache(CACHED_WORDS)
def _features(pos: str, tag: str, of_lemma: str) -> str:
    by_part, parts = _BY_PART.get(pos, {}), tag.split("|")
    found = [by_part[part] for part in parts if part in by_part]
    if "Gender=Masc" in found and "Gender=Fem" in found:
        found.append("Gender=Fem,Masc")
    return join([*found, of_lemma])
