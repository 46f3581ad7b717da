"""Requests whose slices depend on each other, so that each is a step of one computation."""

from collections.abc import Iterator, Sequence

from mwe_lemma import Lemmatizer
from mwe_lemma.lemma import Lemma
from mwe_lemma.names import terms
from mwe_lemma.names.merging import Found, merge_mentions
from mwe_lemma.service import limits, schemas
from mwe_lemma.service.batching import Slice
from mwe_lemma.service.slicing import SLICE_WORDS, Job, encode

_TERMS_A_STEP = 50  # each has a few forms to lemmatise

# Each `yield` ends a turn. It gives the results that are ready, as JSON, or none.
Steps = Iterator[Sequence[bytes]]


def text(lemmatizer: Lemmatizer, body: schemas.Text) -> Job:
    """Only the model knows where sentences end, so a step is a stretch of the library's stream."""

    def steps() -> Steps:
        for sentences in _stretches(lemmatizer, body.text, body.n_best):
            yield [encode(sentence) for sentence in sentences]

    return _job(steps(), [body.text])


def names(lemmatizer: Lemmatizer, body: schemas.NamesRequest) -> Job:
    def steps() -> Steps:
        found: list[Found] = []
        for section in lemmatizer.stream_mentions(body.text):
            found += section
            yield []
        yield [encode(name) for name in merge_mentions(found)]

    return _job(steps(), [body.text])


def best_terms(lemmatizer: Lemmatizer, body: schemas.TermsRequest) -> Job:
    def steps() -> Steps:
        counts = terms.new_counts(lemmatizer.language)
        for own in body.texts:
            for sentences in _stretches(lemmatizer, own):
                for sentence in sentences:
                    counts.add_sentence(sentence)
                yield []
        phrases = counts.best(body.top)
        lemmas: list[str] = []
        for start in range(0, len(phrases), _TERMS_A_STEP):
            some = phrases[start : start + _TERMS_A_STEP]
            lemmas += terms.base_forms(some, lemmatizer)
            yield []
        yield [encode(term) for term in terms.merged_terms(phrases, lemmas)]

    limits.require(sum(map(len, body.texts)), limits.LONGEST_TEXT, "A request", "characters")
    return _job(steps(), body.texts)


def _stretches(lemmatizer: Lemmatizer, text: str, n_best: int = 1) -> Iterator[list[list[Lemma]]]:
    """A text's sentences, about a slice's worth at a time."""
    stretch, size = [], 0
    # By default thousands of words are read ahead, which would make a whole text one turn.
    for sentence in lemmatizer.stream_text([text], n_best=n_best, read_ahead=SLICE_WORDS):
        stretch.append(sentence)
        size += len(sentence)
        if size >= SLICE_WORDS:
            yield stretch
            stretch, size = [], 0
    if stretch:
        yield stretch


def _job(steps: Steps, texts: Sequence[str]) -> Job:
    size = sum(map(limits.count_words, texts))
    limits.require_few_words(size)
    return Job(_Stepper(steps).slices(), size)


class _Stepper:
    def __init__(self, steps: Steps) -> None:
        self._steps = steps
        self._has_ended = False

    def slices(self) -> Iterator[Slice]:
        while not self._has_ended:
            yield Slice(self, self._step, items=["the next step"], words=SLICE_WORDS)

    def _step(self, _: Sequence[str]) -> list[bytes]:
        """One result: the step's, with commas between them."""
        results = next(self._steps, None)
        self._has_ended = results is None
        return [b",".join(results or [])]
