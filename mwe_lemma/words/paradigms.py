"""The low-resource paper's sequential lemmatiser, alone or together with the joint network.

Both revise the network's lemmas once it has given the tags.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from mwe_lemma.lexicons.look_up import TreebankLexicon, look_up
from mwe_lemma.text.spelling import plain
from mwe_lemma.words.groups import Group
from mwe_lemma.words.settings import WordSettings
from mwe_lemma.words.speller import Question, Speller
from mwe_lemma.words.tagger import Guess

_LONGEST_WORD = 40
_WORTH_SCORING = 0.002
# What either model is taken to give a lemma that it didn't think of.
_JOINT_FLOOR, _SPELLER_FLOOR = 0.003, 0.0001
_SURE = 0.9


def revise(
    guesses: Iterable[Guess],
    *,
    settings: WordSettings,
    seen: TreebankLexicon,
    speller: Speller,
    read_ahead: int,
) -> Iterator[Guess]:
    remaining = iter(guesses)
    while chunk := list(islice(remaining, read_ahead)):
        if settings.paradigm == "sequential":
            chunk = [_from_treebank(guess, settings, seen) for guess in chunk]
        yield from _from_speller(chunk, settings, speller)


def _from_treebank(guess: Guess, settings: WordSettings, seen: TreebankLexicon) -> Guess:
    """A known word's lemmas are as likely as they are frequent with its part of speech."""
    if guess.word.is_new:
        return guess
    pos, _ = settings.tags[guess.tag]
    _, entries = look_up(seen, plain(guess.token.form), compounds=False)
    fitting = [entry for entry in entries if entry.pos == pos]
    counts: Counter[str] = Counter()
    for entry in fitting or entries:
        counts[entry.lemma] += entry.weight
    return _revised(guess, counts)


def _from_speller(
    guesses: Sequence[Guess], settings: WordSettings, speller: Speller
) -> list[Guess]:
    is_combined = settings.paradigm == "combined"
    skips_sure = is_combined and Group.SURE_ANSWERS in settings.groups
    questions: dict[int, Question] = {}
    for place, guess in enumerate(guesses):
        if not guess.word.is_new or (skips_sure and _is_sure(guess)):
            continue
        form = plain(guess.token.form)
        if _is_spelled(form, speller.alphabet.letters):
            pos, _ = settings.tags[guess.tag]
            questions[place] = Question(form, pos, _likely_lemmas(guess) if is_combined else ())
    distinct = list(dict.fromkeys(questions.values()))
    answers = dict(zip(distinct, speller.rank(distinct), strict=True))
    revised = list(guesses)
    for place, question in questions.items():
        weights = answers[question]
        if is_combined:
            weights = _combined(guesses[place], weights, settings.speller_weight)
        revised[place] = _revised(guesses[place], weights)
    return revised


def _is_sure(guess: Guess) -> bool:
    """Not of the word itself, which the network takes for lack of a better candidate too."""
    lemmas = guess.word.lemmas
    return guess.shares[guess.best] > _SURE and lemmas[guess.best] != lemmas[0].lower()


def _likely_lemmas(guess: Guess) -> tuple[str, ...]:
    pairs = zip(guess.word.lemmas, guess.shares, strict=False)
    return tuple(lemma for lemma, share in pairs if share >= _WORTH_SCORING)


def _is_spelled(form: str, alphabet: str) -> bool:
    """Numbers, addresses and words in other scripts are left to the network, which copies them."""
    letters = form.lower().replace("-", "").replace("'", "")
    return letters.isalpha() and len(form) <= _LONGEST_WORD and set(letters) <= set(alphabet)


def _combined(guess: Guess, spelled: Mapping[str, float], weight: float) -> dict[str, float]:
    joint = dict(zip(guess.word.lemmas, guess.shares, strict=False))
    return {
        lemma: joint.get(lemma, _JOINT_FLOOR) ** (1 - weight)
        * (spelled.get(lemma, 0) + _SPELLER_FLOOR) ** weight
        for lemma in {**joint, **spelled}
    }


def _revised(guess: Guess, weights: Mapping[str, float]) -> Guess:
    if not (total := sum(weights.values())):
        return guess
    lemmas: Sequence[str] = [*dict.fromkeys([*guess.word.lemmas, *weights])]
    shares = [weights.get(lemma, 0) / total for lemma in lemmas]
    return guess._replace(word=guess.word._replace(lemmas=tuple(lemmas))).with_shares(shares)
