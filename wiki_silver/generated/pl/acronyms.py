"""Acronyms, with their endings after a hyphen."""

from random import Random

from mwe_lemma.languages.pl.declension import Forms, fixed

_CONSONANTS, _VOWELS = "BCDFGKKLMNNPPRRSSTWZ", "AEIOU"
_SHAPES = [
    "cvc",
    "cvc",
    "ccc",
    "ccc",
    "vcc",
    "ccvc",
    "cvcc",
    "cc",
    "ccv",
    "vcv",
    "cvcvc",
    "cicc",
    "cic",
]


def acronym(random: Random) -> Forms:
    letters = {"c": _CONSONANTS, "v": _VOWELS, "i": "i"}
    word = "".join(random.choice(letters[kind]) for kind in random.choice(_SHAPES))
    if word[-1] in _VOWELS or random.random() < 0.5:
        return fixed(word)
    stem = word + ("-" if random.random() < 0.85 else "")
    locative = {"R": "ze", "D": "zie"}.get(word[-1], "u" if word[-1] in "CGKL" else "ie")
    if stem.endswith(("T-", "Z-")):  # LOT-cie; Z is read "zet"
        locative = "cie" if word[-1] == "T" else random.choice(["cie", "ecie", "ie"])
    instrumental = "iem" if word[-1] in "KG" else "em"
    genitive = stem + ("u" if random.random() < 0.8 else "a")
    return word, genitive, stem + "owi", word, stem + instrumental, stem + locative
