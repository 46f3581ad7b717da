"""Cutting a text's tagged words into sentences."""

from collections.abc import Iterable, Iterator, Sequence

from mwe_lemma.text.tokeniser import Gap
from mwe_lemma.words.tagger import Guess

LONGEST_SENTENCE = 500  # words; a text with no sign of a sentence's end is cut here

_BULLETS = frozenset("-*•·▪◦")


def split_sentences(
    guesses: Iterable[Guess], lower_case_tags: Sequence[bool]
) -> Iterator[list[Guess]]:
    """`lower_case_tags` marks those whose words have a capital only at a sentence's start."""
    sentence: list[Guess] = []
    ended, line = False, Gap.LINE
    for guess in guesses:
        form, gap, start, _ = guess.token
        is_due = (
            # What clings to a sentence's end, such as a closing quote, is still part of it.
            (ended and (gap or form[0].isupper()))
            or (gap >= line and (gap is Gap.PARAGRAPH or _opens(guess, lower_case_tags)))
            or len(sentence) >= LONGEST_SENTENCE
        )
        if is_due and sentence and start != sentence[-1].token.start:  # a contraction stays whole
            yield sentence
            sentence, ended = [], False
        sentence.append(guess)
        ended = guess.ends_sentence or (ended and not form[0].isalnum())
    if sentence:
        yield sentence


def _opens(guess: Guess, lower_case_tags: Sequence[bool]) -> bool:
    """Whether a line's first word shows that the line before was a headline or a list's item.

    Treebanks have no line breaks, and few of either, so the network seldom knows.
    """
    form = guess.token.form
    lemma = guess.word.lemmas[guess.best]
    return form in _BULLETS or (form.istitle() and lemma.islower() and lower_case_tags[guess.tag])
