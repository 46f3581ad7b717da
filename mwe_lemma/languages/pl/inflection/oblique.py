"""Telling a person's name that is inflected already, and so is no base form: Janowi Nowakowi."""

from mwe_lemma.languages.morphology import parse_tag
from mwe_lemma.languages.pl.inflection import people, titles
from mwe_lemma.languages.pl.inflection.noun import FIRST_NAME, SURNAME, level
from mwe_lemma.languages.pl.inflection.phrase import Phrase
from mwe_lemma.languages.pl.inflection.word import Word

_Slots = set[tuple[str, str]]  # each a gender and a case

_ENDINGS = {
    ("m1", "gen"): ("a", "ego"),
    ("m1", "dat"): ("owi", "emu"),
    ("m1", "inst"): ("em", "skim", "ckim"),
    ("m1", "loc"): ("ie", "u", "skim", "ckim"),
    ("f", "gen"): ("ej",),
    ("f", "dat"): ("ej",),
    ("f", "acc"): ("ę", "ą"),
    ("f", "inst"): ("ą",),
}
_FREQUENT = 330  # a level of `frequencies`


def opens_with_oblique_name(phrase: Phrase) -> bool:
    start = 0
    while start + 1 < len(phrase) and _shows_no_case(phrase, start):
        start += 1
    first = phrase.words[start]
    if not phrase.may_be_name(start) or phrase.is_acronym(start):
        return False
    if not (_slots(first, FIRST_NAME, SURNAME) or _by_ending(first)):
        return False
    has_second = len(people.name_at(phrase, start)) > 1 or (
        phrase.is_lower and phrase.follows(start + 1)
    )
    second = phrase.words[start + 1] if has_second else None
    return (second is not None and _agree(first, second)) or _is_oblique(first, second)


def _shows_no_case(phrase: Phrase, place: int) -> bool:
    is_title = titles.is_abbreviated(phrase, place) or phrase.words[place].text == "pani"
    return is_title or phrase.is_initial(place)


def _slots(word: Word, *name_classes: str) -> _Slots:
    """Where SGJP has it as a declined name. A vocative is often another name: Mario, Roberto."""
    names = (own for own in word.readings if any(kind in own.name for kind in name_classes))
    return {
        (gender, case)
        for tag in (parse_tag(reading.tag) for reading in names)
        if "sg" in tag.numbers and "nom" not in tag.cases
        for gender in tag.genders
        for case in tag.cases
        if case != "voc"
    }


def _by_ending(word: Word) -> _Slots:
    """For a word that nothing lists."""
    if word.readings or word.is_english or word.is_registered_surname or word.registered_genders:
        return set()
    return {slot for slot, ends in _ENDINGS.items() if word.text.endswith(ends)}


def _agree(first: Word, second: Word) -> bool:
    """Jana may be a woman's name, but not before Nowaka."""
    as_surname = _slots(second, FIRST_NAME, SURNAME)
    if not first.readings:
        is_clear = not first.text.endswith(("a", "ie", "u")) and not second.nouns
        return is_clear and bool(_by_ending(first) & (as_surname | _by_ending(second)))
    if first.listed_genders:
        may_be_base = second.is_registered_surname or second.is_a(SURNAME) or second.listed_genders
        if may_be_base and second.text.endswith("a") and not _is_rarer_as_woman(first):
            return False  # Aleksandra Sroka
    else:
        as_surname |= _by_ending(second)
    return bool(_slots(first, FIRST_NAME) & as_surname)


def _is_rarer_as_woman(word: Word) -> bool:
    """As Jana is, and Aleksandra isn't. The instrumental tells them apart."""
    women = [level(noun.forms[4]) for noun in word.nouns if noun.is_a(FIRST_NAME)]
    men = [level(noun.forms[4]) for noun in word.genitives if noun.gender == "m1"]
    return max(men, default=0) > max(women, default=0) + 100


def _is_oblique(word: Word, second: Word | None) -> bool:
    """By itself. A rare form may be a village or a foreigner that SGJP lacks."""
    if not _slots(word, FIRST_NAME, SURNAME):
        return False
    if word.nouns:  # Anny is a plural too, but not in "Anny Nowak"
        is_plural = all(noun.number == "pl" and not noun.is_common for noun in word.nouns)
        has_surname = second is not None and second.is_surname and not second.adjectives
        return is_plural and has_surname and bool(_slots(word, FIRST_NAME))
    if word.text.endswith("owi"):  # as an adjective, it needs men to agree with: nowi klienci
        has_men = second and any(own.number == "pl" for own in second.nouns if own.is_common)
        return not has_men and level(word.text[:-1] + "ych") <= level(word.text)
    if word.adjectives and word.is_nominative:
        return False
    if word.is_english:  # Annie Nowak, but not Annie Lennox
        is_polish = second is not None and second.is_surname and not second.is_english
        return is_polish and level(word.text) > _FREQUENT
    may_be_base = word.is_locality or word.is_registered_surname or word.registered_genders
    if may_be_base:
        return bool(_slots(word, FIRST_NAME)) and level(word.text) > _FREQUENT
    return True
