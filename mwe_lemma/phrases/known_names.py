"""The user's own base forms, which every inflected mention of one gets as its lemma."""

import dataclasses
import functools
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mwe_lemma.languages import Language
from mwe_lemma.languages.inflection import CASES, Forms, Inflector
from mwe_lemma.lemma import Lemma
from mwe_lemma.text.mentions import Ranking
from mwe_lemma.text.spelling import clean, fold
from mwe_lemma.text.split import Split, split_words

_GAP = re.compile(r"[^\w\n’]+")
_ENDING = re.compile(r"-(?:[aąeęiuy]|i?em|ie|e?cie|zi?e|owi|[óo]w|om|ami|ach|owie)(?![\w-])")
_KEPT = 20_000  # words and names, with what was worked out for them
_GENITIVE = CASES.index("gen")


class _Match(NamedTuple):
    name: str
    cases: frozenset[int]  # in which the words are its form


class KnownNames:
    """Names are filed under their words' stems, and one is inflected only when those are met."""

    def __init__(self, names: Sequence[str], language: Language, inflector: Inflector) -> None:
        self._language, self._inflector = language, inflector
        self._by_stems: dict[str, list[str]] = {}
        for key, name in zip(self._keys("\n".join(names)), names, strict=True):
            self._by_stems.setdefault(key, []).append(name)
        self._lengths = sorted({key.count(" ") + 1 for key in self._by_stems}, reverse=True)
        self._stem = functools.lru_cache(_KEPT)(lambda word: self._keys(word)[0])
        self._variants = functools.lru_cache(_KEPT)(inflector.variants)
        self._matches = functools.lru_cache(_KEPT)(self._find_matches)

    def _keys(self, lines: str) -> list[str]:
        words = _GAP.sub(" ", _ENDING.sub("", fold(clean(lines))))
        words = words.replace(" \n", "\n").replace("\n ", "\n").strip(" ")
        return self._inflector.stems(words).split("\n")

    def apply(self, form: str, lemma: str) -> Ranking | None:
        """The phrase's lemmas as the names have them, or None where they say nothing.

        `lemma` is the model's answer.
        """
        given = split_words(clean(form))
        found = list(self._spans(given.words))
        if not found:
            return None
        start, end, matches = found[0]
        if (start, end) != (0, len(given.words)):
            inside = self._inside(given, split_words(lemma), found)
            return None if inside is None else [(inside, 1.0)]
        names = self._ranked(given.words, lemma, matches)
        return [(_between(given, name), 1 / len(names)) for name in names] or None

    def apply_to_words(self, sentence: list[Lemma]) -> list[Lemma]:
        """A name decides the nouns that decline in it. An adjective's lemma is its masculine."""
        results = list(sentence)
        forms = [clean(word.form) for word in sentence]
        places = [place for place, form in enumerate(forms) if split_words(form).words == [form]]
        for start, end, matches in self._spans([forms[place] for place in places]):
            words = [sentence[place] for place in places[start:end]]
            lemma = " ".join(word.lemma for word in words)
            names = self._ranked([word.form for word in words], lemma, matches)
            if not names:
                continue
            parts = zip(split_words(names[0]).words, self._variants(names[0]), strict=True)
            for place, (base, ways) in zip(places[start:end], parts, strict=True):
                word = sentence[place]
                declines = any(len(set(forms)) > 1 for forms in ways)
                is_noun = declines and word.pos != "ADJ"
                if word.source != "override" and (is_noun or end == start + 1):
                    results[place] = dataclasses.replace(
                        word, lemma=base, confidence=1 / len(names), alternatives=(), source="known"
                    )
        return results

    def _spans(self, words: Sequence[str]) -> Iterator[tuple[int, int, list[_Match]]]:
        """The runs of words that are forms of names: from the left, and the longest of each."""
        stems = [self._stem(word) for word in words]
        start = 0
        while start < len(words):
            step = 1
            for length in self._lengths:
                end = start + length
                if end > len(words) or (key := " ".join(stems[start:end])) not in self._by_stems:
                    continue
                if matches := self._matches(key, tuple(words[start:end])):
                    yield start, end, matches
                    step = length
                    break
            start += step

    def _find_matches(self, key: str, words: tuple[str, ...]) -> list[_Match]:
        folded = [fold(word) for word in words]
        bare = self._language.without_diacritics
        is_bare = "".join(words).isascii()
        if is_bare and all(map(self._inflector.is_common, folded)) and len(words) == 1:
            is_bare = False  # sad is no sąd
        beginning = bare(folded[0])
        matches = []
        for name in self._by_stems[key]:
            if not _may_begin(beginning, bare(name.lower())):
                continue
            variants = self._variants(name)
            if len(variants) != len(words):
                continue
            cases = set(range(len(CASES)))
            for word, ways in zip(folded, variants, strict=True):
                cases &= self._cases(word, ways, is_bare)
            if cases:
                matches.append(_Match(name, frozenset(cases)))
        return matches

    def _cases(self, word: str, ways: Sequence[Forms], is_bare: bool) -> set[int]:
        """People leave out the apostrophe of Steve'a and the hyphen of ZUS-u, or add them."""
        spell = self._language.without_diacritics if is_bare else str
        wanted = _unmarked(word)
        return {
            case
            for forms in ways
            for case, form in enumerate(forms)
            if _unmarked(spell(form)) == wanted
        }

    def _ranked(self, words: Sequence[str], lemma: str, matches: list[_Match]) -> list[str]:
        """Of names that share a form, the model's choice is first, then the one that is written."""
        names = [match.name for match in matches]
        if len(words) == 1 and words[0].islower() and lemma.islower():  # noqa: SIM102
            if self._inflector.is_common(fold(words[0])):  # łodzi is a boat's form, not the city's
                names = [name for name in names if name.islower()]
        written = " ".join(words)
        return sorted(
            names,
            key=lambda name: (
                name != lemma,
                fold(name) != fold(lemma),
                fold(name) != fold(written),
            ),
        )

    def _inside(
        self, given: Split, answered: Split, found: list[tuple[int, int, list[_Match]]]
    ) -> str | None:
        """In a longer phrase a name may be a tail, which stays: biografia Jobsa."""
        if len(given.words) != len(answered.words):
            return None
        words, gaps = list(answered.words), list(answered.gaps)
        applied = False
        for start, end, matches in reversed(found):
            answer = answered.between(start, end)
            if fold(answer) == fold(given.between(start, end)):
                is_governed = any(self._inflector.may_govern(fold(w)) for w in given.words[:start])
                is_quoted = any(gap.strip(" .,") for gap in given.gaps[1 : start + 1])
                if is_governed or is_quoted:
                    continue
                matches = [match for match in matches if match.cases.isdisjoint({0, _GENITIVE})]
            if names := self._ranked(given.words[start:end], answer, matches):
                name = split_words(names[0])
                words[start:end], gaps[start + 1 : end] = name.words, name.gaps[1:-1]
                applied = True
        return Split(words, gaps).text if applied else None


def _may_begin(word: str, name: str) -> bool:
    """A quick test before a name is inflected: no ending reaches far into a word."""
    return word[0] == name[0] or not name[0].isalnum()


def _unmarked(word: str) -> str:
    return word.replace("’", "").replace("-", "")


def _between(given: Split, name: str) -> str:
    """A name with the quotes or brackets that stand around its mention."""
    own = split_words(name)
    before, after = given.gaps[0].lstrip(), given.gaps[-1].rstrip()
    if own.gaps[0] or own.gaps[-1]:
        return name
    return before + name + after
