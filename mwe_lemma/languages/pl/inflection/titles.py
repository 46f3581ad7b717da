"""A person's titles, which agree with the name after them: pani profesor Anna Nowak."""

import re

from mwe_lemma.languages.pl.inflection import groups, names, people
from mwe_lemma.languages.pl.inflection.evidence import Evidence
from mwe_lemma.languages.pl.inflection.groups import Group
from mwe_lemma.languages.pl.inflection.noun import COMMON, FIRST_NAME, SURNAME, level
from mwe_lemma.languages.pl.inflection.phrase import Phrase

_POLITE = {"pan": "m1", "pani": "f", "panna": "f", "państwo": "m1"}
# SGJP marks the nouns for men, but not those for women. Others are known by their suffix.
_WOMEN = frozenset(
    "babcia błogosławiona caryca cesarzowa ciocia ciotka córka dama hrabina kobieta koleżanka "
    "królowa księgowa księżna księżniczka mama matka oskarżona pani panna posłanka powódka pozwana "
    "pracownica przewodnicząca przyjaciółka radna siostra święta teściowa uczennica wdowa wnuczka "
    "żona".split()
)
_WOMANS_SUFFIX = re.compile("(.{3,}?)(?:ka|ini|yni)")
_ABBREVIATED = frozenset(
    "abp adw arch bł bp dr dyr gen hab inż kard kpt ks lek mec med mgr mjr n o p płk por ppłk ppor "
    "prof red s sierż sz śp św".split()
)
_END_OF_PANI = ("i", "i", "i", "ią", "ią", "i", "i")
_MOST_BEFORE_NAME = 12  # words
_WELL_KNOWN, _USUAL = 250, 400  # levels of `frequencies`


def decline_untitled(phrase: Phrase, start: int) -> int | None:
    """Decline a name that begins at `start`, or after abbreviated titles. Gives its end."""
    first = start
    while first + 1 < len(phrase) and is_abbreviated(phrase, first):
        first += 1
    name = people.name_at(phrase, first)
    if not name or phrase.words[first].text in _POLITE:
        return None
    if not (first > start or people.is_name(phrase, name)):
        return None
    if first > start and len(name) > 1 and not phrase.words[first].is_surname:
        title = groups.find_group(phrase, first)
        if title and _is_title(phrase, title):
            return None  # ks. Proboszcz Jan Nowak
    people.decline_person(phrase, name, people.likeliest_gender(phrase, name))
    return name.stop


def decline_titled(phrase: Phrase, start: int, group: Group) -> int | None:
    """Decline a group that is a person's title, further titles and the name. Gives their end."""
    if group.noun.is_a(FIRST_NAME) and group.head > start and group.noun.number == "sg":
        return _decline_after_adjectives(phrase, group)
    if not _is_title(phrase, group):
        return None
    titles, name = _find_titles(phrase, start, group)
    gender = _gender(phrase, group, name)
    for own_start, title in titles.items():
        _decline_title(phrase, own_start, title, gender)
    if not name:
        return max(title.end for title in titles.values())
    if group.noun.number == "sg":
        after_pan = len(titles) == 1 and phrase.words[group.head].text == "pan"
        people.decline_person(phrase, name, gender, after_pan=after_pan)
    elif len(name) > 1 or phrase.words[name.start].listed_genders:  # panowie Jan i Piotr
        people.decline_person(phrase, name, people.likeliest_gender(phrase, name))
    elif family := names.family(phrase.words[name.start]):
        phrase.decline(name.start, [family])
    else:
        phrase.evidence.append(Evidence.APPOSITION)  # państwo Nowak
    return name.stop


def decline_pan_or_pani(phrase: Phrase, group: Group) -> int | None:
    """As a form has them: Pan(i), Pan/Pani. Gives their end."""
    second = group.head + 1
    if second == len(phrase) or phrase.gaps[second].strip() not in ("/", "("):
        return None
    texts = phrase.words[group.head].text, phrase.words[second].text
    if texts == ("pan", "i"):
        phrase.put(second, _END_OF_PANI, Evidence.APPOSITION)
    elif set(texts) == {"pan", "pani"} and (other := groups.find_group(phrase, second)):
        groups.decline_group(phrase, other._replace(attributes=[]), plural=phrase.plural)
    else:
        return None
    groups.decline_group(phrase, group, plural=phrase.plural)
    return second + 1


def decline_role(phrase: Phrase, start: int, gender: str) -> int | None:
    """Decline a title that follows its person's name: Jan Nowak, prezes. Gives its end."""
    word = phrase.words[start]
    if not word.is_common or (word.listed_genders and phrase.may_be_name(start)):
        return None
    role = groups.find_group(phrase, start, gender)
    if not role or role.noun.number != "sg" or not _is_title(phrase, role):
        return None
    head = phrase.words[role.head]
    if phrase.is_capitalised(role.head) and head.is_a(SURNAME) and not head.is_title_of_both:
        return None
    roles, name = _find_titles(phrase, start, role)
    is_another = name is not None and name.start == max(own.end for own in roles.values())
    if is_another or (role.noun.gender != gender and gender == "m1"):
        return None
    for own_start, own in roles.items():
        _decline_title(phrase, own_start, own, gender)
    phrase.is_person = True
    return max(own.end for own in roles.values())


def _decline_after_adjectives(phrase: Phrase, group: Group) -> int | None:
    """As in "święty Jan Nepomucen"."""
    name = people.name_at(phrase, group.head)
    if len(name) < 2:
        return None
    groups.decline_group(phrase, group, plural=phrase.plural)
    people.decline_person(phrase, name, group.noun.gender)
    return name.stop


