"""Sentences whose words are replaced by the morphology's, in the same grammatical form.

A treebank of news has few verbs in the first person, few imperatives and few of a language's
homographs. Tags are in NKJP's notation, as a `Morphology` gives them.
"""

import functools
import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, islice, product
from typing import NamedTuple

from mwe_lemma import languages
from mwe_lemma.languages.frequencies import frequencies
from mwe_lemma.languages.morphology import Morphology, Reading
from mwe_lemma.lexicons.look_up import Entry, Lexicon
from mwe_lemma.training.recipe.words import WordRecipe
from mwe_lemma.training.words.corpus import TrainingSentence
from mwe_lemma.training.words.variants import invented, may_be_new, with_joined_clitics
from mwe_lemma.words.rules import RuleTable, learn_rules
from mwe_lemma.words.treebank import GoldWord

# Not participles and verbal nouns, which the context seldom tells from adjectives and nouns.
_REPLACED = frozenset({"subst", "adj", "fin", "praet", "impt", "inf", "imps", "pcon", "adja"})
_DEVERBAL = ("ger", "ppas", "pact")
_PLACE, _PERSON = "place", "person"
_LONGEST_SENTENCE = 20  # words
_GRAMMATICAL = 400  # a lemma that the treebank has more often, such as "to be", stays
_SHARE_REPLACED, _SHARE_UNLISTED, _SHARE_INVENTED = 0.6, 0.3, 0.1
_SHARE_OF_FOREIGN_NAMES, _SHARE_OF_LOANS = 0.35, 0.08
_HOMOGRAPH_WEIGHT, _ABBREVIATION_WEIGHT = 8, 40
_MINOR = 0.25  # a lemma with less of its form's occurrences is drowned out by the others
_SHARE_OF_COMMON_NAMES = 0.25
_FORMS_FOR_RULES = 150_000

_Slot = tuple[str, str]  # a kind of name or "", and a tag


class Generated(NamedTuple):
    sentences: list[TrainingSentence]
    rules: list[RuleTable]
    unlisted: frozenset[str]  # forms in lower case that the lexicon is to pretend not to have


class WithGaps(NamedTuple):
    """A lexicon less some forms, so that real words stand in for those that it lacks."""

    lexicon: Lexicon
    unlisted: frozenset[str]

    def entries(self, form: str) -> Sequence[Entry]:
        return () if form.lower() in self.unlisted else self.lexicon.entries(form)

    def lemma_classes(self, lemmas: Sequence[str]) -> list[str]:
        return self.lexicon.lemma_classes(lemmas)


class _Filler(NamedTuple):
    form: str
    lemma: str
    tag: str


def generate(
    recipe: WordRecipe, gold: Sequence[TrainingSentence], seen: Mapping[str, Sequence[Entry]]
) -> Generated:
    if not recipe.generated:
        return Generated([], [], frozenset())
    language, chance = languages.find(recipe.language), random.Random(recipe.seed)
    morphology = language.morphology(needed_for="generating words")
    if morphology is None:
        raise ValueError(f"`generated` needs a morphology, and {language.name} has none")
    vocabulary = dict(islice(language.frequencies().items(), recipe.generated.vocabulary))
    pool = _Pool(morphology, vocabulary, seen, chance)
    frames = with_joined_clitics(gold) if recipe.join_clitics else gold
    sentences = [
        frame._replace(words=pool.fill(frame.words), recorded=False)
        for frame in _draw_frames(frames, recipe.generated.sentences, chance)
    ]
    known = {form.lower() for form in seen}
    words = [word for sentence in sentences for word in sentence.words]
    known |= {word.form.lower() for word in words if not may_be_new(word)}
    new = sorted({word.form.lower() for word in words} - known)
    unlisted = frozenset(form for form in new if chance.random() < _SHARE_UNLISTED)
    return Generated(sentences, [learn_rules(dict.fromkeys(pool.pairs(), 0.5))], unlisted)


def _draw_frames(
    sentences: Sequence[TrainingSentence], count: int, chance: random.Random
) -> list[TrainingSentence]:
    """Short sentences, and above all those whose first word or verb is of a rare kind."""
    short = [sentence for sentence in sentences if 2 < len(sentence.words) <= _LONGEST_SENTENCE]
    kinds = [_kinds(sentence.words) for sentence in short]
    counts = Counter(kind for found in kinds for kind in found)
    weights = [max((1 / math.sqrt(counts[k] + 200) for k in found), default=0) for found in kinds]
    return chance.choices(short, weights, k=count)


def _kinds(words: Sequence[GoldWord]) -> set[tuple[str, bool]]:
    return {
        (word.tag if word.pos == "VERB" or not place else "", place == 0)
        for place, word in enumerate(words)
        if _part_of_speech(word.tag) in _REPLACED
    }


