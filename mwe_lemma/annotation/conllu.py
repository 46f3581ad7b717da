"""Lemmas and tags as CoNLL-U: filled into a user's sentences, or written out for raw text."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby, pairwise, tee

from mwe_lemma.formats.conllu import FEATS, FORM, LEMMA, UPOS, XPOS, Sentence
from mwe_lemma.lemma import Lemma
from mwe_lemma.lemmatizer import Lemmatizer
from mwe_lemma.text.hyphenation import without_breaks
from mwe_lemma.text.spelling import collapse


def annotate_conllu(lemmatizer: Lemmatizer, sentences: Iterable[Sentence]) -> Iterator[Sentence]:
    asked, answered = tee(sentences)
    forms = ([row[FORM] for row in sentence.words] for sentence in asked)
    for sentence, lemmas in zip(
        answered, lemmatizer.stream_words(forms, errors="keep"), strict=True
    ):
        for row, lemma in zip(sentence.words, lemmas, strict=True):
            _fill(row, lemma)
        yield sentence


def as_conllu(sentences: Iterable[Sequence[Lemma]]) -> Iterator[Sentence]:
    """For words that come with no text, and so with no spacing."""
    for number, lemmas in enumerate(sentences, 1):
        rows = [[str(n), collapse(one.form), *"________"] for n, one in enumerate(lemmas, 1)]
        for row, lemma in zip(rows, lemmas, strict=True):
            _fill(row, lemma)
        text = " ".join(row[FORM] for row in rows)
        yield Sentence(0, [[f"# sent_id = {number}"], [f"# text = {text}"], *rows], rows)


def _fill(row: list[str], lemma: Lemma) -> None:
    """A column that the model knows nothing of stays, but features only with their own UPOS."""
    if lemma.features is not None:
        row[FEATS] = lemma.features or "_"
    elif lemma.pos and row[UPOS] not in (lemma.pos, "_"):
        row[FEATS] = "_"
    row[LEMMA], row[UPOS] = collapse(lemma.lemma) or "_", lemma.pos or row[UPOS]
    parts = lemma.tag.split("|") if lemma.tag and lemma.tag != lemma.pos else []
    row[XPOS] = "|".join(part for part in parts if "=" not in part) or row[XPOS]


class _Passing:
    """A stream's text, from the sentence that is being written to as far as has been read."""

    def __init__(self, blocks: Iterable[str]) -> None:
        self._blocks, self._text, self._offset, self._needed = blocks, "", 0, 0

    def __iter__(self) -> Iterator[str]:
        for block in self._blocks:
            self._text = self._text[self._needed - self._offset :] + block
            self._offset = self._needed
            yield block

    def take(self, start: int, end: int) -> str:
        self._needed = end
        return self._text[start - self._offset : end - self._offset]


def annotate_text(
    lemmatizer: Lemmatizer, blocks: Iterable[str], *, sentence_per_line: bool = False
) -> Iterator[Sentence]:
    text = _Passing(blocks)
    sentences = chain(lemmatizer.stream_text(text, sentence_per_line=sentence_per_line), [[]])
    for number, (lemmas, following) in enumerate(pairwise(sentences), 1):
        sentence = _sentence(lemmas, text, following[0].start if following else None)
        if lemmas[0].language != lemmatizer.language:
            sentence.rows.insert(0, [f"# lang = {lemmas[0].language}"])
        sentence.rows.insert(0, [f"# sent_id = {number}"])
        yield sentence


def _sentence(lemmas: Sequence[Lemma], text: _Passing, following: int | None) -> Sentence:
    sentence, written = Sentence(0, [], []), ""
    tokens = [
        (span, [*words]) for span, words in groupby(lemmas, lambda w: (w.start or 0, w.end or 0))
    ]
    next_starts = [*(start for (start, _), _ in tokens[1:]), following]
    for ((start, end), words), next_start in zip(tokens, next_starts, strict=True):
        form, first = without_breaks(text.take(start, end)), len(sentence.words) + 1
        misc = f"TokenRange={start}:{end}"
        if next_start == end:
            misc = f"SpaceAfter=No|{misc}"
            written += form
        else:
            written += f"{form} "
        if len(words) > 1:
            sentence.rows.append([f"{first}-{first + len(words) - 1}", form, *"_______", misc])
        for number, word in enumerate(words, first):
            row = [
                str(number),
                without_breaks(word.form),
                *"_______",
                misc if len(words) == 1 else "_",
            ]
            _fill(row, word)
            sentence.rows.append(row)
            sentence.words.append(row)
    sentence.rows.insert(0, [f"# text = {written.rstrip()}"])
    return sentence
