"""What a tagged word shows of where its sentence starts or ends."""

from collections.abc import Sequence

from mwe_lemma.languages.raw_text import TextRules
from mwe_lemma.languages.tagset import Tagset
from mwe_lemma.words.guesses import Guess

_VERBS = frozenset({"VERB", "AUX"})
_LEADING = frozenset({"ADP", "CCONJ", "SCONJ", "DET"})
_SELDOM_IN_NAMES = _VERBS | _LEADING | {"PRON", "ADV", "PART", "INTJ"}
_WRITTEN_OUT = 3  # letters that a lemma adds to an abbreviation


class WordKinds:
    def __init__(self, tags: Sequence[tuple[str, str]], tagset: Tagset, rules: TextRules) -> None:
        self._classes = [pos for pos, _ in tags]
        self._capitalised = tagset.capitalised
        self._abbreviated = [
            rules.abbreviation_tag in tag.split("|") and pos != "PROPN" for pos, tag in tags
        ]

    def is_verb(self, guess: Guess) -> bool:
        return self._classes[guess.tag] in _VERBS

    def is_pronoun(self, guess: Guess) -> bool:
        return self._classes[guess.tag] == "PRON"

    def needs_more(self, guess: Guess) -> bool:
        """Whether it is a preposition, a conjunction or the like, which ends no heading."""
        return self._classes[guess.tag] in _LEADING and guess.token.form.isalpha()

    def is_abbreviation(self, guess: Guess) -> bool:
        """Of a word whose full stop is a token of its own."""
        form, lemma = guess.token.form.lower(), guess.word.lemmas[guess.best]
        is_written_out = len(lemma) >= len(form) + _WRITTEN_OUT and lemma.startswith(form)
        return (self._abbreviated[guess.tag] or is_written_out) and not guess.token.form.isupper()

    def is_known(self, guess: Guess) -> bool:
        return not guess.word.is_new or bool(guess.word.sources)

    def has_initial_capital(self, words: Sequence[Guess]) -> bool:
        """Whether the first is a common word with a capital, and starts no name of several."""
        first = words[0]
        if not (first.token.form.istitle() and first.word.lemmas[first.best].islower()):
            return False
        pos = self._classes[first.tag]
        if pos in _SELDOM_IN_NAMES:
            return True
        before_capital = any(word.token.form[0].isupper() for word in words[1:2])
        return pos not in self._capitalised and not before_capital

    def opens_sentence(self, words: Sequence[Guess]) -> bool:
        """The same for a word that hardly any name starts with, such as a pronoun."""
        return self._classes[words[0].tag] in _SELDOM_IN_NAMES and self.has_initial_capital(words)
