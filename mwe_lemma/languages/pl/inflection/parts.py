"""A phrase's parts, one after another: an address, a quantity, a person or a noun's group."""

import re

from mwe_lemma.languages.pl.inflection import (
    appositions,
    descriptions,
    groups,
    oblique,
    quantities,
    titles,
)
from mwe_lemma.languages.pl.inflection.attributes import RELATIVE_PRONOUNS
from mwe_lemma.languages.pl.inflection.evidence import Evidence
from mwe_lemma.languages.pl.inflection.groups import Group
from mwe_lemma.languages.pl.inflection.noun import is_attested
from mwe_lemma.languages.pl.inflection.phrase import Phrase
from mwe_lemma.languages.pl.phrase_words import ADJECTIVES, NOUNS

_VERBS = frozenset("fin praet impt inf imps bedzie cond winien".split())
# These open the names of foreign places, and never decline: w Tel Awiwie.
_PREFIXES = frozenset("abu burkina costa las los new saint san sankt santa sierra sri tel".split())
_OPENING = re.compile("[„“\"«‚'(:]")
_USUAL = 330  # a level of `frequencies`


def decline_phrase(phrase: Phrase) -> bool:
    """Decide what each word does. False if the phrase is no noun phrase in the nominative."""
    if not phrase.words or _is_clause(phrase) or oblique.opens_with_oblique_name(phrase):
        return False
    end = _decline_part(phrase, 0)
    if end is None:
        return False
    end = descriptions.decline_descriptions(phrase, end)
    while (start := _next_part(phrase, end)) is not None:
        end = _decline_part(phrase, start) or start + 1
        end = descriptions.decline_descriptions(phrase, end)
        phrase.evidence.append(Evidence.LIST)
    descriptions.doubt_what_is_left(phrase)
    return True


def _is_clause(phrase: Phrase) -> bool:
    for place, word in enumerate(phrase.words):
        if place and phrase.gaps[place].strip():
            break
        if not word.classes or not word.classes <= _VERBS or word.is_english:
            continue
        is_name = phrase.is_capitalised(place) and (place or word.is_surname or word.is_locality)
        if not is_name and (place == 0 or "impt" not in word.classes):
            return True
    return False


def _decline_part(phrase: Phrase, start: int) -> int | None:
    if _is_prefix(phrase, start):
        phrase.evidence.append(Evidence.FOREIGN_PHRASE)
        start += 1
    end = (
        appositions.decline_address(phrase, start)
        or quantities.decline_quantity(phrase, start)
        or titles.decline_untitled(phrase, start)
    )
    if end or not (group := groups.find_group(phrase, start, phrase.gender)):
        return end
    if end := titles.decline_pan_or_pani(phrase, group):
        return (_is_named(phrase, end) and _decline_part(phrase, end)) or end
    if end := titles.decline_titled(phrase, start, group):
        return end
    if _is_foreign(phrase, start, group):
        return _decline_foreign(phrase, start)
    groups.decline_group(phrase, group, plural=phrase.plural)
    return appositions.decline_apposition(phrase, group)


def _is_named(phrase: Phrase, place: int) -> bool:
    """Whether a name or a title follows "Pan(i)"."""
    return place < len(phrase) and not phrase.gaps[place].strip(" )")


def _is_prefix(phrase: Phrase, place: int) -> bool:
    if phrase.words[place].text not in _PREFIXES or not phrase.follows(place + 1):
        return False
    word = phrase.words[place + 1]
    is_polish = word.is_common or word.is_genitive or word.adjectives or word.is_locality
    return phrase.may_be_name(place + 1) and not is_polish and not word.text.endswith("ki")


def _is_foreign_word(phrase: Phrase, place: int) -> bool:
    word = phrase.words[place]
    if not word.is_latin or phrase.is_abbreviation(place) or phrase.is_acronym(place):
        return False
    if phrase.is_conjunction(place) or "prep" in word.classes or word.is_locality:
        return False
    return not word.readings or (word.is_english and (word.english >= 5 or not word.is_common))


def _is_foreign(phrase: Phrase, start: int, group: Group) -> bool:
    """Whether it is a name of several foreign words, such as Financial Times."""
    if group.attributes or group.head > start or not phrase.follows(start + 1):
        return False
    head, noun = phrase.words[start], group.noun
    if not _is_foreign_word(phrase, start + 1) or head.is_locality or phrase.is_acronym(start):
        return False
    is_brand = not noun.is_common and is_attested(noun.forms) and head.english < 7
    if is_brand:
        return False  # Samsunga Galaxy
    if noun.reading is None or noun.is_only_surname or not noun.is_declined:
        return head.is_english or not noun.is_declined or noun.is_only_surname
    is_rare = noun.is_common and (noun.use < _USUAL or noun.number == "pl")
    is_same_case = phrase.is_capitalised(start) == phrase.is_capitalised(start + 1)
    return is_rare and is_same_case and head.english >= 6 and phrase.words[start + 1].english > 0


def _decline_foreign(phrase: Phrase, start: int) -> int:
    """Only the last word declines, and only if writers decline it: New York Timesa."""
    end = start + 1
    while phrase.follows(end) and (
        _is_foreign_word(phrase, end) or phrase.words[end].text in ("of", "de", "the")
    ):
        end += 1
    phrase.evidence.append(Evidence.FOREIGN_PHRASE)
    has_tail = any(word.text in ("of", "de", "for", "and") for word in phrase.words[start:end])
    for place in (start, end - 1):
        group = groups.find_group(phrase, place)
        if not group or group.head != place:
            continue
        phrase.allow(place, group.ways)
        is_masculine = group.noun.gender in ("m1", "m2", "m3")
        if place > start and is_masculine and not has_tail and is_attested(group.noun.forms):
            phrase.put(place, group.noun.forms, Evidence.FOREIGN_PHRASE)
            phrase.allow_unchanged(place)
    return end


def _next_part(phrase: Phrase, end: int) -> int | None:
    """Where a list goes on in the nominative, as it doesn't in "Wydział Prawa i Administracji"."""
    for place in range(end, len(phrase)):
        gap = phrase.gaps[place]
        if _OPENING.search(gap) and not (place == end and "," in gap):
            return None
        is_conjunction = phrase.is_conjunction(place)
        if is_conjunction or gap.strip(' „”"') in (",", ";", "/"):
            start = place + is_conjunction
            if _is_nominative(phrase, start, is_after_tail=place > end):
                return start
    return None


def _is_nominative(phrase: Phrase, start: int, *, is_after_tail: bool) -> bool:
    if phrase.is_number(start) and phrase.follows(start + 1) and is_after_tail:
        start += 1  # Sąd Okręgowy w Płocku, II Wydział Karny
    word = phrase.words[start]
    if phrase.is_abbreviation(start):
        return not is_after_tail and word.text not in appositions.ADDRESSES.keys() - {"ul"}
    if word.text in RELATIVE_PRONOUNS or word.is_function_word:
        return False
    if not is_after_tail:
        return True
    if word.has("gen", *NOUNS, *ADJECTIVES) or not word.has("nom", *NOUNS, *ADJECTIVES):
        return False
    if not word.has("acc", *NOUNS, *ADJECTIVES) and word.is_common:
        return True
    if word.common_use > _USUAL and phrase.is_capitalised(start) and not word.is_place:
        return not phrase.is_conjunction(start - 1)
    # After a preposition it may be an accusative, or the rest of an address.
    is_governed = any("prep" in before.classes for before in phrase.words[:start])
    return not is_governed and (word.is_common or phrase.is_conjunction(start - 1))
