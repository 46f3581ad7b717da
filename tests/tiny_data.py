"""A data folder of a few made-up lines, in the real sources' formats."""

import gzip

# form/lemma/tag
SENTENCES = [
    "Mieszka/mieszkać/fin w/w/prep Krakowie/Kraków/subst:sg:loc:m3",
    "Zna/znać/fin premiera/premier/subst:sg:acc:m1 "
    "Jana/Jan/subst:sg:acc:m1 Nowaka/Nowak/subst:sg:acc:m1",
    "Idzie/iść/fin z/z/prep Anną/Anna/subst:sg:inst:f",
    "Jest/być/fin z/z/prep Unii/unia/subst:sg:gen:f Wolności/wolność/subst:sg:gen:f",
    "Mówi/mówić/fin o/o/prep polskich/polski/adj:pl:loc:f:pos szkołach/szkoła/subst:pl:loc:f",
    "Walczy/walczyć/fin z/z/prep Austriakami/Austriak/subst:pl:inst:m1",
    "Ma/mieć/fin dom/dom/subst:sg:acc:m3 i/i/conj Zyxel/Zyxel/subst:sg:acc:m3",
    "On/on/ppron3 tu/tu/qub też/też/qub biegnie/biec/fin",
    "Od/od/prep 10/10/adj:sg:gen:m3:pos maja/maj/subst:sg:gen:m3",
]
REGISTERS = {
    "FirstName.m.tab": "Jan\nJohn\nMarek",
    "FirstName.f.tab": "Anna\nMary",
    "LastName.m.tab": "Nowak\nKowalski\nWilson\nZorson",
    "LastName.f.tab": "Nowak\nKowalska",
    "SIMC.tab": "Tarnów\twieś\nZalesie Górne\twieś",
    "streets.tsv": "1\tul. Miodowa\tul.\n2\tul. Adama Asnyka\tul.",
}
PATTERNS = (
    "osoba(subst:$n:$c:f) fizyczny(adj:$n:$c:f:pos)\tosoba fizyczna(subst:$n:$c:f)\n"
    "wskaźnik(subst:$n:$c:m3) {cena akcji}(subst:$n:gen:f)\twskaźnik ceny akcji(subst:$n:$c:m3)\n"
    "na wiwat\tna wiwat(adv:pos)\n"
)
TOWNS = "Krak Tarn Rzesz Głog Pruszk Knur Chorz Grój Mak Wieluni Ozork Andrych Jan Mił Sul".split()


def write(folder):
    for name in ("tagged", "names", "phrase-dictionaries", "poleval"):
        (folder / "pl" / name).mkdir(parents=True)
    lines = []
    for sentence in SENTENCES:
        for number, word in enumerate(sentence.split(), 1):
            form, lemma, tag = word.split("/")
            lines.append(f"{number}\t{form}\t{lemma}\t_\t{tag}\t_\t_\t_\t_\t_")
        lines.append("")
    files = {f"names/{name}.gz": text for name, text in REGISTERS.items()}
    for name, text in (files | {"tagged/nkjp-part.conllu.gz": "\n".join(lines)}).items():
        (folder / "pl" / name).write_bytes(gzip.compress(text.encode()))
    (folder / "pl/phrase-dictionaries/own.dic").write_text(PATTERNS, encoding="utf-8")
    phrases = "".join(
        f'Był w <phrase id="{n}">{town}owie</phrase>.\n' for n, town in enumerate(TOWNS, 1)
    )
    (folder / "pl/poleval/1.xml").write_text(f'<document id="1">{phrases}</document>', "utf-8")
    index = "".join(f"{n}\t1\t{town}owie\t{town}ów\n" for n, town in enumerate(TOWNS, 1))
    (folder / "pl/poleval/index.tsv").write_text(index, encoding="utf-8")
    return folder
