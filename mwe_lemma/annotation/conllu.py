"""Lemmas and tags as CoNLL-U: filled into a user's sentences, or written out for raw text."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby, pairwise, tee

from mwe_lemma.annotation.chunks import Passage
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
    for lemmas in sentences:
        rows = [[str(n), collapse(one.form), *"________"] for n, one in enumerate(lemmas, 1)]
        for row, lemma in zip(rows, lemmas, strict=True):
            _fill(row, lemma)
        text = " ".join(row[FORM] for row in rows)
        yield Sentence(0, [[f"# text = {text}"], *rows], rows)


def _fill(row: list[str], lemma: Lemma) -> None:
    """A column that the model knows nothing of stays, but features only with their own UPOS."""
    if lemma.features is not None:
        row[FEATS] = lemma.features or "_"
    elif lemma.pos and row[UPOS] not in (lemma.pos, "_"):
        row[FEATS] = "_"
    row[LEMMA], row[UPOS] = collapse(lemma.lemma) or "_", lemma.pos or row[UPOS]
    parts = lemma.tag.split("|") if lemma.tag and lemma.tag != lemma.pos else []
    row[XPOS] = "|".join(part for part in parts if "=" not in part) or row[XPOS]


def annotate_text(
    sentences: Iterable[Sequence[Lemma]], passage: Passage, language: str
) -> Iterator[Sentence]:
    """`sentences` are the passage's. One that is not in `language` is marked with its own."""
    next_passage = None if passage.is_last else len(passage.text)
    for lemmas, following in pairwise(chain(sentences, [[]])):
        sentence = _sentence(lemmas, passage, following[0].start if following else next_passage)
        if lemmas[0].language != language:
            sentence.rows.insert(0, [f"# lang = {lemmas[0].language}"])
        yield sentence


def _sentence(lemmas: Sequence[Lemma], passage: Passage, following: int | None) -> Sentence:
    sentence, written = Sentence(0, [], []), ""
    tokens = [
        (span, [*words]) for span, words in groupby(lemmas, lambda w: (w.start or 0, w.end or 0))
    ]
    next_starts = [*(start for (start, _), _ in tokens[1:]), following]
    for ((start, end), words), next_start in zip(tokens, next_starts, strict=True):
        form = without_breaks(passage.text[start:end], words[0].lemma)
        first = len(sentence.words) + 1
        misc = f"TokenRange={passage.offset + start}:{passage.offset + end}"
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
                without_breaks(word.form, word.lemma),
                *"_______",
                misc if len(words) == 1 else "_",
            ]
            _fill(row, word)
            sentence.rows.append(row)
            sentence.words.append(row)
    sentence.rows.insert(0, [f"# text = {written.rstrip()}"])
    return sentence
