"""A form as a row of hashed features, and what its place in the text adds.

The names of the features are part of the model folder's format: a model knows their hashes.
"""

import functools
import re
from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from mwe_lemma.languages import Language
from mwe_lemma.languages.morphology import Morphology, parse_tag
from mwe_lemma.languages.word_lists import ENGLISH, NAMES, WordLists
from mwe_lemma.names.sections import SENTENCE_ENDS
from mwe_lemma.runtime.rows import pack
from mwe_lemma.text.hyphenation import unbroken
from mwe_lemma.text.spelling import fold, plain, shape
from mwe_lemma.text.tokeniser import Gap, Token

# A row is what the dictionary and the lists say of a form, then its spelling. Row 0 is padding.
CLASS_ROWS, SPELLING_ROWS = 8191, 65_521
CLASS_COLUMNS, SPELLING_COLUMNS = 18, 8
CONTEXTS = 48

_KEPT = 50_000  # forms
_STEM = 6  # letters
_MARKS = str.maketrans(dict.fromkeys("„”“«»‚'", '"') | dict.fromkeys("–—−", "-"))
_DIGIT = re.compile(r"\d")
_OPENERS = SENTENCE_ENDS | frozenset(':"„“«-–—')  # after these, any word may have a capital


class Word(NamedTuple):
    row: bytes
    stem: str  # what its other cases mostly share
    is_capitalised: bool
    is_lower: bool
    is_upper: bool


class Encoder:
    def __init__(
        self,
        language: Language,
        lists: WordLists,
        morphology: Morphology | None,
        kept: int | None = _KEPT,
    ) -> None:
        """`kept` is how many forms' rows are remembered, and None is all."""
        self._levels, self._lists, self.morphology = language.levels(), lists, morphology
        self._before_hyphen = language.text_rules.before_hyphen
        self.word = functools.lru_cache(kept)(self._describe)

    def unbroken(self, text: str) -> str:
        """Words that are hyphenated across lines, as they are written on one."""
        return unbroken(text, self._needs_hyphen)

    def _needs_hyphen(self, left: str, right: str) -> bool:
        left = left.rpartition(" ")[2]
        if right[:1].isupper() != left[-1:].isupper() or not left[-1:].isalpha():
            return True  # Jean-Claude, ZUS-u
        return bool(self._before_hyphen and re.fullmatch(self._before_hyphen, left.lower()))

    def _describe(self, form: str) -> Word:
        word = plain(form if form.isalpha() else self.unbroken(form)) or form
        look = shape(word)
        if word[0].isalnum():
            folded = _DIGIT.sub("0", fold(word))
            classes, lemma = self._classes(folded, look)
            spelling = [f"={folded}", f"lemma {lemma}", f"<{folded[:3]}", f"<{folded[:_STEM]}"]
            spelling += f"{folded[-3:]}>", f"{folded[-4:]}>"
            if not word.islower():
                spelling += f"name {lemma}", f"name {folded[:4]}"
        else:
            folded = lemma = word[0].translate(_MARKS)
            classes, spelling = [f"mark {folded}", f"mark {len(word) > 1}"], []
        row = pack([_hash(name, CLASS_ROWS) for name in classes], CLASS_COLUMNS)
        row += pack([_hash(name, SPELLING_ROWS) for name in spelling], SPELLING_COLUMNS)
        return Word(row, lemma[:_STEM], word[0].isupper(), word.islower(), word.isupper())

    def _classes(self, folded: str, look: str) -> tuple[list[str], str]:
        """With the form's likeliest lemma."""
        level = self._levels.of(folded) // 60
        classes = [f"{look} {min(len(folded), 7)}", f"{look} level {level}", f"end {folded[-2:]}"]
        if "-" in folded or "." in folded or "’" in folded:
            classes.append(f"{look} with {''.join(mark for mark in '-.’' if mark in folded)}")
        if look != "lower":
            marks = self._lists.marks(folded)
            classes += f"listed {marks & NAMES}", f"english {marks & ENGLISH} {level // 2}"
        readings = []
        if self.morphology:
            readings = self.morphology.readings(folded)
            if not readings and "-" in folded:
                readings = self.morphology.readings(folded.rpartition("-")[2])
        if look == "lower":
            readings = [reading for reading in readings if reading.entry[0].islower()]
        is_common = any(reading.is_common for reading in readings)
        is_proper = any(reading.entry[0].isupper() for reading in readings)
        classes.append(f"{look} common {is_common} proper {is_proper}")
        described = [_reading(r.tag, r.name, r.entry[0].isupper(), r.marked) for r in readings]
        classes += [kind for kind, _ in described] + [inflection for _, inflection in described]
        lemmas = [reading.lemma.lower() for reading in readings]
        lemma = max(lemmas, key=self._levels.of, default=folded)
        return classes, lemma


def contexts(tokens: Sequence[Token], words: Sequence[Word]) -> NDArray[np.int32]:
    """A number for each token of a section.

    It tells the break before the token, whether it stands among words in capitals, and whether
    the section has its stem in lower case, or elsewhere with a capital that nothing else explains.
    """
    lower = {word.stem for word in words if word.is_lower}
    upper = np.array([False, *(word.is_upper for word in words), False])
    among_capitals = upper[1:-1] & (upper[:-2] | upper[2:])
    capitalised = [place for place, word in enumerate(words) if word.is_capitalised]
    unexplained: dict[str, list[int]] = {}
    for place in capitalised:
        starts = place == 0 or tokens[place - 1].form in _OPENERS or tokens[place].gap >= Gap.LINE
        if not starts and not among_capitals[place]:
            unexplained.setdefault(words[place].stem, []).append(place)
    gaps = np.array([token.gap for token in tokens], np.int32)
    numbers: NDArray[np.int32] = np.maximum(gaps - Gap.SPACE, 0).astype(np.int32)
    for place in capitalised:
        stem = words[place].stem
        places = unexplained.get(stem, [place])
        is_name_elsewhere = len(places) > 1 or places[0] != place
        numbers[place] += 3 * (stem in lower) + 6 * is_name_elsewhere
        numbers[place] += 12 * bool(among_capitals[place]) + 24 * words[place].is_upper
    return numbers


@functools.cache
def _reading(tag: str, name: str, is_proper: bool, marked: bool) -> tuple[str, str]:
    parsed = parse_tag(tag)
    genders = ".".join(sorted(parsed.genders)) if parsed.pos == "subst" else ""
    inflection = ".".join([*sorted(parsed.numbers), *sorted(parsed.cases)])
    return f"{parsed.pos} {name} {is_proper} {marked} {genders}", f"{parsed.pos} {inflection}"


def _hash(feature: str, rows: int) -> int:
    return crc32(feature.encode(errors="surrogatepass")) % (rows - 1) + 1
