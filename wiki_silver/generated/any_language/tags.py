"""One reading of the tags of UD, UniMorph, Apertium and pymorphy3."""

import functools
import re
from enum import StrEnum
from typing import NamedTuple

NOMINATIVE, GENITIVE, ACCUSATIVE, VOCATIVE = "Nom", "Gen", "Acc", "Voc"
SINGULAR, PLURAL = "Sing", "Plur"
MASCULINE, FEMININE, NEUTER = "Masc", "Fem", "Neut"


class Kind(StrEnum):
    NOUN = "noun"
    NATION = "nation"  # a noun for people that has a capital
    ADJECTIVE = "adjective"
    PARTICIPLE = "participle"
    DETERMINER = "determiner"
    FIRST_NAME = "first name"
    PATRONYMIC = "patronymic"
    SURNAME = "surname"
    PLACE = "place"
    BRAND = "brand"  # an organisation or a product


MODIFIERS = (Kind.ADJECTIVE, Kind.PARTICIPLE, Kind.DETERMINER)
PERSONAL_NAMES = (Kind.FIRST_NAME, Kind.PATRONYMIC, Kind.SURNAME)
NAMES = (*PERSONAL_NAMES, Kind.PLACE, Kind.BRAND)


class Tag(NamedTuple):
    """In UD's words. A feature that the tag leaves open is empty, or None."""

    kind: Kind | None = None  # None for a word that doesn't decline, such as a verb
    number: str = ""
    case: str = ""
    gender: str = ""
    animate: bool | None = None
    indeclinable: bool = False
    # All else, such as the degree or the tense. Forms that differ in it have different nominatives.
    series: str = ""


_CASES = "nom gen dat acc voc loc ins abl abs erg ess ine ela ill ade all par tra abe com ter"
_FEATURES = {case: f"Case={case.title()}" for case in _CASES.split()} | {
    tag: features
    for features, tags in {
        "Pos=noun": "n noun",
        "Pos=name": "np propn",
        "Pos=adjective": "adj adjf",
        "Pos=participle": "prtf v.ptcp",
        "Pos=determiner": "det prn pron npro apro poss",
        "NameType=Giv": "ant name",
        "NameType=Pat": "pat patr",
        "NameType=Sur": "cog surn",
        "NameType=Geo": "top geox",
        "NameType=Com": "org orgn al trad",
        "Number=Sing": "sg sing",
        "Number=Plur": "pl plur",
        "Number=": "sp",
        "Gender=Masc": "m masc",
        "Gender=Masc|Animacy=Anim": "ma",
        "Gender=Masc|Animacy=Inan": "mi",
        "Gender=Fem": "f fem femn",
        "Gender=Neut": "nt neut",
        "Gender=": "mf mfn ms-f gndr",
        "Animacy=Anim": "aa anim hum",
        "Animacy=Inan": "nn inan",
        "Animacy=": "an",
        "InflClass=Ind": "indecl fixd",
        "Case=Nom": "nomn",
        "Case=Gen": "gent",
        "Case=Dat": "datv",
        "Case=Acc": "accs",
        "Case=Voc": "voct",
        "Case=Loc": "loct loc2 prp",
        "Case=Ins": "ablt",
        "Case=Par": "prt",
        "Case=Tra": "trans",
        "Case=Ine": "in+ess",
        "Case=Ela": "in+abl",
        "Case=Ill": "in+all",
        "Case=Ade": "at+ess",
        "Case=Abl": "at+abl",
        "Case=All": "at+all",
    }.items()
    for tag in tags.split()
}
_NAME_TYPES = {
    "Giv": Kind.FIRST_NAME,
    "Pat": Kind.PATRONYMIC,
    "Sur": Kind.SURNAME,
    "Prs": Kind.SURNAME,
    "Nat": Kind.NATION,
    "Geo": Kind.PLACE,
    "Com": Kind.BRAND,
    "Pro": Kind.BRAND,
}
_SEPARATOR = re.compile(r"[\s;|<>]+")


def split_tag(text: str) -> list[str]:
    """The tag's parts: "n f sg", "N;FEM;SG", "NOUN,femn sing" or "NOUN Gender=Fem|Number=Sing"."""
    parts: list[str] = []
    for part in _SEPARATOR.split(text):
        parts += [part] if "=" in part else part.split(",")
    return [part for part in parts if part not in ("", "_")]


@functools.cache
def parse_tag(text: str) -> Tag:
    features: dict[str, str] = {}
    for part in split_tag(text):
        for feature in _FEATURES.get(part.lower(), part).split("|"):
            name, _, value = feature.partition("=")
            features[name] = "" if "," in value else value
    animacy = features.pop("Animacy", "")
    animate = animacy != "Inan" if animacy else None
    kind = _kind(features.pop("Pos", ""), features.pop("NameType", ""), animate)
    return Tag(
        kind=kind,
        number=features.pop("Number", ""),
        case=features.pop("Case", ""),
        gender=features.pop("Gender", ""),
        animate=True if kind in PERSONAL_NAMES else animate,
        indeclinable=features.pop("InflClass", "") == "Ind",
        series=" ".join(sorted(name + value for name, value in features.items())),
    )


def _kind(pos: str, name_type: str, animate: bool | None) -> Kind | None:
    if pos in ("noun", "name") and name_type in _NAME_TYPES:
        return _NAME_TYPES[name_type]
    if pos == "name":
        return Kind.SURNAME if animate else Kind.PLACE
    return Kind(pos) if pos else None
