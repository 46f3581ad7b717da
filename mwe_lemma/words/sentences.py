"""Cutting a text's tagged words into sentences.

The network has learned sentences' ends from edited text with no line breaks. Rules decide where
other text misleads it: after abbreviations, before lower case, and at the ends of lines.
"""

import copy
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, takewhile, tee

from mwe_lemma.languages.raw_text import TextRules
from mwe_lemma.languages.tagset import Tagset
from mwe_lemma.text.tokeniser import Gap
from mwe_lemma.words.guesses import Guess
from mwe_lemma.words.line_ends import ends_at_line
from mwe_lemma.words.word_kinds import WordKinds

LONGEST_SENTENCE = 500  # words; a text with no sign of a sentence's end is cut here

_STOPS = frozenset(".!?…")
_OPENING = frozenset("\"'«„“‘([-–—")
_NUMBER = re.compile(r"\d[\d.,]*|[IVXL]+")
_TIME = re.compile(r"\d\d?[.:]\d\d")
_SHORT = 3  # letters; so short a word before a full stop may be an abbreviation
_LOOK_AHEAD = 40  # words; more than a wrapped line has


class SentenceSplitter:
    def __init__(self, tags: Sequence[tuple[str, str]], tagset: Tagset, rules: TextRules) -> None:
        self._kinds = WordKinds(tags, tagset, rules)
        self._final_abbreviations = rules.final_abbreviations

    def split(self, guesses: Iterable[Guess], paragraphs_only: bool) -> Iterator[list[Guess]]:
        [stream] = tee(guesses, 1)  # a copy of it reads ahead
        sentence: list[Guess] = []
        stop = None  # the place of a word that may end the sentence, if only marks follow it
        line, paragraph = Gap.LINE, Gap.PARAGRAPH
        for guess in stream:
            form, gap, start, _ = guess.token
            if stop is not None or gap >= line or len(sentence) >= LONGEST_SENTENCE:
                if not sentence or start == sentence[-1].token.start:  # a contraction stays whole
                    is_due = False
                elif gap is paragraph or len(sentence) >= LONGEST_SENTENCE:
                    is_due = True
                else:
                    ahead = chain([guess], copy.copy(stream))
                    is_due = not paragraphs_only and self._ends(sentence, stop, ahead)
                if is_due:
                    yield sentence
                    sentence = []
                if is_due or form[0].isalnum() or (gap and (form in _OPENING or form[0] == "§")):
                    stop = None
            if stop is None and (guess.ends_sentence or form[-1] in _STOPS):
                stop = len(sentence)
            sentence.append(guess)
        if sentence:
            yield sentence

    def _ends(self, sentence: list[Guess], stop: int | None, ahead: Iterator[Guess]) -> bool:
        first = next(ahead)
        form, gap, _, _ = first.token
        if not gap and not form[0].isalnum():
            return False  # what clings to a sentence's end, such as a closing quote, is part of it
        if stop == len(sentence) - 1 and form.istitle() and self._has_plain_end(sentence):
            return True  # most sentences
        stops = [] if stop is None else range(stop, len(sentence))
        stop = next((place for place in stops if sentence[place].token.form[-1] in _STOPS), None)
        is_predicted = any(sentence[place].ends_sentence for place in stops)
        if gap is Gap.LINE:
            rest = takewhile(lambda guess: guess.token.gap < Gap.LINE, ahead)
            line = [first, *islice(rest, _LOOK_AHEAD)]
            if stop is None:
                return ends_at_line(sentence, line, self._kinds, is_predicted)
            if (
                not form[0].isalnum()
                and form not in ",;:)§"
                and sentence[stop].token.form in _STOPS
            ):
                return True  # a bullet, a dash or a quotation
            following = line[:4]
        else:
            following = [first, *islice(ahead, 3)]
        verdict = None if stop is None else self._after_stop(sentence, stop, following)
        if verdict is None:
            return is_predicted and bool(gap or form[0].isupper())
        return verdict

    def _has_plain_end(self, sentence: list[Guess]) -> bool:
        if len(sentence) <= 2 or not sentence[-1].ends_sentence or sentence[-1].token.form != ".":
            return False
        return not self._kinds.is_abbreviation(sentence[-2])

    def _after_stop(self, sentence: list[Guess], stop: int, following: list[Guess]) -> bool | None:
        """Whether a stop ends the sentence, or None where the network knows better."""
        if following[0].token.form in _OPENING and following[1:]:
            if following[1].token.gap or not following[1].token.form[0].isupper():
                return None
            following = following[1:]
        mark, next_form = sentence[stop].token.form, following[0].token.form
        if stop <= 1 and _NUMBER.fullmatch(sentence[0].token.form) and mark.endswith("."):
            return False if sentence[0].token.gap >= Gap.LINE else None  # a list's number
        if mark[0].isalpha():
            return self._after_abbreviation(sentence, stop, following)
        if mark not in (".", "?", "!") or not stop:
            return None
        word = sentence[stop - 1]
        if mark == "." and self._kinds.is_abbreviation(word):
            return self._after_abbreviation(sentence, stop - 1, following)
        if next_form[0].islower():
            return self._before_lower_case(sentence, stop, following[0])
        is_plain = mark != "." or (self._kinds.is_known(word) and len(word.token.form) > _SHORT)
        if next_form[0].isupper():
            is_time = bool(_TIME.fullmatch(word.token.form))
            follows_dot = stop >= 2 and sentence[stop - 2].token.form == "."
            is_numbered = word.token.form.isdigit() and follows_dot
            if is_time or (is_numbered and self._kinds.opens_sentence(following)):  # m. 3. Ma tam
                is_plain = True
            return True if is_plain and not _is_in_brackets(sentence) else None
        form = word.token.form
        if next_form == "§" and form.isalpha():
            if not is_plain:
                return False
            return True if following[0].token.gap >= Gap.LINE else None
        is_title = form.istitle() and len(form) <= _SHORT + 1 and word.word.is_new  # Meld. 12
        return False if is_title and mark == "." and next_form[0].isdigit() else None

    def _after_abbreviation(
        self, sentence: list[Guess], place: int, following: list[Guess]
    ) -> bool | None:
        form, first = sentence[place].token.form, following[0]
        is_listed = form.lower().rstrip(".") in self._final_abbreviations
        is_final = is_listed or any(
            _NUMBER.fullmatch(guess.token.form) for guess in sentence[place - 1 : place]
        )
        if first.token.form[0].islower():
            return False
        is_lone_number = first.token.form.isdigit() and _forms(following[1:2]) == ["."]
        if is_lone_number and first.token.gap < Gap.LINE:
            return False  # Długa 5 m. 3.
        if not first.token.form[0].isupper():
            return None if is_final or not first.token.form[0].isalnum() else False
        if self._kinds.opens_sentence(following):
            return True if is_final else None
        if not is_final:
            return None if form[0].isupper() and len(form) <= 2 else False  # J. Hansen, ul. Długa
        # W 1980 r. Sejm uchwalił: before its verb, a sentence goes on.
        has_verb = any(map(self._kinds.is_verb, sentence))
        opens = is_listed or self._kinds.has_initial_capital(following)
        return True if has_verb and opens else None

    def _before_lower_case(self, sentence: list[Guess], stop: int, first: Guess) -> bool | None:
        word, mark = sentence[stop - 1], sentence[stop].token.form
        form = word.token.form
        if not all(guess.token.form in _STOPS for guess in sentence[stop:]):
            return None  # «Kom!» sa hun
        is_lower_case = sentence[0].token.form[0].islower()  # its writer uses no capitals
        if mark != ".":
            goes_on = self._kinds.is_verb(first) or sentence[0].token.form in _OPENING
            if sentence[stop].token.gap:  # French typography, which no chat has
                return None
            is_question = mark == "?" and not goes_on and not _is_in_brackets(sentence)
            return True if is_lower_case or is_question else None
        if ".-" in form:
            return False  # man.-fre. fra
        if not form.isalpha():
            is_ordinal = form.isdigit() and len(form) <= _SHORT
            return True if is_lower_case and not is_ordinal else None
        if self._kinds.is_known(word):
            if is_lower_case:
                return True if len(form) > 1 else None
            return len(form) > _SHORT + 1 or self._kinds.is_pronoun(first)  # Maks. antall
        if len(form) <= _SHORT + 1:
            return False
        return True if is_lower_case else None


def _is_in_brackets(sentence: Sequence[Guess]) -> bool:
    forms = _forms(sentence)
    return forms.count("(") > forms.count(")")


def _forms(guesses: Sequence[Guess]) -> list[str]:
    return [guess.token.form for guess in guesses]
