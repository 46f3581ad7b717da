"""The declension of a place or a thing that SGJP lacks, by its ending and by which forms occur."""

import re

from mwe_lemma.languages.pl import endings
from mwe_lemma.languages.pl.endings import VOWELS, attach
from mwe_lemma.languages.pl.inflection.evidence import Evidence
from mwe_lemma.languages.pl.inflection.word import Noun, Word, level, undeclined
from mwe_lemma.languages.word_lists import LOCALITY

_ADJECTIVE_STEM = r".{2,}(?:[sc]k|dzk|[oe]w|[^aeiouy]n|an|ist|yst|at|cz|ąc)"
_ADJECTIVE = re.compile(_ADJECTIVE_STEM + r"(?:y|(?<=k)i|a|(?<!k)e|(?<=k)ie)")
_ADJECTIVAL_PLACE = re.compile(
    r".{2,}(?:(?:[sc]k|dzk|[oe]w|[^aeiouyó]n|[iy]st)a|(?:[oe]w|n|[iy]st|at|ł)e|kie|[sc]ki|dzki)"
)
_POLISH_SPELLING = re.compile(r"[ąćęłńóśźż]|[csr]z|(?:owo|[iy]ce|[iy]no|ewo|isko|[^c]ki)$")
_POSSESSIVE = re.compile(r".{2,}(?:ów|[iy]n|ew)")
_PLACE_WITH_A = re.compile(r".*(?:[iy]k|ak|[eo]c|[iy]c|[csr]z|[żńćśźlj]|ek|ierz|un|ew|aw)")
_FEMININE_PLACE = re.compile(r".*(?:ść|oszcz|wieś|dź|[^i]eż)")
_PLURAL_WITH_OW = re.compile(
    r".*(?:[aiyu]k|cz|sz|[jl]|ch|[ou]s|ar|or|ur|[^iy]c|rz|ż|uł|[ou]n|[aeou]t)"
)
_THING_WITH_A = re.compile(r".*(?:[eo]r|[iy]k|ak|acz|arz|ek|ec|fon|top|book|pad|bot|man)")
_MOBILE_E = re.compile(f"(.*[{VOWELS}].*?)(i?)e([kc])")
_SOFTENED = {"n": "ń", "s": "ś", "c": "ć", "z": "ź"}


def stem_without_e(word: str) -> str:
    """Where -ek and -ec lose their vowel: Marek → Mark, Kamieniec → Kamieńc."""
    found = _MOBILE_E.fullmatch(word)
    if not found or found[1][-1] in VOWELS:
        return word
    start, softening, last = found.groups()
    sounds = re.sub("ch|[csrd]z|d[źż]", "C", start)
    if last == "c" and sounds[-2] not in VOWELS + "rlj":
        return word  # Mokrzec would be hard to say
    if softening:
        start = start[:-1] + _SOFTENED.get(start[-1], start[-1])
    return start + last


def has_silent_e(word: Word) -> bool:
    """As in English and French, where the endings follow an apostrophe."""
    is_silent = re.search(
        r"(?:[aeiouy][^aeiouy]|[^aeiouy][lc]|[rdn][gs]|nn|tt|rn|rk|qu)e$", word.text
    )
    return bool(is_silent) and word.english >= 1


def after_silent_e(word: str, genitive_ending: str, *, animate: bool) -> tuple[str, ...]:
    """Steve'a and Steve'em, but Stevie: the locative changes the consonant that is heard."""
    heard = re.sub("ce$", "se", word)[:-1]
    locative = endings.masculine(word, heard, "a", animate=True)[-1]
    if locative.endswith("u"):
        locative = word + "’u"
    *forms, _, _ = endings.masculine(word, word + "’", genitive_ending, animate=animate)
    if word.endswith(("ke", "que")):
        forms[-1] = word + "’iem"
    return *forms, locative, locative


def may_be_adjective(word: str, number: str, gender: str) -> bool:
    if number == "pl" and gender == "m1":
        return word.endswith(("scy", "ccy", "dzcy"))
    last = "e" if number == "pl" or gender == "n" else "a" if gender == "f" else "yi"
    return word[-1] in last and bool(_ADJECTIVE.fullmatch(word))


