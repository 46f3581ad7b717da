"""The regular endings of Polish nouns and adjectives, in all seven cases."""

import re
from collections.abc import Mapping

from mwe_lemma.languages.inflection import Forms

VOWELS = "aąeęioóuyăıãáàâäéèêëíîïôöõøúüůý"

_SOFT_IN_LOANS = ("l", "j", "cz", "sz", "sh", "tch")
_SOFT = (*_SOFT_IN_LOANS, "c", "rz", "dz", "tz", "ż", "ć", "ś", "ź", "ń", "č", "š", "ž")
_BEFORE_VOWEL = {"ć": "ci", "ś": "si", "ź": "zi", "ń": "ni"}
_AT_THE_END = {spelled: letter for letter, spelled in _BEFORE_VOWEL.items()}
_MOBILE_E = re.compile(f"(.*[{VOWELS}][^{VOWELS}]+)(i?)e([kc])")
# In these tables the longer ends come first.
_LOCATIVE_IN_LOANS = {"st": "ście", "t": "cie", "d": "dzie", "r": "rze", "x": "ksie"} | {
    letter: letter + "ie" for letter in "bfmnpsvwz"
}
_LOCATIVE_ENDS = {
    **{"czn": "cznie", "szn": "sznie", "rzn": "rznie", "zn": "źnie", "sn": "śnie"},
    **{"zd": "ździe", "sł": "śle", "ł": "le", "th": "cie", "ph": "phie", "rr": "rze"},
    **_LOCATIVE_IN_LOANS,
}
_FEMININE_LOCATIVE_ENDS = {"ch": "sze", "k": "ce", "g": "dze", **_LOCATIVE_ENDS, "h": "że"}
_MEN_ENDS = {
    **{"sty": "ści", "chy": "si", "szy": "si", "ony": "eni", "ki": "cy", "gi": "dzy", "ry": "rzy"},
    **{"ły": "li", "ty": "ci", "dy": "dzi", "ny": "ni", "wy": "wi", "by": "bi", "my": "mi"},
}


def adjective(nominative: str, number: str, gender: str) -> Forms:
    """An adjective, from its nominative. For the plural of men, see `adjective_of_men`."""
    stem = nominative[:-1].removesuffix("i")
    soft = stem.endswith(("k", "g")) or "i" in nominative[-2:]
    e, y = ("ie", "i") if soft else ("e", "y")
    if number == "pl":
        genitive = f"{stem}{y}ch"
        oblique = genitive, f"{stem}{y}m", nominative, f"{stem}{y}mi", genitive
    elif gender == "f":
        genitive, rounded = f"{stem}{e}j", nominative[:-1] + "ą"
        oblique = genitive, genitive, rounded, rounded, genitive
    else:
        genitive = f"{stem}{e}go"
        accusative = genitive if gender in ("m1", "m2") else nominative
        oblique = genitive, f"{stem}{e}mu", accusative, f"{stem}{y}m", f"{stem}{y}m"
    return nominative, *oblique, nominative


def adjective_of_men(singular: str) -> Forms:
    """From the masculine singular: Kowalski → Kowalscy."""
    nominative = _with_end(singular, _MEN_ENDS) or singular
    _, genitive, dative, _, instrumental, locative, _ = adjective(singular, "pl", "m1")
    return nominative, genitive, dative, genitive, instrumental, locative, nominative


def masculine(
    nominative: str, stem: str, genitive_ending: str, *, animate: bool, as_spelled: bool = False
) -> Forms:
    """A noun in a consonant. `stem` is what takes the endings: Mark for Marek.

    `as_spelled` is for a loan whose letters aren't read as Polish ones: bluetoothu.
    """
    add = _add if as_spelled else attach
    if as_spelled:
        in_e = None if stem.endswith(_SOFT_IN_LOANS) else _with_end(stem, _LOCATIVE_IN_LOANS)
    else:
        in_e = _locative(stem, _LOCATIVE_ENDS)
    locative = in_e or add(stem, "u")
    genitive = add(stem, genitive_ending)
    accusative = genitive if animate else nominative
    dative, instrumental = add(stem, "owi"), add(stem, "em")
    return nominative, genitive, dative, accusative, instrumental, locative, locative


