"""Low Saxon as it is spelled in the German way, the Dutch way and the Nysassiske Skryvwyse."""

import functools
import re

# Each sound's spellings, as regular expressions. The first that fits is taken.
_SPELLINGS = {
    "sk": "sch",
    "s": "[zß]",
    "g": "ch|gh|ġ",
    "k": "ck|c|q",
    "ks": "x",
    "d": "dt|t$",
    "t": "th",
    "v": "f|ph|(?<=[aeiouyäöüålr])[bw](?!b)",
    "ö": "öä|äö|öa|eu|öy|äu|ui|[œøő]",
    "a": "oa|ao|[åâáàā]",
    "u": "oe|[üûúùū]",
    "i": "ie|ij|[yîíìïī]",
    "e": "ea|ae|ei|ey|ai|[äæêéèëē]",
    "o": "ou|au|[ôóòō]",
    "": r"(?<=[aeiouyäöüå])h|\W",
}
_SOUNDS = list(_SPELLINGS)
_SPELLING = re.compile("|".join(f"({pattern})" for pattern in _SPELLINGS.values()))
_DOUBLE = re.compile(r"(.)(?=\1)")


@functools.lru_cache(1 << 14)
def sounds(word: str) -> str:
    """Tied, tiet and tyd all give "tid"."""
    plain = _SPELLING.sub(lambda found: _SOUNDS[(found.lastindex or 0) - 1], word)
    return _DOUBLE.sub("", plain) or word


_VOWEL = "[aeiouyäöüå]"
_OPEN = f"(?=[^aeiouyäöüå]{_VOWEL}|$)"  # the norm doubles a long vowel only in a closed syllable
# What writers spell otherwise, and the norm's likeliest spelling. The first that fits is taken.
_TO_NORM = {
    "^ver": "vor",
    "^f": "v",
    "^sch(?=[lmnwpt])": "s",
    "sch": "sk",
    "(?<=..)l(?:ich|ijk|ek)": "lik",
    "(?<=..)[hk]ei[td]": "heid",
    "(?<=..)ich$": "ig",
    "ck": "k",
    "ph": "f",
    "th|tt$": "t",
    "qu": "kw",
    "dt$": "d",
    "ll$": "l",
    "nn$": "n",
    "mm$": "m",
    "pp$": "p",
    f"ß(?={_VOWEL})": "ss",
    "ss$|[zß]": "s",
    "ieh?|ij|ih": "y",
    "[ea]ih?": "ey",
    "i[äeë]|äh|ää|è+|ae": "ea",
    "ao|oa|ah": "å",
    "äö|öa|öh|üö": "öä",
    "äu": "öy",
    "uo": "oa",
    "au": "ou",
    f"oe{_OPEN}|uh{_OPEN}": "u",
    "oe|uh": "uu",
    f"eu{_OPEN}": "ö",
    "eu": "öö",
    f"(?:ui|üh){_OPEN}": "ü",
    "ui|üh": "üü",
    "eh": "ey",
    "oh": "oo",
    "(?<=[aeiouäöülr])(?:[bw](?=e)|f$)": "v",
    "['’]": "",
}
_NORMS = list(_TO_NORM.values())
_UNLIKE_NORM = re.compile("|".join(f"({pattern})" for pattern in _TO_NORM))


def normalised(word: str) -> str:
    """Woarheit and verschrieven give "wårheid" and "vorskryven"."""
    return _UNLIKE_NORM.sub(lambda found: _NORMS[(found.lastindex or 0) - 1], word) or word
