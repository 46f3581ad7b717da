"""A phrase's parts, one after another: a quantity, a person or a noun's group."""

import re

from mwe_lemma.languages.pl.inflection import groups, people, quantities
from mwe_lemma.languages.pl.inflection.evidence import Evidence
from mwe_lemma.languages.pl.inflection.groups import Group
from mwe_lemma.languages.pl.inflection.phrase import Phrase
from mwe_lemma.languages.pl.phrase_words import ADJECTIVES, NOUNS
from mwe_lemma.languages.word_lists import LOCALITY

_VERBS = frozenset("fin praet impt inf imps bedzie cond winien".split())
_STREETS = {"ul": "f", "al": "f", "pl": "m3", "os": "n", "woj": "n", "pow": "m3"}
# A name declines together with these: nad rzeką Wisłą, w Rabce Zdroju.
_BEFORE_NAME = frozenset("rzeka miasto".split())
_AFTER_NAME = frozenset("zdrój kolonia wieś osada parcela parcele".split())
_QUOTE = re.compile("[„“\"«‚'(]")


def decline_phrase(phrase: Phrase) -> bool:
    """Decide what each word does. False if the phrase is no noun phrase in the nominative."""
    if not phrase.words or _is_clause(phrase):
        return False
    end = _decline_part(phrase, 0)
    if end is None:
        return False
    while (start := _next_part(phrase, end)) is not None:
        end = _decline_part(phrase, start) or start + 1
        phrase.evidence.append(Evidence.LIST)
    return True


def _is_clause(phrase: Phrase) -> bool:
    for place, word in enumerate(phrase.words):
        if place and phrase.gaps[place].strip():
            break
        is_verb = word.classes and word.classes <= _VERBS and not word.is_english
        if is_verb and (phrase.texts[place].islower() or (place == 0 and not word.marks)):
            return True
    return False


def _decline_part(phrase: Phrase, start: int) -> int | None:
    if end := _decline_street(phrase, start):
        return end
    if end := quantities.decline_quantity(phrase, start) or people.decline_person(phrase, start):
        return end
    group = groups.find_group(phrase, start, phrase.gender)
    if group is None:
        return None
    if end := people.decline_titled(phrase, start, group):
        return end
    if _is_foreign(phrase, start, group):
        return _leave_foreign(phrase, start)
    groups.decline_group(phrase, group, plural=phrase.plural)
    return _decline_apposition(phrase, group)


def _decline_street(phrase: Phrase, start: int) -> int | None:
    """After "ul.", an adjective declines as it does after "ulica", and a patron stays."""
    gender = _STREETS.get(phrase.words[start].text)
    if (
        gender is None
        or start + 1 == len(phrase)
        or phrase.gaps[start + 1].strip() not in (".", "")
    ):
        return None
    if phrase.words[start].text != "ul" and "." not in phrase.gaps[start + 1]:
        return None
    return groups.decline_after_abbreviation(phrase, start, gender)


def _is_foreign(phrase: Phrase, start: int, group: Group) -> bool:
    """Whether it is a name of several foreign words, such as Financial Times."""
    following = group.head + 1
    if group.attributes or group.head > start or not phrase.follows(following):
        return False
    head, word = phrase.words[group.head], phrase.words[following]
    if phrase.is_abbreviation(following) or phrase.is_acronym(following) or not word.is_latin:
        return False
    if not (word.is_english or not word.readings) or (word.is_common and word.english < 5):
        return False
    if (word.marks & LOCALITY and not word.is_english) or word.text in (
        "i",
        "w",
        "z",
        "do",
        "o",
        "na",
    ):
        return False
    if group.noun.reading is None or group.noun.reading.name == "nazwisko":
        return not head.marks & LOCALITY or head.is_english
    return head.is_english and head.english >= 5 and group.noun.use < 300 and group.noun.is_common


def _leave_foreign(phrase: Phrase, start: int) -> int:
    end = start + 1
    while phrase.follows(end) and not phrase.is_conjunction(end):
        end += 1
    phrase.evidence.append(Evidence.FOREIGN_PHRASE)
    for place in range(start, end):
        if group := groups.find_group(phrase, place):
            phrase.allow(group.head, group.ways)
    return end


