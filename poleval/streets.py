"""Street names, the one place where this project's lemmas differ from the task's gold."""

import re

from mwe_lemma.text.mentions import Example

_STREET = re.compile(
    r"(?i)\b(ul\.?|ulic[aąęy]|al\.|ale(ja|ją|ję|i)|pl\.|plac(u|em)?|rond(o|a|em|zie)|os\.)\s+$"
)
_FEMININE = re.compile(r"(?:(?<=[kg])iej|ej|ą|a)$")


def follows_street_word(left: str) -> bool:
    return bool(_STREET.search(left[-20:]))


def relabel_street(example: Example) -> Example:
    """After "ul.", keep Sienkiewicza and give Miodowa, where the gold has Sienkiewicz, miodowy."""
    mention, lemma = example
    if not follows_street_word(mention.left):
        return example
    form = mention.phrase
    if " " not in form and _FEMININE.search(form):
        if lemma.endswith(("y", "i")):
            return Example(mention, _FEMININE.sub("a", form, count=1))
        if lemma.endswith("a"):
            return example
    if " " not in form and lemma.islower() and lemma.endswith(("y", "i")) and form.endswith("m"):
        return Example(mention, lemma.capitalize())  # na placu Bankowym
    return Example(mention, form)
