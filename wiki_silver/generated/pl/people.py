"""People: Polish and foreign names, with initials and titles."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random

from mwe_lemma.languages.pl.declension import (
    Analogy,
    Decliner,
    Forms,
    adjective,
    fixed,
    join,
    masculine,
)
from wiki_silver.generated.pl.registers import read_names
from wiki_silver.generated.pl.vocabulary import Vocabulary, in_english

# These don't inflect before a woman's name: "z minister Anną Kowalską".
_RANKS = (
    "prezydent premier minister profesor doktor dyrektor prezes senator burmistrz kanclerz "
    "marszałek redaktor inżynier generał kapitan komisarz ambasador sekretarz wicepremier "
    "wiceminister mecenas prokurator rektor wójt architekt trener magister poseł rzecznik"
).split()
_TITLES = {
    "m1": _RANKS
    + (
        "pan pan ksiądz biskup arcybiskup kardynał papież król książę cesarz ojciec brat syn "
        "sędzia wojewoda starosta radny przewodniczący szef lider pułkownik major porucznik "
        "pisarz poeta aktor reżyser piłkarz malarz kompozytor dziennikarz hrabia hetman kolega"
    ).split(),
    "f": _RANKS
    + (
        "pani pani pani królowa księżna siostra córka żona matka posłanka szefowa rzeczniczka "
        "aktorka pisarka poetka piosenkarka dziennikarka przewodnicząca radna koleżanka"
    ).split(),
}
_ABBREVIATIONS = "prof.|dr|dr hab.|prof. dr hab.|ks.|św.|gen.|mgr|inż.|red.|płk|bp|śp.".split("|")
_PARTICLES = ["de", "van", "von", "van der", "da", "di", "del", "bin", "ben", "le"]
_NUMERALS = ["I", "II", "III", "IV", "V", "VI", "VIII", "XIV", "XVI"]
_POLISH = re.compile(r"[ąćęłńóśźż]|[crs]z|dz|(?:[sc]k[ia]|[aiuy]k|ek|ko|ka|ec|ow|uch|[lr]a|j|yn)$")
# The register's commonest foreigners, who would crowd out the names that texts mention.
_TRANSLITERATED = re.compile(r"kh|zh|shch|ii|iu|ia.|y[^aeo].|(?:yi|[eo]va?|ych|ets|[iy]na|yan)$")


class People:
    def __init__(
        self,
        folder: Path,
        seen: Mapping[str, Sequence[str]],
        vocabulary: Vocabulary,
        decliner: Decliner,
    ) -> None:
        self._decliner = decliner
        self._seen = seen
        self._vocabulary = vocabulary
        self._first = {
            "m1": vocabulary.by_use(read_names(folder / "FirstName.m.tab.gz")),
            "f": vocabulary.by_use(read_names(folder / "FirstName.f.tab.gz")),
        }
        self._abroad = {
            gender: in_english(names, most=80) or names for gender, names in self._first.items()
        }
        surnames = read_names(folder / "LastName.m.tab.gz")
        self._polish = [name for name in surnames if _POLISH.search(name.lower())]
        self._others = [name for name in surnames if not _POLISH.search(name.lower())]
        self.foreign = [name for name in self._others if not _TRANSLITERATED.search(name.lower())]
        self._surnames_abroad = (
            in_english([*self.foreign, *dict.fromkeys(seen["loan"])], most=6) or self._others
        )
        mens = set(self._first["m1"])
        self._like_mens = [
            n for n in self._first["f"] if n[:-1] in mens and decliner.known(n, "subst", "sg", "f")
        ]
        self._womens = read_names(folder / "LastName.f.tab.gz")
        self._like_polish = Analogy(decliner, self._polish, ["m1"])
        self._like_foreign = Analogy(decliner, [*self.foreign, *seen["surname"]], ["m1"])
        self._like_women = Analogy(decliner, self._first["f"], ["f"])
        self._polish, self.foreign = map(vocabulary.by_use, (self._polish, self.foreign))

    def name(self, random: Random, gender: str) -> list[Forms]:
        """A name's parts, any run of which may be a phrase."""
        foreign = random.random() < 0.5
        first, surname = self.first_name(random, gender, foreign), self.surname
        last = surname(random, gender, foreign)
        if foreign and random.random() < 0.4:  # one whom English texts name is Mark, not Marek
            first = self._decline_first(random, random.choice(self._abroad[gender]), gender)
            name = random.choice(self._surnames_abroad)
            last = self._foreigner(random, name) if gender == "m1" else self.womans(name)
        if random.random() < (0.12 if gender == "f" else 0.02):
            last = join(last, surname(random, gender, foreign), between="-")
        if foreign and random.random() < 0.05:
            last = join(random.choice(_PARTICLES), last)
        initial = fixed(self.first_name(random, gender, foreign)[0][0] + ".")
        shapes = [
            ([first, last], 60),
            ([last], 20 if gender == "m1" else 6),
            ([first], 8),
            ([first, self.first_name(random, gender, foreign), last], 6),
            ([initial, last], 3),
            ([first, initial, last], 2),
            ([first, initial], 0.5),
            ([first, fixed(random.choice(_NUMERALS))], 1.5),
        ]
        return random.choices(*zip(*shapes, strict=True))[0]  # type: ignore[no-any-return]

    def title(self, random: Random, gender: str) -> Forms:
        if random.random() < 0.3:
            return fixed(random.choice(_ABBREVIATIONS))
        title = random.choice(_TITLES[gender])
        if gender == "f" and title in _RANKS:
            rank = fixed(title)
            return join(self.title_forms("pani", "f"), rank) if random.random() < 0.2 else rank
        return self.title_forms(title, gender)

    def title_forms(self, title: str, gender: str) -> Forms:
        return self._decliner.known(title, "subst", "sg", gender) or fixed(title)

    def first_name(self, random: Random, gender: str, foreign: bool) -> Forms:
        lists = self._abroad[gender], self._first[gender], self._seen[f"first {gender}"]
        [names] = random.choices(lists, (40, 45, 15) if foreign else (0, 10, 90))
        return self._decline_first(random, random.choice(names or self._first[gender]), gender)

    def _decline_first(self, random: Random, name: str, gender: str) -> Forms:
        if gender == "m1":
            return self._foreigner(random, name)
        return self._like_women.decline(name) if name.endswith("a") else fixed(name)

    def name_like_a_mans(self, random: Random) -> Forms:
        return self._like_women.decline(random.choice(self._like_mens or self._first["f"]))

    def surname(self, random: Random, gender: str, foreign: bool) -> Forms:
        chance = random.random()
        if chance < 0.2:
            name = random.choice(self._seen["surname"])
        elif not foreign and chance > 0.94:  # Piwowski, Skonieczna
            name = random.choice(self._seen["adjective"]).capitalize()
            return adjective(name if gender == "m1" else name[:-1] + "a", "sg", gender)
        elif foreign and chance > 0.7 and self._seen["loan"]:
            name = random.choice(self._seen["loan"])
            if gender == "m1" and chance > 0.95 and not self._vocabulary.declines(name):
                return fixed(name)  # not every writer declines it
        elif foreign:
            names = self._others if chance < 0.28 else self.foreign
            name = random.choice(names)
        else:
            name = random.choice(self._womens if gender == "f" and chance < 0.5 else self._polish)
        if gender == "m1":
            return self._foreigner(random, name) if foreign else self._like_polish.decline(name)
        return self.womans(name)

    def womans(self, name: str) -> Forms:
        name = re.sub(r"(?<=[scz]k)i$", "a", name)
        if name.endswith(("ska", "cka", "zka", "owa", "ova", "ewa", "eva")):
            return adjective(name, "sg", "f")
        return self._like_women.decline(name) if name.endswith("a") else fixed(name)

    def _foreigner(self, random: Random, name: str) -> Forms:
        """Writers differ on a name in -o: Pablo, Pabla, or like the Polish Ziobro, Ziobry."""
        chance = random.random()
        if not re.search("[^aeiouyk]o$", name) or chance < 0.4:
            return self.foreign_man(name)
        if chance < 0.85:
            _, genitive, *others = masculine(name[:-1], "sg", "a")
        else:
            _, genitive, *others = self._like_women.decline(name[:-1] + "a")
        return name, genitive, *others

    def foreign_man(self, name: str) -> Forms:
        if name.endswith("au") and not name.endswith("eau"):  # its u is a consonant
            return tuple(name + ending for ending in ("", "a", "owi", "a", "em", "u"))
        if name.endswith(("u", "é")) or (name.endswith("o") and not name.endswith("ko")):
            return fixed(name)
        return self._like_foreign.decline(name)
