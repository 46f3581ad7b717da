"""What describes a party after its name: Jan Nowak, syn Piotra, zwany dalej Najemcą."""

from mwe_lemma.languages.pl.inflection import titles
from mwe_lemma.languages.pl.inflection.attributes import RELATIVE_PRONOUNS, decline_attribute
from mwe_lemma.languages.pl.inflection.evidence import Evidence
from mwe_lemma.languages.pl.inflection.noun import Noun, undeclined
from mwe_lemma.languages.pl.inflection.phrase import Phrase
from mwe_lemma.languages.pl.phrase_words import ADJECTIVES, NOUNS

_PUNCTUATION = " .,-–—()"
_QUOTES = frozenset('„“”"«»')


def decline_descriptions(phrase: Phrase, end: int) -> int:
    """Decline those of the part that ends at `end`. Gives the end of the last."""
    subject, place = phrase.subject, end
    while subject and place < len(phrase) and not _opens_clause(phrase, place):
        if phrase.gaps[place].strip(_PUNCTUATION) and not phrase.texts[place - 1].isdigit():
            break
        is_set_off = place == end or bool(phrase.gaps[place].strip(" ."))
        if noun := _described(phrase, place, subject, is_set_off):
            decline_attribute(phrase, place, noun, "pl" if phrase.plural else noun.number)
            after = min(place + 3, len(phrase)) if _is_defined(phrase, place) else place + 1
        elif is_set_off and phrase.is_person:
            after = titles.decline_role(phrase, place, subject.gender) or place
        else:
            after = place
        if after > place:
            phrase.evidence.append(Evidence.APPOSITION)
            for own in range(place, after):
                phrase.allow_unchanged(own)
            end = after
        elif "," in phrase.gaps[place] and _may_open_part(phrase, place):
            break
        place = max(after, place + 1)
    phrase.subject = subject
    return end


def doubt_what_is_left(phrase: Phrase) -> None:
    """A nominative that nothing has decided for may have had to agree."""
    is_quoted = False
    for place in range(1, len(phrase)):
        is_quoted ^= sum(sign in _QUOTES for sign in phrase.gaps[place]) % 2 == 1
        if _opens_clause(phrase, place):
            return
        if not is_quoted and not phrase.is_decided(place) and _may_agree(phrase, place):
            phrase.evidence.append(Evidence.LEFT)
            return


def _opens_clause(phrase: Phrase, place: int) -> bool:
    return phrase.words[place].text in RELATIVE_PRONOUNS


def _may_open_part(phrase: Phrase, place: int) -> bool:
    """As the next person of a list does, and a PESEL or the rest of an address doesn't."""
    word = phrase.words[place]
    is_other = phrase.is_abbreviation(place) or phrase.is_acronym(place) or word.is_locality
    return bool(word.listed_genders) or (bool(word.nouns) and not is_other)


def _is_defined(phrase: Phrase, place: int) -> bool:
    """Whether "zwany dalej" and a term begin here."""
    is_called = phrase.words[place].text.startswith("zwan") and phrase.follows(place + 1)
    return is_called and phrase.words[place + 1].text == "dalej"


def _described(phrase: Phrase, place: int, subject: Noun, is_set_off: bool) -> Noun | None:
    """What the word agrees with, if it is a participle that describes the subject."""
    word = phrase.words[place]
    if not word.adjectives or not (phrase.texts[place].islower() or phrase.is_upper):
        return None
    if phrase.is_abbreviation(place) or phrase.is_hyphenated(place):
        return None
    is_defined = _is_defined(phrase, place)
    is_participle = not word.classes.isdisjoint({"ppas", "pact", "praet"})
    is_after_legal_form = phrase.gaps[place].startswith(".") and phrase.is_abbreviation(place - 1)
    if not (is_defined or (is_participle and (phrase.is_person or is_after_legal_form))):
        return None
    if not (is_defined or is_set_off) and _agrees_with(phrase, place, place - 1):
        return None  # prowadzący sklep położony w Łodzi
    if word.as_adjective(subject.number, subject.gender):
        return subject
    if (is_defined or is_after_legal_form) and word.as_adjective("sg", "f"):
        return undeclined("spółka", "f", Evidence.DICTIONARY)
    return None


def _agrees_with(phrase: Phrase, place: int, other: int) -> bool:
    """Whether the adjective may belong to its neighbour, a noun that stays."""
    if not phrase.follows(max(place, other)) or phrase.is_decided(other):
        return False
    nouns = (noun for noun in phrase.words[other].nouns if noun.is_declined and noun.is_common)
    return any(phrase.words[place].as_adjective(noun.number, noun.gender) for noun in nouns)


def _may_agree(phrase: Phrase, place: int) -> bool:
    word, subject = phrase.words[place], phrase.subject
    if not subject or not word.is_nominative or word.is_function_word or len(word.text) < 3:
        return False
    if phrase.is_abbreviation(place) or phrase.is_acronym(place) or phrase.is_hyphenated(place):
        return False
    if word.has("gen", *NOUNS, *ADJECTIVES) or word.is_english:
        return False
    if word.listed_genders and phrase.may_be_name(place):
        return True
    if word.as_adjective(subject.number, subject.gender):
        return not any(_agrees_with(phrase, place, place + side) for side in (-1, 1))
    if not word.has("acc", *NOUNS, *ADJECTIVES) and word.common_use:
        return subject.gender == "m1" or phrase.is_person or phrase.texts[place].islower()
    return False