class _Pool:
    """The forms of the words in use, by the slots that they fit."""

    def __init__(
        self,
        morphology: Morphology,
        vocabulary: Mapping[str, int],
        seen: Mapping[str, Sequence[Entry]],
        chance: random.Random,
    ) -> None:
        self._morphology, self._seen, self._chance = morphology, seen, chance
        self._counts: Counter[str] = Counter()
        for entries in seen.values():
            for entry in entries:
                self._counts[entry.lemma] += entry.weight
        self._foreign = _foreign_words(morphology, vocabulary)
        self._foreign_by_ending: dict[str, list[str]] = defaultdict(list)
        for word in self._foreign:
            self._foreign_by_ending[word[-2:]].append(word)
        self._fillers: dict[_Slot, list[_Filler]] = defaultdict(list)
        self._pairs: list[tuple[str, str]] = []
        weights: dict[_Slot, list[float]] = defaultdict(list)
        for entry_name, level in _entries_in_use(morphology, vocabulary).items():
            for form, reading in self._forms(entry_name):
                self._pairs.append((form, reading.lemma))
                # The fourth root of the frequency, so that most draws are of rare words.
                weight = 10 ** (level / 400) * self._interest(form, reading.lemma)
                for slot, tag in _slots(reading):
                    self._fillers[slot].append(_Filler(form, reading.lemma, tag))
                    weights[slot].append(weight)
        self._totals = {slot: list(accumulate(found)) for slot, found in weights.items()}
        self._common_names = self._names_like_common_words(vocabulary)

    def _forms(self, entry: str) -> list[tuple[str, Reading]]:
        """None of a common word that is mostly a name, and so owes its frequency to that."""
        lemma = entry.partition(":")[0]
        is_name = self._counts[lemma.capitalize()] > 10 + 3 * self._counts[lemma]
        if is_name or self._counts[lemma] > _GRAMMATICAL:
            return []
        return [
            (form, reading)
            for form, reading in self._morphology.forms(entry)
            if not reading.marked and (reading.tag.startswith("cond") or _is_replaced(reading.tag))
        ]

    def _interest(self, form: str, lemma: str) -> int:
        """A form that the treebank has mostly as another word teaches to mind the context."""
        entries = [*self._seen.get(form.lower(), ()), *self._seen.get(form.capitalize(), ())]
        own = sum(entry.weight for entry in entries if entry.lemma == lemma)
        if own >= _MINOR * sum(entry.weight for entry in entries):
            return 1
        is_abbreviation = entries[0].tag.startswith("brev")  # ul is a beehive too
        return _ABBREVIATION_WEIGHT if is_abbreviation else _HOMOGRAPH_WEIGHT

    def _names_like_common_words(self, vocabulary: Mapping[str, int]) -> dict[_Slot, list[_Filler]]:
        """Rabat and Ogórek, but no form that the treebank has with a capital as a common word."""
        fillers: dict[_Slot, list[_Filler]] = defaultdict(list)
        for word in vocabulary:
            readings, form = self._morphology.readings(word), word.capitalize()
            if not any(reading.is_common for reading in readings):
                continue
            if any(entry.lemma.islower() for entry in self._seen.get(form, ())):
                continue
            for reading in readings:
                if reading.tag.startswith("subst") and _kind(reading):
                    for slot, tag in _slots(reading):
                        fillers[slot].append(_Filler(form, reading.lemma, tag))
        return fillers

    def pairs(self) -> list[tuple[str, str]]:
        return self._chance.sample(self._pairs, min(len(self._pairs), _FORMS_FOR_RULES))

    def fill(self, words: Sequence[GoldWord]) -> list[GoldWord]:
        filled = []
        for place, word in enumerate(words):
            after_preposition = place > 0 and words[place - 1].pos == "ADP"
            slot = self._slot(word, after_preposition)
            share = 1.0 if slot[0] or not place else _SHARE_REPLACED
            if place and word.lemma.islower() and not word.form.islower():
                share = 0.0  # few words are apt to stand in an institution's name
            is_replaced = slot in self._fillers and self._chance.random() < share
            # Only after another word does a capital show that it is a name.
            may_be_common = slot[0] and place > 0 and words[place - 1].form.isalpha()
            names = self._common_names.get(slot) if may_be_common else None
            if names and self._chance.random() < _SHARE_OF_COMMON_NAMES:
                form, lemma, tag = self._chance.choice(names)
                filled.append(word._replace(form=form, lemma=lemma, tag=tag))
            else:
                filled.append(self._replaced(word, slot) if is_replaced else word)
        return filled

    def _slot(self, word: GoldWord, after_preposition: bool) -> _Slot:
        if word.lemma.islower():
            return "", word.tag if self._counts[word.lemma] <= _GRAMMATICAL else ""
        if not word.tag.startswith("subst") or not word.lemma.istitle():
            return "", ""
        readings = self._morphology.readings(word.form.lower())
        kinds = {_kind(reading) for reading in readings if reading.lemma == word.lemma}
        _, _, case, gender, *_ = word.tag.split(":")
        if _PLACE in kinds and gender != "m1":
            # Nothing agrees with a place after a preposition, so any gender and number will do.
            return _PLACE, case if after_preposition else word.tag
        return (_PERSON, word.tag) if gender == "m1" or _PERSON in kinds else ("", "")

    def _replaced(self, word: GoldWord, slot: _Slot) -> GoldWord:
        chance = self._chance
        filler, other = chance.choices(self._fillers[slot], cum_weights=self._totals[slot], k=2)
        if self._is_undecidable(filler):
            return word
        share_foreign = _SHARE_OF_FOREIGN_NAMES if slot[0] else _SHARE_OF_LOANS
        is_foreign = word.pos == "NOUN" and may_be_new(word) and chance.random() < share_foreign
        if is_foreign:
            filler = self._foreign_like(filler)
        form = filler.form if word.form.islower() else filler.form[0].upper() + filler.form[1:]
        new = word._replace(form=form, lemma=filler.lemma, tag=filler.tag)
        is_invented = not is_foreign and chance.random() < _SHARE_INVENTED
        return invented(new, other.lemma[:4]) if is_invented else new

    def _foreign_like(self, filler: _Filler) -> _Filler:
        """A foreign word that inflects as the filler does or, unless it names a man, not at all."""
        stem, ending = filler.lemma[:-2], filler.lemma[-2:]
        alike = self._foreign_by_ending.get(ending)
        if self._foreign and ":m1" not in filler.tag and self._chance.random() < 0.5:
            form = lemma = self._chance.choice(self._foreign)
        elif alike and filler.form.startswith(stem):
            lemma = self._chance.choice(alike)
            form = lemma[:-2] + filler.form[len(stem) :]
        else:
            return filler
        return _Filler(form, lemma if filler.lemma.islower() else lemma.capitalize(), filler.tag)

    def _is_undecidable(self, filler: _Filler) -> bool:
        """Only the treebank may teach what no context shows."""
        return any(
            reading.tag.startswith(_DEVERBAL)
            or (
                reading.lemma.islower() == filler.lemma.islower()
                and reading.lemma != filler.lemma
                and self._counts[reading.lemma] > self._counts[filler.lemma]
                and filler.tag in _tags(reading.tag)
            )
            for reading in self._morphology.readings(filler.form.lower())
        )


