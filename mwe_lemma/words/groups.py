"""The groups of candidates and features that a model is trained with, or without.

A folder's settings list its own, so one that was stored before a group existed answers as it did.
"""

from enum import StrEnum


class Group(StrEnum):
    USAGE = "usage"  # how frequent a candidate is, and whether its other cases are in use
    NAME_CLASSES = "name_classes"  # what the morphology knows a name as: a surname, a place
    DIACRITICS = "diacritics"  # the entries of a word that is typed without its diacritics
    FULL_LEXICON = "full_lexicon"  # no rule guesses at a common word that the lexicon has
    SURE_ANSWERS = "sure_answers"  # the speller isn't asked where the network is sure
    KNOWN_LEMMAS = "known_lemmas"  # in the speller's vote, a lemma of the treebank counts more
    NORMALISED = "normalised"  # the rules also guess from the word in the lemmas' spelling
    SOUNDS = "sounds"  # words are compared as they sound, in a language with no fixed spelling
