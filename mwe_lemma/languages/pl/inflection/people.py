"""A person's name: which words are one, whether it is a man's or a woman's, and its forms."""

import re

from mwe_lemma.languages.pl.inflection import names
from mwe_lemma.languages.pl.inflection.evidence import Evidence
from mwe_lemma.languages.pl.inflection.noun import (
    PLACE,
    SURNAME,
    Noun,
    is_attested,
    level,
    undeclined,
)
from mwe_lemma.languages.pl.inflection.phrase import Phrase
from mwe_lemma.languages.pl.inflection.plural import in_plural
from mwe_lemma.languages.pl.inflection.word import Word

_PARTICLES = frozenset(
    "al ben bin da das de del della den der di dos du el ibn la le ter van vel von zu".split()
)
_SUFFIXES = frozenset(["jr", "sr"])
_MANS_ENDS, _WOMANS_ENDS = ("ski", "cki", "dzki"), ("ska", "cka", "dzka", "ówna")
_MAN_IN_O = re.compile(r".*(?<![aeiou]k)o")  # Dmytro, but not Yoko
# Levels of `frequencies`.
_WELL_KNOWN, _USUAL, _CITY = 250, 380, 430


def name_at(phrase: Phrase, start: int) -> range:
    """The words from `start` on that may all be parts of one name."""
    end = start
    for place in range(start, len(phrase)):
        if place > start and not _is_joined(phrase, place):
            break
        if phrase.words[place].text in _PARTICLES and place + 1 < len(phrase):
            continue
        if not _may_be_part(phrase, place) or (place > start + 1 and _is_role(phrase, place)):
            break
        end = place + 1
    return range(start, end)


def _is_role(phrase: Phrase, place: int) -> bool:
    """As in "Jan Nowak - Prezes Zarządu"."""
    word = phrase.words[place]
    is_set_off = phrase.gaps[place] == " - " or phrase.follows(place + 1)
    is_name = word.listed_genders or phrase.is_initial(place - 1) or not word.is_title_of_both
    return is_set_off and not is_name


def _is_joined(phrase: Phrase, place: int) -> bool:
    gap = phrase.gaps[place].strip()
    return gap in ("", "-") or (gap in (".", ".-") and phrase.is_initial(place - 1))


def _may_be_part(phrase: Phrase, place: int) -> bool:
    word = phrase.words[place]
    if not word.is_latin or phrase.is_conjunction(place):
        return False
    if phrase.is_abbreviation(place):
        is_legal_form = "".join(phrase.texts[place : place + 2]).lower() in ("sa", "sc", "spz")
        return (phrase.is_initial(place) and not is_legal_form) or word.text in _SUFFIXES
    if phrase.is_number(place) or phrase.is_hyphenated(place):
        return True
    may_be_first_name = phrase.is_upper and word.registered_genders and len(word.text) > 3
    if phrase.is_acronym(place) and not (word.listed_genders or may_be_first_name):
        return word.is_surname and len(word.text) > 3  # Jan NOWAK, but not PHU Marex
    if (phrase.is_lower or phrase.is_upper) and word.is_common:
        is_name = word.is_surname or word.listed_genders or names.family(word)
        return bool(is_name) and "prep" not in word.classes
    return phrase.may_be_name(place) or word.text.startswith("d’")


def is_name(phrase: Phrase, name: range) -> bool:
    """Whether words that no title precedes are a person's name."""
    if len(name) == 1:
        return _is_lone_name(phrase, name.start)
    if not name or is_only_genitive(phrase.words[name[1]]):
        return False
    if phrase.is_initial(name.start):
        return not phrase.is_initial(name[-1])
    if all(map(phrase.is_hyphenated, name[1:])):
        return _is_double_surname(phrase, name)
    if phrase.words[name.start].listed_genders:
        return _opens_with_first_name(phrase, name)
    return _has_surname_first(phrase, name) or _is_foreign_name(phrase, name)


def is_only_genitive(word: Word) -> bool:
    if word.text.endswith(("skiego", "ckiego", "skiej", "ckiej")):
        return True
    is_name = word.is_registered_surname or word.registered_genders or word.is_english
    return not word.nouns and not word.adjectives and not is_name and bool(word.genitives)


def _is_lone_name(phrase: Phrase, place: int) -> bool:
    word = phrase.words[place]
    if phrase.is_acronym(place) or phrase.is_number(place):
        return False
    if word.is_common:
        is_personal = word.listed_genders or (word.is_surname and not word.is_title_of_both)
        is_wanted = phrase.gender and len(phrase) == 1 and phrase.is_capitalised(place)
        return bool(is_wanted and is_personal)
    if phrase.gender and len(phrase) == 1:
        return True
    if word.listed_genders:
        return not word.is_a(PLACE)
    if word.nouns or word.is_locality:
        return False
    if word.is_english:
        man = names.decline_name(word, "m1", is_first_name=True)[0]
        return word.registered_genders == {"f"} or (
            bool(word.registered_genders) and is_attested(man.forms)
        )
    return bool(word.registered_genders or names.family(word))


