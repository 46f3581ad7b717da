"""The names of organisations, products and events."""

from random import Random

from mwe_lemma.text.mentions import Example
from wiki_silver.generated.any_language.common_phrases import tail
from wiki_silver.generated.any_language.lexemes import Agreement
from wiki_silver.generated.any_language.parts import Part, Word, as_name, capitalised, spaced
from wiki_silver.generated.any_language.people import full_name
from wiki_silver.generated.any_language.places import place_name
from wiki_silver.generated.any_language.stock import Stock
from wiki_silver.generated.any_language.tags import FEMININE, GENITIVE, MASCULINE, SINGULAR, Kind

_THING = Agreement(SINGULAR, MASCULINE, animate=False)


def organisation(stock: Stock, random: Random) -> Example:
    if random.random() < 0.08:
        return _named_after(stock, random)
    return _described(stock, random, stock.head(random, stock.words.organisations))


def event(stock: Stock, random: Random) -> Example:
    return _described(stock, random, stock.head(random, stock.words.events))


def _named_after(stock: Stock, random: Random) -> Example:
    """Letiště Václava Havla: the person stays in the genitive, as one after a title doesn't."""
    words = stock.words
    lemmas = random.choice([words.organisations, words.events, words.places, words.regions])
    head = stock.head(random, lemmas)
    parts = stock.with_adjectives(random, head, random.random() < 0.2)
    parts = capitalised(parts) if random.random() < 0.6 else parts
    gender = FEMININE if random.random() < 0.2 else MASCULINE
    parts += [" ", stock.text(random, full_name(stock, random, gender), GENITIVE)]
    return stock.fill(random, parts, head.agreement, Kind.BRAND)


def _described(stock: Stock, random: Random, head: Word) -> Example:
    """Ministry of Foreign Affairs of Ukraine, 46th Separate Battalion."""
    parts = stock.with_adjectives(random, head, random.choice([0, 0, 1, 1, 1, 1, 2, 2]))
    chance = random.random()
    if chance < 0.15:
        parts = [part.cased(as_name) if isinstance(part, Word) else part for part in parts]
    elif chance < 0.7:
        parts = capitalised(parts)
    endings = stock.ordinals.get(head.agreement.gender)
    if endings and head.agreement.number == SINGULAR and random.random() < 0.04:
        parts = [Word(str(random.randint(1, 150)), endings, head.agreement, str), " ", *parts]
    for _ in range(random.choice([0, 1, 1, 1, 2] if len(parts) == 1 else [0, 0, 0, 0, 1, 1, 2])):
        parts = spaced(parts, tail(stock, random))
    if random.random() < 0.4:
        parts += [" ", _owner(stock, random)]
    before: list[Part] = []
    if random.random() < 0.06:
        before = stock.with_adjectives(random, head, 1)[:-1]
    return stock.fill(random, parts, head.agreement, Kind.BRAND, before=before)


def _owner(stock: Stock, random: Random) -> str:
    """The end of a name, which says whose it is or which."""
    chance = random.random()
    if chance < 0.4:
        return stock.text(random, [place_name(stock, random)], GENITIVE)
    if chance < 0.55:
        region = stock.with_adjectives(random, stock.head(random, stock.words.regions), 1)
        return stock.text(random, capitalised(region), GENITIVE)
    if chance < 0.62:
        return stock.text(random, full_name(stock, random, MASCULINE), GENITIVE)
    if chance < 0.8:
        return _acronym(stock, random)
    if chance < 0.85:
        return f"({_acronym(stock, random)})"
    if chance < 0.9:
        return str(random.choice([random.randint(1, 40), random.randint(1990, 2030)]))
    return _in_quotes(stock, random, stock.text(random, _own_name(stock, random)[0]))


