"""The declension of one word of a person's name."""

import re

from mwe_lemma.languages.inflection import CASES, Forms
from mwe_lemma.languages.pl import endings
from mwe_lemma.languages.pl.endings import VOWELS
from mwe_lemma.languages.pl.inflection import loans
from mwe_lemma.languages.pl.inflection.evidence import Evidence
from mwe_lemma.languages.pl.inflection.noun import FIRST_NAME, SURNAME, Noun, level, undeclined
from mwe_lemma.languages.pl.inflection.word import Word

_PERSONAL = (FIRST_NAME, "nazwisk", "przydomek", "pseudonim", "patronim", "własna")
_ADJECTIVAL_WOMAN = re.compile(r".{2,}(?:[sc]k|dzk|[oe][wv])a")
_PET_NAME = re.compile(r".*(?:[scz]i|uni|ul)a|.{0,2}[oe](?:l|ni)a")  # whose vocative is in -u
_SLAVIC_O = re.compile(r".*(?:k|ł|[csr]z|[ąćęłńóśźż].*|[ie]c)o")
_FOREIGN_SPELLING = re.compile(r"[qvx’]|([^n])\1|[tsp]h|sch|ou|[^a-ząćęłńóśźż]")
_SILENT_END = re.compile(r".*(?:ois|eaux|oux|aux)")
_MOBILE_E = re.compile(f"(.*[{VOWELS}][^{VOWELS}]+)i?e([lłrń])")
_FAMILY = re.compile(r"(.{2,})(owie|scy|ccy|dzcy)")
_SINGULAR_ENDS = {"scy": "ski", "ccy": "cki", "dzcy": "dzki"}


def decline_name(word: Word, gender: str, *, is_first_name: bool) -> list[Noun]:
    """The likeliest way first. `gender` is m1 or f."""
    ways = _ways(word, gender, is_first_name)
    if gender == "m1" and word.text.endswith("th") and ways[0].is_declined:
        usual = ways[0].forms[:-2]
        locatives = (word.text[:-2] + end for end in ("sie", "cie", "thie"))  # Smisie
        return [*(ways[0]._replace(forms=(*usual, own, own)) for own in locatives), *ways]
    return ways


def _ways(word: Word, gender: str, is_first_name: bool) -> list[Noun]:
    text = word.text
    if not word.is_latin or len(text) < 2 or (gender == "f" and not text.endswith("a")):
        return [undeclined(text, gender, Evidence.REGULAR)]
    guessed = _womans(word, is_first_name) if gender == "f" else _mans(word, is_first_name)
    own = [
        noun
        for noun in word.nouns
        if (noun.number, noun.gender) == ("sg", gender) and any(map(noun.is_a, _PERSONAL))
    ]
    listed = [noun for noun in own if noun.is_a(FIRST_NAME if is_first_name else SURNAME)]
    if not listed:
        return guessed + own if word.is_english or not own else own + guessed  # Mike'a, not Mikego
    listed.sort(key=lambda noun: not noun.is_declined)
    if len({noun.forms for noun in listed}) > 1:
        listed[0] = listed[0]._replace(evidence=Evidence.HOMONYM)
    return listed + guessed


def family(word: Word) -> Noun | None:
    """A surname in the plural: Kowalscy, Nowakowie."""
    surnames = [noun for noun in word.nouns if noun.is_a(SURNAME) and noun.gender == "m1"]
    if any(noun.number == "sg" for noun in surnames):
        return None
    if surnames and word.text.endswith(("owie", "i", "y")):
        return surnames[0]
    if not (found := _FAMILY.fullmatch(word.text)):
        return None
    stem, ending = found.groups()
    if ending == "owie":
        forms = endings.plural(word.text, stem, stem + "ów", men=True)
    else:
        forms = endings.adjective_of_men(stem + _SINGULAR_ENDS[ending])
    return Noun(forms, "pl", "m1", Evidence.REGULAR)


def _womans(word: Word, is_first_name: bool) -> list[Noun]:
    text = word.text
    foreign, native = (endings.feminine(text, foreign=own) for own in (True, False))
    adjective = endings.adjective(text, "sg", "f")
    evidence = Evidence.SURNAME
    if is_first_name:
        ways = [foreign, native]
        if _PET_NAME.fullmatch(text) and word.english < 4:
            ways.insert(0, (*native[:-1], text[:-1] + "u"))
    elif _ADJECTIVAL_WOMAN.fullmatch(text):
        ways, evidence = [adjective], Evidence.REGULAR
    elif text.endswith(("skaja", "skaya", "ckaja", "naja")):
        ways = [_like(text, endings.adjective(text[:-2], "sg", "f")), foreign]
    elif (word.as_adjective("sg", "f") and not word.common_use) or re.search(
        "[^aeiouyównh]na$", text
    ):
        ways = [adjective, native]
    else:
        ways = [foreign, native] if word.is_english else [native, foreign]
    if text.endswith("ca") and word.is_english:  # Jessica, Jessiki
        heard = endings.feminine(text[:-2] + "ka")
        ways.insert(0, (text, *heard[1:3], *foreign[3:5], heard[5], foreign[6]))
    return [Noun(forms, "sg", "f", evidence) for forms in ways]


