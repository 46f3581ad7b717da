"""Keeping wrong and held-out rows out of the training gold.

A network memorises a form's few rows, so two wrong ones can spoil a frequent name.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import starmap

from mwe_lemma.languages import Language
from mwe_lemma.languages.frequencies import frequencies
from mwe_lemma.languages.morphology import Morphology, parse_tag
from mwe_lemma.languages.word_lists import OBLIQUE, WordLists
from mwe_lemma.text.mentions import Example
from mwe_lemma.text.spelling import clean, fold
from mwe_lemma.text.split import split_words
from poleval.split import lemma_key
from poleval.streets import follows_street_word

_LEAST_SHARE = 0.2  # of a form's rows
_USUAL_IN_ENGLISH = 250  # a level of `frequencies`
_FREQUENT = 330  # the nominative of a rarer form may be in no list
_TEN_TIMES = 100  # in those levels


def without_held_out(
    examples: Sequence[Example], held_out: Sequence[Example], *, forms_too: bool
) -> list[Example]:
    """Were a held-out lemma's forms kept, only their rows with a wrong lemma would be left."""
    lemmas = {lemma_key(example.lemma) for example in held_out}
    forms: set[str] = set()
    if forms_too:
        of_lemmas = [*held_out, *(e for e in examples if lemma_key(e.lemma) in lemmas)]
        forms = lemmas | {lemma_key(example.mention.phrase) for example in of_lemmas}
    return [
        example
        for example in examples
        if lemma_key(example.lemma) not in lemmas and lemma_key(example.mention.phrase) not in forms
    ]


def without_outvoted(examples: Sequence[Example]) -> list[Example]:
    """A street's name votes apart from the person or the adjective that it is."""

    def form(example: Example) -> tuple[str, bool]:
        return lemma_key(example.mention.phrase), follows_street_word(example.mention.left)

    rows = Counter(map(form, examples))
    votes = Counter((form(example), lemma_key(example.lemma)) for example in examples)
    return [
        e for e in examples if votes[form(e), lemma_key(e.lemma)] >= _LEAST_SHARE * rows[form(e)]
    ]


def without_contradicted(examples: Sequence[Example], language: Language) -> list[Example]:
    if (morphology := language.morphology()) is None:
        return list(examples)
    return [example for example in examples if not _is_contradicted(example, language, morphology)]


def without_oblique(
    examples: Sequence[Example], nominatives: WordLists, language: Language
) -> list[Example]:
    """`without_contradicted` for a language whose dictionary only marks the word lists."""
    levels, pairs = language.levels(), list(map(word_pairs, examples))
    # The dictionary takes some names for inflected words, so the gold must show it too.
    inflected = {form for own in pairs for form, lemma in own[:1] if form != lemma}

    def is_oblique(head: str) -> bool:
        return head in inflected and nominatives.marks(head) == OBLIQUE

    def is_misspelled(form: str, lemma: str) -> bool:
        is_word = nominatives.marks(lemma) or levels.of(lemma)
        return not is_word and bool(nominatives.marks(form)) and levels.of(form) >= _FREQUENT

    return [
        example
        for example, own in zip(examples, pairs, strict=True)
        if not own or not (is_oblique(own[0][1]) or any(starmap(is_misspelled, own)))
    ]


def word_pairs(example: Example) -> list[tuple[str, str]]:
    """Each folded word with its lemma's, if the phrase and the lemma have as many."""
    forms = split_words(fold(clean(example.mention.phrase))).words
    lemmas = split_words(fold(clean(example.lemma))).words
    return list(zip(forms, lemmas, strict=True)) if len(forms) == len(lemmas) else []


def _is_contradicted(example: Example, language: Language, morphology: Morphology) -> bool:
    """Whether the dictionary shows the lemma to be inflected (Kalkuty) or misspelled (Kościoł).

    So is a common phrase that changes its number or gains a capital, as most of the gold's don't.
    """
    phrase = split_words(clean(example.mention.phrase))
    lemma = split_words(clean(example.lemma))
    if not phrase.words or len(phrase.words) != len(lemma.words):
        return False
    pairs = [(fold(old), fold(new)) for old, new in zip(phrase.words, lemma.words, strict=True)]
    if any(old != new and _is_misspelled(old, new, language, morphology) for old, new in pairs):
        return True
    head, heads_lemma = pairs[0]
    if phrase.words[0].islower() and any(
        reading.is_common for reading in morphology.readings(head)
    ):
        gains_capital = lemma.words[0][0].isupper()
        if gains_capital or (len(pairs) > 1 and _changes_number(head, heads_lemma, morphology)):
            return True
    is_english = frequencies("en").get(head, 0) >= _USUAL_IN_ENGLISH
    grammar = language.grammar(phrase.words[0], morphology.readings(head), is_english)
    left = example.mention.left + phrase.gaps[0]
    right = " ".join(phrase.words[1:]) + example.mention.right
    return head == heads_lemma and language.head_must_change(left, right, [grammar])


def _changes_number(form: str, lemma: str, morphology: Morphology) -> bool:
    def numbers(word: str) -> set[str]:
        tags = [parse_tag(reading.tag) for reading in morphology.readings(word)]
        return {number for tag in tags for number in tag.numbers}

    nominatives = {text for r in morphology.readings(form) for text, _ in morphology.nominatives(r)}
    return numbers(form) == {"pl"} and "sg" in numbers(lemma) and lemma not in nominatives


def _is_misspelled(form: str, lemma: str, language: Language, morphology: Morphology) -> bool:
    """A lemma that is no nominative, where a far more frequent one is at hand."""
    if any("nom" in parse_tag(reading.tag).cases for reading in morphology.readings(lemma)):
        return False
    levels = language.frequencies()
    declined = [reading for reading in morphology.readings(form) if parse_tag(reading.tag).cases]
    nominatives = [
        text.lower() for reading in declined for text, _ in morphology.nominatives(reading)
    ]
    best = max((levels.get(text, 0) for text in nominatives), default=0)
    return best > max(levels.get(lemma, 0), frequencies("en").get(lemma, 0)) + _TEN_TIMES
