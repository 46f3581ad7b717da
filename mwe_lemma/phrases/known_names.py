"""The user's own base forms, which every inflected mention of one gets as its lemma."""

import dataclasses

from mwe_lemma.languages.inflection import CASES, Inflector
from mwe_lemma.lemma import Lemma
from mwe_lemma.phrases.name_index import Found, Match, NameIndex
from mwe_lemma.text.mentions import Ranking
from mwe_lemma.text.spelling import clean, fold
from mwe_lemma.text.split import Split, split_words

_TAIL_CASES = frozenset(CASES.index(case) for case in ("nom", "gen"))
_HYPHENS = frozenset("-‐‑–")


class KnownNames:
    def __init__(self, index: NameIndex, inflector: Inflector) -> None:
        self._index, self._inflector = index, inflector

    def apply(self, form: str, lemma: str, confidence: float) -> Ranking | None:
        """The phrase's lemmas as the names have them, or None where they say nothing.

        `lemma` and `confidence` are the model's, which answers for the rest of a longer phrase.
        """
        given = split_words(clean(form))
        answer = given if lemma == form else split_words(lemma)
        found = self._index.find(given.words, self._no_names(given, answer))
        if not (found := [own for own in found if not _is_half(given, own)]):
            return None
        if (found[0].start, found[0].end) != (0, len(given.words)):
            inside = self._inside(given, answer, found)
            return None if inside is None else [(inside, confidence)]
        names = self._ranked(given.words, " ".join(answer.words), found[0].matches)
        return [(_in_place_of(given, name), 1 / len(names)) for name in names]

    def _no_names(self, given: Split, answer: Split) -> list[int]:
        """The words of a longer phrase that no name of one word would change."""
        if len(given.words) == 1:
            return []
        has_capitals = not self._index.has_lower_case and not "".join(given.words).islower()
        return [
            place
            for place, word in enumerate(given.words)
            if (has_capitals and word.islower())
            or (
                answer.words[place : place + 1] == [word]
                and self._inflector.may_be_genitive(word.lower())
            )
        ]

    def apply_to_words(self, sentence: list[Lemma]) -> list[Lemma]:
        """A name decides the nouns that decline in it. An adjective's lemma is its masculine."""
        results = list(sentence)
        forms = [clean(word.form) for word in sentence]
        # A hyphen may be a word of its own. Any other punctuation stands between two names.
        places = [place for place, form in enumerate(forms) if form != "-"]
        for start, end, matches in self._index.find([forms[place] for place in places]):
            own = places[start:end]
            if _is_half_in_words(forms, own[0], own[-1]):
                continue
            lemma = " ".join(sentence[place].lemma for place in own)
            names = self._ranked([forms[place] for place in own], lemma, matches)
            bases, variants = split_words(names[0]).words, self._index.variants(names[0])
            for place, base, ways in zip(own, bases, variants, strict=True):
                word = sentence[place]
                is_noun = word.pos != "ADJ" and any(len(set(way)) > 1 for way in ways)
                if word.source != "override" and (is_noun or len(own) == 1):
                    results[place] = dataclasses.replace(
                        word, lemma=base, confidence=1 / len(names), alternatives=(), source="known"
                    )
        return results

    def _ranked(self, words: list[str], lemma: str, matches: list[Match]) -> list[str]:
        """Of names that share a form, the model's choice is first, then the one that is written."""
        names = [match.name for match in matches]
        written = fold(" ".join(words))

        def rank(name: str) -> tuple[bool, bool, bool]:
            bare = " ".join(split_words(name).words)
            return bare != lemma, fold(bare) != fold(lemma), fold(bare) != written

        return sorted(names, key=rank) if len(names) > 1 else names

    def _inside(self, given: Split, answer: Split, found: list[Found]) -> str | None:
        """The model's answer with each name that it inflects, or should have."""
        if len(given.words) != len(answer.words):
            return None
        is_applied = False
        for start, end, matches in found:
            written, answered = given.words[start:end], " ".join(answer.words[start:end])
            is_left = fold(answered) == fold(" ".join(written))
            if is_left:
                matches = [match for match in matches if match.cases.isdisjoint(_TAIL_CASES)]
                if not matches or self._may_be_tail(given, start):
                    continue
            for name in self._ranked(written, answered, matches):
                changed = _with_name(answer, start, split_words(name))
                if self._is_better(changed, answer, given, range(start, end), is_left):
                    answer, is_applied = changed, True
                    break
        return answer.text if is_applied else None

    def _may_be_tail(self, given: Split, start: int) -> bool:
        """Whether a name that the model left may stay in any case: rozmowa z Jobsem."""
        is_quoted = any(gap.strip(" .,") for gap in given.gaps[1 : start + 1])
        return is_quoted or any(self._inflector.may_govern(fold(w)) for w in given.words[:start])

    def _is_better(
        self, changed: Split, answer: Split, given: Split, name: range, is_left: bool
    ) -> bool:
        """Whether the name goes with the words around it, as Nowe doesn't in "Nowym Jorku"."""
        if fold(changed.text) == fold(answer.text):
            return True
        if is_left:
            return self._inflects_to(changed, given, name)
        if not self._inflects_to(answer, given, name):
            return True
        is_word = len(name) == 1 and self._inflector.is_common(fold(answer.words[name.start]))
        before = fold(answer.words[name.start - 1]) if name.start else ""
        if is_word and not self._inflector.introduces_person(before):
            return False  # an ordinary word, which happens to share a form with a name
        return self._inflects_to(changed, given, name)

    def _inflects_to(self, lemma: Split, given: Split, name: range) -> bool:
        variants = self._inflector.variants(lemma.text)
        if len(variants) != len(given.words):
            return False
        usual = [ways if place in name else ways[:1] for place, ways in enumerate(variants)]
        return bool(self._index.cases(given.words, usual))


def _is_half(phrase: Split, name: Found) -> bool:
    """Anna Nowak is not Anna Nowak-Lis."""
    edges = (place for place in (name.start, name.end) if 0 < place < len(phrase.words))
    return any(phrase.gaps[place] in _HYPHENS for place in edges)


def _is_half_in_words(forms: list[str], first: int, last: int) -> bool:
    """Words have no spaces to tell a hyphen from a dash, so a capital beyond it does."""
    sides = forms[max(first - 2, 0) : first][::-1], forms[last + 1 : last + 3]
    return any(len(side) == 2 and side[0] in _HYPHENS and side[1][:1].isupper() for side in sides)


def _with_name(phrase: Split, start: int, name: Split) -> Split:
    end = start + len(name.words)
    words = [*phrase.words[:start], *name.words, *phrase.words[end:]]
    return Split(words, [*phrase.gaps[: start + 1], *name.gaps[1:-1], *phrase.gaps[end:]])


def _in_place_of(given: Split, name: str) -> str:
    """A name with the quotes or brackets that stand around its mention."""
    own = split_words(name)
    if own.gaps[0] or own.gaps[-1]:
        return name
    return given.gaps[0].lstrip() + name + given.gaps[-1].rstrip()
