"""People's names, of both sexes, native and foreign."""

from random import Random

from mwe_lemma.text.mentions import Example
from wiki_silver.generated.any_language.common_phrases import tail
from wiki_silver.generated.any_language.lexemes import Agreement
from wiki_silver.generated.any_language.parts import Part, Word, as_name, spaced
from wiki_silver.generated.any_language.places import place_name
from wiki_silver.generated.any_language.stock import Stock
from wiki_silver.generated.any_language.tags import FEMININE, GENITIVE, MASCULINE, SINGULAR, Kind

# F is a first name, P a patronymic, S a surname and I an initial. f is a first name that stays
# as it is, v a particle, N a monarch's number and L a word in Latin letters that stays too.
_LAYOUTS = {
    **{"F S": 48, "S": 24, "F": 4, "S F": 2.5, "F F S": 2.5, "F-F S": 1.5, "f-F S": 0.7},
    **{"F P S": 2.5, "S F P": 2, "F P": 1, "I. S": 1.5, "I.S": 0.7, "I. I. S": 0.7, "I.I. S": 0.7},
    **{
        "S I.I.": 0.7,
        "S I. I.": 0.7,
        "F I. S": 0.5,
        "F S-S": 1.2,
        "F S S": 1,
        "F vS": 2,
        "vS": 0.5,
    },
    **{"f S": 1.5, "F N": 0.4, "L L": 2},
}
_SIGNS = [layout for layout, share in _LAYOUTS.items() for _ in range(round(10 * share))]
_KINDS = {"F": Kind.FIRST_NAME, "P": Kind.PATRONYMIC, "S": Kind.SURNAME}
# The shares of names that only the frequency list has, and of those that nothing has.
_UNKNOWN = {Kind.FIRST_NAME: 0.08, Kind.PATRONYMIC: 0, Kind.SURNAME: 0.17}
_INVENTED = {Kind.FIRST_NAME: 0.1, Kind.PATRONYMIC: 0.1, Kind.SURNAME: 0.2}


def person(stock: Stock, random: Random) -> Example:
    gender = FEMININE if random.random() < 0.3 else MASCULINE
    agreement = Agreement(SINGULAR, gender, animate=True)
    parts, chance = full_name(stock, random, gender), random.random()
    if chance < 0.04:
        return stock.fill(
            random, spaced(_title(stock, random, gender), parts), agreement, Kind.SURNAME
        )
    before = [*_title(stock, random, gender), " "] if chance < 0.35 else []
    return stock.fill(random, parts, agreement, Kind.SURNAME, before=before)


def possessive(stock: Stock, random: Random) -> Example:
    """An adjective such as Johnsonova, alone, stands for the man."""
    surname = [_name(stock, random, Kind.SURNAME, MASCULINE)]
    lemma, genitive = stock.text(random, surname), stock.text(random, surname, GENITIVE)
    head, own = stock.noun(random), genitive[:-1].lower() + stock.words.possessive
    for lexeme in stock.dictionary.analogy.lexemes(own):
        word = Word.of(lexeme, head.agreement).cased(as_name)
        is_noun = len(genitive) - len(lemma) in (0, 1) and genitive != lemma
        if is_noun and lexeme.paradigm.kind == Kind.ADJECTIVE and word.endings:
            example = stock.fill(random, [word], head.agreement, Kind.NOUN, after=[" ", head])
            return Example(example.mention, lemma)
    return person(stock, random)


def full_name(stock: Stock, random: Random, gender: str) -> list[Part]:
    layout = random.choice(_SIGNS)
    if "P" in layout and not stock.vocabulary.nouns(Kind.PATRONYMIC):
        layout = "F S"
    return [part for sign in layout if (part := _part(stock, random, sign, gender))]


def _part(stock: Stock, random: Random, sign: str, gender: str) -> Part:
    if sign in _KINDS:
        return _name(stock, random, _KINDS[sign], gender)
    if sign in "fI":
        first = stock.text(random, [_name(stock, random, Kind.FIRST_NAME, gender)])
        return first[0] if sign == "I" else first
    if sign == "v":
        particle = random.choice(stock.words.particles.split() or [""]).replace("_", " ")
        return particle if particle.endswith("-") or not particle else particle + " "
    if sign == "N":
        return random.choice(["I", "II", "III", "IV", "V", "VI", "VIII", "XIV", "XVI"])
    if sign == "L":
        latin = stock.vocabulary.latin
        return as_name(latin.draw(random)) if latin else _part(stock, random, "f", gender)
    return sign


def _name(stock: Stock, random: Random, kind: Kind, gender: str) -> Part:
    vocabulary, chance = stock.vocabulary, random.random()
    if kind == Kind.SURNAME and gender == FEMININE and random.random() < 0.45:
        return _from_mans_surname(stock, random)
    if kind != Kind.PATRONYMIC and gender == MASCULINE and random.random() < 0.1:
        # Dictionaries file many a foreign surname as a first name, and the other way round.
        kind = Kind.SURNAME if kind == Kind.FIRST_NAME else Kind.FIRST_NAME
    if chance < _UNKNOWN[kind] and vocabulary.lone:
        lemma = vocabulary.lone.draw(random)
        return vocabulary.by_analogy(random, lemma, kind, gender) or as_name(lemma)
    pool = vocabulary.nouns(kind, SINGULAR, gender) or vocabulary.nouns(kind, SINGULAR)
    word = pool.draw(random) if pool else stock.noun(random, SINGULAR, True).cased(as_name)
    return vocabulary.invented(random, word) if chance > 1 - _INVENTED[kind] else word


def _from_mans_surname(stock: Stock, random: Random) -> Part:
    """By the language's rules, if it has any: Merkelová. Otherwise it is his, and stays."""
    lemma = stock.text(random, [_name(stock, random, Kind.SURNAME, MASCULINE)]).lower()
    womans = stock.dictionary.womans_surname(lemma, stock.womens_surnames)
    if womans and random.random() < 0.85:
        return Word.of(womans, womans.paradigm.agreements[0])
    return stock.vocabulary.by_analogy(random, lemma, Kind.SURNAME, FEMININE) or as_name(lemma)


def _title(stock: Stock, random: Random, gender: str) -> list[Part]:
    """President, the former president, or the president of some country."""
    words = stock.words
    titles = words.womens_titles if gender == FEMININE else words.mens_titles
    head = stock.head(random, titles, animate=True)
    parts, chance = stock.with_adjectives(random, head, random.random() < 0.3), random.random()
    if chance < 0.25:
        return [*parts, " ", stock.text(random, [place_name(stock, random)], GENITIVE)]
    if chance < 0.33 and stock.corpus.acronyms:
        return [*parts, " ", random.choice(stock.corpus.acronyms)]
    return spaced(parts, tail(stock, random)) if chance < 0.5 else parts
