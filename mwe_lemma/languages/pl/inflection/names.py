"""The declension of one word of a person's name."""

import re

from mwe_lemma.languages.pl import endings
from mwe_lemma.languages.pl.endings import VOWELS
from mwe_lemma.languages.pl.inflection import guesses
from mwe_lemma.languages.pl.inflection.evidence import Evidence
from mwe_lemma.languages.pl.inflection.word import Noun, Word, level, undeclined
from mwe_lemma.languages.word_lists import SURNAME

_ADJECTIVAL_WOMAN = re.compile(r".{2,}(?:[sc]k|dzk|[oe][wv])a")
_PET_NAME = re.compile(r".*(?:[scz]i|[uo]ni|[uoe]l)a")  # whose vocative is in -u
_SLAVIC_O = re.compile(r".*(?:[^aeiou]k|[ie]k|ł|[csr]z|[ąćęłńóśźż].*|[ie]c)o")
_FOREIGN_SPELLING = re.compile(r"[qvx’]|(.)\1|[tsp]h|sch|ou|ee|[^a-ząćęłńóśźż]")
_SILENT_END = re.compile(r".*(?:ois|eaux|oux|aux)")
_FAMILY = re.compile(r"(.{2,})(owie|scy|ccy|dzcy)")
_SINGULAR_ENDS = {"scy": "ski", "ccy": "cki", "dzcy": "dzki"}


def decline_name(word: Word, gender: str, *, is_first_name: bool) -> list[Noun]:
    """The likeliest way first. `gender` is m1 or f."""
    text = word.text
    if not word.is_latin or len(text) < 2:
        return [undeclined(text, gender, Evidence.REGULAR)]
    guessed = _womans(word, is_first_name) if gender == "f" else _mans(word, is_first_name)
    if gender == "f" and not text.endswith("a"):
        return guessed
    own = [n for n in word.nouns if (n.number, n.gender) == ("sg", gender) and _is_personal(n)]
    wanted = "imię" if is_first_name else "nazwisko"
    listed = [noun for noun in own if noun.is_a(wanted)] or own
    if not listed:
        return guessed
    listed.sort(key=lambda noun: not noun.is_declined)
    if len({noun.forms for noun in listed}) > 1:
        listed[0] = listed[0]._replace(evidence=Evidence.HOMONYM)
    return listed + guessed


def family(word: Word) -> Noun | None:
    """A surname in the plural: Kowalscy, Nowakowie."""
    if any(noun.number == "sg" and noun.is_a("nazwisko") for noun in word.nouns):
        return None
    for noun in word.nouns:
        if (noun.number, noun.gender) == ("pl", "m1") and noun.is_a("nazwisko"):
            return noun
    if not (found := _FAMILY.fullmatch(word.text)):
        return None
    stem, ending = found.groups()
    if ending == "owie":
        forms = endings.plural(word.text, stem, stem + "ów", men=True)
    else:
        forms = endings.adjective_of_men(stem + _SINGULAR_ENDS[ending])
    return Noun(forms, "pl", "m1", Evidence.REGULAR)


def _is_personal(noun: Noun) -> bool:
    return any(map(noun.is_a, ("imię", "nazwisk", "przydomek", "pseudonim", "patronim", "własna")))


def _womans(word: Word, is_first_name: bool) -> list[Noun]:
    text = word.text
    if not text.endswith("a"):
        return [undeclined(text, "f", Evidence.REGULAR)]
    noun = Noun(endings.feminine(text, foreign=True), "sg", "f", Evidence.SURNAME)
    native = noun._replace(forms=endings.feminine(text))
    if is_first_name:
        if _PET_NAME.fullmatch(text) and not word.english and (len(text) < 6 or text[-2] == "i"):
            return [native._replace(forms=(*native.forms[:-1], text[:-1] + "u")), noun]
        return [noun, native]
    adjective = noun._replace(forms=endings.adjective(text, "sg", "f"))
    if _ADJECTIVAL_WOMAN.fullmatch(text):
        return [adjective._replace(evidence=Evidence.REGULAR)]
    if text.endswith(("aja", "aya")) and len(text) > 6:  # Russian: Kowalewskaja
        stem = text[:-3]
        russian = noun._replace(forms=(text, *endings.adjective(stem + "a", "sg", "f")[1:-1], text))
        return [russian, noun]
    is_adjective = word.as_adjective("sg", "f") and not any(n.is_common for n in word.nouns)
    if is_adjective or (re.search("[^aeiouyów]na$", text) and not text.endswith("nna")):
        return [adjective, noun]
    return [native, noun] if word.marks & SURNAME and not word.english else [noun, native]


