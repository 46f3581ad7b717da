"""People: first names and surnames, the titles before them, and couples."""

import re

from mwe_lemma.languages.pl.inflection import groups, names
from mwe_lemma.languages.pl.inflection.evidence import Evidence
from mwe_lemma.languages.pl.inflection.groups import Group
from mwe_lemma.languages.pl.inflection.phrase import Phrase
from mwe_lemma.languages.pl.inflection.word import Noun, Word, level
from mwe_lemma.languages.word_lists import LOCALITY, MANS_NAME, SURNAME, WOMANS_NAME

_PARTICLES = frozenset(
    "al ben bin d da das de del della den der di dos du el ibn la le mac ten ter van vel "
    "von zu".split()
)
_SUFFIXES = frozenset("jr sr".split())
_POLITE = {"pan": "m1", "pani": "f", "panna": "f"}
_WOMEN = frozenset(
    "pani panna matka mama córka siostra żona babcia ciocia ciotka wdowa królowa księżna "
    "księżniczka "
    "hrabina caryca cesarzowa dama koleżanka przyjaciółka posłanka sędzia radna święta teściowa "
    "błogosławiona powódka pozwana oskarżona wnuczka uczennica pracownica kobieta księgowa".split()
)
_WOMANS_SUFFIX = re.compile("(.{3,}?)(?:ka|ini|yni|owa)")
_ABBREVIATED_TITLES = frozenset(
    "abp adw arch bł bp dr dyr gen hab inż kard kpt ks lek mec med mgr mjr n o p płk por ppłk ppor "
    "prof red s sierż śp św".split()
)
_MOST_BEFORE_NAME = 12  # words


def decline_person(phrase: Phrase, start: int) -> int | None:
    """Decline a name that begins at `start`, or after abbreviated titles. Gives its end."""
    first = start
    while first + 1 < len(phrase) and _is_abbreviated_title(phrase, first):
        first += 1
    end = _name_end(phrase, first)
    if end == first:
        return None
    if first > start and phrase.words[first].is_common and not phrase.is_capitalised(first):
        return None
    if not (first > start or _is_name(phrase, first, end)):
        return None
    _decline_name(phrase, first, end, _gender(phrase, first, end), after_title=first > start)
    return end


def decline_titled(phrase: Phrase, start: int, group: Group) -> int | None:
    """Decline a group that is a person's title, further titles and the name. Gives their end."""
    if not _is_title(phrase, group):
        return None
    titles = [(start, group)]
    place = group.end
    name = None
    while place < min(len(phrase), start + _MOST_BEFORE_NAME):
        if phrase.gaps[place].strip(" .,-–") or (
            "prep" in phrase.words[place].classes and place == group.end and len(phrase) < place + 4
        ):
            break
        is_next = place == titles[-1][1].end
        if _is_abbreviated_title(phrase, place):
            titles[-1] = (
                titles[-1][0],
                titles[-1][1]._replace(end=place + 1 if is_next else titles[-1][1].end),
            )
        elif is_next and (title := _further_title(phrase, place, group)):
            titles.append((place, title))
            place = title.end - 1
        elif name := _name_after_title(phrase, place, group, is_next):
            break
        place += 1

    gender = _POLITE.get(phrase.words[group.head].text)
    if group.noun.number == "pl" or (
        group.noun.gender == "f"
        and group.noun.is_declined
        and not _is_either(phrase.words[group.head])
    ):
        gender = group.noun.gender
    elif gender is None and group.noun.gender == "m1" and not _is_either(phrase.words[group.head]):
        gender = _shown_gender(phrase, *name) if name else None
        gender = gender or "m1"
    elif gender is None and group.attributes:
        gender = group.noun.gender
    if gender is None:
        gender = _gender(phrase, *name) if name else phrase.gender or group.noun.gender
    for own_start, title in titles:
        _decline_title(phrase, own_start, title, gender, group.noun.number)
    if not name:
        return titles[-1][1].end
    if group.noun.number == "pl":
        _decline_after_plural(phrase, *name, group.noun)
    else:
        is_polite = len(titles) == 1 and phrase.words[group.head].text == "pan"
        _decline_name(phrase, *name, gender, after_title=True, after_pan=is_polite)
    return name[1]


