"""A noun with the words that agree with it: Polskie Koleje Państwowe."""

from typing import NamedTuple

from mwe_lemma.languages.pl import endings
from mwe_lemma.languages.pl.inflection import names
from mwe_lemma.languages.pl.inflection.attributes import (
    agrees,
    attributes_after,
    decline_attribute,
    modifies,
)
from mwe_lemma.languages.pl.inflection.evidence import Evidence
from mwe_lemma.languages.pl.inflection.heads import Heads, find_heads
from mwe_lemma.languages.pl.inflection.noun import FIRST_NAME, PLACE, Noun
from mwe_lemma.languages.pl.inflection.phrase import Phrase
from mwe_lemma.languages.pl.inflection.plural import in_plural
from mwe_lemma.languages.pl.inflection.word import Word

_MOST_BEFORE_HEAD = 8  # words
_CLOSE = 0.5  # points, within which another reading of the head may well be the right one
_USUAL = 330  # a level of `frequencies`
LEGAL_FORM = "spółka"

_CLUBS = ("fc", "ac", "as")


class Group(NamedTuple):
    head: int
    ways: list[Noun]  # to decline the head, the likeliest first
    attributes: list[int]
    end: int
    points: float

    @property
    def noun(self) -> Noun:
        return self.ways[0]


def find_group(phrase: Phrase, start: int, gender: str | None = None) -> Group | None:
    """The likeliest group in the nominative that begins at `start`.

    `gender` is that of the person whom it is a title of, if that is known.
    """
    best = None
    for head in range(start, min(len(phrase), start + _MOST_BEFORE_HEAD)):
        if not phrase.is_first_half(head) and not phrase.is_abbreviation(head):
            heads = find_heads(phrase, head, gender)
            for points, noun in heads:
                group = _group(phrase, start, head, noun, points)
                if group and (best is None or group.points > best.points):
                    best = group._replace(ways=_with_rivals(noun, points, heads))
        if not _may_lead(phrase, head):
            break
    return best


def decline_group(phrase: Phrase, group: Group, *, plural: bool) -> None:
    ways = [in_plural(phrase.words[group.head], group.noun)] if plural else group.ways
    phrase.decline(group.head, ways)
    phrase.subject, phrase.is_person = group.noun, False
    for place in group.attributes:
        decline_attribute(phrase, place, group.noun, ways[0].number)
    text = phrase.words[group.head].text
    is_masculine = group.noun.number == "sg" and group.noun.gender in ("m1", "m2", "m3")
    if is_masculine and text[-1] not in endings.VOWELS and phrase.is_capitalised(group.head):
        regular = (endings.masculine(text, text, own, animate=False) for own in "au")
        phrase.allow_forms(group.head, regular)  # Linuxa, Dniepra
    if is_masculine and group.noun.is_only_surname:
        word = phrase.words[group.head]
        phrase.allow(group.head, names.decline_name(word, "m1", is_first_name=False))


def _with_rivals(noun: Noun, points: float, heads: Heads) -> list[Noun]:
    """The chosen reading, and those of the word's others that may be meant instead."""
    rivals = [(own, other) for own, other in heads if other is not noun]
    is_close = any(
        abs(own - points) < _CLOSE and other.number == noun.number and other.forms != noun.forms
        for own, other in rivals
    )
    if is_close and noun.evidence is Evidence.DICTIONARY:
        noun = noun._replace(evidence=Evidence.HOMONYM)
    return [noun, *(other for own, other in rivals if _may_be_meant(other, points - own, noun))]


def _may_be_meant(rival: Noun, lag: float, chosen: Noun) -> bool:
    if rival.number != chosen.number and chosen.is_declined:
        return lag < _CLOSE and (rival.reading is not None or chosen.forms[0][-1] == "e")
    return rival.reading is not None or chosen.reading is None or not chosen.is_declined or lag < 1


def _may_lead(phrase: Phrase, place: int) -> bool:
    """Whether the word may stand before the head."""
    if place + 1 >= len(phrase) or phrase.gaps[place + 1].strip(" .,-/"):
        return False
    word = phrase.words[place]
    is_foreign = not word.is_common or word.is_english or phrase.is_acronym(place)
    return bool(word.adjectives) or is_foreign or _is_passed(phrase, place)


def _is_passed(phrase: Phrase, place: int) -> bool:
    """Whether the word may stand among the adjectives before a noun without agreeing."""
    if phrase.is_conjunction(place):
        return place > 0 and bool(phrase.words[place + 1].adjectives or phrase.is_number(place + 1))
    is_possessive = phrase.words[place].text in ("jego", "jej", "ich")
    return is_possessive or phrase.is_abbreviation(place) or modifies(phrase, place)


def _group(phrase: Phrase, start: int, head: int, noun: Noun, points: float) -> Group | None:
    if head > start and "," in phrase.gaps[head]:
        return None
    attributes = []
    for place in range(start, head):
        word = phrase.words[place]
        if agrees(phrase, place, noun) and not phrase.is_hyphenated(place + 1):
            attributes.append(place)
            points += 3 if word.adjectives and not _is_rival(phrase, place, head, noun) else 1
        elif _is_brand_before(phrase, place, head, noun):
            points += 0.5 if phrase.words[place].text in _CLUBS else -0.5
        elif not _is_passed(phrase, place):
            return None
    following = attributes_after(phrase, head, noun)
    end = max([head, *following]) + 1
    if following:
        points += 2
    elif phrase.follows(end) and _is_only_adjective(phrase.words[end]):
        points -= 2  # it is left with no noun: redaktor naczelna is no man
    if noun.is_common and phrase.follows(end) and phrase.words[end].is_genitive:
        points += 0.5
    return Group(head, [noun], attributes + following, end, points)


def _is_only_adjective(word: Word) -> bool:
    is_nominative = any(":nom" in reading.tag for reading in word.adjectives)
    return is_nominative and not (word.is_genitive or word.common_use or word.is_a(PLACE))


def _is_rival(phrase: Phrase, place: int, head: int, noun: Noun) -> bool:
    """Whether the adjective may well be the noun itself: Rada UE, krzywa Lorenza."""
    word = phrase.words[place]
    if phrase.words[head].is_function_word:
        return True
    if noun.is_common or noun.is_a(FIRST_NAME):
        return False
    is_lower_noun = phrase.texts[place].islower() and any(own.is_common for own in word.nouns)
    return word.common_use > _USUAL or (is_lower_noun and not phrase.is_lower)


def _is_brand_before(phrase: Phrase, place: int, head: int, noun: Noun) -> bool:
    """As in ING Bank Śląski and FC Barcelona."""
    word = phrase.words[place]
    if not phrase.follows(place + 1) or not noun.is_declined:
        return False
    if word.text in _CLUBS:
        return True
    if not noun.is_common or phrase.words[place + 1].is_genitive:
        return False
    if phrase.words[head].text == LEGAL_FORM and head == 1:
        return False  # the name before it declines too
    if phrase.words[head].is_english and noun.use < _USUAL:
        return False
    is_polish = word.is_common or word.is_locality or word.is_a(PLACE)
    return not is_polish or phrase.is_acronym(place) or (word.is_english and not word.nouns)
