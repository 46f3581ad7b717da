"""A second nominative, which declines in Kędzierzyn-Koźle and stays in "hotel Bristol"."""

from mwe_lemma.languages.pl.inflection import groups
from mwe_lemma.languages.pl.inflection.attributes import LABELS, attributes_after, decline_attribute
from mwe_lemma.languages.pl.inflection.evidence import Evidence
from mwe_lemma.languages.pl.inflection.groups import Group
from mwe_lemma.languages.pl.inflection.noun import PLACE, undeclined
from mwe_lemma.languages.pl.inflection.phrase import Phrase

# The genders of the abbreviations in addresses.
ADDRESSES = {"ul": "f", "al": "f", "pl": "m3", "os": "n", "woj": "n", "pow": "m3"}

# A place's name declines together with these: nad rzeką Wisłą, w Rabce Zdroju.
_BEFORE_PLACE = frozenset(["rzeka", "miasto"])
_AFTER_PLACE = frozenset("zdrój kolonia wieś osada parcela parcele folwark".split())


def decline_address(phrase: Phrase, start: int) -> int | None:
    """After "ul.", an adjective declines as it does after "ulica", and a patron stays."""
    text = phrase.words[start].text
    if text not in ADDRESSES or start + 1 == len(phrase):
        return None
    if phrase.gaps[start + 1].strip() != "." and not (text == "ul" and phrase.follows(start + 1)):
        return None
    number = "pl" if text == "al" and phrase.words[start + 1].text.endswith("e") else "sg"
    noun = undeclined(text, ADDRESSES[text], Evidence.DICTIONARY, number)
    phrase.evidence.append(noun.evidence)
    attributes = attributes_after(phrase, start, noun)
    end = max([start, *attributes]) + 1
    name = groups.find_group(phrase, start + 1)
    if name and name.head == end and not phrase.words[end].is_genitive:
        phrase.evidence.append(Evidence.APPOSITION)
        for place in (name.head, *name.attributes):  # ul. Nowy Świat, ul. Stara Droga
            phrase.allow_unchanged(place)
        phrase.allow(name.head, name.ways)
        return name.end
    for place in attributes:
        decline_attribute(phrase, place, noun, noun.number)
        phrase.allow_unchanged(place)
    return end


def decline_apposition(phrase: Phrase, first: Group) -> int:
    """Decide for the nominatives that follow a group. Gives their end."""
    while second := _second(phrase, first):
        is_joined = _is_joined(phrase, first)
        if not (is_joined or _declines_too(phrase, first, second)):
            phrase.allow(second.head, second.ways)
            if second.noun.is_declined and phrase.words[first.head].text not in LABELS:
                phrase.evidence.append(Evidence.APPOSITION)
            if not first.noun.is_common:
                phrase.allow_unchanged(first.head)
            return _end_of_name(phrase, second)
        groups.decline_group(phrase, second, plural=phrase.plural)
        for place in (second.head, *second.attributes):
            phrase.allow_unchanged(place)
        if not (is_joined and _is_place(phrase, first)):
            phrase.evidence.append(Evidence.APPOSITION)
        if not is_joined:
            return second.end
        phrase.allow_unchanged(first.head)
        first = second
    return first.end


def _end_of_name(phrase: Phrase, name: Group) -> int:
    """A name that stays may be a pair: klub Prawo i Sprawiedliwość."""
    is_pair = phrase.is_conjunction(name.end) and phrase.is_capitalised(name.end + 1)
    return name.end + 2 if is_pair and not phrase.is_upper else name.end


def _is_place(phrase: Phrase, group: Group) -> bool:
    return phrase.words[group.head].is_place and phrase.may_be_name(group.head)


def _is_joined(phrase: Phrase, first: Group) -> bool:
    if phrase.is_hyphenated(first.end):
        return True
    is_dashed = phrase.gaps[first.end].strip() in ("-", "–")
    return is_dashed and _is_place(phrase, first) and phrase.words[first.end].is_place


def _second(phrase: Phrase, first: Group) -> Group | None:
    place = first.end
    if place == len(phrase) or not (phrase.follows(place) or _is_joined(phrase, first)):
        return None
    word = phrase.words[place]
    if "prep" in word.classes or phrase.is_conjunction(place) or phrase.is_abbreviation(place):
        return None
    if _is_joined(phrase, first):
        return groups.find_group(phrase, place)
    is_tail = word.is_genitive or word.as_adjective("sg", "f", "gen")
    if is_tail and not (word.is_place and _names_a_place(phrase, first)):
        return None
    return groups.find_group(phrase, place)


def _names_a_place(phrase: Phrase, first: Group) -> bool:
    """Whether a place's name may follow the group in the nominative."""
    head = phrase.words[first.head]
    is_after = phrase.words[first.end].text in _AFTER_PLACE
    return head.text in _BEFORE_PLACE or (head.is_locality and (is_after or not head.is_common))


def _declines_too(phrase: Phrase, first: Group, second: Group) -> bool:
    head, word = phrase.words[first.head], phrase.words[second.head]
    if word.text == groups.LEGAL_FORM:
        return True
    if head.text in _BEFORE_PLACE:
        return second.noun.is_a(PLACE)
    if _is_place(phrase, first) and phrase.is_capitalised(second.head):
        is_hamlet = word.is_locality and not head.is_common and not second.noun.is_a(PLACE)
        is_pair = word.is_locality and word.common_use > 0 and head.text not in _AFTER_PLACE
        is_pair = is_pair and first.noun.is_a(PLACE) and first.noun.gender == second.noun.gender
        return word.text in _AFTER_PLACE or is_hamlet or is_pair  # Góry Kalwarii
    if head.text in LABELS or phrase.is_capitalised(second.head) or word.is_english:
        return False
    is_brand = any(not noun.is_common and not noun.is_only_surname for noun in word.nouns)
    is_twin = first.noun.is_common and second.noun.is_common and not is_brand  # cukier puder
    return is_twin and first.noun.number == second.noun.number and first.end == first.head + 1
