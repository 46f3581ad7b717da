"""The spaCy component `mwe_lemma_names`, which sets `doc.ents`."""

from collections.abc import Iterator

from spacy.tokens import Doc, Span

from mwe_lemma.integrations.spacy_lemmas import Component
from mwe_lemma.integrations.spacy_tokens import share_out

Span.set_extension("name", default=None, force=True)


class NameComponent(Component):
    """Entities that the document has already are kept, and get their lemmas."""

    factory = "mwe_lemma_names"

    def _set_spans(self, docs: list[Doc]) -> None:
        super()._set_spans(docs)
        for doc in docs:
            doc.set_ents([*doc.ents, *self._new_entities(doc)])

    def _new_entities(self, doc: Doc) -> Iterator[Span]:
        taken = {token.i for entity in doc.ents for token in entity}
        for name in self._lemmatizer.find_names(doc.text):
            for mention in name.mentions:
                assert mention.start is not None and mention.end is not None
                span = doc.char_span(mention.start, mention.end, name.kind, alignment_mode="expand")
                if not span or not taken.isdisjoint(range(span.start, span.end)):
                    continue
                taken.update(range(span.start, span.end))
                span._.name = name.lemma
                span._.lemma = mention.lemma
                span._.lemma_confidence = mention.confidence
                if span.text == mention.form:  # and not a token that has more than the name
                    share_out(span, mention.lemma)
                    for token in span:
                        token._.lemma_confidence = mention.confidence
                yield span
