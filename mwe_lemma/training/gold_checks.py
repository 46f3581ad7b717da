"""Keeping wrong and held-out rows out of the training gold.

A network memorises a form's few rows, so two wrong ones can spoil a frequent name.
"""

from collections import Counter
from collections.abc import Sequence

from mwe_lemma.languages.frequencies import frequencies
from mwe_lemma.languages.morphology import parse_tag
from mwe_lemma.languages.pl import agreement
from mwe_lemma.languages.pl.sgjp import Sgjp
from mwe_lemma.text.mentions import Example
from mwe_lemma.text.spelling import clean, fold
from mwe_lemma.text.split import split_words
from poleval.split import lemma_key
from poleval.streets import follows_street_word

_LEAST_SHARE = 0.2  # of a form's rows
_USUAL_IN_ENGLISH = 250  # a level of `frequencies`
_TEN_TIMES = 100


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


def is_contradicted(example: Example, sgjp: Sgjp) -> bool:
    """Whether SGJP shows the lemma to be left inflected (Kalkuty) or misspelled (Kościoł).

    So is a common phrase that changes its number or gains a capital, as most of the gold's don't.
    """
    phrase = split_words(clean(example.mention.phrase))
    lemma = split_words(clean(example.lemma))
    if not phrase.words or len(phrase.words) != len(lemma.words):
        return False
    pairs = [(fold(old), fold(new)) for old, new in zip(phrase.words, lemma.words, strict=True)]
    if any(old != new and _is_misspelled(old, new, sgjp) for old, new in pairs):
        return True
    head, heads_lemma = pairs[0]
    if phrase.words[0].islower() and any(reading.is_common for reading in sgjp.readings(head)):
        gains_capital = lemma.words[0][0].isupper()
        if gains_capital or (len(pairs) > 1 and _changes_number(head, heads_lemma, sgjp)):
            return True
    is_english = frequencies("en").get(head, 0) >= _USUAL_IN_ENGLISH
    grammar = agreement.grammar(phrase.words[0], sgjp.readings(head), is_english)
    left = example.mention.left + phrase.gaps[0]
    right = " ".join(phrase.words[1:]) + example.mention.right
    return head == heads_lemma and agreement.head_must_change(left, right, [grammar])


def _changes_number(form: str, lemma: str, sgjp: Sgjp) -> bool:
    old, new = (
        {number for reading in sgjp.readings(word) for number in parse_tag(reading.tag).numbers}
        for word in (form, lemma)
    )
    nominatives = {text for r in sgjp.readings(form) for text, _ in sgjp.nominatives(r)}
    return old == {"pl"} and "sg" in new and lemma not in nominatives


def _is_misspelled(form: str, lemma: str, sgjp: Sgjp) -> bool:
    """A lemma that is no nominative, where a far more frequent one is at hand."""
    if any("nom" in parse_tag(reading.tag).cases for reading in sgjp.readings(lemma)):
        return False
    levels = frequencies("pl")
    declined = [reading for reading in sgjp.readings(form) if parse_tag(reading.tag).cases]
    nominatives = [text.lower() for reading in declined for text, _ in sgjp.nominatives(reading)]
    best = max((levels.get(text, 0) for text in nominatives), default=0)
    return best > max(levels.get(lemma, 0), frequencies("en").get(lemma, 0)) + _TEN_TIMES
