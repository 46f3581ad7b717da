"""A noun with the words that agree with it: Polskie Koleje Państwowe."""

import re
from typing import NamedTuple

from mwe_lemma.languages.pl import endings
from mwe_lemma.languages.pl.inflection import guesses, names
from mwe_lemma.languages.pl.inflection.evidence import Evidence
from mwe_lemma.languages.pl.inflection.phrase import Phrase
from mwe_lemma.languages.pl.inflection.word import Noun, Word, level, undeclined
from mwe_lemma.languages.pl.phrase_words import ADJECTIVES
from mwe_lemma.languages.word_lists import LOCALITY, SURNAME

_MOST_BEFORE_HEAD = 8  # words
_GENDERS = (("sg", "f"), ("sg", "m3"), ("sg", "n"), ("pl", "f"), ("pl", "m1"))
_FIRST_HALF = re.compile(r"[^\W\d]|\d+|.*o|eks|mini|wice|quasi")
# After these, Polski and Śląska are the genitives of a country and a region.
_OF_A_PLACE = frozenset(
    "flaga godło herb historia hymn konstytucja mapa mistrzostwa puchar reprezentacja rząd stolica "
    "ambasada atlas geografia obszar region teren".split()
)
_STREETS = frozenset("ul ulica al aleja droga szosa trasa brama".split())


class Group(NamedTuple):
    head: int
    ways: list[Noun]  # to decline the head, the likeliest first
    attributes: list[int]
    end: int
    score: float

    @property
    def noun(self) -> Noun:
        return self.ways[0]


def find_group(phrase: Phrase, start: int, gender: str | None = None) -> Group | None:
    """The likeliest group in the nominative that begins at `start`.

    `gender` is that of the person whom it is a title of, if that is known.
    """
    best = None
    for head in range(start, min(len(phrase), start + _MOST_BEFORE_HEAD)):
        if not _is_first_half(phrase, head) and not phrase.is_abbreviation(head):
            heads = _heads(phrase, head, gender)
            for prior, noun in heads:
                group = _group(phrase, start, head, noun, prior)
                if group and (best is None or group.score > best.score):
                    best = group._replace(ways=_with_rivals(noun, prior, heads))
        if not _may_lead(phrase, head):
            break
    return best


def decline_group(phrase: Phrase, group: Group, *, plural: bool) -> None:
    ways = group.ways
    if plural and group.noun.number == "sg":
        ways = [in_plural(phrase.words[group.head], group.noun)]
    phrase.decline(group.head, ways)
    for place in group.attributes:
        decline_attribute(phrase, place, group.noun, ways[0].number)


def decline_attribute(phrase: Phrase, place: int, noun: Noun, number: str) -> None:
    word = phrase.words[place]
    if reading := word.as_adjective(noun.number, noun.gender):
        forms, evidence = word.adjective_forms(reading, number, noun.gender), Evidence.DICTIONARY
    elif family := names.family(word):
        forms, evidence = family.forms, Evidence.REGULAR
    elif number == noun.number:
        forms, evidence = endings.adjective(word.text, number, noun.gender), Evidence.REGULAR
    else:
        masculine = endings.attach(word.text[:-1].removesuffix("i"), "y")
        forms, evidence = guesses.adjective_in_plural(masculine, noun.gender), Evidence.REGULAR
    phrase.put(place, forms, evidence)
    if word.has("gen", "subst"):
        phrase.allow_unchanged(place)
    if noun.gender in ("m2", "m3") and number == "sg":  # mam nowy laptop, or nowego laptopa
        phrase.allow_forms(place, [(*forms[:3], own, *forms[4:]) for own in forms[:2]])
    if noun.gender == "n" and number == "sg" and phrase.is_capitalised(place):
        phrase.allow(place, guesses.adjectival_place(word.text, evidence)[:1])


def decline_after_abbreviation(phrase: Phrase, place: int, gender: str) -> int:
    """The adjectives of an abbreviated noun, as in "ul. Długa". Gives their end."""
    noun = undeclined(phrase.words[place].text, gender, Evidence.DICTIONARY)
    phrase.evidence.append(noun.evidence)
    attributes = _attributes_after(phrase, place, noun)
    end = max([place, *attributes]) + 1
    if attributes and phrase.follows(end) and (name := find_group(phrase, place + 1)):  # noqa: SIM102
        if name.head == end and not phrase.words[end].has("gen", "subst"):
            decline_group(phrase, name, plural=False)  # ul. Stara Droga
            return name.end
    for attribute in attributes:
        decline_attribute(phrase, attribute, noun, noun.number)
    return end