def _decline_apposition(phrase: Phrase, group: Group) -> int:
    """A second nominative declines in Kędzierzyn-Koźle, and stays in "hotel Bristol"."""
    place = group.end
    is_dashed = place < len(phrase) and phrase.gaps[place].strip() in ("-", "–")
    if not (phrase.follows(place) or is_dashed) or phrase.is_abbreviation(place):
        return place
    head, word = phrase.words[group.head], phrase.words[place]
    if "prep" in word.classes or phrase.is_conjunction(place) or not word.is_latin:
        return place
    is_place = group.noun.is_a("geogr") or (
        bool(head.marks & LOCALITY) and phrase.is_capitalised(group.head)
    )
    is_joined = phrase.is_hyphenated(place) or (
        is_dashed and is_place and phrase.is_capitalised(place)
    )
    if word.has("gen", *NOUNS, *ADJECTIVES) and not is_joined and word.text not in _AFTER_NAME:  # noqa: SIM102
        if not (is_place and word.marks & LOCALITY and not group.noun.is_common):  # noqa: SIM102
            if not (head.text in _BEFORE_NAME and any(n.is_a("geograficzna") for n in word.nouns)):
                return place
    second = groups.find_group(phrase, place)
    if second is None:
        return place
    is_named = (
        head.text in _BEFORE_NAME
        and second.noun.is_a("geograficzna")
        and not phrase.is_capitalised(group.head)
    )
    is_pair = (
        is_place
        and not group.noun.is_common
        and word.marks & LOCALITY
        and not word.is_english
        and not second.noun.is_a("geograficzna")
    )
    if is_joined or is_named or is_pair or (is_place and word.text in _AFTER_NAME):
        groups.decline_group(phrase, second, plural=phrase.plural)
        for own in (second.head, *second.attributes):
            phrase.allow_unchanged(own)
        if is_joined and not is_place:
            phrase.allow_unchanged(group.head)
        if not (is_joined and is_place):
            phrase.evidence.append(Evidence.APPOSITION)
        return _decline_apposition(phrase, second) if is_joined else second.end
    phrase.allow(second.head, second.ways)
    if second.noun.is_declined and not phrase.is_acronym(place):
        phrase.evidence.append(Evidence.APPOSITION)
    if not group.noun.is_common:
        phrase.allow_unchanged(group.head)
    return second.end


def _next_part(phrase: Phrase, end: int) -> int | None:
    """Where a list goes on in the nominative, as it doesn't in "Wydział Prawa i Administracji"."""
    is_in_tail = False
    for place in range(end, len(phrase)):
        gap = phrase.gaps[place]
        if (is_in_tail and _QUOTE.search(gap)) or gap.strip() in (":", "(", "„", '"'):
            return None
        start = None
        if phrase.is_conjunction(place):
            start = place + 1
        elif gap.strip() in (",", ";", "/") and not phrase.is_number(place):
            start = place
        if start is not None and _is_nominative(phrase, start, is_in_tail, start == place):
            return start
        word = phrase.words[place]
        if (
            ("prep" in word.classes and word.text != "im")
            or (
                word.text[0].isdigit()
                and not phrase.is_conjunction(min(place + 1, len(phrase) - 1))
            )
        ) and not phrase.is_conjunction(place):
            return None
        is_in_tail = True
    return None


def _is_nominative(phrase: Phrase, start: int, is_after_tail: bool, after_comma: bool) -> bool:
    word = phrase.words[start]
    if word.text in ("który", "która", "które", "którzy") or (
        word.classes & {"prep", "comp", "conj"} and not phrase.is_abbreviation(start)
    ):
        return False
    if not is_after_tail:
        return True
    if word.has("gen", *NOUNS, *ADJECTIVES):
        return False
    if phrase.is_abbreviation(start):
        return not after_comma and word.text in _STREETS
    return word.has("nom", *NOUNS, *ADJECTIVES)
