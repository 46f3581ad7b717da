"""The keys of `silver.any_language`: silver from a treebank and paradigms."""

from pathlib import Path
from typing import Self

import pydantic
from pydantic import Field, NonNegativeFloat, NonNegativeInt

from mwe_lemma.training.recipe.sections import Section
from wiki_silver.generated.any_language.kinds import SHARES
from wiki_silver.generated.any_language.sources import COLUMNS
from wiki_silver.generated.any_language.stock import NameWords


class Declension(Section):
    """A model word for a way of declining that the paradigms lack."""

    lemma: str
    forms: dict[str, str]  # by their tags less the case; a form for each of `case_order`


class AnyLanguage(Section):
    treebanks: list[Path] = Field(min_length=1)  # files, or folders of them
    paradigms: list[Path] = []
    columns: tuple[str, str, str] = COLUMNS  # of a table with no header
    tags: dict[str, str] = {}  # what a table's own tags stand for
    pymorphy: str | None = None  # pymorphy3's name for the language
    case_order: list[str] = []  # of `declensions` and `ordinals`
    declensions: list[Declension] = []
    ordinals: dict[str, str] = {}  # by gender, the endings after a number
    womens_surnames: dict[str, str] = {}  # by a man's ending, a woman's
    negation: str = ""  # the prefix of a negated verb, where the paradigms have no verbs
    neighbours: list[str] = []  # wordfreq's lists, whose words stray into the language's own
    words: NameWords = NameWords()
    listed_words: NonNegativeInt = 550_000  # how many the model stores the marks of
    shares: dict[str, NonNegativeFloat] = {}  # changes to the default ones

    @pydantic.model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if not (self.paradigms or self.pymorphy):
            raise ValueError("there are no paradigms; give `paradigms` or `pymorphy`")
        if sorted(self.columns) != sorted(COLUMNS):
            raise ValueError(f"`columns` is an order of {', '.join(COLUMNS)}")
        if unknown := self.shares.keys() - SHARES.keys():
            raise ValueError(f"no silver of kind {min(unknown)!r}; use {', '.join(SHARES)}")
        declined = [forms for model in self.declensions for forms in model.forms.values()]
        for forms in [*declined, *self.ordinals.values()]:
            if len(forms.split()) != len(self.case_order):
                raise ValueError(f"{forms!r} must have one form for each case of `case_order`")
        return self