def _mans(word: Word, is_first_name: bool) -> list[Noun]:
    text = word.text
    is_foreign = word.english >= 2 or bool(_FOREIGN_SPELLING.search(text))
    evidence = Evidence.FOREIGN_NAME if is_foreign else Evidence.SURNAME
    if text.endswith(("ski", "cki", "dzki")):
        ways, evidence = [endings.adjective(text, "sg", "m1")], Evidence.REGULAR
    elif text.endswith("a"):
        ways = [endings.feminine(text, foreign=own) for own in (is_foreign, not is_foreign)]
        evidence = Evidence.SURNAME
    elif text.endswith("o"):
        ways = _in_o(word, is_first_name)
    elif text.endswith(("e", "é")):
        ways, evidence = _in_e(word), Evidence.FOREIGN_NAME
    elif re.search("(?:sk|[cz]k|n)(?:[iy]j|yi|iy|ii)$", text) and not is_first_name:
        adjective = re.sub("ky$", "ki", text[:-1])  # Zełenskyj, Zełenskiego
        ways = [_like(text, endings.adjective(adjective, "sg", "m1")), _fixed(text)]
    elif text.endswith(("i", "y")):
        ways = _in_i_or_y(word, is_foreign)
    elif text[-1] in VOWELS or _SILENT_END.fullmatch(text):
        ways = [_fixed(text), _with_stem(text, text), _with_stem(text, text + "’")]
    else:
        stems = _stems(word, is_foreign)
        ways = [_with_stem(text, stem) for stem in stems]
        if is_foreign:
            ways.append(endings.masculine(text, text, "a", animate=True, as_spelled=True))
        if len(stems) == 1:
            evidence = Evidence.SURNAME if is_foreign else Evidence.REGULAR
    return [Noun(forms, "sg", "m1", evidence) for forms in ways]


def _fixed(text: str) -> Forms:
    return (text,) * len(CASES)


def _like(text: str, forms: Forms) -> Forms:
    """The oblique cases of another spelling."""
    return text, *forms[1:-1], text


def _with_stem(text: str, stem: str) -> Forms:
    return endings.masculine(text, stem, "a", animate=True)


def _pronominal(text: str, joint: str, instrumental: str) -> Forms:
    """As Goethego, Kennedy'ego and Charliego are formed."""
    genitive = f"{text}{joint}go"
    return text, genitive, f"{text}{joint}mu", genitive, instrumental, instrumental, text


def _stems(word: Word, is_foreign: bool) -> list[str]:
    text = word.text
    if text.endswith("x"):
        return [text, text[:-1] + "ks"]
    if text.endswith(("ques", "rges")):
        return [text + "’", text]
    if (short := endings.without_mobile_e(text)) != text:
        return [text, short] if word.is_english else [short, text]
    if found := _MOBILE_E.fullmatch(text):
        start, last = found.groups()
        is_dropped = last == "ł" or (last == "l" and not is_foreign and text[-3] in "bp")
        if last in "lr" and level(start + last + "em") != level(text + "em"):
            is_dropped = level(start + last + "em") > level(text + "em")
        return [start + last, text] if is_dropped else [text, start + last]
    if re.search("ó[wrdłgjz]$", text):
        return [text[:-2] + "o" + text[-1], text]
    if re.search("ą[bdgz]$", text):
        return [text, text[:-2] + "ę" + text[-1]]
    return [text]


def _in_o(word: Word, is_first_name: bool) -> list[Forms]:
    text = word.text
    like_a = _like(text, endings.feminine(text))
    like_consonant = _like(text, _with_stem(text, text[:-1]))
    if text.endswith(("sio", "cio", "zio", "nio")) and not word.is_english:
        return [_with_stem(text, text[:-1]), _fixed(text)]
    if is_first_name and text.endswith(("vlo", "ylo", "ailo", "ajlo")):  # the l is a Ukrainian ł
        return [(*like_consonant[:5], text[:-1] + "e", text), like_consonant, _fixed(text)]
    if is_first_name:
        is_declined = text[-2] not in VOWELS or text.endswith("io")
        return [like_consonant, _fixed(text)] if is_declined else [_fixed(text), like_consonant]
    if _SLAVIC_O.fullmatch(text) or (word.is_registered_surname and not word.english):
        return [like_a, _fixed(text)]
    return [_fixed(text), like_consonant, like_a]


def _in_e(word: Word) -> list[Forms]:
    text, fixed = word.text, _fixed(word.text)
    heard = _pronominal(text, "", text + "m")
    if text.endswith("ie"):
        return [_pronominal(text, "", text[:-1] + "m"), heard, fixed]
    if text.endswith("é") or (text[-2] in VOWELS and not text.endswith("que")):
        return [fixed, heard]
    silent = loans.after_silent_e(text, "a", animate=True)
    spelled = [(*silent[:4], text + end, *silent[5:]) for end in ("’em", "’iem")]
    others = spelled if text.endswith("ke") else []  # Mike'iem beside Mikiem
    if level(heard[1]) > level(silent[1]):
        return [heard, fixed, silent]
    if level(heard[1]) < level(silent[1]):
        return [silent, fixed, *others]
    if loans.has_silent_e(word) and word.english >= 2:
        return [silent, fixed, heard, *others]
    return [fixed, heard, silent] if text.endswith(("ze", "se", "ce")) else [heard, fixed, silent]


def _in_i_or_y(word: Word, is_foreign: bool) -> list[Forms]:
    text, fixed = word.text, _fixed(word.text)
    if text[-2] in VOWELS:  # the last letter is a consonant: Disneya
        declined = [_with_stem(text, text), _with_stem(text, text + "’")]
        declined.append(_pronominal(text, "’e", text + "m"))
        return [*declined, fixed] if text.endswith(("y", "ei", "ii")) else [fixed, *declined]
    native = endings.adjective(text, "sg", "m1")
    if text.endswith("li"):
        return [native, _like(text, _pronominal(text[:-1], "e", text + "m")), fixed]
    if text.endswith("i"):
        return [native, fixed]
    foreign = _pronominal(text, "’e", text + "m")
    is_english = is_foreign and not (text.endswith(("sky", "cky")) and word.english < 2)
    return [foreign, native, fixed] if is_english else [native, foreign, fixed]