def is_abbreviated(phrase: Phrase, place: int) -> bool:
    text = phrase.words[place].text
    if text not in _ABBREVIATED or (len(text) == 1 and phrase.is_initial(place)):
        return False
    return phrase.is_abbreviation(place) or text in ("abp", "inż", "prof")


def _is_title(phrase: Phrase, group: Group) -> bool:
    word, noun = phrase.words[group.head], group.noun
    if noun.gender == "m1":
        return noun.is_common or noun.is_a(COMMON)
    if noun.gender != "f":
        return False
    lemma = noun.reading.lemma if noun.reading and noun.number == "pl" else word.text
    if lemma in _WOMEN or word.is_title_of_both:
        return True
    if not (found := _WOMANS_SUFFIX.fullmatch(lemma)):
        return False
    stem = found[1]
    men = (phrase.look_up(man) for man in (stem, stem + "a", re.sub("cz$", "k", stem), stem + "in"))
    return any(noun.gender == "m1" and noun.is_common for man in men for noun in man.nouns)


def _find_titles(phrase: Phrase, start: int, first: Group) -> tuple[dict[int, Group], range | None]:
    """The titles by where they start, and the name, which may come after a title's tail."""
    titles = {start: first}
    place = expected = first.end
    while place < min(len(phrase), start + _MOST_BEFORE_NAME):
        if phrase.gaps[place].strip(" .,-–"):
            break
        is_next = place == expected
        if is_abbreviated(phrase, place):
            expected = place + 1
        elif is_next and (title := _further_title(phrase, place, first)):
            titles[place] = title
            expected = title.end
            place = title.end - 1
        elif name := _name(phrase, place, first, is_next):
            return titles, name
        elif phrase.is_conjunction(place) and is_next:
            break
        place += 1
    return titles, None


def _further_title(phrase: Phrase, place: int, first: Group) -> Group | None:
    """As in "pan profesor" or "lekarz stomatolog"."""
    is_first_name = phrase.words[place].listed_genders and phrase.may_be_name(place)
    if is_first_name or phrase.is_acronym(place):
        return None
    title = groups.find_group(phrase, place, first.noun.gender)
    if not title or title.noun.number != first.noun.number or not _is_title(phrase, title):
        return None
    head, first_head = phrase.words[title.head], phrase.words[first.head]
    is_polite = first_head.text in _POLITE
    if head.is_genitive and not is_polite:
        is_plural_twin = first.noun.number == "pl" and title.noun.gender == "m1"
        return title if is_plural_twin else None  # posłowie sprawozdawcy
    if title.noun.gender != first.noun.gender and not (
        first.noun.gender == "f" or first_head.is_title_of_both
    ):
        return None
    is_surname = phrase.is_capitalised(title.head) and head.is_surname
    if is_surname and not phrase.is_capitalised(first.head):
        return title if title.end < len(phrase) and head.is_title_of_both else None
    if is_surname and not head.is_title_of_both and title.end == len(phrase):
        return None if head.is_a(SURNAME) or level(head.text) < _USUAL else title
    return title


def _name(phrase: Phrase, place: int, title: Group, is_next: bool) -> range | None:
    """A name in the nominative, and not of the one whose title it is: córka Jana Kowalskiego."""
    name = people.name_at(phrase, place)
    if not name:
        return None
    word, head = phrase.words[place], phrase.words[title.head]
    if any(people.is_only_genitive(phrase.words[own]) for own in name[:2]):
        return None
    if is_next and head.text in _POLITE:
        return name
    if phrase.is_lower and word.is_common and not (word.listed_genders or names.family(word)):
        return None
    if word.is_genitive:
        if all(_is_mans_genitive(phrase, own) for own in name):
            return None
        may_be_woman = title.noun.gender == "f" or head.is_title_of_both
        if "m1" in word.listed_genders or (may_be_woman and "f" in word.listed_genders):
            return name
        is_other = any(own.use > _WELL_KNOWN and not own.is_only_surname for own in word.genitives)
        return name if is_next and len(name) == 1 and word.is_surname and not is_other else None
    if is_next:
        is_other = word.is_common or word.is_a("firmy") or phrase.is_acronym(place)
        return name if word.is_surname or word.first_name_genders or not is_other else None
    return name if len(name) > 1 and people.is_name(phrase, name) else None


def _is_mans_genitive(phrase: Phrase, place: int) -> bool:
    """Stanisława is more often a man's genitive than a woman's name, and Faustyna less often."""
    word = phrase.words[place]
    men = [level(n.forms[4]) for n in word.genitives if (n.number, n.gender) == ("sg", "m1")]
    own = [level(noun.forms[4]) for noun in word.nouns if noun.is_a(FIRST_NAME)]
    return phrase.is_number(place) or (bool(men) and max(men) >= max(own, default=0))


def _gender(phrase: Phrase, title: Group, name: range | None) -> str:
    head = phrase.words[title.head]
    own = title.noun.gender
    is_open = head.is_title_of_both and not title.attributes
    if title.noun.number == "pl" or head.text in _POLITE or (own == "f" and not is_open):
        return own
    if not name:
        return (is_open and phrase.gender) or own
    if is_open and head.text.endswith("a"):
        return people.likeliest_gender(phrase, name)
    return people.shown_gender(phrase, name) or phrase.gender or own  # radca prawny Anna Maj


def _decline_title(phrase: Phrase, start: int, title: Group, gender: str) -> None:
    if title.noun.number == "sg" and title.noun.gender != gender:
        title = groups.find_group(phrase, start, gender) or title
        is_mans = title.noun.gender == "m1" and not title.attributes
        if gender == "f" and is_mans and not phrase.words[title.head].text.endswith("a"):
            phrase.allow(title.head, title.ways)
            return  # a man's title doesn't decline for a woman
    groups.decline_group(phrase, title, plural=phrase.plural)