def guess(word: Word, *, is_name: bool) -> list[Noun]:
    """The likeliest way first."""
    text = word.text
    if not word.is_latin or len(text) < 3 or not re.search(f"[{VOWELS}]", text):
        return [undeclined(text, "m3", Evidence.UNDECLINED)]
    is_listed = bool(word.marks & LOCALITY) and not word.is_english
    is_place = is_name and (is_listed or bool(_POLISH_SPELLING.search(text)))
    evidence = Evidence.PLACE if is_place else Evidence.LOAN
    if text.endswith("a"):
        found = _in_a(word, is_place, evidence)
    elif text.endswith(tuple(VOWELS)) and not re.search("[aeo]y$", text):
        found = _in_other_vowel(word, is_place or not (is_name or word.is_english), evidence)
    elif is_place:
        found = _place_in_consonant(text)
    else:
        found = _thing_in_consonant(word, is_name)
    return found if is_place else [*found, undeclined(text, found[0].gender, Evidence.UNDECLINED)]


def in_plural(noun: Noun) -> Noun:
    """The regular plural of a guessed noun."""
    nominative, genitive, dative, *_ = noun.forms
    if not noun.is_declined:
        return noun._replace(number="pl")
    if genitive.endswith(("ego", "ej")):
        masculine = nominative[:-1].removesuffix("i")
        masculine += "i" if masculine.endswith(("k", "g")) or "i" in nominative[-2:] else "y"
        forms = adjective_in_plural(masculine, noun.gender)
    elif noun.gender == "m1":
        stem = dative.removesuffix("owi") if dative.endswith("owi") else nominative[:-1]
        forms = endings.plural(stem + "owie", stem, stem + "ów", men=True)
    elif noun.gender == "f":
        stem = nominative.removesuffix("a")
        many = genitive if stem.endswith(("j", "i")) or stem == nominative else None
        forms = endings.plural(
            endings.plural_nominative(stem), stem, many or endings.bare_genitive(stem)
        )
    elif noun.gender == "n":
        stem = nominative[:-1]
        forms = endings.plural(stem + "a", stem, endings.bare_genitive(stem))
    else:
        stem = dative.removesuffix("owi")
        forms = endings.plural(endings.plural_nominative(stem), stem, stem + "ów")
    return Noun(forms, "pl", noun.gender, Evidence.LOAN)


def adjective_in_plural(singular: str, gender: str) -> tuple[str, ...]:
    if gender == "m1":
        return endings.adjective_of_men(singular)
    stem = singular[:-1].removesuffix("i")
    is_soft = stem.endswith(("k", "g")) or "i" in singular[-2:]
    return endings.adjective(stem + ("ie" if is_soft else "e"), "pl", gender)


def _in_a(word: Word, is_place: bool, evidence: Evidence) -> list[Noun]:
    text = word.text
    noun = Noun(endings.feminine(text, foreign=not is_place), "sg", "f", evidence)
    if text.endswith("nia"):
        return [noun, noun._replace(forms=endings.feminine(text, foreign=is_place))]
    adjective = noun._replace(forms=endings.adjective(text, "sg", "f"))
    if not is_place:
        return [adjective, noun] if text.endswith(("ska", "cka", "dzka", "owa")) else [noun]
    plural = _plural(text, text[:-1], "n", evidence)
    if text.endswith(("iska", "yska")):
        return [*plural, noun, adjective]
    if _ADJECTIVAL_PLACE.fullmatch(text) or word.as_adjective("sg", "f"):
        return [adjective, noun]
    return [noun, adjective, *plural]


