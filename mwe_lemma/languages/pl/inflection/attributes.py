"""The adjectives that agree with a noun, and so decline with it."""

import re

from mwe_lemma.languages.pl import endings
from mwe_lemma.languages.pl.inflection import names, places
from mwe_lemma.languages.pl.inflection.evidence import Evidence
from mwe_lemma.languages.pl.inflection.noun import FIRST_NAME, PLACE, Noun, level
from mwe_lemma.languages.pl.inflection.phrase import Phrase
from mwe_lemma.languages.pl.inflection.plural import adjective_in_plural

RELATIVE_PRONOUNS = frozenset("który która które którzy jaki jaka jakie".split())
# What follows one of these is its name, and stays: gmina Limanowa, firma Dobra.
LABELS = frozenset(
    "firma gmina hotel kolor marka miejscowość model restauracja seria sklep sołectwo spółka "
    "stacja typ wieś".split()
)

_UNLISTED = re.compile(
    r".{2,}(?:[sc]k|dzk|[oe]w|[^aeiouy]n|an|on|[iy]st|at|cz|ąc)(?:y|(?<=k)i|a|(?<!k)e|(?<=k)ie)"
)
_STREETS = frozenset("ul ulica al aleja droga szosa trasa brama".split())
# After these, Polski and Śląska are the genitives of a country and a region.
_OF_A_PLACE = frozenset(
    "ambasada atlas flaga geografia godło herb historia hymn konstytucja mapa mistrzostwa obszar "
    "puchar region reprezentacja rząd stolica teren".split()
)
_WELL_KNOWN = 250  # a level of `frequencies`


def agrees(phrase: Phrase, place: int, noun: Noun) -> bool:
    word = phrase.words[place]
    if phrase.is_number(place) or phrase.is_abbreviation(place):
        return False
    if word.as_adjective(noun.number, noun.gender):
        return True
    if word.is_common or word.is_english or not word.is_latin or phrase.is_acronym(place):
        return False
    if word.is_a(PLACE) or word.is_a(FIRST_NAME):
        return any(own.is_adjectival and own.gender == noun.gender for own in word.nouns)
    if word.text.endswith("icza") or (word.is_genitive and not word.text.endswith(("ka", "owa"))):
        return False  # ul. Stefana Łyszkiewicza
    if (noun.number, noun.gender) == ("pl", "m1"):
        return word.text.endswith(("scy", "ccy", "dzcy", "owi"))
    last = "e" if noun.number == "pl" else {"n": "e", "f": "a"}.get(noun.gender, "yi")
    return word.text[-1] in last and bool(_UNLISTED.fullmatch(word.text))


def modifies(phrase: Phrase, place: int) -> bool:
    """Whether the word may stand before an adjective without agreeing: bardzo, II, polsko-."""
    if phrase.is_number(place) or phrase.is_first_half(place):
        return True
    word = phrase.words[place]
    if not phrase.follows(place + 1) or not phrase.words[place + 1].adjectives:
        return False
    is_adverb = not word.classes.isdisjoint({"adv", "part"}) and "prep" not in word.classes
    return is_adverb and not word.common_use


def attributes_after(phrase: Phrase, head: int, noun: Noun) -> list[int]:
    found: list[int] = []
    for place in range(head + 1, len(phrase)):
        if not _goes_on(phrase, head, place, bool(found)):
            break
        if agrees(phrase, place, noun) and not phrase.is_first_half(place):
            if _opens_tail(phrase, head, place, noun) or (found and _opens_group(phrase, place)):
                break
            found.append(place)
        elif phrase.is_conjunction(place):
            if not found:
                break
        elif not (modifies(phrase, place) or _is_brand(phrase, place)):
            break
        elif phrase.texts[place].isdigit() and not phrase.is_hyphenated(place + 1):
            break
    return found


