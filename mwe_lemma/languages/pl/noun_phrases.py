"""Polish noun phrases, by NKJP's tags.

A group is a noun with the adjectives that agree with it. A chain is a group followed by groups in
the genitive, or by groups after a preposition or "i". Its stretches are the phrases.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mwe_lemma.languages.morphology import Tag, parse_tag
from mwe_lemma.languages.noun_phrases import LINK, NounPhrase, TaggedWord

_LONGEST = 7  # words
_PARTICIPLES = ("ppas", "pact")
_GOVERNING = {"gen": "dla", "dat": "dzięki", "acc": "przez", "inst": "przed", "loc": "o"}
_GERUND_ENDING = re.compile(r"(?<=[nc])i(?:e|a|u|em|om|ami|ach)$")
# Adjectives that point or count, as pronouns do, and so are part of no term.
_POINTING = frozenset(
    "niniejszy następujący następny powyższy poniższy inny sam cały dany pewien pewny pozostały "
    "poszczególny kolejny poprzedni dotychczasowy różny liczny jeden ostatni obecny ubiegły "
    "zeszły przyszły ewentualny odpowiedni określony wspomniany".split()
)
# Together these work as a preposition or an adverb, so their noun heads no phrase.
_SET_PHRASES = frozenset(
    tuple(pair.split())
    for pair in (
        "w celu, w ciągu, w czasie, w drodze, w imieniu, w miarę, w okresie, w oparciu, w ramach, "
        "w odniesieniu, w porozumieniu, w uzgodnieniu, w postaci, w formie, w przypadku, w razie, "
        "w przypadkach, w wypadku, w rozumieniu, w sposób, w sprawie, w sprawach, w stosunku, "
        "w terminie, w toku, w trakcie, w trybie, w wyniku, w wysokości, w zakresie, w związku, "
        "w zależności, w chwili, w dniu, w pobliżu, w życie, na podstawie, na rzecz, na skutek, "
        "na mocy, na temat, na terenie, na wniosek, na okres, na czas, na przykład, na początku, "
        "z tytułu, z powodu, z uwagi, z wyjątkiem, z wyłączeniem, z zastrzeżeniem, z dniem, "
        "z dnia, z chwilą, z uwzględnieniem, z zakresu, z udziałem, ze względu, ze strony, "
        "bez względu, za pomocą, przy pomocy, za pośrednictwem, za zgodą, pod warunkiem, "
        "pod względem, pod uwagę, pod koniec, pod rygorem, po upływie, przed upływem, od dnia, "
        "do dnia, przed dniem, do czasu, do spraw, do celów, dla celów"
    ).split(", ")
)


class _Group(NamedTuple):
    start: int
    noun: int
    end: int


def noun_phrases(words: Sequence[TaggedWord]) -> Iterator[NounPhrase]:
    sentence = _Sentence(words)
    for chain in sentence.chains():
        for first, head in enumerate(chain):
            yield from sentence.phrases_of(head, chain[first : first + _LONGEST])


class _Sentence:
    def __init__(self, words: Sequence[TaggedWord]) -> None:
        self._words = [*words, TaggedWord("", "", "PUNCT", "interp")]  # it ends every search
        self._tags = [parse_tag(word.tag) for word in self._words]
        self._keys = [_key(word, tag) for word, tag in zip(self._words, self._tags, strict=True)]

    def chains(self) -> list[list[_Group]]:
        chains: list[list[_Group]] = []
        for group in self._groups():
            if chains and self._continues(chains[-1][-1], group):
                chains[-1].append(group)
            else:
                chains.append([group])
        return chains

    def phrases_of(self, head: _Group, groups: Sequence[_Group]) -> Iterator[NounPhrase]:
        """Those with this head, and the parts that tell how firmly a link binds its two sides."""
        tag = self._tags[head.noun]
        context = _GOVERNING.get(min(tag.cases, default=""), "")
        is_head = not self._is_in_set_phrase(head)
        for last in groups:
            if last.end - head.noun > _LONGEST:
                return
            is_whole = not self._has_complement(last)
            if self._is_link(head.start - 1):
                yield self._part(head.start - 1, last.end)
            if not is_head:
                continue
            for start in range(max(head.start, last.end - _LONGEST), head.noun + 1):
                key = tuple(self._keys[start : last.end])
                yield NounPhrase(start, last.end, key, is_whole, "sg" in tag.numbers, context)
                if is_whole and len(key) > 1 and self._is_link(last.end):
                    yield self._part(start, last.end + 1)

    def _part(self, start: int, end: int) -> NounPhrase:
        return NounPhrase(start, end, tuple(self._keys[start:end]), is_whole=False)

    def _groups(self) -> Iterator[_Group]:
        taken = 0
        for noun in filter(self._is_noun, range(len(self._words))):
            start, end = noun, noun + 1
            while start > taken and self._agrees(start - 1, noun):
                start -= 1
            while self._agrees(end, noun) and not self._belongs_to_what_follows(end):
                end += 1
            taken = end
            yield _Group(start, noun, end)

    def _is_noun(self, place: int) -> bool:
        word, tag = self._words[place], self._tags[place]
        if word.pos == "PROPN":  # people are names, and no terms
            is_beside_name = "PROPN" in (self._words[place - 1].pos, self._words[place + 1].pos)
            if is_beside_name or "m1" in tag.genders:
                return False
        return word.pos in ("NOUN", "PROPN") and bool(tag.cases) and _is_spelled(word.form)

    def _agrees(self, place: int, noun: int) -> bool:
        word, tag, own = self._words[place], self._tags[place], self._tags[noun]
        if word.pos != "ADJ" or word.lemma in _POINTING or not _is_spelled(word.form):
            return False
        if tag.pos in _PARTICIPLES and word.lemma in ("określić", "następować", "wspomnieć"):
            return False
        return (tag.numbers, tag.cases, tag.genders) == (own.numbers, own.cases, own.genders)

    def _belongs_to_what_follows(self, place: int) -> bool:
        """As in "zasady [określone] w ustawie" and "prezesa [Naczelnego] Sądu"."""
        word, following = self._words[place], self._words[place + 1]
        if self._tags[place].pos in _PARTICIPLES:
            return following.pos not in ("PUNCT", "VERB", "AUX", "CCONJ")
        opens_name = word.form.istitle() and self._words[place - 1].form.islower()
        return opens_name and self._is_noun(place + 1) and self._agrees(place, place + 1)

    def _continues(self, before: _Group, group: _Group) -> bool:
        cases = self._tags[group.noun].cases
        if group.start == before.end:
            return "gen" in cases
        if group.start > before.end + 1 or not self._is_link(before.end):
            return False
        return self._words[before.end].pos == "ADP" or cases == self._tags[before.noun].cases

    def _is_link(self, place: int) -> bool:
        return self._keys[place].startswith(LINK)

    def _is_in_set_phrase(self, group: _Group) -> bool:
        pair = self._words[group.noun - 1].form.lower(), self._words[group.noun].form.lower()
        return pair in _SET_PHRASES and group.end == group.noun + 1

    def _has_complement(self, group: _Group) -> bool:
        """Whether a genitive, a number or an abbreviation follows: "przepisy [art. 5]"."""
        word, tag = self._words[group.end], self._tags[group.end]
        if group.end == group.noun + 1 and (word.pos == "NUM" or tag.pos == "brev"):
            return True
        if tag.pos in _PARTICIPLES and tag.cases == self._tags[group.noun].cases:
            return False
        return "gen" in tag.cases or self._is_in_set_phrase(group)


def _is_spelled(form: str) -> bool:
    return len(form) > 1 and form[0].isalpha() and not any(map(str.isdigit, form))


def _key(word: TaggedWord, tag: Tag) -> str:
    """Its lemma, but a gerund's is a verb, and "wyższy" and "niepalący" must stay themselves."""
    form = word.form.lower()
    if word.pos == "ADP" or form == "i":
        return LINK + word.lemma.lower()
    if tag.pos == "ger":
        return _GERUND_ENDING.sub("ie", re.sub("ń$", "nie", form))
    marks = [mark for mark in (tag.pos, *tag.rest) if mark in (*_PARTICIPLES, "com", "sup", "neg")]
    return ":".join([word.lemma.lower().lstrip(LINK), *marks])
