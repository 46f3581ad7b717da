"""The calls that find names and terms in raw text."""

import functools
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from mwe_lemma import arguments, languages, model_folder
from mwe_lemma.arguments import TOP_TERMS, Missing
from mwe_lemma.engines import open_name_tagger
from mwe_lemma.lemma import Name
from mwe_lemma.lemmatizer.phrase_calls import PhraseCalls
from mwe_lemma.lemmatizer.word_calls import WordCalls

if TYPE_CHECKING:  # a call imports only the engines that it runs
    from mwe_lemma.names.finder import Finder
    from mwe_lemma.names.merging import Found
    from mwe_lemma.names.terms import Term

_LEMMAS_OF_A_NAME = 3  # that its mentions vote on


class NameCalls(PhraseCalls, WordCalls):
    def find_names(self, text: str) -> list[Name]:
        """The people, organisations, places, products and events of a text, by first mention.

        A name's mentions are merged under its fullest base form: a surname with its full name,
        and an acronym with its expansion. No two mentions overlap, and no text is refused.
        """
        from mwe_lemma.names.merging import merge_mentions

        return merge_mentions([found for own in self._finder.mentions([text]) for found in own])

    def stream_names(self, pieces: Iterable[str]) -> Iterator[Name]:
        """`find_names` for one text that comes in pieces of any size, such as a file's lines.

        Memory stays flat, because mentions are merged within sections of about 8,000 tokens. So a
        longer text gives a name once for each section that has it, and `merge_names` adds those
        up. Offsets count from the start of the whole text.
        """
        from mwe_lemma.names.merging import merge_mentions

        return (name for own in self._finder.mentions(pieces) for name in merge_mentions(own))

    @functools.cached_property
    def _finder(self) -> "Finder":
        from mwe_lemma.names.finder import Finder

        folder = self._folder
        if folder.kind != "names":
            if (embedded := self._rules.name_model) is None:
                raise self._lacking("name finder", lambda own: own.name_model)
            folder = model_folder.open_embedded(embedded)
        lemmatize = functools.partial(
            self.lemmatize_mentions, n_best=_LEMMAS_OF_A_NAME, errors="keep"
        )
        tagger = open_name_tagger(folder, self._options.threads)
        rules = self._rules.name_rules(tagger.encoder.morphology)
        return Finder(tagger, rules, lemmatize, self._name_index)

    def stream_mentions(self, text: str) -> Iterator[list["Found"]]:
        """`find_names` before its merging, a section at a time, for the project's own service."""
        return self._finder.mentions([text])

    def find_terms(
        self, texts: Iterable[str | Missing] | str, *, top: int | None = TOP_TERMS
    ) -> list["Term"]:
        """The multi-word noun phrases of a collection, merged across case and number.

        It gives the `top` best, or all with None, the best first. `texts` are read once, and a
        missing one, None or NaN, is passed over.
        """
        from mwe_lemma.names import terms

        terms.check_top(top)
        counts = terms.new_counts(self.language)
        if self.word_engine.tagset is not (tagset := languages.find(self.language).tagset):
            raise ValueError(f"terms need a model of words with the tagset {tagset.name}")
        for text in arguments.texts(texts):
            for sentence in self.stream_text([text]):
                counts.add_sentence(sentence)
        return terms.best_terms(counts, self, top)
