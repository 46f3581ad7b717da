"""Words that are hyphenated across lines."""

from collections.abc import Callable

import regex

from mwe_lemma.text.spelling import plain

HYPHENS = "‐\u00ad-"
LINE_BREAK = regex.compile(r"[ \t]*+(?:\r\n|[\n\r\u2028\f])[ \t\f]*+")
FIRST_HALF = regex.compile(rf"[^\w\s/@#]*+([\w'’{HYPHENS}]*\w)[{HYPHENS}]")
SECOND_HALF = regex.compile(r"-?(\p{L}\w*+)(?!\S*[@/])")  # Polish repeats a word's own hyphen

_BROKEN = regex.compile(rf"([{HYPHENS}]){LINE_BREAK.pattern}(-?)")


def without_breaks(form: str, lemma: str) -> str:
    """For a format that has a word on each line. The hyphen stays if the lemma has one."""
    return form if form.isalpha() else unbroken(form, lambda _left, _right: "-" in lemma)


def unbroken(form: str, needs_hyphen: Callable[[str, str], bool]) -> str:
    """The word as it is written on one line. `needs_hyphen` is given its two halves."""
    while found := _BROKEN.search(form):
        left, right = form[: found.start()], form[found.end() :]
        is_own = found[1] != "\u00ad" and (found[2] or needs_hyphen(plain(left), plain(right)))
        form = f"{left}-{right}" if is_own else left + right
    return form
