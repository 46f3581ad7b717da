"""Polish numerals, after which a noun's dictionary form may be a genitive: pięć lat."""

import re
from collections.abc import Sequence

# By their stems, in any case. With or without diacritics: pięciu, pieciu.
_NUMERAL = re.compile(
    r"\d+|sto|stu|stoma|wiel[eu]|wieloma|par[eęu]|paroma|(?:dw|ob|ob[yo]dw)(?:a|aj|ie|[óo]ch|[óo]m|u|"
    r"[oi]e?ma)|(?:trz|czter)(?:y|ej|e(?:ch|m|ma))|(?:pi[eę]|sze[sś]|dziewi[eę]|dziesi[eę])[cć]"
    r"(?:iu|ioma)?|(?:siede?m|o[sś]i?e?m)(?:iu|ioma)?|kilk(?:a|u|oma)|\w+na(?:[sś]cie|stu|stoma)|"
    r"\w+dzie(?:[sś]ci[ea]?|stu|stoma|si[aą]t|si[eę]ciu|si[eę]cioma)|dwie[sś]cie|"
    r"(?:dw[uo]|trzy|cztery|pi[eę]|sze|sied|o[sś]|dziew|kilk)\w*(?:st[au]|stoma|set)|"
    r"tysi[aąeę]c\w*|mili(?:on|ard)(?:a|y|u|em|ie|[óo]w|om|ami|ach)?|tys|mln|mld"
)
_REACH = 3  # words, as in "siedmiu kolejnych dniach roboczych"


def is_numeral(word: str) -> bool:
    return bool(_NUMERAL.fullmatch(word.lower()))


def counted(words: Sequence[str]) -> list[bool]:
    """For each word of a phrase, whether a numeral that opens the phrase may count it."""
    numerals = 0
    while numerals < len(words) and is_numeral(words[numerals]):
        numerals += 1
    end = numerals + _REACH if numerals else 0
    return [0 < place < end for place in range(len(words))]
