"""Whether a line with no full stop is a heading or a list's item, or is only wrapped."""

import re
from collections.abc import Sequence

from mwe_lemma.text.tokeniser import Gap
from mwe_lemma.words.guesses import Guess
from mwe_lemma.words.word_kinds import WordKinds

_BULLET = re.compile(r"[*•·▪◦●■►✓✔] ")
_ITEM = re.compile(
    r"[-–—] |\d{1,2} ?[.)] \D|[a-z] \) "
)  # matched against words with spaces between
_OPEN_ENDS = frozenset(",-–—(«„/&")
_NARROWEST = 30  # characters; hardly any text is wrapped into shorter lines
_WIDE = 55  # characters; hardly any heading is longer
_SHORT = 0.6  # a heading has less than this share of the width of the text below it
_FILLED = 0.8  # a wrapped line and the next word have at least this share of its neighbour's width


def ends_at_line(
    sentence: Sequence[Guess], following: Sequence[Guess], kinds: WordKinds, is_predicted: bool
) -> bool:
    """`following` is the next line, and `is_predicted` says that the network would end here."""
    starts = [place for place, guess in enumerate(sentence) if guess.token.gap >= Gap.LINE]
    line = sentence[starts[-1] :] if starts else sentence
    is_whole = starts == [0]  # the sentence so far is one whole line
    last, first = line[-1], following[0].token.form
    width, next_width = _width(line), _width(following)
    needed = width + 1 + len(first)
    is_full = not starts or needed > max(_NARROWEST, _FILLED * next_width)
    is_item = bool(_ITEM.match(_start(sentence)) or _BULLET.match(_start(sentence)))

    if _BULLET.match(_start(following)):
        return True
    if _ITEM.match(_start(following)):
        if is_item or last.token.form in ":;":
            return True
        if first[0].isdigit():  # 17. mai
            return (first in ("1", "1.") or not is_full) and _has_capital(following[1:3])
        return not is_full or (is_whole and width < _WIDE)
    if first in _OPEN_ENDS or first == '"':
        following = following[1:] or following
    if not following[0].token.form[0].isupper():
        return False
    if last.token.form == ":":
        return is_predicted or not is_full
    is_open = kinds.needs_more(last) or last.token.form in _OPEN_ENDS
    if kinds.opens_sentence(following):
        return not (is_full and is_open)
    if is_whole and next_width >= _WIDE and needed < _SHORT * next_width:
        return True
    if is_open and (is_full or last.token.form != ","):  # a greeting ends with a comma
        return False
    if kinds.has_initial_capital(following):
        return not is_full or (is_whole and width < _WIDE)
    # A name starts the next line, so only this line's shape can tell.
    if is_full or is_open or not is_whole:
        return False
    is_shouted = all(not word.token.form.islower() for word in line) and len(line) > 1
    has_verb = any(map(kinds.is_verb, line))
    return is_item or next_width >= _WIDE or (not has_verb and (is_predicted or is_shouted))


def _width(line: Sequence[Guess]) -> int:
    return (line[-1].token.end or 0) - (line[0].token.start or 0)


def _start(line: Sequence[Guess]) -> str:
    return " ".join(guess.token.form for guess in line[:3])


def _has_capital(words: Sequence[Guess]) -> bool:
    return any(word.token.form[0].isupper() or word.token.form == ")" for word in words)