def _entries_in_use(morphology: Morphology, vocabulary: Mapping[str, int]) -> dict[str, int]:
    """Each with the level of its most frequent form that no other word has.

    A name counts only if it is no common word as well.
    """
    levels: dict[str, int] = {}
    for word, level in vocabulary.items():
        readings = [reading for reading in morphology.readings(word) if not reading.marked]
        meant = [reading for reading in readings if reading.is_common] or readings
        if len({reading.lemma for reading in meant}) == 1:
            for reading in meant:
                levels.setdefault(reading.entry, level)
    return levels


def _foreign_words(morphology: Morphology, vocabulary: Mapping[str, int]) -> list[str]:
    """Words in use that the morphology lacks, and that English uses hardly less: names, loans."""
    english = frequencies("en")
    return [
        word
        for word, level in vocabulary.items()
        if len(word) > 3
        and word.isalpha()
        and english.get(word, 0) > level - 30
        and not morphology.readings(word)
    ]


def _part_of_speech(tag: str) -> str:
    return tag.partition(":")[0]


def _is_replaced(tag: str) -> bool:
    return _part_of_speech(tag) in _REPLACED


def _kind(reading: Reading) -> str:
    if "geograficzna" in reading.name:
        return _PLACE
    return _PERSON if "nazwisko" in reading.name or "imię" in reading.name else ""


def _slots(reading: Reading) -> Iterator[tuple[_Slot, str]]:
    """Each with the tag that the form has there."""
    kind = "" if reading.lemma.islower() else _kind(reading)
    if not kind and not reading.lemma.islower():
        return
    for tag in _tags(reading.tag):
        yield (kind, tag), tag
        if kind == _PLACE:
            yield (kind, tag.split(":")[2]), tag


@functools.cache
def _tags(packed: str) -> list[str]:
    """The treebank's tags. A past or conditional form has no person there: that is a clitic's."""
    pos, *fields = packed.split(":")
    if pos in ("praet", "cond"):
        aspects = next(field for field in fields if field.endswith("perf"))
        pos, fields = "praet", [*fields[:2], aspects]
    elif pos == "subst":
        fields = fields[:3]
    return [":".join(tag) for tag in product([pos], *(field.split(".") for field in fields))]
