"""What the engines may know of a treebank's tags."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from mwe_lemma.languages.features import written_in_tag


def by_word(**words: str) -> dict[str, str]:
    """`by_word(AUX="be have")` is `{"be": "AUX", "have": "AUX"}`."""
    return {word: pos for pos, listed in words.items() for word in listed.split()}


@dataclass(frozen=True, kw_only=True, eq=False)
class Tagset:
    """The fields are its data. The methods are its rules, and by default there are none."""

    name: str  # as recipes and model folders give it
    classes: Mapping[str, str] = field(default_factory=dict)  # the UPOS of a tag's first part
    # The classes whose words may have a capital inside a sentence.
    capitalised: frozenset[str] = frozenset({"PROPN", "X", ""})
    # UD's features for a form, its lemma, its UPOS and its tag.
    features: Callable[[str, str, str, str], str] = written_in_tag
    # For a rule-based tagger's readings: other words for a tag's parts, and a regular expression
    # for the parts that say nothing of morphology.
    synonyms: Mapping[str, str] = field(default_factory=dict)
    not_morphology: str | None = None

    def refine(
        self, classes: Sequence[str], tags: Sequence[str], lemmas: Sequence[str]
    ) -> list[str]:
        """A sentence's UPOS, from its lemmas and the UPOS that its tags alone suggest."""
        return list(classes)

    def is_name(self, tags: Sequence[str]) -> bool:
        """Whether the grammar of a phrase with a capital shows that it is a name."""
        return False

    def name_lemma(self, form: str, tag: str) -> str | None:
        """A proper name's lemma, if its tag is enough to tell."""
        return None

    def are_variants(self, lemma: str, other: str, classes: set[str | None]) -> bool:
        """Whether the language allows both spellings, in words of these classes."""
        return False


# Many who write Low Saxon give every noun a capital, and any new language may.
UD = Tagset(name="ud", capitalised=frozenset({"PROPN", "X", "", "NOUN"}))
