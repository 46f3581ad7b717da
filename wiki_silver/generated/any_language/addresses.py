"""What lists of customers and goods have: streets, and base forms with no context."""

from random import Random

from mwe_lemma.text.mentions import Example, Mention
from wiki_silver.generated.any_language.common_phrases import noun_phrase
from wiki_silver.generated.any_language.parts import Part, as_name
from wiki_silver.generated.any_language.people import full_name
from wiki_silver.generated.any_language.stock import Stock
from wiki_silver.generated.any_language.tags import FEMININE, GENITIVE, MASCULINE, Kind


def street(stock: Stock, random: Random) -> Example:
    """A patron stays in the genitive, and an adjective declines with its street."""
    nouns, abbreviations = stock.listed(stock.words.streets), stock.words.street_abbreviations
    noun = nouns[0] if random.random() < 0.7 else random.choice(nouns)
    head: Part = noun
    if abbreviations and noun is nouns[0] and random.random() < 0.6:
        head = random.choice(abbreviations.split())
    adjective = stock.adjective(random, noun.agreement) if random.random() < 0.35 else None
    name: list[Part]
    if adjective:
        name = [adjective.cased(as_name)]
    else:
        gender = FEMININE if random.random() < 0.15 else MASCULINE
        name = [stock.text(random, full_name(stock, random, gender), GENITIVE)]
    if random.random() < 0.2:
        name.append(f"{random.choice([' ', ', '])}{random.randint(1, 120)}")
    if random.random() < 0.35:
        return stock.fill(random, name, noun.agreement, Kind.PLACE, before=[head, " "])
    return stock.fill(random, [head, " ", *name], noun.agreement, Kind.PLACE)


def listed_person(stock: Stock, random: Random) -> Example:
    """Alone, Смирнова is more likely a woman than a man's genitive."""
    gender = FEMININE if random.random() < 0.7 else MASCULINE
    return _as_listed(stock.text(random, full_name(stock, random, gender)))


def listed_phrase(stock: Stock, random: Random) -> Example:
    return _as_listed(noun_phrase(stock, random).lemma)


def _as_listed(base_form: str) -> Example:
    return Example(Mention("", base_form), base_form)
