"""A lemma in the singular, for merging keywords: kampanie wyborcze → kampania wyborcza."""

import re
from collections.abc import Sequence
from typing import Literal

from mwe_lemma.phrases.candidates import spell
from mwe_lemma.phrases.mention import Mention, Ranking, split
from mwe_lemma.phrases.usage import frequencies
from mwe_lemma.words.sgjp import Reading, Sgjp, parse_tag
from mwe_lemma.words.spelling import clean, fold

Number = Literal["keep", "singular"]

_NOUNS, _ADJECTIVES = ("subst", "depr", "ger"), ("adj", "ppas", "pact")
_CONJUNCTIONS = ("i", "oraz", "lub", "albo")
# SGJP lists these as nouns without a singular, but so it does prace and usługi. The singular of
# these is another word: wybory are elections, and wybór is a choice.
_OWN_MEANING = frozenset(
    "akta dane lody media mistrzostwa organy pieniądze stosunki studia święta targi wybory zapasy "
    "zawody".split()
)
_SENTENCE_START = re.compile(r"(?:\A|[.!?:\n])[\s•*–—-]*\Z")
_HALF = re.compile(r"(?i).|.*[o\d]")
_NEW_ADJECTIVE = re.compile(r"(.{3,}(?:ow|n|[scz]k))i?e")  # bazodanowe


def in_singular(ranking: Ranking, mention: Mention, sgjp: Sgjp) -> Ranking:
    """Of the lemmas that become one, the likeliest stays."""
    merged: dict[str, float] = {}
    for lemma, confidence in ranking:
        merged.setdefault(_Phrase(lemma, mention, sgjp).singular(), confidence)
    return list(merged.items())