def _decline_title(phrase: Phrase, start: int, title: Group, gender: str, number: str) -> None:
    if number == "sg" and title.noun.gender != gender:
        title = groups.find_group(phrase, start, gender) or title
        if gender == "f" and title.noun.gender == "m1" and not title.attributes:  # noqa: SIM102
            if not phrase.words[title.head].text.endswith(("a", "y", "i")):
                phrase.allow(title.head, title.ways)
                return  # a man's title doesn't decline for a woman
    groups.decline_group(phrase, title, plural=phrase.plural)


def _is_either(word: Word) -> bool:
    """Whether a title is a man's and a woman's alike: profesor, sędzia."""
    return {"m1", "f"} <= {
        noun.gender for noun in word.nouns if noun.is_common and noun.number == "sg"
    }


def _is_title(phrase: Phrase, group: Group) -> bool:
    word, noun = phrase.words[group.head], group.noun
    if noun.gender == "m1":
        return noun.is_common or noun.is_a("pospolita")
    if word.text == "państwo":
        return False
    if noun.gender != "f":
        return False
    lemma = noun.reading.lemma if noun.reading and noun.number == "pl" else word.text
    if lemma in _WOMEN or _is_either(word):
        return True
    if not (found := _WOMANS_SUFFIX.fullmatch(lemma)):
        return False
    stem = found[1]
    men = (stem, stem + "a", re.sub("cz$", "k", stem), stem + "in")
    return any(n.gender == "m1" and n.is_common for man in men for n in phrase.look_up(man).nouns)


def _further_title(phrase: Phrase, place: int, first: Group) -> Group | None:
    """As in "pan profesor" or "lekarz stomatolog"."""
    word = phrase.words[place]
    if phrase.gaps[place].strip() == "," and not phrase.texts[place].islower():
        return None
    if _first_name_gender(word) and phrase.may_be_name(place) and _listed_genders(word):
        return None
    title = groups.find_group(phrase, place, first.noun.gender)
    if not title or not _is_title(phrase, title) or title.noun.number != first.noun.number:
        return None
    head = phrase.words[title.head]
    if head.has("gen", "subst") and phrase.words[first.head].text not in _POLITE:
        return None
    if (
        title.noun.gender != first.noun.gender
        and first.noun.gender != "f"
        and not _is_either(phrase.words[first.head])
    ):
        return None
    if phrase.is_capitalised(title.head) and head.marks & SURNAME and not _is_either(head):
        is_address = phrase.is_capitalised(first.head) and level(head.text) > 400
        if not is_address or (
            any(noun.is_a("nazwisko") for noun in head.nouns) and title.end == len(phrase)
        ):
            return None
    return title


def _name_after_title(
    phrase: Phrase, place: int, title: Group, is_next: bool
) -> tuple[int, int] | None:
    """A name in the nominative, and not whose title it is: córka Jana Kowalskiego."""
    end = _name_end(phrase, place)
    if end == place:
        return None
    word = phrase.words[place]
    is_polite = phrase.words[title.head].text in (*_POLITE, "państwo")
    if is_polite and is_next:
        return (
            (place, end)
            if phrase.is_capitalised(place)
            or not word.is_common
            or _listed_genders(word)
            or word.marks & SURNAME
            else None
        )
    if phrase.is_lower and word.is_common and not _listed_genders(word) and not names.family(word):
        return None
    own = [phrase.words[other] for other in range(place, end)]
    if title.noun.number == "pl":
        return (place, end) if is_next and not word.has("gen", "subst") else None
    if any(_is_only_genitive(other) for other in own[:2]):
        return None
    if word.has("gen", "subst"):
        may_be_woman = title.noun.gender == "f" or _is_either(phrase.words[title.head])
        fits = "m1" in _listed_genders(word) or (may_be_woman and "f" in _listed_genders(word))
        is_surname = (
            is_next
            and end == place + 1
            and not word.is_common
            and word.text.endswith(("ski", "cki", "ska", "cka"))
            and level(word.text) < 450
        )
        is_plain = (
            is_next
            and end == place + 1
            and any(n.is_a("nazwisko") and n.is_declined and n.number == "sg" for n in word.nouns)
            and not any(
                n.use > 250
                for n in word.nouns_in("gen")
                if n.is_declined and not n.is_a("nazwisko")
            )
        )
        return (place, end) if fits or is_surname or is_plain else None
    if is_next:
        return (
            (place, end)
            if not word.is_common or word.marks & SURNAME or _listed_genders(word)
            else None
        )
    is_full = end > place + 1 and (_is_initial(phrase, place) or _is_name(phrase, place, end))
    return (place, end) if is_full else None


