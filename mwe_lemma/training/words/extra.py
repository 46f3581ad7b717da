"""More sentences for a small treebank: a historical corpus, and raw text that a model annotates."""

import random
import re
import unicodedata
from pathlib import Path

from mwe_lemma import languages
from mwe_lemma.formats.text import read_lines
from mwe_lemma.lemma import Lemma
from mwe_lemma.lexicons.look_up import Lexicon, look_up
from mwe_lemma.text.spelling import plain
from mwe_lemma.training.recipe.words import Historical, Raw
from mwe_lemma.training.words.corpus import FOLDS, TrainingSentence
from mwe_lemma.words.engine import WordEngine
from mwe_lemma.words.treebank import GoldWord, read_treebank

_LENGTH_MARKS = "\u0302\u0303\u0304\u0306"


def historical_sentences(
    corpus: Historical, data: Path, language: str, standard: str
) -> list[TrainingSentence]:
    treebank = [sentence.words for sentence in read_treebank(data / corpus.path, language)]
    total = sum(map(len, treebank))

    def is_sampled(words: list[GoldWord]) -> bool:
        seed = words[0].form + str(len(words))
        return random.Random(seed).random() * total < corpus.words

    chosen = list(filter(is_sampled, treebank))
    return [
        TrainingSentence(
            [_modernised(word, corpus) for word in words],
            standard,
            number * FOLDS // len(chosen),
            data="historical",
        )
        for number, words in enumerate(chosen)
    ]


def _modernised(word: GoldWord, corpus: Historical) -> GoldWord:
    """A dictionary of the old language marks vowel length, and lists variants: klāgen(t)."""
    lemma = word.lemma.partition(",")[0].partition("(")[0]
    for pattern, spelling in corpus.spellings.items():
        lemma = re.sub(pattern, spelling, lemma)
    lemma = "".join(c for c in unicodedata.normalize("NFD", lemma) if c not in _LENGTH_MARKS)
    classes = corpus.classes
    prefix = max((prefix for prefix in classes if word.tag.startswith(prefix)), key=len, default="")
    pos = classes.get(prefix, "") if classes else word.pos
    if pos == "PROPN":  # old scribes seldom gave a name a capital, or one spelling
        name = word.form.capitalize()
        return word._replace(form=name, lemma=name, pos=pos, tag="")
    return word._replace(lemma=unicodedata.normalize("NFC", lemma), pos=pos, tag="")


def silver_sentences(
    raw: Raw, data: Path, language: str, teacher: WordEngine, lexicon: Lexicon | None
) -> list[TrainingSentence]:
    code_page = languages.find(language).code_page
    lines = [line for line in read_lines(data / raw.path, code_page) if line.strip()]
    random.Random(0).shuffle(lines)
    paragraphs = (line.rpartition("\t")[2] + "\n\n" for line in lines)
    sentences: list[TrainingSentence] = []
    words = 0
    for sentence in teacher.analyse_text(paragraphs):
        annotated = [_annotated(word, teacher, lexicon) for word in sentence]
        fold = len(sentences) % FOLDS
        sentences.append(
            TrainingSentence(annotated, sentence[0].language, fold, recorded=False, data="silver")
        )
        if (words := words + len(sentence)) >= raw.words:
            break
    return sentences


def _annotated(word: Lemma, teacher: WordEngine, lexicon: Lexicon | None) -> GoldWord:
    """A lexicon's only lemma wins, unless the treebank has the word and so its own convention."""
    form, lemma = word.form, word.lemma
    if lexicon and not look_up(teacher.seen, plain(form), compounds=False)[1]:
        match, entries = look_up(lexicon, plain(form), compounds=False)
        if match in ("exact", "recased") and len({entry.lemma for entry in entries}) == 1:
            lemma = entries[0].lemma
    return GoldWord(form, lemma, word.pos or "", "" if word.tag == word.pos else word.tag or "")
