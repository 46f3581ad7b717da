"""What shops and search boxes see: brands, and short phrases in lower case with no context."""

from random import Random

from mwe_lemma.languages.pl.declension import CASES, Forms, join, masculine, title_case
from mwe_lemma.languages.pl.diacritics import without_diacritics
from mwe_lemma.text.mentions import Example, Mention
from wiki_silver.generated.pl.acronyms import acronym
from wiki_silver.generated.pl.common_phrases import noun_phrase
from wiki_silver.generated.pl.stock import Stock, fill

_TRIES = 8
_CASE_SHARES = 42, 32, 2, 10, 6, 8
_PREPOSITIONS = [
    *[("do", "gen"), ("do", "gen"), ("dla", "gen"), ("z", "gen"), ("bez", "gen"), ("z", "inst")],
    *[("na", "acc"), ("na", "acc"), ("pod", "acc"), ("w", "loc"), ("na", "loc"), ("o", "loc")],
]


def keyword(stock: Stock, random: Random) -> Example:
    forms = _goods(stock, random)
    [form] = random.choices(forms, _CASE_SHARES)
    form, lemma = form.lower(), forms[0].lower()
    if random.random() < 0.3 and not form.isascii():
        form, lemma = without_diacritics(form), without_diacritics(lemma)
    return Example(Mention("", form), lemma)


def goods(stock: Stock, random: Random) -> Example:
    """The same phrases, in a sentence."""
    return fill(random, stock.slot(random, "sg"), [_goods(stock, random)])


def homograph(stock: Stock, random: Random) -> Example:
    """A phrase whose first word is a form of another word too, as "dam" is of dama and dać."""
    for _ in range(_TRIES):
        example = goods(stock, random)
        readings = stock.decliner.sgjp.readings(example.mention.phrase.split()[0].lower())
        if len({reading.lemma for reading in readings if reading.is_common}) > 1:
            break
    return example


def _goods(stock: Stock, random: Random) -> Forms:
    number = "pl" if random.random() < 0.4 else "sg"
    if random.random() < 0.12:
        head = _loanword(stock, random, number)
    else:
        head = noun_phrase(stock, random, number)
    return join(head, _tail(stock, random))


def _loanword(stock: Stock, random: Random, number: str) -> Forms:
    word = _brand_word(stock, random).lower()
    if word[-1] in "aeiouy":
        return noun_phrase(stock, random, number)
    noun = masculine(word, number, random.choice("aau"))
    attribute = stock.attribute(random, number, "m3", 0.0) if random.random() < 0.5 else None
    return join(noun, attribute or "")


def _tail(stock: Stock, random: Random) -> str:
    chance = random.random()
    if chance < 0.3:
        preposition, case = random.choice(_PREPOSITIONS)
        governed = noun_phrase(stock, random, random.choice(["sg", "sg", "pl"]))
        return f"{preposition} {governed[CASES.index(case)]}"
    if chance < 0.5:
        return stock.any_noun(random, "usual noun", random.choice(["sg", "pl"]))[0][1]
    if chance < 0.58:
        return _brand_word(stock, random)
    if chance < 0.66:
        return _size(random)
    return ""


def _size(random: Random) -> str:
    first, second = random.randint(1, 250), random.randint(1, 250)
    unit = random.choice(["cm", "kg", "l", "GB", "ml", "W"])
    return random.choice([f"{first}x{second}", f"{first} {unit}", f"{first}{unit}", f"{first}"])


def brand(stock: Stock, random: Random) -> Example:
    """Unlike a foreign town, a product is nearly always declined: Photoshopa, eBayu, Fanty."""
    word = _brand_word(stock, random)
    if word[-1] in "aeiouy":
        name = stock.places.foreign_place(random, word, declined=True)
    else:
        name = masculine(word, "sg", random.choice("aau"))
        if word.endswith("x") and random.random() < 0.5:  # Linuksa beside Linuxa
            name = tuple(f if f == word else f.replace(word, word[:-1] + "ks") for f in name)
    chance = random.random()
    if chance < 0.08:
        name = join(random.choice(["i", "i", "e", "m", "e-", "X"]), name, between="")
    elif chance < 0.15:
        name = join(_brand_word(stock, random)[: random.randint(2, 5)], name, between="-")
    elif chance < 0.25:
        name = join(acronym(random)[0], title_case(stock.any_noun(random, "usual noun", "sg")[0]))
    elif chance < 0.35:
        name = join(name, random.choice([_size(random), _brand_word(stock, random)]))
    return fill(random, stock.slot(random, random.choice(["organisation", "sg"])), [name])


def _brand_word(stock: Stock, random: Random) -> str:
    """A loan, or a new compound such as Dropbox or PayPal."""
    if random.random() < 0.65 and stock.words["loan"]:
        return random.choice(stock.words["loan"])
    first, second = stock.vocabulary.foreign_words(random, 2)
    second = second.capitalize() if random.random() < 0.25 else second.lower()
    return first[:6] + second[:7] + random.choice(["", "", "", "", "ex", "ix"])
