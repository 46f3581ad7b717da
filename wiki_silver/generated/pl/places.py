"""Places: localities, foreign towns and streets."""

import re
from collections.abc import Sequence
from pathlib import Path
from random import Random
from zlib import crc32

from mwe_lemma.languages.pl.declension import Analogy, Decliner, Forms, adjective, fixed, join
from wiki_silver.generated.pl.registers import read_register
from wiki_silver.generated.pl.vocabulary import Vocabulary

# The register's word for a kind of street, with how texts write it out and shorten it.
_STREET_KINDS = {
    "ul.": ("ulica", "f", "ul."),
    "al.": ("aleja", "f", "al."),
    "pl.": ("plac", "m3", "pl."),
    "os.": ("osiedle", "n", "os."),
    "rondo": ("rondo", "n", ""),
    "skwer": ("skwer", "m3", ""),
    "park": ("park", "m3", ""),
    "most": ("most", "m3", ""),
}
_OWN_KIND = re.compile(r"(?i)(ulica|alej[ae]|plac|osiedle|rondo|skwer|park|most) ")
_ADJECTIVAL = re.compile(r"(?:[scz]k(?:i|a|ie)|ow[aey]|[^aeiouy]n[aey])$")
_TAILED = re.compile(r"(.+?) ((?:nad|pod|przy|za|na|we?|koło) .+)")


class Places:
    def __init__(
        self, folder: Path, seen: Sequence[str], vocabulary: Vocabulary, decliner: Decliner
    ) -> None:
        self._decliner = decliner
        self._seen = seen
        self._localities = [row[0] for row in read_register(folder / "SIMC.tab.gz")]
        self._like_places = Analogy(decliner, [*seen, *self._localities], ["m3", "f", "n"])
        self._like_plurals = Analogy(decliner, self._localities, ["n"], "pl")
        self._localities = vocabulary.by_use(self._localities)
        self._streets = [
            (kind, _OWN_KIND.sub("", name, count=1))
            for row in read_register(folder / "streets.tsv.gz")
            for kind, _, name in [row[1].partition(" ")]
            if kind in _STREET_KINDS and name
        ]

    def place(self, random: Random, well_known: float = 0.45) -> Forms:
        while True:
            name = random.choice(self._seen if random.random() < well_known else self._localities)
            if forms := self._decline(name):
                return forms

    def foreign_place(self, random: Random, name: str, declined: bool = False) -> Forms:
        """A foreign word as the name of a place or a firm, which writers often leave as it is."""
        kept = not declined and random.random() < (0.2 if name[-1] == "a" else 0.45)
        if kept or name[-1] in "eiouyé":
            return fixed(name)
        return self._like_places.decline(name)

    def street(self, random: Random) -> list[Forms]:
        """The street's kind and its name: ulica Miodowa, but ulica Sienkiewicza in every case."""
        kind, name = random.choice(self._streets)
        word, gender, short = _STREET_KINDS[kind]
        forms = fixed(name)
        if name.isalpha() and self._is_adjective(name, gender):
            forms = adjective(name, "sg", gender)
        elif name.count(" ") == 1 and name[0].isupper() and random.random() < 0.4:
            first, last = name.split()
            if any("imię" in r.name for r in self._decliner.sgjp.readings(first.lower())):
                forms = fixed(last)  # as people shorten it
        spelled = self._decliner.known(word, "subst", "sg", gender) or fixed(word)
        return [fixed(short) if short and random.random() < 0.5 else spelled, forms]

    def _is_adjective(self, name: str, gender: str) -> bool:
        if self._decliner.agrees(name, "sg", gender):
            return True
        endings = {"f": ("owa", "ska", "cka", "zka"), "m3": ("owy", "ski"), "n": ("owe", "skie")}
        return name.endswith(endings[gender])

    def _noun(self, word: str) -> tuple[Forms, str, str] | None:
        """A name's forms, number and gender: by SGJP, or else by its ending."""
        if found := self._decliner.noun(word):
            return found
        if self._decliner.nominative_readings(word, "adj") or _ADJECTIVAL.search(word):
            return None
        if word[-1] in "eiy":
            return (self._like_plurals.decline(word), "pl", "n") if word[-2:] != "ie" else None
        return self._like_places.decline(word), "sg", {"a": "f", "o": "n"}.get(word[-1], "m3")

    def _decline(self, name: str) -> Forms | None:
        if tailed := _TAILED.fullmatch(name):
            forms = self._decline(tailed[1])
            return forms and join(forms, tailed[2])
        pieces = re.split(r"([ -])", name)
        if len(pieces) == 1:
            if name.endswith("e") and _ADJECTIVAL.search(name) and crc32(name.encode()) % 2:
                *others, _, _ = adjective(name, "sg", "n")
                return *others, name + "m", name + "m"  # the old ending, as in Zakopanem
            if found := self._noun(name):
                return found[0]
            return (
                adjective(name, "sg", "f" if name[-1] == "a" else "n") if name[-1] in "ae" else None
            )
        if len(pieces) != 3 or not all(pieces):
            return None
        first, link, second = pieces
        head, other = self._noun(first), self._noun(second)
        if head and head[1:] != ("pl", "m1") and self._decliner.agrees(second, *head[1:]):
            return join(head[0], adjective(second, *head[1:]), between=link)
        if other and other[1:] != ("pl", "m1") and self._decliner.agrees(first, *other[1:]):
            return join(adjective(first, *other[1:]), other[0], between=link)
        if head and other and link == "-":
            return join(head[0], other[0], between=link)
        if head and _ADJECTIVAL.search(second) and second[-1] in _vowels(*head[1:]):
            return join(head[0], adjective(second, *head[1:]), between=link)
        return None


def _vowels(number: str, gender: str) -> str:
    """How an adjective ends in the nominative beside such a noun."""
    if number == "pl" or gender == "n":
        return "e"
    return "a" if gender == "f" else "iy"
