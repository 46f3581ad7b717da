"""A lemma in the singular, for merging keywords: kampanie wyborcze → kampania wyborcza."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping

from mwe_lemma.languages.morphology import parse_tag
from mwe_lemma.languages.pl.diacritics import vocabulary, without_diacritics
from mwe_lemma.languages.pl.phrase_words import ADJECTIVES, NOUNS, PhraseWords
from mwe_lemma.languages.pl.sgjp import Sgjp
from mwe_lemma.languages.pl.singular_nouns import Singular, SingularNouns
from mwe_lemma.languages.word_lists import DICTIONARY_PHRASE, WordLists
from mwe_lemma.text.capitals import spell
from mwe_lemma.text.mentions import Mention, Ranking
from mwe_lemma.text.spelling import clean, fold
from mwe_lemma.text.split import split_words

_SENTENCE_START = re.compile(r"(?:\A|[.!?:\n])[\s•*–—-]*\Z")
_QUOTE = re.compile("[„“\"«‚']")
_NEW_ADJECTIVE = re.compile(r"([^\W\d_]{3,}(?:ow|n|[scz]k))i?e")  # bazodanowe
_LIKE_A_PLURAL_ADJECTIVE = re.compile("[^aeiouy]e$")
_LONGEST_BRAND = 2  # words

# The chance that a decision is right, where nothing but a guess makes it.
_NAME_BY_CAPITAL_ALONE = 0.8
_PLURAL_BY_DICTIONARY = 0.85
_PLURAL_WORD_LEFT = 0.7


class Singulariser:
    def __init__(self, sgjp: Sgjp, lists: WordLists) -> None:
        self._sgjp, self._lists = sgjp, lists
        self._nouns = SingularNouns(sgjp, lists)

    def rank(
        self, ranking: Ranking, mention: Mention, overridden: Callable[[str], str] = str
    ) -> Ranking:
        """The lemmas in the singular, with confidences that cover that change too.

        `overridden` gives a lemma as the user's overrides would leave it. The first answer stays
        first, so that it doesn't depend on how many are asked for.
        """
        merged: dict[str, float] = {}
        for lemma, confidence in ranking:
            singular, chance = self._singular(lemma, mention, {})
            own = overridden(singular)
            if own != singular:  # the adjectives must agree with the user's noun
                words, own_words = split_words(singular).words, split_words(own).words
                pairs = enumerate(zip(words, own_words, strict=False))
                pinned = {place: fold(new) for place, (old, new) in pairs if old != new}
                fits = len(words) == len(own_words)
                singular = self._singular(lemma, mention, pinned)[0] if fits else lemma
            merged.setdefault(singular, confidence * chance)
        (best, confidence), *others = merged.items()
        others.sort(key=lambda pair: -pair[1])
        return [(best, confidence), *((lemma, min(own, confidence)) for lemma, own in others)]

    def _singular(
        self, lemma: str, mention: Mention, pinned: Mapping[int, str]
    ) -> tuple[str, float]:
        split = split_words(lemma)
        phrase = PhraseWords(split, self._sgjp)
        forms = split_words(clean(mention.phrase))
        given = PhraseWords(forms, self._sgjp) if len(forms.words) == len(phrase) else phrase
        change = _Change(phrase, given, self._nouns, self._lists, pinned)
        change.make(starts_sentence=bool(_SENTENCE_START.search(mention.left[-20:])))
        singular = split.with_words(change.words)
        lacks_diacritics = phrase.lacks_diacritics or (given.lacks_diacritics and lemma.isascii())
        return without_diacritics(singular) if lacks_diacritics else singular, change.chance


class _Change:
    """One phrase's way to the singular. `chance` falls with each decision that may be wrong."""

    def __init__(
        self,
        phrase: PhraseWords,
        given: PhraseWords,
        nouns: SingularNouns,
        lists: WordLists,
        pinned: Mapping[int, str],
    ) -> None:
        self._phrase, self._given, self._nouns = phrase, given, nouns
        self._lists, self._pinned = lists, pinned
        self.words = list(phrase.words)
        self.chance = 1.0

    def make(self, starts_sentence: bool) -> None:
        start = self._after_brand()
        if not self.words or (start == 0 and self._is_name(starts_sentence)):
            return
        while (end := self._change_group(start)) and self._phrase.is_conjunction(end):
            start = end + 1  # prawa i obowiązki

    def _is_name(self, starts_sentence: bool) -> bool:
        """A capital marks a name, but not in a text of capitals or alone at a sentence's start."""
        first, *others = self.words
        if not first.istitle():
            return False
        is_quoted = bool(_QUOTE.search(self._phrase.gaps[0]))
        has_capitals = any(map(str.istitle, others))
        if starts_sentence and (is_quoted or has_capitals) and self._phrase.genders(0, NOUNS):
            self.chance *= _NAME_BY_CAPITAL_ALONE
        return is_quoted or has_capitals or not starts_sentence

    def _after_brand(self) -> int:
        """Where the goods begin in "Sony słuchawki douszne". In "muzeum sztuki" they don't."""
        phrase = self._phrase
        for place in range(min(_LONGEST_BRAND, len(phrase) - 1)):
            is_noun = all(reading.tag.startswith(NOUNS) for reading in phrase.readings(place))
            is_plural = phrase.genders(place, NOUNS) and not phrase.is_indeclinable(place)
            if not is_noun or is_plural or self._is_plural_loan(place):
                break
            goods = place + 1
            if phrase.gaps[goods].strip() == "-" or phrase.words[goods].istitle():
                continue
            is_agreed = self._is_adjective(goods + 1) and phrase.genders(goods, NOUNS)
            is_agreed = is_agreed or (
                self._is_adjective(goods) and phrase.genders(goods + 1, NOUNS)
            )
            if phrase.is_common(place) and not phrase.is_indeclinable(place):
                return goods if is_agreed else 0
            if is_agreed or (phrase.genders(goods, NOUNS) and not self._is_adjective(goods)):
                return goods
        return 0

    def _is_plural_loan(self, place: int) -> bool:
        if self._phrase.readings(place) or not self._phrase.words[place].islower():
            return False
        return self._nouns.of_unknown(self._phrase.spellings[place], agreed=False)[1] < 0.1

    def _change_group(self, start: int) -> int:
        """Change a noun and the adjectives around it. Gives the place after them, or 0."""
        head = start
        while self._leads_on(head):
            head += 1
        if head >= len(self._phrase):
            return 0
        following = self._attributes_after(head)
        attributes = [place for place in range(start, head) if self._is_adjective(place)]
        attributes += following
        if not (noun := self._noun(start, head, attributes)):
            return 0
        self._put(head, noun.word)
        for place in attributes:
            self._put(place, self._adjective(place, noun.gender))
        end = max([head, *following]) + 1
        is_followed_by_unknown = end < len(self.words) and not self._phrase.readings(end)
        if is_followed_by_unknown and _LIKE_A_PLURAL_ADJECTIVE.search(self.words[end]):
            self.chance *= _PLURAL_WORD_LEFT
        return end

    def _leads_on(self, place: int) -> bool:
        """Whether the word comes before the head: dane in "dane przypadki", not "dane osobowe"."""
        phrase = self._phrase
        if place + 1 >= len(phrase):
            return False
        if phrase.is_first_half(place) or (place > 0 and phrase.is_conjunction(place)):
            return True
        if phrase.words[place + 1].istitle() and phrase.nominatives(place + 1, NOUNS, "pl"):
            return self._is_adjective(place)
        if phrase.genders(place, NOUNS):
            agrees = phrase.genders(place, ADJECTIVES) & phrase.genders(place + 1, NOUNS)
            if self._is_adjective(place + 1) or phrase.is_conjunction(place + 1):
                return self._is_adjective(place) and self._has_head_ahead(place + 1)
            return bool(agrees)
        is_adverb = any(reading.tag.startswith("adv") for reading in phrase.readings(place))
        return self._is_adjective(place) or (is_adverb and self._is_adjective(place + 1))

    def _has_head_ahead(self, place: int) -> bool:
        """Whether adjectives lead to a sure plural, and not to a genitive: dane osobowe firmy."""
        phrase = self._phrase
        while place + 1 < len(phrase) and (
            self._is_adjective(place) or phrase.is_conjunction(place)
        ):
            place += 1
        if not phrase.genders(place, NOUNS) or self._is_adjective(place):
            return False
        tags = [parse_tag(reading.tag) for reading in phrase.readings(place) if reading.is_common]
        return self._is_adjective(place + 1) or not any("gen" in tag.cases for tag in tags)

    def _attributes_after(self, head: int) -> list[int]:
        """The adjectives after the head, also past a brand or a size: buty nike męskie."""
        phrase, found = self._phrase, list[int]()
        place = head + 1
        while place < len(phrase):
            is_linked = (phrase.is_conjunction(place) and bool(found)) or phrase.is_first_half(
                place
            )
            if is_linked:
                place += 1
            elif self._is_adjective(place):
                opens_another = phrase.genders(place + 1, NOUNS) and not self._is_adjective(
                    place + 1
                )
                if opens_another and phrase.is_conjunction(place - 1):
                    break
                if phrase.words[place - 1].isdigit() and phrase.is_noun(place):  # 55 cali
                    break
                found.append(place)
                place += 1
            elif phrase.is_common(place) or phrase.gaps[place].strip(' („"/'):
                break
            else:
                place += 1
        return found

    def _noun(self, start: int, head: int, attributes: list[int]) -> Singular | None:
        """The head's singular, or None if the group stays as it is."""
        phrase, word = self._phrase, self._phrase.spellings[head]
        if self._pinned.keys() & {head, *attributes}:
            return self._pinned_noun(head)
        is_numeral = any(reading.tag.startswith("num") for reading in phrase.readings(head))
        if is_numeral or phrase.is_in_address(head):  # oboje rodziców, sklepy.pl
            return None
        plurals = phrase.nominatives(head, NOUNS, "pl")
        if head and phrase.words[head].istitle():
            return self._nation(head) if head > start else None
        if plurals:
            singulars = self._nouns.of_known(plurals, self._given.readings(head))
            stays = 0.0
        elif phrase.readings(head) or (phrase.words[head].istitle() and not attributes):
            return None
        else:
            singulars, stays = self._nouns.of_unknown(word, agreed=bool(attributes))
        if not singulars or self._is_plural_name(head):
            return None

        noun, share = self._likeliest(singulars, head, attributes)
        if plurals:
            if not attributes and self._is_singular(head, noun):
                return None
            stays = self._nouns.chance_of_no_singular(word, plurals, noun.word)
            if self._is_cited_in_plural(start, head, attributes, noun):
                stays = max(stays, _PLURAL_BY_DICTIONARY)
        self.chance *= stays if stays > 0.5 else (1 - stays) * share
        return None if stays > 0.5 else noun

    def _likeliest(
        self, singulars: list[Singular], head: int, attributes: list[int]
    ) -> tuple[Singular, float]:
        """By the nouns' use, the genders that the adjectives are used in, and the dictionaries."""
        level = vocabulary().levels.of
        odds: dict[Singular, float] = {}
        for noun in singulars:
            evidence = noun.evidence
            for place in attributes[:2]:
                evidence += max(level(self._adjective(place, noun.gender)), 100) / 100
                if noun.gender in ("m1", "m2") and self._phrase.nominatives(place, ["pact"], "pl"):
                    evidence += 1  # what acts is a man, an animal or a machine
            if self._is_cited(self._with(head, attributes, noun), head, head + 2):
                evidence += 3
            odds[noun] = 10 ** (1.5 * evidence)
        by_word: dict[str, float] = defaultdict(float)
        for noun, own in odds.items():  # a noun's masculine genders write one phrase
            by_word[noun.word] = max(by_word[noun.word], own)
        best = max(odds, key=odds.__getitem__)
        return best, by_word[best.word] / sum(by_word.values())

    def _is_cited_in_plural(
        self, start: int, head: int, attributes: list[int], noun: Singular
    ) -> bool:
        """Whether the phrase, or its head with a neighbour, is cited in the plural alone."""
        singular = self._with(head, attributes, noun)
        spans = [(start, len(self._phrase)), (head, head + 2), (max(start, head - 1), head + 1)]
        return any(
            self._is_cited(self._phrase.spellings, *span) and not self._is_cited(singular, *span)
            for span in spans
        )

    def _is_cited(self, words: list[str], start: int, end: int) -> bool:
        cited = words[start:end]
        return len(cited) > 1 and bool(self._lists.marks(" ".join(cited)) & DICTIONARY_PHRASE)

    def _with(self, head: int, attributes: list[int], noun: Singular) -> list[str]:
        words = list(self._phrase.spellings)
        words[head] = noun.word
        for place in attributes:
            words[place] = self._adjective(place, noun.gender)
        return words

    def _pinned_noun(self, head: int) -> Singular | None:
        word = self._pinned.get(head)
        if word is None or word == fold(self._phrase.words[head]):
            return None
        return self._nouns.as_given(word)

    def _is_plural_name(self, head: int) -> bool:
        """Lower case says that "stany" are not the States. Nothing says so of a lone "STANY"."""
        plurals = self._phrase.nominatives(head, NOUNS, "pl")
        names = [r for r in plurals if r.tag.endswith(":pt") and r.entry[0].isupper()]
        is_named = any(not name.marked for name in names)
        return is_named and len(self._phrase) == 1 and not self._phrase.words[head].islower()

    def _nation(self, place: int) -> Singular | None:
        """After its adjective: bogaci Niemcy are people, and bogate Niemcy a country."""
        genders = self._phrase.genders(place - 1, ADJECTIVES)
        for reading in self._phrase.nominatives(place, ["subst"], "pl"):
            shared = genders & parse_tag(reading.tag).genders
            if shared and reading.entry[0].isupper() and "pospolita" in reading.name:
                return Singular(reading.lemma, min(shared))
        return None

    def _is_singular(self, place: int, plural: Singular) -> bool:
        """Of a word that may be either: wina and prawa ręka, but not prawa alone."""
        phrase = self._phrase
        singulars = [r for r in phrase.nominatives(place, NOUNS, "sg") if not r.marked]
        if genders := phrase.genders(place, ADJECTIVES, "sg"):
            if genders & phrase.genders(place + 1, NOUNS, "sg"):
                return True
            plurals = [r for r in phrase.nominatives(place, NOUNS, "pl") if r.lemma == plural.word]
            least = max(map(self._nouns.use, plurals), default=0)
            singulars = [r for r in singulars if self._nouns.use(r) > least]  # kara, not karo
        entries = {reading.entry for reading in singulars if reading.entry[0].islower()}
        given = self._given.readings(place)
        return any(r.entry in entries and "sg" in parse_tag(r.tag).numbers for r in given)

    def _is_adjective(self, place: int) -> bool:
        return bool(self._adjective(place, "f"))

    def _adjective(self, place: int, gender: str) -> str:
        """The singular of an adjective in the nominative plural, or "" for any other word."""
        phrase = self._phrase
        if found := phrase.nominatives(place, ADJECTIVES, "pl"):
            return self._nouns.nominative(min(found, key=lambda reading: reading.marked), gender)
        if place >= len(phrase) or phrase.readings(place):
            return ""
        if not (new := _NEW_ADJECTIVE.fullmatch(phrase.spellings[place])):
            return ""
        if self._nouns.is_english(new[0]):  # iphone, online
            return ""
        masculine = "i" if new[1].endswith("k") else "y"
        return {"n": new[0], "f": new[1] + "a"}.get(gender, new[1] + masculine)

    def _put(self, place: int, word: str) -> None:
        if word:
            if self._phrase.lacks_diacritics:
                word = without_diacritics(word)
            self.words[place] = spell(self._phrase.words[place], word.lower())
