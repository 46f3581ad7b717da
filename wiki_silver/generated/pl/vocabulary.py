"""The words that Polish texts use, by a frequency list: far more than the tagged text has."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from random import Random

import wordfreq

from mwe_lemma.languages.frequencies import frequencies
from mwe_lemma.languages.morphology import Reading, parse_tag
from mwe_lemma.languages.pl import POLISH
from mwe_lemma.languages.pl.diacritics import without_diacritics
from mwe_lemma.languages.pl.sgjp import Sgjp
from wiki_silver.generated.pl.corpus import is_descriptive, is_nation

_LANGUAGES = "en en en en en en en de fr es it cs hu".split()
_FAR_LANGUAGES = "es es it it pt fr de hu fi tr id id ro lt lv sv nl ca sh sk fil".split()
_ENDINGS = "a u y i e ie ze cie zie ce ym im".split()
_PLAINLY_INFLECTED = re.compile(r"(?:[ąęł]|ów|ami|ach|owi|owie|ego|emu|[yi]ch|ej|om|em|ć|ie|ła)$")
_USUAL = 200  # the level of a word that is used once in ten million
_SLACK = 20  # a base form is seldom much rarer than its other cases


class Vocabulary:
    """Base forms by kind, each repeated by its frequency. `loan` is what SGJP doesn't know."""

    def __init__(self, size: int, sgjp: Sgjp) -> None:
        self._levels = frequencies("pl")
        self.words: dict[str, list[str]] = defaultdict(list)
        self._names: dict[str, int] = {}  # the words whose frequency is that of a name alone
        careless = {without_diacritics(word) for word in self._levels if not word.isascii()}
        for word, level in islice(self._levels.items(), size):
            if len(word) < 3 or not word.isalpha():
                continue
            readings, repeats = sgjp.readings(word), min(round(2 ** (level / 100 - 1)), 8)
            if not any(reading.entry[0].islower() for reading in readings):
                self._names[word] = repeats
            if not readings and word not in careless and self._is_base(word):
                self.words["loan"] += [word.capitalize()] * repeats
            found = {(_kind(r), r.lemma) for r in readings if r.lemma.lower() == word}
            for kind, lemma in sorted(found):
                self.words[kind] += [lemma] * (repeats if lemma == word else self._uses(word) or 1)
        self.words["usual noun"] = [
            noun
            for noun in dict.fromkeys(self.words["noun"])
            for _ in range(min(int(3 ** (self._levels.get(noun, 0) / 100 - 3)), 12))
        ]
        self.words["man"] = [
            noun for noun in dict.fromkeys(self.words["usual noun"]) if _names_a_man(noun, sgjp)
        ]
        self.words["woman"] = [
            noun for noun in dict.fromkeys(self.words["noun"]) if _names_a_woman(noun, sgjp)
        ]
        self._foreign = {
            language: [w for w in wordfreq.top_n_list(language, 12_000, "small") if w.isalpha()]
            for language in _LANGUAGES
        }
        self._exotic = [
            word
            for language in _FAR_LANGUAGES
            for word in wordfreq.top_n_list(language, 25_000, "small")[5000::3]
            if 3 < len(word) < 13 and word.isalpha() and word not in self._levels
        ]

    def exotic_name(self, random: Random) -> str:
        """A word that Polish texts never use, as is the name of many a foreign village."""
        return random.choice(self._exotic).capitalize()

    def by_use(self, names: Sequence[str]) -> list[str]:
        """A register's names, of which about half are now those that texts mention."""
        used = [name for name in names for _ in range(self._uses(name.lower()))]
        return [*names, *used * min(len(names) // (len(used) + 1), 8)]

    def declines(self, name: str) -> list[str]:
        """The name's other cases that are in use."""
        return [form for form in POLISH.other_cases(name.lower())[1] if form in self._levels]

    def foreign_words(self, random: Random, count: int) -> list[str]:
        """As in a title, a band's name or a product's."""
        words = self._foreign[random.choice(_LANGUAGES)]
        drawn = (words[int(len(words) * random.random() ** 2.5)] for _ in range(count))
        return [w if n and len(w) < 4 else w.capitalize() for n, w in enumerate(drawn)]

    def _uses(self, name: str) -> int:
        return self._names.get(name, 0)

    def _is_base(self, word: str) -> bool:
        english = frequencies("en").get(word, 0)
        if english >= _USUAL and english >= self._levels[word] - 100:  # Tartu is no genitive
            return True
        stems = (word[: -len(end)] for end in _ENDINGS if word.endswith(end))
        bases = {stem + end for stem in stems if len(stem) > 2 for end in ("", "a", "o", "y")}
        least = self._levels[word] - _SLACK
        inflected = any(self._levels.get(base, 0) > least for base in bases - {word})
        return not inflected and not _PLAINLY_INFLECTED.search(word)


def in_english(names: Sequence[str], most: int) -> list[str]:
    """The names that English texts use, repeated by their frequency: Mark rather than Marek."""
    english = frequencies("en")
    levels = {name: english.get(name.lower(), 0) / 100 for name in names}
    return [
        name for name, level in levels.items() for _ in range(min(int(4 ** (level - 2.5)), most))
    ]


def _names_a_man(noun: str, sgjp: Sgjp) -> bool:
    return any(r.lemma == noun and r.tag == "subst:sg:nom:m1" for r in sgjp.readings(noun))


def _names_a_woman(noun: str, sgjp: Sgjp) -> bool:
    """By the man's word that it is made from: lekarka, dozorczyni, wspólniczka."""
    for ending, of_a_man in (("czka", "k"), ("czyni", "ca"), ("ka", ""), ("tka", "ta")):
        if noun.endswith(ending) and noun.islower():
            man = noun.removesuffix(ending) + of_a_man
            if _names_a_man(man, sgjp):
                return True
    return False


def _kind(reading: Reading) -> str:
    tag = parse_tag(reading.tag)
    if "nom" not in tag.cases or reading.marked:
        return "other"
    if tag.pos == "adj":
        return "adjective" if is_descriptive(reading.lemma) else "other"
    if tag.pos != "subst":
        return "other"
    if "pospolita" in reading.name:
        return "nation" if is_nation(reading.lemma, min(tag.genders)) else "noun"
    if "m1" in tag.genders:
        return "surname" if "nazwisko" in reading.name and "sg" in tag.numbers else "other"
    return "place" if "nazwa_geograficzna" in reading.name else "other"
