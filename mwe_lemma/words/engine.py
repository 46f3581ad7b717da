"""The word-level engine: sentences of words, each with its lemma and its tag."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice, repeat, tee

from mwe_lemma.languages.upos import refine
from mwe_lemma.lemma import Lemma
from mwe_lemma.lexicons.look_up import Lexicon, TreebankLexicon, builtin
from mwe_lemma.lexicons.modes import DEFAULT_MODE, LexiconMode
from mwe_lemma.text.spelling import clean, plain
from mwe_lemma.text.tokeniser import LONGEST_TOKEN, Gap, Token, Tokeniser
from mwe_lemma.words import choice
from mwe_lemma.words.candidates import Sources
from mwe_lemma.words.neighbours import Neighbours
from mwe_lemma.words.paradigms import revise
from mwe_lemma.words.sentences import split_sentences
from mwe_lemma.words.settings import Settings
from mwe_lemma.words.speller import Speller
from mwe_lemma.words.tagger import Guess, Network, Tagger


class WordEngine:
    def __init__(
        self,
        network: Network,
        settings: Settings,
        speller: Speller | None = None,
        standard: str | None = None,
        own: Lexicon | None = None,
        mode: LexiconMode = DEFAULT_MODE,
        overrides: Callable[[str], str | None] | None = None,
    ) -> None:
        """Without a `standard`, each sentence's is detected."""
        self.settings = settings
        self.overrides, self._speller = overrides, speller
        self.tokeniser = Tokeniser(settings.conventions)
        self.seen = TreebankLexicon(settings.words)
        standards = tuple(settings.standards)
        self._standard = standards.index(standard) + 1 if standard else int(len(standards) == 1)
        self._overrule: Callable[[Guess, str, str], int | None] | None = None
        if mode == "model_lexicon":
            self._overrule = choice.only_entry
        elif own is not None and mode != "model_only":
            self._overrule = partial(choice.among_entries, known=self.seen.lemmas)
        # Many who write Low Saxon give every noun a capital, and any new language may.
        capitalised = {"PROPN", "X", ""} | ({"NOUN"} if settings.tagset == "ud" else set())
        self._telling = [pos not in capitalised for pos, _ in settings.tags]
        self._foreign = choice.foreign_lemmas(settings.words, settings.standards)
        self._names_by_tag = mode == "model_lexicon" and settings.tagset == "ndt"
        name = settings.lexicon if mode != "model_only" else None
        lexicons = builtin(name, standards) if name else None, own if mode != "model_only" else None
        near = Neighbours(settings.words) if settings.neighbours else None
        sources = Sources(settings.rules, settings.compounds, self.seen, *lexicons, near)
        self._tagger = Tagger(network, settings, sources, bool(self._overrule))

    def analyse_words(
        self, sentences: Iterable[Sequence[str]], n_best: int = 1
    ) -> Iterator[list[Lemma]]:
        return (self._analyse(guesses, n_best) for guesses in self._sentences(sentences, False))

    def weigh_words(
        self, sentences: Iterable[Sequence[str]]
    ) -> Iterator[list[tuple[Lemma, Guess]]]:
        """Each word's answer, with the probabilities of all its lemmas and tags."""
        for guesses in self._sentences(sentences, True):
            yield [*zip(self._analyse(guesses, 1), guesses, strict=True)]

    def _sentences(
        self, sentences: Iterable[Sequence[str]], all_tags: bool
    ) -> Iterator[list[Guess]]:
        """Each sentence is read by itself."""
        read, counted = tee(sentences)
        tokens = (
            Token(form, Gap.SPACE if place else Gap.PARAGRAPH)
            for forms in read
            for place, form in enumerate(forms)
        )
        guesses = self._guess(tokens, all_tags)
        return ([*islice(guesses, len(forms))] for forms in counted)

    def analyse_text(self, blocks: Iterable[str], n_best: int = 1) -> Iterator[list[Lemma]]:
        sentences = split_sentences(self._guess(self.tokeniser.tokens(blocks)), self._telling)
        return (self._analyse(sentence, n_best) for sentence in sentences)

    def _guess(self, tokens: Iterable[Token], all_tags: bool = False) -> Iterator[Guess]:
        guesses = self._tagger.guess(tokens, self._standard, all_tags)
        if self._speller and self.settings.paradigm != "joint":
            return revise(guesses, self.settings, self.seen, self._speller)
        return guesses

    def _analyse(self, sentence: Sequence[Guess], n_best: int) -> list[Lemma]:
        if not sentence:
            return []
        standard = self._standard - 1
        if standard < 0:
            totals = [*map(sum, zip(*[guess.standards for guess in sentence], strict=True))]
            standard = totals.index(max(totals))
        language = self.settings.standards[standard]
        classes, tags = zip(*[self.settings.tags[guess.tag] for guess in sentence], strict=True)
        if spellings := self.settings.tag_spellings[language]:
            tags = tuple(map(spellings.get, tags, tags))
        lemmas, shares = self._best(sentence, classes, tags, language)
        if not (foreign := self._foreign[language]).isdisjoint(lemmas):
            sentence = [
                choice.in_standard(guess, pos, language, self.seen, foreign)
                if lemma in foreign
                else guess
                for guess, pos, lemma in zip(sentence, classes, lemmas, strict=True)
            ]
            lemmas, shares = self._best(sentence, classes, tags, language)
        refined = refine(self.settings.tagset, classes, tags, lemmas)
        results, overrides = [], self.overrides
        for guess, lemma, share, pos, tag in zip(
            sentence, lemmas, shares, refined, tags, strict=True
        ):
            (form, _, start, end), word = guess.token, guess.word
            source = word.sources.get(lemma, "model")
            others = _alternatives(guess, lemma)[: n_best - 1] if n_best > 1 else ()
            # At a sentence's start, Bilene is still the user's bilene.
            if overrides and (own := overrides(form) or overrides(form.lower() * lemma.islower())):
                lemma, share, others, source = own, 1.0, (), "override"
            elif len(form) > LONGEST_TOKEN:
                lemma, share, source = form, 0.0, "kept"
            elif form != word.lemmas[0] == lemma == plain(form):
                lemma = clean(form) or form  # an unchanged word keeps its own apostrophes
            about = language, pos or None, tag or pos or None, start, end
            results.append(Lemma(form, lemma, share, others, source, *about))
        return results

    def _best(
        self, sentence: Sequence[Guess], classes: Sequence[str], tags: Sequence[str], standard: str
    ) -> tuple[list[str], list[float]]:
        if self._overrule:
            chosen = [*map(self._choose, sentence, classes, tags, repeat(standard))]
            return [lemma for lemma, _ in chosen], [share for _, share in chosen]
        return [g.word.lemmas[g.best] for g in sentence], [g.shares[g.best] for g in sentence]

    def _choose(self, guess: Guess, pos: str, tag: str, standard: str) -> tuple[str, float]:
        lemmas, shares = guess.word.lemmas, guess.shares
        if self._names_by_tag and pos == "PROPN":
            lemma = choice.name_lemma(lemmas[0], tag)
            return lemma, shares[lemmas.index(lemma)] if lemma in lemmas else 0.0
        if (place := self._overrule and self._overrule(guess, pos, standard)) is None:
            place = guess.best
        return lemmas[place], shares[place]


def _alternatives(guess: Guess, chosen: str) -> tuple[tuple[str, float], ...]:
    pairs = zip(guess.word.lemmas, guess.shares, strict=False)
    return tuple(sorted((pair for pair in pairs if pair[0] != chosen), key=lambda pair: -pair[1]))
