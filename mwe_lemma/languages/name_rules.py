"""What a language's grammar tells the name finder. By default it tells nothing."""

from collections.abc import Sequence

from mwe_lemma.languages.inflection import Gender

WORDS_BEFORE = 6  # the most tokens before a name that the rules read


class NameRules:
    """`words` are the tokens of a person's name, and `before` those that lead up to it."""

    def gender(self, before: Sequence[str], words: Sequence[str], lemma: str) -> Gender | None:
        return None

    def couple(self, words: Sequence[str]) -> str | None:
        """The lemma, if these are two first names and the surname that they share."""
        return None

    def street_words(self, before: Sequence[str], words: Sequence[str]) -> int:
        """How many of the tokens before make the name a street's, or 0 if it is a person's."""
        return 0
