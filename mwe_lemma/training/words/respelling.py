"""A treebank in normalised spelling, as its writers spelled it and as others might."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import cycle

from rapidfuzz.distance import Levenshtein

from mwe_lemma.training.recipe.words import WordRecipe, Writers
from mwe_lemma.training.words.corpus import TrainingSentence
from mwe_lemma.words.treebank import GoldSentence, GoldWord, respelled, written_forms

_VOWELS = "aeiouyàáâäåæèéêëìíîïòóôöøœùúûü"
_RUN = re.compile(f"[{_VOWELS}]+|[^{_VOWELS}]+")
_LEAST_LIKENESS = 0.3  # of a word and its writer's spelling
_SHARE_IN_NORM = 0.3  # of the copies, or the network would respell what needs none
_SHARE_BORROWED = 0.15  # of a writer's choices, from the other dialects
_SHARE_OF_NOUNS_IN_CAPITALS = 0.7  # of the writers
_INVENTED_CLASSES = ("NOUN", "PROPN", "VERB", "ADJ")
_RUNS_OF_ENDING = 3
_HE = frozenset({"Case=Nom", "Gender=Masc", "Number=Sing", "Person=3", "PronType=Prs"})
_SHARE_NAMED = 0.6  # of "he", beside that of the rare words that are invented

_Context = tuple[str, str]  # a run of vowels or of consonants, and where it stands
_Spellings = dict[_Context, Counter[str]]


def as_written(sentence: GoldSentence, comment: str) -> list[GoldWord] | None:
    """Where the comment doesn't align word for word, the words that it has are respelled."""
    if whole := respelled(sentence, comment):
        return whole.words
    forms = written_forms(sentence, comment)
    if not forms:
        return None
    found = dict(_aligned([word.form.lower() for word in sentence.words], forms))
    return [w._replace(form=found.get(place, w.form)) for place, w in enumerate(sentence.words)]


def _aligned(words: Sequence[str], forms: Sequence[str]) -> tuple[tuple[int, str], ...]:
    """The places of words, each with its form, in the order that makes them most alike."""
    Alignment = tuple[float, tuple[tuple[int, str], ...]]
    best: list[Alignment] = [(0.0, ())] * (len(forms) + 1)  # with each number of the forms
    for place, word in enumerate(words):
        row = best[:1]
        for number, form in enumerate(forms):
            likeness = Levenshtein.normalized_similarity(word, form.lower())
            total, pairs = best[number]
            paired = total + likeness - _LEAST_LIKENESS, (*pairs, (place, form))
            row.append(max(row[-1], best[number + 1], paired))
        best = row
    return best[-1][1]


def respellings(recipe: WordRecipe, gold: Sequence[TrainingSentence]) -> list[TrainingSentence]:
    """Copies of the normalised sentences, each by an imagined writer."""
    if not recipe.writers:
        return []
    chance = random.Random(recipe.seed)
    by_dialect = _learn(gold)
    if not by_dialect:
        raise ValueError(f"`writers` needs sentences with the comment {recipe.respelling}")
    everywhere: _Spellings = defaultdict(Counter)
    for spellings in by_dialect:
        for context, counts in spellings.items():
            everywhere[context].update(counts)
    normalised = [one for one in gold if not one.respelled]
    inventor = _Inventor(normalised, recipe.writers.invented_share, chance)
    made = []
    for sentence in normalised * recipe.writers.copies:
        sentence = sentence._replace(words=[*map(inventor.varied, sentence.words)])
        if chance.random() < _SHARE_IN_NORM:
            made.append(sentence._replace(recorded=False))
            continue
        spell: Callable[[str], str]
        if recipe.writers.habits and chance.random() < recipe.writers.habits_share:
            spell, capitals = _by_habits(recipe.writers, chance), False
        else:
            spell = partial(_by_example, chance.choice(by_dialect), everywhere, chance)
            capitals = chance.random() < _SHARE_OF_NOUNS_IN_CAPITALS
        words = [_rewritten(word, spell, capitals) for word in sentence.words]
        made.append(sentence._replace(words=words, recorded=False, respelled=True))
    return made