def _in_other_vowel(word: Word, is_native: bool, evidence: Evidence) -> list[Noun]:
    text, stem = word.text, word.text[:-1]
    fixed = undeclined(text, "n", Evidence.UNDECLINED)
    if text.endswith("o"):
        noun = Noun(endings.neuter(text), "sg", "n", evidence)
        is_declined = evidence is Evidence.PLACE or text.endswith(("stwo", "ctwo", "sko", "ko"))
        return [noun] if is_declined else [fixed, noun]
    if not is_native or text[-1] not in "eiy":
        if has_silent_e(word):
            loans = [
                Noun(after_silent_e(text, ending, animate=ending == "a"), "sg", gender, evidence)
                for ending, gender in (("a", "m2"), ("u", "m3"))
            ]
            loans.sort(key=lambda noun: -level(noun.forms[1].replace("’", "'")))
            is_in_use = level(loans[0].forms[1].replace("’", "'")) > level(text) - 130 > 0
            return [*loans, fixed] if is_in_use else [fixed, *loans]
        return [fixed]
    plurals = _plural(text, stem, "f", evidence)
    if text.endswith(("i", "y")):
        if text.endswith(("ski", "cki", "dzki", "owy")):
            adjective = Noun(endings.adjective(text, "sg", "m3"), "sg", "m3", evidence)
            return [*plurals, adjective] if evidence is Evidence.PLACE else [adjective, *plurals]
        return plurals
    neuter = Noun(endings.neuter(text), "sg", "n", evidence)
    if _ADJECTIVAL_PLACE.fullmatch(text) or word.as_adjective("sg", "n"):
        return adjectival_place(text, evidence)
    if text.endswith(("ie", "rze", "że", "szcze", "pole", "dole")):
        return [neuter, *plurals]
    return [*plurals, neuter]


def adjectival_place(word: str, evidence: Evidence) -> list[Noun]:
    """A neuter one keeps an old ending: w Zakopanem."""
    regular = endings.adjective(word, "sg", "n")
    old = (*regular[:4], word + "m", word + "m", word)
    return [
        Noun(old, "sg", "n", evidence, variants=(regular,)),
        Noun(endings.adjective(word, "pl", "n"), "pl", "n", evidence),
    ]


def _plural(text: str, stem: str, gender: str, evidence: Evidence) -> list[Noun]:
    genitives = [endings.bare_genitive(stem), attach(stem, "ów")]
    if _PLURAL_WITH_OW.fullmatch(stem) and gender == "f":
        genitives.reverse()
    if stem.endswith(("l", "ni", "rz", "sz", "cz", "ż")) and text.endswith("e"):
        genitives.insert(
            0 if stem.endswith("l") else 2, stem if stem[-1] == "i" else attach(stem, "y")
        )
    if evidence is Evidence.LOAN:
        genitives.sort(
            key=lambda form: -level(form) - 200 * form.endswith("ów") * bool(level(form))
        )
    return [Noun(endings.plural(text, stem, form), "pl", gender, evidence) for form in genitives]


def _place_in_consonant(text: str) -> list[Noun]:
    stem = re.sub("ó(?=[wrdłgj]$)", "o", stem_without_e(text))
    stem = re.sub("(?<=[^aeiouyąęó])ień$", "ni", stem) if text.endswith("dzień") else stem
    is_possessive = bool(_POSSESSIVE.fullmatch(text))
    evidence = Evidence.REGULAR if is_possessive else Evidence.PLACE
    order = "au" if is_possessive or _PLACE_WITH_A.fullmatch(text) else "ua"
    found = [
        Noun(endings.masculine(text, own, ending, animate=False), "sg", "m3", evidence)
        for own in dict.fromkeys([stem, text])
        for ending in order
    ]
    if text.endswith(tuple("ćśźńżlz")):
        feminine = Noun(endings.soft_feminine(text), "sg", "f", evidence)
        found.insert(0 if _FEMININE_PLACE.fullmatch(text) else len(found), feminine)
    return found


def _thing_in_consonant(word: Word, is_name: bool) -> list[Noun]:
    text = word.text
    if text.endswith("ość"):
        return [Noun(endings.soft_feminine(text), "sg", "f", Evidence.REGULAR)]
    stem = text if word.is_english else stem_without_e(text)
    stems = [text[:-1] + "ks", text] if text.endswith("x") else [stem]
    found = [
        Noun(endings.masculine(text, own, ending, animate=False), "sg", "m3", Evidence.LOAN)
        for own in stems
        for ending in ("au" if _THING_WITH_A.fullmatch(text) else "ua")
    ]
    found.sort(key=lambda noun: -level(noun.forms[1]))
    is_avoided = level(text) > 250 and not level(found[0].forms[1])
    if text.endswith("um") or is_avoided or (is_name and word.is_english and text.endswith("s")):
        return [undeclined(text, "n", Evidence.UNDECLINED), *found]
    return found
