"""The bodies of requests and replies."""

from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from mwe_lemma.phrases.number import Number
from mwe_lemma.words.lemma import Lemma

MOST_ITEMS = 1000  # phrases, spans or sentences
MOST_WORDS = 20_000
LONGEST_TEXT = 100_000  # characters


class Question(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    language: str | None = Field(None, description="One of `/v1/languages`; by default its first.")
    n_best: int = Field(1, ge=1, le=10)


class Phrase(BaseModel):
    model_config = Question.model_config

    context: str | None = Field(
        "", description="The text to the left of the phrase.", examples=["Pracuje w"]
    )
    phrase: str = Field(examples=["Ministerstwie Nauki"])


class Span(BaseModel):
    model_config = Question.model_config

    start: int = Field(ge=0, le=LONGEST_TEXT)
    end: int = Field(ge=0, le=LONGEST_TEXT)


Offsets = Annotated[
    list[Annotated[int, Field(ge=0, le=LONGEST_TEXT)]], Field(min_length=2, max_length=2)
]


class Phrases(Question):
    number: Number = "keep"
    phrases: list[Phrase] = Field(max_length=MOST_ITEMS)


class Text(Question):
    text: str = Field(max_length=LONGEST_TEXT, examples=["Pracuje w Ministerstwie Nauki."])


class Spans(Text):
    number: Number = "keep"
    spans: list[Offsets | Span] = Field(
        max_length=MOST_ITEMS, description="In Unicode code points.", examples=[[[10, 29]]]
    )


class Words(Question):
    sentences: list[list[str]] = Field(max_length=MOST_ITEMS, examples=[[["Koty", "śpią"]]])

    @model_validator(mode="after")
    def _few_enough(self) -> Self:
        if sum(map(len, self.sentences)) > MOST_WORDS:
            raise ValueError(f"a request may have {MOST_WORDS} words")
        return self


class Lemmas(BaseModel):
    results: list[Lemma]


class Sentences(BaseModel):
    results: list[list[Lemma]]


class Refusal(BaseModel):
    detail: str
