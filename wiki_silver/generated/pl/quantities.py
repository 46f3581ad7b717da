"""Quantities: pięciu latach → pięć lat, 24 godzinach → 24 godziny, and 500 złotych as it is."""

from random import Random

from mwe_lemma.languages.pl.declension import CASES, GENITIVE, Forms, fixed, join
from mwe_lemma.text.mentions import Example
from wiki_silver.generated.pl.stock import Stock, fill

_FEW = "dwa dwa dwa trzy trzy cztery oba".split()
_MANY = (
    "pięć sześć siedem osiem dziewięć dziesięć jedenaście dwanaście trzynaście czternaście "
    "piętnaście szesnaście siedemnaście osiemnaście dziewiętnaście kilka kilkanaście "
    "kilkadziesiąt kilkaset wiele parę"
).split()
_ROUND = (
    "dwadzieścia trzydzieści czterdzieści pięćdziesiąt sześćdziesiąt siedemdziesiąt osiemdziesiąt "
    "dziewięćdziesiąt sto sto dwieście trzysta czterysta pięćset sześćset osiemset"
).split()
_POWERS = ["tysiąc", "tysiąc", "milion", "miliard"]
_SHORT_POWERS = ["tys.", "mln", "mld"]


def quantity(stock: Stock, random: Random) -> Example:
    slot = stock.slot(random, random.choice(["quantity", "quantity", "pl"]))
    chance = random.random()
    if chance < 0.12:  # no quantity, but an ordinal: 3 ligi
        noun, _ = stock.any_noun(random, random.choice(["noun", "counted"]), "sg")
        ordinal = random.choice([random.randint(1, 40), random.randint(1900, 2030)])
        return fill(random, stock.slot(random, "sg"), [join(str(ordinal), noun)])
    if chance < 0.16:  # a fraction takes the singular: 2,5 litra
        noun, _ = stock.any_noun(random, "counted", "sg")
        fraction = f"{random.randint(0, 30)},{random.randint(1, 9)}"
        return fill(random, slot, [fixed(f"{fraction} {noun[GENITIVE]}")])

    things, gender = _things(stock, random)
    if chance < 0.2:
        amount = f"{random.randint(1, 900)} {random.choice(_SHORT_POWERS)}"
        return fill(random, slot, [fixed(f"{amount} {things[GENITIVE]}")])
    if chance < 0.32:
        power = stock.decliner.known(random.choice(_POWERS), "subst", "pl", "m3") or things
        return fill(random, slot, [join(_count(stock, random, power, "m3"), things[GENITIVE])])
    return fill(random, slot, [_count(stock, random, things, gender)])


def _things(stock: Stock, random: Random) -> tuple[Forms, str]:
    things, gender = stock.any_noun(random, random.choice(["noun", "counted", "counted"]), "pl")
    if random.random() < 0.3 and (attribute := stock.attribute(random, "pl", gender, 0.0)):
        things = join(*random.sample([attribute, things], 2))
    if random.random() < 0.15:
        things = join(things, stock.any_noun(random, "noun", "sg")[0][GENITIVE])
    return things, gender or "m3"


def _count(stock: Stock, random: Random, things: Forms, gender: str) -> Forms:
    """Two, three and four agree with the noun. The others, and any of men, take its genitive."""
    if random.random() < 0.5:
        number = 2 + int(random.choice([3, 8, 30, 100, 1000]) * random.random())
        agrees = number % 10 in (2, 3, 4) and number % 100 not in (12, 13, 14)
        numeral = fixed(str(number))
        if random.random() < 0.08:
            numeral, agrees = fixed(f"{number} 000"), False
    else:
        agrees = random.random() < 0.35
        lemmas = [random.choice(_FEW if agrees else _MANY + _ROUND)]
        if lemmas[0] in (_FEW[:-1] + _MANY[:5]) and random.random() < 0.15:
            lemmas.insert(0, random.choice(_ROUND))
        numeral = join(*(stock.decliner.numeral(lemma, gender) for lemma in lemmas))
    if gender == "m1" or not agrees:
        things = tuple(
            things[GENITIVE] if case in ("nom", "acc") else form
            for case, form in zip(CASES, things, strict=True)
        )
    return join(numeral, things)
