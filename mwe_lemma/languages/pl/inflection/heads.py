"""What a word may be as the head of a phrase, each with points for how likely that is.

A point is worth a hundredfold frequency. An adjective that agrees adds 2 or 3.
"""

import re

from mwe_lemma.languages.pl import endings
from mwe_lemma.languages.pl.inflection import loans, names, places
from mwe_lemma.languages.pl.inflection.evidence import Evidence
from mwe_lemma.languages.pl.inflection.noun import (
    FIRST_NAME,
    PLACE,
    Noun,
    is_attested,
    level,
    undeclined,
)
from mwe_lemma.languages.pl.inflection.phrase import Phrase
from mwe_lemma.languages.pl.inflection.word import Word

Heads = list[tuple[float, Noun]]

_GENDERS = (("sg", "f"), ("sg", "m3"), ("sg", "n"), ("pl", "f"), ("pl", "m1"))
_POLISH_PLACE = re.compile(r".*(?:[ąćęłńóśźż].*|[csr]z.*|[oe]wo|[iy]ce|[iy]no|isko)")
_FREQUENT, _USUAL = 300, 350  # levels of `frequencies`
# Between homonyms that are as frequent: klient is a man before it is a program.
_BY_GENDER = {"m1": 0.02, "m3": 0.01}
_BEING_COMMON = 0.03


def find_heads(phrase: Phrase, place: int, gender: str | None) -> Heads:
    """`gender` is that of the person whom the word may be a title of, if that is known."""
    word = phrase.words[place]
    if phrase.is_number(place):
        return []
    if word.is_function_word and phrase.follows(place + 1) and word.common_use < _USUAL:
        return []  # Pod Lasem, but Koło Naukowe
    if not word.is_latin:
        is_code = word.text[0].isalpha() and word.text.isalnum() and word.text.isascii()
        return [(-2, undeclined(word.text, "n", Evidence.UNDECLINED))] if is_code else []
    if phrase.is_acronym(place):
        return _acronyms(word)
    is_name = phrase.is_capitalised(place)
    nouns = word.nouns
    if phrase.texts[place].istitle() and word.text.endswith("a") and _is_only_acronym(word):
        return _guesses(word, is_name, is_alone=False)  # IKEA stays, and Ikea declines
    if word.is_common and not is_name and not word.common_use:
        nouns = [noun for noun in nouns if not noun.is_only_surname]  # szybko is no Szybko
    found = [(_points(phrase, place, noun, gender), noun) for noun in nouns]
    found += _adjectives(word, is_name)
    if is_name and _is_brand_in_o(word):
        found.append((2, undeclined(word.text, "n", Evidence.UNDECLINED)))
    if _may_be_unlisted(word, is_name):
        found += _guesses(word, is_name, is_alone=len(phrase) == 1)
    return found


def _points(phrase: Phrase, place: int, noun: Noun, gender: str | None) -> float:
    assert noun.reading
    word, is_alone = phrase.words[place], len(phrase) == 1
    if noun.reading.lemma.isupper() and word.is_common:
        return -3
    points = noun.use / 200
    if not noun.is_declined:
        points = -1 if any(other.is_declined for other in word.nouns) else 0.5
    elif noun.is_adjectival and word.adjectives:  # its forms' frequency is the adjective's
        points = min(points, 1.5 if is_alone else 0.5 if noun.is_common else -0.5)
    points += _BY_GENDER.get(noun.gender, 0) - 2 * noun.reading.marked
    if noun.number == "pl":
        is_english = word.is_english and phrase.is_capitalised(place) and word.english >= 6
        points -= 3 if is_english and noun.use < _FREQUENT else 0.3
    if noun.reading.entry[0].islower():
        is_title = noun.number == "sg" and noun.gender == gender and word.is_title_of_both
        is_couple = word.text == "państwo" and noun.gender == "m1" and _precedes_name(phrase, place)
        return points + _BEING_COMMON + (5 if is_title or is_couple else 0)
    if noun.number == "pl" and not noun.reading.tag.endswith(":pt") and noun.gender != "m1":
        points -= 1.5  # a name that has a singular is seldom in the plural
    if not phrase.is_capitalised(place) and (word.common_use or word.adjectives):
        return points - 3
    if noun.is_only_surname:
        return points - (2.2 if word.is_locality and not is_alone else 0.8)
    is_marked = phrase.is_capitalised(place) and not phrase.is_upper
    if noun.is_a(FIRST_NAME) and noun.number == "sg":
        return points + (0.6 if is_marked and is_alone else -0.3)
    if is_marked and noun.is_a(PLACE):
        return points + (0.5 if is_alone or word.common_use < _FREQUENT else 0.1)
    return points


