"""The words that a model was trained on, in columns that are quick to load."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, repeat
from typing import NamedTuple

from mwe_lemma.lexicons.look_up import Entry, TreebankWords
from mwe_lemma.text.rewrites import difference

_STRAY = 0.02  # a standard's share of a lemma's occurrences that quotations account for


_Analysis = tuple[int, str, str, str, str]  # letters cut, letters added, UPOS, tag and standard
# What `lemma_classes` says of some lemmas, the written standards that lack them, and the lemmas.
_LemmaGroup = tuple[str, Sequence[str], Sequence[str]]


class Columns(NamedTuple):
    forms: Sequence[str]
    counts: Sequence[int]  # of each form's entries
    analyses: Sequence[_Analysis]  # the distinct ones
    entries: Sequence[int]  # each one's place among the analyses
    weights: Sequence[int]  # each entry's occurrences
    lemmas: Sequence[_LemmaGroup]


class TreebankLexicon(Mapping[str, Sequence[Entry]]):
    """Each form's entries, the likeliest first."""

    def __init__(self, columns: Columns) -> None:
        self.columns = columns
        self._numbers = dict(zip(columns.forms, range(len(columns.counts)), strict=True))
        self._starts = array("I", accumulate(columns.counts, initial=0))
        self.lemmas = {lemma: known for known, _, lemmas in columns.lemmas for lemma in lemmas}

    @classmethod
    def of(cls, words: TreebankWords, standards: Sequence[str] = ()) -> "TreebankLexicon":
        analyses: dict[_Analysis, int] = {}
        entries, weights = [], []
        for form, own in words.items():
            for lemma, pos, tag, standard, weight, _ in own:
                analysis = (*difference(form, lemma), pos, tag, standard)
                entries.append(analyses.setdefault(analysis, len(analyses)))
                weights.append(weight)
        columns = Columns(
            forms=[*words],
            counts=[*map(len, words.values())],
            analyses=[*analyses],
            entries=entries,
            weights=weights,
            lemmas=_lemma_groups(words, standards),
        )
        return cls(columns)

    def entries(self, form: str) -> Sequence[Entry]:
        number = self._numbers.get(form)
        if number is None:
            return ()
        columns, found = self.columns, []
        for place in range(self._starts[number], self._starts[number + 1]):
            cut, added, pos, tag, standard = columns.analyses[columns.entries[place]]
            lemma = form[: len(form) - cut] + added
            found.append(Entry(lemma, pos, tag, standard, columns.weights[place]))
        return found

    def lemma_classes(self, lemmas: Sequence[str]) -> list[str]:
        return [*map(self.lemmas.get, lemmas, repeat(""))]

    def foreign_lemmas(self, standard: str) -> list[str]:
        """Those that the treebank has only in another written standard."""
        groups = self.columns.lemmas
        return [lemma for _, lacking, lemmas in groups if standard in lacking for lemma in lemmas]

    def __getitem__(self, form: str) -> Sequence[Entry]:
        if form not in self._numbers:
            raise KeyError(form)
        return self.entries(form)

    def __iter__(self) -> Iterator[str]:
        return iter(self._numbers)

    def __len__(self) -> int:
        return len(self._numbers)


def _lemma_groups(words: TreebankWords, standards: Sequence[str]) -> list[_LemmaGroup]:
    classes: dict[str, set[str]] = defaultdict(set)
    occurrences: Counter[tuple[str, str]] = Counter()
    for entries in words.values():
        for lemma, pos, _, standard, weight, _ in entries:
            classes[lemma].add(pos + standard)
            occurrences[lemma, standard] += weight
    groups = defaultdict(list)
    for lemma in sorted(classes):
        counts = {standard: occurrences[lemma, standard] for standard in standards}
        lacking = [name for name in standards if counts[name] < _STRAY * max(counts.values())]
        groups[" ".join(sorted(classes[lemma])), tuple(lacking)].append(lemma)
    return [(known, lacking, lemmas) for (known, lacking), lemmas in groups.items()]