def _is_only_genitive(word: Word) -> bool:
    if word.text.endswith(("skiego", "ckiego", "skiej", "ckiej")):
        return True
    is_genitive = any("gen" in reading.tag for reading in word.readings)
    return (
        is_genitive
        and not word.nouns
        and not word.marks & (SURNAME | MANS_NAME)
        and not word.is_english
    )


def _is_abbreviated_title(phrase: Phrase, place: int) -> bool:
    if phrase.words[place].text not in _ABBREVIATED_TITLES or _is_initial(phrase, place):
        return False
    return phrase.is_abbreviation(place) or phrase.words[place].text in ("abp", "inż", "prof")


def _is_initial(phrase: Phrase, place: int) -> bool:
    text = phrase.texts[place]
    return len(text) == 1 and text.isupper() and phrase.gaps[place + 1].startswith(".")


def _name_end(phrase: Phrase, start: int) -> int:
    """The end of the words that may all be parts of one name."""
    end = start
    for place in range(start, len(phrase)):
        word = phrase.words[place]
        gap = phrase.gaps[place]
        is_joined = (
            gap.isspace()
            or gap in ("-", " - ")
            or (gap.strip() == "." and place > start and _is_initial(phrase, place - 1))
        )
        if place > start and not is_joined:
            break
        if word.text in _PARTICLES and place + 1 < len(phrase):
            continue
        is_part = phrase.may_be_name(place) or (place > start and phrase.is_hyphenated(place))
        if not is_part or not word.is_latin or phrase.is_conjunction(place):
            break
        if (
            (phrase.is_lower or phrase.is_upper)
            and word.is_common
            and not _is_initial(phrase, place)
        ):
            is_name = (
                word.marks & SURNAME
                or _listed_genders(word)
                or names.family(word)
                or word.has("nom", "adj")
            )
            if not (is_name or phrase.is_number(place)) or "prep" in word.classes:
                break
        if (
            phrase.is_acronym(place)
            and not phrase.is_number(place)
            and not (word.marks & SURNAME and len(word.text) > 3)
        ):
            break
        if (
            phrase.is_abbreviation(place)
            and place > start
            and word.text in ("sp", "s")
            and word.text not in _SUFFIXES
        ) and (
            word.text == "sp"
            or (phrase.words[place + 1 : place + 2] and phrase.words[place + 1].text in ("a", "c"))
        ):
            break
        end = place + 1
    return end


def _listed_genders(word: Word) -> set[str]:
    return {noun.gender for noun in word.nouns if noun.is_a("imię") and noun.number == "sg"} & {
        "m1",
        "f",
    }


def _registered_genders(word: Word) -> set[str]:
    marks = (("m1", MANS_NAME), ("f", WOMANS_NAME))
    return {gender for gender, mark in marks if word.marks & mark}


def _first_name_gender(word: Word) -> str | None:
    genders = _listed_genders(word) or _registered_genders(word)
    if len(genders) > 1:
        return "f" if word.text.endswith("a") else "m1"
    return min(genders, default=None)


