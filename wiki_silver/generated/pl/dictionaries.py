"""Multi-word units from inflection patterns such as `osoba(subst:$n:$c:f) fizyczny(adj:…)`."""

import re
from collections.abc import Iterator
from pathlib import Path

from mwe_lemma.languages.pl.declension import Decliner, Forms, join, title_case

_GENERATED = re.compile(r"([^()]+)\((subst|ger|adj|ppas|pact):(sg|pl|\$n):\$c:(m[123]|f|n)(.*)\)")


def read_units(folder: Path, decliner: Decliner) -> Iterator[tuple[Forms, str]]:
    """Each noun phrase in each number it has. Patterns that don't give their entry are skipped."""
    for path in sorted(folder.glob("*.dic")):
        for line in path.read_text(encoding="utf-8").splitlines():
            pattern, _, entry = line.partition("\t")
            entry, is_noun, tag = entry.rpartition("(subst:")
            # Warsaw's streets and stops would be a fifth of all units; streets have a register.
            if not is_noun or "{" in pattern or entry.startswith(("ulica ", "przystanek ")):
                continue
            if " - " not in entry:
                pattern = pattern.replace(" - ", "-")
            numbers = ("sg", "pl") if tag.startswith("$n") else (tag[:2],)
            found = [_decline(pattern, number, decliner) for number in numbers]
            if found[0] and found[0][0] == entry:
                yield from ((f, number) for f, number in zip(found, numbers, strict=True) if f)


def read_entries(folder: Path) -> Iterator[str]:
    """The noun phrases as they are cited: in the plural only if they have no singular."""
    for path in sorted(folder.glob("*.dic")):
        for line in path.read_text(encoding="utf-8").splitlines():
            entry, is_noun, _tag = line.partition("\t")[2].rpartition("(subst:")
            if is_noun:
                yield entry


def _decline(pattern: str, number: str, decliner: Decliner) -> Forms | None:
    parts: list[Forms | str] = []
    for part in re.split(r"( |-)", pattern):
        if match := _GENERATED.fullmatch(part):
            lemma, pos, own_number, gender, rest = match.groups()
            wanted = number if own_number == "$n" else own_number
            last = "" if pos == "subst" else rest.rpartition(":")[2]
            forms = decliner.known(lemma, pos, wanted, gender, last)
            if not forms and (lowered := decliner.known(lemma.lower(), pos, wanted, gender, last)):
                forms = title_case(lowered)
            if not forms:
                return None
            parts.append(forms)
        elif "(" in part:
            return None
        else:
            parts.append(part)
    declined = join(*parts, between="")
    return declined if len(set(declined)) > 1 else None