def in_plural(word: Word, noun: Noun) -> Noun:
    if noun.reading and noun.reading.tag.startswith("subst"):
        return word.noun(noun.reading, "pl") or noun
    if noun.reading and noun.reading.tag.startswith(ADJECTIVES):
        forms = word.adjective_forms(noun.reading, "pl", noun.gender)
        return noun._replace(forms=forms, number="pl")
    return guesses.in_plural(noun)


def _with_rivals(noun: Noun, prior: float, heads: list[tuple[float, Noun]]) -> list[Noun]:
    rivals = [(own, other) for own, other in heads if other is not noun]
    is_close = any(
        abs(own - prior) < 0.5 and other.forms[1] != noun.forms[1] and other.number == noun.number
        for own, other in rivals
    )
    if is_close and noun.evidence is Evidence.DICTIONARY:
        noun = noun._replace(evidence=Evidence.HOMONYM)
    return [noun, *(other for _, other in rivals)]


def _heads(phrase: Phrase, place: int, gender: str | None) -> list[tuple[float, Noun]]:
    """What the word may be as a head, each with points for how likely that is."""
    word = phrase.words[place]
    if phrase.is_acronym(place):
        return _acronyms(word)
    if not word.is_latin or phrase.is_number(place):
        is_code = word.text[0].isalpha() and word.text.isalnum() and word.text.isascii()
        return [(-2, undeclined(word.text, "n", Evidence.UNDECLINED))] if is_code else []
    is_name = phrase.is_capitalised(place)
    found = [(_prior(phrase, place, noun, gender), noun) for noun in word.nouns]
    for number, own in _GENDERS:
        if reading := word.as_adjective(number, own):
            if (number, own) == ("sg", "n") and is_name and word.marks & LOCALITY:
                found.append((-1.4, guesses.adjectival_place(word.text, Evidence.PLACE)[0]))
            forms = word.adjective_forms(reading, number, own)
            found.append((-1.5, Noun(forms, number, own, Evidence.HOMONYM, reading)))
    is_listed = is_name and word.marks & LOCALITY and not any(n.is_a("geogr") for n in word.nouns)
    if not word.is_common or is_listed or (is_name and word.is_english):  # noqa: SIM102
        if is_name or not word.readings or word.marks & LOCALITY:
            guessed = guesses.guess(word, is_name=is_name or bool(word.marks & LOCALITY))
            is_inflected = word.readings and not word.nouns and not word.marks & LOCALITY
            if not (is_inflected and level(word.text) > 300 and not word.is_english):
                first = -0.5 if is_listed else -1.0
                found += [(first - 0.3 * rank, noun) for rank, noun in enumerate(guessed)]
    if is_name and word.marks & SURNAME and not word.nouns and not word.marks & LOCALITY:
        own = "f" if word.text.endswith("a") else "m1"
        if not word.is_english and not word.is_common:
            found.append((-0.9, names.decline_name(word, own, is_first_name=False)[0]))
    return found


def _acronyms(word: Word) -> list[tuple[float, Noun]]:
    listed = [noun for noun in word.nouns if noun.reading and not noun.reading.lemma[1:].islower()]
    found = [(0.5 * noun.is_declined - 0.1 * (noun.number == "pl"), noun) for noun in listed]
    for number, gender in _GENDERS[:4]:
        found.append((-1, undeclined(word.text, gender, Evidence.UNDECLINED, number)))
    if word.text[-1] not in endings.VOWELS:
        forms = endings.masculine(word.text, word.text, "u", animate=False)
        hyphenated = tuple(re.sub(f"^({re.escape(word.text)})(?=.)", r"\1-", f) for f in forms)
        found.append((-2, Noun(hyphenated, "sg", "m3", Evidence.LOAN)))
    return found + [(-2, noun) for noun in guesses.guess(word, is_name=True)]


