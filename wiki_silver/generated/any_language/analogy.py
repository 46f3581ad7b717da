"""How a word that no dictionary has declines: as the words that end like it."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from math import sqrt

from wiki_silver.generated.any_language.lexemes import Lexeme, Paradigm
from wiki_silver.generated.any_language.tags import GENITIVE, Kind

_WEIGHTS = {3: 1.0, 2: 0.1, 1: 0.01}  # of a lemma that has so many last letters in common
_SHORTEST_STEM = 3
_TRIED = 12  # paradigms for a word of the frequency list
_NEVER_GUESSED = (Kind.DETERMINER, Kind.NATION, Kind.FIRST_NAME, Kind.BRAND)
_PROFILE_WORDS = 40
_LEAST_FIT = 0.72
_MOST_MUTE = 0.6
_CASE_LEAD = 20  # levels
_MOST_MISSING = 0.12  # the share of a paradigm's uses whose forms the list should have, and lacks
_SURELY_LISTED = 40  # uses in a billion words


class Analogy:
    def __init__(self) -> None:
        self._counts: dict[str, Counter[Paradigm]] = defaultdict(Counter)
        self._stems: dict[Paradigm, list[str]] = defaultdict(list)
        self._ranked: dict[str, list[Paradigm]] = {}
        self._varied: dict[str, list[Paradigm]] = {}

    def learn(self, lexeme: Lexeme, weight: int = 1) -> None:
        lemma = lexeme.lemma
        for length in _WEIGHTS:
            if len(lemma) >= length:
                self._counts[lemma[-length:]][lexeme.paradigm] += weight
        self._stems[lexeme.paradigm].append(lexeme.stem)

    def forget_rankings(self) -> None:
        """Rankings are kept, so what was learned since counts only after this."""
        self._ranked.clear()
        self._varied.clear()

    def paradigms(self, ending: str) -> list[Paradigm]:
        """Those of lemmas with these last three letters, the likeliest first."""
        if ending not in self._ranked:
            scores: dict[Paradigm, float] = defaultdict(float)
            for length, weight in _WEIGHTS.items():
                for paradigm, count in self._counts.get(ending[-length:], {}).items():
                    if len(paradigm.lemma_ending) <= length:
                        scores[paradigm] += weight * count
            self._ranked[ending] = sorted(scores, key=scores.__getitem__, reverse=True)
        return self._ranked[ending]

    def lexemes(self, lemma: str) -> Iterator[Lexeme]:
        for paradigm in self.paradigms(lemma[-3:]):
            yield Lexeme(lemma.removesuffix(paradigm.lemma_ending), paradigm)

    def attested(
        self, lemmas: Iterable[str], levels: Mapping[str, int], known: Container[str]
    ) -> Iterator[tuple[Lexeme, int]]:
        """The lexemes that the frequency list bears out, each with its number of listed forms.

        Trump is a man, since the list has trumpa, trumpem and trumpovi about as often as men's
        names have these endings. The best supported guess takes its forms from its rivals.
        """
        uses = {word: 10 ** (level / 100) for word, level in levels.items() if word not in known}
        profiles: dict[Paradigm, dict[str, float]] = {}
        guesses = []
        for lemma in lemmas:
            for rank, paradigm in enumerate(self.varied(lemma[-3:])[:_TRIED]):
                stem = lemma.removesuffix(paradigm.lemma_ending)
                listed = [end for end in paradigm.all_endings if stem + end in uses]
                if len(listed) < 2 or len(stem) < _SHORTEST_STEM:
                    continue
                if paradigm not in profiles:
                    profiles[paradigm] = self._profile(paradigm, levels)
                if support := _support(stem, listed, profiles[paradigm], uses, levels):
                    guesses.append((support * 0.99**rank, Lexeme(stem, paradigm), listed))
        taken: set[str] = set()
        for _, lexeme, listed in sorted(guesses, key=lambda guess: -guess[0]):
            free = [lexeme.stem + end for end in listed if lexeme.stem + end not in taken]
            is_suspect = lexeme.lemma in taken or is_like_a_case(lexeme.lemma, levels)
            if len(free) >= max(len(listed) / 2, 4 if is_suspect else 2):
                taken.update(free)
                yield lexeme, len(free)

    def varied(self, ending: str) -> list[Paradigm]:
        """The likeliest paradigms that decline, less those that differ in trifles."""
        if ending not in self._varied:
            unlike: dict[tuple[object, ...], Paradigm] = {}
            for paradigm in self.paradigms(ending):
                if paradigm.kind not in _NEVER_GUESSED and len(paradigm.all_endings) > 1:
                    agreement = paradigm.agreements[0]
                    genitives = sorted(paradigm.endings(agreement).get(GENITIVE, ()))
                    key = paradigm.kind, agreement, paradigm.lemma_ending, *genitives
                    unlike.setdefault(key, paradigm)
            self._varied[ending] = list(unlike.values())
        return self._varied[ending]

    def _profile(self, paradigm: Paradigm, levels: Mapping[str, int]) -> dict[str, float]:
        """Each ending's usual share of a word's uses."""
        shares = dict.fromkeys(paradigm.all_endings, 0.02)
        stems = self._stems[paradigm]
        for stem in stems[:: len(stems) // _PROFILE_WORDS + 1]:
            uses = {end: 10 ** (levels[stem + end] / 100) for end in shares if stem + end in levels}
            total = sum(uses.values())
            for ending, count in uses.items():
                shares[ending] += count / total
        total = sum(shares.values())
        return {ending: share / total for ending, share in shares.items()}


def is_like_a_case(word: str, levels: Mapping[str, int]) -> bool:
    """Whether it is another word and one more letter, as Londýna is, and not much more in use."""
    return levels.get(word[:-1], 0) > levels.get(word, 0) - _CASE_LEAD and word[:-1] in levels


def _support(
    stem: str,
    listed: list[str],
    profile: Mapping[str, float],
    uses: Mapping[str, float],
    levels: Container[str],
) -> float:
    """It grows with the uses that the paradigm explains, and is 0 where they don't fit it."""
    total = sum(uses[stem + ending] for ending in listed)
    support = sum(sqrt(profile[ending] * uses[stem + ending]) for ending in listed)
    # The forms that are also a known word's say nothing, for or against.
    mute = sum(
        share for end, share in profile.items() if stem + end in levels and stem + end not in uses
    )
    if support < _LEAST_FIT * sqrt(total * (1 - min(mute, _MOST_MUTE))):
        return 0
    missing = sum(
        share
        for ending, share in profile.items()
        if share * total > _SURELY_LISTED and stem + ending not in levels
    )
    return support if missing <= _MOST_MISSING else 0
