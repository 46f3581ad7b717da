"""Phrases of common nouns: the treebank's in other cases and words, and new ones."""

from collections.abc import Sequence
from random import Random

from mwe_lemma.text.mentions import Example
from wiki_silver.generated.any_language.corpus import Piece
from wiki_silver.generated.any_language.parts import Part, Word, as_name, spaced
from wiki_silver.generated.any_language.stock import Stock
from wiki_silver.generated.any_language.tags import GENITIVE, MODIFIERS, PLURAL, SINGULAR, Kind


def moved_phrase(stock: Stock, random: Random) -> Example:
    """A treebank's phrase in any case, with some of its words swapped for others."""
    pieces, slot = random.choice(stock.corpus.phrases)
    parts = _parts(stock, random, pieces, swaps=random.choice([0, 0.4, 0.8]))
    return stock.fill(random, parts, slot.agreement, slot.kind)


def _parts(stock: Stock, random: Random, pieces: Sequence[Piece], swaps: float) -> list[Part]:
    parts: list[Part] = []
    for piece in pieces:
        other = _another(stock, random, piece) if random.random() < swaps else None
        if piece.agrees and piece.word:
            parts += [piece.gap, other or piece.word]
        else:
            parts += [piece.gap, stock.text(random, [other], piece.case) if other else piece.form]
    return parts[1:]


def _another(stock: Stock, random: Random, piece: Piece) -> Word | None:
    if not (piece.word and piece.kind) or piece.kind == Kind.DETERMINER:
        return None
    if piece.kind in MODIFIERS:
        other = stock.vocabulary.modifier(random, piece.word.agreement, piece.kind)
    else:
        pool = stock.vocabulary.nouns(piece.kind, *piece.word.agreement)
        other = pool.draw(random) if pool else None
    return other.cased(piece.word.casing) if other and piece.case in other.endings else None


def tail(stock: Stock, random: Random) -> list[Part]:
    """What follows a noun and keeps its case: a genitive, or a phrase with a preposition."""
    chance, corpus = random.random(), stock.corpus
    if chance < 0.45 and corpus.tails:
        parts = _parts(stock, random, random.choice(corpus.tails), swaps=random.choice([0, 0.5]))
        return [stock.text(random, parts)]
    noun = stock.noun(random)
    parts = stock.with_adjectives(random, noun, random.choice([0, 0, 0, 1, 1, 2]))
    preposition, case = "", GENITIVE
    if chance > 0.85 and corpus.prepositions:
        preposition, case = random.choice(corpus.prepositions)
    text = f"{preposition} {stock.text(random, parts, case)}".lstrip()
    if chance < 0.55 and corpus.conjunctions:
        other = stock.text(random, [stock.noun(random)], case)
        text += f" {random.choice(corpus.conjunctions)} {other}"
    return [text]


def noun(stock: Stock, random: Random) -> Example:
    word = stock.noun(random)
    before: list[Part] = []
    if random.random() < 0.15:
        before = stock.with_adjectives(random, word, 1)[:-1]
    after = [" ", *tail(stock, random)] if random.random() < 0.15 else []
    return stock.fill(random, [word], word.agreement, Kind.NOUN, before=before, after=after)


def adjective(stock: Stock, random: Random) -> Example:
    """It keeps its gender and number, which the noun after it may show."""
    head = stock.noun(random, SINGULAR if random.random() < 0.7 else PLURAL)
    word = stock.vocabulary.modifier(random, head.agreement)
    if not word:
        return noun(stock, random)
    return stock.fill(random, [word], head.agreement, Kind.NOUN, after=[" ", head])


def first_adjective(stock: Stock, random: Random) -> Example:
    """Another adjective stands between it and its noun."""
    head = stock.noun(random, SINGULAR if random.random() < 0.7 else PLURAL)
    first, second = (stock.vocabulary.modifier(random, head.agreement) for _ in range(2))
    if not first or not second:
        return noun(stock, random)
    link = random.choice([" ", ", ", *(f" {word} " for word in stock.corpus.conjunctions[:1])])
    return stock.fill(random, [first], head.agreement, Kind.NOUN, after=[link, second, " ", head])


def noun_phrase(stock: Stock, random: Random) -> Example:
    head = stock.noun(random)
    adjectives, tails = random.choice(
        [(1, 0)] * 4 + [(2, 0), (0, 1), (0, 1), (1, 1), (0, 2), (1, 2)]
    )
    parts = stock.with_adjectives(random, head, adjectives)
    parts = spaced(parts, *(tail(stock, random) for _ in range(tails)))
    return stock.fill(random, parts, head.agreement, Kind.NOUN)


def series(stock: Stock, random: Random) -> Example:
    """Nouns side by side, or the adjectives of one noun."""
    link = f" {random.choice(stock.corpus.conjunctions or [','])} ".replace(" ,", ",")
    head = stock.noun(random)
    if random.random() < 0.4:
        items = [stock.with_adjectives(random, head, 1)[:1], stock.with_adjectives(random, head, 1)]
    else:
        nouns = [head, *(stock.noun(random) for _ in range(random.choice([1, 1, 1, 2])))]
        items = [stock.with_adjectives(random, word, random.random() < 0.3) for word in nouns]
    parts = items[0]
    for item in items[1:]:
        parts += [link if item is items[-1] else ", ", *item]
    if random.random() < 0.3:
        parts = spaced(parts, tail(stock, random))
    return stock.fill(random, parts, head.agreement, Kind.NOUN)


def nation(stock: Stock, random: Random) -> Example:
    """People of a nation or a party. They keep their number."""
    number = PLURAL if random.random() < 0.7 else SINGULAR
    if (nations := stock.vocabulary.nouns(Kind.NATION, number)) and random.random() < 0.5:
        word = nations.draw(random)
    else:
        word = stock.noun(random, number, animate=True)
        word = word.cased(as_name) if random.random() < (0.5 if nations else 0.1) else word
    parts = stock.with_adjectives(random, word, random.random() < 0.1)
    return stock.fill(random, parts, word.agreement, Kind.NATION)