def _prior(phrase: Phrase, place: int, noun: Noun, gender: str | None) -> float:
    assert noun.reading
    word = phrase.words[place]
    points = noun.use / 200 - 2 * noun.reading.marked
    is_name = phrase.is_capitalised(place) and not phrase.is_upper
    is_surname = noun.reading.name == "nazwisko"
    if noun.reading.lemma.isupper() and word.is_common:
        return -3
    if not noun.is_declined:
        has_declined = any(other.is_declined for other in word.nouns)
        points = -1.0 if has_declined else 0.5
    if gender and noun.is_common and noun.number == "sg":
        points += 5 * (noun.gender == gender)
    elif noun.gender == "m1" and word.text.endswith("a") and is_surname:
        points -= 0.05
    if noun.number == "pl":
        points -= 0.3
    if noun.forms[1].endswith(("ej", "ego", "ych", "ich")) and word.adjective_readings:
        is_alone = len(phrase) == 1
        points = min(points, 1.5 if is_alone else 0.5) - (not noun.is_common and not is_alone)
    if noun.reading.entry[0].islower():
        return points
    if not phrase.is_capitalised(place) and word.is_common:
        return points - 3
    if is_surname:
        return points - (2.2 if word.marks & LOCALITY and len(phrase) > 1 else 0.8)
    if noun.is_a("imię") and noun.number == "sg":
        return points + 0.6 * is_name
    if noun.is_a("geograficzna"):
        return points + (0.5 if is_name else 0)
    return points


def _is_first_half(phrase: Phrase, place: int) -> bool:
    """As in polsko-czeski, 3-letni and e-mail, but not in Bielsko-Biała."""
    if not phrase.is_hyphenated(place + 1):
        return False
    word, following = phrase.words[place], phrase.words[place + 1]
    if "adja" in word.classes and following.adjective_readings:
        is_town = any(noun.is_a("geograficzna") for noun in word.nouns)
        return not (
            is_town
            and phrase.is_capitalised(place)
            and place == 0
            and len(phrase) == 2
            and following.text[-1] != "e"
        )
    if (
        word.marks & LOCALITY
        and phrase.may_be_name(place)
        and not word.is_english
        and len(word.text) > 3
    ):
        return False
    if _FIRST_HALF.fullmatch(word.text):
        return True
    return not word.nouns or word.is_english or phrase.is_acronym(place)


def _may_lead(phrase: Phrase, place: int) -> bool:
    """Whether the word may stand before the head."""
    if place + 1 >= len(phrase) or phrase.gaps[place + 1].strip(" .,-/"):
        return False
    word = phrase.words[place]
    return (
        _is_silent(phrase, place)
        or bool(word.adjective_readings)
        or not word.is_common
        or word.is_english
    )


def _is_silent(phrase: Phrase, place: int) -> bool:
    """Whether the word may stand among a noun's adjectives without agreeing."""
    if phrase.is_number(place) or phrase.is_abbreviation(place) or _is_first_half(phrase, place):
        return True
    if place + 1 == len(phrase) or not phrase.words[place + 1].adjective_readings:
        return False
    word = phrase.words[place]
    is_adverb = "adv" in word.classes or word.text == "nie"
    return is_adverb or (place > 0 and phrase.is_conjunction(place))


def _agrees(phrase: Phrase, place: int, noun: Noun) -> bool:
    word = phrase.words[place]
    if word.as_adjective(noun.number, noun.gender):
        return not phrase.is_number(place)
    if word.is_common or word.is_english or not word.is_latin or phrase.is_acronym(place):
        return False
    if any(own.is_a("geograficzna") or own.is_a("imię") for own in word.nouns):
        return any(
            own.forms[1].endswith(("ej", "ego", "ych", "ich")) for own in word.nouns
        ) and guesses.may_be_adjective(word.text, noun.number, noun.gender)
    return guesses.may_be_adjective(word.text, noun.number, noun.gender)


def _group(phrase: Phrase, start: int, head: int, noun: Noun, score: float) -> Group | None:
    attributes = []
    for place in range(start, head):
        if _is_first_half(phrase, place) or phrase.is_abbreviation(place):
            continue
        if _agrees(phrase, place, noun) and not phrase.is_hyphenated(place + 1):
            attributes.append(place)
            score += 3 if phrase.words[place].adjective_readings else 1.5
        elif not _is_silent(phrase, place):
            if not _is_brand(phrase, place) or not noun.is_common or not noun.is_declined:
                return None
            if phrase.words[head].is_english and noun.use < 380:
                return None
            score -= 0.5
    if "," in phrase.gaps[head] and head > start:
        return None
    following = _attributes_after(phrase, head, noun)
    end = max([head, *following]) + 1
    score += 2 * bool(following)
    if phrase.follows(end) and phrase.words[end].has("gen", "subst"):
        score += 0.5 * noun.is_common
    return Group(head, [noun], attributes + following, end, score)