class _Phrase:
    def __init__(self, lemma: str, mention: Mention, sgjp: Sgjp) -> None:
        self._sgjp, self._pieces = sgjp, split(lemma)
        self._words = self._pieces[1::2]
        forms = split(clean(mention.phrase))[1::2]
        self._forms = forms if len(forms) == len(self._words) else self._words
        self._starts_sentence = bool(_SENTENCE_START.search(mention.left[-20:]))

    def singular(self) -> str:
        place = 0
        while not self._is_name() and (end := self._change_group(place)):
            if not self._is_conjunction(end):
                break
            place = end + 1  # prawa i obowiązki
        return "".join(self._pieces)

    def _is_name(self) -> bool:
        """A capital marks a name, but not in a text of capitals or alone at a sentence's start."""
        if self._pieces[0].strip():  # a title in quotes
            return True
        if not self._words or not self._words[0].istitle():
            return False
        return not self._starts_sentence or any(map(str.istitle, self._words[1:]))

    def _change_group(self, start: int) -> int:
        """Change a noun and the adjectives around it. Gives the place after them, or 0."""
        head = start
        while self._leads_on(head):
            head += 1
        if not (noun := self._plural_noun(head, agreed=head > start)):
            return 0
        gender = min(parse_tag(noun.tag).genders) if noun.tag[0] != "d" else "m1"
        self._put(head, noun.lemma if noun.tag[0] != "g" else self._form(noun, gender))
        for place in range(start, head):
            self._put(place, self._adjective(place, gender))
        end = head + 1
        while True:
            place = end + (self._is_conjunction(end) and end > head + 1)
            place += self._is_half(place)
            word = self._adjective(place, gender)
            if not word or (place > end and self._nominatives(place + 1, _NOUNS, "pl")):
                return end
            self._put(place, word)
            end = place + 1

    def _leads_on(self, place: int) -> bool:
        """Whether the word comes before the head: dane in "dane przypadki", not "dane osobowe"."""
        if place + 1 >= len(self._words):
            return False
        if self._is_half(place) or (place > 0 and self._is_conjunction(place)):
            return True
        if self._words[place + 1].istitle() and self._nominatives(place + 1, _NOUNS, "pl"):
            return bool(self._adjective(place, "f"))
        if self._nominatives(place, _NOUNS, "pl"):
            own, following = self._genders(place, _ADJECTIVES), self._genders(place + 1, _NOUNS)
            return bool(own & following) and not self._adjective(place + 1, "f")
        adverb = any(reading.tag.startswith("adv") for reading in self._readings(place))
        return adverb or bool(self._adjective(place, "f"))

    def _plural_noun(self, place: int, agreed: bool) -> Reading | None:
        plurals = self._nominatives(place, _NOUNS, "pl")
        if not plurals or (place and self._words[place].istitle()):
            return self._nation(place) if agreed else None
        word, uses = self._words[place], frequencies()
        nouns = [r for r in plurals if r.entry[0].islower() and not r.tag.endswith(":pt")]
        given = self._sgjp.readings(fold(self._forms[place]))
        entries = {reading.entry for reading in given}
        noun = max(
            nouns,
            key=lambda r: (r.entry in entries, not r.marked, r.tag[0] == "s", self._use(r)),
            default=None,
        )
        plural_only = [r for r in plurals if r.tag.endswith(":pt") and not r.marked]
        # Lower case says that "stany" are not the States. Nothing says so of "STANY".
        is_name = not word.islower() and any(r.entry[0].isupper() for r in plural_only)
        if not noun or is_name or word.lower() in _OWN_MEANING:
            return None
        if plural_only and (
            noun.marked or uses.get(word.lower(), 0) > uses.get(noun.lemma, 0) + 100
        ):
            return None  # okulary are ten times as frequent as okular
        return noun if agreed or not self._is_singular(place, noun, given) else None

    def _nation(self, place: int) -> Reading | None:
        """After its adjective: bogaci Niemcy are people, and bogate Niemcy a country."""
        genders = self._genders(place - 1, _ADJECTIVES) if place else set()
        plurals = self._nominatives(place, ["subst"], "pl")
        nations = (r for r in plurals if r.entry[0].isupper() and "pospolita" in r.name)
        return next((r for r in nations if genders & parse_tag(r.tag).genders), None)

    def _use(self, noun: Reading) -> int:
        """The lemma alone would mislead: kart is a form of karta too, and kartem is not."""
        forms, uses = self._sgjp.forms(noun.entry), frequencies()
        instrumentals = (uses.get(form, 0) for form, own in forms if ":sg:inst" in own.tag)
        return uses.get(noun.lemma, 0) + max(instrumentals, default=0)

    def _is_singular(self, place: int, noun: Reading, given: Sequence[Reading]) -> bool:
        """Of a word that may be either: wina and prawa ręka, but not wina czerwone or prawa."""
        if self._adjective(place + 1, "f"):
            return False
        singulars = [r for r in self._nominatives(place, _NOUNS, "sg") if not r.marked]
        if genders := self._genders(place, _ADJECTIVES, "sg"):
            if genders & self._genders(place + 1, _NOUNS, "sg"):
                return True
            singulars = [r for r in singulars if self._use(r) > self._use(noun)]  # kara, not karo
        nouns = {r.entry for r in singulars}
        return any(
            r.entry in nouns and r.entry[0].islower() and "sg" in parse_tag(r.tag).numbers
            for r in given
        )

    def _genders(self, place: int, classes: Sequence[str], number: str = "pl") -> set[str]:
        readings = self._nominatives(place, classes, number)
        return {g for r in readings if r.entry[0].islower() for g in parse_tag(r.tag).genders}

    def _adjective(self, place: int, gender: str) -> str:
        """The singular of an adjective in the nominative plural, or "" for any other word."""
        if found := self._nominatives(place, _ADJECTIVES, "pl"):
            return self._form(min(found, key=lambda reading: reading.marked), gender)
        word = fold(self._words[place]) if place < len(self._words) else ""
        if self._readings(place) or not (new := _NEW_ADJECTIVE.fullmatch(word)):
            return ""
        masculine = "i" if new[1].endswith("k") else "y"
        return word if gender == "n" else new[1] + ("a" if gender == "f" else masculine)

    def _form(self, reading: Reading, gender: str) -> str:
        pos, _, _, _, *rest = reading.tag.split(":")
        wanted = reading._replace(tag=":".join([pos, "sg", "nom", gender, *rest]))
        forms = (form for form, _ in self._sgjp.nominatives(wanted))
        return max(forms, key=lambda form: form[-1] in "aeiy", default="")  # pilny, not pilen

    def _put(self, place: int, word: str) -> None:
        if word:
            self._pieces[2 * place + 1] = spell(self._words[place], word.lower())

    def _readings(self, place: int) -> list[Reading]:
        return self._sgjp.readings(fold(self._words[place])) if place < len(self._words) else []

    def _nominatives(self, place: int, classes: Sequence[str], number: str) -> list[Reading]:
        return [
            reading
            for reading in self._readings(place)
            if (tag := parse_tag(reading.tag)).pos in classes
            and "nom" in tag.cases
            and number in tag.numbers
        ]

    def _is_conjunction(self, place: int) -> bool:
        return place < len(self._words) and self._words[place].lower() in _CONJUNCTIONS

    def _is_half(self, place: int) -> bool:
        """The first part of polsko-czeskie, 3-letnie or e-maile."""
        joined = place + 1 < len(self._words) and self._pieces[2 * place + 2] == "-"
        return joined and bool(_HALF.fullmatch(self._words[place]))