def decline_attribute(phrase: Phrase, place: int, noun: Noun, number: str) -> None:
    """`noun` is as it was given, and `number` is the one wanted."""
    word, evidence = phrase.words[place], Evidence.REGULAR
    if reading := word.as_adjective(noun.number, noun.gender):
        forms, evidence = word.adjective_forms(reading, number, noun.gender), Evidence.DICTIONARY
    elif (noun.number, noun.gender) == ("pl", "m1"):
        family = names.family(word)
        forms = family.forms if family else endings.adjective_of_men(word.text[:-1] + "y")
    elif number == noun.number:
        forms = endings.adjective(word.text, number, noun.gender)
    else:
        forms = adjective_in_plural(word.text, noun.gender)
    if number == "sg" and _keeps_old_ending(phrase, place, noun):
        phrase.allow_forms(place, [forms])
        forms = places.neuter_adjective(word.text).forms
    phrase.put(place, forms, evidence)
    if word.is_genitive:
        phrase.allow_unchanged(place)
    if noun.gender in ("m2", "m3") and number == "sg":  # mam nowy laptop, or nowego laptopa
        phrase.allow_forms(place, [(*forms[:3], own, *forms[4:]) for own in forms[:2]])
    if noun.gender == "n" and number == "sg" and phrase.is_capitalised(place):
        phrase.allow(place, [places.neuter_adjective(word.text)])


def _keeps_old_ending(phrase: Phrase, place: int, noun: Noun) -> bool:
    """Both adjectives do if one is a place and the other its region: w Wysokiem Mazowieckiem."""
    word = phrase.words[place]
    is_old = noun.gender == "n" and noun.is_adjectival and noun.forms[4].endswith("em")
    has_region = any(text.endswith(("skie", "ckie")) for text in (word.text, noun.forms[0]))
    return is_old and has_region and word.is_place and word.text.endswith("e")


def _goes_on(phrase: Phrase, head: int, place: int, is_in_a_list: bool) -> bool:
    """Whether the gap before the word lets it belong to the head."""
    gap = phrase.gaps[place]
    if gap == "-":
        return place - 1 > head and phrase.is_first_half(place - 1)
    if gap.strip() in (",", "/"):
        return is_in_a_list or not phrase.words[place].classes.isdisjoint({"ppas", "pact"})
    if gap.strip() == ".":
        return place == head + 1 and phrase.is_abbreviation(head)
    return gap.isspace()


def _is_brand(phrase: Phrase, place: int) -> bool:
    """As between a noun and its adjective in "buty Nike męskie"."""
    word = phrase.words[place]
    if word.is_common or word.is_genitive or word.is_locality or not phrase.follows(place + 1):
        return False
    return phrase.texts[place + 1].islower() and phrase.words[place + 1].is_common


def _opens_group(phrase: Phrase, place: int) -> bool:
    """As nowa does in "karta kredytowa i nowa umowa"."""
    if phrase.gaps[place].isspace() and not phrase.is_conjunction(place - 1):
        return False
    if not phrase.follows(place + 1) or phrase.words[place + 1].adjectives:
        return False
    return any(agrees(phrase, place, noun) for noun in phrase.words[place + 1].nouns)


def _opens_tail(phrase: Phrase, head: int, place: int, noun: Noun) -> bool:
    """Whether a word that may agree is rather a name or a genitive: teoria prawa, król Polski."""
    word, head_text = phrase.words[place], phrase.words[head].text
    if word.text in RELATIVE_PRONOUNS or word.text == "to":
        return True
    if head_text in _STREETS:
        return False
    stands_out = phrase.is_capitalised(place) and not phrase.is_capitalised(head)
    if stands_out and (head_text in LABELS or (not word.adjectives and word.text[-1] == "a")):
        return True
    if not word.is_genitive or phrase.is_hyphenated(place):
        return False
    if stands_out and any(own.is_a(PLACE) for own in word.genitives):
        return True
    if any(own.is_a(PLACE) and own.use > _WELL_KNOWN for own in word.genitives):
        is_office = noun.gender == "m1" and noun.is_common and phrase.is_capitalised(place)
        return is_office or head_text in _OF_A_PLACE
    if not word.adjectives:
        return not phrase.words[head].is_locality
    as_noun = max((level(own.forms[4]) for own in word.genitives if own.is_common), default=0)
    as_adjective = level(endings.adjective(word.text, noun.number, noun.gender)[1])
    return as_noun > max(as_adjective - 20, 0)
