"""The declension of a loan, a brand or a foreign place, by its ending and by which forms occur."""

import re

from mwe_lemma.languages.inflection import Forms
from mwe_lemma.languages.pl import endings
from mwe_lemma.languages.pl.inflection import places
from mwe_lemma.languages.pl.inflection.evidence import Evidence
from mwe_lemma.languages.pl.inflection.noun import (
    Noun,
    genitive_level,
    is_attested,
    level,
    undeclined,
)
from mwe_lemma.languages.pl.inflection.word import Word

_SILENT_E = re.compile(r".*(?:[aeiouy][^aeiouyh]|[^aeiouy][lc]|[rdn][gs]|nn|ett|ll|rn|rk|qu|br)e")
_GENITIVE_IN_A = re.compile(r".*(?:[eo]r|[iy]k|ak|acz|arz|ek|ec|fon|top|book|pad|bot|man)")
_OF_A_FIRM = re.compile(
    r".*(?:x|pol|[ck]om|tech|bud|med|net|soft|bank|trans|ing|land|gaz|stal|[iu]m)"
)
_NEUTER = re.compile(r".*(?:stwo|ctwo|sko|[aei]nie|cie)")
_WELL_KNOWN = 250  # a level of `frequencies` at which a word's usual forms are in the list too


def guess_loan(word: Word, *, is_name: bool, may_be_man: bool = False) -> list[Noun]:
    """The likeliest way first. A lone foreign name may be a man's as well as a thing's."""
    text = word.text
    fixed = undeclined(text, "n", Evidence.UNDECLINED)
    if len(text) < 3 or text.endswith("’s") or not re.search(f"[{endings.VOWELS}]", text):
        return [fixed]
    if text.endswith("a"):
        nouns = [_noun(endings.feminine(text, foreign=own), "f") for own in (True, False)]
        nouns.sort(key=lambda noun: -level(noun.forms[1]))
        adjective = _noun(endings.adjective(text, "sg", "f"), "f")
        is_adjective = text.endswith(("ska", "cka", "dzka", "owa"))
        return [adjective, *nouns] if is_adjective else [*nouns, fixed]
    if text.endswith("ość"):
        return [Noun(endings.soft_feminine(text), "sg", "f", Evidence.REGULAR)]
    if text[-1] not in endings.VOWELS or re.search("[aeo]y$", text):
        return _in_consonant(word, may_be_man)
    if _NEUTER.fullmatch(text) and not word.english:
        return [_noun(endings.neuter(text), "n"), fixed]
    if text.endswith("o"):
        return [fixed, _noun(endings.neuter(text), "n")]
    if has_silent_e(word):
        ways = [_noun(after_silent_e(text, ending, animate=False), "m3") for ending in "au"]
        ways.sort(key=lambda noun: -level(noun.forms[1]))
        return [*ways, fixed] if is_attested(ways[0].forms) else [fixed, *ways]
    if text[-1] in "eiy" and not word.is_english:
        return _plurals(word, is_name)
    return [fixed]


def has_silent_e(word: Word) -> bool:
    """As in English and French, where the endings follow an apostrophe."""
    return bool(_SILENT_E.fullmatch(word.text)) and word.english > 0


def after_silent_e(word: str, genitive_ending: str, *, animate: bool) -> Forms:
    """Steve'a and Steve'em, but Stevie: the locative changes the consonant that is heard."""
    heard = re.sub("ce$", "se", word)[:-1]
    locative = endings.masculine(word, heard, "a", animate=True)[-1]
    if locative.endswith("u"):
        locative = word + "’u"
    *forms, _, _ = endings.masculine(word, word + "’", genitive_ending, animate=animate)
    if word.endswith("ke"):
        forms[-1] = word[:-1] + "iem"  # Mikiem
    elif word.endswith("que"):
        forms[-1] = word + "’iem"
    return *forms, locative, locative


def _noun(forms: Forms, gender: str) -> Noun:
    return Noun(forms, "sg", gender, Evidence.LOAN)


def _plurals(word: Word, is_name: bool) -> list[Noun]:
    """As airfryery and frytkownice are. A name is one only if its genitive occurs."""
    text = word.text
    ways = [noun._replace(evidence=Evidence.LOAN) for noun in places.plurals(text)]
    is_feminine = text.endswith(("arki", "erki", "ówki", "czki", "anki", "ice"))
    if not is_feminine:
        ways.sort(key=lambda noun: not noun.forms[1].endswith("ów"))
    fixed = undeclined(text, "n", Evidence.UNDECLINED)
    is_polish = re.search("(?:[kg]i|[^aeioukgl]y|[clzj]e)$", text)
    if is_polish and (level(ways[0].forms[-2]) or not is_name):
        return [*ways, fixed]
    return [fixed, *ways]


def _in_consonant(word: Word, may_be_man: bool) -> list[Noun]:
    text = word.text
    stems = [text if word.is_english else endings.without_mobile_e(text)]
    if text.endswith("x"):
        stems = [text, text[:-1] + "ks"]
    is_mans = may_be_man and word.english > 0 and not _OF_A_FIRM.fullmatch(text)
    takes_a = is_mans or _GENITIVE_IN_A.fullmatch(text)
    ways = [
        _noun(endings.masculine(text, stem, ending, animate=False), "m3")
        for ending in ("au" if takes_a else "ua")
        for stem in stems
    ]
    ways.sort(key=lambda noun: -genitive_level(noun.forms[1]))
    as_spelled = endings.masculine(text, text, "u", animate=False, as_spelled=True)
    ways.append(_noun(as_spelled, "m3"))
    fixed = undeclined(text, "n", Evidence.UNDECLINED)
    is_avoided = level(text) > _WELL_KNOWN and not level(ways[0].forms[1])
    is_english_plural = word.is_english and text.endswith("s") and not is_attested(ways[0].forms)
    if text.endswith("um") or is_avoided or is_english_plural:
        return [fixed, *ways]
    return [*ways, fixed]
