"""Finding the forms of many names: each is filed under its stems, and inflected when they occur."""

import functools
import re
from collections.abc import Container, Sequence
from itertools import islice, product
from typing import NamedTuple

from mwe_lemma.languages import Language
from mwe_lemma.languages.inflection import CASES, Forms, Inflector
from mwe_lemma.text.spelling import clean, fold
from mwe_lemma.text.split import split_words

# All that parts two words, except one space, which most names have and which needn't be replaced.
_GAP = re.compile(r"[^\w\n’ ]")
_QUOTE = re.compile(r"’(?!(?<=\w’)\w)")  # an apostrophe that is not inside a word
_SPACES = re.compile("  +")
_AFTER_HYPHEN = re.compile(r"-\w{1,4}(?![\w-])")
_MOST_SPELLINGS = 16  # of a text, a few of whose words have two stems
_KEPT = 20_000  # words and names, with what was worked out for them


class Match(NamedTuple):
    name: str
    cases: set[int]  # the places in CASES at which the words are its form


class Found(NamedTuple):
    start: int
    end: int
    matches: list[Match]


class NameIndex:
    def __init__(self, names: str, language: Language, inflector: Inflector) -> None:
        """`names` has a name a line."""
        self._language, self._inflector = language, inflector
        self._names = names.split("\n")
        keys = self._keys(names)
        # A list for each key would take twice as long to build. So a key leads to its last name,
        # and each name to the one before it with the same key.
        self._last: dict[str, int] = {}
        self._before: list[int | None] = []
        for number, key in enumerate(keys):
            self._before.append(self._last.get(key))
            self._last[key] = number
        self._lengths = sorted({key.count(" ") + 1 for key in self._last}, reverse=True)
        self.has_lower_case = any(map(str.islower, self._names))
        self.variants = functools.lru_cache(_KEPT)(inflector.variants)
        self._stems = functools.lru_cache(_KEPT)(self._find_stems)
        self._matches = functools.lru_cache(_KEPT)(self._find_matches)

    def _keys(self, lines: str) -> list[str]:
        words = fold(clean(lines))
        if not words.isalpha():
            words = _AFTER_HYPHEN.sub(_joined, words)
            words = _SPACES.sub(" ", _QUOTE.sub(" ", _GAP.sub(" ", words)))
            words = words.replace(" \n", "\n").replace("\n ", "\n").strip(" ")
        return self._inflector.stems(words).split("\n")

    def _find_stems(self, word: str) -> list[str]:
        other = self._inflector.respelled(fold(word))
        spellings = [word, other] if other else [word]
        return list(dict.fromkeys(self._keys(spelling)[0] for spelling in spellings))

    def find(self, words: Sequence[str], passed: Container[int] = ()) -> list[Found]:
        """The runs of words that are forms of names: from the left, and the longest of each.

        A word at one of the `passed` places is not looked up alone.
        """
        spellings = list(islice(product(*map(self._stems, words)), _MOST_SPELLINGS))
        found: list[Found] = []
        for start in range(len(words)):
            if found and start < found[-1].end:
                continue
            for length in self._lengths:
                if length == 1 and start in passed:
                    break
                end = start + length
                if end > len(words):
                    continue
                matches: list[Match] = []
                for stems in spellings:
                    if (key := " ".join(stems[start:end])) in self._last:
                        own = self._matches(key, tuple(words[start:end]))
                        matches += [match for match in own if match not in matches]
                if matches:
                    found.append(Found(start, end, matches))
                    break
        return found

    def _find_matches(self, key: str, words: tuple[str, ...]) -> list[Match]:
        written, last = " ".join(words), _unmarked(fold(words[-1]))
        names = self._names_under(key)
        if last.isalpha() and (len(words) == 1 or not written.islower()):
            bases = [name.rpartition(" ")[2].lower() for name in names]
            fitting = self._inflector.possible_bases(last, bases)
            names = [name for name, base in zip(names, bases, strict=True) if base in fitting]
        if names and len(words) == 1 and written.islower() and self._inflector.is_common(last):
            names = [name for name in names if name.islower()]  # łodzi is a boat's form
        matches = []
        for name in names:
            if name == written:
                matches.append(Match(name, {CASES.index("nom")}))
            elif len(variants := self.variants(name)) == len(words):
                matches.append(Match(name, self.cases(words, variants)))
        return [match for match in matches if match.cases]

    def _names_under(self, key: str) -> list[str]:
        names = []
        number: int | None = self._last[key]
        while number is not None:
            names.append(self._names[number])
            number = self._before[number]
        return names[::-1]

    def cases(self, words: Sequence[str], variants: Sequence[Sequence[Forms]]) -> set[int]:
        """The cases in which each word is one of its variants, also without diacritics."""
        folded = [fold(word) for word in words]
        is_bare = "".join(folded).replace("’", "").isascii()
        if is_bare and len(words) == 1 and self._inflector.is_common(folded[0]):
            # Sad is no Sąd. Lodzi is a verb's form, but far more often that of Łódź.
            is_bare = words[0][0].isupper() and bool(
                self._language.with_diacritics(folded[0], True)
            )
            is_bare = is_bare and self._language.without_diacritics(variants[0][0][0]) != folded[0]
        cases = set(range(len(CASES)))
        for word, ways in zip(folded, variants, strict=True):
            wanted = _unmarked(word)
            spelled = _unmarked("\n".join(form for forms in ways for form in forms))
            if is_bare:
                spelled = self._language.without_diacritics(spelled)
            forms = enumerate(spelled.split("\n"))
            cases &= {place % len(CASES) for place, form in forms if form == wanted}
        return cases


def _joined(after_hyphen: re.Match[str]) -> str:
    """An ending is part of its word, as in ZUS-u, and anything else is a word of its own."""
    text = after_hyphen[0]
    return text[1:] if len(split_words("a" + text).words) == 1 else text


def _unmarked(text: str) -> str:
    """People leave out the apostrophe of Steve'a and the hyphen of ZUS-u, or add them."""
    return text.replace("’", "").replace("-", "")
