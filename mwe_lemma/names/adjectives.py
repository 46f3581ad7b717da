"""Adjectives that the network takes for names, since streets and provinces are named so."""

from mwe_lemma.languages.morphology import Morphology, Tag, parse_tag
from mwe_lemma.names.labels import KINDS
from mwe_lemma.names.sections import SENTENCE_ENDS, Section
from mwe_lemma.names.tagger import Span
from mwe_lemma.text.spelling import fold
from mwe_lemma.text.tokeniser import Gap

_SURE = 0.99
_SURE_OF_A_PERSON = 0.9  # many surnames are adjectives


def is_adjective(span: Span, section: Section, morphology: Morphology) -> bool:
    """One in lower case, or one that starts a sentence and agrees with its noun: Polski rząd."""
    if len(span.words) > 1:
        return False
    tokens, place = section.tokens, span.words.start
    if tokens[place].form.islower():
        return bool(_tags(tokens[place].form, "adj", morphology))
    starts = tokens[place].gap is Gap.PARAGRAPH or tokens[place - 1].form in SENTENCE_ENDS
    sure = _SURE_OF_A_PERSON if KINDS[span.kinds.argmax()] == "PER" else _SURE
    following = tokens[place + 1].form if place + 1 < len(tokens) else ""
    if not starts or span.confidence >= sure or not following.islower():
        return False
    return any(
        own.numbers & noun.numbers and own.cases & noun.cases and own.genders & noun.genders
        for own in _tags(tokens[place].form, "adj", morphology)
        for noun in _tags(following, "subst", morphology)
    )


def _tags(form: str, pos: str, morphology: Morphology) -> list[Tag]:
    tags = [parse_tag(own.tag) for own in morphology.readings(fold(form)) if own.is_common]
    return [tag for tag in tags if tag.pos == pos]
