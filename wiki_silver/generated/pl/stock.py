"""The words, names and slots that every kind of example is made from."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random

from mwe_lemma.languages.pl.declension import Decliner, Forms, adjective, fixed, join
from mwe_lemma.languages.pl.sgjp import Sgjp
from mwe_lemma.text.mentions import Example, Mention
from wiki_silver.generated.pl.corpus import Corpus, Slot
from wiki_silver.generated.pl.dictionaries import read_units
from wiki_silver.generated.pl.people import People
from wiki_silver.generated.pl.places import Places
from wiki_silver.generated.pl.raw_slots import read_name_slots
from wiki_silver.generated.pl.vocabulary import Vocabulary

_CASE_SHARES = 45, 28, 3, 7, 7, 10  # of names in running text, roughly


class Stock:
    def __init__(
        self,
        text: Path,
        dictionaries: Path,
        names: Path,
        vocabulary: int,
        sgjp: Sgjp,
        raw: Iterable[str] = (),
    ) -> None:
        self.decliner = Decliner(sgjp)
        self.corpus = Corpus(text, sgjp)
        for kind, slot in read_name_slots(raw, sgjp):
            self.corpus.slots[kind].append(slot)
        self.vocabulary = Vocabulary(vocabulary, sgjp)
        self.words = self.corpus.names
        self.places_in_text = frozenset(self.words["place"])
        for kind, words in self.vocabulary.words.items():
            own = self.words[kind]  # the tagged text's words keep a fair share
            self.words[kind] = own * (len(words) // (2 * len(own) + 1) + 1) + words
        self.nations = frozenset(self.words["nation"])
        self.units = list(read_units(dictionaries, self.decliner))
        self.legal_forms = [
            forms
            for forms, number in self.units
            if number == "sg" and forms[0].startswith("spółka ")
        ] or [self.noun("spółka")]
        self.people = People(names, self.words, self.vocabulary, self.decliner)
        self.places = Places(names, self.words["place"], self.vocabulary, self.decliner)

    def slot(self, random: Random, kind: str) -> Slot:
        # The slots of one kind are few, and would be learned by heart if no others were used.
        slots = self.corpus.slots
        return random.choice(slots[kind] if random.random() > 0.2 and slots[kind] else slots["sg"])

    def noun(self, word: str) -> Forms:
        found = (self.decliner.known(word, "subst", "sg", gender) for gender in ("m3", "f", "n"))
        return next(filter(None, found), fixed(word))

    def any_noun(self, random: Random, kind: str, number: str) -> tuple[Forms, str]:
        """A noun's forms and its gender, which is empty if SGJP doesn't decline it."""
        lemma = random.choice(self.words[kind] or self.words["noun"])
        if (lemma, number) == ("rok", "pl"):  # SGJP has roki too
            return ("lata", "lat", "latom", "lata", "latami", "latach"), "m3"
        for gender in (
            ("m1", "f", "m2") if kind in ("nation", "man") else ("f", "n", "m3", "m2", "m1")
        ):
            if forms := self.decliner.known(lemma, "subst", number, gender):
                return forms, gender
        return fixed(lemma), ""

    def adjective(self, lemma: str, number: str, gender: str) -> Forms | None:
        if not gender or (number, gender) == ("pl", "m1") or not lemma.endswith(("ki", "y")):
            return self.decliner.known(lemma, "adj", number, gender, "pos")
        if number == "pl" or gender == "n":
            return adjective(lemma.removesuffix("y") + "e", number, gender)
        return adjective(lemma[:-1] + "a" if gender == "f" else lemma, number, gender)

    def attribute(self, random: Random, number: str, gender: str, compounds: float) -> Forms | None:
        forms = self.adjective(random.choice(self.words["adjective"]), number, gender)
        if forms and random.random() < compounds:
            return join(random.choice(self.words["adjective"])[:-1] + "o", forms, between="-")
        return forms

    def foreign_name(self, random: Random) -> Forms:
        """One word that SGJP may lack, declined if writers decline it."""
        chance = random.random()
        if chance > 0.55 or not self.words["loan"]:
            name = random.choice(self.words["foreign"] if chance > 0.85 else self.people.foreign)
            return self.places.foreign_place(random, name)
        name = random.choice(self.words["loan"])
        if not (used := self.vocabulary.declines(name)):
            return fixed(name) if chance < 0.2 else self.places.foreign_place(random, name)
        if not name.endswith("a") and random.choice(used).endswith(("a", "owi", "ego")):
            return self.people.foreign_man(name)  # products too: Photoshopa
        return self.places.foreign_place(random, name, declined=True)


def fill(
    random: Random, slot: Slot, parts: Sequence[Forms], start: int = 0, end: int | None = None
) -> Example:
    """Put the parts in the slot. Those outside `start` to `end` become context."""
    end = len(parts) if end is None else end
    left = slot.left + "".join(part[slot.case] + " " for part in parts[:start])
    right = "".join(" " + part[slot.case] for part in parts[end:]) + slot.right
    phrase = join(*parts[start:end])
    others = [] if phrase[0].islower() else _other_mentions(random, phrase)
    passage = ", ".join([phrase[slot.case], *others]) if others else ""
    return Example(Mention(left, phrase[slot.case], right, passage), phrase[0])


def _other_mentions(random: Random, phrase: Forms) -> list[str]:
    """The name in other cases, and now and then a false friend: Sopot beside Rada Sopotu."""
    others = random.choices(phrase, _CASE_SHARES, k=random.choice([0, 0, 0, 1, 1, 2, 4]))
    if random.random() < (0.2 if " " in phrase[0] else 0.02):
        word = phrase[0].split()[-1]
        others.append(random.choice([word[:-1], word[:-1] + "a", word + "a"]))
    return others


def fill_tail(random: Random, slot: Slot, head: Forms, tail: Forms, case: int) -> Example:
    """The name that follows the head in a case of its own is the phrase: Strefy [Gazy] → Gaza."""
    return fill(random, Slot(f"{slot.left}{head[slot.case]} ", slot.right, case), [tail])
