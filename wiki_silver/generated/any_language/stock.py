"""The words and slots that every kind of example is made from."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar

from mwe_lemma.text.mentions import Example, Mention
from mwe_lemma.text.spelling import fold
from wiki_silver.generated.any_language.corpus import Corpus, Slot
from wiki_silver.generated.any_language.dictionary import Dictionary
from wiki_silver.generated.any_language.lexemes import Agreement, Endings
from wiki_silver.generated.any_language.parts import Part, Word, capital, decline, has_case
from wiki_silver.generated.any_language.tags import (
    MODIFIERS,
    NAMES,
    NOMINATIVE,
    PERSONAL_NAMES,
    SINGULAR,
    VOCATIVE,
    Kind,
)
from wiki_silver.generated.any_language.vocabulary import Vocabulary

_ENOUGH_SLOTS = 15
_MORE_NOMINATIVES = 0.03  # than the treebank has, since lists and headlines are full of them


@dataclass(frozen=True)
class NameWords:
    """A language's generic words in and around names, with spaces between them.

    Where a list of nouns is empty, any noun of the dictionary serves.
    """

    __pydantic_config__: ClassVar = {"extra": "forbid"}

    mens_titles: str = ""  # president, minister
    womens_titles: str = ""
    places: str = ""  # that a name follows: town, river
    regions: str = ""  # that an adjective names: sea, district, street
    streets: str = ""  # street, avenue
    street_abbreviations: str = ""  # of the first of those
    organisations: str = ""  # that head a name: ministry, union
    firms: str = ""  # that a name in quotes follows: company, newspaper
    events: str = ""  # and products: summit, treaty
    legal_forms: str = ""  # Ltd
    particles: str = ""  # before a surname: von, al-
    possessive: str = ""  # the ending that makes an adjective of a man's surname
    link: str = ""  # between the stems of a compound adjective
    quotes: str = '""'  # in pairs


class Stock:
    def __init__(
        self,
        dictionary: Dictionary,
        corpus: Corpus,
        words: NameWords,
        womens_surnames: Mapping[str, str],
        ordinals: Mapping[str, Endings],
    ) -> None:
        self.dictionary, self.corpus, self.words = dictionary, corpus, words
        self.womens_surnames, self.ordinals = womens_surnames, ordinals
        self.vocabulary = Vocabulary(dictionary)
        if not self.vocabulary.nouns(Kind.NOUN):
            raise ValueError("the paradigms have no common noun, and phrases are made of those")
        self._heads = {
            lemmas: [self._look_up(lemma, animate) for lemma in lemmas.split()]
            for animate, lists in {
                True: [words.mens_titles, words.womens_titles],
                False: [
                    words.places,
                    words.regions,
                    words.streets,
                    words.organisations,
                    words.firms,
                    words.events,
                ],
            }.items()
            for lemmas in lists
        }
        self._slots: dict[tuple[str, ...], list[Slot]] = defaultdict(list)
        self._cases: dict[str, list[str]] = defaultdict(list)
        for slot in corpus.slots:
            role = _role(slot.kind, slot.agreement)
            self._cases[role].append(slot.case)
            for key in _keys(slot.case, slot.agreement, role):
                self._slots[key].append(slot)
        self._all_cases = sorted({NOMINATIVE, *(slot.case for slot in corpus.slots)} - {VOCATIVE})

    def _look_up(self, lemma: str, animate: bool) -> Word:
        folded = fold(lemma)
        found = [
            lexeme
            for lexeme in [
                *self.dictionary.with_form(folded),
                *self.dictionary.analogy.lexemes(folded),
            ]
            if lexeme.lemma == folded and lexeme.paradigm.kind not in MODIFIERS
        ]
        if not found:
            raise ValueError(f"{lemma!r} of `silver.any_language.words` is like no known noun")
        known = set(self.dictionary.with_form(folded))
        best = max(
            found,
            key=lambda lexeme: (
                lexeme in known,
                lexeme.paradigm.animate == animate,
                lexeme.paradigm.kind == Kind.NOUN,
                len(lexeme.paradigm.all_endings) > 1,
            ),
        )
        return Word.of(best, best.paradigm.agreements[0]).cased(str.lower)

    def noun(self, random: Random, number: str = "", animate: bool | None = None) -> Word:
        vocabulary = self.vocabulary
        pool = vocabulary.nouns(Kind.NOUN, number, "", animate) or vocabulary.nouns(Kind.NOUN)
        word = pool.draw(random)
        chance = random.random()
        if chance > 0.985:  # бизнес-план
            first = self.text(random, [pool.draw(random)])
            return word._replace(stem=f"{first}-{word.stem}")
        return vocabulary.invented(random, word) if chance < 0.04 else word

    def head(self, random: Random, lemmas: str, animate: bool = False) -> Word:
        """One of a list of `words`, and now and then any noun."""
        if self._heads[lemmas] and random.random() < 0.8:
            return random.choice(self._heads[lemmas])
        return self.noun(random, SINGULAR if random.random() < 0.85 else "", animate)

    def listed(self, lemmas: str) -> list[Word]:
        """The words of a list of `words`."""
        return self._heads[lemmas]

    def with_adjectives(self, random: Random, noun: Word, count: int) -> list[Part]:
        parts: list[Part] = []
        for _ in range(count):
            if adjective := self.adjective(random, noun.agreement):
                parts += [adjective, " "]
        return [*parts, noun]

    def adjective(self, random: Random, agreement: Agreement) -> Word | None:
        chance, in_names = random.random(), self.corpus.adjectives_in_names
        if chance < 0.1 and in_names:
            word = Word.of(random.choice(in_names), agreement)
            return word if word.endings else None
        kind = Kind.PARTICIPLE if chance > 0.93 else Kind.ADJECTIVE
        found = self.vocabulary.modifier(random, agreement, kind)
        if found and self.words.link and 0.5 < chance < 0.54:  # научно-технический
            first = self.vocabulary.modifiers[kind].draw(random)
            return found._replace(stem=first.stem + self.words.link + found.stem)
        return self.vocabulary.invented(random, found) if found and chance < 0.14 else found

    def text(self, random: Random, parts: Sequence[Part], case: str = NOMINATIVE) -> str:
        return decline(parts, case, self.dictionary.levels, random)

    def slot(self, random: Random, parts: Sequence[Part], agreement: Agreement, kind: Kind) -> Slot:
        """In a case that such phrases often have, and often where one like it stood."""
        role = _role(kind, agreement)
        cases = self._cases[role]
        if (chance := random.random()) < 0.14:  # rare cases must be learned too
            case = random.choice(self._all_cases)
        elif chance < 0.35 or len(cases) < _ENOUGH_SLOTS:
            case = random.choice(self.corpus.slots).case
        else:
            case = random.choice(cases)
        is_possible = has_case(parts, case) and (case != VOCATIVE or agreement.animate)
        if random.random() < _MORE_NOMINATIVES or not is_possible:
            case = NOMINATIVE
        # The slots of one role are few, and would be learned by heart if no others were used.
        for key in _keys(case, agreement, role)[random.random() < 0.4 :]:
            if len(slots := self._slots.get(key, [])) >= _ENOUGH_SLOTS:
                return random.choice(slots)
        slots = self._slots.get((case,), [])
        return random.choice(slots) if slots else Slot("", "", case, agreement, kind, True)

    def fill(
        self,
        random: Random,
        phrase: Sequence[Part],
        agreement: Agreement,
        kind: Kind,
        *,
        before: Sequence[Part] = (),
        after: Sequence[Part] = (),
    ) -> Example:
        """Put the phrase in a slot. What is `before` and `after` it becomes context."""
        slot = self.slot(random, [*before, *phrase], agreement, kind)
        lemma = self.text(random, phrase)
        form = lemma if slot.case == NOMINATIVE else self.text(random, phrase, slot.case)
        left = self.text(random, before, slot.case)
        passage = "" if form.islower() else self._other_mentions(random, phrase, form, kind)
        if slot.opens_sentence and left:
            left = capital(left)
        elif slot.opens_sentence:
            form, lemma = capital(form), capital(lemma)
        if "’" in form and random.random() < 0.6:
            form, lemma = form.replace("’", "'"), lemma.replace("’", "'")
        right = self.text(random, after, slot.case) + slot.right
        return Example(Mention(slot.left + left, form, right, passage), lemma)

    def _other_mentions(self, random: Random, phrase: Sequence[Part], form: str, kind: Kind) -> str:
        """The name in other cases, as a whole text has it. A person is often just the surname."""
        if not (count := random.choice([0, 0, 0, 1, 1, 2, 4])):
            return ""
        mentions = [form]
        for _ in range(count):
            is_short = kind in PERSONAL_NAMES and random.random() < 0.6
            case = NOMINATIVE if random.random() < 0.3 else random.choice(self.corpus.slots).case
            mentions.append(self.text(random, phrase[-1:] if is_short else phrase, case))
        return ", ".join(mentions)


def _role(kind: Kind, agreement: Agreement) -> str:
    if kind in PERSONAL_NAMES:
        return "person"
    if kind in NAMES:
        return kind.value
    return "being" if agreement.animate else "thing"


def _keys(case: str, agreement: Agreement, role: str) -> list[tuple[str, ...]]:
    """From the narrowest choice of slots to the widest. A verb shows its subject's gender."""
    gender = agreement.gender if case == NOMINATIVE and agreement.number == SINGULAR else ""
    number = agreement.number
    return [(case, number, gender, role), (case, number, gender), (case,)]
