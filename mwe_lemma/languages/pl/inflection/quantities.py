"""A numeral with what it counts: pięć lat, 2 tygodnie, dwoje dzieci."""

import re

from mwe_lemma.languages.inflection import CASES, Forms
from mwe_lemma.languages.morphology import Reading, parse_tag
from mwe_lemma.languages.pl.inflection import groups
from mwe_lemma.languages.pl.inflection.evidence import Evidence
from mwe_lemma.languages.pl.inflection.noun import COMMON, Noun
from mwe_lemma.languages.pl.inflection.phrase import Phrase
from mwe_lemma.languages.pl.inflection.word import Word

# These are nouns, and what they count stays in the genitive.
_NOUNS = ("tysiąc", "milion", "miliard", "bilion")
_UNCHANGED = ("pół", "półtora", "półtorej", "ćwierć")
_APPROXIMATIONS = frozenset("około ok ponad prawie niemal blisko".split())
_AGREEING = re.compile(r"(?:\d*[02-9])?[234]|dwa|dwie|dwaj|trzy|trzej|cztery|czterej|ob\w+")
_DIRECT_CASES = ("nom", "acc", "voc")


def decline_quantity(phrase: Phrase, start: int) -> int | None:
    """Decline a quantity that begins at `start`. Gives its end."""
    if start + 1 < len(phrase) and phrase.words[start].text in _APPROXIMATIONS:
        start += 1
    end = start
    while end < len(phrase) and _continues(phrase, start, end):
        end += 1
    if end == start or (end < len(phrase) and phrase.gaps[end].strip() in ("-", ".")):
        return None
    last = phrase.words[end - 1]
    if end == len(phrase) and last.text.isdigit():
        return None

    is_fraction = end - start > 1 and phrase.gaps[end - 1] in (",", ".")
    gender, after = "m3", end
    if phrase.follows(end) and not (is_fraction or last.text in _UNCHANGED or _large(last)):
        group = groups.find_group(phrase, end)
        is_agreed = bool(group and _AGREEING.fullmatch(last.text) and group.noun.number == "pl")
        if not is_agreed and last.text != "1" and (counted := _genitives(phrase, end)):
            gender = counted[0].gender
            after = _decline_counted(phrase, end, *counted, _is_collective(last))
        elif group and not phrase.is_abbreviation(group.head):
            if not (is_agreed or last.text == "1" or group.noun.number == "pl"):
                is_date = phrase.words[end].is_genitive  # 3 maja
                if not is_date:
                    return None  # an ordinal: 3 Dywizja
                phrase.evidence.append(Evidence.DICTIONARY)
                return end
            if last.text != "1" or not phrase.words[end].is_genitive:
                gender, after = group.noun.gender, group.end
                groups.decline_group(phrase, group, plural=False)
    for place in range(start, end):
        counts_thousands = any(map(_large, phrase.words[place + 1 : end]))
        _decline_numeral(phrase, place, "m3" if counts_thousands else gender)
    phrase.evidence.append(Evidence.DICTIONARY)
    return after


def _continues(phrase: Phrase, start: int, place: int) -> bool:
    word = phrase.words[place]
    if word.text.isdigit():
        return place == start or (
            phrase.texts[place - 1].isdigit() and len(phrase.gaps[place]) == 1
        )
    if place > start and not phrase.follows(place):
        return False
    if word.text == "jeden":
        return place > start
    return bool(_numeral(word) or (_large(word) and (place > start or word.text == "tysiąc")))


def _numeral(word: Word) -> Reading | None:
    for reading in word.readings:
        tag = parse_tag(reading.tag)
        if tag.pos == "num" and "nom" in tag.cases and not reading.marked and not _large(word):
            return reading
    return None


def _large(word: Word) -> Reading | None:
    found = (
        r
        for r in word.readings
        if r.lemma in _NOUNS and r.tag.startswith("subst") and r.tag.endswith("m3")
    )
    return next(found, None)


def _is_collective(word: Word) -> bool:
    numeral = _numeral(word)
    return numeral is not None and numeral.tag.endswith(":col")


def _decline_numeral(phrase: Phrase, place: int, gender: str) -> None:
    word = phrase.words[place]
    if large := _large(word):
        noun = word.noun(large, max(parse_tag(large.tag).numbers))
        if noun:
            phrase.put(place, _as_given(word, noun.forms, _DIRECT_CASES), Evidence.DICTIONARY)
    elif (numeral := _numeral(word)) and word.text not in (*_UNCHANGED, "jeden"):
        own = parse_tag(numeral.tag).genders
        ways = word.numeral_forms(numeral, gender if gender in own else max(own))
        phrase.put(place, ways[0], Evidence.DICTIONARY)
        phrase.allow_forms(place, ways)
    else:
        return
    if place + 1 < len(phrase) and (_numeral(phrase.words[place + 1]) or _large(word)):
        phrase.allow_unchanged(place)  # of a long numeral, the last words alone may decline


def _genitives(phrase: Phrase, start: int) -> tuple[Noun, int] | None:
    """The counted noun in the genitive plural, and its place."""
    for place in range(start, len(phrase)):
        if not phrase.follows(place) or phrase.is_abbreviation(place):
            break
        word = phrase.words[place]
        nouns = [n for n in word.genitives if n.number == "pl" and (n.is_common or n.is_a(COMMON))]
        is_adjective = word.as_adjective("pl", "f", "gen")
        leads_on = (
            is_adjective and phrase.follows(place + 1) and _is_counted_noun(phrase.words[place + 1])
        )
        if nouns and not (leads_on and word.text != "złotych"):
            return nouns[0], place
        if not is_adjective:
            break
    return None


def _is_counted_noun(word: Word) -> bool:
    return any(noun.number == "pl" and noun.is_declined for noun in word.genitives)


def _decline_counted(phrase: Phrase, start: int, noun: Noun, head: int, is_collective: bool) -> int:
    staying = (*_DIRECT_CASES, "gen", "inst") if is_collective else (*_DIRECT_CASES, "gen")
    place = start
    while phrase.follows(place):
        word = phrase.words[place]
        if place == head:
            forms = noun.forms
        elif reading := word.as_adjective("pl", noun.gender, "gen"):
            forms = word.adjective_forms(reading, "pl", noun.gender)
        else:
            break
        phrase.put(place, _as_given(word, forms, staying), Evidence.DICTIONARY)
        place += 1
    return place


def _as_given(word: Word, forms: Forms, cases: tuple[str, ...]) -> Forms:
    return tuple(
        word.text if case in cases else form for case, form in zip(CASES, forms, strict=True)
    )
