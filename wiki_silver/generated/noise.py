"""Examples as careless text and callers give them."""

from collections.abc import Callable
from random import Random

from mwe_lemma.languages import Language
from mwe_lemma.text.mentions import Example, Mention, last_words
from poleval.streets import follows_street_word


def respell(example: Example, language: Language, random: Random) -> Example:
    """Now and then in capitals, in lower case or without diacritics, which the lemma then keeps."""
    (left, phrase, right, _), lemma = example
    change: Callable[[str], str]
    without_diacritics = language.without_diacritics
    chance = random.random()
    if chance < 0.03:
        change = str.upper
        if chance < 0.01:
            return Example(Mention(left, phrase.upper(), right), lemma.upper())
    elif chance < 0.07:
        change = str.lower
    elif chance < 0.15:
        if chance > 0.13:
            example = Example(_change(example.mention, str.lower), lemma.lower())
        if without_diacritics(phrase) == phrase:  # nothing marks "Krakowie" as careless
            return Example(_change(example.mention, without_diacritics), example.lemma)
        change, lemma = without_diacritics, example.lemma
    else:
        return example
    return Example(_change(example.mention, change), change(lemma))


def vary_context(example: Example, another: Callable[[], Mention], random: Random) -> Example:
    """With less context than the text has, or with a whole sentence that says nothing."""
    left, phrase, right, passage = example.mention
    # Without its "ul.", a street's name is a man's or an adjective, and has their lemma.
    chance = random.uniform(0.18 if follows_street_word(left) else 0, 1)
    if chance < 0.14:
        left, right = "", ""
    elif chance < 0.18:
        left, right = _sentence(another() if chance < 0.16 else example.mention), ""
    elif chance < 0.32:
        kept = last_words(left, random.randint(1, 3))
        left, right = (kept[:1].upper() + kept[1:] if chance < 0.26 else kept) + " ", ""
    elif chance < 0.52:
        right = ""
    elif chance < 0.55:
        before, space, after = left.rpartition(" ")
        left = before + "\n" * len(space) + after  # a wrapped line
    elif chance < 0.7:
        left = left.replace(". ", ".\n")
    return Example(
        Mention(left, phrase, right, passage if random.random() < 0.7 else ""), example.lemma
    )


def _sentence(mention: Mention) -> str:
    """The mention's text, up to the end of its sentence."""
    return f"{mention.left}{mention.phrase}{mention.right.partition('.')[0]}. "


def _change(mention: Mention, change: Callable[[str], str]) -> Mention:
    return Mention(change(mention.left), change(mention.phrase), change(mention.right))