class _Inventor:
    """A small treebank's rare words stand in for new ones only until they are learned by heart."""

    def __init__(
        self, sentences: Sequence[TrainingSentence], share: float, chance: random.Random
    ) -> None:
        self._share, self._chance = share, chance
        folds: dict[str, set[int]] = defaultdict(set)
        for sentence in sentences:
            for word in sentence.words:
                if word.pos in _INVENTED_CLASSES and word.lemma.isalpha():
                    folds[word.lemma].add(sentence.fold)
        self._rare = {lemma for lemma, found in folds.items() if len(found) == 1}
        self._names = [w for s in sentences for w in s.words if w.pos == "PROPN"]
        self._runs: dict[tuple[bool, str], list[str]] = defaultdict(list)
        for lemma in folds:
            for _, (run, where) in _contexts(lemma.lower()):
                self._runs[run[0] in _VOWELS, where].append(run)

    def varied(self, word: GoldWord) -> GoldWord:
        """Some runs of its stem are another word's: skåpe of skåp may become blåpe of blåp."""
        is_he = word.pos == "PRON" and _HE.issubset(word.tag.split("|"))
        if is_he and self._names and self._chance.random() < _SHARE_NAMED * self._share:
            word = self._chance.choice(self._names)  # or nouns with capitals would drown them out
        if word.lemma not in self._rare or self._chance.random() >= self._share:
            return word
        form, lemma = word.form.lower(), word.lemma.lower()
        runs = [wide for _, wide in _contexts(lemma)]
        stem = runs[: min(max(2, len(runs) - _RUNS_OF_ENDING), len(runs) - 1)]
        old = new = ""
        for (run, where), own in zip(stem, _RUN.findall(form), strict=False):
            if run != own:
                break
            others = self._runs[run[0] in _VOWELS, where]
            old += run
            new += self._chance.choice(others) if self._chance.random() < 0.5 else run
        return word._replace(
            form=_with_start(word.form, old, new), lemma=_with_start(word.lemma, old, new)
        )


def _with_start(word: str, old: str, new: str) -> str:
    changed = new + word[len(old) :]
    return changed.capitalize() if word[0].isupper() else changed


def _rewritten(word: GoldWord, spell: Callable[[str], str], capital_nouns: bool) -> GoldWord:
    if not word.form.isalpha() or word.pos in ("PROPN", "X"):
        return word
    form = spell(word.form.lower()) or word.form
    has_capital = word.form[0].isupper() or (capital_nouns and word.pos == "NOUN")
    return word._replace(form=form.capitalize() if has_capital else form)


def _learn(gold: Sequence[TrainingSentence]) -> list[_Spellings]:
    """For each dialect, how many distinct words spell each run in each way."""
    pairs = dict.fromkeys(
        (sentence.dialect, normal.lower(), word.form.lower())
        for sentence in gold
        if sentence.normalised
        for normal, word in zip(sentence.normalised, sentence.words, strict=True)
        if normal.isalpha()
    )
    learned: dict[str | None, _Spellings] = defaultdict(lambda: defaultdict(Counter))
    for dialect, normal, written in pairs:
        for contexts, run in _paired_runs(normal, written):
            for context in contexts:
                learned[dialect][context][run] += 1
    return list(learned.values())


def _paired_runs(normal: str, written: str) -> Iterable[tuple[tuple[_Context, ...], str]]:
    """A last vowel may be dropped. Words that differ more in their build teach nothing."""
    contexts, runs = list(_contexts(normal)), _RUN.findall(written)
    if len(runs) == len(contexts) - 1 and normal[-1] in _VOWELS:
        runs.append("")
    if len(runs) != len(contexts) or (normal[0] in _VOWELS) != (written[0] in _VOWELS):
        return []
    return zip(contexts, runs, strict=True)


def _contexts(word: str) -> Iterator[tuple[_Context, ...]]:
    """For each run, its narrow context and its wide one."""
    runs = _RUN.findall(word)
    for place, run in enumerate(runs):
        where = f"{place == 0} {min(len(runs) - 1 - place, 2)}"
        before, after = "".join(runs[:place]), "".join(runs[place + 1 :])
        if run[0] in _VOWELS:
            where += f" {any(letter in _VOWELS for letter in before)}"  # mostly unstressed, if so
        yield (run, f"{where} {before[-1:]} {after[:1]}"), (run, where)


def _by_example(own: _Spellings, everywhere: _Spellings, chance: random.Random, word: str) -> str:
    runs = []
    for narrow, wide in _contexts(word):
        spellings = everywhere if chance.random() < _SHARE_BORROWED else own
        counts = spellings.get(narrow) or spellings.get(wide) or everywhere.get(wide)
        runs += chance.choices(list(counts), list(counts.values())) if counts else [wide[0]]
    return "".join(runs)


def _by_habits(writers: Writers, chance: random.Random) -> Callable[[str], str]:
    """A writer keeps to one of each pattern's spellings, and of each word's."""
    chosen = [chance.choice(spellings) for spellings in writers.habits.values()]
    words = {word: chance.choice(others) for word, others in writers.words.items()}
    pattern = re.compile("|".join(f"({pattern})" for pattern in writers.habits))
    respell = partial(pattern.sub, lambda found: chosen[(found.lastindex or 0) - 1])
    return lambda word: words.get(word) or respell(word)


def dialect_words(writers: Writers, gold: Sequence[TrainingSentence]) -> list[TrainingSentence]:
    """The writers' own words, as entries: no rule would find that met is mid. No stage reads them.

    Each occurrence of a word stands for the next of its spellings.
    """
    spellings = {word: cycle(others) for word, others in writers.words.items()}
    made = []
    for sentence in gold:
        listed = [word for word in sentence.words if word.form.lower() in spellings]
        if listed and not sentence.respelled:
            words = [word._replace(form=next(spellings[word.form.lower()])) for word in listed]
            made.append(sentence._replace(words=words, data="entries", respelled=True))
    return made