def _is_name(phrase: Phrase, start: int, end: int) -> bool:
    """Whether words that no title precedes are a person's name."""
    word = phrase.words[start]
    is_listed = bool(_listed_genders(word))
    if end == start + 1:
        if (
            phrase.gender
            and len(phrase) == 1
            and phrase.may_be_name(start)
            and not phrase.is_acronym(start)
        ):
            return not word.is_common or (
                phrase.is_capitalised(start)
                and (is_listed or bool(word.marks & SURNAME))
                and not _is_either(word)
            )
        is_unknown = not word.nouns and not word.is_common and not word.marks & LOCALITY
        if phrase.is_lower and word.is_common:
            return False
        if is_listed and not word.is_common and not any(n.is_a("geograficzna") for n in word.nouns):
            return True
        return is_unknown and (
            (bool(_registered_genders(word)) and word.english < 6) or bool(names.family(word))
        )
    if _is_initial(phrase, start):
        return True
    second, last = phrase.words[start + 1], phrase.words[end - 1]
    is_surname = bool(last.marks & SURNAME) or any(noun.is_a("nazwisko") for noun in last.nouns)
    is_surname = is_surname or bool(names.family(last))
    if is_listed:
        if _is_only_genitive(second):
            return False
        is_other = any(
            (n.is_common and n.use > 330) or n.is_a("geograficzna") for n in word.nouns
        ) or word.has("nom", "adj")
        if not is_other:
            return True
        if second.has("gen", "subst") and not any(n.is_a("nazwisko") for n in second.nouns):
            return False
        return is_surname or not second.is_common or phrase.is_number(start + 1)
    if word.is_common and not word.is_english:
        # The surname may come first: Nowak Jan.
        is_reversed = (
            end == start + 2
            and _listed_genders(second)
            and not second.has("gen", "subst")
            and not second.is_common
        )
        if not (is_reversed and any(noun.is_a("nazwisko") for noun in word.nouns)):
            return (
                bool(_registered_genders(word))
                and level(word.text) < 380
                and is_surname
                and not second.is_common
            )
        return (
            not word.adjective_readings
            and not _is_either(word)
            and not any(n.is_common and n.use > 380 for n in word.nouns)
        ) or word.text.endswith(("ski", "ska", "cki", "cka"))
    if any(
        phrase.words[p].is_common
        and not phrase.words[p].marks & SURNAME
        and not phrase.words[p].is_english
        and phrase.words[p].text not in _PARTICLES
        and not phrase.is_number(p)
        and len(phrase.texts[p]) > 1
        for p in range(start + 1, end)
    ):
        return False
    if (
        _listed_genders(last)
        and word.marks & SURNAME
        and not last.is_common
        and not last.has("gen", "subst")
    ):
        return True
    is_place = any(noun.is_a("geograficzna") for noun in word.nouns) or (
        word.marks & LOCALITY and not word.is_english
    )
    if is_place and (last.marks & LOCALITY or not _registered_genders(word)):
        return bool(phrase.gender) and is_surname
    if _registered_genders(word):
        is_english_word = last.english >= 5 and not last.marks & SURNAME
        return not is_english_word and (word.english < 6 or (is_surname and last.english < 6))
    if word.text in _PARTICLES:
        return is_surname and word.text in ("van", "von", "de")
    if any(noun.is_a("firmy") or noun.is_a("marka") for noun in word.nouns) or word.is_english:
        return bool(phrase.gender)
    return bool(phrase.gender) or (
        is_surname and not last.is_english and not (last.is_common and level(last.text) > 420)
    )


def _shown_gender(phrase: Phrase, start: int, end: int) -> str | None:
    words = [phrase.words[place] for place in range(start, end) if not _is_initial(phrase, place)]
    if not words:
        return None
    for word in (words[0], words[-1]) if len(words) > 1 else words:
        listed = _listed_genders(word)
        if len(listed) == 1 and (word is words[0] or not _first_name_gender(words[0])):  # noqa: SIM102
            if not phrase.gender or _registered_genders(word) <= listed or level(word.text) > 400:
                return min(listed)
    for word in words[1:] or words:
        if word.text.endswith(("ski", "cki", "dzki")) and _first_name_gender(words[0]) != "f":
            return "m1"
        if word.text.endswith(("ska", "cka", "dzka", "ówna")):
            return "f"
    registered = _registered_genders(words[0])
    if (
        len(registered) == 1
        and not phrase.gender
        and not _is_initial(phrase, start)
        and (len(words) > 1 or not words[0].marks & SURNAME)
    ):
        return min(registered)
    return None


