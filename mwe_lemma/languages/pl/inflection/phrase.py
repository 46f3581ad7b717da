"""A phrase on its way to its forms: its words, and what has been decided for each."""

import re
from collections.abc import Callable, Iterable, Sequence

from mwe_lemma.languages.inflection import CASES, Forms, Gender
from mwe_lemma.languages.pl.diacritics import with_diacritics, without_diacritics
from mwe_lemma.languages.pl.inflection.evidence import Evidence
from mwe_lemma.languages.pl.inflection.noun import PLACE, SURNAME, Noun
from mwe_lemma.languages.pl.inflection.word import Word
from mwe_lemma.text.capitals import spell
from mwe_lemma.text.spelling import fold
from mwe_lemma.text.split import split_words

_CONJUNCTIONS = frozenset("a i oraz lub albo bądź".split())
_ROMAN = re.compile("[IVX]+|[IVXLC]{3,}")
_APOSTROPHE = re.compile("['’]")
_VOWEL = re.compile("[aąeęioóuy]")
_FIRST_HALF = re.compile(r".|\d+|.*o|eks|mini|wice|quasi|anty|seks")
_ABBREVIATIONS = frozenset("al im os pl ul".split())
_USUAL_IN_ENGLISH = 5  # of the grades in `WordLists`
_LONGEST_ACRONYM = 4


