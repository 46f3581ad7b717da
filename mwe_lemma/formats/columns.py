"""The columns that a reader seeks, and the headings by which people call them."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

Places = dict[str, int]  # of the columns that were found, by their names
Multiline = Literal["cell", "rows"]  # what lines between two quotes are, if they look like rows

# Headings are known in English, and in the languages that have models.
_CONTEXT = frozenset("context kontekst kontext контекст".split())
_PHRASE = frozenset("fraza fráze fraze фраза словосочетание словосполучення".split())
_LEMMA = frozenset("lemma lemat лемма лема".split())
# Outside linguistics, this is a company's legal form, or a form of payment.
_LOOSE_HEADINGS = frozenset("form forma tvar форма".split())

SYNONYMS = {
    **dict.fromkeys(_PHRASE | _LOOSE_HEADINGS, "phrase"),
    **dict.fromkeys(_LEMMA, "lemma"),
    **dict.fromkeys(_CONTEXT, "context"),
}

_LINGUISTIC = _LEMMA | _CONTEXT | frozenset("upos przypadek pád падеж відмінок".split())
_NO_PHRASES = frozenset(
    "id lp l p nr no numer number index count liczba freq frequency frekwencja data date "
    "tag pos case uwagi notes comment komentarz číslo počet datum poznámka "
    "№ номер частота количество кількість дата примечание примітка".split()
)
_LEFT = frozenset(
    "left before preceding lewy lewej lewostronny z po przed venstre "
    "levý vlevo před левый слева до перед лівий зліва ліворуч".split()
)
_NOT_LEFT = frozenset(
    "right after following prawy prawej prawostronny høyre høgre id "
    "pravý vpravo za правый справа после правий праворуч після".split()
)
_WORD = re.compile(r"[^\W_]+")
_CAMEL_HUMP = re.compile("(?<=[a-z])(?=[A-Z][a-z])")


@dataclass(frozen=True, kw_only=True)
class Columns:
    required: Sequence[str]
    optional: Sequence[str] = ()
    synonyms: Mapping[str, str] = field(default_factory=SYNONYMS.copy)
    # The user's options, or None for a file that has none. Each is a heading, a number, or ""
    # for a column that isn't there.
    chosen: Mapping[str, str] | None = None
    header_row: int | None = None  # 0 says that there is no header
    multiline: Multiline | None = None
    has_prose: bool = False  # then a quoted cell of several lines is the rule, and no stray quote
    # For a table whose rows of data can be known for sure, as by their ids.
    is_data: Callable[[Sequence[str]], bool] | None = None

    @property
    def by_number(self) -> bool:
        return self.choice(self.required[0]).isdecimal()

    def choice(self, name: str) -> str:
        return (self.chosen or {}).get(name, "")

    def places(self, cells: Sequence[Any], source: Path) -> Places | None:
        """Where the columns are if `cells` are the header, or None if they can't be."""
        headings = [heading(cell) for cell in cells]
        matches = {name: self._matches(name, headings) for name in [*self.required, *self.optional]}
        if not all(matches[name] for name in self.required):
            return None
        for name, found in matches.items():
            if len(found) > 1:
                raise self._several(name, [cells[place] for place in found], source)
            if not found and self.choice(name):
                raise ValueError(f"{source} has no column {self.choice(name)!r}")
        if matches.get("context") == [] and "context" not in (self.chosen or {}):
            self._check_no_context(cells, source)
        return {name: found[0] for name, found in matches.items() if found}

    def is_heading(self, cell: Any) -> bool:
        names = [*self.required, *self.optional]
        return heading(cell) in map(heading, names) or self._meaning(heading(cell)) in names

    def is_own_heading(self, cell: Any) -> bool:
        """Whether it names the first required column, and could hardly mean anything else."""
        name = self.required[0]
        if self.choice(name):
            return heading(cell) == heading(self.choice(name))
        is_synonym = self.synonyms.get(heading(cell)) == name
        return heading(cell) == name or (is_synonym and heading(cell) not in _LOOSE_HEADINGS)

    def check_loose_heading(self, header: Sequence[str], places: Places, source: Path) -> None:
        """`Forma` is the phrase only if no other column may be, or in a table about language."""
        name = self.required[0]
        taken = header[places[name]]
        if self.choice(name) or heading(taken) not in _LOOSE_HEADINGS:
            return
        others = {
            cell: set(heading(cell).split()) for cell in filled(header) if cell != taken.strip()
        }
        if any(words & _LINGUISTIC for words in others.values()):
            return
        if rivals := [cell for cell, words in others.items() if not words <= _NO_PHRASES]:
            raise self._several(name, [taken, *rivals], source)

    def _several(self, name: str, cells: Sequence[Any], source: Path) -> ValueError:
        listed = ", ".join(repr(cell) for cell in cells)[:200]
        advice = "rename one"
        if self.chosen is not None and name not in self.chosen:
            advice = f"give --{name}-column its heading or its number"
        return ValueError(
            f"{source} has {len(cells)} columns that may be the {name} ({listed}); {advice}"
        )

    def advice(self) -> str:
        """What settles which columns are meant."""
        if self.chosen is None:
            return f"start the file with a header: {', '.join(self.required)}"
        options = " and ".join(f"--{name}-column" for name in self.required)
        return f"give {options} a heading, or a number if there is no header"

    def missing(self, source: Path, first_row: Sequence[Any], more: str = "") -> ValueError:
        headings = [heading(cell) for cell in first_row]
        absent = (name for name in self.required if not self._matches(name, headings))
        name = next(absent, self.required[0])
        start = ", ".join(" ".join(cell.split()) for cell in filled(first_row))[:200]
        return ValueError(
            f"{source} has no column {self.choice(name) or name!r} (it starts with: {start}); "
            f"{self.advice()}{more}"
        )

    def _matches(self, name: str, headings: Sequence[str]) -> list[int]:
        def places_of(wanted: str) -> list[int]:
            return [place for place, found in enumerate(headings) if found == heading(wanted)]

        if self.chosen and name in self.chosen:
            choice = self.chosen[name]
            if self.by_number and choice.isdecimal():
                return [int(choice) - 1] if int(choice) else []
            return places_of(choice) if choice else []
        if self.by_number and not self.header_row:  # the first row is data, whatever it says
            return []
        return places_of(name) or [
            place for place, found in enumerate(headings) if self._meaning(found) == name
        ]

    def _meaning(self, text: str) -> str | None:
        words = set(text.split())
        if words & _CONTEXT and words <= _CONTEXT | _LEFT:  # Kontekst lewy, left_context
            return "context"
        return self.synonyms.get(text)

    def _check_no_context(self, cells: Sequence[Any], source: Path) -> None:
        """A context that is passed over changes answers, and nothing would show it."""
        taken = {heading(choice) for choice in (self.chosen or {}).values()}
        for cell in [] if self.by_number and not self.header_row else cells:
            words = set(heading(cell).split())
            if words & _CONTEXT and not words & _NOT_LEFT and heading(cell) not in taken:
                advice = "name it `context` if so, and otherwise without that word"
                if self.chosen is not None:
                    advice = "give --context-column that heading, or '' for no context"
                raise ValueError(f"{source}: {cell!r} may be the text before the phrase; {advice}")


def heading(cell: Any) -> str:
    """The cell without the differences of case, spacing and punctuation that people make."""
    text = "" if cell is None else unicodedata.normalize("NFC", str(cell))
    return " ".join(_WORD.findall(_CAMEL_HUMP.sub(" ", text).lower())) or text.strip()


def filled(cells: Sequence[Any]) -> list[str]:
    """The texts of the cells that aren't empty."""
    texts = (str(cell).strip() for cell in cells if cell is not None)
    return [text for text in texts if text]
