"""Copies of a treebank's sentences as users may write them. Their words are not recorded."""

import random
from collections.abc import Callable, Iterator, Sequence

from mwe_lemma import languages
from mwe_lemma.text.rewrites import difference
from mwe_lemma.training.recipe.words import WordRecipe
from mwe_lemma.training.words.corpus import TrainingSentence
from mwe_lemma.words.treebank import GoldWord

_LONGEST_TITLE = 16  # words
_OPEN_CLASSES = ("NOUN", "VERB", "ADJ")
_KEPT_STEM = 3  # the letters before an ending, which decide how a word inflects

_Words = Sequence[GoldWord]


def variants(recipe: WordRecipe, sentences: Sequence[TrainingSentence]) -> list[TrainingSentence]:
    """Each kind's copies stay together, so that a run of them reads as one writer's text."""
    chance, shares = random.Random(recipe.seed), recipe.variation
    bare = languages.find(recipe.language).without_diacritics
    made = list(_copies(sentences, shares.capitals, lambda w: _spelled(w, str.upper), chance))
    if recipe.join_clitics:
        joined = with_joined_clitics(sentences)
        made += [new for old, new in zip(sentences, joined, strict=True) if new is not old]
        sentences = joined
    short = [sentence for sentence in sentences if len(sentence.words) <= _LONGEST_TITLE]
    return [
        *made,
        *_copies(short, shares.title_case, lambda words: _as_title(words, chance), chance),
        *_copies(sentences, shares.lower_case, lambda words: _spelled(words, str.lower), chance),
        *_copies(sentences, shares.lower_start, _with_lower_start, chance),
        *_copies(sentences, shares.no_diacritics, lambda words: _spelled(words, bare), chance),
    ]


def _copies(
    sentences: Sequence[TrainingSentence],
    share: float,
    vary: Callable[[_Words], _Words],
    chance: random.Random,
) -> Iterator[TrainingSentence]:
    for sentence in sentences:
        if chance.random() < share:
            yield sentence._replace(words=vary(sentence.words), recorded=False)


def _spelled(words: _Words, spell: Callable[[str], str]) -> _Words:
    return [word._replace(form=spell(word.form)) for word in words]


def _as_title(words: _Words, chance: random.Random) -> _Words:
    """Some writers leave the short words in lower case."""
    shortest = chance.choice([1, 3, 4])
    return _spelled(words, lambda form: _capitalised(form) if len(form) >= shortest else form)


def _capitalised(form: str) -> str:
    return form[0].upper() + form[1:]


def _with_lower_start(words: _Words) -> _Words:
    first, *others = words
    return [first._replace(form=first.form.lower()), *others] if first.lemma.islower() else words


def invented(word: GoldWord, start: str) -> GoldWord:
    """A word that no lexicon has, with another start and the same ending: a new loan's stand-in."""
    form, lemma = word.form.lower(), word.lemma
    stem = len(form) - difference(form, lemma)[0]
    if not (may_be_new(word) and lemma.isalpha() and lemma.islower() and stem > _KEPT_STEM):
        return word
    cut = min(len(start), stem - _KEPT_STEM)
    new = start + form[cut:]
    return word._replace(
        form=new if word.form.islower() else _capitalised(new), lemma=start + lemma[cut:]
    )


def may_be_new(word: GoldWord) -> bool:
    """Not a common noun or adjective with a capital: one that no lexicon has is mostly a name."""
    looks_like_name = word.pos != "VERB" and word.lemma.islower() and not word.form.islower()
    return word.pos in _OPEN_CLASSES and not looks_like_name


def with_joined_clitics(sentences: Sequence[TrainingSentence]) -> list[TrainingSentence]:
    """A sentence that has none is given back itself."""
    joined = ((sentence, _joined(sentence.words)) for sentence in sentences)
    return [
        sentence._replace(words=words, recorded=False)
        if len(words) < len(sentence.words)
        else sentence
        for sentence, words in joined
    ]


def _joined(words: Sequence[GoldWord]) -> list[GoldWord]:
    """NKJP's chciał, by and m are one word in raw text, with the first one's lemma and tag."""
    joined = [words[0]]
    for word in words[1:]:
        host = joined[-1]
        if not host.space_after and (host.form + word.form).isalpha():
            joined[-1] = host._replace(form=host.form + word.form, space_after=word.space_after)
        else:
            joined.append(word)
    return joined
