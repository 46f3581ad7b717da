"""The spaCy component `mwe_lemma`, which spaCy finds by its entry point."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from spacy.language import Language
from spacy.tokens import Doc, Span

import mwe_lemma
from mwe_lemma.phrases.number import Number

Span.set_extension("lemma", default=None, force=True)


@Language.factory(
    "mwe_lemma",
    default_config={"model": None, "overrides": None, "lexicon": None, "number": "keep"},
)
def make_component(
    nlp: Language,
    name: str,
    model: str | None,
    overrides: dict[str, str] | str | None,
    lexicon: str | None,
    number: Number,
) -> "Component":
    """`model` is what `mwe_lemma.load` takes; by default the pipeline's language."""
    return Component(
        mwe_lemma.load(model or str(nlp.lang), overrides=overrides, lexicon=lexicon), number
    )


class Component:
    def __init__(self, lemmatizer: mwe_lemma.Lemmatizer, number: Number) -> None:
        self._lemmatizer, self._number = lemmatizer, number

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 64) -> Iterator[Doc]:
        remaining = iter(docs)
        while batch := list(islice(remaining, batch_size)):
            if self._lemmatizer.language != "pl":
                self._set_words(batch)
            for doc in batch:
                self._set_spans(doc)
            yield from batch

    def _set_words(self, docs: list[Doc]) -> None:
        parts = (doc.sents if doc.has_annotation("SENT_START") else [doc[:]] for doc in docs)
        sentences = [[token for token in part if not token.is_space] for part in chain(*parts)]
        forms = ([token.text for token in tokens] for tokens in sentences)
        lemmas = self._lemmatizer.lemmatize_words(forms, errors="keep")
        for token, found in zip(chain(*sentences), chain(*lemmas), strict=True):
            token.lemma_ = found.lemma

    def _set_spans(self, doc: Doc) -> None:
        spans = [*doc.ents, *chain(*doc.spans.values())]
        offsets = [(span.start_char, span.end_char) for span in spans]
        lemmas = self._lemmatizer.lemmatize_spans(
            doc.text, offsets, number=self._number, errors="keep"
        )
        for span, found in zip(spans, lemmas, strict=True):
            span._.lemma = found.lemma
        if self._lemmatizer.language == "pl":
            for entity in islice(spans, len(doc.ents)):
                _share_out(entity, entity._.lemma)


def _share_out(entity: Span, lemma: str) -> None:
    """spaCy's `lemma_` of a span joins those of its tokens, so each token gets its part."""
    runs: list[list[int]] = [[]]
    for token in entity:
        if token.is_space:
            token.lemma_ = token.text
        else:
            runs[-1].append(token.i)
        if runs[-1] and (token.whitespace_ or token.is_space):
            runs.append([])
    words = lemma.split()
    if len(words) != len(runs := [run for run in runs if run]):  # an override may add words
        runs, words = [[token.i for token in entity]], [lemma]
    for run, word in zip(runs, words, strict=True):
        tokens = [entity.doc[place] for place in run]
        # The tokens between two spaces, as in Bielsku-Białej, are parted at their punctuation.
        for token, following in zip(tokens, [*tokens[1:], None], strict=True):
            if following is None:
                end = len(word)
            elif following.is_punct and not token.is_punct:
                end = word.find(following.text, 1) if following.text in word[1:] else len(word)
            else:
                end = len(token)
            token.lemma_, word = word[:end], word[end:]