def brand(stock: Stock, random: Random) -> Example:
    """A firm's or a product's own name declines alone, and stays after a generic noun."""
    (parts, agreement), chance = _own_name(stock, random), random.random()
    opening, closing = _quotes(stock, random)
    if chance < 0.15:
        return stock.fill(random, [opening, *parts, closing], agreement, Kind.BRAND)
    if chance < 0.55:
        return stock.fill(random, parts, agreement, Kind.BRAND, before=[opening], after=[closing])
    name, noun = stock.text(random, parts), stock.head(random, stock.words.firms)
    head = stock.with_adjectives(random, noun, random.random() < 0.25)
    if (legal_forms := stock.words.legal_forms.split()) and random.random() < 0.2:
        head = [random.choice(legal_forms)]
    if chance < 0.8:
        parts = [*head, f" {opening}{name}{closing}"]
        return stock.fill(random, parts, noun.agreement, Kind.BRAND)
    if chance < 0.87:
        name, opening, closing = opening + name + closing, "", ""
    before = [*head, " ", opening]
    return stock.fill(random, [name], noun.agreement, Kind.BRAND, before=before, after=[closing])


def _own_name(stock: Stock, random: Random) -> tuple[list[Part], Agreement]:
    chance, brands = random.random(), stock.vocabulary.nouns(Kind.BRAND)
    if chance < 0.15 and brands:
        word = brands.draw(random)
    elif chance < 0.4:
        word = place_name(stock, random)
    else:
        word = stock.noun(random, animate=False if chance < 0.93 else None)
    parts = capitalised(stock.with_adjectives(random, word, chance > 0.6))
    chance = random.random()
    if chance < 0.08:
        parts += [
            random.choice(["-", " ", " - "]) + str(random.choice([1, 2, 2, 3, 24, 100, 2020]))
        ]
    elif chance < 0.14:
        parts = spaced(parts, tail(stock, random))
    elif chance < 0.2:
        parts += [" ", stock.text(random, [place_name(stock, random)], GENITIVE)]
    return parts, word.agreement


def foreign(stock: Stock, random: Random) -> Example:
    """In Latin letters. It stays as it is, but in a text of that script its end may decline."""
    latin = stock.vocabulary.latin
    words = [as_name(latin.draw(random)) for _ in range(random.choice([1, 1, 1, 2, 2, 2, 3, 4]))]
    if len(words) > 2 and random.random() < 0.3:
        words[1] = random.choice(["of", "and", "&", "for", "de", "der"])
    number = f" {random.choice([2, 2, 3, 24, 737])}" if random.random() < 0.08 else ""
    chance = random.random()
    last = stock.vocabulary.by_analogy(random, words[-1].lower(), Kind.PLACE)
    if last and chance < (0.6 if len(words) == 1 else 0.3):
        parts: list[Part] = ["".join(word + " " for word in words[:-1]), last, number]
        return stock.fill(random, parts, last.agreement, Kind.BRAND)
    name = " ".join(words) + number
    if chance > 0.95:  # an address, which may look like any case
        native = stock.text(random, [stock.noun(random)], random.choice(stock.corpus.slots).case)
        name = native if native.isascii() and chance > 0.97 else words[0]
        name += random.choice([".com", ".org", ".net", ".eu"])
    elif chance > 0.91:
        name = name.upper()
    noun = stock.head(random, stock.words.firms)
    if random.random() < 0.15:
        return stock.fill(random, [noun, " ", name], noun.agreement, Kind.BRAND)
    before: list[Part] = [noun, " "] if random.random() < 0.5 else []
    return stock.fill(random, [name], _THING, Kind.BRAND, before=before)


def acronym(stock: Stock, random: Random) -> Example:
    name = _acronym(stock, random)
    if random.random() < 0.15:  # a code: A4E, MH17
        name = name[:-1] + str(random.choice([2, 4, 7, 17, 400])) + random.choice(["", name[-1]])
    if random.random() < 0.2:
        name += " " + _owner(stock, random)
    return stock.fill(random, [name], _THING, Kind.BRAND)


def _acronym(stock: Stock, random: Random) -> str:
    if stock.corpus.acronyms and random.random() < 0.4:
        return random.choice(stock.corpus.acronyms)
    words = (
        stock.text(random, [stock.noun(random)])
        for _ in range(random.choice([2, 2, 3, 3, 3, 4, 5, 6]))
    )
    return "".join(word[0] for word in words).upper()


def _quotes(stock: Stock, random: Random) -> tuple[str, str]:
    """A pair, or none."""
    pair = random.choice(stock.words.quotes.split() or [""]) if random.random() < 0.7 else ""
    return pair[:1], pair[1:]


def _in_quotes(stock: Stock, random: Random, text: str) -> str:
    opening, closing = _quotes(stock, random)
    return opening + text + closing
