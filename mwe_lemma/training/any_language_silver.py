"""What `silver.any_language` makes of its sources: the stock that examples are drawn from."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path

from mwe_lemma.formats.conllu import is_conllu
from mwe_lemma.languages import Language
from mwe_lemma.languages.frequencies import frequencies
from mwe_lemma.runtime.collector import collection_paused
from mwe_lemma.text.spelling import fold
from mwe_lemma.training.recipe.any_language import AnyLanguage
from wiki_silver.generated.any_language import sources
from wiki_silver.generated.any_language.corpus import Corpus
from wiki_silver.generated.any_language.dictionary import (
    Dictionary,
    with_corrected_genders,
    with_genders,
    with_places,
)
from wiki_silver.generated.any_language.lexemes import Lexeme
from wiki_silver.generated.any_language.stock import Stock
from wiki_silver.generated.any_language.tags import NOMINATIVE
from wiki_silver.generated.any_language.treebank import (
    Sentence,
    count_cases,
    count_levels,
    read_sentences,
)

_MODEL_WEIGHT = 30  # a recipe's model word counts as so many words of the dictionary


def source_files(keys: AnyLanguage, data: Path) -> list[Path]:
    return [*_treebank_files(keys, data), *(data / path for path in keys.paradigms)]


@collection_paused()
def make_stock(keys: AnyLanguage, language: Language, data: Path) -> Stock:
    sentences = [
        sentence
        for path in _treebank_files(keys, data)
        for sentence in read_sentences(path, language.code_page)
    ]
    cases = list(count_cases(sentences))
    if NOMINATIVE not in cases:
        raise ValueError("no noun of `silver.any_language.treebanks` has the feature Case=Nom")
    levels = language.frequencies() or count_levels(sentences)
    dictionary = _dictionary(keys, language, data, sentences, cases, levels)
    corpus = Corpus(sentences, dictionary)
    if not corpus.slots:
        raise ValueError(
            "no noun of the treebanks declines as a word of the paradigms does; "
            "are they of one language and script?"
        )
    for neighbour in keys.neighbours:
        dictionary.add_strays(frequencies(neighbour))
    dictionary.add_variants()
    dictionary.add_womens_names()
    dictionary.add_womens_surnames(keys.womens_surnames)
    dictionary.add_attested([t for sentence in sentences for t in sentence.tokens], keys.negation)
    ordinals = {
        gender: {case: [end] for case, end in zip(keys.case_order, ends.split(), strict=True)}
        for gender, ends in keys.ordinals.items()
    }
    return Stock(dictionary, corpus, keys.words, keys.womens_surnames, ordinals)


def _treebank_files(keys: AnyLanguage, data: Path) -> Iterator[Path]:
    for given in keys.treebanks:
        if not (path := data / given).is_dir():
            yield path
        elif files := sorted(filter(is_conllu, path.iterdir())):
            yield from files
        else:
            raise ValueError(f"{path} has no .conllu file")


def _dictionary(
    keys: AnyLanguage,
    language: Language,
    data: Path,
    sentences: Sequence[Sentence],
    cases: Sequence[str],
    levels: Mapping[str, int],
) -> Dictionary:
    tokens = [token for sentence in sentences for token in sentence.tokens]
    dictionary = Dictionary(_folded(levels))
    lexemes: list[Lexeme] = []
    if keys.pymorphy:
        words = dict.fromkeys(chain(levels, (token.form.lower() for token in tokens)))
        entries = sources.from_pymorphy(keys.pymorphy, words, cases)
        lexemes += with_places(entries.lexemes, tokens)
        dictionary.forms |= entries.forms
    for path in keys.paradigms:
        rows = sources.read_rows(data / path, keys.columns, language.code_page)
        entries = sources.from_rows(rows, keys.tags, cases)
        if not any(len(lexeme.forms) > 1 for lexeme in entries.lexemes):
            raise ValueError(
                f"{data / path} has no noun or adjective with a nominative and another of the "
                f"treebanks' cases ({', '.join(cases)}); check `columns`, which is "
                f"{', '.join(keys.columns)}, and say in `tags` what its own tags mean"
            )
        lexemes += entries.lexemes
        dictionary.forms |= entries.forms
    for lexeme in with_corrected_genders(list(with_genders(lexemes, tokens)), tokens):
        dictionary.add(lexeme)
    for lexeme in sources.from_rows(_model_rows(keys), keys.tags, cases).lexemes:
        dictionary.add(lexeme, _MODEL_WEIGHT)
    return dictionary


def _model_rows(keys: AnyLanguage) -> Iterator[sources.Row]:
    for model in keys.declensions:
        for tags, forms in model.forms.items():
            for case, variants in zip(keys.case_order, forms.split(), strict=True):
                for form in variants.split("/"):
                    yield form, model.lemma, f"{tags} Case={case}"


def _folded(levels: Mapping[str, int]) -> dict[str, int]:
    """A word that has several spellings gets the level of the most frequent, which is first."""
    folded: dict[str, int] = {}
    for word, level in levels.items():
        folded.setdefault(fold(word), level)
    return folded
