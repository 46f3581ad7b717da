"""Edit rules: how a form becomes its lemma, and which rules may be tried on a new word."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher
from itertools import islice
from typing import NamedTuple

from mwe_lemma.text.rewrites import Rewrites, difference, learn_weighted, rewrite

_SHORTEST_STEM = 3  # inside a word; one letter will do at its start
_LONGEST_ENDING = 9  # Occitan construsiguèssetz → construsir cuts 8
_SHORT_ENDING = 3  # longer ones are kept only for a rewrite that no shorter one offers
_COMMON_RARITY = 3
_LEAST_WEIGHT = 2.0
_LEAST_PREFIX_WEIGHT = 20.0
_MOST_IRREGULAR = 8000
_LONGEST_IRREGULAR = 9  # irregular words are short


class RuleTable(NamedTuple):
    suffixes: Rewrites
    # By two first letters: the prefix that is cut, that which is added, and their suffix rewrites.
    prefixes: dict[str, list[tuple[str, str, Rewrites]]]
    irregular: dict[str, list[str]]  # the lemmas of forms that no other rule serves


def edited_prefixes(form: str, lemma: str) -> tuple[str, str] | None:
    """The prefix that is cut and that which is added; None if the form is irregular.

    A prefix is edited only to save most of the stem. Like a suffix rewrite, it names the letters
    that it replaces, so that hang → henge can't turn strøk into steøke.
    """
    cut, added = difference(form, lemma)
    stem = len(form) - cut
    if min(cut, len(added)) > max(stem, _SHORTEST_STEM - 1):
        old, new, size = SequenceMatcher(None, form, lemma, autojunk=False).find_longest_match()
        if size > max(stem, _SHORTEST_STEM - 1):
            return form[:old], lemma[:new]
    return ("", "") if stem else None


def learn_rules(pairs: Mapping[tuple[str, str], float]) -> RuleTable:
    """Learn from weighted pairs of form and lemma."""
    groups: dict[tuple[str, str], dict[tuple[str, str], float]] = defaultdict(dict)
    for (form, lemma), weight in pairs.items():
        form, lemma = form.lower(), lemma.lower()
        if edited := edited_prefixes(form, lemma):
            group, stems = groups[edited], (form[len(edited[0]) :], lemma[len(edited[1]) :])
            group[stems] = group.get(stems, 0) + weight

    def suffixes(group: Mapping[tuple[str, str], float]) -> Rewrites:
        return _prune(learn_weighted(group, _LONGEST_ENDING, _LEAST_WEIGHT))

    prefixes: dict[str, list[tuple[str, str, Rewrites]]] = defaultdict(list)
    for (old, new), group in sorted(groups.items()):
        if len(old) >= 2 and sum(group.values()) >= _LEAST_PREFIX_WEIGHT:
            prefixes[old[:2]].append((old, new, suffixes(group)))
    return RuleTable(suffixes(groups["", ""]), dict(prefixes), {})


def with_irregular(table: RuleTable, pairs: Iterable[tuple[str, str]]) -> RuleTable:
    """Add a rule for each of the shortest words that no other rule takes to its lemma."""
    short = {
        (form, lemma)
        for form, lemma in pairs
        if len(form) <= _LONGEST_IRREGULAR and form != lemma and form.islower() and " " not in form
    }
    missed = (
        (form, lemma)
        for form, lemma in sorted(short, key=lambda pair: (len(pair[0]), pair))
        if all(text != lemma for text, _ in try_rules(table, form))
    )
    irregular: dict[str, list[str]] = defaultdict(list)
    for form, lemma in islice(missed, _MOST_IRREGULAR):
        irregular[form].append(lemma)
    return table._replace(irregular=dict(irregular))


def _prune(rewrites: Rewrites) -> Rewrites:
    kept: Rewrites = {}
    for ending, found in rewrites.items():  # the shortest come first
        tails = (ending[start:] for start in range(1, len(ending)))
        offered = {edit[:2] for edit in next((kept[tail] for tail in tails if tail in kept), [])}
        news = (edit for edit in found if edit[:2] not in offered and edit[2] <= _COMMON_RARITY)
        if len(ending) <= _SHORT_ENDING or any(news):
            kept[ending] = found
    return kept


def try_rules(table: RuleTable, word: str) -> list[tuple[str, int]]:
    """What the rules that fit a word in lower case make of it, each with its rarity."""
    found = rewrite(table.suffixes, word, _LONGEST_ENDING)
    for old, new, suffixes in table.prefixes.get(word[:2], ()):
        if word.startswith(old) and len(stem := word[len(old) :]) >= _SHORTEST_STEM:
            # A prefix rule is the rarer guess, and comes with its likeliest suffix alone.
            rests = [*rewrite(suffixes, stem, _LONGEST_ENDING)[:1], (stem, 2)]
            found += [(new + rest, rarity + 2) for rest, rarity in rests]
    if word in table.irregular:
        return [(lemma, -1) for lemma in table.irregular[word]] + found
    return found
