"""The word-level engine: sentences of words, each with its lemma and its tag."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice, repeat, tee
from typing import get_args

from mwe_lemma.words import choice
from mwe_lemma.words.candidates import Sources
from mwe_lemma.words.choice import LexiconMode
from mwe_lemma.words.graph import Graph
from mwe_lemma.words.lemma import Lemma
from mwe_lemma.words.lexicons import Lexicon, TreebankLexicon, builtin
from mwe_lemma.words.neighbours import Neighbours
from mwe_lemma.words.paradigms import revise
from mwe_lemma.words.pieces import Pieces
from mwe_lemma.words.settings import Settings
from mwe_lemma.words.speller import Speller
from mwe_lemma.words.spelling import clean
from mwe_lemma.words.tagger import Guess, Tagger
from mwe_lemma.words.tokeniser import LONGEST_TOKEN, Gap, Token, Tokeniser
from mwe_lemma.words.upos import refine

DEFAULT_MODE: LexiconMode = "model_lexicon_disamb"
LEXICON_MODES = get_args(LexiconMode)
LONGEST_SENTENCE = 500  # words; raw text with no sign of a sentence's end is cut here


class WordEngine:
    def __init__(
        self,
        network: Graph,
        settings: Settings,
        pieces: Pieces | None = None,
        speller: Speller | None = None,
        standard: str | None = None,
        own: Lexicon | None = None,
        mode: LexiconMode = DEFAULT_MODE,
        overrides: Callable[[str], str | None] | None = None,
    ) -> None:
        """Without a `standard`, each sentence's is detected."""
        self.settings = settings
        self._overrides, self._speller = overrides, speller
        self.tokeniser = Tokeniser(settings.conventions)
        self.seen = TreebankLexicon(settings.words)
        standards = tuple(settings.standards)
        self._standard = standards.index(standard) + 1 if standard else int(len(standards) == 1)
        self._overrule: Callable[[Guess, str, str], int | None] | None = None
        if mode == "model_lexicon":
            self._overrule = choice.only_entry
        elif own is not None and mode != "model_only":
            self._overrule = partial(choice.among_entries, known=self.seen.lemmas)
        self._names_by_tag = mode == "model_lexicon" and settings.tagset == "ndt"
        name = settings.lexicon if mode != "model_only" else None
        lexicons = builtin(name, standards) if name else None, own if mode != "model_only" else None
        near = Neighbours(settings.words) if settings.neighbours else None
        sources = Sources(settings.rules, settings.compounds, self.seen, *lexicons, near)
        self._tagger = Tagger(network, settings, sources, pieces, bool(self._overrule))

    def analyse_words(
        self, sentences: Iterable[Sequence[str]], n_best: int = 1
    ) -> Iterator[list[Lemma]]:
        """Each sentence is read by itself."""
        read, counted = tee(sentences)
        tokens = (
            Token(form, Gap.SPACE if place else Gap.PARAGRAPH)
            for forms in read
            for place, form in enumerate(forms)
        )
        guesses = self._guess(tokens)
        return (self._analyse([*islice(guesses, len(forms))], n_best) for forms in counted)

    def analyse_text(self, blocks: Iterable[str], n_best: int = 1) -> Iterator[list[Lemma]]:
        sentence: list[Guess] = []
        ended = False
        for guess in self._guess(self.tokeniser.tokens(blocks)):
            form, gap, start, _ = guess.token
            # What clings to a sentence's end, such as a closing quote, is still part of it.
            is_due = (ended and (gap or form[0].isupper())) or len(sentence) >= LONGEST_SENTENCE
            if sentence and (is_due or gap is Gap.PARAGRAPH) and start != sentence[-1].token.start:
                yield self._analyse(sentence, n_best)
                sentence, ended = [], False
            sentence.append(guess)
            ended = guess.ends_sentence or (ended and not form[0].isalnum())
        if sentence:
            yield self._analyse(sentence, n_best)

    def _guess(self, tokens: Iterable[Token]) -> Iterator[Guess]:
        guesses = self._tagger.guess(tokens, self._standard)
        return (
            revise(guesses, self.settings, self.seen, self._speller) if self._speller else guesses
        )

    def _analyse(self, sentence: Sequence[Guess], n_best: int) -> list[Lemma]:
        if not sentence:
            return []
        standard = self._standard - 1
        if standard < 0:
            totals = [*map(sum, zip(*[guess.standards for guess in sentence], strict=True))]
            standard = totals.index(max(totals))
        language = self.settings.standards[standard]
        classes, tags = zip(*[self.settings.tags[guess.tag] for guess in sentence], strict=True)
        if orders := self.settings.tag_orders[language]:
            tags = tuple(map(orders.get, tags, tags))
        if self._overrule:
            lemmas, shares = zip(
                *map(self._choose, sentence, classes, tags, repeat(language)), strict=True
            )
        else:
            shares = tuple([max(guess.shares) for guess in sentence])
            lemmas = tuple(
                [g.word.lemmas[g.shares.index(s)] for g, s in zip(sentence, shares, strict=True)]
            )
        refined = refine(self.settings.tagset, classes, tags, lemmas)
        results, overrides = [], self._overrides
        for guess, lemma, share, pos, tag in zip(
            sentence, lemmas, shares, refined, tags, strict=True
        ):
            (form, _, start, end), word = guess.token, guess.word
            source = word.sources.get(lemma, "model")
            others = _alternatives(guess, lemma)[: n_best - 1] if n_best > 1 else ()
            if overrides and (own := overrides(form)):
                lemma, share, others, source = own, 1.0, (), "override"
            elif len(form) > LONGEST_TOKEN:
                lemma, share, source = form, 0.0, "kept"
            elif form != word.lemmas[0] == lemma:  # an unchanged word keeps its own apostrophes
                lemma = clean(form) or form
            results.append(
                Lemma(
                    form,
                    lemma,
                    share,
                    others,
                    source,
                    language,
                    pos or None,
                    tag or pos or None,
                    start,
                    end,
                )
            )
        return results

    def _choose(self, guess: Guess, pos: str, tag: str, standard: str) -> tuple[str, float]:
        lemmas, shares = guess.word.lemmas, guess.shares
        if self._names_by_tag and pos == "PROPN":
            lemma = choice.name_lemma(lemmas[0], tag)
            return lemma, shares[lemmas.index(lemma)] if lemma in lemmas else 0.0
        if (place := self._overrule and self._overrule(guess, pos, standard)) is None:
            place = shares.index(max(shares))
        return lemmas[place], shares[place]


def _alternatives(guess: Guess, chosen: str) -> tuple[tuple[str, float], ...]:
    pairs = zip(guess.word.lemmas, guess.shares, strict=False)
    return tuple(sorted((pair for pair in pairs if pair[0] != chosen), key=lambda pair: -pair[1]))
