"""What the lexicons and the spelling say of a word, before the network has read it."""

import re
from collections.abc import Iterator, Sequence

from mwe_lemma.languages.raw_text import TextRules
from mwe_lemma.lexicons.look_up import look_up
from mwe_lemma.text.addresses import is_address
from mwe_lemma.text.hyphenation import unbroken
from mwe_lemma.text.spelling import plain
from mwe_lemma.text.tokeniser import LONGEST_TOKEN
from mwe_lemma.words.candidates import Candidates, Sources

_CONSONANTS = re.compile("[b-df-hj-np-tv-xz]+", re.IGNORECASE)
_SYLLABLE = 3  # letters; so short a half is often a word by chance


class Vocabulary:
    def __init__(self, sources: Sources, rules: TextRules) -> None:
        self.sources = sources
        self._ending = re.compile(rules.apostrophe_ending) if rules.apostrophe_ending else None
        self._before_hyphen = re.compile(rules.before_hyphen) if rules.before_hyphen else None

    def word_class(self, word: str) -> str:
        """Its commonest UPOS in the treebank, "X" if only a lexicon has it, or else nothing."""
        sources = self.sources
        for lexicon in (sources.seen, sources.own, sources.builtin):
            if lexicon is None:
                continue
            match, entries = look_up(lexicon, word, compounds=False)
            if match in ("exact", "recased"):
                return max(entries, key=lambda entry: entry.weight).pos or "X"
        return ""

    def joined(self, form: str) -> str:
        """The form, or its halves together if it is hyphenated across lines."""
        if form.isalpha() or len(form) > LONGEST_TOKEN:
            return form
        return unbroken(form, self._needs_hyphen)

    def _needs_hyphen(self, left: str, right: str) -> bool:
        if left.isupper() != right.isupper() or right.istitle() or not left[-1:].isalpha():
            return True  # NATO-land, Bielsko-Biała, 1990-tallet
        if len(left) == 1 or _CONSONANTS.fullmatch(left):
            return True  # e-post, tv-serie
        seen = self.sources.seen
        if seen.entries((left + right).lower()) or seen.entries(left + right):
            return False
        if seen.entries(f"{left}-{right}".lower()):
            return True
        if len(right) <= _SYLLABLE or not self.word_class(right):
            return False
        if self._before_hyphen and self._before_hyphen.fullmatch(left.lower()):
            return True
        if self.sources.compounds:  # Oslo-området, but Rogalandsbenken
            return self.word_class(left) == "PROPN" and not left.endswith("s")
        return len(left) > _SYLLABLE and bool(
            self.word_class(left) and not self.word_class(left + right)
        )

    def spelled(self, form: str) -> str:
        return plain(self.joined(form))

    def candidates(self, forms: Sequence[str]) -> Iterator[Candidates]:
        """The forms are as `spelled` gives them."""
        return map(self._narrowed, self.sources.candidates(forms))

    def _narrowed(self, candidates: Candidates) -> Candidates:
        form = candidates.form
        if form.isalpha() or len(form) > LONGEST_TOKEN:
            return candidates
        if is_address(form) and not self.sources.seen.entries(form):
            return candidates._replace(lemmas={form: {}}, findings=[], neighbours=())
        if "'" in form and self._ending and (found := self._ending.fullmatch(form)):
            return candidates._replace(lemmas=self._stem(found[1], candidates))
        return candidates

    def _stem(self, stem: str, candidates: Candidates) -> dict[str, dict[int, int]]:
        """The lemma of iPhone'a or Lars'. Only a common word may lose its capital."""
        lemmas = [stem]
        if stem.istitle() and self.word_class(stem.lower()) not in ("", "PROPN"):
            lemmas.append(stem.lower())
        return {lemma: candidates.lemmas.get(lemma, {}) for lemma in lemmas}