def _is_double_surname(phrase: Phrase, name: range) -> bool:
    """Nowak-Kowalska is one, and Kędzierzyn-Koźle and Coca-Cola are not."""
    words = [phrase.words[place] for place in name]
    if all(word.is_place for word in words) and not phrase.gender:
        return False
    is_polish = any(word.text.endswith(_MANS_ENDS + _WOMANS_ENDS) for word in words)
    if is_polish or phrase.gender:
        return all(word.is_surname or not word.is_common for word in words)
    is_listed = all(word.is_a(SURNAME) or word.listed_genders for word in words)
    return is_listed and not (phrase.is_lower or words[0].is_english)


def _opens_with_first_name(phrase: Phrase, name: range) -> bool:
    """A first name may be a noun or a place too: Róża Wiatrów, Przemysł Lekki."""
    first, second = phrase.words[name[0]], phrase.words[name[1]]
    if second.is_a(PLACE) and level(second.text) > _CITY and not second.common_use:
        return False  # a club: Lech Poznań
    if not (first.is_common or first.is_a(PLACE) or first.adjectives):
        return True
    if not second.is_common or second.listed_genders or phrase.is_number(name[1]):
        return True
    if second.text.endswith(_MANS_ENDS + _WOMANS_ENDS) and second.is_surname:
        return not (first.is_a(PLACE) and second.is_locality and first.common_use > _USUAL)
    if phrase.is_lower:
        is_other = first.adjectives or second.adjectives or second.is_genitive
        return second.is_a(SURNAME) and not is_other
    is_usual_word = first.common_use > _USUAL and not first.is_a(SURNAME)
    if second.adjectives or second.is_genitive:
        return second.is_surname and not (
            is_usual_word and first.common_use > level(first.text) - 90
        )
    return second.is_surname or bool(names.family(second))


def _has_surname_first(phrase: Phrase, name: range) -> bool:
    """As registers have it: Nowak Jan."""
    first, last = phrase.words[name[0]], phrase.words[name[-1]]
    if len(name) > 3 or not first.is_surname or not last.listed_genders:
        return False
    if first.text.endswith(_MANS_ENDS + _WOMANS_ENDS):
        return level(first.text) < _CITY or not last.is_common
    is_other_word = first.common_use > _USUAL or first.adjectives or first.is_title_of_both
    return not is_other_word and (not last.is_genitive or level(last.text) > _USUAL)


def _is_foreign_name(phrase: Phrase, name: range) -> bool:
    """Its first name is one that SGJP lacks."""
    parts = _full_words(phrase, name)
    if not parts or len(parts) > 4:
        return False
    first, last = parts[0], parts[-1]
    if len(parts) == 1:
        return phrase.words[name.start].text in ("van", "von", "de") or bool(
            first.registered_genders
        )
    polish = [word for word in parts if word.is_common and not word.is_english]
    if any(not word.is_surname and not word.registered_genders for word in polish):
        return False
    if first in polish and (first.common_use > _WELL_KNOWN or not first.registered_genders):
        return False
    if phrase.is_lower and first.is_common and not first.is_english:
        return False
    if phrase.gender:
        return True
    is_town = any(noun.is_a(PLACE) and noun.use > _WELL_KNOWN for noun in last.nouns)
    if first.is_place and (last.is_locality or not first.registered_genders):
        return False
    if first.registered_genders and not (phrase.is_lower and last.is_common):
        is_surname = last.is_surname or _is_declined_as_man(last)
        is_usual = first.english == 7 and not first.is_common and is_surname
        is_rare = first.english < 7 and (is_surname or last.english < 5)
        return is_usual or is_rare or _is_declined_as_man(first)
    if is_town or first.is_a("firmy") or first.is_a("marka") or first.is_common:
        return False
    if last.text.startswith("o’") or (_is_declined_as_man(first) and _is_declined_as_man(last)):
        return True
    if first.is_english:
        return False
    return last.is_surname and not last.is_common and (last.is_a(SURNAME) or not last.is_english)


def _is_declined_as_man(word: Word) -> bool:
    return is_attested(names.decline_name(word, "m1", is_first_name=True)[0].forms)


def _full_words(phrase: Phrase, name: range) -> list[Word]:
    """The name without its initials, numbers and particles."""
    places = (own for own in name if not (phrase.is_initial(own) or phrase.is_number(own)))
    return [phrase.words[own] for own in places if phrase.words[own].text not in _PARTICLES]


def _is_reversed(first: Word, last: Word) -> bool:
    is_surname = first.is_a(SURNAME) or not first.registered_genders
    return bool(last.listed_genders) and not first.listed_genders and is_surname


def shown_gender(phrase: Phrase, name: range) -> str | None:
    """What the name itself shows. A rare first name yields to the caller's `gender`."""
    if not (words := _full_words(phrase, name)):
        return None
    given = words[-1] if _is_reversed(words[0], words[-1]) else words[0]
    if len(given.listed_genders) == 1:
        is_sure = given.registered_genders <= given.listed_genders or level(given.text) > _USUAL
        if is_sure or not phrase.gender:
            return min(given.listed_genders)
    for word in words:
        if word.text.endswith(_WOMANS_ENDS) and len(word.text) > 5:
            return "f"
        if word.text.endswith(_MANS_ENDS) and given.first_name_genders != {"f"}:
            return "m1"
    is_first_name = len(words) > 1 or not (given.is_surname or phrase.is_initial(name.start))
    if len(given.registered_genders) == 1 and is_first_name and not phrase.gender:
        if not given.text.endswith("a"):
            phrase.evidence.append(Evidence.REGISTER)
        return min(given.registered_genders)
    return None


