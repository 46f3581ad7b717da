"""The dictionary's words, drawn by their frequency, and words that no dictionary has."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from random import Random
from typing import Generic, TypeVar

from mwe_lemma.languages.frequencies import frequencies
from wiki_silver.generated.any_language.analogy import is_like_a_case
from wiki_silver.generated.any_language.dictionary import Dictionary
from wiki_silver.generated.any_language.lexemes import Agreement, Lexeme
from wiki_silver.generated.any_language.parts import Word
from wiki_silver.generated.any_language.tags import MODIFIERS, NAMES, Kind

_UNLISTED = 60  # the level of a form that the frequency list lacks
_TEMPER = 0.62  # a word ten times as frequent is drawn about four times as often
_PLACE_STEEPNESS = 1.25  # a few countries and cities make up most mentions of places
_FIXED_HANDICAP = 70  # levels; all of an indeclinable word's uses fall to its one form
_HIGHEST_FIXED = 330  # above it, the uses are those of another word that is spelled the same
_DOUBTFUL_HANDICAP = 40
# A stem that changes as few others do, as in Київ and Києва, is learned from its own word alone.
_FEW, _IRREGULAR_BONUS = 40, 70
_KEPT = 3  # letters of a stem, which decide how it declines
_COMMONEST_ENGLISH = 480  # level
_LEMMA_SHARE = 0.7  # of the forms that end so, for a lone word to be taken as a lemma
_LIKELIEST = 0.75
_SAMPLE = 50_000  # lexemes

T = TypeVar("T")


class Pool(Generic[T]):
    def __init__(self, leveled: Iterable[tuple[T, float]]) -> None:
        pairs = list(leveled)
        self.items = [item for item, _ in pairs]
        self._weights = list(accumulate(10 ** (_TEMPER * level / 100) for _, level in pairs))

    def __len__(self) -> int:
        return len(self.items)

    def draw(self, random: Random) -> T:
        place = bisect(self._weights, random.random() * self._weights[-1])
        return self.items[min(place, len(self.items) - 1)]


def mean_level(stem: str, endings: Sequence[str], levels: Mapping[str, int]) -> float:
    """The mean keeps a rare name from the level of a frequent word that shares a form with it."""
    level = sum([levels.get(stem + ending, _UNLISTED) for ending in endings]) / len(endings)
    if len(endings) > 1:
        return level
    return min(level - _FIXED_HANDICAP, _HIGHEST_FIXED) if len(stem) > 2 else 0


class Vocabulary:
    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self._nouns: dict[Kind, list[tuple[Word, float]]] = defaultdict(list)
        self._pools: dict[tuple[Kind, str, str, bool | None], Pool[Word]] = {}
        modifiers: dict[Kind, list[tuple[Lexeme, float]]] = {kind: [] for kind in MODIFIERS}
        members = Counter(lexeme.paradigm for lexeme in dictionary.lexemes)
        for lexeme in dictionary.lexemes:
            stem, paradigm = lexeme
            if paradigm.kind in MODIFIERS:
                level = mean_level(stem, paradigm.all_endings, dictionary.levels)
                modifiers[paradigm.kind].append((lexeme, level))
                continue
            for agreement in paradigm.agreements:
                level = mean_level(stem, paradigm.distinct_endings(agreement), dictionary.levels)
                if lexeme in dictionary.doubtful:
                    level -= _DOUBTFUL_HANDICAP
                elif members[paradigm] < _FEW and len(paradigm.lemma_ending) > 1:
                    level += _IRREGULAR_BONUS
                if paradigm.kind == Kind.PLACE:
                    level *= _PLACE_STEEPNESS
                self._nouns[paradigm.kind].append((Word.of(lexeme, agreement), level))
        self.modifiers = {kind: Pool(leveled) for kind, leveled in modifiers.items()}
        self._stems = [word.stem for kind in NAMES for word, _ in self._nouns[kind]] or [
            lexeme.stem for lexeme in dictionary.lexemes
        ]
        self.latin, self.lone = self._unknown_words()

    def nouns(
        self, kind: Kind, number: str = "", gender: str = "", animate: bool | None = None
    ) -> Pool[Word]:
        key = kind, number, gender, animate
        if key not in self._pools:
            self._pools[key] = Pool(
                (word, level)
                for word, level in self._nouns[kind]
                if number in ("", word.agreement.number)
                and gender in ("", word.agreement.gender)
                and animate in (None, word.agreement.animate)
            )
        return self._pools[key]

    def modifier(
        self, random: Random, agreement: Agreement, kind: Kind = Kind.ADJECTIVE
    ) -> Word | None:
        if not (pool := self.modifiers[kind]):
            return None
        word = Word.of(pool.draw(random), agreement)
        return word if word.endings else None

    def invented(self, random: Random, word: Word) -> Word:
        """With the start of another stem: it declines like the word, and nobody has listed it."""
        if len(end := word.stem[-_KEPT:]) < _KEPT:
            return word
        for _ in range(5):
            other = random.choice(self._stems)
            if (cut := other.rfind(end[0], 2, 8)) > 0:
                return word._replace(stem=other[:cut] + end)
        return word._replace(stem=other[:2] + word.stem[1:])

    def by_analogy(self, random: Random, lemma: str, kind: Kind, gender: str = "") -> Word | None:
        """Mostly in the likeliest way, but writers differ over a foreign name."""
        word = None
        for lexeme in self._dictionary.analogy.lexemes(lemma):
            paradigm = lexeme.paradigm
            if paradigm.kind == kind and gender in ("", paradigm.gender) and lexeme.stem:
                word = Word.of(lexeme, paradigm.agreements[0])
                if random.random() < _LIKELIEST:
                    break
        return word

    def _unknown_words(self) -> tuple[Pool[str], Pool[str]]:
        """Of the listed words that have no lexeme: the English ones, and those like names.

        A name that is only ever met in one form is most likely in the nominative.
        """
        levels, known = self._dictionary.levels, self._dictionary.forms
        forms, lemmas = Counter[str](), Counter[str]()
        for lexeme in self._dictionary.lexemes[:: len(self._dictionary.lexemes) // _SAMPLE + 1]:
            forms.update([form[-2:] for form in lexeme.forms])
            if lexeme.paradigm.kind not in MODIFIERS:
                lemmas[lexeme.lemma[-2:]] += 1
        english = frequencies("en")
        latin, lone = [], []
        for word, level in levels.items():
            if len(word) < 3 or not word.isalpha():
                continue
            is_english = word.isascii() and level - 60 < english.get(word, 0) < _COMMONEST_ENGLISH
            if is_english and (word not in known or english[word] > level):
                latin.append((word, level))
            ending = word[-2:]
            is_like_lemma = is_english or lemmas[ending] >= _LEMMA_SHARE * forms[ending]
            is_like_lemma = is_like_lemma and not is_like_a_case(word, levels)
            if is_like_lemma and lemmas[ending] and word not in known:
                lone.append((word, level))
        return Pool(latin), Pool(lone)
