"""Giving a lemma's words the capitals of the text."""

from mwe_lemma.text.rewrites import difference
from mwe_lemma.text.spelling import fold
from mwe_lemma.text.split import Split


def spell(word: str, folded_lemma: str) -> str:
    """The lemma in the word's own capitals and apostrophes: McDonaldzie → McDonald."""
    cut, added = difference(fold(word), folded_lemma)
    stem = word[: len(word) - cut]
    if word.isupper():
        return stem + added.upper()
    return stem + added if stem or word.islower() else added.capitalize()


def is_recasable(word: str) -> bool:
    """Whether the first letter may change its case. Not so in ZUS, iPhone or McDonald."""
    return word[1:].islower() and word.isalpha()


def recase(phrase: Split) -> str:
    """Change the case of a phrase's first letter, and lower a compound as a whole."""
    first, *others = phrase.words
    words = [first[0].swapcase() + first[1:], *others]
    if first[0].isupper():
        for place in range(1, len(words)):
            if phrase.gaps[place] != "-" or not is_recasable(words[place]):
                break
            words[place] = words[place].lower()  # Warmińsko-Mazurskiego → warmińsko-mazurski
    return phrase.with_words(words)
