"""From raw text to its mentions of names, each with its lemma."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from mwe_lemma.languages.name_rules import NameRules
from mwe_lemma.lemma import Lemma
from mwe_lemma.names.adjectives import is_adjective
from mwe_lemma.names.known import known_words, with_known
from mwe_lemma.names.merging import Found
from mwe_lemma.names.people import forms, forms_before, is_person, with_couples, with_streets
from mwe_lemma.names.sections import Section, sections
from mwe_lemma.names.tagger import Span, Tagger, read_spans
from mwe_lemma.names.votes import vote_on_lemmas
from mwe_lemma.phrases.name_index import NameIndex
from mwe_lemma.text.mentions import Mention, Text
from mwe_lemma.text.spelling import collapse

Lemmatize = Callable[[Sequence[Mention]], list[Lemma]]


class Finder:
    def __init__(
        self, tagger: Tagger, rules: NameRules, lemmatize: Lemmatize, known: NameIndex | None
    ) -> None:
        """`lemmatize` gives alternatives too, for the mentions to vote on."""
        self._tagger, self._lemmatize, self._known = tagger, lemmatize, known
        self._rules = rules

    def mentions(self, pieces: Iterable[str]) -> Iterator[list[Found]]:
        """Those of each section, in order. They never overlap."""
        for section in sections(pieces):
            probabilities = self._tagger.probabilities(section)
            spans = read_spans(section, probabilities)
            if morphology := self._tagger.encoder.morphology:
                spans = [span for span in spans if not is_adjective(span, section, morphology)]
            spans = with_streets(with_couples(spans, section, self._rules), section, self._rules)
            if self._known:
                known = known_words(section, self._known, self._tagger.encoder)
                spans = with_known(spans, known, probabilities)
            yield self._lemmatised(section, spans)

    def _lemmatised(self, section: Section, spans: Sequence[Span]) -> list[Found]:
        """A form is lemmatised once: where that is unsure, the engine reads its other mentions."""
        text, whole = section.text, Text(section.text)
        bounds = [section.bounds(span.words) for span in spans]
        phrases = [collapse(self._tagger.encoder.unbroken(text[slice(*own)])) for own in bounds]
        asked: dict[str, Mention] = {}
        for phrase, (start, end) in zip(phrases, bounds, strict=True):
            if phrase not in asked:
                asked[phrase] = whole.mention(start, end)._replace(phrase=phrase)
        lemmas = vote_on_lemmas(self._lemmatize(list(asked.values())))
        answers = dict(zip(asked, lemmas, strict=True))
        found = []
        last_end = 0
        for span, phrase, (start, end) in zip(spans, phrases, bounds, strict=True):
            answer = answers[phrase]
            words = forms(section, span.words)
            couple = self._rules.couple(words) if is_person(span) else None
            mention = Lemma(
                form=text[start:end],
                lemma=couple if couple and answer.source == "model" else _with_capital(answer),
                confidence=answer.confidence,
                alternatives=(),
                source=answer.source,
                language=answer.language,
                start=section.offset + start,
                end=section.offset + end,
            )
            in_brackets = text[last_end:start].strip() == "(" and text[end : end + 1] == ")"
            is_gloss = bool(last_end) and in_brackets
            gender = None
            if is_person(span) and not couple:
                gender = self._rules.gender(forms_before(section, span.words), words, mention.lemma)
            found.append(
                Found(mention, span.kinds, span.confidence, is_gloss, gender, bool(couple))
            )
            last_end = end
        return found


def _with_capital(answer: Lemma) -> str:
    """The engine may take Pałacu for an ordinary word, but here it is known to be a name."""
    if answer.source == "model" and answer.form[0].isupper():
        return answer.lemma[:1].upper() + answer.lemma[1:]
    return answer.lemma
