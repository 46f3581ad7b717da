"""The plural of a noun or an adjective: SGJP's, or else the regular one."""

from mwe_lemma.languages.inflection import Forms
from mwe_lemma.languages.pl import endings
from mwe_lemma.languages.pl.inflection.evidence import Evidence
from mwe_lemma.languages.pl.inflection.noun import Noun
from mwe_lemma.languages.pl.inflection.word import Word
from mwe_lemma.languages.pl.phrase_words import ADJECTIVES


def in_plural(word: Word, noun: Noun) -> Noun:
    """A noun that has no plural stays in the singular."""
    if noun.number == "pl":
        return noun
    if noun.reading and noun.reading.tag.startswith("subst"):
        return word.noun(noun.reading, "pl") or noun
    if noun.reading and noun.reading.tag.startswith(ADJECTIVES):
        forms = word.adjective_forms(noun.reading, "pl", noun.gender)
        return noun._replace(forms=forms, number="pl")
    if not noun.is_declined:
        return noun._replace(number="pl")
    return Noun(_regular(noun), "pl", noun.gender, Evidence.LOAN)


def adjective_in_plural(singular: str, gender: str) -> Forms:
    """From its nominative in any gender."""
    stem = singular[:-1].removesuffix("i")
    is_soft = stem.endswith(("k", "g")) or "i" in singular[-2:]
    if gender == "m1":
        return endings.adjective_of_men(stem + ("i" if is_soft else "y"))
    return endings.adjective(stem + ("ie" if is_soft else "e"), "pl", gender)


def _regular(noun: Noun) -> Forms:
    nominative, genitive, dative, *_ = noun.forms
    if noun.is_adjectival:
        return adjective_in_plural(nominative, noun.gender)
    stem = dative.removesuffix("owi") if dative.endswith("owi") else nominative.rstrip("aoe")
    if noun.gender == "m1":
        return endings.plural(stem + "owie", stem, stem + "ów", men=True)
    if noun.gender == "n":
        return endings.plural(stem + "a", stem, endings.bare_genitive(stem))
    if noun.gender != "f":
        genitive = stem + "ów"
    elif not stem.endswith(("j", "i")) and stem != nominative:
        genitive = endings.bare_genitive(stem)
    return endings.plural(endings.plural_nominative(stem), stem, genitive)