def likeliest_gender(phrase: Phrase, name: range) -> str:
    if gender := shown_gender(phrase, name) or phrase.gender:
        return gender
    phrase.evidence.append(Evidence.GENDER)
    words = _full_words(phrase, name) or [phrase.words[name.start]]
    first, last = words[0], words[-1]
    if last.text.endswith(("owa", "ova", "ewa", "eva")) or last.as_adjective("sg", "f"):
        return "f"
    if first.text.endswith("a") and (
        phrase.follows(name.start + 1) or "f" in first.first_name_genders
    ):
        return "f"
    if _MAN_IN_O.fullmatch(first.text) and "m1" in first.first_name_genders:
        return "m1"
    man = names.decline_name(first, "m1", is_first_name=True)[0]
    is_never_declined = level(first.text) > _WELL_KNOWN and not level(man.forms[1])
    return "f" if "f" in first.first_name_genders and is_never_declined else "m1"


def decline_person(phrase: Phrase, name: range, gender: str, *, after_pan: bool = False) -> None:
    last = phrase.words[name[-1]]
    phrase.subject = names.family(last) or undeclined(last.text, gender, Evidence.REGULAR)
    phrase.is_person = True
    for place in name:
        word, is_last = phrase.words[place], place == name[-1]
        if phrase.is_initial(place) or phrase.is_number(place) or word.text in _SUFFIXES:
            continue
        if word.text in _PARTICLES and not is_last and (place, word.text) != (name.start, "ben"):
            continue
        if is_last and (family := names.family(word)):
            phrase.decline(place, [family])
            continue
        is_first_name = _is_first_name(phrase, name, place)
        is_womans = is_first_name and place > name.start and word.listed_genders == {"f"}
        own_gender = "f" if is_womans else gender  # Jan Maria Rokita
        ways = names.decline_name(word, own_gender, is_first_name=is_first_name)
        if phrase.is_hyphenated(place + 1):
            phrase.allow_unchanged(place)
        if _stays(phrase, name, place, is_first_name):
            phrase.evidence.append(Evidence.APPOSITION)
            phrase.allow(place, [*ways, in_plural(word, ways[0])])
        elif phrase.plural:
            phrase.decline(place, [in_plural(word, ways[0])])
        elif is_first_name:
            phrase.decline(place, ways)
        else:
            phrase.decline(place, _with_vocatives(ways, after_pan and len(name) == 1))
    if _is_nickname(phrase, name.stop):
        phrase.decline(
            name.stop, names.decline_name(phrase.words[name.stop], gender, is_first_name=False)
        )
        phrase.allow_unchanged(name.stop)
        phrase.evidence.append(Evidence.APPOSITION)


def _is_nickname(phrase: Phrase, place: int) -> bool:
    """One quoted word after a name: Tadeusz Zawadzki „Zośka”."""
    if place == len(phrase) or not phrase.texts[place].istitle():
        return False
    return phrase.gaps[place].strip() in ("„", '"') and phrase.gaps[place + 1][:1] in ("”", '"')


def _is_first_name(phrase: Phrase, name: range, place: int) -> bool:
    word = phrase.words[place]
    if len(name) == 1:
        return bool(word.listed_genders or (word.registered_genders and not word.is_surname))
    if place == name[-1]:
        return _is_reversed(phrase.words[name.start], word)
    return bool(word.first_name_genders) or (place == name.start and not word.is_surname)


def _stays(phrase: Phrase, name: range, place: int, is_first_name: bool) -> bool:
    """Jean stays in Jean-Paul Sartre, and so does a couple's surname in "Anna i Jan Nowak"."""
    if phrase.is_hyphenated(place + 1):
        return is_first_name and place == name.start and len(name) > 2
    if place > name.start and phrase.words[place - 1].text == "da":
        return phrase.words[place].text.endswith("i")  # da Vinci
    is_second = name.start >= 2 and phrase.is_conjunction(name.start - 1)
    if not is_second or len(name) != 2 or place != name[-1]:
        return False
    partner = name.start - 2
    is_bare = partner == 0 or not phrase.words[partner - 1].listed_genders
    is_shared = not phrase.words[place].text.endswith(_MANS_ENDS + _WOMANS_ENDS)
    return bool(phrase.words[partner].listed_genders) and is_bare and is_shared


def _with_vocatives(ways: list[Noun], is_nominative_usual: bool) -> list[Noun]:
    """A surname may stay in an address, and mostly does after pan: panie Nowak."""
    forms = ways[0].forms
    staying = ways[0]._replace(forms=(*forms[:-1], forms[0]))
    return [staying, *ways] if is_nominative_usual else [*ways, staying]
