"""Reading a headline in Title Case as ordinary text would spell it.

To the network, a capital inside a sentence means a name or the start of another sentence.
"""

import functools
import re
from collections.abc import Iterator, Sequence

from mwe_lemma.lexicons.look_up import look_up
from mwe_lemma.text.spelling import plain
from mwe_lemma.text.tokeniser import LONGEST_TOKEN, Gap, Token
from mwe_lemma.words.candidates import Sources

# A token's kind is one letter, so that a regular expression finds the rare headline quickly.
_COMMON = "C"  # it has a capital, and the treebank has it mostly as a common word
_LISTED = "D"  # the same by a dictionary alone, so it may well be a surname
_NAME = "N"  # any other with a capital
_LOWER, _STOP, _OTHER = "l", ".", "-"
_HEADLINE = re.compile(f"[^{_LOWER}{_STOP}]{{3,}}")

_STOPS = frozenset(".!?:…")
_MINOR = frozenset({"ADP", "CCONJ", "SCONJ", "DET", "PART"})
_SHORT = 3  # letters
_FEWEST_COMMON = 2  # after the first word
_CACHE = 1 << 15  # forms


class TrueCase:
    def __init__(self, sources: Sources) -> None:
        self._seen, self._compounds = sources.seen, sources.compounds
        self._lexicons = [one for one in (sources.own, sources.builtin) if one is not None]
        self._kind = functools.lru_cache(_CACHE)(self._find_kind)

    def forms(self, tokens: Sequence[Token]) -> list[str]:
        forms = [token.form for token in tokens]
        kinds = "".join(map(self._kind, forms))
        for found in _HEADLINE.finditer(kinds):
            if _COMMON in found[0]:
                for line in _whole_lines(tokens, kinds, *found.span()):
                    words = [place for place in line if forms[place][:1].isalpha()]
                    for place in _common_words(words, kinds):
                        forms[place] = forms[place].lower()
        return forms

    def _find_kind(self, form: str) -> str:
        if form in _STOPS:
            return _STOP
        if form[:1].islower():
            return _OTHER if self._is_minor(form) else _LOWER
        if not form[:1].isupper() or form[1:].isupper() or len(form) > LONGEST_TOKEN:
            return _OTHER  # the network has learned text in capitals
        word = plain(form).lower()
        if entries := look_up(self._seen, plain(form), compounds=False)[1]:
            common = sum(entry.weight for entry in entries if entry.lemma.islower())
            return _COMMON if 2 * common > sum(entry.weight for entry in entries) else _NAME
        for lexicon in (*self._lexicons, self._seen):
            match, found = look_up(lexicon, word, self._compounds)
            if match != "guess" and any(e.lemma.islower() and not e.outdated for e in found):
                return _LISTED
        return _NAME

    def _is_minor(self, form: str) -> bool:
        """Many writers of Title Case leave short prepositions and the like in lower case."""
        return len(form) <= _SHORT and any(e.pos in _MINOR for e in self._seen.entries(form)[:1])


def _common_words(words: Sequence[int], kinds: str) -> list[int]:
    """The places of those after the line's first, or none if they are too few for a headline."""
    common = [
        place
        for place in words[1:]
        if kinds[place] == _COMMON or (kinds[place] == _LISTED and kinds[place - 1] != _NAME)
    ]
    is_headline = len(common) >= _FEWEST_COMMON and any(kinds[place] == _COMMON for place in common)
    return common if is_headline else []


def _whole_lines(tokens: Sequence[Token], kinds: str, start: int, end: int) -> Iterator[range]:
    """The stretch's parts that have a line's or a sentence's end on both sides."""
    bounds = [
        place
        for place in range(start, end + 1)
        if place in (0, len(tokens))
        or tokens[place].gap >= Gap.LINE
        or _STOP in kinds[place - 1 : place + 1]
    ]
    return map(range, bounds, bounds[1:])