def feminine(nominative: str, *, foreign: bool = False) -> Forms:
    """A noun in -a, or a surname in -o. A foreign -nia has -nii, and a native one -ni."""
    stem = nominative[:-1]
    if stem.endswith("i"):
        is_native = stem.endswith(("ci", "si", "zi", "ni")) and not foreign
        genitive = stem if is_native else stem + "i"
    elif re.search(f"[{VOWELS}][jy]$", stem):
        genitive = stem[:-1] + "i" if stem.endswith("j") else stem + "i"
    elif stem.endswith(tuple(VOWELS)):
        genitive = stem + "i"
    else:
        genitive = attach(stem, "y")
    dative = _locative(stem, _FEMININE_LOCATIVE_ENDS) or genitive
    return nominative, genitive, dative, stem + "ę", stem + "ą", dative, stem + "o"


def soft_feminine(nominative: str) -> Forms:
    """A feminine noun in a consonant: wolność, Bydgoszcz."""
    oblique = attach(nominative, "y")
    return nominative, oblique, oblique, nominative, attach(nominative, "ą"), oblique, oblique


def neuter(nominative: str) -> Forms:
    stem = nominative[:-1]
    locative = (nominative.endswith("o") and _locative(stem, _LOCATIVE_ENDS)) or stem + "u"
    return nominative, stem + "a", stem + "u", nominative, attach(stem, "em"), locative, nominative


def plural(
    nominative: str, stem: str, genitive: str, *, men: bool = False, as_spelled: bool = False
) -> Forms:
    add = _add if as_spelled else attach
    dative, instrumental, locative = (add(stem, ending) for ending in ("om", "ami", "ach"))
    accusative = genitive if men else nominative
    return nominative, genitive, dative, accusative, instrumental, locative, nominative


def plural_nominative(stem: str, *, as_spelled: bool = False) -> str:
    """Of a masculine or feminine noun that is no man's."""
    if as_spelled:
        return _add(stem, "e" if stem.endswith(_SOFT_IN_LOANS) else "y")
    return attach(stem, "e" if stem.endswith((*_SOFT, "i", *"eaou")) else "y")


def bare_genitive(stem: str) -> str:
    """The genitive plural that has no ending: Łomianki → Łomianek, Katowice → Katowic."""
    if stem[-2:] in _AT_THE_END:
        return stem[:-2] + _AT_THE_END[stem[-2:]]
    if re.search(f"[^{VOWELS}]k$", stem) and not stem.endswith("isk"):
        return attach(stem[:-1], "ek")
    if stem.endswith(("ńc", "wc", "lc", "jc")):
        return stem[:-1] + "iec" if stem.endswith("wc") else attach(stem[:-1], "ec")
    return re.sub("(?<=.{2})o(?=[dwłgb]$)", "ó", stem)


def without_mobile_e(word: str) -> str:
    """The stem where -ek and -ec lose their vowel: Marek → Mark, Kamieniec → Kamieńc."""
    if not (found := _MOBILE_E.fullmatch(word)):
        return word
    start, softening, last = found.groups()
    sounds = re.sub("ch|[csrd]z|d[źż]", "C", start)
    if last == "c" and sounds[-2] not in VOWELS + "rlj":
        return word  # Mokrzc would be hard to say
    if last == "c" and start.endswith("rz"):
        return start[:-1] + last
    if softening:
        start = start[:-1] + _AT_THE_END.get(start[-1] + "i", start[-1])
    return start + last


def attach(stem: str, ending: str) -> str:
    """With the spelling that the two demand of each other: koń + em, rok + em, noga + y."""
    if stem[-1:] in _BEFORE_VOWEL:
        stem = stem[:-1] + _BEFORE_VOWEL[stem[-1]]
        return stem if ending == "y" else stem + ending
    return _add(stem, ending)


def _add(stem: str, ending: str) -> str:
    if ending == "y" and stem.endswith(("k", "g", "l", "j")):
        return stem + "i"
    if ending.startswith("e") and stem.endswith(("k", "g")):
        return stem + "i" + ending
    return stem + ending


def _locative(stem: str, ends: Mapping[str, str]) -> str | None:
    """The form in -e, which a stem in a soft consonant doesn't have."""
    return None if stem.endswith(_SOFT) else _with_end(stem, ends)


def _with_end(word: str, ends: Mapping[str, str]) -> str | None:
    for end, changed in ends.items():
        if word.endswith(end):
            return word.removesuffix(end) + changed
    return None