def _gender(phrase: Phrase, start: int, end: int) -> str:
    if gender := _shown_gender(phrase, start, end) or phrase.gender:
        return gender
    phrase.evidence.append(Evidence.GENDER)
    first = phrase.words[start]
    if end > start + 1 and not _is_initial(phrase, start):
        return _first_name_gender(first) or ("f" if first.text.endswith("a") else "m1")
    last = phrase.words[end - 1]
    is_womans = last.text.endswith(("owa", "ova", "ewa", "eva")) or last.as_adjective("sg", "f")
    return (
        "f" if is_womans or (last.text.endswith("a") and _first_name_gender(last) == "f") else "m1"
    )


def _decline_name(
    phrase: Phrase, start: int, end: int, gender: str, *, after_title: bool, after_pan: bool = False
) -> None:
    is_couple = start >= 2 and phrase.is_conjunction(start - 1) and end - start == 2
    is_couple = is_couple and bool(_listed_genders(phrase.words[start - 2]))
    for place in range(start, end):
        word = phrase.words[place]
        is_last = place + 1 == end
        is_fixed = _is_initial(phrase, place) or phrase.is_number(place) or word.text in _SUFFIXES
        if is_fixed or (
            word.text in _PARTICLES
            and not is_last
            and not (place == start and _registered_genders(word) and word.text == "ben")
        ):
            continue
        if is_last and (family := names.family(word)):
            phrase.decline(place, [family])
            continue
        is_first_name = bool(_listed_genders(word) or _registered_genders(word))
        if is_last and end - start > 1:
            is_first_name = is_first_name and not _first_name_gender(phrase.words[start])
        elif is_last:
            is_first_name = is_first_name and not (
                after_title and word.marks & SURNAME and not _listed_genders(word)
            )
        elif place == start and not word.marks & SURNAME:
            is_first_name = True
        own_gender = gender
        if gender == "m1" and is_first_name and place > start and _listed_genders(word) == {"f"}:
            own_gender = "f"  # Jan Maria Rokita
        ways = names.decline_name(word, own_gender, is_first_name=is_first_name)
        if phrase.is_hyphenated(place + 1) and not is_last:
            if is_first_name and place == start and end - start > 2:
                phrase.allow(place, ways)  # Jean-Paul
                continue
            phrase.allow_unchanged(place)
        if is_couple and is_last and not word.text.endswith(("ski", "cki", "ska", "cka")):
            phrase.evidence.append(Evidence.APPOSITION)
            phrase.allow(place, [*ways, groups.in_plural(word, ways[0])])  # Anna i Jan Nowak
            continue
        if phrase.plural:
            ways = [groups.in_plural(word, ways[0])]
        elif not is_first_name:
            in_nominative = ways[0]._replace(forms=(*ways[0].forms[:-1], word.text))
            ways = (
                [in_nominative, *ways] if after_pan and end - start == 1 else [*ways, in_nominative]
            )
        phrase.decline(place, ways)
        if not after_title and end - start == 1 and not is_first_name:
            phrase.allow_unchanged(place)


def _decline_after_plural(phrase: Phrase, start: int, end: int, title: Noun) -> None:
    """As in państwo Kowalscy, siostry Radwańskie and panowie Jan i Piotr."""
    word = phrase.words[start]
    if end > start + 1 or _listed_genders(word):
        _decline_name(phrase, start, end, _gender(phrase, start, end), after_title=True)
    elif family := names.family(word):
        phrase.decline(start, [family])
    else:
        phrase.evidence.append(Evidence.APPOSITION)