def _mans(word: Word, is_first_name: bool) -> list[Noun]:
    text = word.text
    is_foreign = word.english >= 2 or bool(_FOREIGN_SPELLING.search(text))
    evidence = Evidence.FOREIGN_NAME if is_foreign else Evidence.SURNAME
    fixed = (text,) * 7
    ways: list[tuple[str, ...]]
    if text.endswith(("ski", "cki", "dzki")):
        ways, evidence = [endings.adjective(text, "sg", "m1")], Evidence.REGULAR
    elif text.endswith("a"):
        ways = [endings.feminine(text, foreign=own) for own in (is_foreign, not is_foreign)]
    elif text.endswith("o"):
        like_a = (*endings.feminine(text)[:-1], text)
        like_consonant = (*endings.masculine(text, text[:-1], "a", animate=True)[:-1], text)
        if is_first_name:
            is_declined = text.endswith(("ko", "ło", "sio", "cio", "zio"))
            ways = [like_consonant, fixed] if is_declined else [fixed, like_consonant]
        elif _SLAVIC_O.fullmatch(text) or (word.marks & SURNAME and not is_foreign):
            ways = [like_a, fixed]
        else:
            ways = [fixed, like_consonant, like_a]
    elif text.endswith("e"):
        ways, evidence = _in_e(word), Evidence.FOREIGN_NAME
    elif re.search(f"[^{VOWELS}][iy]$", text):
        ways = [*_like_adjective(word, is_foreign), fixed]
    elif re.search("(?:sk|[cz]k|n)[iy][jiy]$", text) and not is_first_name:
        ways = [(text, *endings.adjective(text[:-1], "sg", "m1")[1:-1], text), fixed]
    elif re.search(f"[{VOWELS}][iy]$", text):
        declined = endings.masculine(text, text, "a", animate=True)
        ways = [declined, fixed] if text.endswith("y") or text.endswith("ei") else [fixed, declined]
        if text.endswith(("ley", "ney", "rey")):
            ways.append(endings.masculine(text, text + "’", "a", animate=True))
    elif text.endswith("é"):
        ways = [fixed, (text, text + "go", text + "mu", text + "go", text + "m", text + "m", text)]
    elif text[-1] in VOWELS or _SILENT_END.fullmatch(text):
        ways = [fixed]
    else:
        stems = _stems(word, is_foreign)
        ways = [endings.masculine(text, stem, "a", animate=True) for stem in stems]
        if len(stems) == 1 and not text.endswith(("h", "s", "t", "c", "d")):
            evidence = Evidence.REGULAR
    return [Noun(forms, "sg", "m1", evidence) for forms in ways]


def _stems(word: Word, is_foreign: bool) -> list[str]:
    text = word.text
    if text.endswith("x"):
        return [text[:-1] + "ks", text]
    if re.search("(?:qu|[^aeiou]l|rg)es$", text):  # Jacques'a, Charles'a
        return [text + "’", text] if text.endswith(("ques", "ges")) else [text, text + "’"]
    short = guesses.stem_without_e(text)
    if short != text:
        return [text, short] if word.english >= 4 else [short, text]
    if found := re.fullmatch(f"(.*[{VOWELS}].*?[^{VOWELS}])i?e([lłrń])", text):
        short = found[1] + found[2]
        is_dropped = found[2] == "ł" or (found[2] == "l" and not is_foreign and text[-3] in "bpgkz")
        if level(short + "a") != level(text + "a") and found[2] == "l":
            is_dropped = level(short + "em") > level(text + "em")
        return [short, text] if is_dropped else [text, short]
    if re.search("ó[wrdłgjz]$|ą[bdgz]$", text):
        changed = text[:-2] + {"ó": "o", "ą": "ę"}[text[-2]] + text[-1]
        return [changed, text] if text.endswith("ów") else [text, changed]
    return [text]


def _in_e(word: Word) -> list[tuple[str, ...]]:
    text = word.text
    fixed = (text,) * 7
    if text.endswith("ie"):
        return [_heard_e(text, text[:-1] + "m"), fixed]
    if text[-2] in VOWELS and not text.endswith("que"):
        return [fixed]
    silent, heard = guesses.after_silent_e(text, "a", animate=True), _heard_e(text, text + "m")
    if guesses.has_silent_e(word) and word.english >= 2:
        return [silent, fixed, heard]
    return [fixed, heard, silent] if text.endswith(("ce", "dze", "ze")) else [heard, fixed, silent]


def _heard_e(text: str, instrumental: str) -> tuple[str, ...]:
    return text, text + "go", text + "mu", text + "go", instrumental, instrumental, text


def _like_adjective(word: Word, is_foreign: bool) -> list[tuple[str, ...]]:
    text = word.text
    native = endings.adjective(text, "sg", "m1")
    if text.endswith("i"):
        return [native]
    foreign = text, text + "’ego", text + "’emu", text + "’ego", text + "m", text + "m", text
    if text.endswith(("sky", "cky")):
        return [native, foreign] if word.english < 2 else [foreign, native]
    is_english = is_foreign or not (word.marks & SURNAME or word.readings)
    return [foreign, native] if is_english else [native, foreign]
