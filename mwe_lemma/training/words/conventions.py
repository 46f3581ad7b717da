"""Learning from a treebank how raw text is to be cut into words."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby, pairwise

from mwe_lemma.text.spelling import plain
from mwe_lemma.text.tokeniser import Conventions
from mwe_lemma.training.recipe.words import WordRecipe
from mwe_lemma.words.treebank import GoldWord

_HABIT = 5  # so many words of a kind are no accident


def learn_conventions(sentences: Sequence[Sequence[GoldWord]], recipe: WordRecipe) -> Conventions:
    forms = Counter(plain(word.form).lower() for words in sentences for word in words)
    proclitics = {clitic for clitic in recipe.clitics if re.fullmatch(r"\w+'", clitic)}
    enclitics = set(recipe.clitics) - proclitics
    contractions: dict[str, Counter[tuple[str, ...]]] = defaultdict(Counter)
    for words in sentences:
        for left, right in pairwise(words):
            first, second = (plain(word.token or word.form).lower() for word in (left, right))
            if not left.space_after and re.fullmatch(r"\w+'", first) and second[0].isalpha():
                proclitics.add(first)
            if re.fullmatch(r"'\w+", second) or (
                not left.space_after and re.fullmatch(r"-\w+'?", second)
            ):
                enclitics.add(second)
        for token, parts in groupby(words, lambda word: word.token):
            if token:
                spelled = tuple(plain(word.form).lower() for word in parts)
                contractions[plain(token).lower()][spelled] += 1

    def is_habit(pattern: str) -> bool:
        return sum(count for form, count in forms.items() if re.fullmatch(pattern, form)) >= _HABIT

    dotted = [
        form
        for form, count in forms.items()
        if re.fullmatch(r"[^\W\d][\w.]*\.", form) and count > forms[form[:-1]]
    ]
    return Conventions(
        abbreviations=sorted({*dotted, *recipe.abbreviations}),
        ordinals=is_habit(r"\d+\."),
        open_hyphens=is_habit(r"\w{3,}-"),
        genitives=not proclitics and is_habit(r"\w{2,}s'"),
        proclitics=sorted(proclitics),
        enclitics=sorted(enclitics),
        contractions=recipe.contractions
        | {
            token: found.most_common(1)[0][0]
            for token, found in sorted(contractions.items())
            if found.total() > forms[token]
        },
    )
