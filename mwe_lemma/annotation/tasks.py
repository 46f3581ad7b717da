"""What is done with a table's phrases. A task is pickled for the worker processes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Protocol

from mwe_lemma.annotation.inflecting import Question, inflect_each
from mwe_lemma.arguments import InflectedNumber, Number
from mwe_lemma.formats.columns import SYNONYMS, Columns, heading
from mwe_lemma.formats.sheets.sheet import PHRASES
from mwe_lemma.formats.synonyms import synonyms_line
from mwe_lemma.languages.inflection import CASES, Case, Gender
from mwe_lemma.lemmatizer import Lemmatizer
from mwe_lemma.text.mentions import CONTEXT_CHARACTERS
from mwe_lemma.text.spelling import clean

Pairs = Sequence[tuple[str, str]]  # each a row's detail and its phrase
Answers = list[tuple[str, float]]

_BASE_FORMS = Columns(
    required=["phrase"],
    optional=["gender"],
    synonyms={
        **SYNONYMS,
        **dict.fromkeys(["name", "names", "nazwa", "nazwy", "imię i nazwisko"], "phrase"),
        **dict.fromkeys(["lemma", "lemat"], "phrase"),
        **dict.fromkeys(["płeć", "plec", "sex"], "gender"),
    },
    chosen={},
)
_GENDERS: dict[str, Gender] = {
    **dict.fromkeys("m male man mr mężczyzna męska męski pan".split(), "m"),
    **dict.fromkeys("f k ż female woman ms mrs kobieta żeńska żeński pani".split(), "f"),
}


class Task(Protocol):
    columns: ClassVar[Columns]  # the phrase, and one optional detail
    answer_name: ClassVar[str]  # the new column's
    done: ClassVar[str]  # what a row then is

    def detail(self, cell: str) -> str:
        """What the optional column says. It raises ValueError if that makes no sense."""

    def __call__(self, pairs: Pairs) -> Answers: ...


@dataclass(frozen=True)
class Lemmatising:
    columns: ClassVar[Columns] = PHRASES
    answer_name: ClassVar[str] = "lemma"
    done: ClassVar[str] = "lemmatised"

    lemmatizer: Lemmatizer
    number: Number

    def detail(self, cell: str) -> str:
        return cell[-CONTEXT_CHARACTERS:]

    def __call__(self, pairs: Pairs) -> Answers:
        results = self.lemmatizer.lemmatize_phrases(pairs, number=self.number)
        return [(result.lemma, result.confidence) for result in results]


@dataclass(frozen=True)
class Inflecting:
    columns: ClassVar[Columns] = _BASE_FORMS
    answer_name: ClassVar[str] = "form"
    done: ClassVar[str] = "inflected"

    lemmatizer: Lemmatizer
    case: Case
    number: InflectedNumber
    gender: Gender | None  # for the rows that give none

    def detail(self, cell: str) -> str:
        return _checked_gender(cell)

    def __call__(self, pairs: Pairs) -> Answers:
        questions = [
            Question(phrase, self.case, _GENDERS.get(gender, self.gender))
            for gender, phrase in pairs
        ]
        results = inflect_each(self.lemmatizer, questions, self.number)
        return [(result.form, result.confidence) for result in results]


@dataclass(frozen=True)
class ListingSynonyms:
    """A name's answer is its line of synonyms: itself, its forms, and any plural's forms."""

    columns: ClassVar[Columns] = _BASE_FORMS
    answer_name: ClassVar[str] = "synonyms"
    done: ClassVar[str] = "inflected"

    lemmatizer: Lemmatizer
    number: InflectedNumber
    gender: Gender | None

    def detail(self, cell: str) -> str:
        return _checked_gender(cell)

    def __call__(self, pairs: Pairs) -> Answers:
        numbers: list[InflectedNumber] = ["keep"] if self.number == "keep" else ["keep", "plural"]
        by_case = [
            Inflecting(self.lemmatizer, case, number, self.gender)(pairs)
            for number in numbers
            for case in CASES
        ]
        answers = []
        for (_, name), *results in zip(pairs, *by_case, strict=True):
            forms, confidences = zip(*results, strict=True)
            answers.append((synonyms_line([clean(name), *forms]), min(confidences)))
        return answers


def _checked_gender(cell: str) -> str:
    if cell and heading(cell) not in _GENDERS:
        raise ValueError(
            f"its gender is {cell[:30]!r}, not m, f or k; --gender-column '' ignores the column"
        )
    return heading(cell)
