"""The bodies of requests and replies."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, model_validator

from mwe_lemma import Inflection, Lemma, Name, Term
from mwe_lemma.arguments import TOP_TERMS, InflectedNumber, Number
from mwe_lemma.languages.inflection import Case, Gender
from mwe_lemma.service.limits import LONGEST_TEXT, MOST_ITEMS

_MOST_FIELDS = 10


class Strict(BaseModel):
    """Listing every fault of a large body would hold up the service, so lists stop at the first."""

    model_config = ConfigDict(extra="forbid", strict=True)

    @model_validator(mode="before")
    @classmethod
    def _few_fields(cls, given: Any) -> Any:
        if isinstance(given, dict) and len(given) > _MOST_FIELDS:
            raise ValueError(f"the only fields are {', '.join(cls.model_fields)}")
        return given


def _example(**body: Any) -> ConfigDict:
    """The body that /docs fills in. It names no language, so it runs on any service."""
    return ConfigDict(json_schema_extra={"examples": [body]})


class RequestBody(Strict):
    language: str | None = Field(None, description="One of `/v1/languages`; by default its first.")


class LemmaRequest(RequestBody):
    n_best: int = Field(1, ge=1, le=10)


class Phrase(Strict):
    context: str | None = Field("", description="The text to the left of the phrase.")
    phrase: str


Offset = Annotated[int, Field(ge=0, le=LONGEST_TEXT)]
OffsetPair = Annotated[list[Offset], Field(min_length=2, max_length=2)]
Sentence = Annotated[list[str], Field(fail_fast=True)]


class Span(Strict):
    start: Offset
    end: Offset


class Phrases(LemmaRequest):
    model_config = _example(phrases=[{"context": "Pracuje w", "phrase": "Ministerstwie Nauki"}])

    number: Number = "keep"
    phrases: list[Phrase] = Field(max_length=MOST_ITEMS, fail_fast=True)


class Text(LemmaRequest):
    model_config = _example(text="Pracuje w Ministerstwie Nauki.")

    text: str = Field(max_length=LONGEST_TEXT)


class Spans(Text):
    model_config = _example(text="Pracuje w Ministerstwie Nauki.", spans=[[10, 29]])

    number: Number = "keep"
    spans: list[OffsetPair | Span] = Field(
        max_length=MOST_ITEMS, fail_fast=True, description="In Unicode code points."
    )

    def offsets(self) -> list[tuple[int, int]]:
        return [
            (span.start, span.end) if isinstance(span, Span) else (span[0], span[1])
            for span in self.spans
        ]


class Words(LemmaRequest):
    model_config = _example(sentences=[["Koty", "śpią"]])

    sentences: list[Sentence] = Field(max_length=MOST_ITEMS, fail_fast=True)


class BaseForm(Strict):
    phrase: str
    gender: Gender | None = Field(None, description="By default the request's.")


class Inflections(RequestBody):
    model_config = _example(phrases=["Ministerstwo Nauki"], case="loc")

    case: Case | None = Field(None, description="By default all seven, for each phrase in turn.")
    number: InflectedNumber = "keep"
    gender: Gender | None = Field(None, description="For a person whose name doesn't show it.")
    phrases: list[str | BaseForm] = Field(max_length=MOST_ITEMS, fail_fast=True)

    def base_forms(self) -> list[tuple[str, Gender | None]]:
        return [
            (item, self.gender)
            if isinstance(item, str)
            else (item.phrase, item.gender or self.gender)
            for item in self.phrases
        ]


class NamesRequest(RequestBody):
    model_config = _example(text="Donald Tusk był w Łodzi. Mieszkańcy witali Tuska.")

    text: str = Field(max_length=LONGEST_TEXT)


class TermsRequest(RequestBody):
    model_config = _example(
        texts=["Prowadzi działalność gospodarczą.", "Nie zgłosił działalności gospodarczej."]
    )

    texts: list[str] = Field(max_length=MOST_ITEMS, fail_fast=True)
    top: int = Field(TOP_TERMS, ge=1, le=TOP_TERMS, description="How many of the best.")


class Names(BaseModel):
    results: list[Name]


class Terms(BaseModel):
    results: list[Term]


class Forms(BaseModel):
    results: list[Inflection]


class Lemmas(BaseModel):
    results: list[Lemma]


class Sentences(BaseModel):
    results: list[list[Lemma]]


class ServedLanguage(BaseModel):
    language: str
    name: str = Field(description="In English. For a language of your own, its code.")
    licence: str = Field(description="The model's training data, each source with its terms.")
    example: str = Field(description="A short text to try. A language of your own has none.")
    tags_words: bool = Field(description="Whether `/v1/words` and `/v1/text` answer for it.")
    inflects: bool = Field(description="Whether `/v1/inflections` answers for it.")
    finds_names: bool = Field(description="Whether `/v1/names` answers for it.")


class Refusal(BaseModel):
    detail: str
