"""The Polish paper's five filters."""

import re
from collections.abc import Sequence

from mwe_lemma.text.spelling import fold
from wiki_silver.links.taggers import PartOfSpeechTagger
from wiki_silver.links.wikitext import Link

FILTERS = ("noise", "single word", "word count", "first letters", "part of speech")

# A hyphen or an apostrophe between letters is part of a name's spelling.
_JOINT = re.compile(r"(?<=\w)[-'’ ](?=\w)")
_LONGEST = 255  # MediaWiki's limit on a title


def reasons(links: Sequence[Link], tagger: PartOfSpeechTagger) -> list[str | None]:
    """For each link, the first filter that drops it."""
    found = list(map(_by_spelling, links))
    changed = [
        place
        for place, link in enumerate(links)
        if not found[place] and fold(link.phrase) != fold(link.lemma)
    ]
    texts = list(dict.fromkeys(text for place in changed for text in links[place][1:]))
    classes = dict(zip(texts, tagger.classes(texts), strict=True))
    for place in changed:
        words = zip(classes[links[place].phrase], classes[links[place].lemma], strict=False)
        if any(old and new and not old & new for old, new in words):
            found[place] = "part of speech"
    return found


def _by_spelling(link: Link) -> str | None:
    for text in (link.phrase, link.lemma):
        if len(text) > _LONGEST or not _JOINT.sub("", text).isalpha():
            return "noise"
    forms, lemmas = link.phrase.lower().split(), link.lemma.lower().split()
    if len(lemmas) == 1:
        return "single word"
    if len(forms) != len(lemmas):
        return "word count"
    if any(form[:2] != lemma[:2] for form, lemma in zip(forms, lemmas, strict=True)):
        return "first letters"
    return None
