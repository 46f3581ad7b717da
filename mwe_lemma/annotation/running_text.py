"""Raw text, CoNLL-U or a Constraint Grammar stream, annotated on several cores."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain

from mwe_lemma.annotation import chunks
from mwe_lemma.annotation.cg import as_cohorts, disambiguate
from mwe_lemma.annotation.conllu import annotate_conllu, annotate_text, as_conllu
from mwe_lemma.annotation.workers import in_order
from mwe_lemma.formats import cg, conllu
from mwe_lemma.formats.text import split_lines
from mwe_lemma.lemmatizer import Lemmatizer
from mwe_lemma.words.hybrid import Hybrid

FEWEST_SHARED = 8  # chunks, of about half a second each


@dataclass(frozen=True, kw_only=True)
class Annotator:
    """It is pickled for the worker processes."""

    lemmatizer: Lemmatizer
    name: str  # the input's, for messages
    source: str  # text, conllu or cg
    target: str  # conllu or cg
    sentence_per_line: bool

    def annotate(self, blocks: Iterable[str], jobs: int) -> Iterator[str]:
        """The output, in pieces."""
        if self.source == "text":
            passages = chunks.passages(self.lemmatizer, blocks, self.sentence_per_line)
            written = in_order(self._from_text, passages, jobs, FEWEST_SHARED)
        elif self.source == "conllu":
            lines = chunks.conllu_lines(split_lines(blocks))
            written = in_order(self._from_conllu, lines, jobs, FEWEST_SHARED)
        else:
            cohorts = chunks.cg_sentences(cg.parse(split_lines(blocks), self.name))
            written = in_order(self._from_cg, cohorts, jobs, FEWEST_SHARED)
        records = chain.from_iterable(written)
        if self.target == "cg" or self.source == "conllu":
            return records
        return (f"# sent_id = {number}\n{own}" for number, own in enumerate(records, 1))

    def _from_text(self, passage: chunks.Passage) -> list[str]:
        sentences = self.lemmatizer.stream_text(
            [passage.text], sentence_per_line=self.sentence_per_line
        )
        if self.target == "cg":
            return _joined(as_cohorts(sentences))
        return list(map(str, annotate_text(sentences, passage, self.lemmatizer.language)))

    def _from_conllu(self, chunk: chunks.Lines) -> list[str]:
        sentences = conllu.parse(chunk.lines, self.name, chunk.first)
        if self.target == "conllu":
            return _joined(annotate_conllu(self.lemmatizer, sentences))
        forms = ([row[conllu.FORM] for row in sentence.words] for sentence in sentences)
        return _joined(as_cohorts(self.lemmatizer.stream_words(forms, errors="keep")))

    def _from_cg(self, chunk: chunks.Cohorts) -> list[str]:
        hybrid = Hybrid(self.lemmatizer.word_engine)
        chosen = hybrid.choose(chunk.sentences, checks_tags=chunk.is_first)
        if self.target == "cg":
            return _joined(disambiguate(chunk.sentences, chosen))
        return list(map(str, as_conllu([lemma for lemma, _ in words] for words in chosen)))


def _joined(records: Iterable[conllu.Sentence | cg.Cohort]) -> list[str]:
    return ["".join(map(str, records))]