def _is_brand(phrase: Phrase, place: int) -> bool:
    """As before the head in ING Bank Śląski."""
    word = phrase.words[place]
    if not phrase.follows(place + 1) or phrase.words[place + 1].has("gen", "subst"):
        return False
    is_native = word.marks & LOCALITY and not word.is_english
    is_foreign = not (word.is_common or is_native or any(n.is_a("geogr") for n in word.nouns))
    return is_foreign or phrase.is_acronym(place) or (word.is_english and not word.nouns)


def _attributes_after(phrase: Phrase, head: int, noun: Noun) -> list[int]:
    found: list[int] = []
    for place in range(head + 1, len(phrase)):
        gap = phrase.gaps[place]
        is_second_half = gap == "-" and place - 1 > head and _is_first_half(phrase, place - 1)
        is_listed = gap.strip() in (",", "/") and (bool(found) or _is_participle(phrase, place))
        is_after_stop = place == head + 1 and gap.strip() == "." and phrase.is_abbreviation(head)
        if not (gap.isspace() or is_second_half or is_listed or is_after_stop):
            break
        if _is_first_half(phrase, place):
            continue
        if _agrees(phrase, place, noun) and not phrase.is_abbreviation(place):
            if _opens_tail(phrase, head, place, noun) or (
                found and _opens_another(phrase, place, noun)
            ):
                break
            found.append(place)
        elif phrase.is_conjunction(place):
            if not found:
                break
        elif not _may_be_passed(phrase, place):
            break
    return found


def _is_participle(phrase: Phrase, place: int) -> bool:
    return bool(phrase.words[place].classes & {"ppas", "pact"})


def _may_be_passed(phrase: Phrase, place: int) -> bool:
    """An adjective may follow an adverb or a brand: buty Nike męskie."""
    word = phrase.words[place]
    if phrase.is_abbreviation(place) or place + 1 == len(phrase):
        return False
    if "adv" in word.classes and "prep" not in word.classes:
        return not word.nouns
    is_brand = not word.is_common and not word.has("gen", "subst") and not word.marks & LOCALITY
    return is_brand and phrase.texts[place + 1].islower() and phrase.words[place + 1].is_common


def _opens_another(phrase: Phrase, place: int, noun: Noun) -> bool:
    """As nowa does in "karta kredytowa i nowa umowa"."""
    if phrase.gaps[place].isspace() and not phrase.is_conjunction(place - 1):
        return False
    if not phrase.follows(place + 1) or phrase.words[place + 1].adjective_readings:
        return False
    return any(_agrees(phrase, place, other) for other in phrase.words[place + 1].nouns)


def _opens_tail(phrase: Phrase, head: int, place: int, noun: Noun) -> bool:
    """Whether a word that may agree is rather a noun's genitive: prezydent Polski, teoria prawa."""
    word = phrase.words[place]
    if word.text in ("który", "która", "które", "którzy", "to"):
        return True
    if not word.has("gen", "subst"):
        return False
    genitives = [own for own in word.nouns_in("gen") if own.is_declined and not own.is_a("nazwisk")]
    if phrase.is_capitalised(place) or phrase.is_lower:  # noqa: SIM102
        if any(own.is_a("geograficzna") and own.use > 250 for own in genitives):
            is_marked = phrase.is_capitalised(place) and not phrase.is_capitalised(head)
            is_marked = is_marked and phrase.words[head].text not in _STREETS
            is_office = noun.gender == "m1" and noun.is_common
            is_of = phrase.words[head].text in _OF_A_PLACE
            return is_marked or is_of or (is_office and not phrase.is_lower)
    if phrase.words[head].text in _STREETS:
        return False
    as_noun = max((level(own.forms[4]) for own in genitives if own.is_common), default=0)
    as_adjective = level(endings.adjective(word.text, noun.number, noun.gender)[1])
    return as_noun > as_adjective - 20 and as_noun > 0
