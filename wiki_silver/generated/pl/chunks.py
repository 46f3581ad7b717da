"""Noun phrases in tagged text, with the lemma that their words' gold tags imply."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mwe_lemma.languages.morphology import Reading, Tag, parse_tag
from mwe_lemma.languages.pl.sgjp import Sgjp
from mwe_lemma.text.capitals import spell
from mwe_lemma.text.rewrites import difference
from mwe_lemma.text.spelling import fold
from mwe_lemma.words.treebank import GoldWord

_NOUNS = ("subst", "ger")
_ADJECTIVES = ("adj", "ppas", "pact")
_PRONOUNS = frozenset("to co kto nic nikt coś ktoś wszystko wszyscy tamto cóż ktokolwiek".split())
_DETERMINERS = frozenset(
    "ten tamten ów taki jaki jakiś który któryś każdy żaden wszystek wszelki swój mój twój nasz "
    "wasz sam jeden inny niektóry pewien czyj".split()
)
_AGREEING_NUMERALS = ("dwa", "trzy", "cztery", "oba")


class Chunk(NamedTuple):
    """Words `start` to `end` agree with `head`; a genitive tail, if any, runs on to `tail`."""

    start: int
    head: int
    end: int
    tail: int
    alone: bool  # no numeral or determiner before it, so another phrase could take its place


class TaggedSentence:
    def __init__(self, tokens: Sequence[GoldWord], sgjp: Sgjp) -> None:
        self.tokens = tokens
        self.tags = [parse_tag(token.tag) for token in tokens]
        self._sgjp = sgjp

    def chunks(self) -> Iterator[Chunk]:
        taken = 0
        for head, token in enumerate(self.tokens):
            if head >= taken and self._is_noun(head) and token.form[0].isalpha():
                start, end = self._agreeing_start(head), self._agreeing_end(head)
                before = self.tags[start - 1].pos if start else ""
                alone = before not in (*_ADJECTIVES, "num", "numcol", "brev")
                taken = end
                # In "Komitetu Wykonawczego Międzynarodowego Związku" either noun may own the
                # adjectives between them.
                if not (end > head + 1 and end < len(self.tokens) and self._could_own(end)):
                    yield Chunk(start, head, end, self._tail_end(end), alone)

    def opener(self, chunk: Chunk) -> bool:
        """Whether the word before the chunk can start its phrase: ten, dwóch, bardzo."""
        before = chunk.start - 1
        if before < 0 or not self.tokens[before].form.isalpha():
            return False
        if self.tags[before].pos == "adv":
            return chunk.start < chunk.head
        is_few = self.tokens[before].lemma in _AGREEING_NUMERALS
        congruent = self.tags[before].pos == "adj" or (
            is_few and "m1" not in self.tags[before].genders
        )
        return congruent and _agree(self.tags[before], self.tags[chunk.head])

    def nominative(self, place: int) -> str | None:
        """The word in the nominative of its number and gender; None where SGJP can't tell."""
        token, tag = self.tokens[place], self.tags[place]
        if not tag.cases or "nom" in tag.cases:
            return token.form
        if not token.form[0].isalpha() or token.form == token.lemma == token.lemma.upper():
            return token.form
        if tag.pos == "subst" and "sg" in tag.numbers:
            return spell(token.form, fold(token.lemma))
        readings = self.readings(place)
        common = [r for r in readings if "pospolita" in r.name]  # Polacy, not the Polakowie family
        found = [
            fold(form)
            for reading in common or readings
            for form, target in self._sgjp.nominatives(reading)
            if tag.pos == "subst" or parse_tag(target).genders & tag.genders
        ]
        # The usual variant: pilny and not pilen, swoja and not swa, organy and not organa.
        found.sort(key=lambda form: (difference(fold(token.form), form)[0], form[-1] == "a"))
        return spell(token.form, found[0]) if found else None

    def readings(self, place: int) -> list[Reading]:
        """SGJP's readings that fit the word's gold lemma and tag."""
        token, tag = self.tokens[place], self.tags[place]
        return [
            reading
            for reading in self._sgjp.readings(fold(token.form))
            if reading.lemma.lower() == token.lemma.lower()
            and (other := parse_tag(reading.tag)).pos == tag.pos
            and other.numbers & tag.numbers
            and other.cases & tag.cases
            and (other.genders & tag.genders or not _gender_matters(tag, other))
        ]

    def is_name(self, place: int) -> bool:
        return self.tags[place].pos == "subst" and self.tokens[place].lemma[0].isupper()

    def classes(self, place: int) -> str:
        """The name classes that SGJP gives the word, as one string."""
        lemma = self.tokens[place].lemma
        return " ".join(reading.name for reading in self.readings(place) if reading.lemma == lemma)

    def _is_noun(self, place: int) -> bool:
        return self.tags[place].pos in _NOUNS and self.tokens[place].lemma not in _PRONOUNS

    def _is_attribute(self, place: int, head: int) -> bool:
        return (
            0 <= place < len(self.tokens)
            and self.tags[place].pos in _ADJECTIVES
            and self.tokens[place].lemma not in _DETERMINERS
            and _agree(self.tags[place], self.tags[head])
        )

    def _could_own(self, place: int) -> bool:
        return self._is_noun(place) and self._is_attribute(place - 1, place)

    def _is_link(self, place: int, *links: str) -> bool:
        return 0 < place < len(self.tokens) - 1 and self.tokens[place].form in links

    def _agreeing_start(self, head: int) -> int:
        start = head
        while True:
            if self._is_attribute(start - 1, head):
                start -= 1
            elif start < head and self._is_link(start - 1, "-", "i") and self._joins(start, head):
                start -= 2
            else:
                return start

    def _joins(self, start: int, head: int) -> bool:
        return self.tags[start - 2].pos == "adja" or self._is_attribute(start - 2, head)

    def _agreeing_end(self, head: int) -> int:
        end = head + 1
        while end < len(self.tokens):
            # A participle after the noun opens a clause: "ustawy przyjętej przez Sejm".
            if self._is_attribute(end, head) and self.tags[end].pos == "adj":
                end += 1
            elif self._is_apposition(end, head):
                end += 1
            elif self.tags[end].pos == "adja" and self._is_attribute(end + 2, head):
                end += 3
            elif self._is_link(end, "-") and self._is_second_half(end + 1, head):
                end += 2
            elif self._is_link(end, "i") and end > head + 1 and self._is_last_attribute(end, head):
                end += 2
            else:
                break
        return end

    def _is_second_half(self, place: int, head: int) -> bool:
        joined = not self.tokens[place - 1].space_after and not self.tokens[place - 2].space_after
        return joined and self.tags[place].cases == self.tags[head].cases

    def _is_last_attribute(self, link: int, head: int) -> bool:
        after = self.tags[link + 2].pos if link + 2 < len(self.tags) else ""
        attributes = self.tags[link - 1].pos == "adj" and self._is_attribute(link + 1, head)
        return attributes and after not in _NOUNS

    def _is_apposition(self, place: int, head: int) -> bool:
        tag = self.tags[head]
        if not self._is_noun(place) or not _agree(self.tags[place], tag) or tag.pos != "subst":
            return False
        if "gen" not in tag.cases:
            return self.is_name(place) or self.tokens[head].lemma in ("pan", "pani", "ksiądz")
        # Two genitives are mostly a head and its tail (Unii Wolności), unless they are one person.
        if "m1" in tag.genders:
            return self.is_name(place) or self.tokens[head].lemma in ("pan", "ksiądz")
        woman = "imię" in self.classes(head) or self.tokens[head].lemma == "pani"
        return (
            "f" in tag.genders and self.is_name(place) and (woman or "imię" in self.classes(place))
        )

    def _tail_end(self, end: int) -> int:
        tail = end
        for place in range(end, len(self.tokens)):
            tag = self.tags[place]
            if self._is_link(place, "i") and place == tail > end:
                continue
            if "gen" not in tag.cases or self.tokens[place].lemma in _DETERMINERS:
                break
            if self._is_noun(place) or (tag.pos == "adj" and place == tail > end):
                tail = place + 1
            elif tag.pos != "adj":
                break
        return tail


def _gender_matters(gold: Tag, other: Tag) -> bool:
    """SGJP and the corpus may differ on a noun's gender, but not on whether it is a man."""
    return gold.pos != "subst" or "m1" in gold.genders | other.genders


def _agree(first: Tag, second: Tag) -> bool:
    return first[1:4] == second[1:4]
