"""What a language's raw text needs besides the habits that a model learns from its treebank."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True, eq=False)
class TextRules:
    """The fields are its data. The methods are its rules, and by default there are none."""

    has_clitics: bool = True  # if not, what a treebank splits at an apostrophe is an accident
    # A regular expression for a word with an ending after an apostrophe. Its group is the lemma.
    apostrophe_ending: str | None = None
    # One for the first parts of compounds that are written with a hyphen, also at a line's end.
    before_hyphen: str | None = None
    abbreviation_tag: str | None = None  # a part of the tags of words that take a full stop
    # The abbreviations that follow what they belong to, and so may end a sentence. They are in
    # lower case, without their last full stop.
    final_abbreviations: frozenset[str] = frozenset({"etc"})

    def is_contraction(
        self, word: str, before: str, after: str, word_class: Callable[[str], str]
    ) -> bool:
        """Whether a word that is spelled as a contraction is one here. All are in lower case."""
        return True