def _precedes_name(phrase: Phrase, place: int) -> bool:
    if not phrase.follows(place + 1) or not phrase.may_be_name(place + 1):
        return False
    word = phrase.words[place + 1]
    if word.as_adjective("sg", "n") or (word.is_genitive and not word.listed_genders):
        return False
    return bool(word.is_surname or word.listed_genders or names.family(word))


def _adjectives(word: Word, is_name: bool) -> Heads:
    """An adjective may stand for a noun: Długa, poszkodowany."""
    found = []
    for number, gender in _GENDERS:
        if reading := word.as_adjective(number, gender):
            forms = word.adjective_forms(reading, number, gender)
            if gender == "m3" and is_name and word.is_surname:
                found.append((-1.4, names.decline_name(word, "m1", is_first_name=False)[0]))
            if gender == "m3" and not reading.tag.startswith("adj"):  # Zamawiający
                of_a_man = word.adjective_forms(reading, number, "m1")
                found.append((-1.45, Noun(of_a_man, number, "m1", Evidence.HOMONYM, reading)))
            if gender == "n" and is_name and word.is_locality:
                found.append((-1.4, places.neuter_adjective(word.text)))
            found.append((-1.5, Noun(forms, number, gender, Evidence.HOMONYM, reading)))
    return found


def _is_only_acronym(word: Word) -> bool:
    return bool(word.readings) and all(reading.lemma.isupper() for reading in word.readings)


def _is_brand_in_o(word: Word) -> bool:
    """Allegro is frequent as a name that never declines, and rare as the word that does."""
    if not word.text.endswith("o") or level(word.text) < _USUAL or word.is_place:
        return False
    is_unused = (noun.is_declined and not is_attested(noun.forms) for noun in word.nouns)
    return bool(word.nouns) and all(is_unused)


def _may_be_unlisted(word: Word, is_name: bool) -> bool:
    """Whether it may be the nominative of a word that SGJP lacks."""
    if not word.readings:
        return True
    if any(word.as_adjective(number, gender) for number, gender in _GENDERS):
        return False
    if word.nouns:
        is_rare = is_name and word.common_use < _FREQUENT and not word.is_a(PLACE)
        return is_rare and (word.is_locality or word.is_english)
    if word.is_locality and (is_name or not word.is_common):
        return True
    is_other_case = any(r.entry[0].isupper() or r.tag.endswith("m1") for r in word.readings)
    is_other_case = is_other_case or bool(word.adjectives)
    is_rare = level(word.text) < _FREQUENT and not is_other_case
    return is_name and (word.is_english or word.is_registered_surname or is_rare)


def _guesses(word: Word, is_name: bool, *, is_alone: bool) -> Heads:
    looks_polish = is_name and not word.is_english and bool(_POLISH_PLACE.fullmatch(word.text))
    is_place = word.is_locality or looks_polish
    if is_place:
        ways = places.guess_place(word.text)
    else:
        ways = loans.guess_loan(word, is_name=is_name, may_be_man=is_name and is_alone)
    first = -0.5 if word.is_locality else -1.0
    found = [(first - 0.3 * rank, noun) for rank, noun in enumerate(ways)]
    if is_name:
        man = names.decline_name(word, "m1", is_first_name=False)[0]
        is_surname = word.is_registered_surname and not word.is_english
        is_surname = is_surname or word.text.endswith(("ski", "cki", "dzki"))
        is_used = is_attested(man.forms) and level(man.forms[1]) >= level(ways[0].forms[1])
        is_likelier = not word.is_locality and (is_surname or (is_used and not ways[0].is_declined))
        found.append((-0.9 if is_likelier and not word.text.endswith("a") else -2, man))
    return found


def _acronyms(word: Word) -> Heads:
    listed = [noun for noun in word.nouns if noun.reading and not noun.reading.lemma[1:].islower()]
    # ZUS is said as a word and declines. NFZ is spelled out, and mostly stays.
    is_a_word = bool(re.search(f"[{endings.VOWELS}][^{endings.VOWELS}]$", word.text))
    found = [
        (0.5 * (noun.is_declined == is_a_word) - 0.1 * (noun.number == "pl"), noun)
        for noun in listed
    ]
    for number, gender in _GENDERS:
        found.append((-1, undeclined(word.text, gender, Evidence.UNDECLINED, number)))
    if word.text[-1] not in endings.VOWELS:
        for ending in "ua":
            forms = endings.masculine(word.text, word.text, ending, animate=False)
            found.append((-3, Noun(forms, "sg", "m3", Evidence.LOAN)))
    return found + [(-3, noun) for noun in loans.guess_loan(word, is_name=True)]
