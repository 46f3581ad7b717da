"""What tagged text gives: phrases in their real context, and slots for other phrases."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from mwe_lemma.languages.pl.declension import CASES
from mwe_lemma.languages.pl.sgjp import Sgjp
from mwe_lemma.text.mentions import Example, Mention
from mwe_lemma.words.treebank import read_treebank
from poleval.streets import relabel_street
from wiki_silver.generated.pl.chunks import Chunk, TaggedSentence

_CURRENCIES = frozenset(
    "złoty dolar funt frank rubel jen cent grosz forint dukat lir hrywna juan dinar rupia".split()
)

_CONTEXT = 90  # characters, which is more words than the model reads
_MONTHS = frozenset(  # a date keeps its month in the genitive: 10 kwietnia
    "styczeń luty marzec kwiecień maj czerwiec lipiec sierpień wrzesień październik listopad "
    "grudzień".split()
)
_UNDECLINED = ("fin", "praet", "inf", "impt", "imps", "prep", "adv", "comp")
_DESCRIPTIVE = re.compile(r".{3,}(?:ki|wy|ny|ni|czy|ty|ły)|.{2,}ży")
_INHABITANTS = ("anin", "wianka", "czanka")


class Slot(NamedTuple):
    """The place of a whole noun phrase, which governs its case."""

    left: str
    right: str
    case: int  # in CASES


class Corpus:
    """`phrases` and `slots` are sorted by kind; `names` keeps repeats, as a frequency list."""

    def __init__(self, path: Path, sgjp: Sgjp) -> None:
        self.phrases: dict[str, list[Example]] = defaultdict(list)
        self.slots: dict[str, list[Slot]] = defaultdict(list)
        self.names: dict[str, list[str]] = defaultdict(list)
        self._before = ""
        self._noted: set[str] = set()
        self._seen: Counter[str] = Counter()
        for sentence in read_treebank(path, "pl"):
            self._read(TaggedSentence(sentence.words, sgjp))

    def _read(self, sentence: TaggedSentence) -> None:
        text = self._before
        starts, ends = [], []
        for token in sentence.tokens:
            starts.append(len(text))
            ends.append(len(text) + len(token.form))
            text += token.form + " " * token.space_after
        self._before = text[-_CONTEXT:].strip() + " "

        def mention(start: int, end: int) -> Mention:
            first, last = starts[start], ends[end - 1]
            left = text[max(0, first - _CONTEXT) : first]
            return Mention(left, text[first:last], text[last : last + _CONTEXT // 2])

        def add(kind: str, start: int, end: int, words: Iterable[str | None]) -> None:
            found, lemma = mention(start, end), ""
            for place, word in zip(range(start, end), words, strict=True):
                if word is None:
                    return
                lemma += word + " " * (place < end - 1 and sentence.tokens[place].space_after)
            if start == 0 and sentence.tokens[0].lemma.islower() and found.phrase[1:].islower():
                lemma = lemma.lower()  # only the sentence's capital
            self._seen[found.phrase] += 1
            if self._seen[found.phrase] <= (100 if kind == "name" else 30):
                self.phrases[kind].append(relabel_street(Example(found, lemma)))

        chunks = list(sentence.chunks())
        prepositional = {
            chunk.start - 1: chunk
            for chunk in chunks
            if chunk.start and sentence.tags[chunk.start - 1].pos == "prep"
        }
        for chunk in chunks:
            kind = _kind(sentence, chunk)
            words = [sentence.nominative(place) for place in range(chunk.start, chunk.end)]
            words += [token.form for token in sentence.tokens[chunk.end : chunk.tail]]
            if words[0] and words[0].isdigit() and sentence.tokens[chunk.head].lemma in _MONTHS:
                words = [token.form for token in sentence.tokens[chunk.start : chunk.tail]]
            if len(words) > 1:
                add("common" if kind in ("sg", "pl") else "name", chunk.start, chunk.tail, words)
            if sentence.opener(chunk):
                opener = sentence.nominative(chunk.start - 1)
                add("common", chunk.start - 1, chunk.tail, [opener, *words])
            if tail := prepositional.get(chunk.tail):
                rest = [token.form for token in sentence.tokens[chunk.tail : tail.tail]]
                add("common", chunk.start, tail.tail, [*words, *rest])
            for place in range(chunk.start, chunk.end):
                if sentence.is_name(place) or len(words) == 1:
                    lone = "name" if sentence.is_name(place) else "noun"
                    add(lone, place, place + 1, [_lone_noun(sentence, place)])
                    self._note_name(sentence, place)
            left, _, right, _ = mention(chunk.start, chunk.tail)
            case = min(sentence.tags[chunk.head].cases)
            if chunk.alone and case in CASES:
                self.slots[kind].append(Slot(left, right, CASES.index(case)))
            head = sentence.tokens[chunk.head].lemma
            numeral = sentence.tags[chunk.start - 1] if chunk.start else None
            if numeral and numeral.pos == "num" and numeral.cases and kind == "pl":
                self.names["counted"].append(head)
                left, _, right, _ = mention(chunk.start - 1, chunk.tail)
                if (case := min(numeral.cases)) in CASES:
                    self.slots["quantity"].append(Slot(left, right, CASES.index(case)))
            following = sentence.tokens[chunk.head + 1 : chunk.head + 2]
            if kind == "sg" and following and following[0].form.isdigit() and head not in _MONTHS:
                self.names["numbered"].append(head)

        for place, (token, tag) in enumerate(zip(sentence.tokens, sentence.tags, strict=True)):
            if tag.pos in _UNDECLINED and place % 3 == 0 and place:  # no noun phrase at all
                end = min(place + 1 + len(token.form) % 5, len(sentence.tokens))
                if tag.pos != "adv" or not any(t.cases for t in sentence.tags[place:end]):
                    add("other", place, end, [t.form for t in sentence.tokens[place:end]])
            if token.tag.startswith("praet:sg:f"):
                self.names["feminine verb"].append(token.form.lower())
            if tag.pos == "adj" and tag.rest == ("pos",) and is_descriptive(token.lemma.lower()):
                self.names["adjective"].append(token.lemma.lower())
                if token.lemma.endswith(("ski", "cki", "dzki")) or token.form.istitle():
                    lemma = token.lemma.upper() if token.form.isupper() else token.lemma.lower()
                    add("adjective", place, place + 1, [lemma])

    def _note_name(self, sentence: TaggedSentence, place: int) -> None:
        token, gender = sentence.tokens[place], min(sentence.tags[place].genders)
        classes = sentence.classes(place)
        if "pospolita" in classes and token.lemma not in self._noted:
            self._noted.add(token.lemma)
            self.names["nation" if is_nation(token.lemma, gender) else "noun"].append(token.lemma)
        if not sentence.is_name(place) or not token.lemma.istitle():
            return
        self._seen[f"name {token.lemma}"] += 1
        if self._seen[f"name {token.lemma}"] > 20:
            return
        if "imię" in classes and gender in ("m1", "f"):
            self.names[f"first {gender}"].append(token.lemma)
        elif "nazwa_geograficzna" in classes and gender != "m1":
            self.names["place"].append(token.lemma)
        elif gender == "m1" and "sg" in sentence.tags[place].numbers and "pospolita" not in classes:
            self.names["surname"].append(token.lemma)
        elif not classes and token.form == token.lemma:
            self.names["foreign"].append(token.lemma)


def _kind(sentence: TaggedSentence, chunk: Chunk) -> str:
    """man, woman, place, organisation, or a common noun's number."""
    tag = sentence.tags[chunk.head]
    names = [place for place in range(chunk.head, chunk.end) if sentence.is_name(place)]
    classes = " ".join(map(sentence.classes, names))
    if "pl" not in tag.numbers:
        if "m1" in tag.genders:
            return "man"
        if "f" in tag.genders and (
            "imię" in classes or "pani" in sentence.tokens[chunk.head].lemma
        ):
            return "woman"
    if "nazwa_geograficzna" in classes and "m1" not in tag.genders:
        return "place"
    if chunk.head and sentence.tokens[chunk.head].form[0].isupper() and "m1" not in tag.genders:
        return "organisation"
    return min(tag.numbers)


def is_descriptive(adjective: str) -> bool:
    """Not taki, jaki, inny or który, which stand in no name."""
    return adjective.islower() and bool(_DESCRIPTIVE.fullmatch(adjective))


def is_nation(lemma: str, gender: str) -> bool:
    """Of a common noun: whether it goes to the singular as nations do."""
    capital = lemma.istitle() and (gender == "m1" or lemma.endswith("ka"))
    return capital or lemma in _CURRENCIES or lemma.endswith(_INHABITANTS)


def _lone_noun(sentence: TaggedSentence, place: int) -> str | None:
    """A lone noun keeps its number, but for nations, inhabitants and currencies."""
    token, tag = sentence.tokens[place], sentence.tags[place]
    classes = sentence.classes(place)
    is_people = "m1" in tag.genders and "nazwisko" not in classes
    nation = sentence.is_name(place) and (is_people or "pospolita" in classes)
    singular = nation or token.lemma in _CURRENCIES or token.lemma.endswith(_INHABITANTS)
    if "pl" in tag.numbers and singular and not token.form.isupper():
        return token.lemma
    return sentence.nominative(place)