class Phrase:
    def __init__(
        self, text: str, look_up: Callable[[str], Word], *, plural: bool, gender: Gender | None
    ) -> None:
        self.split = split_words(text)
        self.texts, self.gaps = self.split
        self.look_up, self.plural = look_up, plural
        self.gender = {"m": "m1", "f": "f", None: None}[gender]
        self.is_upper, self.is_lower = text.isupper(), text.islower()
        self.words = [look_up(fold(word)) for word in self.texts]
        self.lacks_diacritics = text.isascii() and self._restore_diacritics()
        self.evidence: list[Evidence] = []
        self.subject: Noun | None = None  # of the part that was declined last
        self.is_person = False  # whether that is a person's name
        self._forms: dict[int, Forms] = {}
        self._variants: dict[int, list[Forms]] = {}

    def _restore_diacritics(self) -> bool:
        restored = False
        for place, word in enumerate(self.words):
            is_lower = self.texts[place].islower()
            is_listed = word.readings and not is_lower and not word.registered_genders
            if word.english >= _USUAL_IN_ENGLISH or word.is_common or is_listed:
                continue
            for spelling in with_diacritics(word.text):
                other = self.look_up(spelling)
                is_first_name = other.listed_genders and not word.listed_genders  # Pawel
                if other.readings and (
                    is_first_name or not word.readings or (is_lower and other.is_common)
                ):
                    self.words[place], restored = other, True
                    break
        if restored:
            self._restore_surnames()
        return restored

    def _restore_surnames(self) -> None:
        """Wrobel is a surname too, but after Michal it stands for Wróbel."""
        for place, word in enumerate(self.words):
            if word.is_a(SURNAME) and not (word.is_common or word.is_english):
                others = map(self.look_up, with_diacritics(word.text))
                surnames = (other for other in others if other.is_a(SURNAME))
                self.words[place] = next(surnames, word)

    def __len__(self) -> int:
        return len(self.words)

    def follows(self, place: int) -> bool:
        """Whether there is such a word, with only a space before it."""
        return place < len(self) and self.gaps[place].isspace()

    def is_hyphenated(self, place: int) -> bool:
        """Whether a hyphen joins the word to the one before it."""
        return 0 < place < len(self) and self.gaps[place] == "-"

    def is_conjunction(self, place: int) -> bool:
        if place + 1 >= len(self) or self.words[place].text not in _CONJUNCTIONS:
            return False
        if self.words[place].text == "a":  # as after "między"
            return place > 0 and self.texts[place] == "a" and self.follows(place + 1)
        return self.follows(place + 1) and (self.is_upper or self.texts[place] != "I")

    def is_abbreviation(self, place: int) -> bool:
        word = self.words[place]
        if not self.gaps[place + 1].startswith("."):
            return "brev" in word.classes and not _VOWEL.search(word.text)  # dr, nr, kg
        if len(word.text) == 1 or word.text in _ABBREVIATIONS:
            return True
        is_followed = place + 1 < len(self) and self.gaps[place + 1] != "."  # not Onet.pl
        return is_followed or (len(word.text) <= _LONGEST_ACRONYM and not word.nouns)

    def is_initial(self, place: int) -> bool:
        text = self.texts[place]
        return len(text) <= 2 and text.istitle() and self.gaps[place + 1].startswith(".")

    def is_first_half(self, place: int) -> bool:
        """As in polsko-czeski, 3-letni and e-mail, but not in Bielsko-Biała."""
        if not self.is_hyphenated(place + 1):
            return False
        word = self.words[place]
        if word.text.endswith("o") and self.words[place + 1].adjectives:
            stem = word.text[:-1]
            if any(self.look_up(stem + ending).adjectives for ending in "yi"):
                return not (word.is_a(PLACE) and place == 0 and len(self) == 2)
        if word.is_place and self.may_be_name(place) and len(word.text) > 3:
            return False
        is_foreign = not word.nouns or word.english >= 4 or self.is_acronym(place)
        return is_foreign or bool(_FIRST_HALF.fullmatch(word.text))

    def is_number(self, place: int) -> bool:
        return self.texts[place].isdigit() or bool(_ROMAN.fullmatch(self.texts[place]))

    def is_capitalised(self, place: int) -> bool:
        return not self.texts[place].islower() and not self.texts[place][0].isdigit()

    def may_be_name(self, place: int) -> bool:
        return self.is_lower or self.is_capitalised(place)

    def is_acronym(self, place: int) -> bool:
        text, word = self.texts[place], self.words[place]
        if not text[-1].isupper() or len(text) < 2:
            return False
        if any(reading.lemma.isupper() for reading in word.readings):
            return not (self.is_upper and len(self) > 1 and word.is_common)
        if word.is_common and len(text) > 3:
            return False
        return not self.is_upper or (len(text) <= _LONGEST_ACRONYM and not word.readings)

    def is_decided(self, place: int) -> bool:
        return place in self._forms or place in self._variants

    def decline(self, place: int, ways: Sequence[Noun]) -> None:
        """The first way is taken, and the others are ones that people may write too."""
        self.put(place, ways[0].forms, ways[0].evidence)
        self.allow(place, ways)

    def put(self, place: int, forms: Forms, evidence: Evidence) -> None:
        self._forms[place] = forms
        self.evidence.append(evidence)

    def allow(self, place: int, ways: Iterable[Noun]) -> None:
        self.allow_forms(place, [forms for way in ways for forms in (way.forms, *way.variants)])

    def allow_forms(self, place: int, ways: Iterable[Forms]) -> None:
        self._variants.setdefault(place, []).extend(ways)

    def allow_unchanged(self, place: int) -> None:
        self.allow_forms(place, [self._unchanged(place)])

    def _unchanged(self, place: int) -> Forms:
        return (self.words[place].text,) * len(CASES)

    def variants(self) -> list[Sequence[Forms]]:
        return [
            [self._forms.get(place) or self._unchanged(place), *self._variants.get(place, ())]
            for place in range(len(self))
        ]

    def forms(self) -> Forms:
        """The whole phrase in each case, in its own capitals."""
        rows = [list(self.texts) for _ in CASES]
        for place, forms in self._forms.items():
            spelled = {form: self._spell(place, form) for form in set(forms)}
            for row, form in zip(rows, forms, strict=True):
                row[place] = spelled[form]
        return tuple(map(self.split.with_words, rows))

    def _spell(self, place: int, form: str) -> str:
        text = self.texts[place]
        if form == self.words[place].text:
            return text
        if self.lacks_diacritics:
            form = without_diacritics(form)
        stem, hyphen, ending = form.partition("-")
        if hyphen and "-" not in text:
            return spell(text, stem) + hyphen + ending  # ZUS-u
        own = _APOSTROPHE.search(self.split.text) if "’" in form else None
        spelled = spell(text, form)
        return spelled if own and own[0] == "’" else spelled.replace("’", "'")
