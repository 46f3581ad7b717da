"""The low-resource paper's sequential lemmatiser, alone or together with the joint network.

Both revise the network's lemmas once it has given the tags.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from mwe_lemma.lexicons.look_up import TreebankLexicon, look_up
from mwe_lemma.text.spelling import plain
from mwe_lemma.words.settings import Settings
from mwe_lemma.words.speller import Question, Speller
from mwe_lemma.words.tagger import Guess

_CHUNK = 8192  # tokens
_LONGEST_WORD = 40
_WORTH_SCORING = 0.002
# What either model is taken to give a lemma that it didn't think of.
_JOINT_FLOOR, _SPELLER_FLOOR = 0.003, 0.0001


def revise(
    guesses: Iterable[Guess], settings: Settings, seen: TreebankLexicon, speller: Speller
) -> Iterator[Guess]:
    remaining = iter(guesses)
    while chunk := list(islice(remaining, _CHUNK)):
        questions: dict[int, Question] = {}
        for place, guess in enumerate(chunk):
            form, pos = plain(guess.token.form), settings.tags[guess.tag][0]
            if not guess.word.is_new:
                if settings.paradigm == "sequential":
                    _, entries = look_up(seen, form, compounds=False)
                    counts: Counter[str] = Counter()
                    for entry in [entry for entry in entries if entry.pos == pos] or entries:
                        counts[entry.lemma] += entry.weight
                    chunk[place] = _revised(guess, counts)
            elif _is_spelled(form, speller.alphabet.letters):
                pairs = zip(guess.word.lemmas, guess.shares, strict=False)
                likely = tuple(lemma for lemma, share in pairs if share >= _WORTH_SCORING)
                questions[place] = Question(
                    form, pos, likely if settings.paradigm == "combined" else ()
                )
        distinct = [*dict.fromkeys(questions.values())]
        answers = dict(zip(distinct, speller.rank(distinct), strict=True))
        for place, question in questions.items():
            weights = answers[question]
            if settings.paradigm == "combined":
                weights = _combined(chunk[place], weights, settings.speller_weight)
            chunk[place] = _revised(chunk[place], weights)
        yield from chunk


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
