"""Telling Gascon's deu and deus, "of the", from the verb, "must" or "owes"."""

import re
from collections.abc import Callable

from mwe_lemma.languages.raw_text import TextRules

_BEFORE_VERBS = frozenset("se s' ne non me te li lor nos vos òm qu' ac".split())
# No article stands before these.
_AFTER_VERBS = frozenset(
    "pas plus jamai tanben encara donc doncas èsser èstre estar aver far a al au de d' en "
    "lo la los las l' un una se s'".split()
)
_INFINITIVE = re.compile(r"\w+(?:ar|ir)")


class OccitanText(TextRules):
    def is_contraction(
        self, word: str, before: str, after: str, word_class: Callable[[str], str]
    ) -> bool:
        if word not in ("deu", "deus"):
            return True
        if before in _BEFORE_VERBS or after in _AFTER_VERBS or after in (".", ",", "?", "!"):
            return False
        if known := word_class(after):
            return not (known in ("VERB", "AUX") and after.endswith(("r", "e")))
        return not _INFINITIVE.fullmatch(after)
