"""The names of places."""

from random import Random

from mwe_lemma.text.mentions import Example
from wiki_silver.generated.any_language.parts import Part, Word, as_name, capitalised
from wiki_silver.generated.any_language.stock import Stock
from wiki_silver.generated.any_language.tags import GENITIVE, PLURAL, Kind


def place_name(stock: Stock, random: Random) -> Word:
    """One word: a known place, an unknown one, or a noun that has become a name."""
    vocabulary, chance = stock.vocabulary, random.random()
    lone = vocabulary.lone.draw(random) if chance < 0.1 and vocabulary.lone else ""
    if lone and (unknown := vocabulary.by_analogy(random, lone, Kind.PLACE)):
        return unknown
    pool = vocabulary.nouns(Kind.PLACE, PLURAL if 0.5 < chance < 0.53 else "")
    if not pool or 0.1 < chance < 0.14:
        return stock.noun(random, animate=False).cased(as_name)
    word = pool.draw(random)
    return vocabulary.invented(random, word) if random.random() < 0.15 else word


def place(stock: Stock, random: Random) -> Example:
    name, chance = place_name(stock, random), random.random()
    if chance < 0.2:
        return _after_generic_noun(stock, random, name)
    if chance < 0.35:
        return _region(stock, random)
    parts: list[Part] = [name]
    if chance < 0.45:  # Северная Корея
        parts = [*capitalised(stock.with_adjectives(random, name, 1))]
    elif chance < 0.5:  # Санкт-Петербург, San Francisco
        parts = [stock.text(random, [place_name(stock, random)]), random.choice("-- "), name]
    elif chance < 0.52 and stock.corpus.prepositions:  # Frankfurt nad Mohanem
        preposition, case = random.choice(stock.corpus.prepositions)
        parts += [f" {preposition} ", stock.text(random, [place_name(stock, random)], case)]
    elif chance < 0.545:  # Praha 5
        parts.append(f" {random.randint(1, 15)}")
    elif chance < 0.57 and (adjective := stock.adjective(random, name.agreement)):
        parts += [random.choice("-- "), adjective.cased(as_name)]  # Каменск-Уральский
    return stock.fill(random, parts, name.agreement, Kind.PLACE)


def _after_generic_noun(stock: Stock, random: Random, name: Word) -> Example:
    """After "town", a name may decline or not, and the phrase may or may not hold both."""
    head = stock.head(random, stock.words.places)
    own: Part = name if random.random() < 0.3 else stock.text(random, [name])
    if random.random() < 0.5:
        return stock.fill(random, [own], head.agreement, Kind.PLACE, before=[head, " "])
    parts = [*stock.with_adjectives(random, head, random.random() < 0.15), " "]
    return stock.fill(random, [*parts, stock.text(random, [name])], head.agreement, Kind.PLACE)


def _region(stock: Stock, random: Random) -> Example:
    """Балтийское море, улица Ленина."""
    head, chance = stock.head(random, stock.words.regions), random.random()
    surnames = stock.vocabulary.nouns(Kind.SURNAME)
    if chance < 0.15 and surnames:
        parts: list[Part] = [head, " ", stock.text(random, [surnames.draw(random)], GENITIVE)]
    else:
        head = head.cased(as_name) if chance > 0.8 else head
        parts = capitalised(stock.with_adjectives(random, head, 1 + (random.random() < 0.08)))
        if chance < 0.3:
            parts += [" ", stock.text(random, [place_name(stock, random)], GENITIVE)]
    return stock.fill(random, parts, head.agreement, Kind.PLACE)
