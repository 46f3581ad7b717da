"""The low-resource paper's sequential lemmatiser, alone or together with the joint network.

Both revise the network's lemmas once it has given the tags.
"""

from collections import Counter
from collections.abc import Mapping

from mwe_lemma.lexicons.look_up import look_up
from mwe_lemma.text.spelling import plain
from mwe_lemma.words.groups import Group
from mwe_lemma.words.guesses import Guess, Guesses
from mwe_lemma.words.settings import WordSettings
from mwe_lemma.words.speller import Speller

_LONGEST_WORD = 40
# What either model is taken to give a lemma that it didn't think of.
_FLOOR = 0.003
_SURE = 0.9
_KNOWN_WEIGHT = 4


def revise(guesses: Guesses, settings: WordSettings, speller: Speller) -> Guesses:
    changed = _from_speller(guesses, settings, speller)
    if settings.paradigm == "sequential":
        for place, guess in enumerate(guesses.each()):
            if not guess.word.is_new:
                changed[place] = _from_treebank(guess, settings)
    return guesses.with_guesses(changed)


def _from_treebank(guess: Guess, settings: WordSettings) -> Guess:
    """A known word's lemmas are as likely as they are frequent with its part of speech."""
    pos, _ = settings.tags[guess.tag]
    _, entries = look_up(settings.words, plain(guess.token.form), compounds=False)
    fitting = [entry for entry in entries if entry.pos == pos]
    counts: Counter[str] = Counter()
    for entry in fitting or entries:
        counts[entry.lemma] += entry.weight
    return _revised(guess, counts)


def _from_speller(guesses: Guesses, settings: WordSettings, speller: Speller) -> dict[int, Guess]:
    is_combined = settings.paradigm == "combined"
    skips_sure = is_combined and Group.SURE_ANSWERS in settings.groups
    letters = {*speller.alphabet.letters}
    questions: dict[int, tuple[str, str]] = {}
    for place, word in enumerate(guesses.words):
        if not word.is_new or (skips_sure and guesses.confidences[place] > _SURE):
            continue
        form = plain(guesses.tokens[place].form)
        if _is_spelled(form, letters):
            pos, _ = settings.tags[guesses.tags[place]]
            questions[place] = form, pos
    distinct = list(dict.fromkeys(questions.values()))
    answers = dict(zip(distinct, speller.rank(distinct), strict=True))
    changed = {}
    for place, question in questions.items():
        guess, weights = guesses.at(place), answers[question]
        if is_combined:
            weights = _combined(guess.by_lemma(), weights, settings.speller_weight)
        if Group.KNOWN_LEMMAS in settings.groups:
            weights = favour_known(weights, question[1], settings.words.lemmas)
        changed[place] = _revised(guess, weights)
    return changed


def _is_spelled(form: str, alphabet: set[str]) -> bool:
    """Numbers, addresses and words in other scripts are left to the network, which copies them."""
    letters = form.lower().replace("-", "").replace("'", "")
    return letters.isalpha() and len(form) <= _LONGEST_WORD and alphabet.issuperset(letters)


def _combined(
    joint: Mapping[str, float], spelled: Mapping[str, float], weight: float
) -> dict[str, float]:
    return {
        lemma: joint.get(lemma, _FLOOR) ** (1 - weight) * (spelled.get(lemma, 0) + _FLOOR) ** weight
        for lemma in {**joint, **spelled}
    }


def favour_known(
    weights: Mapping[str, float], pos: str, classes: Mapping[str, str]
) -> dict[str, float]:
    """The speller sees only letters, and can't tell a lemma from a misspelling of it."""
    return {
        lemma: weight * _KNOWN_WEIGHT if pos in classes.get(lemma, "") else weight
        for lemma, weight in weights.items()
    }


def _revised(guess: Guess, weights: Mapping[str, float]) -> Guess:
    if not (total := sum(weights.values())):
        return guess
    shares = {lemma: weight / total for lemma, weight in weights.items()}
    return guess.with_shares(dict.fromkeys(guess.word.lemmas, 0.0) | shares)
