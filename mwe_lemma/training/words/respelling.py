"""A treebank in normalised spelling, as its writers spelled it and as others might."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial

from rapidfuzz.distance import Levenshtein

from mwe_lemma.training.recipe.words import WordRecipe
from mwe_lemma.training.words.corpus import TrainingSentence
from mwe_lemma.words.treebank import GoldSentence, GoldWord, respelled, written_forms

_VOWELS = "aeiouyàáâäåæèéêëìíîïòóôöøœùúûü"
_RUN = re.compile(f"[{_VOWELS}]+|[^{_VOWELS}]+")
_LEAST_LIKENESS = 0.3  # of a word and its writer's spelling
_SHARE_IN_NORM = 0.3  # of the copies, or the network would respell what needs none
_SHARE_BORROWED = 0.15  # of a writer's choices, from the other dialects
_SHARE_OF_NOUNS_IN_CAPITALS = 0.7  # of the writers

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
    everywhere: _Spellings = defaultdict(Counter)
    for spellings in by_dialect:
        for context, counts in spellings.items():
            everywhere[context].update(counts)
    made = []
    for sentence in [one for one in gold if not one.respelled] * recipe.writers.copies:
        if chance.random() < _SHARE_IN_NORM:
            made.append(sentence._replace(recorded=False))
            continue
        spell: Callable[[str], str]
        if recipe.writers.habits and chance.random() < recipe.writers.habits_share:
            spell, capitals = _by_habits(recipe.writers.habits, chance), False
        else:
            spell = partial(_by_example, chance.choice(by_dialect), everywhere, chance)
            capitals = chance.random() < _SHARE_OF_NOUNS_IN_CAPITALS
        words = [_rewritten(word, spell, capitals) for word in sentence.words]
        made.append(sentence._replace(words=words, recorded=False, respelled=True))
    return made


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
        if sentence.respelled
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


def _by_habits(habits: Mapping[str, Sequence[str]], chance: random.Random) -> Callable[[str], str]:
    """A writer keeps to one of each pattern's spellings."""
    chosen = [chance.choice(spellings) for spellings in habits.values()]
    pattern = re.compile("|".join(f"({pattern})" for pattern in habits))
    return partial(pattern.sub, lambda found: chosen[(found.lastindex or 0) - 1])
