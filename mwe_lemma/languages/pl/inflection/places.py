"""The declension of a Polish locality that SGJP lacks, by its ending.

Each pattern is what most of SGJP's own localities with that ending do.
"""

import re

from mwe_lemma.languages.pl import endings
from mwe_lemma.languages.pl.endings import attach
from mwe_lemma.languages.pl.inflection.evidence import Evidence
from mwe_lemma.languages.pl.inflection.noun import Noun, undeclined

_POSSESSIVE = re.compile(r".{2,}(?:ów|[iy]n|ew)")
_GENITIVE_IN_A = re.compile(
    r".*(?:[aeiuy]k|[sc]k|c|[csrd]z|ch|ąg|[żńćśźl]|[io]m|[au]n|us|aw|ub|or|er|ier)"
)
_FEMININE = re.compile(r".*(?:ść|goszcz|wieś|dź|[^i]eż)")
_FEMININE_ADJECTIVE = re.compile(r".{2,}(?:[sc]k|dzk|ow|[^aąeęiouyó]n|[iy]st|ąc)a")
_FEMININE_NOUN = re.compile(r".*(?:[iy]zna|ówna|sna|chna|głowa)")
_NEUTER_PLURAL = re.compile(r".*(?:[iy]ska|ęta|dła)")
_MASCULINE_ADJECTIVE = re.compile(r".{2,}(?:(?:[oe]w|[ńjlr])ski|[eiy]cki|dzki)")
_NEUTER_ADJECTIVE = re.compile(r".{2,}(?:[oe]we|[^aeiouy]ne|[ao]ne|[iy]ste|ate|ałe|kie)")
_NEUTER_NOUN = re.compile(r".*(?:(?<!an)ie|(?<![aie])cze|(?<!a)rze|że|[oś]le|dle)")
_PLURAL_IN_OW = re.compile(r".*(?:ak|[ao]j|og|ęb|os|czyk|iuk|czuk)")
_PLURAL_IN_Y = re.compile(r".*(?:arz|[^iuy]sz|[eb]l|ej|acz)")


def guess_place(text: str) -> list[Noun]:
    """The likeliest way first."""
    if text.endswith("a"):
        return _in_a(text)
    if text.endswith("o"):
        return [_noun(endings.neuter(text), "n")._replace(evidence=Evidence.REGULAR)]
    if text.endswith("e"):
        return _in_e(text)
    if text.endswith(("i", "y")):
        adjective = _noun(endings.adjective(text, "sg", "m3"), "m3")
        is_adjective = _MASCULINE_ADJECTIVE.fullmatch(text)
        return [adjective, *plurals(text)] if is_adjective else [*plurals(text), adjective]
    if text[-1] in endings.VOWELS:
        return [undeclined(text, "n", Evidence.UNDECLINED)]
    return _in_consonant(text)


def neuter_adjective(text: str) -> Noun:
    """A place keeps an old ending: w Zakopanem."""
    regular = endings.adjective(text, "sg", "n")
    old = (*regular[:4], text + "m", text + "m", text)
    return _noun(old, "n")._replace(variants=(regular,))


def plurals(text: str) -> list[Noun]:
    stem = text[:-1]
    genitives = [endings.bare_genitive(stem), attach(stem, "ów")]
    if _PLURAL_IN_OW.fullmatch(stem):
        genitives.reverse()
    if text.endswith("e"):
        soft = stem[:-1] + "i" if stem.endswith(("i", "j")) else attach(stem, "y")
        genitives.insert(0 if _PLURAL_IN_Y.fullmatch(stem) else 2, soft)
    if text.endswith("ęta"):
        genitives.insert(0, text[:-3] + "ąt")
    if text.endswith("dła"):
        genitives.insert(0, text[:-2] + "eł")
    return [_noun(endings.plural(text, stem, genitive), "f", "pl") for genitive in genitives]


def _noun(forms: tuple[str, ...], gender: str, number: str = "sg") -> Noun:
    return Noun(forms, number, gender, Evidence.PLACE)


def _in_a(text: str) -> list[Noun]:
    nouns = [_noun(endings.feminine(text, foreign=foreign), "f") for foreign in (False, True)]
    adjective = _noun(endings.adjective(text, "sg", "f"), "f")
    if _NEUTER_PLURAL.fullmatch(text):
        return [plurals(text)[0], *nouns, adjective]
    if _FEMININE_ADJECTIVE.fullmatch(text) and not _FEMININE_NOUN.fullmatch(text):
        return [adjective, *nouns]
    if text.endswith(("ka", "ca")) and not text.endswith(("ska", "cka")):
        return [nouns[0]._replace(evidence=Evidence.REGULAR), plurals(text)[0]]
    return [*nouns, adjective, plurals(text)[0]]


def _in_e(text: str) -> list[Noun]:
    if _NEUTER_ADJECTIVE.fullmatch(text):
        ways = [neuter_adjective(text), _noun(endings.adjective(text, "pl", "n"), "n", "pl")]
        return ways[::-1] if text.endswith(("skie", "ckie", "owe")) else ways
    neuter = _noun(endings.neuter(text), "n")
    if text.endswith(("ice", "yce")):
        return [plurals(text)[0]._replace(evidence=Evidence.REGULAR)]
    return [neuter, *plurals(text)] if _NEUTER_NOUN.fullmatch(text) else [*plurals(text), neuter]


def _in_consonant(text: str) -> list[Noun]:
    stem = re.sub("ó(?=(?:[wrdłgj]|rz)$)", "o", endings.without_mobile_e(text))
    if text.endswith("sław"):
        stem += "i"
    is_possessive = bool(_POSSESSIVE.fullmatch(text))
    order = "au" if is_possessive or _GENITIVE_IN_A.fullmatch(text) else "ua"
    found = [
        _noun(endings.masculine(text, own, ending, animate=False), "m3")
        for own in dict.fromkeys([stem, text])
        for ending in order
    ]
    if is_possessive:
        found[0] = found[0]._replace(evidence=Evidence.REGULAR)
    if text.endswith(tuple("ćśźńżlz")):
        feminine = _noun(endings.soft_feminine(text), "f")
        found.insert(0 if _FEMININE.fullmatch(text) else len(found), feminine)
    return found
